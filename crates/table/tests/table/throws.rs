use std::collections::HashMap;

use serde_json::{Value, json};
use thinnai_table::{Refusal, Setup};

use crate::support::{AWAY_AFTER, HOST, Sitting, at_seat, plain, player, salt};

#[test]
fn the_first_throw_waits_for_every_seat_and_salt_and_then_fixes_them() {
    let mut sitting = Sitting::unsalted("standard solo=3", None, "yRB?");
    let commitment = sitting.view(HOST)["proof"]["commitment"].take();
    sitting.send(HOST, salt("01")).unwrap();
    assert_eq!(sitting.send(HOST, salt("05")), Err(Refusal::NoSaltWanted));
    sitting.sit("guest", "B", &sitting.keys(HOST)["invitation"]).unwrap();
    assert_eq!((sitting.table.due(), &sitting.view(HOST)["waiting_for"]), (None, &json!(["B"])));
    sitting.send("guest", salt("02")).unwrap();
    sitting.settle();
    assert_eq!(sitting.throws().len(), 1);

    sitting.sit("tablet", "B", &sitting.seat_key("guest", "B")).unwrap();
    assert_eq!(sitting.send("tablet", salt("03")), Err(Refusal::NoSaltWanted));
    let salts = json!({"R": "01".repeat(32), "B": "02".repeat(32)});
    let proof = json!({"commitment": commitment, "salts": salts, "awaited": [], "seed": null});
    assert_eq!(sitting.view("watcher")["proof"], proof);
}

#[test]
fn someone_who_never_comes_need_not_hold_up_the_first_throw() {
    let mut sitting = Sitting::pachisi("Y:0,20 B:0,20 Y", "YB?");
    sitting.sit("guest", "B", &sitting.keys(HOST)["invitation"]).unwrap();
    assert_eq!(sitting.send(HOST, plain("throw")), Err(Refusal::NotReady));
    sitting.now += AWAY_AFTER;
    sitting.send(HOST, at_seat("stand-in", "B")).unwrap();
    assert_eq!(sitting.send(HOST, plain("throw")), Ok(()));
}

#[test]
fn the_seed_is_told_only_at_the_end_and_a_watcher_never_gets_a_key() {
    let mut sitting = Sitting::pachisi("Y:70,84 B:70,84 Y", "YB?").with("guest", "B");
    let (seed, keyring) = ("07".repeat(32), "09".repeat(32));
    let told = |sitting: &Sitting, who| json!(sitting.table.update(&player(who), None)).to_string();
    while sitting.table.outcome().is_none() {
        assert!([HOST, "guest", "watcher"].iter().all(|who| !told(&sitting, who).contains(&seed)));
        sitting.act(if sitting.view(HOST)["can_act"] == true { HOST } else { "guest" });
    }
    assert_eq!(sitting.view("watcher")["proof"]["seed"], seed);

    let text = |value: &Value| value.as_str().unwrap().to_owned();
    let keys = sitting.keys(HOST);
    let private = [keyring, player(HOST).as_str().to_owned(), text(&sitting.seat_key(HOST, "Y"))];
    assert!(private.iter().all(|secret| !told(&sitting, "guest").contains(secret)));
    let mut kept_back = private.into_iter().chain([text(&keys["invitation"])]);
    assert!(kept_back.all(|secret| !told(&sitting, "watcher").contains(&secret)));
}

/// Chi-squared over 30,000 throws, against the value that chance passes one time in a thousand.
#[test]
fn throws_follow_the_binomial_distribution() {
    let six = [(25, 1), (10, 6), (2, 15), (3, 20), (4, 15), (5, 6), (6, 1)];
    let seven = [(6, 1), (10, 7), (2, 21), (3, 35), (4, 35), (25, 21), (30, 7), (12, 1)];
    for (cowries, ways, limit) in [(6, &six[..], 22.46), (7, &seven[..], 24.32)] {
        let mut counts = HashMap::<String, f64>::new();
        for game in 0u32.. {
            let mut sitting =
                Sitting::unsalted(&format!("standard cowries={cowries}"), None, "Yrbg");
            sitting.send(HOST, json!({"type": "salt", "salt": format!("{game:064x}")})).unwrap();
            sitting.finish(&[HOST]);
            sitting.throws().into_iter().for_each(|throw| *counts.entry(throw).or_default() += 1.0);
            if counts.values().sum::<f64>() >= 30_000.0 {
                break;
            }
        }
        let each = counts.values().sum::<f64>() / f64::from(1 << cowries);
        let term = |&(score, ways): &(u8, u8)| {
            let expected = each * f64::from(ways);
            (counts[&format!("t{score}")] - expected).powi(2) / expected
        };
        let chi_squared: f64 = ways.iter().map(term).sum();
        assert!(chi_squared < limit, "{chi_squared} with {cowries} cowries");
    }
}

#[test]
fn a_game_on_a_device_and_its_rematch_ask_for_no_salt_and_claim_no_proof() {
    let setup = Sitting::setup("standard solo=2 pieces=2", Some("Y:70,84 B:70,84 Y"), "YB");
    let mut sitting = Sitting::set_up(Setup { on_device: true, ..setup });
    assert_eq!(sitting.send(HOST, salt("01")), Err(Refusal::NoSaltWanted));
    while sitting.table.outcome().is_none() {
        sitting.act(HOST);
    }
    assert_eq!(sitting.view(HOST)["proof"], Value::Null);
    assert!(sitting.table.record().proof.is_none());

    assert_eq!(sitting.rematch(HOST).view(HOST)["proof"], Value::Null);
}

#[test]
fn a_client_cannot_ask_for_a_game_without_proof() {
    let setup = json!({"game": "pachisi", "seats": {}, "offline": true});
    assert!(serde_json::from_value::<Setup>(setup).is_err());
}
