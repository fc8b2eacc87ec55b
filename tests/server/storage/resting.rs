//! Long games that nobody has open.

use serde_json::json;
use tempfile::tempdir;

use crate::support::{Database, Server, code, metric, pallanguzhi, play};

#[test]
fn a_command_to_a_table_that_nobody_has_open_reads_only_the_end_of_its_log() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let metrics = server.metrics_address();
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    client.rename(&table, 1..110);
    let before = metric(&metrics, "entries_read_total");
    client.rename(&table, 110..120);
    assert!(before > 0 && metric(&metrics, "entries_read_total") - before <= 10);
}

#[test]
fn a_resting_table_follows_whatever_is_done_to_its_log() {
    let folder = tempdir().unwrap();
    let (server, other) = (Server::start(&folder), Server::start(&folder));
    let mut here = server.connect();
    let mut there = other.connect_as(&here);
    let table = here.create("new", pallanguzhi("person", "person"));
    here.rename(&table, 1..110);
    there.command("elsewhere", &table, 110, play("4"));
    assert_eq!(code(&here.command("a", &table, 110, play("5"))), "stale");

    // A restore, after which the game goes another way to the same version.
    let mut database = Database::open(&folder);
    database.run(
        r#"UPDATE entries SET entry = '{"at":1,"type":"played","action":"5"}' WHERE version = 111"#,
    );
    let record = json!({"type": "record", "table": table});
    assert_eq!(here.ask("b", record.clone())["moves"][0]["action"], "5");
    database.run("DELETE FROM tables; DELETE FROM entries; DELETE FROM members");
    assert_eq!(code(&here.ask("c", record)), "no-such-table");
}
