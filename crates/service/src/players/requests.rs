//! Answering a device about its player: their profile, devices, links and notifications.

use sha2::{Digest, Sha256};
use thinnai_table::{Identity, Player, Refusal, read_name};

use super::{
    device::Device,
    forgetting::{check_may_forget, erasure, forget, sign_out},
    messages::{DeviceView, LinkKind, LinkOwner, PlayerAction, PlayerView},
    offers::LINK_LIFE,
    profile::Profile,
};
use crate::{
    Allowance, Appended, Change, Expense, KnownDevice, Link, Online, PushEndpoint,
    platform::fresh_key,
};

/// A device's `seen_at` is stored again only after this many milliseconds.
const SEEN_WITHIN: u64 = 60 * 60 * 1000;
/// Beyond this, those unseen for longest are signed out. Refusing would lock out whoever has
/// nothing left but a recovery link.
const MOST_DEVICES: usize = 20;

/// Who is at the other end of a connection to a server, and the gathering that they follow.
pub struct Caller<P: Online> {
    pub device: Device,
    /// The name that the device reached this server by.
    pub site: String,
    pub follower: Option<Box<P::Follower>>,
}

/// The caller's player, as stored at one moment.
struct Standing<'a, P: Online> {
    platform: &'a P,
    caller: &'a Caller<P>,
    identity: Identity,
    devices: Vec<KnownDevice>,
    profile: Profile,
}

/// What an action comes to.
#[derive(Default)]
struct Plan {
    changes: Vec<Change>,
    key: Option<String>,
    owner: Option<LinkOwner>,
}

impl From<Vec<Change>> for Plan {
    fn from(changes: Vec<Change>) -> Self {
        Self { changes, ..Self::default() }
    }
}

pub(crate) async fn answer<P: Online>(
    platform: &P,
    allowance: &impl Allowance,
    caller: &Caller<P>,
    action: &PlayerAction,
    label: Option<String>,
) -> Result<PlayerView, Refusal> {
    let label = read_name(label.as_deref())?;
    let mut standing = Standing::read(platform, caller).await?;
    match action {
        PlayerAction::ReadLink { .. } | PlayerAction::UseLink { .. } => {
            allowance.spend(Expense::Code)?;
        }
        PlayerAction::Forget {} => check_may_forget(platform, &standing.identity).await?,
        _ => {}
    }
    // Most requests change nothing, and those wait for no others.
    let mut plan = standing.plan(action, &label).await?;
    if !plan.changes.is_empty() {
        // Cookies and signing out cost nothing, so a new player is rationed as a new table is.
        if !standing.is_stored() && !standing.is_leaving_games(action).await? {
            allowance.spend(Expense::Tables(1))?;
        }
        loop {
            let turn = platform.take_turn().await?;
            standing = Standing::read(platform, caller).await?;
            plan = standing.plan(action, &label).await?;
            let (player, changes) = (&standing.identity.player, std::mem::take(&mut plan.changes));
            if platform.change_players(turn, player, changes).await? == Appended::Stored {
                break;
            }
        }
        if matches!(action, PlayerAction::Forget {}) {
            for id in standing.identity.ids() {
                // The player is in the queue, so whatever fails now is done later.
                forget(platform, id).await.ok();
            }
        }
        standing = Standing::read(platform, caller).await?;
    }
    Ok(PlayerView { key: plan.key, owner: plan.owner, ..standing.view(label).await? })
}

fn hash_of(key: &str) -> String {
    hex::encode(Sha256::digest(key))
}

impl<'a, P: Online> Standing<'a, P> {
    async fn read(platform: &'a P, caller: &'a Caller<P>) -> Result<Self, Refusal> {
        let identity = platform.identify(&caller.device).await?;
        let devices = platform.devices(&identity.player).await?;
        let profile = platform.profile(&identity.player).await?;
        Ok(Self { platform, caller, identity, devices, profile })
    }

