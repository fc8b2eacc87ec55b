//! The SQL for each change to players.

use thinnai_service::{Change, Device, LinkKind, Player};

use crate::db::statement::{Statement, own_ids, statement, to_json};

pub(crate) fn statements(change: Change) -> Vec<Statement> {
    match change {
        Change::NoteDevice { device, label, at } => {
            let sql = "INSERT INTO devices (device, player, label, seen_at, edition)
                VALUES ($1, $1, $2, $3, 0)
                ON CONFLICT (device) DO UPDATE SET label = coalesce($2, devices.label), seen_at = $3";
            vec![statement!(sql, &device, label, at)]
        }
        Change::SetProfile(player, profile) => {
            let sql = "INSERT INTO profiles (player, profile) VALUES ($1, $2)
                ON CONFLICT (player) DO UPDATE SET profile = $2";
            vec![statement!(sql, &player, to_json(&profile))]
        }
        Change::SetEndpoint(device, endpoint) => {
            let sql = "UPDATE devices SET subscription = $2 WHERE device = $1";
            vec![statement!(sql, &device, endpoint.as_ref().map(to_json))]
        }
        Change::AddLink { hash, player, made_at, expires_at } => {
            let sql =
                "INSERT INTO links (hash, player, made_at, expires_at) VALUES ($1, $2, $3, $4)";
            vec![statement!(sql, hash, &player, made_at, expires_at)]
        }
        Change::CancelLinks(player, kind) => cancel_links(&player, kind),
        Change::UseLink { hash, device } => {
            let sql = "UPDATE links SET used_by = $2 WHERE hash = $1 AND expires_at IS NOT NULL";
            vec![statement!(sql, hash, &device)]
        }
        Change::NoteRecoverySeen(device) => {
            vec![statement!("UPDATE devices SET recovery = 'known' WHERE device = $1", &device)]
        }
        Change::LoseRecovery(player) => {
            let lose =
                statement!("UPDATE devices SET recovery = 'lost' WHERE player = $1", &player);
            cancel_links(&player, LinkKind::Recovery).into_iter().chain([lose]).collect()
        }
        Change::Join { alias, player } => join(&alias, &player),
        Change::SignOut { device, newcomer } => sign_out(&device, &newcomer).into(),
        Change::ErasePrivate(player) => erase_private(&player),
        Change::Forget { identity, at } => {
            let sql = "INSERT INTO forgettings (player, asked_at, is_swept) VALUES ($1, $2, FALSE)
                ON CONFLICT (player) DO UPDATE SET asked_at = $2, is_swept = FALSE";
            let enqueue = identity.ids().map(|id| statement!(sql, id, at));
            erase(&identity.player).into_iter().chain(enqueue).collect()
        }
    }
}

fn cancel_links(player: &Player, kind: LinkKind) -> Vec<Statement> {
    let is_recovery = kind == LinkKind::Recovery;
    let all = [
        "DELETE FROM links WHERE player = $1 AND (expires_at IS NULL) = $2",
        "UPDATE devices SET recovery = NULL WHERE player = $1 AND $2",
    ];
    all.map(|sql| statement!(sql, player, is_recovery)).into()
}

fn join(alias: &Player, player: &Player) -> Vec<Statement> {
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

fn sign_out(device: &Device, newcomer: &Player) -> [Statement; 2] {
    let sql = "UPDATE devices SET player = $2, label = NULL, subscription = NULL, recovery = NULL,
        seen_at = 0, edition = (SELECT edition FROM editions) WHERE device = $1";
    [statement!(sql, device, newcomer), statement!("DELETE FROM outbox WHERE device = $1", device)]
}

fn erase_private(player: &Player) -> Vec<Statement> {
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

/// Gives a row to the device that a player began on, if it has none, so that it can be signed out.
pub(crate) fn note_first_device(player: &Player) -> Statement {
    let sql = "INSERT INTO devices (device, player, seen_at, edition) VALUES ($1, $1, 0, 0)
        ON CONFLICT DO NOTHING";
    statement!(sql, player)
}
