//! What each release stored must open whole in every later one. `tests/stored` has a folder for each
//! format: its schema on each database, its games, and what their players saw. A change of format
//! adds a folder, and edits none.

use std::fs;

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::{
    database::{location, postgres},
    storage::players::join,
    support::{Client, Database, Server, code, eventually, serve, thinnai},
};

/// Each stored format, with the number of replies that its folder holds.
const FORMATS: [(&str, usize); 7] = [
    ("format-1", 38),
    ("format-2", 16),
    ("format-3", 10),
    ("format-4", 10),
    ("format-5", 3),
    ("format-6", 5),
    ("format-7", 4),
];

fn stored(file: String) -> String {
    fs::read_to_string(format!("{}/tests/stored/{file}", env!("CARGO_MANIFEST_DIR"))).unwrap()
}

/// Where a reply first falls short of the stored one. A later release may add fields, but not drop
/// or change one.
fn shortfall(now: &Value, then: &Value) -> Option<String> {
    match (now, then) {
        (Value::Object(now), Value::Object(then)) => then.iter().find_map(|(name, then)| {
            let gone = || Some(" is gone".to_owned());
            let rest = now.get(name).map_or_else(gone, |now| shortfall(now, then))?;
            Some(format!("/{name}{rest}"))
        }),
        (Value::Array(now), Value::Array(then)) if now.len() == then.len() => {
            (now.iter().zip(then).enumerate())
                .find_map(|(index, (now, then))| Some(format!("/{index}{}", shortfall(now, then)?)))
        }
        // A spreadsheet may gain columns, after those that it had.
        (Value::String(now), Value::String(then)) if then.starts_with("\u{feff}Place,") => {
            let is_kept =
                |(now, then): (&str, &str)| now == then || now.starts_with(&format!("{then},"));
            let is_whole = now.lines().count() == then.lines().count();
            (!is_whole || !now.lines().zip(then.lines()).all(is_kept))
                .then(|| format!(" was {then}, and is {now}"))
        }
        _ => (now != then).then(|| format!(" was {then}, and is {now}")),
    }
}

#[test]
fn a_field_may_be_added_but_not_dropped_even_if_it_was_empty() {
    let then = json!({"a": null, "b": [{}]});
    for (now, expected) in [
        (json!({"a": null, "b": [{"new": 1}], "new": 1}), None),
        (json!({"b": [{}]}), Some("/a is gone")),
        (json!({"a": null}), Some("/b is gone")),
        (json!({"a": null, "b": [null]}), Some("/b/0 was {}, and is null")),
        (json!({"a": null, "b": []}), Some("/b was [{}], and is []")),
    ] {
        assert_eq!(shortfall(&now, &then).as_deref(), expected);
    }
}

/// Takes out of a stored reply the keys to seats and places, which no view may carry now.
fn withdraw_keys(reply: &mut Value) {
    for (holder, keys) in [("keys", "seats"), ("own", "offers")] {
        reply.get_mut(holder).and_then(Value::as_object_mut).and_then(|it| it.remove(keys));
    }
    match reply {
        Value::Object(fields) => fields.values_mut().for_each(withdraw_keys),
        Value::Array(items) => items.iter_mut().for_each(withdraw_keys),
        _ => {}
    }
}

fn load(folder: &TempDir, format: &str) {
    let kind = if postgres().is_some() { "postgres" } else { "sqlite" };
    for part in [kind, "games"] {
        Database::open(folder).run(stored(format!("{format}/{part}.sql")));
    }
}

fn device(server: &Server, cookie: &Value) -> Client {
    server.try_connect(&[("cookie", cookie.as_str().unwrap())]).unwrap()
}

#[test]
fn every_released_format_opens_whole_and_plays_on() {
    for (format, replies) in FORMATS {
        let folder = tempdir().unwrap();
        load(&folder, format);
        assert_eq!(check_replies(&folder, format), replies);
    }
}

/// Returns how many replies were checked.
fn check_replies(folder: &TempDir, format: &str) -> usize {
    let server = &Server::start(folder);
    eventually(|| Database::open(folder).count("reindexing") == 0);
    let seen = stored(format!("{format}/seen.jsonl"));
    for line in seen.lines().map(|line| serde_json::from_str::<Value>(line).unwrap()) {
        let (mut client, request) = (device(server, &line["cookie"]), &line["request"]);
        let reply = client.ask(line["id"].as_str().unwrap(), request.clone());
        let mut then = line["reply"].clone();
        withdraw_keys(&mut then);
        if (format, &line["name"]) == ("format-4", &json!("a member with a friendly game")) {
            // That release counted a win in a game whose every move the clock had made.
            then["people"][0]["won"] = 0.into();
        }
        assert_eq!(shortfall(&reply, &then), None, "{}", line["name"]);
        // Only hanging up would leave this device present for a moment, in the next one's reply.
        let close = match request["type"].as_str() {
            Some("open") => json!({"type": "close", "table": request["table"]}),
            Some("gathering") => {
                json!({"type": "gathering", "gathering": request["gathering"], "action": {"type": "close"}})
            }
            _ => continue,
        };
        assert_eq!(client.ask("close", close)["type"], "closed");
    }
    seen.lines().count()
}

