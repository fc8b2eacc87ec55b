//! Variables, logs, metrics, backups and completions.

use std::{
    fs,
    process::Stdio,
    sync::atomic::{AtomicU32, Ordering},
};

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::support::{
    Database, Server, backup, eventually, get, pallanguzhi, play, serve, thinnai,
};

fn printed(words: &[&str]) -> String {
    String::from_utf8(thinnai().args(words).output().unwrap().stdout).unwrap()
}

#[test]
fn every_flag_of_every_command_names_its_variable() {
    for command in ["serve", "backup", "engine", "analyse", "match", "replay", "review"] {
        let help = printed(&[command, "--help"]);
        let flags =
            help.lines().filter_map(|line| line.trim().strip_prefix("--")?.split(' ').next());
        let names: Vec<_> = flags.map(|flag| flag.to_uppercase().replace('-', "_")).collect();
        assert!(!names.is_empty(), "{help}");
        assert!(
            names.iter().all(|name| help.contains(&format!("[env: THINNAI_{name}]"))),
            "{help}"
        );
    }
}

#[test]
fn variables_set_a_server_up_and_a_flag_overrides_one() {
    let folder = tempdir().unwrap();
    let address = |flags: &[&str]| {
        let mut command = thinnai();
        command.args(flags).env("THINNAI_DATABASE", folder.path().join("named.db")).envs([
            ("THINNAI_LISTEN", "0"),
            ("THINNAI_PUBLIC_URL", "https://one.example.org"),
            ("THINNAI_LAN", "no"),
            ("THINNAI_METRICS", ""),
        ]);
        Server::spawn(&mut command).connect().ask("a", json!({"type": "about"}))["address"].take()
    };
    assert_eq!(address(&[]), "https://one.example.org/");
    assert_eq!(
        address(&["serve", "--public-url=https://two.example.org"]),
        "https://two.example.org/"
    );
    assert!(folder.path().join("named.db").exists());

    let help = thinnai().arg("--help").env("THINNAI_DATABASE", "postgres://me:hush@db/").output();
    assert!(!String::from_utf8(help.unwrap().stdout).unwrap().contains("hush"));
}

#[test]
fn a_bad_value_names_the_variable_that_it_came_from() {
    let said = |name: &str, words: &[&str]| {
        let refused = thinnai().args(words).env(name, "many").output().unwrap();
        assert_eq!(refused.status.code(), Some(2));
        String::from_utf8(refused.stderr).unwrap()
    };
    for (name, flag) in [
        ("THINNAI_MAX_TABLES", "--max-tables"),
        ("THINNAI_LAN", "--lan"),
        ("THINNAI_LOG_FORMAT", "--log-format"),
        ("THINNAI_LISTEN", "--listen"),
    ] {
        for words in [&[][..], &["serve"]] {
            let said = said(name, words);
            assert!(said.contains(&format!("'many' for '{flag}")) && said.contains(name), "{said}");
        }
    }
    assert!(!said("THINNAI_MAX_TABLES", &["--max-tables", "0"]).contains("THINNAI_"));
}

#[test]
fn a_failure_to_start_is_json_in_a_json_log_and_is_told_even_with_no_log() {
    let folder = tempdir().unwrap();
    let said = |level: &str| {
        let flags = ["--listen", "0", "--log-format", "json", "--log-level", level, "--database"];
        let failed = thinnai().args(flags).arg(folder.path()).output().unwrap();
        assert_eq!(failed.status.code(), Some(1));
        String::from_utf8(failed.stderr).unwrap()
    };
    let line: Value = serde_json::from_str(&said("info")).unwrap();
    assert_eq!(line["level"], "ERROR");
    assert!(line["error"].as_str().unwrap().contains("it is a folder"));
    assert!(said("off").contains("it is a folder"));
}

#[test]
fn the_log_can_be_json_and_gives_addresses_only_when_asked() {
    let folder = tempdir().unwrap();
    let mut command = serve(&folder, "--log-format json --log-level debug --trust-proxy 127.0.0.1");
    let mut server = Server::spawn(command.stderr(Stdio::piped()));
    let mut client = server.try_connect(&[("x-forwarded-for", "192.0.2.7")]).unwrap();
    client.invite("new");
    drop(client);
    let log = server.await_log("disconnected");
    let lines: Vec<Value> = log.lines().map(|line| serde_json::from_str(line).unwrap()).collect();
    let told: Vec<_> =
        lines.iter().map(|line| json!([line["level"], line["message"], line["address"]])).collect();
    let expected = json!([
        ["INFO", "started", server.address],
        ["DEBUG", "connected", "192.0.2.7"],
        ["DEBUG", "disconnected", "192.0.2.7"],
    ]);
    assert_eq!(json!(told), expected);
}

