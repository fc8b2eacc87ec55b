//! Whole games between clients and the real service, over a network that drops, repeats, delays and
//! reorders messages and cuts connections.

mod browser;
mod catching_up;
mod client;
mod devices;
mod memory;
mod online;
mod players;

use std::{
    collections::{BTreeMap, HashSet},
    pin::pin,
    task::{Context, Poll, Waker},
};

use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thinnai_service::{Answer, Player, ServerMessage, Session, Table, TableId, play_due};

use client::Client;
use memory::Memory;

const GAMES: u64 = 2000;
const MOST_TICKS: u64 = 100_000;
const HEARTBEAT: u64 = 12;

/// The tables to simulate: a game, its rules, a position and the seats. The host's seat comes
/// first. Guests' seats are in capitals, and the computer's in small letters.
const TABLES: [(&str, &str, Option<&str>, &str); 5] = [
    ("pallanguzhi", "standard", None, "SN"),
    ("pallanguzhi", "traditional rounds=2", Some("1,0,2,5,0,0,1/0,2,0,3,0,0,0 30,40 S"), "NS"),
    ("pachisi", "standard solo=2 pieces=2", Some("Y:66,84 B:30,84 Y"), "YB"),
    ("pachisi", "standard solo=3 pieces=2", Some("Y:70,84 R:72,84 B:66,84 Y"), "RyB"),
    ("pachisi", "standard pieces=2", Some("Y:78,84 R:80,84 B:79,84 G:77,84 Y"), "YRBG"),
];

#[derive(Clone)]
enum Packet {
    Up(String),
    Down(Value),
}

struct Network {
    rng: ChaCha8Rng,
    /// The chance of each mishap.
    harshness: f64,
    tick: u64,
    /// The packets on their way, by the tick at which they arrive, each with its client.
    in_flight: BTreeMap<u64, Vec<(usize, Packet)>>,
}

impl Network {
    fn mishap(&mut self) -> bool {
        self.rng.random_bool(self.harshness)
    }

    fn send(&mut self, client: usize, packet: Packet) {
        let copies = if self.mishap() { 0 } else { 1 + usize::from(self.mishap()) };
        for _ in 0..copies {
            let longest = if self.mishap() { 60 } else { 2 };
            let arrival = self.tick + self.rng.random_range(1..=longest);
            self.in_flight.entry(arrival).or_default().push((client, packet.clone()));
        }
    }

    fn up(&mut self, client: usize, requests: impl IntoIterator<Item = Value>) {
        requests.into_iter().for_each(|request| self.send(client, Packet::Up(request.to_string())));
    }

    fn down(&mut self, client: usize, message: Option<ServerMessage>) {
        message.into_iter().for_each(|message| self.send(client, Packet::Down(json!(message))));
    }
}

/// Runs a future with one poll, which is enough because the platform in memory never waits.
fn done<T>(future: impl Future<Output = T>) -> T {
    match pin!(future).poll(&mut Context::from_waker(Waker::noop())) {
        Poll::Ready(value) => value,
        Poll::Pending => unreachable!(),
    }
}

fn answer(session: &mut Session<Memory>, platform: &Memory, text: &str) -> ServerMessage {
    let Answer::Send(message) = done(session.handle(platform, platform, text)) else {
        unreachable!()
    };
    *message
}

