//! Playing over the socket.

use serde_json::{Value, json};
use tempfile::tempdir;
use tungstenite::Message;

use crate::support::{Database, Server, code, commanding, eventually, pallanguzhi, play};

#[test]
fn the_computer_answers_and_every_tab_hears_of_it() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "greedy"));
    let mut other_tab = server.connect_as(&client);
    other_tab.open(&table);

    assert_eq!(client.command("a", &table, 1, play("4"))["version"], 2);
    let mut seats = Vec::new();
    while seats.len() < 2 {
        let update = other_tab.await_update(|_| true);
        assert_eq!(update["keep"], seats.len());
        seats.extend(update["moves"].as_array().unwrap().iter().map(|made| made["seat"].clone()));
    }
    assert_eq!(seats, ["S", "N"]);
    assert_eq!(client.open(&table)["view"]["version"], 3);
}

#[test]
fn a_killed_server_returns_to_the_pending_throw_and_remembers_command_ids() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let setup = json!({
        "game": "pachisi", "rules": "standard solo=2 pieces=2", "position": "Y:0,20 B:0,0 Y",
        "seats": {"Y": {"kind": "person"}, "B": {"kind": "person"}},
    });
    let table = client.create("new", setup.clone());
    client.command("salt", &table, 1, json!({"type": "salt", "salt": "ab".repeat(32)}));
    let thrown = client.command("throw", &table, 1, json!({"type": "throw"}));
    let before = client.state(&table);
    assert!(before["view"]["game"]["position"].as_str().unwrap().contains("Y throw="));

    drop(server);
    let server = Server::start(&folder);
    let mut client = server.connect_as(&client);
    assert_eq!(client.create("new", setup), table);
    assert_eq!(client.command("throw", &table, 1, json!({"type": "throw"})), thrown);
    assert_eq!(client.state(&table), before);
}

#[test]
fn a_table_belongs_to_its_device() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut owner, mut stranger) = (server.connect(), server.connect());
    let table = owner.create("new", pallanguzhi("person", "person"));

    assert_eq!(code(&stranger.open(&table)), "not-your-table");
    let refused = stranger.command("a", &table, 1, play("4"));
    assert_eq!((code(&refused), &refused["view"]), ("not-your-table", &Value::Null));
    assert_eq!(stranger.ask("list", json!({"type": "list"}))["tables"], json!([]));
    assert_ne!(stranger.create("new", pallanguzhi("person", "person")), table);

    assert_eq!(owner.ask("list", json!({"type": "list"}))["tables"][0]["table"], table);
    owner.command("b", &table, 1, json!({"type": "resign", "seat": "S"}));
    assert_eq!(owner.ask("list", json!({"type": "list"}))["tables"], json!([]));
}

#[test]
fn bad_requests_are_refused_and_change_nothing() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    client.command("a", &table, 1, play("1"));
    let before = client.state(&table);

    let illegal = client.command("b", &table, 2, play("1"));
    assert_eq!(
        illegal["refusal"],
        json!({"code": "illegal", "reason": {"code": "empty-cup", "cup": 1}})
    );
    assert_eq!(illegal["message"], "cup 1 is empty");
    let stale = client.command("c", &table, 1, play("2"));
    assert_eq!((code(&stale), &stale["view"]), ("stale", &before["view"]));
    for command in [json!({"type": "play"}), json!({"type": "undo", "to": 1}), json!("throw")] {
        assert_eq!(code(&client.command("d", &table, 2, command)), "malformed");
    }
    assert_eq!(code(&client.command("e", &json!("' OR 1=1 --"), 2, play("2"))), "no-such-table");
    assert_eq!(code(&client.open(&json!("nul\0"))), "no-such-table");
    for message in
        [Message::text("{"), Message::text("[]"), Message::text("{}"), Message::binary(vec![0])]
    {
        client.socket.send(message).unwrap();
        assert_eq!(code(&client.read()), "malformed");
    }
    for (field, value, expected) in [
        ("rules", json!("standard shells=9"), "bad-rules"),
        ("position", json!("6,6 0,0 S"), "bad-position"),
        ("position", json!("0,0,0,0,0,0,0/0,0,0,0,0,0,0 50,34 -"), "game-over"),
        ("seats", json!({"S": {"kind": "person"}, "Y": {"kind": "person"}}), "bad-seats"),
        ("near", json!("Y"), "bad-seats"),
        ("seats", pallanguzhi("person", "clever")["seats"].clone(), "unknown-bot"),
    ] {
        let mut setup = pallanguzhi("person", "person");
        setup[field] = value;
        assert_eq!(code(&client.ask("f", json!({"type": "create", "setup": setup}))), expected);
    }
    assert_eq!(client.state(&table), before);
    assert_eq!(client.ask("list", json!({"type": "list"}))["tables"].as_array().unwrap().len(), 1);
}

