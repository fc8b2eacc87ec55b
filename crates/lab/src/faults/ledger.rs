//! What the players were told, and how it compares with what the database holds.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use anyhow::Result;
use serde_json::Value;
use thinnai_table::Table;

#[derive(Clone, Default)]
pub struct Ledger {
    pub acknowledged: Vec<Acknowledged>,
    /// Every action that any player was shown, with its table and its place in the game.
    pub seen: HashSet<(String, usize, String)>,
    pub resent: usize,
    /// Commands that were refused as `unavailable`.
    pub refused: usize,
    /// Commands that lost a race to another tab's.
    pub beaten: usize,
    pub finished: HashSet<String>,
    /// The pair behind each turn that was played on a notification.
    pub woken: Vec<u64>,
}

#[derive(Clone)]
pub struct Acknowledged {
    pub player: u64,
    pub table: String,
    pub id: String,
    /// The version that it answered, if it was a move or a throw.
    pub answering: Option<u64>,
    pub version: usize,
}

/// Each table's log.
pub struct Stored(HashMap<String, Vec<Value>>);

#[derive(Debug, Default, PartialEq)]
pub struct Losses {
    pub commands: usize,
    pub repeated: usize,
    pub moves: usize,
    pub throws: usize,
}

impl Stored {
    /// Takes rows of a table's id and an entry, in the order of their versions.
    pub fn read(rows: Vec<(String, String)>) -> Result<Self> {
        let mut logs = HashMap::<_, Vec<_>>::new();
        for (table, entry) in rows {
            logs.entry(table).or_default().push(serde_json::from_str(&entry)?);
        }
        Ok(Self(logs))
    }

    /// Counts the logs that do not replay, or in which a server moved when nothing was due.
    pub fn out_of_turn(&self) -> usize {
        self.0.values().filter(|log| is_out_of_turn(log)).count()
    }

    fn log(&self, table: &str) -> &[Value] {
        self.0.get(table).map_or(&[], Vec::as_slice)
    }
}

fn is_out_of_turn(log: &[Value]) -> bool {
    let replayed = log.iter().try_fold(None, |table: Option<Table>, entry| {
        let allowed = entry.get("by").is_some() || table.as_ref()?.due().is_some();
        let entry = serde_json::from_value(entry.clone()).ok().filter(|_| allowed)?;
        Table::after(table, entry).ok().map(Some)
    });
    replayed.is_none()
}

fn is_throw(action: &str) -> bool {
    action.starts_with('t')
}

impl Ledger {
    /// Counts what was lost or repeated. The players never undo, so a move keeps its place in the
    /// log.
    pub fn audit(&self, stored: &Stored) -> Losses {
        let is_lost = |ack: &&Acknowledged| {
            stored
                .log(&ack.table)
                .get(ack.version - 1)
                .is_none_or(|entry| entry["by"]["id"] != ack.id)
        };
        let is_gone = |(table, place, action): &&(String, usize, String)| {
            let mut actions = stored.log(table).iter().filter_map(|entry| entry["action"].as_str());
            actions.nth(*place) != Some(action)
        };
        let (throws, moves): (Vec<_>, Vec<_>) =
            self.seen.iter().filter(is_gone).partition(|(.., action)| is_throw(action));
        // A rematch begins with the command that ended the table before it.
        let repeats_in = |log: &Vec<Value>| {
            let mut senders = HashSet::new();
            log.iter().filter_map(|entry| entry.get("by")).filter(|&by| !senders.insert(by)).count()
        };
        let mut answered = HashSet::new();
        let turns = self.acknowledged.iter().filter_map(|ack| Some((&ack.table, ack.answering?)));
        Losses {
            commands: self.acknowledged.iter().filter(is_lost).count(),
            repeated: stored.0.values().map(repeats_in).sum::<usize>()
                + turns.filter(|&turn| !answered.insert(turn)).count(),
            moves: moves.len(),
            throws: throws.len(),
        }
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let throws = self.seen.iter().filter(|(.., action)| is_throw(action)).count();
        writeln!(f, "games finished: {}", self.finished.len())?;
        writeln!(f, "commands acknowledged: {}", self.acknowledged.len())?;
        writeln!(f, "commands resent after a lost connection: {}", self.resent)?;
        writeln!(f, "commands that lost a race: {}", self.beaten)?;
        writeln!(f, "commands refused as unavailable: {}", self.refused)?;
        writeln!(f, "turns played on a notification: {}", self.woken.len())?;
        write!(f, "moves seen: {}\nthrows seen: {throws}", self.seen.len() - throws)
    }
}

#[test]
fn the_audit_finds_each_kind_of_loss() {
    let ack = |id: &str, version| Acknowledged {
        player: 0,
        table: "t".into(),
        id: id.into(),
        answering: Some(version as u64),
        version,
    };
    let ledger = Ledger {
        acknowledged: vec![ack("a", 1), ack("b", 2)],
        seen: [("t".into(), 0, "t4".into()), ("t".into(), 1, "0-4".into())].into(),
        ..Ledger::default()
    };
    let audit = |log: &[(&str, &str)]| {
        let row = |&(id, action)| serde_json::json!({"by": {"id": id}, "action": action});
        ledger.audit(&Stored([("t".into(), log.iter().map(row).collect())].into()))
    };
    let none = Losses::default;
    assert_eq!(audit(&[("a", "t4"), ("b", "0-4")]), none());
    assert_eq!(audit(&[("a", "t4")]), Losses { commands: 1, moves: 1, ..none() });
    assert_eq!(audit(&[("a", "t3"), ("b", "0-4")]), Losses { throws: 1, ..none() });
    assert_eq!(audit(&[("a", "t4"), ("b", "0-4"), ("a", "t2")]), Losses { repeated: 1, ..none() });

    let rivals = vec![ack("a", 1), Acknowledged { answering: Some(1), ..ack("b", 2) }];
    let log = ["a", "b"].map(|id| serde_json::json!({"by": {"id": id}})).to_vec();
    let both_won = Ledger { acknowledged: rivals, ..Ledger::default() };
    assert_eq!(both_won.audit(&Stored([("t".into(), log)].into())).repeated, 1);
}

#[test]
fn a_move_that_a_server_makes_for_a_person_is_out_of_turn() {
    let stored = include_str!("../../../table/tests/stored/format-1.jsonl");
    let mut log: Vec<Value> =
        stored.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    assert!(!is_out_of_turn(&log));
    let own = log.iter_mut().find(|entry| entry["type"] == "played" && entry["by"].is_object());
    own.unwrap().as_object_mut().unwrap().remove("by");
    assert!(is_out_of_turn(&log));
}