/// Makes a table and its clients: the host in two tabs, each guest, and a watcher.
fn gather(platform: &Memory, game: u64) -> (TableId, Vec<(Player, Client)>) {
    let (kind, rules, position, seats) = TABLES[game as usize % TABLES.len()];
    let player = |(index, letter): (usize, char)| {
        let player = match index {
            0 => json!({"kind": "person"}),
            _ if letter.is_uppercase() => json!({"kind": "open"}),
            _ => json!({"kind": "computer", "bot": "random"}),
        };
        (letter.to_uppercase().to_string(), player)
    };
    let players: serde_json::Map<_, _> = seats.chars().enumerate().map(player).collect();
    let player = |name: &str| Player::holding(name.as_bytes());
    let mut session = Session::new(player(&seats[..1]));
    let mut ask = |request: Value| json!(answer(&mut session, platform, &request.to_string()));
    let setup = json!({"game": kind, "rules": rules, "position": position, "seats": players});
    let table = ask(json!({"id": "new", "type": "create", "setup": setup}))["table"].take();
    let keys = ask(json!({"id": "open", "type": "open", "table": table}))["view"]["keys"].take();

    let people = seats.matches(char::is_uppercase).chain([&seats[..1]]).enumerate();
    let seated = people.map(|(tab, seat)| {
        let name = format!("{seat}{tab}");
        (player(seat), Client::new(name, &table, &keys["invitation"], Some(seat.to_owned())))
    });
    let watcher = (player("watcher"), Client::new(String::new(), &table, &keys["watch"], None));
    (table.as_str().unwrap().to_owned().into(), seated.chain([watcher]).collect())
}

/// Returns the log as it was stored.
fn simulate(game: u64) -> Vec<Value> {
    let platform = Memory::new(game);
    let (id, mut clients) = gather(&platform, game);
    let mut sessions: Vec<_> =
        clients.iter().map(|(player, _)| Session::new(player.clone())).collect();
    let mut rng = ChaCha8Rng::seed_from_u64(game);
    let harshness = rng.random_range(0.02..0.3);
    platform.failures.chance.set(harshness / 4.0);
    let mut network = Network { rng, harshness, tick: 0, in_flight: BTreeMap::new() };

    while !clients.iter().all(|(_, client)| client.is_finished()) || !network.in_flight.is_empty() {
        network.tick += 1;
        assert!(network.tick < MOST_TICKS, "game {game} is stuck");
        for (to, packet) in network.in_flight.remove(&network.tick).unwrap_or_default() {
            match packet {
                Packet::Up(text) => {
                    network.down(to, Some(answer(&mut sessions[to], &platform, &text)));
                }
                Packet::Down(message) if clients[to].1.is_finished() => {
                    drop(clients[to].1.receive(message));
                }
                Packet::Down(message) => network.up(to, clients[to].1.receive(message)),
            }
        }
        done(play_due(&platform, &id)).ok();
        for (index, (player, client)) in clients.iter_mut().enumerate() {
            if network.rng.random_bool(harshness / 50.0) {
                sessions[index] = Session::new(player.clone());
            }
            network.down(index, done(sessions[index].catch_up(&platform)).unwrap());
            if !client.is_finished() && network.tick % HEARTBEAT == 1 {
                network.up(index, client.heartbeat());
            }
            let command = client.act(&mut network.rng);
            network.up(index, command);
        }
    }

    let log = platform.tables.borrow()[&id].log.take();
    let table = Table::replay(log.clone()).unwrap();
    let log: Vec<_> = log.iter().map(|entry| json!(entry)).collect();
    let mut applied = HashSet::new();
    assert!(
        log.iter().filter_map(|entry| entry.get("by")).all(|by| applied.insert(by)),
        "game {game}"
    );
    for (player, client) in &clients {
        let truth = table.update(player, None);
        assert_eq!(client.view, json!(truth.view), "game {game}");
        assert!(
            client.actions.iter().eq(truth.moves.iter().map(|made| &made.action)),
            "game {game}"
        );
        for (command, version) in &client.acknowledged {
            assert_eq!(log[*version as usize - 1]["by"]["id"], **command, "game {game}");
        }
    }
    log
}

#[test]
fn every_client_ends_on_the_servers_position_with_each_command_applied_at_most_once() {
    let kind = |entry: Value| entry["type"].as_str().unwrap().to_owned();
    let half =
        |first| (first..GAMES).step_by(2).flat_map(simulate).map(kind).collect::<HashSet<_>>();
    let kinds = std::thread::scope(|scope| {
        let even = scope.spawn(|| half(0));
        &half(1) | &even.join().unwrap()
    });
    for expected in ["undone", "undo-answered", "stood-in", "returned", "resigned", "handed-over"] {
        assert!(kinds.contains(expected), "no game had a {expected} entry");
    }
}
