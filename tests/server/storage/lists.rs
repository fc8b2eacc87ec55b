//! What a player's lists hold, and their scores against other people.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{Client, Server, code, pallanguzhi, play, sit};

/// A game in which both have moved, and the host is to move again.
fn begun(id: &str, host: &mut Client, guest: &mut Client) -> Value {
    let (table, keys) = host.invite(id);
    guest.command("sit", &table, 1, sit(&keys["invitation"]));
    host.command("move", &table, 2, play("1"));
    guest.command("reply", &table, 3, play("2"));
    table
}

#[test]
fn someone_whose_seat_another_resigned_from_is_shown_no_loss() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let resign = json!({"type": "resign", "seat": "N"});
    let fair = begun("fair", &mut host, &mut guest);
    guest.command("resign", &fair, 4, resign.clone());

    let taken = begun("taken", &mut host, &mut guest);
    host.command("free", &taken, 4, json!({"type": "reopen", "seat": "N"}));
    let key = host.open(&taken)["view"]["keys"]["invitation"].take();
    host.command("sit", &taken, 5, sit(&key));
    assert_eq!(host.command("resign", &taken, 6, resign)["type"], "done");
    for (player, score) in [(&mut host, [1, 0]), (&mut guest, [0, 1])] {
        let person = player.overview()["people"][0].take();
        assert_eq!([&person["won"], &person["lost"]], score);
    }
}

#[test]
fn no_number_of_newer_games_hides_one_that_awaits_its_player_or_lifts_its_ban_on_help() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let awaiting = begun("first", &mut host, &mut guest);
    let position = host.open(&awaiting)["view"]["game"]["position"].take();
    for id in 0..101 {
        let table = host.create(&id.to_string(), pallanguzhi("person", "open"));
        host.command("move", &table, 1, play("1"));
    }
    for kind in ["list", "overview"] {
        let first = host.ask("first", json!({"type": kind}));
        assert_eq!(first["tables"][99]["table"], awaiting, "{kind}");
        let rest = host.ask("rest", json!({"type": kind, "skip": first["next"]}));
        assert_eq!((rest["tables"].as_array().unwrap().len(), &rest["next"]), (2, &Value::Null));
    }
    let analyse = json!({"type": "analyse", "game": "pallanguzhi", "rules": "standard", "position": position});
    assert_eq!(code(&host.ask("help", analyse)), "help-is-off");
}
