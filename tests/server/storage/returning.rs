//! Coming back: the overview, the people in it, and what happens while nobody is there.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    storage::players::join,
    support::{Client, Database, Server, code, eventually, metric, pallanguzhi, play, sit},
};

const DUE: &str = "tables WHERE due_at IS NOT NULL";

fn resign(seat: &str) -> Value {
    json!({"type": "resign", "seat": seat})
}

/// Makes a game of Pallanguzhi at version 2, with the guest as North.
fn pair(id: &str, host: &mut Client, guest: &mut Client) -> Value {
    let (table, keys) = host.invite(id);
    let mut sitting = sit(&keys["invitation"]);
    sitting["name"] = "Meena".into();
    assert_eq!(guest.command("sit", &table, 1, sitting)["type"], "done");
    table
}

impl Client {
    fn calls(&mut self) -> Value {
        let overview = self.overview();
        overview["tables"].as_array().unwrap().iter().map(|it| it["view"]["call"].clone()).collect()
    }

    fn see(&mut self, table: &Value, version: u32) -> Value {
        self.ask("seen", json!({"type": "seen", "table": table, "version": version}))
    }

    fn challenge(&mut self, id: &str, person: &Value) -> Value {
        let setup = pallanguzhi("person", "open");
        self.ask(id, json!({"type": "create", "setup": setup, "challenge": person}))
    }
}

#[test]
fn the_overview_replays_no_log_and_says_when_it_is_out_of_date() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let metrics = server.metrics_address();
    let (mut host, mut guest) = (server.connect(), server.connect());
    let table = pair("new", &mut host, &mut guest);
    let mut home = server.connect_as(&guest);
    let read = metric(&metrics, "entries_read_total");
    assert_eq!(home.calls(), json!([null]));
    assert_eq!(metric(&metrics, "entries_read_total"), read);
    host.command("a", &table, 2, play("1"));
    home.await_update(|message| message["type"] == "changed");
    assert_eq!(home.calls(), json!(["turn"]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn the_overview_hears_of_another_servers_moves() {
    let folder = tempdir().unwrap();
    let (server, other) = (Server::start(&folder), Server::start(&folder));
    let (mut host, mut guest) = (other.connect(), server.connect());
    let table = pair("new", &mut host, &mut guest);
    let mut home = server.connect_as(&guest);
    home.overview();
    host.command("a", &table, 2, play("1"));
    home.await_update(|message| message["type"] == "changed");
}

#[test]
fn an_ending_stays_in_the_overview_until_one_of_the_players_devices_has_seen_it() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let [mut host, mut guest, mut tablet] = [(); 3].map(|()| server.connect());
    let table = pair("new", &mut host, &mut guest);
    join(&server, &mut tablet, &mut guest);
    host.command("a", &table, 2, resign("S"));
    guest.see(&table, 2);
    guest.ask("listed", json!({"type": "seen", "table": table}));
    assert_eq!(code(&server.connect().see(&table, 3)), "not-your-table");
    assert_eq!(guest.calls(), json!(["result"]));
    tablet.see(&table, 3);
    guest.await_update(|message| message["type"] == "changed");
    host.command("b", &table, 3, json!({"type": "rematch"}));
    assert_eq!(guest.calls(), json!(["rematch"]));
}

#[test]
fn a_slow_table_opens_with_what_was_missed() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let table = pair("new", &mut host, &mut guest);
    host.command("a", &table, 2, json!({"type": "pace", "slow": true}));
    host.command("b", &table, 3, play("1"));
    host.see(&table, 4);
    guest.command("c", &table, 4, play("2"));
    let open = json!({"type": "open", "table": table, "recent": true});
    let update = host.ask("open", open.clone());
    assert_eq!(update["missed"]["moves"], 1);
    assert_eq!(update["missed"]["before"]["position"], update["moves"][1]["before"]);
    host.see(&table, 5);
    assert_eq!(host.ask("open", open)["missed"], Value::Null);
}

