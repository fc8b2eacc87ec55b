//! What the players were told, and how it compares with what the database holds.

use std::{
    collections::{HashMap, HashSet},
    fmt,
};

use anyhow::Result;
use serde_json::Value;

#[derive(Clone, Default)]
pub struct Ledger {
    pub acknowledged: Vec<Acknowledged>,
    /// Every action that any player was shown, with its table and its place in the game.
    pub seen: HashSet<(String, usize, String)>,
    pub resent: usize,
    /// As `unavailable`.
    pub refused: usize,
    pub finished: usize,
}

#[derive(Clone)]
pub struct Acknowledged {
    pub player: u64,
    pub table: String,
    pub id: String,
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
    /// From rows of table and entry, in the order of their versions.
    pub fn read(rows: Vec<(String, String)>) -> Result<Self> {
        let mut logs = HashMap::<_, Vec<_>>::new();
        for (table, entry) in rows {
            logs.entry(table).or_default().push(serde_json::from_str(&entry)?);
        }
        Ok(Self(logs))
    }

    fn log(&self, table: &str) -> &[Value] {
        self.0.get(table).map_or(&[], Vec::as_slice)
    }
}

fn is_throw(action: &str) -> bool {
    action.starts_with('t')
}

impl Ledger {
    /// The players never undo, so a move keeps its place.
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
        let mut senders = HashSet::new();
        let sent = stored.0.values().flatten().filter_map(|entry| entry.get("by"));
        Losses {
            commands: self.acknowledged.iter().filter(is_lost).count(),
            repeated: sent.filter(|&by| !senders.insert(by)).count(),
            moves: moves.len(),
            throws: throws.len(),
        }
    }
}

impl fmt::Display for Ledger {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let throws = self.seen.iter().filter(|(.., action)| is_throw(action)).count();
        writeln!(f, "games finished: {}", self.finished)?;
        writeln!(f, "commands acknowledged: {}", self.acknowledged.len())?;
        writeln!(f, "commands resent after a lost connection: {}", self.resent)?;
        write!(f, "moves seen: {}\nthrows seen: {throws}", self.seen.len() - throws)
    }
}

#[test]
fn the_audit_finds_each_kind_of_loss() {
    let ack =
        |id: &str, version| Acknowledged { player: 0, table: "t".into(), id: id.into(), version };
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
}
