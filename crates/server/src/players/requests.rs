//! Answering a device about its player: their profile, devices, links and notifications.

use sha2::{Digest, Sha256};
use thinnai_service::{
    Allowance, DeviceView, Expense, Identity, LinkKind, LinkOwner, Player, PlayerAction,
    PlayerView, Profile, Refusal, read_name,
};
use tokio::time::timeout;

use super::{
    devices::{self, KnownDevice, Link},
    forgetting::{check_may_forget, forget},
    names::enqueue,
};
use crate::{
    db::{Database, Statement},
    device::Device,
    faults::{failed, unavailable},
    push::endpoint::PushEndpoint,
    server::Server,
    time::{LINK_LIFE, RETRY, now},
};

/// A device's `seen_at` is stored again only after this many milliseconds.
const SEEN_WITHIN: u64 = 60 * 60 * 1000;
/// Beyond this, those unseen for longest are signed out. Refusing would lock out whoever has
/// nothing left but a recovery link.
const MOST_DEVICES: usize = 20;

/// Who is at the other end of a connection.
pub(crate) struct Caller {
    pub device: Device,
    /// The host that it reached this server at.
    pub site: String,
}

/// The caller's player, as stored at one moment.
struct Standing<'a> {
    server: &'a Server,
    db: &'a Database,
    caller: &'a Caller,
    identity: Identity,
    devices: Vec<KnownDevice>,
    profile: Profile,
}

/// What an action comes to.
#[derive(Default)]
struct Plan {
    statements: Vec<Statement>,
    key: Option<String>,
    owner: Option<LinkOwner>,
}

impl From<Vec<Statement>> for Plan {
    fn from(statements: Vec<Statement>) -> Self {
        Self { statements, ..Self::default() }
    }
}

pub(crate) async fn answer(
    server: &Server,
    allowance: &impl Allowance,
    caller: &Caller,
    action: &PlayerAction,
    label: Option<String>,
) -> Result<PlayerView, Refusal> {
    let (db, label) = (&server.db, read_name(label.as_deref())?);
    let mut standing = Standing::read(server, caller).await?;
    match action {
        PlayerAction::ReadLink { .. } | PlayerAction::UseLink { .. } => {
            allowance.spend(Expense::Code)?;
        }
        PlayerAction::Forget {} => check_may_forget(server, &standing.identity).await?,
        _ => {}
    }
    // Most requests change nothing, and those wait for no others.
    let mut plan = standing.plan(action, &label).await?;
    if !plan.statements.is_empty() {
        // Cookies and signing out cost nothing, so a new player is rationed as a new table is.
        if !standing.is_stored() && !standing.is_leaving_games(action).await? {
            allowance.spend(Expense::Tables(1))?;
        }
        let turn =
            timeout(3 * RETRY, server.changing_players.lock()).await.or(Err(Refusal::Busy))?;
        loop {
            let edition = db.edition().await.map_err(failed)?;
            standing = Standing::read(server, caller).await?;
            plan = standing.plan(action, &label).await?;
            let statements = std::mem::take(&mut plan.statements);
            if db.change_players(edition, statements).await.map_err(failed)? {
                break;
            }
        }
        drop(turn);
        server.audience.announce_devices(db).await;
        server.audience.tell([&standing.identity.player]);
        if matches!(action, PlayerAction::Forget {}) {
            for id in standing.identity.ids() {
                // The player is in the queue, so whatever fails now is done later.
                forget(server, id).await.ok();
            }
        }
        standing = Standing::read(server, caller).await?;
    }
    Ok(PlayerView { key: plan.key, owner: plan.owner, ..standing.view(label).await? })
}

fn random_hex() -> Result<String, Refusal> {
    let mut bytes = [0; 16];
    getrandom::fill(&mut bytes).map_err(unavailable)?;
    Ok(hex::encode(bytes))
}

fn hash_of(key: &str) -> String {
    hex::encode(Sha256::digest(key))
}

/// Signs a player's devices out, deletes what is kept of them outside their games, and queues them
/// to be forgotten.
pub(crate) fn erasure<'a>(
    identity: &Identity,
    devices: impl IntoIterator<Item = &'a Device>,
) -> Result<Vec<Statement>, Refusal> {
    let erased = sign_out(devices)?.into_iter().chain(devices::erase(&identity.player));
    Ok(erased.chain(enqueue(identity, now())).collect())
}

