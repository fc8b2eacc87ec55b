//! One client cannot shut out the rest.

use std::{
    io::{Read, Write},
    net::TcpStream,
};

use serde_json::{Value, json};
use tempfile::tempdir;
use tungstenite::Message;

use crate::support::{
    Client, HUNG, Server, code, eventually, long_record, metric, pallanguzhi, play,
};

const EVICTED: &str = "evictions_total{cause=\"memory\"}";

/// A request for a review that takes the server many seconds.
fn review_of_many_rounds(client: &mut Client) -> Value {
    let mut review =
        json!({"type": "query", "game": "pallanguzhi", "rules": "traditional rounds=99"});
    let mut view = client.ask("start", review.clone())["view"].take();
    review["position"] = view["position"].clone();
    let (mut query, mut actions) = (review.clone(), Vec::new());
    while let Some(action) =
        view["legal"].as_array().unwrap().last().filter(|_| actions.len() < 450)
    {
        actions.push(action.clone());
        (query["position"], query["actions"]) = (view["position"].clone(), json!([action]));
        view = client.ask("next", query.clone())["view"].take();
    }
    assert_eq!(actions.len(), 450);
    (review["type"], review["actions"]) = ("review".into(), actions.into());
    review
}

#[test]
fn a_short_review_overtakes_long_ones_of_either_game() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let metrics = server.metrics_address();
    let pachisi = |turns| {
        json!({
            "type": "review", "game": "pachisi", "rules": "standard",
            "position": "Y:5,10,20,30 R:5,10,20,30 B:5,10,20,30 G:5,10,20,30 Y",
            "actions": (["t2", "pass"].repeat(turns)),
        })
    };
    let waiting = || metric(&metrics, "searches{queue=\"patient\"}");
    for (turns, mut long) in [(1, review_of_many_rounds(&mut server.connect())), (2, pachisi(5000))]
    {
        let mut hog = server.connect();
        // Four are enough to take every thread, on any machine.
        for id in ["a", "b", "c", "d"] {
            hog.send(id, long.clone());
            long["actions"].as_array_mut().unwrap().pop();
        }
        eventually(|| waiting() == 4);
        let mut other = server.connect();
        other.send("short", pachisi(turns));
        other.await_update(|reply| reply["type"] == "reviewed");
        assert_eq!(waiting(), 4);
        drop(hog);
        eventually(|| waiting() == 0);
    }
}

#[test]
fn a_review_that_several_ask_for_together_is_worked_out_once() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let metrics = server.metrics_address();
    let review = json!({
        "type": "review", "game": "pachisi", "rules": "standard solo=2 pieces=2",
        "position": "Y:10,20 B:10,20 Y", "actions": (["t2", "pass"].repeat(400)),
    });
    let mut clients = [(); 3].map(|()| server.connect());
    clients.iter_mut().for_each(|client| client.send("a", review.clone()));
    let [first, rest @ ..] =
        clients.map(|mut it| it.await_update(|reply| reply["type"] == "reviewed"));
    assert!(rest.iter().all(|reply| *reply == first));
    let searched = || metric(&metrics, "search_seconds_count{queue=\"patient\"}");
    eventually(|| searched() > 0);
    assert_eq!(searched(), 1);
}

#[test]
fn a_hint_stops_when_it_is_cancelled_or_its_connection_closes() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0");
    let metrics = server.metrics_address();
    let mut owner = server.connect();
    let mut setup = pallanguzhi("person", "greedy");
    // This is in no book, and its hint takes seconds.
    setup["rules"] = "standard capture=own-row shells=7".into();
    setup["position"] = "7,7,7,7,7,7,7/7,7,7,7,7,8,6 0,0 S".into();
    let hint = json!({"type": "hint", "table": owner.create("new", setup)});
    // A hint that ran to its end would be kept, and the next would be answered with no search.
    for (ended, is_cancelled) in [(1, true), (2, false), (3, true)] {
        let mut client = server.connect_as(&owner);
        client.send("hint", hint.clone());
        eventually(|| metric(&metrics, "searches{queue=\"prompt\"}") == 1);
        if is_cancelled {
            client.send("stop", json!({"type": "cancel", "request": "hint"}));
            assert_eq!(client.read(), json!({"id": "stop", "type": "closed"}));
        } else {
            client.socket.close(None).unwrap();
        }
        eventually(|| metric(&metrics, "search_seconds_count{queue=\"prompt\"}") == ended);
    }
}