#[test]
fn people_keep_their_score_when_their_devices_are_joined_or_they_remove_a_game() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let [mut host, mut phone, mut tablet] = [(); 3].map(|()| server.connect());
    let tables = [
        pair("a", &mut host, &mut phone),
        pair("b", &mut host, &mut tablet),
        pair("c", &mut host, &mut tablet),
    ];
    host.command("a", &tables[0], 2, resign("S"));
    for table in &tables[1..] {
        tablet.command("b", table, 2, resign("N"));
    }
    assert_eq!(host.overview()["people"].as_array().unwrap().len(), 2);
    join(&server, &mut phone, &mut tablet);
    phone.ask("remove", json!({"type": "remove", "table": tables[1]}));
    let score = |client: &mut Client| -> Value {
        let people = client.overview()["people"].take();
        people
            .as_array()
            .unwrap()
            .iter()
            .map(|it| json!([it["name"], it["won"], it["lost"]]))
            .collect()
    };
    assert_eq!(score(&mut host), json!([["Meena", 2, 1]]));
    assert_eq!(score(&mut tablet), json!([[null, 1, 1]]));
}

#[test]
fn a_challenge_reaches_only_someone_known_and_can_be_declined_or_muted() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let table = pair("new", &mut host, &mut guest);
    host.command("a", &table, 2, resign("S"));
    let [meena, other] = [&mut host, &mut guest].map(|client| {
        client.see(&table, 3);
        client.overview()["people"][0]["id"].take()
    });
    assert_eq!(code(&server.connect().challenge("a", &meena)), "unknown-person");
    let full =
        json!({"type": "create", "setup": pallanguzhi("person", "casual"), "challenge": meena});
    assert_eq!(code(&host.ask("full", full)), "bad-challenge");

    let first = host.challenge("first", &meena)["table"].take();
    assert_eq!(host.challenge("first", &meena)["table"], first);
    assert_eq!(code(&host.challenge("second", &meena)), "already-challenged");
    assert_eq!(guest.calls(), json!(["challenge"]));
    guest.ask("no", json!({"type": "remove", "table": first}));
    assert_eq!([host.calls(), guest.calls()], [json!(["declined"]), json!([])]);

    let mute = |muted| json!({"type": "mute", "person": other, "muted": muted});
    guest.ask("mute", mute(true));
    let second = host.challenge("second", &meena)["table"].take();
    host.command("b", &table, 3, json!({"type": "rematch"}));
    assert_eq!(guest.calls(), json!([]));
    guest.ask("unmute", mute(false));
    assert_eq!(guest.calls().as_array().unwrap().len(), 2);
    let key = guest.open(&second)["vacancy"]["key"].take();
    assert_eq!(guest.command("sit", &second, 1, sit(&key))["type"], "done");
    assert_eq!(host.overview()["people"][0]["challenge"], Value::Null);
}

#[test]
fn the_computer_plays_once_with_nobody_there_after_a_restart_but_never_alone() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "casual"));
    client.create("alone", pallanguzhi("casual", "casual"));
    client.command("a", &table, 1, play("1"));
    drop(server);
    let mut database = Database::open(&folder);
    assert_eq!(database.count(DUE), 1);
    let _servers = [Server::start(&folder), Server::start(&folder)];
    eventually(|| database.count(DUE) == 0);
    assert_eq!(
        [3, 1].map(|version| database.count(&format!("tables WHERE version = {version}"))),
        [1, 1]
    );
}

#[test]
fn a_damaged_table_stops_coming_due() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    server.connect().create("new", pallanguzhi("casual", "person"));
    drop(server);
    let mut database = Database::open(&folder);
    database.run("UPDATE entries SET entry = 'x' WHERE version = 1");
    assert_eq!(database.count(DUE), 1);
    let _server = Server::start(&folder);
    eventually(|| database.count(DUE) == 0);
    assert_eq!(database.count("entries"), 1);
}

#[test]
fn a_long_game_of_pachisi_opens_in_under_30_kb() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut client, bot) = (server.connect(), json!({"kind": "computer", "bot": "greedy"}));
    let seats = json!({"Y": bot, "R": bot, "B": bot, "G": bot});
    let table = client.create("new", json!({"game": "pachisi", "seats": seats}));
    client.open(&table);
    client.await_update(|update| update["view"]["version"].as_u64() > Some(300));
    client.ask("close", json!({"type": "close", "table": table}));
    let recent = client.ask("open", json!({"type": "open", "table": table, "recent": true}));
    assert!(recent["keep"].as_u64() > Some(250) && recent.to_string().len() < 20_000);
}