fn sign_out<'a>(devices: impl IntoIterator<Item = &'a Device>) -> Result<Vec<Statement>, Refusal> {
    let mut statements = Vec::new();
    for device in devices {
        statements.extend(devices::sign_out(device, &Player::from(random_hex()?)));
    }
    Ok(statements)
}

/// Signs out one of a player's several devices, and cancels every way back in that it may know.
fn shut_out(player: &Player, known: &KnownDevice) -> Result<Vec<Statement>, Refusal> {
    let mut statements = sign_out([&known.device])?;
    statements.extend(devices::cancel_links(player, LinkKind::Device));
    if known.knows_recovery {
        statements.extend(devices::lose_recovery(player));
    }
    Ok(statements)
}

impl<'a> Standing<'a> {
    async fn read(server: &'a Server, caller: &'a Caller) -> Result<Self, Refusal> {
        let db = &server.db;
        let (identity, _) = db.identify(&caller.device).await.map_err(failed)?;
        let devices = db.devices(&identity.player).await.map_err(failed)?;
        let profile = db.profile(&identity.player).await.map_err(failed)?;
        Ok(Self { server, db, caller, identity, devices, profile })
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
        Ok(self.db.player_with(&self.identity.player).await.map_err(failed)?.is_some())
    }

    fn others(&self) -> impl Iterator<Item = &KnownDevice> {
        self.devices.iter().filter(|known| known.device != self.caller.device)
    }

    async fn plan(&self, action: &PlayerAction, label: &Option<String>) -> Result<Plan, Refusal> {
        let (player, device) = (&self.identity.player, &self.caller.device);
        let mut plan = match action {
            PlayerAction::Sync { was, now } => self.sync(was, now)?,
            PlayerAction::MakeLink { kind } => self.make_link(*kind)?,
            PlayerAction::CancelLink { kind } => devices::cancel_links(player, *kind).into(),
            PlayerAction::ReadLink { key } => self.read_link(key).await?,
            PlayerAction::UseLink { key } => self.use_link(key).await?,
            PlayerAction::SignOut { device } => self.sign_out(device).await?,
            PlayerAction::Subscribe { endpoint, p256dh, auth, language } => {
                let [endpoint, p256dh, auth, language, site] =
                    [endpoint, p256dh, auth, language, &self.caller.site].map(String::clone);
                let subscription = PushEndpoint { endpoint, p256dh, auth, language, site };
                subscription
                    .open(&self.server.settings.push_hosts)
                    .ok_or(Refusal::BadSubscription)?;
                vec![devices::set_subscription(device, Some(&subscription))].into()
            }
            PlayerAction::Unsubscribe {} => vec![devices::set_subscription(device, None)].into(),
            PlayerAction::Forget {} => {
                erasure(&self.identity, self.others().map(|it| &it.device).chain([device]))?.into()
            }
        };
        let is_outdated = self.own().is_some_and(|own| {
            own.seen_at + SEEN_WITHIN < now() || (own.label.is_none() && label.is_some())
        });
        if (is_outdated && self.is_stored()) || !plan.statements.is_empty() {
            plan.statements.insert(0, devices::note_device(device, label.clone(), now()));
        }
        Ok(plan)
    }

    fn sync(&self, was: &Profile, now: &Profile) -> Result<Plan, Refusal> {
        // A browser that has lost its cookie, but not its storage, gives everything again.
        let nothing = Profile::default();
        let edited = self.profile.edited(self.own().map_or(&nothing, |_| was), now)?;
        let change = || devices::set_profile(&self.identity.player, &edited);
        Ok(Vec::from_iter((edited != self.profile).then(change)).into())
    }

    fn make_link(&self, kind: LinkKind) -> Result<Plan, Refusal> {
        let (player, key) = (&self.identity.player, random_hex()?);
        let expires_at = (kind == LinkKind::Device).then(|| now() + LINK_LIFE);
        let mut statements = devices::cancel_links(player, kind);
        statements.push(devices::add_link(&hash_of(&key), player, now(), expires_at));
        statements.extend(self.note_seen(expires_at));
        Ok(Plan { statements, key: Some(key), owner: None })
    }

