//! Linking devices, signing them out and forgetting a player, while storage fails at random and
//! requests are sent twice.

use serde_json::{Value, json};
use thinnai_service::{
    Answer, Caller, Device, KeepsGatherings, KeepsPlayers, Session, Table, forget,
};

use crate::{done, memory::Memory};

const RUNS: u64 = 200;

#[derive(Clone)]
pub struct Phone<'a>(pub &'a Memory, pub Device);

fn failing(seed: u64) -> Memory {
    let platform = Memory::new(seed);
    platform.failures.chance.set(0.02 + 0.002 * (seed % 100) as f64);
    platform
}

pub fn phones<const N: usize>(platform: &Memory) -> [Phone<'_>; N] {
    std::array::from_fn(|number| Phone(platform, Device::holding(&[number as u8])))
}

impl Phone<'_> {
    /// Asks once, on a new connection.
    pub fn send(&self, id: &str, mut request: Value) -> Value {
        let Self(platform, device) = self;
        request["id"] = id.into();
        let mut session =
            Session::at(device.own_player(), done(platform.identify(device)).unwrap());
        let mut caller = Caller { device: device.clone(), site: String::new(), follower: None };
        let text = request.to_string();
        let answer = done(session.handle_online(*platform, *platform, &mut caller, &text));
        let Answer::Send(reply) = answer else { unreachable!() };
        let reply = json!(reply);
        assert_ne!(reply["refusal"]["code"], "malformed", "{reply}");
        reply
    }

    /// Asks until there is an answer.
    pub fn ask(&self, id: &str, request: Value) -> Value {
        let replies = std::iter::repeat_with(|| self.send(id, request.clone()));
        replies.into_iter().find(|reply| code(reply) != "unavailable").unwrap()
    }

    pub fn act(&self, action: Value) -> Value {
        self.ask("player", json!({"type": "player", "action": action}))
    }

    fn sync(&self, name: Option<&str>) -> Value {
        let profile = |name| json!({"name": name, "emblem": null, "ways": {}});
        self.act(json!({"type": "sync", "was": profile(None), "now": profile(name)}))
    }

    pub fn link(&self, kind: &str) -> Value {
        self.act(json!({"type": "make-link", "kind": kind}))["key"].take()
    }

    pub fn use_link(&self, key: &Value) -> Value {
        self.act(json!({"type": "use-link", "key": key}))
    }

    pub fn invite(&self, name: &str, guest: &Self, guests_name: &str) -> Value {
        let seats = json!({"S": {"kind": "person", "name": name}, "N": {"kind": "open"}});
        let create = json!({"type": "create", "setup": {"game": "pallanguzhi", "seats": seats}});
        let table = self.ask("new", create)["table"].take();
        let key =
            self.ask("open", json!({"type": "open", "table": table}))["view"]["keys"]["invitation"]
                .take();
        let sit = json!({"type": "sit", "seat": "N", "key": key, "name": guests_name});
        let sat = guest
            .ask("sit", json!({"type": "command", "table": table, "version": 1, "command": sit}));
        assert_eq!(sat["type"], "done");
        table
    }

    pub fn games(&self) -> usize {
        self.ask("list", json!({"type": "list"}))["tables"].as_array().unwrap().len()
    }
}

pub fn code(reply: &Value) -> &Value {
    &reply["refusal"]["code"]
}

#[test]
fn a_link_joins_one_device_with_its_games_however_often_it_is_sent() {
    for seed in 0..RUNS {
        let platform = failing(seed);
        let [phone, tablet, friend, stranger] = phones(&platform);
        phone.sync(Some("Meena"));
        phone.invite("Meena", &friend, "Ravi");
        tablet.invite("Meena", &friend, "Ravi");
        let key = phone.link("device");
        for _ in 0..2 {
            let joined = tablet.use_link(&key);
            assert_eq!(joined["profile"]["name"], "Meena", "seed {seed}");
            assert_eq!(joined["devices"].as_array().unwrap().len(), 2, "seed {seed}");
        }
        assert_eq!(code(&stranger.use_link(&key)), "bad-link", "seed {seed}");
        assert_eq!([&phone, &tablet, &stranger].map(Phone::games), [2, 2, 0], "seed {seed}");
    }
}

#[test]
fn a_device_that_is_signed_out_keeps_no_game_and_no_way_back() {
    for seed in 0..RUNS {
        let platform = failing(seed);
        let [lost, tablet, friend] = phones(&platform);
        lost.sync(Some("Meena"));
        lost.invite("Meena", &friend, "Ravi");
        tablet.use_link(&lost.link("device"));
        let keys = ["device", "recovery"].map(|kind| lost.link(kind));
        tablet.act(json!({"type": "sign-out", "device": lost.1.handle()}));
        for key in &keys {
            assert_eq!(code(&lost.use_link(key)), "bad-link", "seed {seed}");
        }
        let names = [&lost, &tablet].map(|it| it.sync(None)["profile"]["name"].take());
        assert_eq!(json!(names), json!([null, "Meena"]), "seed {seed}");
        assert_eq!([&lost, &tablet].map(Phone::games), [0, 1], "seed {seed}");
    }
}

#[test]
fn a_forgotten_name_is_left_nowhere_wherever_the_work_is_cut_short() {
    for seed in 0..RUNS {
        let platform = failing(seed);
        let [phone, tablet, friend] = phones(&platform);
        phone.sync(Some("Meena"));
        phone.invite("Meena", &friend, "Ravi");
        friend.invite("Ravi", &tablet, "Meena too");
        let founding = json!({"title": "Club", "game": "pallanguzhi", "name": "Ravi"});
        let club =
            friend.ask("found", json!({"type": "gather", "founding": founding}))["gathering"]
                .take();
        let read =
            || done(platform.read_gathering(&club.as_str().unwrap().to_owned().into())).unwrap();
        let join = json!({"type": "command", "command": {"type": "join", "name": "Meena"}});
        let key = read().ticket().unwrap().key;
        let joined = tablet.ask(
            "join",
            json!({"type": "gathering", "gathering": club, "key": key, "action": join}),
        );
        assert_eq!(joined["type"], "done");
        tablet.use_link(&phone.link("device"));

        assert_eq!(code(&friend.act(json!({"type": "forget"}))), "sole-organiser");
        phone.act(json!({"type": "forget"}));
        let queue = std::mem::take(&mut platform.players.borrow_mut().to_forget);
        for player in &queue {
            while done(forget(&platform, player)).is_err() {}
        }

        let tables: Vec<_> =
            platform.tables.borrow().values().map(|it| it.log.borrow().clone()).collect();
        assert!(tables.iter().all(|log| Table::replay(log.clone()).is_ok()), "seed {seed}");
        let gatherings: Vec<_> =
            platform.gatherings.borrow().values().map(|it| it.borrow().clone()).collect();
        let profiles: Vec<_> = platform.players.borrow().profiles.values().cloned().collect();
        let stored = json!([tables, gatherings, profiles]).to_string();
        assert!(stored.contains("Ravi") && !stored.contains("Meena"), "seed {seed}: {stored}");
        assert_eq!([&phone, &tablet, &friend].map(Phone::games), [0, 0, 2], "seed {seed}");
    }
}
