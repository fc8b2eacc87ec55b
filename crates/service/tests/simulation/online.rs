//! The players and gatherings of the platform in memory. Their storage fails as the tables' does.

use std::{
    cell::RefCell,
    collections::{BTreeMap, HashMap},
    rc::Rc,
    sync::Arc,
};

use thinnai_gathering::{Entry, Gathering};
use thinnai_service::{
    Allowance, Appended, Change, Detail, Device, ErasesNames, Erasure, Excerpt, FollowGathering,
    GatheringId, Hold, HoldGathering, Identity, KeepsGatherings, KeepsPlayers, KnownDevice, Link,
    LinkKind, Player, Presence, Profile, PushEndpoint, Refusal, Reply, TableId, Trail,
};

use crate::memory::{Failures, Held, Memory};

#[derive(Default)]
pub struct Players {
    devices: Vec<(Player, KnownDevice)>,
    aliases: BTreeMap<Player, Player>,
    pub profiles: HashMap<Player, Profile>,
    links: HashMap<String, Link>,
    pub to_forget: Vec<Player>,
}

impl Players {
    pub fn identity_of(&self, player: Player) -> Identity {
        let own = self.aliases.iter().filter(|(_, of)| **of == player);
        Identity { aliases: own.map(|(alias, _)| alias.clone()).collect(), player }
    }

    fn row(&mut self, device: &Device) -> &mut (Player, KnownDevice) {
        self.devices.iter_mut().find(|(_, known)| known.device == *device).unwrap()
    }

    fn cancel_links(&mut self, player: &Player, kind: LinkKind) {
        let is_recovery = kind == LinkKind::Recovery;
        self.links.retain(|_, it| it.player != *player || it.expires_at.is_none() != is_recovery);
        for (_, known) in self.devices.iter_mut().filter(|(of, _)| of == player && is_recovery) {
            known.knows_recovery = false;
        }
    }

    fn erase(&mut self, player: &Player) {
        self.profiles.remove(player);
        self.links.retain(|_, link| link.player != *player);
    }

    fn apply(&mut self, change: Change) {
        match change {
            Change::NoteDevice { device, label, .. } => {
                if self.devices.iter().all(|(_, known)| known.device != device) {
                    let [subscribed, knows_recovery, lost_recovery] = [false; 3];
                    let known = KnownDevice {
                        device,
                        label,
                        seen_at: 1,
                        subscribed,
                        knows_recovery,
                        lost_recovery,
                    };
                    self.devices.push((known.device.own_player(), known));
                }
            }
            Change::SetProfile(player, profile) => drop(self.profiles.insert(player, profile)),
            Change::SetEndpoint(device, to) => self.row(&device).1.subscribed = to.is_some(),
            Change::AddLink { hash, player, expires_at, .. } => {
                self.links.insert(hash, Link { player, expires_at, used_by: None });
            }
            Change::CancelLinks(player, kind) => self.cancel_links(&player, kind),
            Change::UseLink { hash, device } => {
                let link = self.links.get_mut(&hash).unwrap();
                link.used_by = link.expires_at.map(|_| device);
            }
            Change::NoteRecoverySeen(device) => self.row(&device).1.knows_recovery = true,
            Change::LoseRecovery(player) => self.cancel_links(&player, LinkKind::Recovery),
            Change::Join { alias, player } => {
                self.cancel_links(&alias, LinkKind::Device);
                self.profiles.remove(&alias);
                let devices = self.devices.iter_mut().map(|(of, _)| of);
                let links = self.links.values_mut().map(|link| &mut link.player);
                let all = devices.chain(links).chain(self.aliases.values_mut());
                all.filter(|of| **of == alias).for_each(|of| *of = player.clone());
                self.aliases.insert(alias, player);
            }
            Change::SignOut { device, newcomer } => {
                let (player, known) = self.row(&device);
                (*player, known.knows_recovery) = (newcomer, false);
            }
            Change::ErasePrivate(player) => self.erase(&player),
            Change::Forget { identity, .. } => {
                self.erase(&identity.player);
                self.aliases.retain(|_, of| *of != identity.player);
                self.to_forget.extend(identity.ids().cloned());
            }
        }
    }
}

impl KeepsPlayers for Memory {
    type Turn = ();

    async fn identify(&self, device: &Device) -> Result<Identity, Refusal> {
        let players = self.players.borrow();
        let row = players.devices.iter().find(|(_, known)| known.device == *device);
        Ok(players.identity_of(row.map_or_else(|| device.own_player(), |(of, _)| of.clone())))
    }

    async fn devices(&self, player: &Player) -> Result<Vec<KnownDevice>, Refusal> {
        let players = self.players.borrow();
        Ok(players.devices.iter().filter(|(of, _)| of == player).map(|it| it.1.clone()).collect())
    }

    async fn profile(&self, player: &Player) -> Result<Profile, Refusal> {
        self.failures.roll()?;
        Ok(self.players.borrow().profiles.get(player).cloned().unwrap_or_default())
    }

    async fn link(&self, hash: &str) -> Result<Option<Link>, Refusal> {
        Ok(self.players.borrow().links.get(hash).cloned())
    }

    async fn recovery_made_at(&self, player: &Player) -> Result<Option<u64>, Refusal> {
        let is_recovery = |link: &Link| link.player == *player && link.expires_at.is_none();
        Ok(self.players.borrow().links.values().any(is_recovery).then_some(0))
    }