#[test]
#[ignore = "it needs PostgreSQL"]
fn every_released_format_is_copied_whole_from_sqlite_to_an_empty_postgres() {
    for (format, replies) in FORMATS {
        let folder = tempdir().unwrap();
        let file = folder.path().join("old.db");
        let mut source = Database::at(&format!("sqlite:{}?mode=rwc", file.display()));
        for part in ["sqlite", "games"] {
            source.run(stored(format!("{format}/{part}.sql")));
        }
        source.close();
        let before = fs::read(&file).unwrap();
        let copy = || {
            thinnai()
                .args(["copy", "--to", &location(&folder), "--database"])
                .arg(&file)
                .output()
                .unwrap()
        };

        let first = copy();
        assert!(first.status.success(), "{first:?}");
        assert!(String::from_utf8(copy().stderr).unwrap().contains("in use already"));
        assert!(fs::read(&file).unwrap() == before);
        assert_eq!(check_replies(&folder, format), replies);
    }
}

#[test]
fn the_first_releases_players_get_summaries_people_and_other_devices() {
    let folder = tempdir().unwrap();
    load(&folder, "format-1");
    let server = Server::start(&folder);
    let mut player = device(&server, &format!("thinnai_device={}", "a".repeat(64)).into());
    let mut database = Database::open(&folder);
    eventually(|| database.count("reindexing") == 0);
    assert_eq!(database.count("tables WHERE summary IS NULL"), 0);

    let mut other = server.connect();
    join(&server, &mut other, &mut player);
    let (listed, overview) = (player.ask("list", json!({"type": "list"})), other.overview());
    // The games that had ended count as seen, and the rest stand as their logs say.
    assert_eq!(shortfall(&listed["tables"], &overview["tables"]), None);
    assert!(overview["tables"][0].is_object() && overview["people"][0].is_object());
    database.run("UPDATE tables SET summary = NULL");
    assert_eq!(other.overview(), overview, "a game with no summary yet is read from its log");
}

#[test]
fn a_score_that_only_the_first_release_would_give_is_taken_back() {
    let folder = tempdir().unwrap();
    load(&folder, "format-1");
    // The release that wrote this format scored every resignation against the computer, such as
    // this one of a game not begun.
    let (table, device) = ("44c7210ff2e2a1c0b33c", "e0e77a507412b120f6ede61f62295b1a");
    let entry =
        json!({"at": 1, "by": {"device": device, "id": "r"}, "type": "resigned", "seat": "S"});
    Database::open(&folder).run(format!(
        "INSERT INTO entries VALUES ('{table}', 2, '{entry}');
         UPDATE tables SET version = 2, finished_at = 1 WHERE id = '{table}';
         UPDATE members SET game = 'Pallanguzhi', bot = 'casual', points = 0 WHERE table_id = '{table}'"
    ));
    let server = Server::start(&folder);
    eventually(|| Database::open(&folder).count("rescoring") == 0);
    let mut player = self::device(&server, &format!("thinnai_device={}", "a".repeat(64)).into());
    assert_eq!(
        player.ask("scores", json!({"type": "finished", "skip": 0}))["scores"],
        json!([{"game": "pallanguzhi", "bot": "beginner", "won": 1, "drawn": 0, "lost": 0}])
    );
}

#[test]
fn a_newer_releases_database_is_refused_untouched() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    server.connect().invite("new");
    drop(server);
    let mut database = Database::open(&folder);
    database.run(
        "INSERT INTO _sqlx_migrations (version, description, success, checksum, execution_time)
            SELECT 999, 'future', TRUE, checksum, 0 FROM _sqlx_migrations WHERE version = 1;
         UPDATE tables SET updated_at = 1",
    );
    database.close();
    let file = || fs::read(folder.path().join("games.db")).ok();
    let before = file();

    let output = serve(&folder, "--keep-abandoned 1").output().unwrap();
    assert_eq!(output.status.code(), Some(1));
    assert!(String::from_utf8(output.stderr).unwrap().contains("made by a newer release"));
    assert!(file() == before);
    let counts = ["entries", "tables", "members"].map(|rows| Database::open(&folder).count(rows));
    assert_eq!(json!(counts), json!([1, 1, 1]));
}

#[test]
fn what_an_earlier_release_left_behind_is_cleared_away() {
    let folder = tempdir().unwrap();
    load(&folder, "format-4");
    let mut database = Database::open(&folder);
    // It stopped half way through removing a gathering, and kept a signed-out player's profile.
    database.run(
        "DELETE FROM gatherings; DELETE FROM gathering_entries;
         INSERT INTO profiles VALUES ('nobody', '{}')",
    );
    let _server = Server::start(&folder);
    let friendly = "('a8070e5d2f3f24ec52ca', '0db1af441f2f3e17918f')";
    assert_eq!(database.count(&format!("tables WHERE id IN {friendly}")), 2);
    assert_eq!(database.count(&format!("entries WHERE table_id NOT IN {friendly}")), 0);
    assert_eq!(database.count("profiles WHERE player = 'nobody'"), 0);
}

#[test]
fn an_earlier_releases_recovery_link_dies_with_any_device() {
    let folder = tempdir().unwrap();
    load(&folder, "format-3");
    let server = Server::start(&folder);
    let mut owner = device(&server, &format!("thinnai_device={}", "2".repeat(64)).into());
    assert_eq!(owner.sign_out(1)["recovery_lost"], true);
    let key = json!("75d573900eb784d4e78c5109eacf4d4a");
    assert_eq!(code(&server.connect().use_link(&key)), "bad-link");
}