    /// Notes that this device has seen a link, if that is one that never expires.
    fn note_seen(&self, expires_at: Option<u64>) -> Option<Statement> {
        expires_at.is_none().then(|| devices::note_recovery_seen(&self.caller.device))
    }

    /// A link that is used up still answers the device that used it, which may have missed the reply.
    async fn link(&self, key: &str) -> Result<Link, Refusal> {
        let works = |link: &Link| match &link.used_by {
            Some(user) => *user == self.caller.device && link.player == self.identity.player,
            None => link.expires_at.is_none_or(|at| now() < at),
        };
        let link = self.db.link(&hash_of(key)).await.map_err(failed)?;
        link.filter(works).ok_or(Refusal::BadLink)
    }

    async fn read_link(&self, key: &str) -> Result<Plan, Refusal> {
        let Link { player: owner, expires_at, .. } = self.link(key).await?;
        let Profile { name, emblem, .. } = self.db.profile(&owner).await.map_err(failed)?;
        let here = owner == self.identity.player;
        let statements = Vec::from_iter(self.note_seen(expires_at).filter(|_| here));
        Ok(Plan { statements, key: None, owner: Some(LinkOwner { name, emblem, here }) })
    }

    async fn use_link(&self, key: &str) -> Result<Plan, Refusal> {
        let Link { player: owner, expires_at, .. } = self.link(key).await?;
        let mut statements = Vec::from_iter(self.note_seen(expires_at));
        if owner == self.identity.player {
            return Ok(statements.into());
        }
        let profile = self.db.profile(&owner).await.map_err(failed)?.joined_by(&self.profile)?;
        let theirs = self.db.devices(&owner).await.map_err(failed)?;
        let mut others: Vec<_> = theirs.iter().chain(self.others()).collect();
        others.sort_by_key(|known| std::cmp::Reverse(known.seen_at));

        statements.extend(devices::join(&self.identity.player, &owner));
        statements.push(devices::set_profile(&owner, &profile));
        statements.push(devices::use_up_link(&hash_of(key), &self.caller.device));
        for unused in others.iter().skip(MOST_DEVICES - 1) {
            statements.extend(shut_out(&owner, unused)?);
        }
        Ok(statements.into())
    }

    async fn sign_out(&self, handle: &str) -> Result<Plan, Refusal> {
        let (player, own) = (&self.identity.player, &self.caller.device);
        if self.others().next().is_some() {
            let known = self.devices.iter().find(|known| known.device.handle() == handle);
            return Ok(shut_out(player, known.ok_or(Refusal::UnknownDevice)?)?.into());
        } else if own.handle() != handle {
            return Err(Refusal::UnknownDevice);
        }
        // After the last device, a recovery link is the only way back. Without one there is none.
        let mut statements = sign_out([own])?;
        statements.extend(match self.db.recovery_made_at(player).await.map_err(failed)? {
            Some(_) => devices::cancel_links(player, LinkKind::Device),
            None => devices::erase_private(player),
        });
        Ok(statements.into())
    }

    async fn view(&self, label: Option<String>) -> Result<PlayerView, Refusal> {
        let own = DeviceView {
            id: self.caller.device.handle(),
            label: label.or_else(|| self.own()?.label.clone()),
            seen_at: now(),
            subscribed: self.own().is_some_and(|own| own.subscribed),
        };
        let other = |known: &KnownDevice| DeviceView {
            id: known.device.handle(),
            label: known.label.clone(),
            seen_at: known.seen_at,
            subscribed: known.subscribed,
        };
        let recovery_made_at = self.db.recovery_made_at(&self.identity.player).await;
        Ok(PlayerView {
            profile: self.profile.clone(),
            devices: [own].into_iter().chain(self.others().map(other)).collect(),
            recovery_made_at: recovery_made_at.map_err(failed)?,
            recovery_lost: self.devices.iter().any(|known| known.lost_recovery),
            push_key: self.server.push_key.public(self.db).await?,
            ..PlayerView::default()
        })
    }
}
