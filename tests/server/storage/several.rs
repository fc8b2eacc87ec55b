//! Players of one table on different servers. `cargo xtask postgres` runs these.

use serde_json::{Value, json};
use tempfile::{TempDir, tempdir};

use crate::support::{
    Client, Database, Server, code, commanding, eventually, get, open_with, pallanguzhi, play, sit,
};

/// Starts two servers at the same moment, on one empty database.
pub fn two_servers(folder: &TempDir) -> [Server; 2] {
    crate::database::location(folder);
    std::thread::scope(|scope| {
        [(); 2].map(|()| scope.spawn(|| Server::start(folder))).map(|it| it.join().unwrap())
    })
}

/// Seats a host on one server and a guest on the other. The table is then at version 2, and the
/// host has been told that the guest is there.
fn seat_apart([first, second]: &[Server; 2]) -> (Value, Client, Client) {
    let (mut host, mut guest) = (first.connect(), second.connect());
    let (table, keys) = host.invite("new");
    let key = guest.ask("find", json!({"type": "find", "code": keys["code"]}))["key"].take();
    assert_eq!(guest.command("sit", &table, 1, sit(&key))["version"], 2);
    guest.open(&table);
    await_company(&mut host, ["S", "N"]);
    (table, host, guest)
}

fn await_company<const N: usize>(client: &mut Client, seats: [&str; N]) {
    client.await_update(|update| update["company"]["connected"] == json!(seats[..]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn moves_presence_and_reactions_cross_between_servers() {
    let folder = tempdir().unwrap();
    let servers = two_servers(&folder);
    let (table, mut host, mut guest) = seat_apart(&servers);
    host.command("a", &table, 2, play("4"));
    assert_eq!(guest.await_update(|it| it["view"]["version"] == 3)["moves"][0]["action"], "4");
    guest.ask("b", json!({"type": "react", "table": table, "reaction": "oh-no"}));
    assert_eq!(host.await_update(|it| it["type"] == "reacted")["seat"], "N");
    let reopen = json!({"type": "reopen", "seat": "N"});
    assert_eq!(code(&host.command("c", &table, 3, reopen)), "not-away");

    let late = Server::start(&folder);
    let mut watcher = late.connect();
    watcher.send("watch", open_with(&table, &host.open(&table)["view"]["keys"]["watch"]));
    await_company(&mut watcher, ["S", "N"]);
    host.await_update(|update| update["company"]["watchers"] == 1);
    drop(guest);
    await_company(&mut watcher, ["S"]);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_device_may_send_each_request_to_a_different_server() {
    let folder = tempdir().unwrap();
    let servers = two_servers(&folder);
    let first = servers[0].connect();
    let mut tabs = [servers[1].connect_as(&first), first];
    let mut setup = pallanguzhi("person", "person");
    setup["rules"] = "traditional".into();
    let table = tabs[0].create("new", setup);
    for version in 1..20 {
        let view = tabs[version as usize % 2].open(&table)["view"].take();
        assert_eq!(view["version"], version);
        let action = play(view["game"]["legal"][0].as_str().unwrap());
        let done =
            tabs[version as usize / 2 % 2].command(&version.to_string(), &table, version, action);
        assert_eq!(done["version"], version + 1, "{done}");
    }
}

#[test]
#[ignore = "needs PostgreSQL"]
fn commands_that_race_are_applied_once() {
    let folder = tempdir().unwrap();
    let servers = two_servers(&folder);
    let mut here = servers[0].connect();
    let mut there = servers[1].connect_as(&here);
    for round in 0..20 {
        let table = here.create(&format!("new {round}"), pallanguzhi("person", "person"));
        let is_resent = round % 2 == 0;
        let ids = [format!("a {round}"), format!("{} {round}", if is_resent { "a" } else { "b" })];
        for tab in [&mut here, &mut there] {
            tab.open(&table);
        }
        here.send(&ids[0], commanding(&table, 1, play("4")));
        there.send(&ids[1], commanding(&table, 1, play(if is_resent { "4" } else { "5" })));
        let replies = [here.reply(&ids[0]), there.reply(&ids[1])];
        let accepted = replies.iter().filter(|reply| reply["version"] == 2).count();
        let stale = replies.iter().filter(|reply| reply["refusal"]["code"] == "stale").count();
        assert_eq!((accepted, stale), if is_resent { (2, 0) } else { (1, 1) });
        assert_eq!(here.state(&table), there.state(&table));
    }
    assert_eq!(Database::open(&folder).count("entries"), 2 * 20);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn a_bot_that_two_servers_both_play_moves_once() {
    let folder = tempdir().unwrap();
    let mut servers = [(); 2].map(|()| Server::start_with(&folder, "--metrics 0"));
    let metrics = servers.each_mut().map(Server::metrics_address);
    let mut here = servers[0].connect();
    let mut there = servers[1].connect_as(&here);
    let table = here.create("new", pallanguzhi("beginner", "person"));
    let total = |name: &str| -> u32 {
        let value = |at| {
            get(at, "/metrics")
                .lines()
                .find_map(|line| line.strip_prefix(name)?.trim().parse().ok())
        };
        metrics.iter().map(|at| value(at).unwrap_or(0u32)).sum()
    };

    let mut database = Database::open(&folder);
    database.block_writes();
    for tab in [&mut here, &mut there] {
        tab.open(&table);
    }
    eventually(|| total("thinnai_waiting_entries") == 2);
    database.run("ROLLBACK");
    for tab in [&mut here, &mut there] {
        assert_eq!(tab.await_update(|it| it["view"]["version"] == 2)["view"]["can_act"], true);
    }
    eventually(|| total("thinnai_waiting_entries") == 0);
    assert_eq!(database.count("entries"), 2);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn when_a_server_dies_another_plays_its_bot_and_shows_its_players_gone() {
    let folder = tempdir().unwrap();
    let [first, second] = two_servers(&folder);
    let (mut player, mut watcher) = (first.connect(), second.connect());
    let mut setup = pallanguzhi("person", "master");
    setup["rules"] = "standard capture=own-row shells=7".into();
    let table = player.create("new", setup);
    let watch = open_with(&table, &player.open(&table)["view"]["keys"]["watch"]);
    watcher.send("watch", watch.clone());
    await_company(&mut watcher, ["S"]);
    player.command("a", &table, 1, play("4"));
    drop(first);
    watcher.await_update(|update| update["view"]["version"] == 3);
    eventually(|| watcher.ask("again", watch.clone())["company"]["connected"] == json!([]));
}

#[test]
#[ignore = "needs PostgreSQL"]
fn after_losing_every_connection_to_the_database_they_agree_again() {
    let folder = tempdir().unwrap();
    let servers = two_servers(&folder);
    let (table, mut host, guest) = seat_apart(&servers);
    Database::open(&folder).run(
        "SELECT pg_terminate_backend(pid) FROM pg_stat_activity
         WHERE datname = current_database() AND application_name = 'thinnai'",
    );
    let mut returning = servers[1].connect_as(&guest);
    drop(guest);
    await_company(&mut host, ["S"]);

    eventually(|| returning.open(&table)["type"] == "update");
    await_company(&mut host, ["S", "N"]);
    eventually(|| host.command("a", &table, 2, play("4"))["version"] == 3);
    returning.await_update(|update| update["view"]["version"] == 3);
}

#[test]
#[ignore = "needs PostgreSQL"]
fn another_programs_database_is_left_alone_and_no_password_is_shown() {
    let folder = tempdir().unwrap();
    let password = url::Url::parse(&crate::database::location(&folder))
        .unwrap()
        .password()
        .unwrap()
        .to_owned();
    let mut database = Database::open(&folder);
    database.run("CREATE TABLE recipes (name TEXT)");
    let said =
        String::from_utf8(crate::support::serve(&folder, "").output().unwrap().stderr).unwrap();
    assert!(said.contains("belongs to another program") && !said.contains(&password), "{said}");
    assert_eq!(database.count("pg_tables WHERE schemaname = 'public'"), 1);

    database.run("DROP TABLE recipes");
    let mut server = Server::start_with(&folder, "");
    let said = server.await_log("started") + &server.greeting;
    assert!(said.contains("postgres://127.0.0.1") && !said.contains(&password), "{said}");
}

#[test]
#[ignore = "needs PostgreSQL"]
fn corruption_is_damage_and_any_other_failure_may_pass() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut client = server.connect();
    let table = client.create("new", pallanguzhi("person", "person"));
    for (condition, expected) in [("index_corrupted", "damaged"), ("disk_full", "unavailable")] {
        Database::open(&folder).run(format!(
            "CREATE OR REPLACE FUNCTION fail() RETURNS trigger LANGUAGE plpgsql
                AS 'BEGIN RAISE {condition}; END';
             CREATE OR REPLACE TRIGGER fail BEFORE INSERT ON entries EXECUTE FUNCTION fail()"
        ));
        assert_eq!(code(&client.command("a", &table, 1, play("4"))), expected);
    }
}
