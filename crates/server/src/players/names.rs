//! Finding a player's name in what is stored, and taking it out.

use serde::{Serialize, de::DeserializeOwned};
use thinnai_gathering as gathering;
use thinnai_service::{
    Appended, ErasesNames, Erasure, Excerpt, GatheringId, Player, Refusal, TableId, Trail, Version,
};

use super::changes;
use crate::{
    db::statement::{Statement, from_json, own_ids, statement, to_json},
    server::Server,
    tables::storage::HeldTable,
};

/// Takes a name off the mutes of a player to whom it was carried.
fn unname_mutes((player, name): &(Player, String)) -> Statement {
    let sql = "UPDATE mutes SET name = NULL, emblem = NULL
        WHERE name = $2 AND other = coalesce((SELECT player FROM aliases WHERE alias = $1), $1)";
    statement!(sql, player, name.as_str())
}

/// Takes a name off a player's profile, where it comes first, if that is the name that they go by.
fn unname_profile((player, name): &(Player, String)) -> Statement {
    let sql = r#"UPDATE profiles SET profile = '{"name":null' || substr(profile, length($2) + 1)
        WHERE substr(profile, 1, length($2)) = $2
        AND player = coalesce((SELECT player FROM aliases WHERE alias = $1), $1)"#;
    statement!(sql, player, format!(r#"{{"name":{}"#, to_json(name)))
}

fn readable<E: DeserializeOwned>(rows: Vec<(i64, String)>) -> Excerpt<E> {
    let read = |(version, text): (i64, String)| Some((version as Version, from_json(Some(text))?));
    rows.into_iter().filter_map(read).collect()
}

fn rewrites(sql: &'static str, id: &str, changed: Excerpt<impl Serialize>) -> Vec<Statement> {
    changed.iter().map(|(version, entry)| statement!(sql, id, *version, to_json(entry))).collect()
}

const REWRITE: &str = "UPDATE entries SET entry = $3 WHERE table_id = $1 AND version = $2";

impl ErasesNames for Server {
    async fn tables_naming(&self, id: &Player) -> Result<Vec<TableId>, Refusal> {
        Ok(self
            .db
            .ids(statement!("SELECT table_id FROM appearances WHERE player = $1", id))
            .await?)
    }

    async fn gatherings_naming(&self, player: &Player) -> Result<Vec<GatheringId>, Refusal> {
        let sql = concat!("SELECT gathering FROM gathering_players WHERE player IN ", own_ids!());
        Ok(self.db.ids(statement!(sql, player)).await?)
    }

    async fn excerpt(&self, id: &TableId, whole: bool) -> Result<Excerpt, Refusal> {
        let sql = r#"SELECT version, entry FROM entries WHERE table_id = $1
            AND ($2 OR version = 1 OR entry LIKE '%"name":%' OR entry LIKE '%"emblem":%'
                OR entry LIKE '%"seat":%' OR entry LIKE '%"type":"removed"%')
            ORDER BY version"#;
        Ok(readable(self.db.rows(statement!(sql, id, whole)).await?))
    }

    async fn gathering_excerpt(
        &self,
        id: &GatheringId,
    ) -> Result<Excerpt<gathering::Entry>, Refusal> {
        let sql = r#"SELECT version, entry FROM gathering_entries
            WHERE gathering = $1 AND entry LIKE '%"name":%'"#;
        Ok(readable(self.db.rows(statement!(sql, id)).await?))
    }

    async fn rewrite(&self, hold: HeldTable, erasure: Erasure<'_>) -> Result<Appended, Refusal> {
        let Erasure { player, changed, table, entry } = erasure;
        let mut statements = rewrites(REWRITE, hold.id().as_str(), changed);
        let sql = "DELETE FROM looks WHERE table_id = $1 AND player = $2";
        statements.push(statement!(sql, hold.id(), player));
        hold.rewrite(table, statements, entry).await
    }

    async fn rewrite_damaged(&self, id: &TableId, changed: Excerpt) -> Result<(), Refusal> {
        let mut statements = rewrites(REWRITE, id.as_str(), changed);
        statements.push(statement!("DELETE FROM appearances WHERE table_id = $1", id));
        statements.push(statement!("UPDATE tables SET summary = NULL WHERE id = $1", id));
        Ok(self.db.change(statements).await?)
    }

    async fn rewrite_gathering(
        &self,
        id: &GatheringId,
        changed: Excerpt<gathering::Entry>,
    ) -> Result<(), Refusal> {
        let sql = "UPDATE gathering_entries SET entry = $3 WHERE gathering = $1 AND version = $2";
        Ok(self.db.change(rewrites(sql, id.as_str(), changed)).await?)
    }

    async fn erase_copies(&self, player: &Player, trail: &Trail) -> Result<(), Refusal> {
        let profiles =
            trail.carried().filter(|it| trail.is_other_device(&it.0)).map(unname_profile);
        let copies = trail.carried().map(unname_mutes).chain(profiles);
        Ok(self.db.change(copies.chain(changes::erase(player)).collect()).await?)
    }
}
