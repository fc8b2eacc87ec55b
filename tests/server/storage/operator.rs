//! `thinnai usage`, `find` and `remove`, beside a running server.

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{
    database::location,
    storage::{gatherings::Class, players::join},
    support::{Database, Server, code, eventually, pallanguzhi, thinnai},
};

pub fn run(folder: &TempDir, arguments: &[&str]) -> Result<String, String> {
    let output =
        thinnai().args(arguments).env("THINNAI_DATABASE", location(folder)).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn usage_counts_a_player_once_and_each_game_in_its_periods() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let [mut phone, mut laptop, mut other] = [(); 3].map(|()| server.connect());
    let old = other.create("old", pallanguzhi("person", "casual"));
    let resigned = phone.create("resigned", pallanguzhi("person", "casual"));
    phone.command("resign", &resigned, 1, json!({"type": "resign", "seat": "S"}));
    laptop.create("new", pallanguzhi("person", "casual"));
    join(&server, &mut laptop, &mut phone);
    Class::of(&server, &[]);
    let ten_days = 10 * 24 * 60 * 60 * 1000;
    let id = old.as_str().unwrap();
    Database::open(&folder)
        .run(format!("UPDATE tables SET updated_at = updated_at - {ten_days} WHERE id = '{id}'"));

    let usage: Value = serde_json::from_str(&run(&folder, &["usage", "--json"]).unwrap()).unwrap();
    let [recent, all] = [(2, 1), (3, 2)].map(|(games, players)| json!({"games": games, "finished": 1, "players": players, "gatherings": 1}));
    assert_eq!(usage, json!({"day": recent, "week": recent, "month": all, "all": all}));
    assert!(
        run(&folder, &["usage"])
            .unwrap()
            .contains("Last 30 days             3         1         2")
    );
}

#[test]
fn a_table_is_removed_by_its_link_only_once_confirmed_and_its_players_are_told() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut host = server.connect();
    let ((kept, _), (table, keys)) = (host.invite("kept"), host.invite("new"));
    let [id, key] = [&table, &keys["watch"]].map(|part| part.as_str().unwrap());
    let link = format!("https://games.example.org/#/table/{id}/{key}");

    assert!(run(&folder, &["remove", "table", &link]).unwrap_err().contains("nothing was removed"));
    let mistaken = run(&folder, &["remove", "gathering", &link, "--yes"]).unwrap_err();
    assert!(mistaken.contains("the link of a table"), "{mistaken}");
    assert_eq!(Database::open(&folder).count("tables"), 2);
    run(&folder, &["remove", "table", &link, "--yes"]).unwrap();
    assert_eq!(code(&host.await_update(|it| it["type"] == "refused")), "no-such-table");
    assert_eq!(Database::open(&folder).count("entries"), 1);
    assert_eq!(host.open(&kept)["type"], "update");
    for kind in ["table", "gathering", "player"] {
        let complaint = run(&folder, &["remove", kind, id, "--yes"]).unwrap_err();
        assert!(complaint.contains(&format!("no such {kind}")), "{complaint}");
    }
}

#[test]
fn a_player_is_found_by_name_and_forgotten_everywhere() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["Rude Émile", "Meena"]);
    let [guest, host] = &mut class.pupils[..] else { unreachable!() };
    let (table, keys) = host.invite("new");
    let sit = json!({"type": "sit", "seat": "N", "key": keys["invitation"], "name": "Rude Émile"});
    guest.command("sit", &table, 1, sit);
    let recovery = guest.link("recovery");

    let found = run(&folder, &["find", "rude é"]).unwrap();
    let ["player", id, "Rude", "Émile"] = found.split_whitespace().collect::<Vec<_>>()[..] else {
        panic!("{found}")
    };
    assert!(run(&folder, &["find", table.as_str().unwrap()]).unwrap().contains(&found));
    assert!(run(&folder, &["remove", "player", id, "--yes"]).unwrap().contains("Rude Émile"));

    guest.start_again(&server);
    assert_eq!(code(&guest.use_link(&recovery)), "bad-link");
    host.await_update(|it| {
        it["view"]["seats"]["N"]["kind"] == "open" && it["view"]["version"].as_u64() > Some(2)
    });
    for log in ["entries", "gathering_entries"] {
        assert_eq!(Database::open(&folder).count(&format!("{log} WHERE entry LIKE '%Rude%'")), 0);
    }
    assert!(run(&folder, &["find", "rude"]).unwrap_err().contains("no player"));
}

#[test]
fn a_gathering_goes_with_its_contests_games_which_cannot_be_removed_alone() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["Anbu", "Meena"]);
    class.begin(json!({}));
    class.pupils[0].attend(&class.id, &Value::Null, "summons");
    let mut database = Database::open(&folder);
    eventually(|| database.count("tables") == 1);
    let (id, table) =
        (class.id.as_str().unwrap(), class.pupils[1].overview()["tables"][0]["table"].take());

    assert!(
        run(&folder, &["remove", "table", table.as_str().unwrap(), "--yes"])
            .unwrap_err()
            .contains(id)
    );
    assert_eq!(run(&folder, &["find", "class"]).unwrap(), format!("gathering  {id}  Class 5\n"));
    run(&folder, &["remove", "gathering", id, "--yes"]).unwrap();
    let told = class.pupils[0].await_update(|it| it["type"] == "shut-out");
    assert_eq!(code(&told), "no-such-gathering");
    assert_eq!(["tables", "entries", "gathering_entries"].map(|rows| database.count(rows)), [0; 3]);
}

#[test]
fn removing_a_gathering_strands_no_game_if_it_is_cut_short() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut class = Class::of(&server, &["Anbu", "Meena"]);
    class.begin(json!({}));
    class.tables();
    drop(server);
    let mut database = Database::open(&folder);
    // The command fails at the first game that it deletes.
    database.run("ALTER TABLE looks RENAME TO hidden");
    run(&folder, &["remove", "gathering", class.id.as_str().unwrap(), "--yes"]).unwrap_err();
    database.run("ALTER TABLE hidden RENAME TO looks");
    let _server = Server::start(&folder);
    eventually(|| ["tables", "gatherings"].map(|rows| database.count(rows)) == [0; 2]);
}
