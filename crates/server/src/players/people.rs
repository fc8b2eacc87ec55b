//! The people in a player's games, and those whom they have muted.

use thinnai_service::{KeepsPeople, Meeting, Person, Player, Refusal};

use crate::{
    db::{
        Database, Queried,
        statement::{from_json, own_ids, statement, to_json},
    },
    server::Server,
    tables::lists::is_listed,
};

fn person(player: String, name: Option<String>, emblem: Option<String>) -> Person {
    Person { player: player.into(), name, emblem: from_json(emblem) }
}

impl KeepsPeople for Server {
    async fn meetings(&self, player: &Player) -> Result<Vec<Meeting>, Refusal> {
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
        Ok(self.db.rows(statement!(sql, player)).await?.into_iter().filter_map(meeting).collect())
    }

    async fn muted(&self, player: &Player) -> Result<Vec<Person>, Refusal> {
        let sql = "SELECT other, name, emblem FROM mutes WHERE player = $1";
        let rows = self.db.rows(statement!(sql, player)).await?;
        Ok(rows.into_iter().map(|(id, name, emblem)| person(id, name, emblem)).collect())
    }

    async fn mute(&self, player: &Player, other: &Person, muted: bool) -> Result<(), Refusal> {
        let unmute = "DELETE FROM mutes WHERE player = $1 AND other = $2";
        let mute = "INSERT INTO mutes (player, other, name, emblem) VALUES ($1, $2, $3, $4)";
        let (name, emblem) = (other.name.clone(), other.emblem.as_ref().map(to_json));
        let mut statements = vec![statement!(unmute, player, &other.player)];
        statements.extend(muted.then(|| statement!(mute, player, &other.player, name, emblem)));
        self.db.change(statements).await?;
        self.audience.tell([player]);
        Ok(())
    }
}

/// Both ids are as a table knows them.
pub(crate) async fn has_muted(db: &Database, player: &Player, other: &Player) -> Queried<bool> {
    let sql = "SELECT other FROM mutes
        WHERE player = coalesce((SELECT player FROM aliases WHERE alias = $1), $1)
        AND other = coalesce((SELECT player FROM aliases WHERE alias = $2), $2)";
    Ok(db.row::<(String,)>(statement!(sql, player, other)).await?.is_some())
}
