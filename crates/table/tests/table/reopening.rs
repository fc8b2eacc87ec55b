//! A seat that is opened again goes only to the right person.

use serde_json::{Value, json};
use thinnai_table::{Pass, Refusal};

use crate::support::{AWAY_AFTER, HOST, Sitting, at_seat, fill, player};

fn vacancy(sitting: &Sitting, who: &str, key: &Value) -> Value {
    json!(sitting.table.vacancy(&player(who), key.as_str()))
}

#[test]
fn a_freed_seat_has_a_new_link_and_code_and_keeps_its_name() {
    let mut sitting = Sitting::pachisi("Y:0,20 R:0,9 B:0,20 Y", "YR?B?").with("Meena", "R");
    let old = sitting.keys(HOST);
    sitting.send(HOST, at_seat("reopen", "R")).unwrap();
    let new = sitting.keys(HOST);
    assert!(new["invitation"] != old["invitation"] && new["code"] != old["code"]);
    for who in ["Meena", "finder"] {
        assert_eq!(sitting.sit(who, "R", &old["invitation"]), Err(Refusal::BadKey));
        let others = json!({"seats": ["B"], "key": old["invitation"]});
        assert_eq!(vacancy(&sitting, who, &old["invitation"]), others);
    }
    assert_eq!(vacancy(&sitting, "finder", &old["watch"]), Value::Null);
    assert_eq!(sitting.view("Meena")["unseated"], "R");

    sitting.sit("third", "B", &old["invitation"]).unwrap();
    let unnamed = json!({"type": "sit", "seat": "R", "key": new["invitation"], "name": " "});
    sitting.send("new phone", unnamed).unwrap();
    assert_eq!(sitting.view(HOST)["seats"]["R"]["name"], "Meena");
}

#[test]
fn a_dead_link_stays_dead_for_that_player_after_a_rematch() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("lost", "N");
    let old = sitting.keys(HOST)["invitation"].take();
    sitting.send(HOST, at_seat("reopen", "N")).unwrap();
    let new = sitting.keys(HOST)["invitation"].take();
    let mut sitting = sitting.with("guest", "N");
    sitting.send("guest", at_seat("resign", "N")).unwrap();

    let mut next = sitting.rematch("guest");
    next.send("guest", at_seat("reopen", "S")).unwrap();
    assert_eq!(next.table.pass(old.as_str().unwrap()), Some(Pass::Invitation));
    assert_eq!(next.sit("lost", "S", &old), Err(Refusal::BadKey));
    assert_eq!(next.sit("guest", "S", &new), Ok(()));
}

#[test]
fn a_guest_frees_the_hosts_seat_only_after_the_wait_and_the_host_can_come_back() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    sitting.presence.leave(&player(HOST), sitting.now);
    sitting.now += AWAY_AFTER - 1;
    assert_eq!(sitting.send("guest", at_seat("reopen", "S")), Err(Refusal::NotAway));
    sitting.now += 1;
    sitting.send("guest", at_seat("reopen", "S")).unwrap();

    assert_eq!(sitting.table.admit(&player(HOST), None), Ok(None));
    assert!(sitting.table.listed_by().any(|each| *each == player(HOST)));
    assert_eq!(sitting.view(HOST)["unseated"], "S");
    let offer = vacancy(&sitting, HOST, &Value::Null);
    assert_eq!(offer["seats"], json!(["S"]));
    sitting.sit(HOST, "S", &offer["key"]).unwrap();
    let view = sitting.view(HOST);
    assert_eq!((&view["host"], &view["unseated"]), (&json!(true), &Value::Null));
}

#[test]
fn a_hosts_lost_phone_has_no_way_back_once_the_new_one_has_sat() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    sitting.now += AWAY_AFTER;
    sitting.send("guest", at_seat("reopen", "S")).unwrap();
    sitting.sit("new phone", "S", &sitting.keys("guest")["invitation"]).unwrap();
    sitting.send("new phone", at_seat("reopen", "S")).unwrap();
    assert_eq!(vacancy(&sitting, HOST, &Value::Null), Value::Null);
}

#[test]
fn a_seat_filled_by_mistake_opens_again_to_the_same_invitation_until_it_has_moved() {
    let sit_here = |key: &Value| json!({"type": "sit", "seat": "N", "key": key});
    for is_computer in [true, false] {
        let mut sitting = Sitting::pallanguzhi("SN?");
        let sent = sitting.keys(HOST);
        let slip = if is_computer { fill("N", "casual") } else { sit_here(&sent["invitation"]) };
        sitting.send(HOST, slip.clone()).unwrap();
        assert_eq!(sitting.view(HOST)["reopenable"], json!(["N"]));
        sitting.send(HOST, at_seat("reopen", "N")).unwrap();
        assert_eq!(sitting.keys(HOST), sent);

        sitting.send(HOST, slip).unwrap();
        sitting.act(HOST);
        sitting.act(HOST);
        assert_eq!(sitting.view(HOST)["reopenable"], json!([]));
        let late = sitting.send(HOST, at_seat("reopen", "N"));
        assert_eq!(late, if is_computer { Err(Refusal::NotAPerson) } else { Ok(()) });
    }
}

#[test]
fn only_the_host_opens_a_computers_seat_and_only_one_that_was_open() {
    let mut sitting = Sitting::pachisi("Y:0,20 R:0,9 B:0,20 G:0,9 Y", "YR?B?g").with("guest", "R");
    sitting.send(HOST, fill("B", "casual")).unwrap();
    assert_eq!(sitting.send("guest", at_seat("reopen", "B")), Err(Refusal::NotAPerson));
    assert_eq!(sitting.send(HOST, at_seat("reopen", "G")), Err(Refusal::NotAPerson));
}
