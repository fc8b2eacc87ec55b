//! Several devices at one table.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Client, Database, Server, code, eventually, get, open_with, play, sit};

fn list(client: &mut Client) -> Vec<Value> {
    let tables = client.ask("list", json!({"type": "list"}))["tables"].take();
    tables.as_array().unwrap().iter().map(|listed| listed["table"].clone()).collect()
}

#[test]
fn a_code_leads_to_the_invitation_until_the_seats_are_full() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let (table, keys) = host.invite("new");
    let find = json!({"type": "find", "code": keys["code"]});
    let found = guest.ask("find", find.clone());
    assert_eq!((&found["table"], &found["key"]), (&table, &keys["invitation"]));

    let looked = guest.ask("look", open_with(&table, &found["key"]));
    assert_eq!(looked["pass"]["kind"], "invitation");
    assert_eq!((&looked["view"]["version"], list(&mut guest).len()), (&json!(1), 0));
    guest.command("sit", &table, 1, sit(&found["key"]));
    assert_eq!(list(&mut guest), [table]);
    assert_eq!(code(&guest.ask("find", find)), "unknown-code");
}

#[test]
fn a_moved_seat_leaves_one_list_and_joins_another_even_after_a_restart() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut phone, mut tablet) = (server.connect(), server.connect(), server.connect());
    let (table, keys) = host.invite("new");
    phone.command("sit", &table, 1, sit(&keys["invitation"]));
    phone.open(&table);
    let private = phone.offer_seat(&table, "N");
    tablet.command("move", &table, 2, sit(&private));
    assert_eq!(
        phone.await_update(|update| update["view"]["version"] == 3)["view"]["keys"],
        Value::Null
    );

    drop(server);
    let server = Server::start(&folder);
    let (mut phone, mut tablet) = (server.connect_as(&phone), server.connect_as(&tablet));
    assert_eq!((list(&mut phone), list(&mut tablet)), (vec![], vec![table.clone()]));
    assert_eq!(code(&phone.ask("again", open_with(&table, &private))), "bad-key");
}

#[test]
fn presence_and_reactions_reach_everyone_and_are_not_stored() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest, mut watcher) = (server.connect(), server.connect(), server.connect());
    let (table, keys) = host.invite("new");
    guest.command("sit", &table, 1, sit(&keys["invitation"]));
    guest.open(&table);
    watcher.ask("watch", open_with(&table, &keys["watch"]));
    let company = host.await_update(|update| update["company"]["watchers"] == 1)["company"].take();
    assert_eq!(company["connected"], json!(["S", "N"]));

    let react = |reaction| json!({"type": "react", "table": table, "reaction": reaction});
    assert_eq!(code(&watcher.ask("a", react("hello"))), "not-your-table");
    assert_eq!(code(&guest.ask("a", react("free chat"))), "malformed");
    assert_eq!(guest.ask("b", react("hello"))["version"], 2);
    for client in [&mut host, &mut watcher] {
        assert_eq!(client.await_update(|message| message["type"] == "reacted")["seat"], "N");
    }
    drop(guest);
    host.await_update(|update| update["company"]["connected"] == json!(["S"]));
}

#[test]
fn time_away_counts_from_leaving_even_if_the_table_has_been_out_of_memory() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let metrics = server.metrics_address();
    let (mut host, mut guest) = (server.connect(), server.connect());
    let (table, keys) = host.invite("new");
    guest.command("sit", &table, 1, sit(&keys["invitation"]));
    let sat_by = guest.open(&table)["now"].as_u64().unwrap();
    eventually(|| guest.open(&table)["now"].as_u64().unwrap() > sat_by);
    for client in [&mut guest, &mut host] {
        client.ask("close", json!({"type": "close", "table": table}));
    }
    eventually(|| get(&metrics, "/metrics").contains("thinnai_open_tables 0"));
    assert!(host.open(&table)["company"]["away_at"]["N"].as_u64().unwrap() > sat_by + 120_000);
}

