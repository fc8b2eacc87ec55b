//! A SQLite file that is taken away, damaged or out of room.

use std::{fs, path::Path};

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{
    Client, Database, Server, backup, code, commanding, eventually, get, pallanguzhi, play,
};

fn health(server: &Server) -> String {
    server.get("/healthz")["HTTP/1.1 ".len()..][..3].to_owned()
}

/// Makes a game and plays one move, which leaves it at version 2.
fn begin_game(client: &mut Client, id: &str) -> Value {
    let table = client.create(id, pallanguzhi("person", "person"));
    assert_eq!(client.command("first", &table, 1, play("4"))["version"], 2);
    table
}

/// A database with one game, all of it in the one file.
fn stopped_after_a_game() -> (TempDir, Client, Value) {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = begin_game(&mut client, "old");
    drop(server);
    write_back_log(&folder);
    (folder, client, table)
}

fn write_back_log(folder: &TempDir) {
    let mut database = Database::open(folder);
    database.run("PRAGMA wal_checkpoint(TRUNCATE)");
    database.close();
}

#[cfg(unix)]
#[test]
fn no_move_is_acknowledged_into_a_deleted_file_and_the_earlier_ones_are_saved() {
    for names in
        [&["games.db"][..], &["games.db-wal"], &["games.db", "games.db-wal", "games.db-shm"]]
    {
        let (folder, restored) = (tempdir().unwrap(), tempdir().unwrap());
        let mut server = Server::start_with(&folder, "");
        let mut client = server.connect();
        let table = begin_game(&mut client, "new");
        let before = client.state(&table);
        names.iter().for_each(|name| fs::remove_file(folder.path().join(name)).unwrap());

        assert_eq!(code(&client.command("a", &table, 2, play("1"))), "unavailable", "{names:?}");
        assert_eq!(health(&server), "503");
        let log = server.await_log("the games have been saved");
        let copy = log.rsplit_once("copy=").unwrap().1.trim();
        fs::rename(copy, restored.path().join("games.db")).unwrap();
        assert_eq!(Server::start(&restored).connect_as(&client).state(&table), before);
    }
}

#[cfg(unix)]
#[test]
fn a_file_moved_into_the_databases_place_is_left_whole_for_the_next_start() {
    let ((other, mut owner, theirs), folder) = (stopped_after_a_game(), tempdir().unwrap());
    let mut server = Server::start_with(&folder, "");
    let mut client = server.connect();
    let table = begin_game(&mut client, "new");
    fs::rename(other.path().join("games.db"), folder.path().join("games.db")).unwrap();
    assert_eq!(health(&server), "503");
    assert_eq!(code(&client.command("a", &table, 2, play("1"))), "unavailable");
    server.signal("TERM");
    server.await_log("the games have been saved");
    server.process.wait().unwrap();

    let server = Server::start(&folder);
    owner = server.connect_as(&owner);
    assert_eq!(owner.open(&theirs)["view"]["version"], 2);
}

#[test]
fn no_move_is_acknowledged_into_a_file_that_has_been_written_over() {
    let (other, ..) = stopped_after_a_game();
    for source in ["another database", "an older copy", "a backup", "nothing"] {
        let (folder, ..) = stopped_after_a_game();
        let [file, copy] = ["games.db", "copy.db"].map(|name| folder.path().join(name));
        let older = fs::read(&file).unwrap();
        let mut server = Server::start_with(&folder, "");
        let mut client = server.connect();
        let table = begin_game(&mut client, "new");
        let bytes = match source {
            "another database" => fs::read(other.path().join("games.db")).unwrap(),
            "an older copy" => older,
            "a backup" if backup(&file, &copy).status.success() => fs::read(&copy).unwrap(),
            _ => Vec::new(),
        };
        fs::write(&file, bytes).unwrap();
        assert_eq!(health(&server), "503", "{source}");
        assert_eq!(code(&client.command("a", &table, 2, play("1"))), "unavailable");
        server.await_log("only then restore a backup");
    }
}

#[test]
fn tidying_the_database_with_sqlites_own_tools_is_no_trouble() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = begin_game(&mut client, "new");
    drop(Server::start(&folder));
    Database::open(&folder).run("VACUUM; ANALYZE");
    write_back_log(&folder);
    assert_eq!(client.command("a", &table, 2, play("1"))["version"], 3);
    assert_eq!(health(&server), "200");
}

