//! "Forget me" and `remove player` leave the name nowhere.

use std::fs;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{
    database::postgres,
    storage::{
        gatherings::{Class, command},
        operator::run,
        players::{join, nothing},
    },
    support::{Client, Database, Server, code, eventually, pallanguzhi, play, sit},
};

/// How many rows hold a name.
fn rows_with(folder: &TempDir, name: &str) -> i64 {
    let columns = [
        "entries WHERE entry",
        "tables WHERE summary",
        "appearances WHERE name",
        "mutes WHERE name",
        "profiles WHERE profile",
        "gathering_entries WHERE entry",
    ];
    let mut database = Database::open(folder);
    columns.iter().map(|column| database.count(&format!("{column} LIKE '%{name}%'"))).sum()
}

impl Client {
    fn forget(&mut self) -> Value {
        self.act(json!({"type": "forget"}))
    }

    fn be_called(&mut self, name: &str) {
        self.sync(nothing(), json!({"name": name, "emblem": null, "ways": {}}));
    }

    /// Makes a game in which a guest has sat down as Meena.
    fn invite_meena(&mut self, id: &str, guest: &mut Client) -> Value {
        let (table, keys) = self.invite(id);
        let mut sitting = sit(&keys["invitation"]);
        sitting["name"] = "Meena".into();
        guest.command("sit", &table, 1, sitting);
        table
    }

    fn resign(&mut self, table: &Value) {
        self.command("resign", table, 1, json!({"type": "resign", "seat": "S"}));
    }

    fn rematch(&mut self, table: &Value) {
        assert_eq!(self.command("again", table, 1, json!({"type": "rematch"}))["type"], "done");
    }

    /// Challenges and mutes whoever was played last.
    fn challenge_and_mute(&mut self) {
        let person = self.overview()["people"][0]["id"].take();
        let setup = pallanguzhi("person", "open");
        self.ask("challenge", json!({"type": "create", "setup": setup, "challenge": person}));
        self.ask("mute", json!({"type": "mute", "person": person, "muted": true}));
    }
}

fn id_of(folder: &TempDir, name: &str) -> String {
    run(folder, &["find", name]).unwrap().split_whitespace().nth(1).unwrap().to_owned()
}

#[test]
fn a_forgotten_players_name_is_nowhere_and_others_keep_their_games() {
    let folder = tempdir().unwrap();
    let (server, other) = (Server::start(&folder), Server::start(&folder));
    let (mut host, mut phone, mut tablet) = (other.connect(), server.connect(), server.connect());
    let tables = ["finished", "playing", "left"].map(|id| {
        let table = host.invite_meena(id, &mut tablet);
        host.command("move", &table, 2, play("1"));
        tablet.command("reply", &table, 3, play("2"));
        table
    });
    host.command("resign", &tables[0], 4, json!({"type": "resign", "seat": "S"}));
    tablet.ask("leave", json!({"type": "remove", "table": tables[2]}));
    host.challenge_and_mute();
    phone.create("alone", pallanguzhi("person", "person"));
    phone.sync(nothing(), json!({"name": "Meena", "emblem": null, "ways": {}}));
    join(&server, &mut phone, &mut tablet);
    let recovery = phone.link("recovery");
    host.open(&tables[0]);

    assert_eq!(phone.act(json!({"type": "forget"}))["profile"], nothing());
    for device in [&mut phone, &mut tablet] {
        device.start_again(&server);
        assert_eq!(device.games(), 0);
    }
    assert_eq!(code(&phone.use_link(&recovery)), "bad-link");
    let mut database = Database::open(&folder);
    assert_eq!(rows_with(&folder, "Meena"), 0);
    assert_eq!(["tables", "aliases"].map(|rows| database.count(rows)), [4, 0]);
    assert_eq!(host.overview()["people"], json!([]));
    for table in &tables {
        let record = host.ask("record", json!({"type": "record", "table": table}));
        assert!(record["moves"][1]["action"] == "2" && !record.to_string().contains("Meena"));
    }
}

#[test]
fn a_name_is_followed_to_another_device_and_into_its_rematches_challenges_and_mutes() {
    for forgets in 0..2 {
        let folder = tempdir().unwrap();
        let (server, other) = (Server::start(&folder), Server::start(&folder));
        let (mut host, mut devices) = (other.connect(), [server.connect(), server.connect()]);
        let table = host.invite_meena("new", &mut devices[0]);
        devices.iter_mut().for_each(|device| device.be_called("Meena"));
        let key = devices[0].offer_seat(&table, "N");
        devices[1].take_seat(&table, "N", &key);
        host.resign(&table);
        host.rematch(&table);
        host.challenge_and_mute();

        devices[forgets].forget();
        assert_eq!(rows_with(&folder, "Meena"), 0, "{forgets}");
        let record = host.ask("record", json!({"type": "record", "table": table}));
        assert!(!json!([record, host.overview()]).to_string().contains("Meena"));
        let games = server.connect_as(&devices[1]).games();
        assert_eq!(games > 0, forgets == 0, "the other device keeps its games");
    }
}