#[test]
fn a_move_that_cannot_be_stored_is_refused_and_can_be_sent_again() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    let before = client.state(&table);

    let mut database = Database::open(&folder);
    database.block_writes();
    assert_eq!(code(&client.command("a", &table, 1, play("4"))), "unavailable");
    assert_eq!(client.state(&table), before);
    database.run("ROLLBACK");
    assert_eq!(client.command("a", &table, 1, play("4"))["version"], 2);
}

#[test]
fn the_key_settles_a_race_between_two_servers() {
    let folder = tempdir().unwrap();
    let (first, second) = (Server::start(&folder), Server::start(&folder));
    let mut here = first.connect();
    let table = here.create("new", pallanguzhi("person", "person"));
    let mut there = second.connect_as(&here);
    there.open(&table);

    assert_eq!(here.command("a", &table, 1, play("4"))["version"], 2);
    assert_eq!(code(&there.command("b", &table, 1, play("5"))), "stale");
    assert_eq!(there.await_update(|_| true)["moves"][0]["action"], "4");
}

#[test]
fn a_damaged_table_is_named_and_hides_no_other() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let damaged = client.create("first", pallanguzhi("person", "person"));
    let sound = client.create("second", pallanguzhi("person", "person"));
    client.command("a", &damaged, 1, play("4"));
    Database::open(&folder).run("UPDATE entries SET entry = '{' WHERE version = 2");

    assert_eq!(code(&client.open(&damaged)), "damaged");
    assert_eq!(client.ask("list", json!({"type": "list"}))["tables"][0]["table"], sound);
}

#[test]
fn a_table_whose_index_disagrees_with_its_log_is_damaged_rather_than_tried_for_ever() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    Database::open(&folder).run("UPDATE tables SET version = 7");
    assert_eq!(code(&client.command("a", &table, 1, play("4"))), "damaged");
}

#[test]
fn a_query_needs_no_table() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let query = json!({"type": "query", "game": "pallanguzhi", "actions": ["4"]});
    let reply = server.connect().ask("q", query);
    assert_eq!(reply["view"]["position"], "7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N");
    assert_eq!(reply["last"]["steps"][0], json!({"type": "lifted", "cup": 3, "shells": 6}));
}

#[test]
fn a_table_answers_while_its_master_thinks() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let mut setup = pallanguzhi("person", "master");
    setup["rules"] = "standard capture=own-row".into();
    let table = client.create("new", setup);
    client.open(&table);
    client.command("a", &table, 1, play("4"));
    // Whichever came first, the resignation stands and nothing is played after it.
    let resigned = client.command("b", &table, 2, json!({"type": "resign", "seat": "S"}));
    let view = &client.open(&table)["view"];
    assert_eq!(
        (&view["version"], &view["result"]["winners"]),
        (&resigned["version"], &json!(["N"]))
    );
}

#[test]
fn the_health_check_follows_the_database() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let says = |status| eventually(|| server.get("/healthz").starts_with(status));
    says("HTTP/1.1 200");
    let mut database = Database::open(&folder);
    database.block_writes();
    says("HTTP/1.1 503");
    database.run("ROLLBACK");
    says("HTTP/1.1 200");
}

