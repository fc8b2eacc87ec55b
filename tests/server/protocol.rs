//! What `docs/protocol.md` promises at its edges.

use serde_json::json;
use tempfile::tempdir;
use tungstenite::{
    Message,
    protocol::frame::{
        Frame,
        coding::{Data, OpCode},
    },
};

use crate::support::{Server, backup, code, commanding, long_record, pallanguzhi, play};

#[test]
fn a_message_that_ends_the_connection_gets_a_refusal_and_a_close_code() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let frame = |bytes, kind| Message::Frame(Frame::message(bytes, OpCode::Data(kind), true));
    for (message, expected) in [
        (Message::text(" ".repeat(1536 * 1024 + 1)), 1009),
        // This is more than the sockets' buffers hold.
        (Message::text(" ".repeat(12 << 20)), 1009),
        (frame(vec![0xff], Data::Text), 1007),
        (frame(vec![b'a'], Data::Continue), 1002),
    ] {
        let mut client = server.connect();
        client.socket.send(message).unwrap();
        let refused = client.read();
        assert_eq!((code(&refused), &refused["id"]), ("malformed", &json!(null)));
        let Ok(Message::Close(Some(close))) = client.socket.read() else { panic!("no {expected}") };
        assert_eq!(u16::from(close.code), expected);
    }
}

#[test]
fn a_malformed_request_gets_its_id_back_only_if_that_could_be_read() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let with_id = |id| json!({"type": "ping", "id": id}).to_string();
    for (text, id) in [
        (r#"{"id":"a","type":"dance"}"#.to_owned(), json!("a")),
        (r#"{"id":"a","type":"ping""#.to_owned(), json!(null)),
        (" ".repeat(1536 * 1024), json!(null)),
        (with_id(json!(7)), json!(null)),
        (with_id(json!("")), json!(null)),
        (with_id(json!("a".repeat(65))), json!(null)),
    ] {
        client.socket.send(Message::text(text)).unwrap();
        let refused = client.read();
        assert_eq!((code(&refused), &refused["id"]), ("malformed", &id));
    }
    assert_eq!(client.ask("a", json!({"type": "ping"}))["type"], "pong");
}

#[test]
fn a_long_game_is_one_reply_of_megabytes_and_a_longer_one_is_refused() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    client.send("a", long_record());
    let bytes = client.socket.read().unwrap().len();
    assert!((1 << 20..16 << 20).contains(&bytes), "{bytes}");
    let query = json!({"type": "query", "game": "pachisi", "actions": (vec!["pass"; 10_001])});
    assert_eq!(client.ask("b", query)["refusal"], json!({"code": "too-long", "most": 10_000}));
}

#[test]
fn done_comes_before_its_update_unless_the_command_was_resent() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    let mut other_tab = server.connect_as(&client);
    for tab in [&mut client, &mut other_tab] {
        tab.open(&table);
    }
    for version in 1..20 {
        let name = json!({"type": "name", "seat": "S", "name": version.to_string()});
        let (id, command) = (version.to_string(), commanding(&table, version, name));
        client.send(&id, command.clone());
        assert_eq!(client.read(), json!({"id": id, "type": "done", "version": version + 1}));
        assert_eq!(client.read()["view"]["version"], version + 1);

        other_tab.await_update(|update| update["view"]["version"] == version + 1);
        assert_eq!(other_tab.ask(&id, command)["version"], version + 1);
    }
}

#[test]
fn after_a_restore_a_client_that_is_ahead_is_sent_the_whole_of_an_older_game() {
    let (folder, restored) = (tempdir().unwrap(), tempdir().unwrap());
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    client.command("a", &table, 1, play("4"));
    assert!(
        backup(folder.path().join("games.db"), restored.path().join("games.db")).status.success()
    );
    assert_eq!(client.command("b", &table, 2, play("1"))["version"], 3);

    let server = Server::start(&restored);
    let mut client = server.connect_as(&client);
    let refused = client.command("c", &table, 3, play("2"));
    assert_eq!((code(&refused), &refused["view"]["version"]), ("unknown-version", &json!(2)));
    let update = client.ask("d", json!({"type": "open", "table": table, "since": 3}));
    assert_eq!(
        json!([update["view"]["version"], update["since"], update["keep"]]),
        json!([2, 0, 0])
    );
    assert_eq!(update["moves"][0]["action"], "4");
}

#[test]
fn a_search_is_answered_when_it_reuses_the_id_of_one_that_has_just_been() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    for _ in 0..300 {
        assert_eq!(client.ask("same", json!({"type": "read", "base64": ""}))["type"], "refused");
    }
}
