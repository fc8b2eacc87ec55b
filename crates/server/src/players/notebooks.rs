//! What is kept of players' practice.

use thinnai_service::{Notebooks, Player};

use crate::db::{
    Database,
    statement::{own_ids, statement},
};

impl Database {
    pub(crate) async fn notebooks(&self, player: &Player) -> sqlx::Result<Notebooks> {
        let sql = concat!(
            "SELECT player, revision, notebook FROM notebooks WHERE player IN ",
            own_ids!(),
            " ORDER BY player"
        );
        let rows: Vec<(String, i64, String)> = self.rows(statement!(sql, player)).await?;
        Ok(rows
            .into_iter()
            .map(|(id, revision, text)| (id.into(), revision as u32, text))
            .collect())
    }

    /// Says whether the player's notebook was still the one that was read.
    pub(crate) async fn keep_notebook(
        &self,
        player: &Player,
        read: &Notebooks,
        text: String,
    ) -> sqlx::Result<bool> {
        let (own, aliases): (Vec<_>, Vec<_>) = read.iter().partition(|(id, ..)| id == player);
        let keep = "INSERT INTO notebooks (player, revision, notebook) VALUES ($1, $2 + 1, $3)
            ON CONFLICT (player) DO UPDATE SET revision = $2 + 1, notebook = $3
            WHERE notebooks.revision = $2";
        let guard = statement!(keep, player, own.first().map_or(0, |own| own.1), text);
        let merged = aliases
            .iter()
            .map(|(id, ..)| statement!("DELETE FROM notebooks WHERE player = $1", id));
        self.transact(Some(guard), merged.collect()).await
    }
}
