use serde_json::{Value, json};
use thinnai_table::Refusal;

use crate::support::{HOST, Sitting, at_seat, plain, play, player, salt};

const DAY: u64 = 24 * 60 * 60 * 1000;
const START: &str = "Y:5,20 B:5,20 Y";

fn pace(slow: bool) -> Value {
    json!({"type": "pace", "slow": slow})
}

fn autoplay(choice: &str) -> Value {
    json!({"type": "autoplay", "autoplay": choice})
}

fn slow(sitting: Sitting, seat: &str) -> Sitting {
    let mut sitting = sitting.with("guest", seat);
    sitting.send("guest", pace(true)).unwrap();
    sitting
}

#[test]
fn nobody_is_away_before_they_have_kept_a_slow_table_waiting_for_three_days() {
    let mut sitting = slow(Sitting::pallanguzhi("SN?"), "N");
    sitting.now += 10 * DAY;
    sitting.send(HOST, play("1")).unwrap();
    sitting.now += 3 * DAY - 1;
    assert_eq!(sitting.send(HOST, at_seat("stand-in", "N")), Err(Refusal::NotAway));
    sitting.now += 1;
    assert_eq!(sitting.send("guest", at_seat("stand-in", "S")), Err(Refusal::NotAway));
    sitting.send(HOST, at_seat("stand-in", "N")).unwrap();
}

#[test]
fn a_slow_table_is_hurried_only_with_everyone_there() {
    let mut sitting = slow(Sitting::pallanguzhi("SN?"), "N");
    assert_eq!(sitting.send("stranger", pace(false)), Err(Refusal::NotYourTable));
    assert_eq!(sitting.send(HOST, pace(false)), Err(Refusal::NeedsEveryone));
    sitting.presence.arrive(&player("guest"));
    sitting.send(HOST, pace(false)).unwrap();
    assert_eq!(sitting.view(HOST)["slow"], false);
}

/// How many actions were legal each time that the host was called, with 0 for a throw.
fn calls_of_host(choice: &str) -> Vec<usize> {
    let mut sitting = slow(Sitting::pachisi(START, "YB?"), "B");
    sitting.send(HOST, autoplay(choice)).unwrap();
    let mut calls = Vec::new();
    sitting.settle();
    while sitting.table.outcome().is_none() {
        let view = sitting.view(HOST);
        let is_called = view["call"] == "turn";
        assert_eq!(is_called, view["can_act"] == true);
        let legal = view["game"]["legal"].as_array().unwrap().len();
        calls.extend(is_called.then_some(if view["game"]["turn"]["chance"] == true {
            0
        } else {
            legal
        }));
        sitting.act(if is_called { HOST } else { "guest" });
    }
    calls
}

#[test]
fn a_player_is_called_only_for_as_much_as_they_have_chosen() {
    let fewest = ["off", "forced", "lone"].map(|choice| calls_of_host(choice).into_iter().min());
    assert_eq!(fewest, [Some(0), Some(2), Some(3)]);
}

#[test]
fn a_table_for_now_plays_nothing_for_a_person() {
    let sitting = Sitting::pachisi(START, "YB?").with("guest", "B");
    assert_eq!((sitting.table.due(), sitting.table.due_at()), (None, None));
}

#[test]
fn a_rematch_stays_slow_and_no_throw_accepts_it_for_anyone() {
    let mut sitting = slow(Sitting::pachisi(START, "YB?"), "B");
    sitting.send(HOST, autoplay("lone")).unwrap();
    sitting.send(HOST, at_seat("resign", "Y")).unwrap();
    let mut next = sitting.rematch(HOST);
    for who in [HOST, "guest"] {
        next.send(who, salt("03")).unwrap();
    }
    next.settle();
    let view = next.view("guest");
    assert_eq!(json!([view["slow"], view["call"]]), json!([true, "rematch"]));
    assert_eq!(next.view(HOST)["autoplay"], "lone");
}

#[test]
fn a_takeback_is_answered_before_anything_is_played() {
    let mut sitting = slow(Sitting::pachisi("Y:5,20 B:5,20 Y throw=2", "YB?"), "B");
    sitting.send(HOST, play("5-7")).unwrap();
    sitting.send(HOST, plain("undo")).unwrap();
    assert_eq!(sitting.table.due(), None);
    sitting.send("guest", json!({"type": "answer-undo", "agree": false})).unwrap();
    assert!(sitting.table.due_at().is_some());
}

#[test]
fn only_a_table_with_someone_playing_comes_due() {
    assert!(Sitting::pallanguzhi("sN").table.due_at().is_some());
    assert_eq!(Sitting::pallanguzhi("sn").table.due_at(), None);
    let mut resigned = Sitting::pachisi("Y:5,20 R:5,20 B:5,20 R", "Yrb");
    resigned.send(HOST, at_seat("resign", "Y")).unwrap();
    assert!(resigned.table.due().is_some() && resigned.table.due_at().is_none());
}

#[test]
fn the_recent_moves_end_with_those_that_were_missed() {
    let mut sitting = slow(Sitting::pachisi(START, "YB?"), "B");
    sitting.finish(&[HOST, "guest"]);
    let (table, host) = (&sitting.table, player(HOST));
    let whole = table.update(&host, None).moves;
    let recent = table.recent(&host, Some(table.version() - 5));
    assert!(recent.keep > 0 && recent.moves == whole[recent.keep..]);
    let missed = recent.missed.unwrap();
    assert_eq!((missed.moves, &missed.before.position), (5, &whole[whole.len() - 5].before));
    assert_eq!(table.recent(&host, Some(1)).missed.unwrap().moves, recent.moves.len());
    assert_eq!(table.recent(&host, Some(table.version())).missed, None);
}
