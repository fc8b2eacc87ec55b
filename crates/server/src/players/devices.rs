//! Players' devices, aliases, profiles and links. Reads return rows, and changes return statements,
//! which [`Database::change_players`] runs together.

use thinnai_service::{Identity, LinkKind, Player, Profile};

use crate::{
    db::{
        Database,
        statement::{Statement, own_ids, statement, to_json},
    },
    device::Device,
    push::endpoint::PushEndpoint,
};

/// The number of changes that have been made to players.
pub(crate) type Edition = u64;

pub(crate) struct KnownDevice {
    pub device: Device,
    pub label: Option<String>,
    /// It is 0 from when the device is signed out until it next has something to keep.
    pub seen_at: u64,
    pub subscribed: bool,
    pub knows_recovery: bool,
    pub lost_recovery: bool,
}

pub(crate) struct Link {
    pub player: Player,
    /// A recovery link has none.
    pub expires_at: Option<u64>,
    pub used_by: Option<Device>,
}

impl Database {
    pub(crate) async fn edition(&self) -> sqlx::Result<Edition> {
        let row = self.row(statement!("SELECT edition FROM editions")).await?;
        row.map(|(edition,): (i64,)| edition as Edition).ok_or(sqlx::Error::RowNotFound)
    }

    /// Makes the edition after `read`, unless someone else has. Says whether it did.
    pub(crate) async fn change_players(
        &self,
        read: Edition,
        statements: Vec<Statement>,
    ) -> sqlx::Result<bool> {
        let guard = statement!("UPDATE editions SET edition = $1 + 1 WHERE edition = $1", read);
        self.transact(Some(guard), statements).await
    }

    /// Returns who a device is, and the edition since which it has been.
    pub(crate) async fn identify(&self, device: &Device) -> sqlx::Result<(Identity, Edition)> {
        let sql = "SELECT devices.player, edition, alias FROM devices
            LEFT JOIN aliases ON aliases.player = devices.player WHERE device = $1";
        let rows: Vec<(String, i64, Option<String>)> = self.rows(statement!(sql, device)).await?;
        let Some((player, edition, _)) = rows.first().cloned() else {
            return Ok((device.own_player().into(), 0));
        };
        let aliases = rows.into_iter().filter_map(|(.., alias)| alias).map(Player::from).collect();
        Ok((Identity { player: player.into(), aliases }, edition as Edition))
    }

    /// Returns the devices whose identity has changed since an edition, with when it did.
    pub(crate) async fn changed_devices(
        &self,
        since: Edition,
    ) -> sqlx::Result<Vec<(Device, Edition)>> {
        let sql = "SELECT device, edition FROM devices WHERE edition > $1";
        let rows: Vec<(String, i64)> = self.rows(statement!(sql, since)).await?;
        Ok(rows.into_iter().map(|(device, edition)| (device.into(), edition as Edition)).collect())
    }

    /// The latest seen is first.
    pub(crate) async fn devices(&self, player: &Player) -> sqlx::Result<Vec<KnownDevice>> {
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
        Ok(self.rows(statement!(sql, player)).await?.into_iter().map(known).collect())
    }

    pub(crate) async fn profile(&self, player: &Player) -> sqlx::Result<Profile> {
        let sql = "SELECT profile FROM profiles WHERE player = $1";
        let Some((text,)): Option<(String,)> = self.row(statement!(sql, player)).await? else {
            return Ok(Profile::default());
        };
        let unreadable =
            |error| sqlx::Error::ColumnDecode { index: "profile".into(), source: Box::new(error) };
        serde_json::from_str(&text).map_err(unreadable)
    }

    pub(crate) async fn link(&self, hash: &str) -> sqlx::Result<Option<Link>> {
        let sql = "SELECT player, expires_at, used_by FROM links WHERE hash = $1";
        let link = |(player, expires_at, used_by): (String, Option<i64>, Option<String>)| Link {
            player: player.into(),
            expires_at: expires_at.map(i64::cast_unsigned),
            used_by: used_by.map(Device::from),
        };
        Ok(self.row(statement!(sql, hash)).await?.map(link))
    }

    pub(crate) async fn recovery_made_at(&self, player: &Player) -> sqlx::Result<Option<u64>> {
        let sql = "SELECT max(made_at) FROM links WHERE player = $1 AND expires_at IS NULL";
        let row: Option<(Option<i64>,)> = self.row(statement!(sql, player)).await?;
        Ok(row.and_then(|(at,)| at).map(i64::cast_unsigned))
    }
}

/// Gives a device its row if it has none, and notes that it has been seen.
pub(crate) fn note_device(device: &Device, label: Option<String>, now: u64) -> Statement {
    let sql =
        "INSERT INTO devices (device, player, label, seen_at, edition) VALUES ($1, $1, $2, $3, 0)
        ON CONFLICT (device) DO UPDATE SET label = coalesce($2, devices.label), seen_at = $3";
    statement!(sql, device, label, now)
}

