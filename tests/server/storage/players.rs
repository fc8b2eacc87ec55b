//! A player on several devices: links, signing out and the profile.

use std::time::Instant;

use serde_json::{Value, json};
use tempfile::tempdir;
use tungstenite::Message;

use crate::support::{Client, Database, HUNG, Server, code, pallanguzhi, play};

pub fn nothing() -> Value {
    json!({"name": null, "emblem": null, "ways": {}})
}

impl Client {
    pub fn act(&mut self, action: Value) -> Value {
        self.ask("player", json!({"type": "player", "action": action, "label": "Phone"}))
    }

    pub fn sync(&mut self, was: Value, now: Value) -> Value {
        self.act(json!({"type": "sync", "was": was, "now": now}))
    }

    pub fn me(&mut self) -> Value {
        self.sync(nothing(), nothing())
    }

    pub fn link(&mut self, kind: &str) -> Value {
        self.act(json!({"type": "make-link", "kind": kind}))["key"].take()
    }

    pub fn use_link(&mut self, key: &Value) -> Value {
        self.act(json!({"type": "use-link", "key": key}))
    }

    pub fn overview(&mut self) -> Value {
        self.ask("overview", json!({"type": "overview"}))
    }

    pub fn games(&mut self) -> usize {
        self.overview()["tables"].as_array().unwrap().len()
    }

    /// Waits to be sent away, as a device is when its player changes, and connects again.
    pub fn start_again(&mut self, server: &Server) {
        let started = Instant::now();
        let frame = loop {
            match self.socket.read().unwrap() {
                Message::Close(frame) => break frame.unwrap(),
                _ => assert!(started.elapsed() < HUNG, "it was not sent away"),
            }
        };
        assert_eq!(u16::from(frame.code), 1012);
        *self = server.connect_as(self);
        // A connection goes by whoever its device is at its first request.
        self.ask("first", json!({"type": "ping"}));
    }
}

/// Makes `newcomer` another device of `owner`'s player.
pub fn join(server: &Server, owner: &mut Client, newcomer: &mut Client) {
    assert_eq!(newcomer.use_link(&owner.link("device"))["type"], "player");
    owner.start_again(server);
    newcomer.start_again(server);
}

#[test]
fn a_device_that_joins_keeps_its_games_and_scores_and_gains_the_rest() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut devices = [(); 3].map(|()| server.connect());
    let tables = devices.each_mut().map(|device| {
        let lost = device.create("lost", pallanguzhi("person", "casual"));
        device.command("a", &lost, 1, play("1"));
        device.command("b", &lost, 2, json!({"type": "resign", "seat": "S"}));
        device.create("new", pallanguzhi("person", "person"))
    });
    let [phone, tablet, laptop] = &mut devices;
    join(&server, tablet, laptop);
    join(&server, phone, tablet);
    laptop.start_again(&server);
    for (turn, device) in devices.iter_mut().enumerate() {
        assert_eq!(device.me()["devices"].as_array().unwrap().len(), 3);
        let finished = device.ask("f", json!({"type": "finished", "skip": 0}));
        assert_eq!(finished["scores"][0]["lost"], 3);
        let records = device.ask("r", json!({"type": "records", "skip": 0}));
        assert_eq!(records["records"].as_array().unwrap().len(), 6);
        for table in &tables {
            let cup = device.open(table)["view"]["game"]["legal"][0].take();
            let done = device.command(
                &turn.to_string(),
                table,
                1 + turn as u32,
                play(cup.as_str().unwrap()),
            );
            assert_eq!(done["type"], "done", "{done}");
        }
    }
}

#[test]
fn a_link_for_a_device_works_once_for_a_short_time_and_can_be_cancelled() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let [mut owner, mut first, mut second] = [(); 3].map(|()| server.connect());
    owner.sync(nothing(), json!({"name": "Meena", "emblem": "kite", "ways": {}}));
    let (replaced, cancelled) = (owner.link("device"), owner.link("device"));
    assert_eq!(code(&first.use_link(&replaced)), "bad-link");
    owner.act(json!({"type": "cancel-link", "kind": "device"}));
    assert_eq!(code(&first.use_link(&cancelled)), "bad-link");
    let expired = owner.link("device");
    Database::open(&folder).run("UPDATE links SET expires_at = expires_at - 600000");
    assert_eq!(code(&first.use_link(&expired)), "bad-link");

    let key = owner.link("device");
    let read = second.act(json!({"type": "read-link", "key": key}));
    assert_eq!(read["owner"], json!({"name": "Meena", "emblem": "kite", "here": false}));
    assert_eq!(first.use_link(&key)["profile"]["name"], "Meena");
    first.start_again(&server);
    assert_eq!(first.use_link(&key)["profile"]["name"], "Meena", "its reply may have been lost");
    assert_eq!(code(&second.use_link(&key)), "bad-link");
}