    /// Signs out one of a player's several devices, and cancels every way back in that it may know.
    fn shut_out(&self, player: &Player, known: &KnownDevice) -> Result<Vec<Change>, Refusal> {
        let mut changes = vec![
            sign_out(self.platform, &known.device)?,
            Change::CancelLinks(player.clone(), LinkKind::Device),
        ];
        changes.extend(known.knows_recovery.then(|| Change::LoseRecovery(player.clone())));
        Ok(changes)
    }

    /// The caller's row. A device gets one only when it has something to keep.
    fn own(&self) -> Option<&KnownDevice> {
        self.devices.iter().find(|known| known.device == self.caller.device)
    }

    fn is_stored(&self) -> bool {
        self.own().is_some_and(|own| own.seen_at > 0)
    }

    /// Someone who has played is never too many to be forgotten.
    async fn is_leaving_games(&self, action: &PlayerAction) -> Result<bool, Refusal> {
        let PlayerAction::Forget {} = action else { return Ok(false) };
        self.platform.is_known(&self.identity.player).await
    }

    fn others(&self) -> impl Iterator<Item = &KnownDevice> {
        self.devices.iter().filter(|known| known.device != self.caller.device)
    }

    async fn plan(&self, action: &PlayerAction, label: &Option<String>) -> Result<Plan, Refusal> {
        let (player, device) = (&self.identity.player, &self.caller.device);
        let mut plan = match action {
            PlayerAction::Sync { was, now } => self.sync(was, now)?,
            PlayerAction::MakeLink { kind } => self.make_link(*kind)?,
            PlayerAction::CancelLink { kind } => {
                vec![Change::CancelLinks(player.clone(), *kind)].into()
            }
            PlayerAction::ReadLink { key } => self.read_link(key).await?,
            PlayerAction::UseLink { key } => self.use_link(key).await?,
            PlayerAction::SignOut { device } => self.sign_out(device).await?,
            PlayerAction::Subscribe { endpoint, p256dh, auth, language } => {
                let [endpoint, p256dh, auth, language, site] =
                    [endpoint, p256dh, auth, language, &self.caller.site].map(String::clone);
                let endpoint = PushEndpoint { endpoint, p256dh, auth, language, site };
                self.platform
                    .may_push_to(&endpoint)
                    .then_some(())
                    .ok_or(Refusal::BadSubscription)?;
                vec![Change::SetEndpoint(device.clone(), Some(endpoint))].into()
            }
            PlayerAction::Unsubscribe {} => vec![Change::SetEndpoint(device.clone(), None)].into(),
            PlayerAction::Forget {} => erasure(
                self.platform,
                &self.identity,
                self.others().map(|it| &it.device).chain([device]),
            )?
            .into(),
        };
        let now = self.platform.now();
        let is_outdated = self.own().is_some_and(|own| {
            own.seen_at + SEEN_WITHIN < now || (own.label.is_none() && label.is_some())
        });
        if (is_outdated && self.is_stored()) || !plan.changes.is_empty() {
            plan.changes.insert(
                0,
                Change::NoteDevice { device: device.clone(), label: label.clone(), at: now },
            );
        }
        Ok(plan)
    }

    fn sync(&self, was: &Profile, now: &Profile) -> Result<Plan, Refusal> {
        // A browser that has lost its cookie, but not its storage, gives everything again.
        let nothing = Profile::default();
        let edited = self.profile.edited(self.own().map_or(&nothing, |_| was), now)?;
        let is_changed = edited != self.profile;
        let change = Change::SetProfile(self.identity.player.clone(), edited);
        Ok(Vec::from_iter(is_changed.then_some(change)).into())
    }

    fn make_link(&self, kind: LinkKind) -> Result<Plan, Refusal> {
        let (key, made_at) = (fresh_key(self.platform)?, self.platform.now());
        let (player, hash) = (self.identity.player.clone(), hash_of(&key));
        let expires_at = (kind == LinkKind::Device).then_some(made_at + LINK_LIFE);
        let mut changes = vec![
            Change::CancelLinks(player.clone(), kind),
            Change::AddLink { hash, player, made_at, expires_at },
        ];
        changes.extend(self.note_seen(expires_at));
        Ok(Plan { changes, key: Some(key), owner: None })
    }

