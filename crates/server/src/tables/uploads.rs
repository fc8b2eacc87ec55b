//! What devices ask about the tables that they play.

use thinnai_service::{Entry, KeepsUploads, Mark, Player, Refusal, TableId, Version};

use super::{
    lists::{is_listed, is_on_device},
    logs::log,
};
use crate::{
    db::statement::{from_json, own_ids, statement},
    server::Server,
};

impl KeepsUploads for Server {
    async fn removed_as_of(&self, id: &TableId) -> Result<Option<u64>, Refusal> {
        let find = statement!("SELECT updated_at FROM removed_tables WHERE id = $1", id);
        Ok(self.db.row::<(i64,)>(find).await?.map(|(at,)| at as u64))
    }

    async fn entries_from(&self, id: &TableId, first: Version) -> Result<Vec<Entry>, Refusal> {
        let rows = log(&self.db, id, first.saturating_sub(1)).await?;
        rows.into_iter().map(|(_, text)| from_json(Some(text)).ok_or(Refusal::Damaged)).collect()
    }

    async fn finished_on_devices(
        &self,
        player: &Player,
        most: u32,
    ) -> Result<Vec<(TableId, Mark)>, Refusal> {
        let sql = concat!(
            "SELECT id, version, updated_at FROM tables WHERE finished_at IS NOT NULL AND",
            is_listed!(),
            "AND",
            is_on_device!(),
            "ORDER BY updated_at DESC, id LIMIT $2"
        );
        let marked = |(id, version, at): (String, i64, i64)| {
            (id.into(), Mark { version: version as Version, at: at as u64 })
        };
        Ok(self.db.rows(statement!(sql, player, most)).await?.into_iter().map(marked).collect())
    }
}