#[test]
fn a_recovery_link_lasts_until_it_is_replaced_and_is_stored_only_as_a_hash() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut lost = server.connect();
    lost.invite("new");
    let key = lost.link("recovery");
    let cookie = lost.set_cookie[15..79].to_owned();
    let (mut database, text) = (Database::open(&folder), key.as_str().unwrap());
    assert_eq!(database.count(&format!("links WHERE hash NOT LIKE '%{text}%'")), 1);
    assert_eq!(
        database.count(&format!("devices WHERE '{cookie}' NOT LIKE '%' || device || '%'")),
        1
    );
    for replaces in [false, true] {
        let mut found = server.connect();
        found.use_link(&key);
        found.start_again(&server);
        assert_eq!(found.games(), 1);
        if replaces {
            assert_ne!(found.link("recovery"), key);
        }
    }
    assert_eq!(code(&server.connect().use_link(&key)), "bad-link");
}

#[test]
fn new_players_and_guesses_at_links_are_rationed() {
    let folder = tempdir().unwrap();
    let server = Server::start_with(&folder, "--max-codes 2 --max-tables 1");
    let key = server.connect().link("recovery");
    assert_eq!(code(&server.connect().act(json!({"type": "unsubscribe"}))), "too-many-tables");
    for kind in ["read-link", "use-link"] {
        assert_eq!(code(&server.connect().act(json!({"type": kind, "key": "\0"}))), "bad-link");
    }
    assert_eq!(code(&server.connect().use_link(&key)), "too-many-codes");
}

#[test]
fn even_a_players_first_device_is_signed_out_on_every_server() {
    let folder = tempdir().unwrap();
    let (server, other) = (Server::start(&folder), Server::start(&folder));
    let (mut lost, mut found) = (other.connect(), server.connect());
    let (table, _) = lost.invite("new");
    found.use_link(&lost.link("recovery"));
    found.start_again(&server);
    lost.start_again(&other);
    lost.open(&table);
    let way_back = lost.link("device");

    let sign_out = json!({"type": "sign-out", "device": found.me()["devices"][1]["id"]});
    assert_eq!(code(&server.connect().act(sign_out.clone())), "unknown-device");
    assert_eq!(found.act(sign_out)["devices"].as_array().unwrap().len(), 1);
    lost.start_again(&other);
    assert_eq!(code(&lost.command("a", &table, 1, play("1"))), "not-your-table");
    assert_eq!(code(&lost.use_link(&way_back)), "bad-link");
    assert_eq!((lost.games(), found.games()), (0, 1));
}

#[test]
fn past_twenty_devices_the_one_unseen_for_longest_goes() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut first = server.connect();
    first.invite("new");
    let key = first.link("recovery");
    Database::open(&folder).run("UPDATE devices SET seen_at = 1");
    let counts =
        [(); 20].map(|()| server.connect().use_link(&key)["devices"].as_array().unwrap().len());
    assert_eq!((counts[18], counts[19], server.connect_as(&first).games()), (20, 20, 0));
}

#[test]
fn edits_to_a_profile_on_two_devices_both_hold() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut phone, mut tablet) = (server.connect(), server.connect());
    let profile = |name: &str, kept: &[&str]| {
        let kept: Vec<_> =
            kept.iter().map(|rules| json!({"name": rules, "rules": rules})).collect();
        json!({"name": name, "emblem": null, "ways": {"pachisi": {"kept": kept, "usual": null}}})
    };
    assert_eq!(phone.me()["profile"], nothing());
    assert_eq!(Database::open(&folder).count("devices"), 0, "a visitor leaves nothing behind");
    phone.sync(nothing(), profile("Meena", &["a"]));
    tablet.sync(nothing(), profile("Tablet", &["b"]));
    join(&server, &mut phone, &mut tablet);
    let both = profile("Meena", &["a", "b"]);
    assert_eq!(tablet.me()["profile"], both);

    phone.sync(both.clone(), profile("Paati", &["b"]));
    let merged = tablet.sync(both.clone(), profile("Meena", &["c", "a", "b"]));
    assert_eq!(merged["profile"], profile("Paati", &["c", "b"]));
    let without_its_cookie = server.connect().sync(both.clone(), both.clone());
    assert_eq!(without_its_cookie["profile"], both);

    let many: Vec<_> = (0..101).map(|number| number.to_string()).collect();
    for (unfit, why) in [
        (profile("a\nb", &["a"]), "bad-name"),
        (profile("", &many.iter().map(String::as_str).collect::<Vec<_>>()), "too-many-ways"),
        (json!({"ways": {"ludo": {"kept": []}}}), "malformed"),
    ] {
        assert_eq!(code(&phone.sync(nothing(), unfit)), why);
    }
    assert_eq!(phone.me()["profile"], merged["profile"]);
}
