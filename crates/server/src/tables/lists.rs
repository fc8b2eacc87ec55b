//! A player's games, their gatherings, and how far the player has looked.

use thinnai_service::{
    KeepsLists, LevelScore, ListedGathering, Look, Player, Refusal, Summary, TableFilter, TableId,
    Version,
};

use crate::{
    db::statement::{from_json, own_ids, statement},
    server::Server,
};

/// A condition on `tables`: that the player who is `$1` lists the game.
macro_rules! is_listed {
    () => {
        concat!(" id IN (SELECT table_id FROM members WHERE device IN ", own_ids!(), ") ")
    };
}

/// A condition on `tables`: that the game is played on a device.
macro_rules! is_on_device {
    () => {
        " id LIKE 'own-%' "
    };
}

pub(crate) use {is_listed, is_on_device};

const MOST_LISTED: u32 = 100;

/// Selects `$columns` of a page of games, the latest played first. Those that are calling the player
/// who is `$1` get the first places, so that no number of newer games can hide them.
macro_rules! called_first {
    ($columns:literal, $($condition:expr),+) => {
        concat!(
            "SELECT ", $columns, " FROM (SELECT updated_at, ", $columns, " FROM tables WHERE",
            is_listed!(), "AND ", $($condition),+,
            " ORDER BY EXISTS (SELECT 1 FROM members WHERE table_id = id AND device IN ", own_ids!(),
            " AND calls LIKE '%' || device || '%') DESC, updated_at DESC, id LIMIT $2 OFFSET $3
            ) AS page ORDER BY updated_at DESC, id"
        )
    };
}

impl KeepsLists for Server {
    async fn tables(&self, player: &Player, filter: TableFilter) -> Result<Vec<TableId>, Refusal> {
        let in_progress = |skip: u32, only_unhelped: bool| {
            let sql = called_first!("id", "finished_at IS NULL AND (unhelped OR NOT $4)");
            statement!(sql, player, TableFilter::PAGE_IN_PROGRESS, skip, only_unhelped)
        };
        let statement = match filter {
            TableFilter::InProgress { skip } => in_progress(skip, false),
            TableFilter::Unhelped => in_progress(0, true),
            TableFilter::Finished { skip, take } => statement!(
                concat!(
                    "SELECT id FROM tables WHERE",
                    is_listed!(),
                    "AND finished_at IS NOT NULL ORDER BY updated_at DESC, id LIMIT $2 OFFSET $3"
                ),
                player,
                take,
                skip
            ),
            TableFilter::All { skip, take } => statement!(
                concat!(
                    "SELECT id FROM tables WHERE",
                    is_listed!(),
                    "ORDER BY id LIMIT $2 OFFSET $3"
                ),
                player,
                take,
                skip
            ),
        };
        Ok(self.db.ids(statement).await?)
    }

    async fn scores(&self, player: &Player) -> Result<Vec<LevelScore>, Refusal> {
        let sql = concat!(
            "SELECT game, bot, count(*) FILTER (WHERE points = 2),
                count(*) FILTER (WHERE points = 1), count(*) FILTER (WHERE points = 0)
            FROM members WHERE points IS NOT NULL AND device IN ",
            own_ids!(),
            " GROUP BY game, bot ORDER BY game, bot"
        );
        let score = |(game, bot, won, drawn, lost): (String, _, _, _, _)| {
            let [won, drawn, lost] = [won, drawn, lost].map(|count: i64| count as u32);
            Some(LevelScore { game: game.parse().ok()?, bot, won, drawn, lost })
        };
        Ok(self.db.rows(statement!(sql, player)).await?.into_iter().filter_map(score).collect())
    }

    async fn summaries(
        &self,
        player: &Player,
        skip: u32,
    ) -> Result<Vec<(TableId, Option<Summary>)>, Refusal> {
        // A game ends on a device only while its player is looking.
        let sql = called_first!(
            "id, summary",
            "(finished_at IS NULL OR NOT",
            is_on_device!(),
            "AND NOT EXISTS
                (SELECT 1 FROM looks WHERE table_id = id AND saw_end AND player IN ",
            own_ids!(),
            "))"
        );
        let rows =
            self.db.rows(statement!(sql, player, TableFilter::PAGE_IN_PROGRESS, skip)).await?;
        Ok(rows.into_iter().map(|(id, text): (String, _)| (id.into(), from_json(text))).collect())
    }

    async fn last_look(&self, player: &Player, id: &TableId) -> Result<Option<Version>, Refusal> {
        let sql = concat!(
            "SELECT max(version) FROM looks WHERE table_id = $2 AND player IN ",
            own_ids!()
        );
        let row: Option<(Option<i64>,)> = self.db.row(statement!(sql, player, id)).await?;
        Ok(row.and_then(|(version,)| version).map(|version| version as Version))
    }

    async fn note_look(
        &self,
        player: &Player,
        id: &TableId,
        Look { version, is_kept, saw_end }: Look,
    ) -> Result<(), Refusal> {
        // Most looks change nothing, and those do not wait for the disk.
        macro_rules! needless {
            () => {
                concat!(
                    "FROM outbox WHERE table_id = $2 AND version <= $3 AND player IN ",
                    own_ids!()
                )
            };
        }
        let mut statements = Vec::new();
        let queued = statement!(concat!("SELECT device ", needless!()), player, id, version);
        if self.db.row::<(String,)>(queued).await?.is_some() {
            statements.push(statement!(concat!("DELETE ", needless!()), player, id, version));
        }
        if is_kept && self.last_look(player, id).await? < Some(version) {
            let sql = "INSERT INTO looks (table_id, player, version, saw_end)
                SELECT id, $1, $3, $4 FROM tables WHERE id = $2
                ON CONFLICT (table_id, player) DO UPDATE SET version = $3, saw_end = $4";
            statements.push(statement!(sql, player, id, version, saw_end));
        }
        if !statements.is_empty() {
            self.db.change(statements).await?;
        }
        self.audience.tell(saw_end.then_some(player));
        Ok(())
    }

    async fn gatherings(&self, player: &Player) -> Result<Vec<ListedGathering>, Refusal> {
        let sql = concat!(
            "SELECT id, title FROM gatherings WHERE id IN
                (SELECT gathering FROM gathering_players WHERE is_member AND player IN ",
            own_ids!(),
            ") ORDER BY updated_at DESC, id LIMIT $2"
        );
        let listed = |(id, title): (String, _)| ListedGathering { gathering: id.into(), title };
        Ok(self
            .db
            .rows(statement!(sql, player, MOST_LISTED))
            .await?
            .into_iter()
            .map(listed)
            .collect())
    }
}