#[test]
fn a_name_is_followed_between_the_devices_of_a_place() {
    for forgets in 0..2 {
        let folder = tempdir().unwrap();
        let server = Server::start(&folder);
        let mut class = Class::of(&server, &["Meena", "Ravi"]);
        let challenge = json!({"type": "challenge", "member": 2});
        let friendly =
            class.pupils[0].about("a", &class.id, &Value::Null, challenge)["table"].take();
        let key = class.pupils[1].open(&friendly)["vacancy"]["key"].take();
        class.pupils[1].take_seat(&friendly, "N", &key);
        class.pupils[0].resign(&friendly);
        class.begin(json!({}));
        class.tables();
        class.pupils[0].be_called("Meena");
        let (key, mut new) = (class.offer_place(1)["key"].take(), server.connect());
        new.take_place(&class.id, &key);
        if forgets == 1 {
            // Someone else has the old device now, and keeps their name.
            let join = command(json!({"type": "join", "name": "Anbu"}));
            class.pupils[0].about("again", &class.id, &class.ticket["key"], join);
        }
        [&mut class.pupils[0], &mut new][forgets].forget();
        assert_eq!(rows_with(&folder, "Meena"), 0, "{forgets}");
        assert_eq!(rows_with(&folder, "Anbu") > 0, forgets == 1);
    }
}

#[test]
fn whoever_takes_a_reopened_seat_cannot_erase_its_owners_own_name() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let [mut host, mut guest, mut taker] = [(); 3].map(|()| server.connect());
    guest.be_called("Meena");
    let table = host.invite_meena("new", &mut guest);
    host.command("free", &table, 2, json!({"type": "reopen", "seat": "N"}));
    let key = host.open(&table)["view"]["keys"]["invitation"].take();
    assert_eq!(taker.command("sit", &table, 3, sit(&key))["type"], "done");
    taker.forget();
    assert_eq!(guest.me()["profile"]["name"], "Meena");
}

#[test]
fn the_files_hold_no_copy_while_the_server_goes_on() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let tables: Vec<_> = (0..20).map(|id| host.invite_meena(&id.to_string(), &mut guest)).collect();
    let is_in_files = || {
        let holds = |bytes: Vec<u8>| bytes.windows(5).any(|it| it == b"Meena");
        fs::read_dir(&folder).unwrap().any(|file| fs::read(file.unwrap().path()).is_ok_and(holds))
    };
    assert_eq!(is_in_files(), postgres().is_none());
    guest.forget();
    eventually(|| !is_in_files());
    eventually(|| Database::open(&folder).count("forgettings") == 0);
    assert_eq!(host.command("move", &tables[0], 4, play("1"))["type"], "done");
}

#[test]
fn a_rematch_just_after_a_removal_does_not_bring_the_name_back() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let table = host.invite_meena("new", &mut guest);
    host.resign(&table);
    run(&folder, &["remove", "player", &id_of(&folder, "meena"), "--yes"]).unwrap();
    host.rematch(&table);
    assert_eq!(rows_with(&folder, "Meena"), 0);
    guest.start_again(&server);
}

#[test]
fn a_forgetting_that_was_cut_short_or_overtaken_is_finished_by_any_server() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    server.connect().invite_meena("new", &mut server.connect());
    let id = id_of(&folder, "meena");
    Database::open(&folder).run(format!("INSERT INTO forgettings VALUES ('{id}', 0, FALSE)"));
    eventually(|| rows_with(&folder, "Meena") == 0);
}

#[test]
fn the_only_organiser_must_first_choose_another() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["Anbu", "Meena"]);
    let refused = class.teacher.forget();
    let expected = json!({"code": "sole-organiser", "gathering": class.id, "title": "Class 5"});
    assert_eq!(refused["refusal"], expected);

    let [teacher, meena] = ["teacher", "meena"].map(|name| id_of(&folder, name));
    let complaint = run(&folder, &["remove", "player", &teacher, "--yes"]).unwrap_err();
    assert!(complaint.contains("only organiser of \"Class 5\""), "{complaint}");
    assert_eq!(run(&folder, &["find", class.id.as_str().unwrap()]).unwrap().lines().count(), 4);
    run(&folder, &["remove", "player", &teacher, "--successor", &meena, "--yes"]).unwrap();
    let members = class.pupils[0].attend(&class.id, &Value::Null, "view")["view"]["members"].take();
    assert_eq!([&members[0]["organiser"], &members[1]["organiser"]], [false, true]);
}
