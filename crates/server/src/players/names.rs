//! The queue of players who are being forgotten, and taking names out of what is stored.

use thinnai_service::{Entry, Identity, Player, TableId, Trail};

use crate::db::{
    Database,
    statement::{Statement, statement, to_json},
};

/// Some of a log's entries, in order, each with its version.
pub(crate) struct Excerpt {
    versions: Vec<u64>,
    pub entries: Vec<Entry>,
}

impl Excerpt {
    /// Erases a name from these entries, and returns the statements that do so to their rows.
    pub fn erase(&mut self, id: &TableId, trail: &Trail) -> Vec<Statement> {
        let stored = self.entries.clone();
        trail.erase(&mut self.entries);
        let sql = "UPDATE entries SET entry = $3 WHERE table_id = $1 AND version = $2";
        let changed = (0..stored.len()).filter(|&at| stored[at] != self.entries[at]);
        changed
            .map(|at| statement!(sql, id, self.versions[at], to_json(&self.entries[at])))
            .collect()
    }
}

/// Queues each of a player's ids.
pub(crate) fn enqueue(identity: &Identity, now: u64) -> impl Iterator<Item = Statement> {
    let sql = "INSERT INTO forgettings (player, asked_at, is_swept) VALUES ($1, $2, FALSE)
        ON CONFLICT (player) DO UPDATE SET asked_at = $2, is_swept = FALSE";
    identity.ids().map(move |id| statement!(sql, id, now))
}

/// Takes a name off the mutes of a player to whom it was carried.
pub(crate) fn unname_mutes((player, name): &(Player, String)) -> Statement {
    let sql = "UPDATE mutes SET name = NULL, emblem = NULL
        WHERE name = $2 AND other = coalesce((SELECT player FROM aliases WHERE alias = $1), $1)";
    statement!(sql, player, name.as_str())
}

/// Takes a name off a player's profile, where it comes first, if that is the name that they go by.
pub(crate) fn unname_profile((player, name): &(Player, String)) -> Statement {
    let sql = r#"UPDATE profiles SET profile = '{"name":null' || substr(profile, length($2) + 1)
        WHERE substr(profile, 1, length($2)) = $2
        AND player = coalesce((SELECT player FROM aliases WHERE alias = $1), $1)"#;
    statement!(sql, player, format!(r#"{{"name":{}"#, to_json(name)))
}

pub(crate) fn drop_look(id: &TableId, player: &Player) -> Statement {
    statement!("DELETE FROM looks WHERE table_id = $1 AND player = $2", id, player)
}

/// Drops the rows that may hold names, of a game that cannot be read and so cannot rewrite them.
pub(crate) fn disown(id: &TableId) -> [Statement; 2] {
    let all = [
        "DELETE FROM appearances WHERE table_id = $1",
        "UPDATE tables SET summary = NULL WHERE id = $1",
    ];
    all.map(|sql| statement!(sql, id))
}

impl Database {
    /// Returns the queued players who asked before a time, and whether each has been swept.
    pub(crate) async fn forgettings(&self, before: u64) -> sqlx::Result<Vec<(Player, bool)>> {
        let sql = "SELECT player, is_swept FROM forgettings WHERE asked_at < $1";
        let rows: Vec<(String, bool)> = self.rows(statement!(sql, before)).await?;
        Ok(rows.into_iter().map(|(player, is_swept)| (player.into(), is_swept)).collect())
    }

    pub(crate) async fn note_swept(&self, player: &Player) -> sqlx::Result<()> {
        let sql = "UPDATE forgettings SET is_swept = TRUE WHERE player = $1";
        self.change(vec![statement!(sql, player)]).await
    }

    pub(crate) async fn dequeue(&self, players: impl Iterator<Item = &Player>) -> sqlx::Result<()> {
        let sql = "DELETE FROM forgettings WHERE player = $1 AND is_swept";
        self.change(players.map(|player| statement!(sql, player)).collect()).await
    }

    /// Returns the games whose logs name a player by this id.
    pub(crate) async fn naming(&self, id: &Player) -> sqlx::Result<Vec<TableId>> {
        self.ids(statement!("SELECT table_id FROM appearances WHERE player = $1", id)).await
    }

    /// Returns a log's readable entries. Unless it is `whole`, only those that a [`Trail`] needs.
    pub(crate) async fn excerpt(&self, id: &TableId, whole: bool) -> sqlx::Result<Excerpt> {
        let sql = r#"SELECT version, entry FROM entries WHERE table_id = $1
            AND ($2 OR version = 1 OR entry LIKE '%"name":%' OR entry LIKE '%"emblem":%'
                OR entry LIKE '%"seat":%' OR entry LIKE '%"type":"removed"%')
            ORDER BY version"#;
        let read = |(version, text): (i64, String)| {
            Some((version.cast_unsigned(), serde_json::from_str::<Entry>(&text).ok()?))
        };
        let rows = self.rows(statement!(sql, id, whole)).await?;
        let (versions, entries) = rows.into_iter().filter_map(read).unzip();
        Ok(Excerpt { versions, entries })
    }
}