/// PostgreSQL's index holds the entries, and takes no row of over 2,704 bytes.
#[test]
fn the_longest_entry_can_be_stored() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let person = json!({"kind": "person", "name": "𑀅".repeat(48)});
    let setup = json!({
        "game": "pachisi",
        "rules": "standard cowries=7 solo=4 entry=any",
        "position": "Y:40,41,42,43 R:40,41,42,43 B:40,41,42,43 G:40,41,42,43 Y throw=25",
        "seats": {"Y": person, "R": person, "B": person, "G": person},
    });
    server.connect().create(&"\u{1}".repeat(64), setup);
    let bytes = "length(replace(entry, '𑀅', 'four'))";
    assert_eq!(Database::open(&folder).count(&format!("entries WHERE {bytes} < 2400")), 1);
}

#[test]
fn commands_that_share_a_commit_each_get_their_own_answer() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut players: Vec<_> = (0..12).map(|_| server.connect()).collect();
    let tables: Vec<_> = players.iter_mut().map(|it| it.invite("new").0).collect();
    let mut twins = [(); 2].map(|()| server.connect_as(&players[0]));
    let create = json!({"type": "create", "setup": pallanguzhi("person", "person")});

    let mut database = Database::open(&folder);
    database.run(format!("DELETE FROM tables WHERE id = '{}'", tables[5].as_str().unwrap()));
    database.block_writes();
    for (player, table) in players.iter_mut().zip(&tables) {
        player.send("a", commanding(table, 1, play("4")));
    }
    twins.iter_mut().for_each(|twin| twin.send("twice", create.clone()));
    // Once this ping is answered, the other commands have had their chance to queue.
    server.connect().ask("ping", json!({"type": "ping"}));
    database.run("DELETE FROM entries WHERE table_id NOT IN (SELECT id FROM tables); COMMIT");

    for (number, player) in players.iter_mut().enumerate() {
        let reply = player.reply("a");
        match number {
            5 => assert_eq!(code(&reply), "no-such-table"),
            _ => assert_eq!(reply["version"], 2, "{reply}"),
        }
    }
    let [first, second] = twins.map(|mut twin| twin.reply("twice"));
    assert_eq!((&first["type"], &first), (&json!("created"), &second));
    assert_eq!(database.count("entries"), 2 * 11 + 1);
}

#[test]
fn players_are_told_of_what_is_stored_or_taken_away_behind_the_servers_back() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "greedy"));
    client.open(&table);

    // Store a move with no notification, as another server would if it died just after its commit.
    let mut database = Database::open(&folder);
    database.run(
        r#"BEGIN; UPDATE tables SET version = 2;
        INSERT INTO entries SELECT id, 2, '{"at":1,"type":"played","action":"4"}' FROM tables; COMMIT"#,
    );
    client.await_update(|update| update["view"]["version"] == 3);

    // Roll the table back, as happens when a replica that was behind takes over.
    database
        .run("BEGIN; UPDATE tables SET version = 1; DELETE FROM entries WHERE version > 1; COMMIT");
    let whole = client.await_update(|update| update["view"]["version"] == 1);
    assert_eq!((&whole["since"], &whole["moves"]), (&json!(0), &json!([])));
    assert_eq!(client.command("a", &table, 1, play("5"))["version"], 2);
}

#[cfg(unix)]
#[test]
fn told_to_terminate_it_finishes_the_move_in_hand_and_takes_no_new_connection() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let metrics = server.metrics_address();
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    let mut database = Database::open(&folder);
    database.block_writes();
    client.send("a", commanding(&table, 1, play("4")));
    eventually(|| crate::support::get(&metrics, "/metrics").contains("thinnai_waiting_entries 1"));

    server.signal("TERM");
    eventually(|| std::net::TcpStream::connect(&server.address).is_err());
    database.run("ROLLBACK");
    assert_eq!(client.reply("a")["version"], 2);
    assert!(client.socket.read().unwrap().is_close());
    assert!(server.process.wait().unwrap().success());
    assert!(server.await_log("stopped").ends_with("drained=true\n"));
    assert_eq!(database.count("entries"), 2);
}
