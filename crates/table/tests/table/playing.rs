use thinnai_games::Seat;
use thinnai_table::{Decision, Refusal};

use crate::support::{HOST, Sitting, at_seat, plain, play, player, sender};

#[test]
fn a_double_tap_or_a_resent_throw_acts_once_even_after_a_grace() {
    // Whatever is thrown, both seats are this player's, so another throw is soon legal.
    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 Y throw=10", "YB");
    sitting.send(HOST, play("pass")).unwrap();
    sitting.send(HOST, plain("throw")).unwrap();
    sitting.send(HOST, play("pass")).unwrap();

    assert_eq!(sitting.decide(sender(HOST, 3), 3, plain("throw")), Ok(Decision::Repeated(4)));
    assert_eq!(sitting.decide(sender(HOST, "second tap"), 3, plain("throw")), Err(Refusal::Stale));
    assert_eq!(
        sitting.decide(sender(HOST, "early"), 6, plain("throw")),
        Err(Refusal::UnknownVersion)
    );
    assert!(sitting.send(HOST, plain("throw")).is_ok());
}

#[test]
fn nobody_chooses_a_throw_or_acts_out_of_turn() {
    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 Y", "Yb");
    assert_eq!(sitting.send(HOST, play("t25")), Err(Refusal::ThrowDue));
    sitting.send(HOST, plain("throw")).unwrap();
    assert_eq!(sitting.send(HOST, plain("throw")), Err(Refusal::NoThrowDue));

    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 B", "Yb");
    assert_eq!(sitting.send(HOST, plain("throw")), Err(Refusal::NotYourTurn));
    assert_eq!(
        sitting.send(HOST, at_seat("resign", "B")),
        Err(Refusal::NotYourSeat { seat: Seat::new('B') })
    );
}

#[test]
fn a_throw_that_nothing_can_use_passes_by_itself() {
    let mut sitting = Sitting::pachisi("Y:0,82 B:0,20 Y throw=3", "YB");
    assert!(!sitting.table.view(&player(HOST)).can_act);
    sitting.settle();
    assert_eq!(sitting.position(), "Y:0,82 B:0,20 B");
    assert!(sitting.table.view(&player(HOST)).can_act);
    assert_eq!(sitting.send(HOST, plain("undo")), Err(Refusal::NothingToUndo));
}

#[test]
fn undo_against_the_computer_meets_the_same_throws_again() {
    let start = "Y:10,20 R:2,3 B:2,3 G:2,3 Y throw=2";
    let mut sitting = Sitting::pachisi(start, "YrBg");
    (0..9).for_each(|_| sitting.act(HOST));
    let first_time = sitting.throws();

    while sitting.send(HOST, plain("undo")).is_ok() {}
    assert_eq!(sitting.position(), start);
    assert!(sitting.table.view(&player(HOST)).outline.assisted);

    sitting.send(HOST, play("pass")).unwrap();
    sitting.settle();
    (0..12).for_each(|_| sitting.act(HOST));
    assert!(first_time.len() > 6 && sitting.throws().starts_with(&first_time));
}

#[test]
fn between_people_a_move_stands_once_the_next_throw_is_seen() {
    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 Y throw=2", "YB");
    sitting.send(HOST, play("20-22")).unwrap();
    sitting.send(HOST, plain("undo")).unwrap();
    assert_eq!(sitting.position(), "Y:0,20 B:0,20 Y throw=2");
    assert!(!sitting.table.view(&player(HOST)).outline.assisted);

    sitting.send(HOST, play("20-22")).unwrap();
    sitting.send(HOST, plain("throw")).unwrap();
    assert_eq!(sitting.send(HOST, plain("undo")), Err(Refusal::NothingToUndo));
}

#[test]
fn an_update_keeps_only_the_moves_that_still_stand() {
    let mut sitting = Sitting::pallanguzhi("Sn");
    sitting.act(HOST);
    sitting.act(HOST);
    let seen = sitting.table.version();
    sitting.send(HOST, plain("undo")).unwrap();
    sitting.act(HOST);
    let update = sitting.table.update(&player(HOST), Some(seen));
    assert_eq!((update.keep, update.moves.len()), (2, 2));
}

#[test]
fn resigning_concedes_for_the_side_and_is_final() {
    let mut sitting = Sitting::pachisi("Y:0,20 R:0,0 B:0,20 G:0,0 Y throw=2", "Yrbg");
    sitting.send(HOST, play("20-22")).unwrap();
    sitting.send(HOST, at_seat("resign", "Y")).unwrap();
    assert_eq!(sitting.table.outcome().unwrap().to_string(), "RG");
    assert_eq!(sitting.table.due(), None);
    assert_eq!(sitting.send(HOST, plain("undo")), Err(Refusal::GameOver));
}

#[test]
fn with_three_sides_the_computer_takes_over_a_resigned_colour() {
    let mut sitting = Sitting::pachisi("Y:0,20 R:0,0 B:0,20 Y throw=2", "YRB");
    sitting.send(HOST, at_seat("resign", "Y")).unwrap();
    assert_eq!(sitting.table.outcome(), None);
    sitting.settle();
    assert_eq!(sitting.position(), "Y:0,22 R:0,0 B:0,20 R");
}

#[test]
fn a_log_that_is_full_takes_only_a_resignation() {
    let mut sitting = Sitting::pallanguzhi("SN");
    let rename = serde_json::json!({"type": "name", "seat": "S", "name": "A"});
    while sitting.send(HOST, rename.clone()).is_ok() {}
    assert_eq!(
        (sitting.table.version(), sitting.send(HOST, rename)),
        (20_000, Err(Refusal::LogFull))
    );
    assert_eq!(sitting.send(HOST, crate::support::at_seat("resign", "S")), Ok(()));
}