#[cfg(target_os = "linux")]
#[test]
fn the_health_check_fails_for_as_long_as_the_disk_is_full() {
    let folder = tempdir().unwrap();
    let server = Server::spawn(&mut crate::support::serve_after("trap '' XFSZ", &folder, ""));
    let limit_files_to = |bytes| {
        let (pid, limits) = (server.process.id().cast_signed(), (bytes, rlimit::INFINITY));
        rlimit::prlimit(pid, rlimit::Resource::FSIZE, Some(limits), None).unwrap();
    };
    let mut client = server.connect();
    let table = begin_game(&mut client, "new");
    // This leaves room for one more page, and a move needs two.
    limit_files_to(folder.path().join("games.db-wal").metadata().unwrap().len() + 5000);
    // No move has failed yet, so the check has found out for itself.
    assert_eq!(health(&server), "503");
    assert_eq!(code(&client.command("a", &table, 2, play("1"))), "unavailable");

    limit_files_to(rlimit::INFINITY);
    assert_eq!(client.command("a", &table, 2, play("1"))["version"], 3);
    eventually(|| health(&server) == "200");
    assert_eq!(Database::open(&folder).count("entries"), 3);
}

/// Corrupts the type byte of each SQLite page of entries that holds this text.
fn corrupt_pages_with(file: &Path, text: &str) {
    const LEAF: u8 = 10;
    let mut bytes = fs::read(file).unwrap();
    let holds = |page: &[u8]| page.windows(text.len()).any(|part| part == text.as_bytes());
    let pages = bytes.chunks_mut(4096).filter(|page| page[0] == LEAF && holds(page));
    assert!(pages.map(|page| page[0] = 0xff).count() > 0);
    fs::write(file, bytes).unwrap();
}

#[test]
fn a_corrupt_page_makes_its_game_damaged_and_spoils_no_other_move_in_the_commit() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let metrics = server.metrics_address();
    let mut players = [(); 3].map(|()| server.connect());
    let tables = players.each_mut().map(|player| {
        let table = player.invite("new").0;
        // Each game then ends on a page that no other game ends on.
        player.rename(&table, 1..80);
        table
    });
    let name = json!({"type": "name", "seat": "S", "name": "on the bad page"});
    players[2].command("mark", &tables[2], 80, name);
    write_back_log(&folder);
    corrupt_pages_with(&folder.path().join("games.db"), "on the bad page");

    // The first holds the writer up, so that the other two share a commit.
    let mut database = Database::open(&folder);
    database.run("UPDATE tables SET updated_at = 1");
    database.block_writes();
    for (place, version) in [80, 80, 81].into_iter().enumerate() {
        players[place].send("a", commanding(&tables[place], version, play("4")));
        let waiting = format!("thinnai_waiting_entries {}", place + 1);
        eventually(|| get(&metrics, "/metrics").contains(&waiting));
    }
    database.run("ROLLBACK");
    assert_eq!(players[1].reply("a")["version"], 81);
    assert_eq!(code(&players[2].reply("a")), "damaged");
    assert_eq!(code(&players[2].open(&tables[2])), "damaged");
    assert_eq!(players[2].ask("list", json!({"type": "list"}))["tables"], json!([]));

    let output = backup(folder.path().join("games.db"), folder.path().join("copy.db"));
    assert!(!output.status.success() && !folder.path().join("copy.db").exists());
}

#[test]
fn a_backup_names_each_damaged_game_and_fails_but_keeps_the_others() {
    for (harm, fault) in [
        ("UPDATE entries SET entry = '{' WHERE version = 2", "entry 2 is missing or unreadable"),
        ("UPDATE entries SET entry = CAST(x'ff' AS TEXT) WHERE version = 2", "is not text"),
        ("UPDATE entries SET entry = replace(entry, '\"4\"', '\"9\"')", "entry 2 of the log"),
        ("DELETE FROM entries WHERE version = 2", "ends at entry 1, and its index at 2"),
        ("DELETE FROM tables WHERE version = 2", "ends at entry 2, and its index at 0"),
    ] {
        let (folder, restored) = (tempdir().unwrap(), tempdir().unwrap());
        let server = Server::start(&folder);
        let mut client = server.connect();
        let (damaged, sound) = (begin_game(&mut client, "new"), client.invite("other").0);
        Database::open(&folder).run(harm);
        let output = backup(folder.path().join("games.db"), restored.path().join("games.db"));
        let said = String::from_utf8(output.stderr).unwrap();
        assert_eq!(output.status.code(), Some(1), "{harm}");
        assert!(said.contains(damaged.as_str().unwrap()) && said.contains(fault), "{said}");
        assert!(!said.contains(sound.as_str().unwrap()), "{said}");
        assert_eq!(Server::start(&restored).connect_as(&client).open(&sound)["type"], "update");
    }
}