#[test]
fn metrics_are_only_at_their_own_address_and_idle_tables_leave_memory() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let address = server.metrics_address();
    assert!(server.get("/metrics").starts_with("HTTP/1.1 404"));
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "master"));
    client.open(&table);
    client.command("a", &table, 1, play("9"));
    client.command("b", &table, 1, play("4"));
    client.await_update(|update| update["view"]["version"] == 3);
    let shows = |line: &str| {
        eventually(|| get(&address, "/metrics").contains(&format!("\nthinnai_{line}\n")));
    };
    shows("connections 1");
    shows("open_tables 1");
    shows("entries_total{outcome=\"stored\"} 3");
    shows("refusals_total{code=\"illegal\"} 1");
    shows("search_seconds_count{queue=\"prompt\"} 1");
    drop(client);
    shows("connections 0");
    shows("open_tables 0");
    assert!(!get(&address, "/metrics").contains("malformed"));
}

#[test]
fn a_backup_taken_during_play_restores_every_move_made_before_it() {
    let (folder, restored) = (tempdir().unwrap(), tempdir().unwrap());
    let server = Server::start(&folder);
    let mut client = server.connect();
    let quiet = client.create("quiet", pallanguzhi("person", "person"));
    client.command("a", &quiet, 1, play("4"));
    let (busy, state) = (client.invite("busy").0, client.state(&quiet));
    let (acknowledged, copy) = (AtomicU32::new(1), restored.path().join("games.db"));
    let before = std::thread::scope(|scope| {
        let copying = scope.spawn(|| {
            eventually(|| acknowledged.load(Ordering::SeqCst) > 10);
            (acknowledged.load(Ordering::SeqCst), backup(folder.path().join("games.db"), &copy))
        });
        for version in (1..400).take_while(|_| !copying.is_finished()) {
            let rename = json!({"type": "name", "seat": "S", "name": version.to_string()});
            assert_eq!(
                client.command(&version.to_string(), &busy, version, rename)["type"],
                "done"
            );
            acknowledged.store(version + 1, Ordering::SeqCst);
        }
        let (before, output) = copying.join().unwrap();
        assert!(output.stdout.starts_with(b"Copied 2 games"), "{output:?}");
        before
    });
    assert_eq!(fs::read_dir(&restored).unwrap().count(), 1);
    #[cfg(unix)]
    for file in [&copy, &folder.path().join("games.db"), &folder.path().join("games.db-wal")] {
        assert_eq!(std::os::unix::fs::MetadataExt::mode(&file.metadata().unwrap()) & 0o77, 0);
    }

    let server = Server::start(&restored);
    let mut client = server.connect_as(&client);
    assert_eq!(client.state(&quiet), state);
    assert!(client.open(&busy)["view"]["version"].as_u64().unwrap() >= before.into());
    assert_eq!(client.command("b", &quiet, 2, play("1"))["version"], 3);
}

#[test]
fn a_backup_that_cannot_be_made_says_why_and_changes_nothing() {
    let (folder, foreign) = (tempdir().unwrap(), tempdir().unwrap());
    drop(Server::start(&folder));
    Database::open(&foreign).run("CREATE TABLE recipes (name TEXT)");
    let [games, notes, fresh] =
        ["games.db", "notes.txt", "fresh.db"].map(|name| folder.path().join(name));
    fs::write(&notes, "somebody's notes").unwrap();
    for (database, file, cause) in [
        (&games, &notes, "exists already"),
        (&games, &games, "exists already"),
        (&games, &folder.path().to_owned(), "that is a folder"),
        (&games, &fresh.join("below"), "cannot be written"),
        (&fresh, &fresh, "no such database"),
        (&notes, &fresh, "not a database"),
        (&foreign.path().join("games.db"), &fresh, "another program"),
        (&"postgres://127.0.0.1/games".into(), &fresh, "pg_dump"),
    ] {
        let output = backup(database, file);
        let said = String::from_utf8(output.stderr).unwrap();
        assert!(!output.status.success() && said.contains(cause), "{said}");
    }
    assert!(!fresh.exists() && fs::read(&notes).unwrap() == b"somebody's notes");
}

#[test]
fn completions_know_the_commands_and_flags() {
    for shell in ["bash", "zsh", "fish", "powershell"] {
        let script = printed(&["completions", shell]);
        assert!(script.contains("backup") && script.contains("trust-proxy"), "{shell}");
    }
}
