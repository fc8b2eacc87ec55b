//! Keeping the games that a device plays. The service's simulation has the device's side.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Client, Database, Server, code, pallanguzhi, play};

const TABLE: &str = "own-0123456789abcdef0123";

impl Client {
    fn listing(&mut self) -> Value {
        self.ask("listing", json!({"type": "sync", "action": {"type": "list"}}))
    }

    fn as_owner(&mut self, action: Value) -> Value {
        let owner = self.listing()["owner"].take();
        self.ask("sync", json!({"type": "sync", "owner": owner, "action": action}))
    }

    fn upload(&mut self, after: &Value, entries: &[Value]) -> Value {
        self.as_owner(json!({"type": "upload", "table": TABLE, "after": after, "entries": entries}))
    }

    fn download(&mut self, table: &Value) -> Value {
        self.as_owner(json!({"type": "download", "table": table, "after": null}))
    }
}

/// A device's copy of a game that was lost to `casual` in four entries.
fn lost_game(server: &Server) -> Vec<Value> {
    let mut player = server.connect();
    let table = player.create("a", pallanguzhi("person", "casual"));
    player.open(&table);
    player.command("b", &table, 1, play("1"));
    player.await_update(|update| update["view"]["version"] == 3);
    player.command("c", &table, 3, json!({"type": "resign", "seat": "S"}));
    player.download(&table)["entries"].as_array().unwrap().clone()
}

#[test]
fn an_upload_outlives_the_server_and_is_scored_once() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (log, mut phone) = (lost_game(&server), server.connect());
    let begun = phone.upload(&Value::Null, &log[..2]);
    let mark = json!({"version": 2, "at": begun["at"]});
    assert_eq!(phone.listing()["in_progress"], json!([[TABLE, mark]]));

    drop(server);
    let server = Server::start(&folder);
    let mut phone = server.connect_as(&phone);
    assert_eq!(phone.upload(&mark, &log[2..])["version"], 4);
    for (after, entries) in [(&mark, &log[2..]), (&Value::Null, &log[..])] {
        assert_eq!(code(&phone.upload(after, entries)), "stale");
    }
    let listing = phone.listing();
    assert_eq!(listing["finished"][0][0], TABLE);
    assert_eq!(
        listing["scores"],
        json!([{"game": "pallanguzhi", "bot": "casual", "won": 0, "drawn": 0, "lost": 1}])
    );
    assert_eq!(phone.download(&TABLE.into())["entries"], json!(log));
}

#[test]
fn an_upload_is_its_players_alone_and_stays_removed() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (log, mut phone, mut stranger) = (lost_game(&server), server.connect(), server.connect());
    phone.upload(&Value::Null, &log);
    assert_eq!(code(&stranger.download(&TABLE.into())), "not-your-table");
    assert_eq!(code(&stranger.upload(&Value::Null, &log)), "not-your-table");

    let at = phone.listing()["finished"][0][1]["at"].as_u64().unwrap();
    let remove = |at| json!({"type": "remove", "table": TABLE, "at": at});
    assert_eq!(code(&phone.as_owner(remove(at - 1))), "stale");
    assert_eq!(phone.as_owner(remove(at))["type"], "removed");
    assert_eq!(code(&phone.upload(&Value::Null, &log)), "table-removed");
    assert_eq!(Database::open(&folder).count(&format!("entries WHERE table_id = '{TABLE}'")), 0);
    assert_eq!(phone.listing()["scores"], json!([]));
}

#[test]
fn an_upload_counts_as_a_new_table() {
    let folder = tempdir().unwrap();
    let server = Server::start_with(&folder, "--max-tables 1");
    let log = lost_game(&server);
    assert_eq!(code(&server.connect().upload(&Value::Null, &log)), "too-many-tables");
}