/// Gives a row to the device that a player began on, if it has none, so that it can be signed out.
pub(crate) fn note_first_device(player: &Player) -> Statement {
    let sql = "INSERT INTO devices (device, player, seen_at, edition) VALUES ($1, $1, 0, 0)
        ON CONFLICT DO NOTHING";
    statement!(sql, player)
}

pub(crate) fn set_profile(player: &Player, profile: &Profile) -> Statement {
    let sql = "INSERT INTO profiles (player, profile) VALUES ($1, $2)
        ON CONFLICT (player) DO UPDATE SET profile = $2";
    statement!(sql, player, to_json(profile))
}

pub(crate) fn set_subscription(device: &Device, subscription: Option<&PushEndpoint>) -> Statement {
    let sql = "UPDATE devices SET subscription = $2 WHERE device = $1";
    statement!(sql, device, subscription.map(to_json))
}

pub(crate) fn add_link(
    hash: &str,
    player: &Player,
    now: u64,
    expires_at: Option<u64>,
) -> Statement {
    let sql = "INSERT INTO links (hash, player, made_at, expires_at) VALUES ($1, $2, $3, $4)";
    statement!(sql, hash, player, now, expires_at)
}

pub(crate) fn cancel_links(player: &Player, kind: LinkKind) -> Vec<Statement> {
    let is_recovery = kind == LinkKind::Recovery;
    let all = [
        "DELETE FROM links WHERE player = $1 AND (expires_at IS NULL) = $2",
        "UPDATE devices SET recovery = NULL WHERE player = $1 AND $2",
    ];
    all.map(|sql| statement!(sql, player, is_recovery)).into()
}

pub(crate) fn note_recovery_seen(device: &Device) -> Statement {
    statement!("UPDATE devices SET recovery = 'known' WHERE device = $1", device)
}

/// Cancels a player's recovery links, and has their devices ask for another.
pub(crate) fn lose_recovery(player: &Player) -> Vec<Statement> {
    let mut statements = cancel_links(player, LinkKind::Recovery);
    statements.push(statement!("UPDATE devices SET recovery = 'lost' WHERE player = $1", player));
    statements
}

pub(crate) fn use_up_link(hash: &str, device: &Device) -> Statement {
    let sql = "UPDATE links SET used_by = $2 WHERE hash = $1 AND expires_at IS NOT NULL";
    statement!(sql, hash, device)
}

/// Makes `alias` an alias of `player`, who gets all their devices, recovery links and mutes.
pub(crate) fn join(alias: &Player, player: &Player) -> Vec<Statement> {
    let moves = [
        "UPDATE devices SET player = $2, edition = (SELECT edition FROM editions)
            WHERE player IN ($1, $2)",
        "UPDATE aliases SET player = $2 WHERE player = $1",
        "INSERT INTO aliases (alias, player) VALUES ($1, $2)",
        "UPDATE links SET player = $2 WHERE player = $1",
        "UPDATE mutes SET player = $2 WHERE player = $1",
        "UPDATE mutes SET other = $2 WHERE other = $1",
    ];
    let mut statements = cancel_links(alias, LinkKind::Device);
    statements.push(statement!("DELETE FROM profiles WHERE player = $1", alias));
    statements.extend(moves.map(|sql| statement!(sql, alias, player)));
    statements.push(statement!("DELETE FROM mutes WHERE player = $1 AND other = $1", player));
    // Both may be members of one gathering, which must then merge them.
    let merge = concat!(
        "UPDATE gatherings SET due_at = 0 WHERE id IN (SELECT gathering FROM gathering_players
            WHERE is_member AND player IN ",
        own_ids!(),
        " GROUP BY gathering HAVING count(*) > 1)"
    );
    statements.push(statement!(merge, player));
    statements
}

/// Makes a device the first of a new player.
pub(crate) fn sign_out(device: &Device, newcomer: &Player) -> [Statement; 2] {
    let sql = "UPDATE devices SET player = $2, label = NULL, subscription = NULL, recovery = NULL,
        seen_at = 0, edition = (SELECT edition FROM editions) WHERE device = $1";
    [statement!(sql, device, newcomer), statement!("DELETE FROM outbox WHERE device = $1", device)]
}

/// Deletes what only the player could see.
pub(crate) fn erase_private(player: &Player) -> Vec<Statement> {
    let all = [
        concat!("DELETE FROM notebooks WHERE player IN ", own_ids!()),
        "DELETE FROM profiles WHERE player = $1",
        "DELETE FROM links WHERE player = $1",
        "DELETE FROM mutes WHERE player = $1",
    ];
    all.map(|sql| statement!(sql, player)).into()
}

/// Deletes all that is kept of a player outside their games and their devices.
pub(crate) fn erase(player: &Player) -> Vec<Statement> {
    let rest = ["DELETE FROM mutes WHERE other = $1", "DELETE FROM aliases WHERE player = $1"];
    erase_private(player).into_iter().chain(rest.map(|sql| statement!(sql, player))).collect()
}
