use serde_json::{Value, json};
use thinnai_table::{Identity, Person, Refusal, Removal, Summary, Table};

use crate::support::{HOST, Sitting, at_seat, plain, play, player};

const PEOPLE: [&str; 2] = [HOST, "guest"];

/// Whom the last entry alerts, and what each is told.
fn told(sitting: &Sitting) -> Value {
    let (entry, earlier) = sitting.log.split_last().unwrap();
    let before = Table::replay(earlier.to_vec()).ok().map(|table| table.summary().clone());
    let summary = sitting.table.summary();
    let alerts = summary.alerts(before.as_ref(), entry).into_iter().map(|alert| {
        let who = PEOPLE.into_iter().find(|who| player(who) == alert.player);
        let notice = summary.notice(&alert).unwrap();
        json!([who, notice.cause, notice.name])
    });
    alerts.collect()
}

fn challenge() -> Sitting {
    let mut setup = Sitting::setup("standard", None, "SN?");
    setup.challenged =
        Some(Person { player: player("guest"), name: Some("Meena".into()), emblem: None });
    Sitting::set_up(setup)
}

#[test]
fn each_thing_that_wants_someone_alerts_them_once() {
    let mut sitting = challenge();
    assert_eq!(told(&sitting), json!([["guest", "challenge", null]]));
    let key = sitting.table.vacancy(&player("guest"), None).unwrap().key;
    sitting.sit("guest", "N", &key.into()).unwrap();
    assert_eq!(told(&sitting), json!([[HOST, "guest", "guest"]]));
    for (who, command, expected) in [
        (HOST, play("1"), json!([["guest", "turn", null]])),
        (HOST, json!({"type": "name", "seat": "S", "name": "Ravi"}), json!([])),
        (HOST, plain("undo"), json!([["guest", "takeback", "Ravi"]])),
        ("guest", json!({"type": "answer-undo", "agree": true}), json!([[HOST, "turn", "guest"]])),
        (HOST, at_seat("resign", "S"), json!([["guest", "won", "Ravi"]])),
    ] {
        sitting.send(who, command).unwrap();
        assert_eq!(told(&sitting), expected);
    }
    let next = sitting.rematch("guest");
    assert_eq!((told(&sitting), told(&next)), (json!([]), json!([[HOST, "rematch", "guest"]])));
}

#[test]
fn a_turn_that_has_been_played_is_not_announced_and_nor_is_a_game_alone() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    let before = sitting.table.summary().clone();
    sitting.act(HOST);
    let alerts = sitting.table.summary().alerts(Some(&before), sitting.log.last().unwrap());
    sitting.act("guest");
    assert_eq!(sitting.table.summary().notice(&alerts[0]), None);

    let mut alone = Sitting::pallanguzhi("Sn");
    alone.act(HOST);
    assert_eq!((told(&alone), &alone.view(HOST)["call"]), (json!([]), &Value::Null));
}

#[test]
fn a_challenge_admits_its_person_until_they_decline() {
    let mut sitting = challenge();
    assert_eq!(sitting.table.admit(&player("guest"), None), Ok(None));
    assert_eq!(sitting.view(HOST)["call"], Value::Null);
    assert_eq!(sitting.table.vacancy(&player("stranger"), None), None);
    assert_eq!(sitting.send("guest", at_seat("resign", "S")), Err(Refusal::NotYourTable));
    assert_eq!(sitting.remove(HOST), Removal::Delete { offered_at: None });
    sitting.remove("guest");
    assert_eq!(sitting.table.admit(&player("guest"), None), Err(Refusal::NotYourTable));
    let view = sitting.view(HOST);
    assert_eq!(json!([view["call"], view["challenge"]["declined"]]), json!(["declined", true]));
}

#[test]
fn a_challenge_lapses_when_someone_else_takes_the_seat() {
    let sitting = challenge().with("stranger", "N");
    assert!(!sitting.table.listed_by().any(|each| *each == player("guest")));
    assert_eq!(sitting.view(HOST)["challenge"], Value::Null);
}

#[test]
fn whoever_is_left_with_an_empty_seat_is_told_why_whoever_is_to_move() {
    for moves in 0..2 {
        let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
        (0..moves).for_each(|_| sitting.act(HOST));
        sitting.remove("guest");
        assert_eq!(told(&sitting), json!([[HOST, "deserted", null]]));
        let view = sitting.view(HOST);
        assert!(view["deserted"] == true && view["call"] == ["turn", "deserted"][moves]);
    }

    let mut freed = Sitting::pallanguzhi("SN?").with("guest", "N");
    freed.act(HOST);
    freed.send(HOST, at_seat("reopen", "N")).unwrap();
    assert_eq!(freed.view(HOST)["call"], Value::Null);
}

#[test]
fn joined_players_at_one_table_are_whichever_it_waits_for() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    let both = Identity { player: player("third"), aliases: PEOPLE.map(player).into() };
    for who in PEOPLE {
        assert_eq!(*both.at(&sitting.table), player(who));
        sitting.act(who);
    }
}

#[test]
fn a_stored_summary_reads_back_and_holds_no_secret() {
    let mut sitting = Sitting::pachisi("Y:5,20 B:5,20 Y", "YB?").with("guest", "B");
    sitting.finish(&PEOPLE);
    let stored = serde_json::to_string(&sitting.table.summary()).unwrap();
    assert_eq!(serde_json::from_str::<Summary>(&stored).unwrap(), *sitting.table.summary());
    assert!(!stored.contains("0707") && !stored.contains("0909"));
}
