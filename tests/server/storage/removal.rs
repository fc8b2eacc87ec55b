//! Getting rid of games, invitations and rematches.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Client, Database, Server, code, open_with, pallanguzhi, play, sit};

fn remove(client: &mut Client, table: &Value) {
    let id = format!("remove {table}");
    assert_eq!(client.ask(&id, json!({"type": "remove", "table": table}))["type"], "removed");
}

/// The client's games in progress, and then its finished games.
fn lists(client: &mut Client) -> [Vec<Value>; 2] {
    [json!({"type": "list"}), json!({"type": "finished", "skip": 0})].map(|request| {
        let tables = client.ask("list", request)["tables"].take();
        tables.as_array().unwrap().iter().map(|listed| listed["table"].clone()).collect()
    })
}

/// A game between the two that the guest has resigned, at version 3.
fn finished(host: &mut Client, guest: &mut Client) -> Value {
    let (table, keys) = host.invite("new");
    guest.command("sit", &table, 1, sit(&keys["invitation"]));
    guest.command("resign", &table, 2, json!({"type": "resign", "seat": "N"}));
    table
}

fn rematch(client: &mut Client, id: &str, table: &Value) -> Value {
    assert_eq!(client.command(id, table, 3, json!({"type": "rematch"}))["type"], "done");
    client.open(table)["view"]["rematch"]["table"].take()
}

#[test]
fn a_game_of_one_device_is_really_deleted_and_nobody_else_can_do_it() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut owner = server.connect();
    let table = owner.create("new", pallanguzhi("person", "casual"));
    owner.command("play", &table, 1, play("4"));
    owner.command("resign", &table, 2, json!({"type": "resign", "seat": "S"}));
    remove(&mut server.connect(), &table);
    assert_eq!(lists(&mut owner), [vec![], vec![table.clone()]]);

    for _again in 0..2 {
        remove(&mut owner, &table);
    }
    assert_eq!(code(&owner.open(&table)), "no-such-table");
    let counts = ["entries", "tables", "members"].map(|rows| Database::open(&folder).count(rows));
    assert_eq!(json!(counts), json!([0, 0, 0]));
}

#[test]
fn a_cancelled_invitation_is_dead_and_whoever_is_looking_at_it_is_told() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let (table, keys) = host.invite("new");
    guest.ask("look", open_with(&table, &keys["invitation"]));
    remove(&mut host, &table);
    assert_eq!(code(&guest.await_update(|message| message["type"] == "refused")), "no-such-table");
    assert_eq!(code(&guest.command("sit", &table, 1, sit(&keys["invitation"]))), "no-such-table");
    let found = guest.ask("find", json!({"type": "find", "code": keys["code"]}));
    assert_eq!(code(&found), "unknown-code");
}

#[test]
fn a_shared_game_leaves_only_ones_own_lists_even_after_a_rematch_and_a_restart() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let table = finished(&mut host, &mut guest);
    remove(&mut host, &table);
    let next = rematch(&mut guest, "again", &table);

    drop(server);
    let server = Server::start(&folder);
    assert_eq!(lists(&mut server.connect_as(&host)), [vec![next.clone()], vec![]]);
    assert_eq!(lists(&mut server.connect_as(&guest)), [vec![next], vec![table]]);
}

#[test]
fn a_rematch_is_declined_or_withdrawn_and_can_be_offered_again() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let table = finished(&mut host, &mut guest);

    let declined = rematch(&mut guest, "first", &table);
    remove(&mut host, &declined);
    let view = guest.open(&table)["view"].take();
    assert_eq!((&view["rematch"], &view["rematch_declined_by"]), (&Value::Null, &json!("S")));

    let withdrawn = rematch(&mut guest, "second", &table);
    assert_eq!(lists(&mut host)[0], std::slice::from_ref(&withdrawn));
    remove(&mut guest, &withdrawn);
    let view = host.open(&table)["view"].take();
    assert_eq!((&view["rematch"], &view["rematch_declined_by"]), (&Value::Null, &Value::Null));
    assert!(declined != withdrawn && lists(&mut host)[0].is_empty());
}

#[test]
fn playing_again_makes_a_new_table_if_the_last_was_deleted() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    client.command("play", &table, 1, play("4"));
    client.command("resign", &table, 2, json!({"type": "resign", "seat": "S"}));
    let deleted = rematch(&mut client, "first", &table);
    remove(&mut client, &deleted);
    let next = rematch(&mut client, "second", &table);
    assert_eq!(client.open(&next)["view"]["series"]["games"], 1);
}
