use serde_json::{Value, json};
use thinnai_games::Seat;
use thinnai_table::{
    BrokenLog, Command, Decision, Device, Due, Entry, Refusal, Seed, Sender, Setup, Table,
};

/// A table with one device at it, whose computers always take their first legal action.
struct Sitting {
    table: Table,
    log: Vec<Entry>,
}

fn device() -> Device {
    Device::holding(b"a device")
}

fn sender(id: impl ToString) -> Sender {
    Sender { device: device(), id: id.to_string() }
}

fn play(action: &str) -> Command {
    Command::Play { action: action.to_owned() }
}

fn resign(seat: char) -> Command {
    Command::Resign { seat: Seat::new(seat) }
}

const THROW: Command = Command::Throw {};
const UNDO: Command = Command::Undo {};

impl Sitting {
    /// In `seats`, a capital letter is a person and a small one the computer.
    fn new(game: &str, rules: &str, position: Option<&str>, seats: &str) -> Self {
        let seat = |letter: char| {
            let player = match letter.is_uppercase() {
                true => json!({"kind": "person"}),
                false => json!({"kind": "computer", "bot": "greedy"}),
            };
            (letter.to_uppercase().to_string(), player)
        };
        let seats: serde_json::Map<_, _> = seats.chars().map(seat).collect();
        let setup = json!({"game": game, "rules": rules, "position": position, "seats": seats});
        let setup: Setup = serde_json::from_value(setup).unwrap();
        let log = vec![setup.into_entry(sender("new"), Seed::new([7; 32]), 1000).unwrap()];
        Self { table: Table::replay(log.clone()).unwrap(), log }
    }

    fn pachisi(position: &str, seats: &str) -> Self {
        let solo = if seats.len() < 4 { format!("solo={}", seats.len()) } else { String::new() };
        Self::new("pachisi", &format!("standard pieces=2 {solo}"), Some(position), seats)
    }

    fn append(&mut self, entry: Entry) {
        self.log.push(entry.clone());
        self.table.apply(entry).unwrap();
    }

    fn send(&mut self, command: Command) -> Result<(), Refusal> {
        let version = self.table.version();
        match self.table.decide(sender(version), version, &command, 2000)? {
            Decision::Append(entry) => self.append(*entry),
            Decision::Repeated(_) => panic!("every id is new"),
        }
        Ok(())
    }

    fn settle(&mut self) {
        while let Some(due) = self.table.due() {
            let action = match due {
                Due::Action(action) => action,
                Due::Choice { position, .. } => position.legal().remove(0),
            };
            self.append(Entry::automatic(action, 3000));
        }
    }

    /// Throws or makes the first legal move, and lets the computers answer.
    fn act(&mut self) {
        let game = self.table.view(&device()).game;
        let command = if game.turn.unwrap().chance { THROW } else { play(&game.legal[0]) };
        self.send(command).unwrap();
        self.settle();
    }

    fn position(&self) -> String {
        self.table.view(&device()).game.position
    }

    fn throws(&self) -> Vec<String> {
        let moves = self.table.update(&device(), None).moves.into_iter();
        moves.map(|made| made.action).filter(|action| action.starts_with('t')).collect()
    }
}

#[test]
fn a_double_tap_or_a_resent_throw_acts_once_even_after_a_grace() {
    // Whatever is thrown, both people are at this device, so another throw is soon legal.
    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 Y throw=10", "YB");
    sitting.send(play("pass")).unwrap();
    sitting.send(THROW).unwrap();
    sitting.send(play("pass")).unwrap();

    assert_eq!(sitting.table.decide(sender(2), 2, &THROW, 0), Ok(Decision::Repeated(3)));
    assert_eq!(sitting.table.decide(sender("second tap"), 2, &THROW, 0), Err(Refusal::Stale));
    assert_eq!(sitting.table.decide(sender("early"), 5, &THROW, 0), Err(Refusal::UnknownVersion));
    assert!(sitting.send(THROW).is_ok());
}

#[test]
fn nobody_chooses_a_throw_or_acts_out_of_turn() {
    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 Y", "Yb");
    assert_eq!(sitting.send(play("t25")), Err(Refusal::ThrowDue));
    sitting.send(THROW).unwrap();
    assert_eq!(sitting.send(THROW), Err(Refusal::NoThrowDue));

    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 B", "Yb");
    assert_eq!(sitting.send(THROW), Err(Refusal::NotYourTurn));
    assert_eq!(sitting.send(resign('B')), Err(Refusal::NotYourSeat { seat: Seat::new('B') }));
}

#[test]
fn a_throw_that_nothing_can_use_passes_by_itself() {
    let mut sitting = Sitting::pachisi("Y:0,82 B:0,20 Y throw=3", "YB");
    assert!(!sitting.table.view(&device()).can_act);
    sitting.settle();
    assert_eq!(sitting.position(), "Y:0,82 B:0,20 B");
    assert!(sitting.table.view(&device()).can_act);
    assert_eq!(sitting.send(UNDO), Err(Refusal::NothingToUndo));
}