    async fn is_known(&self, player: &Player) -> Result<bool, Refusal> {
        Ok(!self.tables_naming(player).await?.is_empty())
    }

    async fn take_turn(&self) -> Result<(), Refusal> {
        self.failures.roll()
    }

    async fn change_players(
        &self,
        (): (),
        _: &Player,
        changes: Vec<Change>,
    ) -> Result<Appended, Refusal> {
        if self.failures.roll().is_err() {
            return Ok(Appended::Raced);
        }
        changes.into_iter().for_each(|change| self.players.borrow_mut().apply(change));
        self.failures.roll().map(|()| Appended::Stored)
    }

    fn may_push_to(&self, _: &PushEndpoint) -> bool {
        true
    }

    async fn push_key(&self) -> Result<String, Refusal> {
        Ok(String::new())
    }
}

pub type GatheringLog = Rc<RefCell<Vec<Entry>>>;

pub struct HeldGathering(Arc<Gathering>, GatheringLog, Rc<Failures>);

pub enum NoFollower {}

impl KeepsGatherings for Memory {
    type Held = HeldGathering;
    type Follower = NoFollower;

    async fn found(&self, id: &GatheringId, first: Entry) -> Result<(), Refusal> {
        self.gatherings.borrow_mut().entry(id.clone()).or_insert(Rc::new(vec![first].into()));
        self.failures.roll()
    }

    async fn hold_gathering(&self, id: &GatheringId) -> Result<HeldGathering, Refusal> {
        let log = self.gatherings.borrow().get(id).cloned().ok_or(Refusal::NoSuchGathering)?;
        let after = |before, entry: &Entry| Gathering::after(id, before, entry.clone()).ok();
        let gathering = log.borrow().iter().fold(None, after).unwrap();
        Ok(HeldGathering(gathering.into(), log, self.failures.clone()))
    }

    /// These gatherings have no tables.
    async fn reconcile(&self, _: &GatheringId) -> Result<(), Refusal> {
        self.failures.roll()
    }

    async fn follow(
        &self,
        _: &impl Allowance,
        _: &GatheringId,
        _: (&Identity, Option<String>),
        _: Detail,
    ) -> Result<(NoFollower, Reply), Refusal> {
        unreachable!("nobody here follows a gathering")
    }
}

impl FollowGathering for NoFollower {
    fn id(&self) -> &GatheringId {
        match *self {}
    }

    fn hurry(&mut self) {}
}

impl HoldGathering for HeldGathering {
    fn gathering(&self) -> &Arc<Gathering> {
        &self.0
    }

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T {
        read(&Presence::new(0, 0))
    }

    async fn append(self, entry: Entry) -> Result<Appended, Refusal> {
        self.2.roll()?;
        self.1.borrow_mut().push(entry);
        self.2.roll().map(|()| Appended::Stored)
    }
}

fn numbered<E: Clone>(log: &RefCell<Vec<E>>) -> Excerpt<E> {
    (1..).zip(log.borrow().clone()).collect()
}

fn replace<E>(log: &RefCell<Vec<E>>, changed: Excerpt<E>) {
    changed.into_iter().for_each(|(version, entry)| log.borrow_mut()[version as usize - 1] = entry);
}

impl ErasesNames for Memory {
    async fn tables_naming(&self, id: &Player) -> Result<Vec<TableId>, Refusal> {
        self.failures.roll().map(|()| self.tables_where(|table| table.names(id)))
    }

    async fn gatherings_naming(&self, player: &Player) -> Result<Vec<GatheringId>, Refusal> {
        let identity = self.players.borrow().identity_of(player.clone());
        let (all, mut naming): (Vec<_>, _) =
            (self.gatherings.borrow().keys().cloned().collect(), Vec::new());
        for id in all {
            let gathering = self.read_gathering(&id).await?;
            let is_named = gathering.players().any(|(it, _)| identity.ids().any(|own| own == it));
            naming.extend(is_named.then_some(id));
        }
        Ok(naming)
    }

    async fn excerpt(&self, id: &TableId, _: bool) -> Result<Excerpt, Refusal> {
        self.failures.roll().map(|()| numbered(&self.tables.borrow()[id].log))
    }

    async fn gathering_excerpt(&self, id: &GatheringId) -> Result<Excerpt<Entry>, Refusal> {
        self.failures.roll().map(|()| numbered(&self.gatherings.borrow()[id]))
    }

    async fn rewrite(&self, hold: Held, erasure: Erasure<'_>) -> Result<Appended, Refusal> {
        self.failures.roll()?;
        replace(&hold.1.log, erasure.changed);
        hold.1.table.replace(erasure.table.into());
        // The entry is stored in the same transaction, so it cannot fail by itself.
        let chance = self.failures.chance.replace(0.0);
        hold.append(erasure.entry).await?;
        self.failures.chance.set(chance);
        self.failures.roll().map(|()| Appended::Stored)
    }

    async fn rewrite_damaged(&self, _: &TableId, _: Excerpt) -> Result<(), Refusal> {
        unreachable!("no log here is damaged")
    }

    async fn rewrite_gathering(
        &self,
        id: &GatheringId,
        changed: Excerpt<Entry>,
    ) -> Result<(), Refusal> {
        replace(&self.gatherings.borrow()[id], changed);
        self.failures.roll()
    }

    async fn erase_copies(&self, player: &Player, _: &Trail) -> Result<(), Refusal> {
        self.players.borrow_mut().erase(player);
        self.failures.roll()
    }
}