#[test]
fn players_who_both_ask_for_a_rematch_meet_at_one_table() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest, mut watcher) = (server.connect(), server.connect(), server.connect());
    let (table, keys) = host.invite("new");
    guest.command("sit", &table, 1, sit(&keys["invitation"]));
    guest.command("resign", &table, 2, json!({"type": "resign", "seat": "N"}));
    for client in [&mut host, &mut guest] {
        assert_eq!(client.command("again", &table, 3, json!({"type": "rematch"}))["version"], 4);
    }
    let next =
        watcher.ask("a", open_with(&table, &keys["watch"]))["view"]["rematch"]["table"].take();
    assert_eq!((list(&mut host), list(&mut guest)), (vec![next.clone()], vec![next.clone()]));
    assert_eq!(guest.command("first", &next, 1, play("4"))["version"], 2);
    assert_eq!(watcher.ask("b", open_with(&next, &keys["watch"]))["moves"][0]["action"], "4");
}

#[test]
fn games_are_removed_only_as_the_settings_say() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut host = server.connect();
    let finished = |host: &mut Client, id: &str| {
        let (table, _) = host.invite(id);
        host.command(&format!("{id} end"), &table, 1, json!({"type": "resign", "seat": "S"}));
        table
    };
    let old = [finished(&mut host, "a"), host.invite("b").0];
    Database::open(&folder)
        .run("UPDATE tables SET updated_at = 1, finished_at = finished_at * 0 + 1");
    let recent = [finished(&mut host, "c"), host.invite("d").0];
    drop(server);

    for (flags, removed) in [("--keep-finished 1", 1), ("--keep-abandoned 1 --keep-finished 1", 2)]
    {
        let mut server = Server::start_with(&folder, flags);
        server.await_log("removed expired games");
        let mut host = server.connect_as(&host);
        for (index, table) in old.iter().chain(&recent).enumerate() {
            assert_eq!(host.open(table)["refusal"]["code"] == "no-such-table", index < removed);
        }
    }
}

#[test]
fn a_table_removed_while_open_is_gone_rather_than_damaged() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut host = server.connect();
    let (table, _) = host.invite("new");
    Database::open(&folder).run("DELETE FROM tables; DELETE FROM entries; DELETE FROM members");
    assert_eq!(code(&host.command("a", &table, 1, play("4"))), "no-such-table");
}

#[test]
fn someone_who_has_yet_to_sit_or_watch_is_no_watcher_and_is_present_once_seated() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let (table, keys) = host.invite("new");
    let mut open = open_with(&table, &keys["invitation"]);
    let vacancy = guest.ask("look", open.clone())["vacancy"].take();
    assert_eq!(vacancy, json!({"seats": ["N"], "key": keys["invitation"]}));
    assert_eq!(host.open(&table)["company"]["watchers"], 0);
    for watch in [true, false] {
        open["watch"] = watch.into();
        guest.ask("choose", open.clone());
        assert_eq!(host.open(&table)["company"]["watchers"], u8::from(watch));
    }
    guest.command("sit", &table, 1, sit(&keys["invitation"]));
    host.await_update(|update| update["company"]["connected"] == json!(["S", "N"]));
}

#[test]
fn a_reopened_seat_is_found_only_by_its_new_code_and_its_former_holder_is_told() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut lost) = (server.connect(), server.connect());
    let (table, old) = host.invite("new");
    lost.command("sit", &table, 1, sit(&old["invitation"]));
    host.command("reopen", &table, 2, json!({"type": "reopen", "seat": "N"}));
    let new = host.open(&table)["view"]["keys"].take();

    let find = |keys: &Value| json!({"type": "find", "code": keys["code"]});
    assert_eq!(code(&lost.ask("old", find(&old))), "unknown-code");
    assert_eq!(server.connect().ask("new", find(&new))["key"], new["invitation"]);
    assert_eq!(code(&lost.command("again", &table, 3, sit(&old["invitation"]))), "bad-key");
    let told = lost.open(&table);
    assert_eq!((&told["view"]["unseated"], &told["vacancy"]), (&json!("N"), &Value::Null));
    assert_eq!(list(&mut lost), [table]);
}