#[test]
fn undo_against_the_computer_meets_the_same_throws_again() {
    let start = "Y:10,20 R:2,3 B:2,3 G:2,3 Y throw=2";
    let mut sitting = Sitting::pachisi(start, "YrBg");
    (0..9).for_each(|_| sitting.act());
    let first_time = sitting.throws();

    while sitting.send(UNDO).is_ok() {}
    assert_eq!(sitting.position(), start);
    assert!(sitting.table.view(&device()).assisted);

    sitting.send(play("pass")).unwrap();
    sitting.settle();
    (0..12).for_each(|_| sitting.act());
    assert!(first_time.len() > 6 && sitting.throws().starts_with(&first_time));
}

#[test]
fn between_people_a_move_stands_once_the_next_throw_is_seen() {
    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 Y throw=2", "YB");
    sitting.send(play("20-22")).unwrap();
    sitting.send(UNDO).unwrap();
    assert_eq!(sitting.position(), "Y:0,20 B:0,20 Y throw=2");
    assert!(!sitting.table.view(&device()).assisted);

    sitting.send(play("20-22")).unwrap();
    sitting.send(THROW).unwrap();
    assert_eq!(sitting.send(UNDO), Err(Refusal::NothingToUndo));
}

#[test]
fn an_update_keeps_only_the_moves_that_still_stand() {
    let mut sitting = Sitting::new("pallanguzhi", "standard", None, "Sn");
    sitting.act();
    sitting.act();
    let seen = sitting.table.version();
    sitting.send(UNDO).unwrap();
    sitting.act();
    let update = sitting.table.update(&device(), Some(seen));
    assert_eq!((update.keep, update.moves.len()), (2, 2));
}

#[test]
fn resigning_concedes_for_the_side_and_is_final() {
    let mut sitting = Sitting::pachisi("Y:0,20 R:0,0 B:0,20 G:0,0 Y throw=2", "Yrbg");
    sitting.send(play("20-22")).unwrap();
    sitting.send(resign('Y')).unwrap();
    assert_eq!(sitting.table.outcome().unwrap().to_string(), "RG");
    assert_eq!(sitting.table.due(), None);
    assert_eq!(sitting.send(UNDO), Err(Refusal::GameOver));
}

#[test]
fn with_three_sides_the_computer_takes_over_a_resigned_colour() {
    let mut sitting = Sitting::pachisi("Y:0,20 R:0,0 B:0,20 Y throw=2", "YRB");
    sitting.send(resign('Y')).unwrap();
    assert_eq!(sitting.table.outcome(), None);
    sitting.settle();
    assert_eq!(sitting.position(), "Y:0,22 R:0,0 B:0,20 R");
}

#[test]
fn a_whole_game_replays_from_its_log_and_its_views_hold_no_secret() {
    let mut sitting = Sitting::new("pachisi", "standard pieces=2", None, "Yrbg");
    while sitting.table.outcome().is_none() {
        sitting.act();
    }
    let stored = serde_json::to_string(&sitting.log).unwrap();
    let replayed = Table::replay(serde_json::from_str::<Vec<Entry>>(&stored).unwrap()).unwrap();
    let update = sitting.table.update(&device(), None);
    assert_eq!(replayed.update(&device(), None), update);

    let sent = serde_json::to_string(&update).unwrap();
    for secret in [&"07".repeat(32), device().as_str()] {
        assert!(stored.contains(secret) && !sent.contains(secret));
    }
}

#[test]
fn a_log_that_does_not_replay_names_its_entry() {
    let mut log = Sitting::new("pallanguzhi", "standard", None, "SN").log;
    log.extend(["1", "1"].map(|cup| Entry::automatic(cup.to_owned(), 0)));
    assert_eq!(Table::replay(log).err(), Some(BrokenLog { version: 3 }));
}

/// Users' databases hold logs like this one. It must open in every release, and go on to the
/// same throws.
#[test]
fn a_stored_log_opens_and_keeps_its_throws() {
    let lines = include_str!("stored/format-1.jsonl").lines();
    let log: Vec<Entry> = lines.map(|line| serde_json::from_str(line).unwrap()).collect();
    let mut sitting = Sitting { table: Table::replay(log.clone()).unwrap(), log };
    let view = serde_json::to_value(sitting.table.view(&device())).unwrap();
    assert_eq!(view["game"]["position"], "Y:0,22 R:0,0* B:0,20 R");
    assert_eq!(
        view["seats"]["Y"],
        json!({"kind": "computer", "bot": "greedy", "standing_in": true})
    );
    assert_eq!(view["result"], Value::Null);

    while sitting.throws().len() < 8 {
        sitting.act();
    }
    // Worked out separately, with another implementation of HMAC-SHA256.
    assert_eq!(sitting.throws()[..8], ["t5", "t3", "t3", "t4", "t4", "t4", "t10", "t3"]);
}
