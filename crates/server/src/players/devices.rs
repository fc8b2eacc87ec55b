//! Players' devices, aliases, profiles and links.

use thinnai_service::{
    Appended, Change, Device, Identity, KeepsPlayers, KnownDevice, Link, Player, Profile,
    PushEndpoint, Refusal,
};
use tokio::{sync::OwnedMutexGuard, time::timeout};

use super::changes;
use crate::{
    audience::Edition,
    db::{Database, Queried, statement::statement},
    faults::failed,
    push::endpoint,
    server::Server,
    time::RETRY,
};

/// The right to make the edition after this one.
pub(crate) struct Turn {
    edition: Edition,
    _guard: OwnedMutexGuard<()>,
}

impl KeepsPlayers for Server {
    type Turn = Turn;

    async fn identify(&self, device: &Device) -> Result<Identity, Refusal> {
        Ok(identify(&self.db, device).await?.0)
    }

    async fn devices(&self, player: &Player) -> Result<Vec<KnownDevice>, Refusal> {
        let sql = "SELECT device, label, seen_at, subscription IS NOT NULL, recovery FROM devices
            WHERE player = $1 ORDER BY seen_at DESC, device";
        let known = |row: (String, _, i64, _, Option<String>)| {
            let (device, label, seen_at, subscribed, recovery) = row;
            KnownDevice {
                device: device.into(),
                label,
                seen_at: seen_at.cast_unsigned(),
                subscribed,
                knows_recovery: recovery.as_deref() == Some("known"),
                lost_recovery: recovery.as_deref() == Some("lost"),
            }
        };
        Ok(self.db.rows(statement!(sql, player)).await?.into_iter().map(known).collect())
    }

    async fn profile(&self, player: &Player) -> Result<Profile, Refusal> {
        let sql = "SELECT profile FROM profiles WHERE player = $1";
        let Some((text,)): Option<(String,)> = self.db.row(statement!(sql, player)).await? else {
            return Ok(Profile::default());
        };
        let unreadable =
            |error| sqlx::Error::ColumnDecode { index: "profile".into(), source: Box::new(error) };
        serde_json::from_str(&text).map_err(unreadable).map_err(failed)
    }

    async fn link(&self, hash: &str) -> Result<Option<Link>, Refusal> {
        let sql = "SELECT player, expires_at, used_by FROM links WHERE hash = $1";
        let link = |(player, expires_at, used_by): (String, Option<i64>, Option<String>)| Link {
            player: player.into(),
            expires_at: expires_at.map(i64::cast_unsigned),
            used_by: used_by.map(Device::from),
        };
        Ok(self.db.row(statement!(sql, hash)).await?.map(link))
    }

    async fn recovery_made_at(&self, player: &Player) -> Result<Option<u64>, Refusal> {
        let sql = "SELECT max(made_at) FROM links WHERE player = $1 AND expires_at IS NULL";
        let row: Option<(Option<i64>,)> = self.db.row(statement!(sql, player)).await?;
        Ok(row.and_then(|(at,)| at).map(i64::cast_unsigned))
    }

    async fn is_known(&self, player: &Player) -> Result<bool, Refusal> {
        Ok(player_with(&self.db, player).await?.is_some())
    }

    async fn take_turn(&self) -> Result<Turn, Refusal> {
        let waiting = timeout(3 * RETRY, self.changing_players.clone().lock_owned());
        let guard = waiting.await.or(Err(Refusal::Busy))?;
        let row = self.db.row(statement!("SELECT edition FROM editions")).await?;
        let (edition,): (i64,) = row.ok_or(sqlx::Error::RowNotFound).map_err(failed)?;
        Ok(Turn { edition: edition.cast_unsigned(), _guard: guard })
    }

    async fn change_players(
        &self,
        turn: Turn,
        player: &Player,
        changes: Vec<Change>,
    ) -> Result<Appended, Refusal> {
        let guard =
            statement!("UPDATE editions SET edition = $1 + 1 WHERE edition = $1", turn.edition);
        let changes = changes.into_iter().flat_map(changes::statements).collect();
        let is_stored = self.db.transact(Some(guard), changes).await?;
        drop(turn);
        if is_stored {
            self.audience.announce_devices(&self.db).await;
            self.audience.tell([player]);
        }
        Ok(is_stored.into())
    }

    fn may_push_to(&self, to: &PushEndpoint) -> bool {
        endpoint::open(to, &self.settings.push_hosts).is_some()
    }

    async fn push_key(&self) -> Result<String, Refusal> {
        self.push_key.public(&self.db).await
    }
}

/// Returns the id that someone goes by now.
pub(crate) async fn main_id(db: &Database, id: &Player) -> Queried<Player> {
    let main = statement!("SELECT player FROM aliases WHERE alias = $1", id);
    Ok(db.ids(main).await?.pop().unwrap_or_else(|| id.clone()))
}

/// Returns the player who has this id, if anything is kept of them.
pub(crate) async fn player_with(db: &Database, id: &Player) -> Queried<Option<Identity>> {
    let player = main_id(db, id).await?;
    let is_known = "SELECT player FROM appearances WHERE player = $1
        UNION SELECT player FROM aliases WHERE player = $1
        UNION SELECT player FROM profiles WHERE player = $1
        UNION SELECT player FROM notebooks WHERE player = $1
        UNION SELECT player FROM gathering_players WHERE player = $1";
    if db.ids::<Player>(statement!(is_known, &player)).await?.is_empty() {
        return Ok(None);
    }
    let aliases =
        db.ids(statement!("SELECT alias FROM aliases WHERE player = $1", &player)).await?;
    Ok(Some(Identity { player, aliases }))
}

/// Returns who a device is, and the edition since which it has been.
pub(crate) async fn identify(db: &Database, device: &Device) -> Queried<(Identity, Edition)> {
    let sql = "SELECT devices.player, edition, alias FROM devices
        LEFT JOIN aliases ON aliases.player = devices.player WHERE device = $1";
    let rows: Vec<(String, i64, Option<String>)> = db.rows(statement!(sql, device)).await?;
    let Some((player, edition, _)) = rows.first().cloned() else {
        return Ok((device.own_player().into(), 0));
    };
    let aliases = rows.into_iter().filter_map(|(.., alias)| alias).map(Player::from).collect();
    Ok((Identity { player: player.into(), aliases }, edition as Edition))
}
