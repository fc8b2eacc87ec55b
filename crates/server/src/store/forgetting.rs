//! Taking a player's name out of what is stored of their games.

use thinnai_service::{Entry, Identity, Player, TableId};

use super::{
    Store,
    statement::{own_ids, statement, to_json},
};

impl Store {
    /// Returns one of the games whose logs name a player.
    pub(crate) async fn next_naming(&self, player: &Player) -> sqlx::Result<Option<TableId>> {
        let sql =
            concat!("SELECT table_id FROM appearances WHERE player IN ", own_ids!(), " LIMIT 1");
        Ok(self.row(statement!(sql, player)).await?.map(|(id,): (String,)| id.into()))
    }

    /// Rewrites the entries that hold a player's name or emblem, and drops their looks.
    pub(crate) async fn scrub(&self, id: &TableId, identity: &Identity) -> sqlx::Result<()> {
        let sql = r#"SELECT version, entry FROM entries
            WHERE table_id = $1 AND (entry LIKE '%"name":%' OR entry LIKE '%"emblem":%')"#;
        let looks = concat!("DELETE FROM looks WHERE table_id = $2 AND player IN ", own_ids!());
        let mut statements = vec![statement!(looks, &identity.player, id)];
        for (version, text) in self.rows::<(i64, String)>(statement!(sql, id)).await? {
            let Ok(stored) = serde_json::from_str::<Entry>(&text) else { continue };
            let scrubbed = identity.ids().fold(stored.clone(), Entry::without);
            let sql = "UPDATE entries SET entry = $3 WHERE table_id = $1 AND version = $2";
            let rewrite = || statement!(sql, id, version.cast_unsigned(), to_json(&scrubbed));
            statements.extend((scrubbed != stored).then(rewrite));
        }
        self.change(statements).await
    }

    /// Drops a player's rows for a game that cannot be read, and so cannot drop them itself.
    pub(crate) async fn disown(&self, id: &TableId, player: &Player) -> sqlx::Result<()> {
        let appearances =
            concat!("DELETE FROM appearances WHERE table_id = $2 AND player IN ", own_ids!());
        self.change(vec![
            statement!(appearances, player, id),
            statement!("UPDATE tables SET summary = NULL WHERE id = $1", id),
        ])
        .await
    }
}
