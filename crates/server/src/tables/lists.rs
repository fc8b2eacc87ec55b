//! A player's games, the people in them, and how far the player has looked.

use thinnai_service::{
    LevelScore, Look, Meeting, Person, Player, Summary, TableFilter, TableId, Version,
};

use crate::db::{
    Database,
    statement::{from_json, own_ids, statement, to_json},
};

/// A condition on `tables`: that the player who is `$1` lists the game.
macro_rules! is_listed {
    () => {
        concat!(" id IN (SELECT table_id FROM members WHERE device IN ", own_ids!(), ") ")
    };
}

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

fn person(player: String, name: Option<String>, emblem: Option<String>) -> Person {
    Person { player: player.into(), name, emblem: from_json(emblem) }
}

impl Database {
    pub(crate) async fn tables(
        &self,
        player: &Player,
        filter: TableFilter,
    ) -> sqlx::Result<Vec<TableId>> {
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
        self.ids(statement).await
    }

    pub(crate) async fn scores(&self, player: &Player) -> sqlx::Result<Vec<LevelScore>> {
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
        Ok(self.rows(statement!(sql, player)).await?.into_iter().filter_map(score).collect())
    }

    pub(crate) async fn summaries(
        &self,
        player: &Player,
        skip: u32,
    ) -> sqlx::Result<Vec<(TableId, Option<Summary>)>> {
        let sql = called_first!(
            "id, summary",
            "(finished_at IS NULL OR NOT EXISTS
                (SELECT 1 FROM looks WHERE table_id = id AND saw_end AND player IN ",
            own_ids!(),
            "))"
        );
        let rows = self.rows(statement!(sql, player, TableFilter::PAGE_IN_PROGRESS, skip)).await?;
        Ok(rows.into_iter().map(|(id, text): (String, _)| (id.into(), from_json(text))).collect())
    }

    pub(crate) async fn meetings(&self, player: &Player) -> sqlx::Result<Vec<Meeting>> {
        let sql = concat!(
            "SELECT coalesce(joined.player, other.player), other.player, name, emblem, game, rules,
                (SELECT max(CASE WHEN own.won THEN '1' ELSE '0' END) FROM appearances own
                    WHERE own.table_id = id AND own.counts AND other.counts AND own.player IN ",
            own_ids!(),
            ") = '1', other.won
            FROM tables JOIN appearances other ON other.table_id = id
                LEFT JOIN aliases joined ON joined.alias = other.player
            WHERE seated AND coalesce(joined.player, other.player) <> $1 AND",
            is_listed!(),
            "ORDER BY updated_at DESC, id"
        );
        let meeting = |row: (_, String, _, _, String, _, Option<bool>, _)| {
            let (id, known_as, name, emblem, game, rules, won, lost) = row;
            let (person, known_as) = (person(id, name, emblem), known_as.into());
            Some(Meeting {
                person,
                known_as,
                game: game.parse().ok()?,
                rules,
                winners: won.map(|won| [won, lost]),
            })
        };
        Ok(self.rows(statement!(sql, player)).await?.into_iter().filter_map(meeting).collect())
    }

    pub(crate) async fn muted(&self, player: &Player) -> sqlx::Result<Vec<Person>> {
        let sql = "SELECT other, name, emblem FROM mutes WHERE player = $1";
        let rows = self.rows(statement!(sql, player)).await?;
        Ok(rows.into_iter().map(|(id, name, emblem)| person(id, name, emblem)).collect())
    }

    /// Both ids are as a table knows them.
    pub(crate) async fn has_muted(&self, player: &Player, other: &Player) -> sqlx::Result<bool> {
        let sql = "SELECT other FROM mutes
            WHERE player = coalesce((SELECT player FROM aliases WHERE alias = $1), $1)
            AND other = coalesce((SELECT player FROM aliases WHERE alias = $2), $2)";
        Ok(self.row::<(String,)>(statement!(sql, player, other)).await?.is_some())
    }

    pub(crate) async fn mute(
        &self,
        player: &Player,
        other: &Person,
        muted: bool,
    ) -> sqlx::Result<()> {
        let unmute = "DELETE FROM mutes WHERE player = $1 AND other = $2";
        let mute = "INSERT INTO mutes (player, other, name, emblem) VALUES ($1, $2, $3, $4)";
        let (name, emblem) = (other.name.clone(), other.emblem.as_ref().map(to_json));
        let mut statements = vec![statement!(unmute, player, &other.player)];
        statements.extend(muted.then(|| statement!(mute, player, &other.player, name, emblem)));
        self.change(statements).await
    }

    pub(crate) async fn last_look(
        &self,
        player: &Player,
        id: &TableId,
    ) -> sqlx::Result<Option<Version>> {
        let sql = concat!(
            "SELECT max(version) FROM looks WHERE table_id = $2 AND player IN ",
            own_ids!()
        );
        let row: Option<(Option<i64>,)> = self.row(statement!(sql, player, id)).await?;
        Ok(row.and_then(|(version,)| version).map(|version| version as Version))
    }

    /// Most looks change nothing, and those do not wait for the disk.
    pub(crate) async fn note_look(
        &self,
        player: &Player,
        id: &TableId,
        Look { version, is_kept, saw_end }: Look,
    ) -> sqlx::Result<()> {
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
        if self.row::<(String,)>(queued).await?.is_some() {
            statements.push(statement!(concat!("DELETE ", needless!()), player, id, version));
        }
        if is_kept && self.last_look(player, id).await? < Some(version) {
            let sql = "INSERT INTO looks (table_id, player, version, saw_end)
                SELECT id, $1, $3, $4 FROM tables WHERE id = $2
                ON CONFLICT (table_id, player) DO UPDATE SET version = $3, saw_end = $4";
            statements.push(statement!(sql, player, id, version, saw_end));
        }
        if statements.is_empty() { Ok(()) } else { self.change(statements).await }
    }
}
