use serde_json::{Value, json};
use thinnai_table::Removal;

use crate::support::{HOST, Sitting, at_seat, player};

const DELETE: Removal = Removal::Delete { offered_at: None };

fn lists(sitting: &Sitting, who: &str) -> bool {
    sitting.table.listed_by().any(|each| *each == player(who))
}

#[test]
fn a_game_that_only_one_device_has_is_deleted_and_only_by_that_device() {
    for seats in ["Sn", "SN", "SN?", "sn"] {
        let mut sitting = Sitting::pallanguzhi(seats);
        assert_eq!(sitting.remove("stranger"), Removal::Needless);
        assert_eq!(sitting.remove(HOST), DELETE);
    }
}

#[test]
fn a_finished_game_stays_whole_for_the_others_until_the_last_removes_it() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    sitting.finish(&[HOST, "guest"]);
    let mut before = sitting.view("guest");
    sitting.now += 1;
    assert!(matches!(sitting.remove(HOST), Removal::Leave(_)));
    assert_eq!(sitting.remove(HOST), Removal::Needless);
    assert!(!lists(&sitting, HOST) && lists(&sitting, "guest"));
    before["version"] = sitting.table.version().into();
    assert_eq!(sitting.view("guest"), before);
    assert_eq!(sitting.remove("guest"), DELETE);
}

#[test]
fn removing_a_game_in_progress_leaves_the_seat_and_the_hosts_powers_to_the_others() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    sitting.act(HOST);
    sitting.remove(HOST);
    let view = sitting.view("guest");
    assert_eq!((&view["seats"]["S"], &view["host"]), (&json!({"kind": "open"}), &json!(true)));
    assert!(!lists(&sitting, HOST) && sitting.keys(HOST) == Value::Null);

    sitting.sit(HOST, "S", &view["keys"]["invitation"]).unwrap();
    assert!(lists(&sitting, HOST));
}

#[test]
fn a_device_that_lost_its_seat_removes_the_game_only_for_itself() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    sitting.send(HOST, at_seat("reopen", "N")).unwrap();
    assert!(matches!(sitting.remove("guest"), Removal::Leave(_)));
    assert!(lists(&sitting, HOST) && !lists(&sitting, "guest"));
}

#[test]
fn a_rematch_is_deleted_by_either_player_until_both_have_played_in_it() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    sitting.send("guest", at_seat("resign", "N")).unwrap();
    let mut next = sitting.rematch("guest");
    next.act("guest");
    assert_eq!(next.view(HOST)["offered_by"], "S");
    for who in [HOST, "guest"] {
        assert!(matches!(next.remove(who), Removal::Delete { offered_at: Some(_) }));
    }
    next.act(HOST);
    assert_eq!(next.view(HOST)["offered_by"], Value::Null);
    assert!(matches!(next.remove(HOST), Removal::Leave(_)));
}

#[test]
fn a_guest_whose_seat_was_reopened_keeps_a_game_that_they_played_in() {
    let mut sitting = Sitting::pallanguzhi("SN?").with("guest", "N");
    sitting.act(HOST);
    sitting.act("guest");
    sitting.send(HOST, at_seat("reopen", "N")).unwrap();
    let invitation = sitting.keys(HOST)["invitation"].take();
    assert!(matches!(sitting.remove(HOST), Removal::Leave(_)));
    assert!(!lists(&sitting, HOST) && lists(&sitting, "guest"));
    assert!(sitting.sit("stranger", "N", &invitation).is_err());
    assert_eq!(sitting.remove("guest"), DELETE);
}