    /// Notes that this device has seen a link, if that is one that never expires.
    fn note_seen(&self, expires_at: Option<u64>) -> Option<Change> {
        expires_at.is_none().then(|| Change::NoteRecoverySeen(self.caller.device.clone()))
    }

    /// A link that is used up still answers the device that used it, which may have missed the reply.
    async fn link(&self, key: &str) -> Result<Link, Refusal> {
        let works = |link: &Link| match &link.used_by {
            Some(user) => *user == self.caller.device && link.player == self.identity.player,
            None => link.expires_at.is_none_or(|at| self.platform.now() < at),
        };
        let link = self.platform.link(&hash_of(key)).await?;
        link.filter(works).ok_or(Refusal::BadLink)
    }

    async fn read_link(&self, key: &str) -> Result<Plan, Refusal> {
        let Link { player: owner, expires_at, .. } = self.link(key).await?;
        let Profile { name, emblem, .. } = self.platform.profile(&owner).await?;
        let here = owner == self.identity.player;
        let changes = Vec::from_iter(self.note_seen(expires_at).filter(|_| here));
        Ok(Plan { changes, key: None, owner: Some(LinkOwner { name, emblem, here }) })
    }

    async fn use_link(&self, key: &str) -> Result<Plan, Refusal> {
        let Link { player: owner, expires_at, .. } = self.link(key).await?;
        let mut changes = Vec::from_iter(self.note_seen(expires_at));
        if owner == self.identity.player {
            return Ok(changes.into());
        }
        let profile = self.platform.profile(&owner).await?.joined_by(&self.profile)?;
        let theirs = self.platform.devices(&owner).await?;
        let mut others: Vec<_> = theirs.iter().chain(self.others()).collect();
        others.sort_by_key(|known| std::cmp::Reverse(known.seen_at));

        changes.push(Change::Join { alias: self.identity.player.clone(), player: owner.clone() });
        changes.push(Change::SetProfile(owner.clone(), profile));
        changes.push(Change::UseLink { hash: hash_of(key), device: self.caller.device.clone() });
        for unused in others.iter().skip(MOST_DEVICES - 1) {
            changes.extend(self.shut_out(&owner, unused)?);
        }
        Ok(changes.into())
    }

    async fn sign_out(&self, handle: &str) -> Result<Plan, Refusal> {
        let (player, own) = (&self.identity.player, &self.caller.device);
        if self.others().next().is_some() {
            let known = self.devices.iter().find(|known| known.device.handle() == handle);
            return Ok(self.shut_out(player, known.ok_or(Refusal::UnknownDevice)?)?.into());
        } else if own.handle() != handle {
            return Err(Refusal::UnknownDevice);
        }
        // After the last device, a recovery link is the only way back. Without one there is none.
        let rest = match self.platform.recovery_made_at(player).await? {
            Some(_) => Change::CancelLinks(player.clone(), LinkKind::Device),
            None => Change::ErasePrivate(player.clone()),
        };
        Ok(vec![sign_out(self.platform, own)?, rest].into())
    }

    async fn view(&self, label: Option<String>) -> Result<PlayerView, Refusal> {
        let own = DeviceView {
            id: self.caller.device.handle(),
            label: label.or_else(|| self.own()?.label.clone()),
            seen_at: self.platform.now(),
            subscribed: self.own().is_some_and(|own| own.subscribed),
        };
        let other = |known: &KnownDevice| DeviceView {
            id: known.device.handle(),
            label: known.label.clone(),
            seen_at: known.seen_at,
            subscribed: known.subscribed,
        };
        Ok(PlayerView {
            profile: self.profile.clone(),
            devices: [own].into_iter().chain(self.others().map(other)).collect(),
            recovery_made_at: self.platform.recovery_made_at(&self.identity.player).await?,
            recovery_lost: self.devices.iter().any(|known| known.lost_recovery),
            push_key: self.platform.push_key().await?,
            ..PlayerView::default()
        })
    }
}
