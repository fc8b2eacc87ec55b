use serde_json::{Value, json};
use thinnai_table::Refusal;

use crate::support::{HOST, Sitting, plain, play, sender};

fn answer(agree: bool) -> Value {
    json!({"type": "answer-undo", "agree": agree})
}

#[test]
fn a_takeback_needs_every_other_device() {
    let start = "Y:0,20 R:0,9 B:0,20 Y throw=2";
    let mut sitting = Sitting::pachisi(start, "YR?B?").with("red", "R").with("black", "B");
    sitting.send(HOST, play("20-22")).unwrap();
    sitting.send(HOST, plain("undo")).unwrap();
    assert_eq!(sitting.send(HOST, answer(true)), Err(Refusal::NothingToAnswer));
    sitting.send("black", answer(true)).unwrap();
    assert_eq!(sitting.send("black", answer(true)), Err(Refusal::NothingToAnswer));
    assert_eq!(
        sitting.view("red")["takeback"],
        json!({"seat": "Y", "replies": [], "awaited": ["R"], "declined": false})
    );
    assert_ne!(sitting.position(), start);
    sitting.send("red", answer(true)).unwrap();
    assert_eq!(
        (sitting.position().as_str(), &sitting.view(HOST)["assisted"]),
        (start, &json!(false))
    );
}

#[test]
fn a_refusal_stands_until_the_next_move() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    sitting.act(HOST);
    sitting.send(HOST, plain("undo")).unwrap();
    sitting.send("guest", answer(false)).unwrap();
    assert_eq!(sitting.send(HOST, plain("undo")), Err(Refusal::AlreadyAsked));
    assert_eq!(sitting.send("guest", answer(true)), Err(Refusal::NothingToAnswer));

    let before_asked_again = sitting.table.version();
    sitting.act("guest");
    sitting.send(HOST, plain("undo")).unwrap();
    assert_eq!(sitting.view("guest")["takeback"]["replies"], json!(["N"]));
    let late = sitting.decide(sender("guest", "late"), before_asked_again, answer(true));
    assert_eq!(late, Err(Refusal::NothingToAnswer));
    sitting.send("guest", answer(true)).unwrap();
    assert_eq!(sitting.position(), "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S");
}

#[test]
fn a_throw_ends_a_takeback_so_none_is_ever_seen_early() {
    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 Y throw=2", "YB?").with("guest", "B");
    sitting.send(HOST, play("20-22")).unwrap();
    sitting.send(HOST, plain("undo")).unwrap();
    sitting.send("guest", plain("throw")).unwrap();
    assert_eq!(sitting.send("guest", answer(true)), Err(Refusal::NothingToAnswer));
    assert_eq!(sitting.send(HOST, plain("undo")), Err(Refusal::NothingToUndo));
}

#[test]
fn partners_at_two_devices_cannot_look_ahead_against_the_computer() {
    let start = "Y:0,20 R:0,9 B:0,20 G:0,9 Y throw=2";
    let mut sitting = Sitting::pachisi(start, "YrB?g").with("guest", "B");
    sitting.act(HOST);
    assert!(!sitting.throws().is_empty());
    assert_eq!(sitting.send(HOST, plain("undo")), Err(Refusal::NothingToUndo));
}