fn idle_connections(server: &Server, count: usize) -> Vec<TcpStream> {
    (0..count).map(|_| TcpStream::connect(&server.address).unwrap()).collect()
}

#[test]
fn idle_connections_count_against_their_address_and_the_idlest_make_room() {
    let folder = tempdir().unwrap();
    let server = Server::start_with(&folder, "--max-connections 2 --drop-after 600");
    let mut player = server.connect();
    let mut idle = idle_connections(&server, 100);
    for stream in &mut idle[..35] {
        stream.set_read_timeout(Some(HUNG)).unwrap();
        assert_eq!(stream.read(&mut [0]).unwrap(), 0);
    }
    write!(idle[99], "GET /healthz HTTP/1.0\r\n\r\n").unwrap();
    assert!(std::io::read_to_string(&idle[99]).unwrap().ends_with("ok\n"));
    for client in [&mut player, &mut server.connect()] {
        assert_eq!(client.ask("a", json!({"type": "ping"}))["type"], "pong");
    }
}

#[cfg(unix)]
#[test]
fn one_address_cannot_use_up_the_servers_files() {
    let folder = tempdir().unwrap();
    let flags = "--drop-after 600 --trust-proxy 127.0.0.1 --log-level warn";
    let server = Server::spawn(&mut crate::support::serve_after("ulimit -n 220", &folder, flags));
    let from = |address| server.try_connect(&[("x-forwarded-for", address)]).unwrap();
    let mut sockets: Vec<_> = (0..20).map(|_| from("192.0.2.1")).collect();
    assert_eq!(code(&sockets[19].read()), "too-many-connections");
    let _idle = idle_connections(&server, 250);

    let mut player = from("192.0.2.2");
    let table = player.create("new", pallanguzhi("person", "person"));
    assert_eq!(player.command("a", &table, 1, play("4"))["version"], 2);
    assert!(server.get("/healthz").ends_with("ok\n"));
}

#[test]
fn a_page_that_is_asked_for_and_never_read_is_given_up() {
    let folder = tempdir().unwrap();
    let server = Server::start_with(&folder, "--drop-after 1");
    let mut stream = TcpStream::connect(&server.address).unwrap();
    stream.set_write_timeout(Some(HUNG)).unwrap();
    // The responses fill the socket's buffers, and then the requests do.
    let requests = "GET / HTTP/1.1\r\nHost: here\r\n\r\n".repeat(1000);
    let failure = (0..5000).find_map(|_| stream.write_all(requests.as_bytes()).err()).unwrap();
    assert!(!matches!(
        failure.kind(),
        std::io::ErrorKind::WouldBlock | std::io::ErrorKind::TimedOut
    ));
}

#[test]
fn replies_that_are_never_taken_cost_their_own_address_its_connections() {
    let folder = tempdir().unwrap();
    let flags = "--metrics 0 --drop-after 600 --trust-proxy 127.0.0.1";
    let mut server = Server::start_with(&folder, flags);
    let metrics = server.metrics_address();
    let from = |address| server.try_connect(&[("x-forwarded-for", address)]).unwrap();
    let mut slow = from("192.0.2.1");
    let read = long_record();
    let ask =
        |client: &mut Client| (0..4).for_each(|id| client.send(&id.to_string(), read.clone()));
    ask(&mut slow);
    let mut hogs: Vec<_> = (0..20).map(|_| from("192.0.2.2")).collect();
    hogs.iter_mut().for_each(ask);
    eventually(|| metric(&metrics, EVICTED) > 0 && metric(&metrics, "connections") < 21);
    assert!((0..4).all(|_| slow.read()["type"] == "game"));
}

#[test]
fn messages_that_are_never_finished_count_too() {
    let folder = tempdir().unwrap();
    let mut server = Server::start_with(&folder, "--metrics 0 --drop-after 600");
    let metrics = server.metrics_address();
    let mut player = server.connect();
    let mut whole = tungstenite::WebSocket::from_raw_socket(
        std::io::Cursor::new(Vec::new()),
        tungstenite::protocol::Role::Client,
        None,
    );
    whole.send(Message::text(" ".repeat(1_500_000))).unwrap();
    let mut hogs: Vec<_> = (0..50).map(|_| server.connect()).collect();
    for hog in &mut hogs {
        hog.socket.get_mut().write_all(&whole.get_ref().get_ref()[..1_499_000]).ok();
    }
    eventually(|| metric(&metrics, EVICTED) > 0 && metric(&metrics, "connections") < 51);
    assert_eq!(player.ask("a", json!({"type": "ping"}))["type"], "pong");
}
