//! What is kept of players' practice.

use thinnai_service::{Appended, KeepsPractice, Notebooks, Player, Refusal};

use crate::{
    db::statement::{own_ids, statement},
    server::Server,
};

impl KeepsPractice for Server {
    async fn notebooks(&self, player: &Player) -> Result<Notebooks, Refusal> {
        let sql = concat!(
            "SELECT player, revision, notebook FROM notebooks WHERE player IN ",
            own_ids!(),
            " ORDER BY player"
        );
        let rows: Vec<(String, i64, String)> = self.db.rows(statement!(sql, player)).await?;
        Ok(rows
            .into_iter()
            .map(|(id, revision, text)| (id.into(), revision as u32, text))
            .collect())
    }

    async fn keep_notebook(
        &self,
        player: &Player,
        read: &Notebooks,
        text: String,
    ) -> Result<Appended, Refusal> {
        let (own, aliases): (Vec<_>, Vec<_>) = read.iter().partition(|(id, ..)| id == player);
        let keep = "INSERT INTO notebooks (player, revision, notebook) VALUES ($1, $2 + 1, $3)
            ON CONFLICT (player) DO UPDATE SET revision = $2 + 1, notebook = $3
            WHERE notebooks.revision = $2";
        let guard = statement!(keep, player, own.first().map_or(0, |own| own.1), text);
        let merged = aliases
            .iter()
            .map(|(id, ..)| statement!("DELETE FROM notebooks WHERE player = $1", id));
        let is_kept = self.db.transact(Some(guard), merged.collect()).await?;
        self.audience.tell(is_kept.then_some(player));
        Ok(is_kept.into())
    }
}
