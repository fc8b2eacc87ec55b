//! Keys that hand over a seat, a place or a player, and what signing a device out does to them.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    storage::{
        gatherings::{Class, command},
        players::join,
    },
    support::{Client, Database, Server, code, open_with, pallanguzhi},
};

impl Client {
    pub fn offer_seat(&mut self, table: &Value, seat: &str) -> Value {
        let offer = json!({"type": "offer-seat", "table": table, "seat": seat, "offered": true});
        self.ask("offer", offer)["key"].take()
    }

    pub fn take_seat(&mut self, table: &Value, seat: &str, key: &Value) -> Value {
        self.command(&key.to_string(), table, 1, json!({"type": "sit", "seat": seat, "key": key}))
    }

    pub fn take_place(&mut self, gathering: &Value, key: &Value) -> Value {
        self.about(&key.to_string(), gathering, key, command(json!({"type": "take-place"})))
    }

    /// Signs out the device at this place in the list, where this device is first.
    pub fn sign_out(&mut self, place: usize) -> Value {
        let device = self.me()["devices"][place]["id"].take();
        self.act(json!({"type": "sign-out", "device": device}))
    }
}

#[test]
fn a_seat_is_offered_only_on_request_for_a_short_time_and_can_be_cancelled() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut owner, mut other) = (server.connect(), server.connect());
    let table = owner.create("new", pallanguzhi("person", "casual"));
    let keys = owner.ask("list", json!({"type": "list"}))["tables"][0]["view"]["keys"].take();
    assert!(keys.as_object().unwrap().keys().eq(["code", "invitation", "watch"]), "{keys}");
    let cancel = json!({"type": "offer-seat", "table": table, "seat": "S", "offered": false});
    assert_eq!(code(&other.ask("cancel", cancel.clone())), "not-your-seat");

    let [replaced, cancelled] = [(); 2].map(|()| owner.offer_seat(&table, "S"));
    assert_eq!(code(&other.take_seat(&table, "S", &replaced)), "bad-key");
    owner.ask("cancel", cancel);
    assert_eq!(code(&other.take_seat(&table, "S", &cancelled)), "bad-key");
    let expired = owner.offer_seat(&table, "S");
    Database::open(&folder).run("UPDATE offers SET expires_at = expires_at - 600000");
    assert_eq!(code(&other.take_seat(&table, "S", &expired)), "bad-key");

    let key = owner.offer_seat(&table, "S");
    assert_eq!(code(&other.use_link(&key)), "bad-link");
    assert_eq!(other.ask("open", open_with(&table, &key))["pass"]["kind"], "seat");
    assert_eq!(other.take_seat(&table, "S", &key)["type"], "done");
    assert_eq!(code(&server.connect().take_seat(&table, "S", &key)), "bad-key");
}

#[test]
fn every_key_that_a_device_made_dies_when_it_is_signed_out() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut class, mut owner) = (Class::of(&server, &["Meena"]), server.connect());
    let [table, other_table] = ["a", "b"].map(|id| owner.invite(id).0);
    join(&server, &mut owner, &mut class.teacher);
    let (seat, place) = (class.teacher.offer_seat(&table, "S"), class.offer_place(0));
    let recovery = class.teacher.link("recovery");
    let owners_own = owner.offer_seat(&other_table, "S");
    let find = json!({"type": "find", "code": place["code"], "gatherings": true});
    assert_eq!(server.connect().ask("find", find.clone())["key"], place["key"]);
    let seen = owner.attend(&class.id, &Value::Null, "view");
    assert_eq!(seen["own"]["offered"], json!([0]));
    assert!(!seen.to_string().contains(place["key"].as_str().unwrap()));

    let after = owner.sign_out(1);
    assert_eq!([&after["recovery_lost"], &after["recovery_made_at"]], [&json!(true), &Value::Null]);
    let mut lost = class.teacher;
    lost.start_again(&server);
    assert_eq!(code(&lost.take_seat(&table, "S", &seat)), "bad-key");
    assert_eq!(code(&lost.take_place(&class.id, &place["key"])), "not-a-member");
    assert_eq!(code(&lost.ask("find", find)), "unknown-code");
    assert_eq!(code(&lost.use_link(&recovery)), "bad-link");
    assert_eq!(server.connect().take_seat(&other_table, "S", &owners_own)["type"], "done");
    owner.link("recovery");
    assert_eq!(owner.me()["recovery_lost"], false);
}

#[test]
fn a_recovery_link_dies_with_a_device_that_has_seen_it_unless_that_is_the_last() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let [mut phone, mut tablet, mut found] = [(); 3].map(|()| server.connect());
    let key = phone.link("recovery");
    join(&server, &mut phone, &mut tablet);
    assert_eq!(phone.sign_out(1)["recovery_lost"], false, "the tablet never saw it");
    phone.sign_out(0);
    assert_eq!(found.use_link(&key)["type"], "player");

    found.start_again(&server);
    tablet.start_again(&server);
    join(&server, &mut found, &mut tablet);
    found.sign_out(0);
    assert_eq!(tablet.me()["recovery_lost"], true);
    assert_eq!(code(&server.connect().use_link(&key)), "bad-link");
}

fn profile(kept: impl Iterator<Item = usize>) -> Value {
    let kept: Vec<_> = kept.map(|it| json!({"name": "Ours", "rules": it.to_string()})).collect();
    json!({"name": "Meena", "ways": {"pachisi": {"kept": kept}}})
}

#[test]
fn signing_out_leaves_nothing_unreachable_and_makes_no_free_players() {
    let folder = tempdir().unwrap();
    let server = Server::start_with(&folder, "--max-tables 2");
    let mut device = server.connect();
    for _ in 0..2 {
        assert_eq!(device.sync(profile(0..0), profile(0..100))["type"], "player");
        device.sign_out(0);
        device.start_again(&server);
    }
    assert_eq!(Database::open(&folder).count("profiles"), 0);
    assert_eq!(code(&device.sync(profile(0..0), profile(0..100))), "too-many-tables");
    assert_eq!(device.me()["type"], "player");
}

#[test]
fn joining_players_keeps_a_profile_within_its_limit_and_drops_nothing() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut phone, mut tablet) = (server.connect(), server.connect());
    phone.sync(profile(0..0), profile(0..60));
    tablet.sync(profile(0..0), profile(50..101));
    let key = phone.link("device");
    assert_eq!(code(&tablet.use_link(&key)), "too-many-ways");
    tablet.sync(profile(50..101), profile(50..100));
    let kept = tablet.use_link(&key)["profile"]["ways"]["pachisi"]["kept"].take();
    assert_eq!(kept.as_array().unwrap().len(), 100);
}
