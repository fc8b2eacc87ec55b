//! Two devices play and practise by themselves, and catch up with a server, while all that can go
//! wrong does: tabs are closed half way through a pass, the server is killed and restored, games are
//! removed, the two players are joined, and the browsers' storage is full or cleared.

use std::{
    collections::{BTreeMap, BTreeSet},
    pin::Pin,
    task::{Context, Waker},
};

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thinnai_service::{Entry, Platform};

use crate::{
    browser::{Handset, against_computer, counted, ids},
    done,
    memory::{Backup, Memory},
    players::phones,
};

const RUNS: u64 = 60;
/// These seeds each found a fault.
const TELLING: [u64; 4] = [97, 398, 428, 439];
const STEPS: usize = 250;

/// Something that a player did: a line of play from one game's start, or a day's puzzle.
type Deed = String;

/// The game's start, and then the line up to each of the person's moves. Neither a table's id nor
/// which device made a move matters.
fn deeds_in(log: &[String]) -> Vec<Deed> {
    let (mut line, mut deeds) = (String::new(), Vec::new());
    for entry in log.iter().map(|text| serde_json::from_str::<Value>(text).unwrap()) {
        let word = match entry["type"].as_str().unwrap() {
            "created" => entry["by"]["id"].as_str(),
            kind => entry["action"].as_str().or(Some(kind)),
        };
        line += &format!("{} ", word.unwrap());
        deeds.extend(entry.get("by").map(|_| line.clone()));
    }
    deeds
}

fn days_in(notebook: &str) -> Vec<Deed> {
    let notebook: Value = serde_json::from_str(notebook).unwrap();
    notebook["days"].as_array().unwrap().iter().map(|day| format!("day {day}")).collect()
}

fn texts(log: &[Entry]) -> Vec<String> {
    log.iter().map(|entry| json!(entry).to_string()).collect()
}

struct Household<'a> {
    server: &'a Memory,
    devices: [Handset<'a>; 2],
    passes: [Option<Pin<Box<dyn Future<Output = ()> + 'a>>>; 2],
    /// What each tab has done while its storage was full.
    unsaved: [BTreeSet<Deed>; 2],
    /// What must be on the server in the end.
    owed: BTreeSet<Deed>,
    /// What was in the games that have been removed. Doing the same again adds nothing to such a game.
    removed: BTreeSet<Deed>,
    backup: Backup,
    rng: ChaCha8Rng,
}

impl Household<'_> {
    fn servers_games(&self) -> Vec<Vec<Deed>> {
        self.server.tables.borrow().values().map(|it| deeds_in(&texts(&it.log.borrow()))).collect()
    }

    fn on_server(&self) -> BTreeSet<Deed> {
        let days: Vec<_> =
            self.server.notebooks.borrow().values().flat_map(|it| days_in(it)).collect();
        self.servers_games().into_iter().flatten().chain(days).collect()
    }

    fn stored_anywhere(&self) -> BTreeSet<Deed> {
        let mut all = self.on_server();
        for Handset { storage, .. } in &self.devices {
            all.extend(storage.logs.borrow().values().flat_map(|(log, _)| deeds_in(log)));
            all.extend(storage.values.borrow().get("own").into_iter().flat_map(|it| days_in(it)));
        }
        all
    }

    /// A disaster excuses only what it destroys the last stored copy of.
    fn suffer(&mut self, disaster: impl FnOnce(&mut Self)) {
        let before = self.stored_anywhere();
        disaster(self);
        self.owed = &self.owed - &(&before - &self.stored_anywhere());
    }

    fn close_tab(&mut self, at: usize) {
        self.owed =
            &self.owed - &(&std::mem::take(&mut self.unsaved[at]) - &self.stored_anywhere());
        let Handset { phone, storage, .. } = &self.devices[at];
        (self.devices[at], self.passes[at]) = (Handset::with(phone.clone(), storage.clone()), None);
    }

    fn play(&mut self, at: usize) {
        let (device, roll) = (&self.devices[at], self.rng.random_range(0..40));
        let reply = match device.in_progress().choose(&mut self.rng) {
            Some(table) if roll == 0 => {
                let resign = |seat| device.command(table, json!({"type": "resign", "seat": seat}));
                Some(resign("S")).filter(|it| it["type"] == "done").unwrap_or_else(|| resign("Y"))
            }
            Some(table) if roll == 1 => device.command(table, json!({"type": "undo"})),
            Some(table) if roll > 4 => device.play(table, roll),
            _ => return drop(device.start(against_computer(["pallanguzhi", "pachisi"][roll % 2]))),
        };
        if reply["type"] == "done" {
            let deed = deeds_in(&device.tab.browser().last_written.borrow()).pop().unwrap();
            self.unsaved[at].extend(device.storage.is_full.get().then(|| deed.clone()));
            self.owed.extend(Some(deed).filter(|deed| !self.removed.contains(deed)));
        }
    }

    /// A removal excuses what had been played of that game by then, on either device.
    fn remove(&mut self, at: usize) {
        let device = &self.devices[at];
        let logs = device.storage.logs.borrow().clone();
        let Some((table, (log, _))) = logs.iter().nth(self.rng.random_range(0..=logs.len())) else {
            return;
        };
        if device.ask(json!({"type": "remove", "table": table}))["type"] == "removed" {
            let start = deeds_in(log).remove(0);
            self.owed.retain(|deed| !deed.starts_with(&start));
            self.removed.extend(deeds_in(log));
        }
    }

    fn go_on_with_pass(&mut self, at: usize) {
        let (Handset { tab, phone, .. }, lists) = (&self.devices[at], self.rng.random_bool(0.5));
        let (tab, phone) = (tab.clone(), phone.clone());
        let pass = self.passes[at]
            .get_or_insert_with(|| Box::pin(async move { drop(tab.sync(&phone, lists).await) }));
        let mut poll = || pass.as_mut().poll(&mut Context::from_waker(Waker::noop())).is_ready();
        if (0..self.rng.random_range(1..8)).any(|_| poll()) {
            self.passes[at] = None;
        }
    }

    fn join(&self) {
        let [first, second] = &self.devices;
        second.phone.use_link(&first.phone.link("device"));
    }

    fn step(&mut self) {
        let at = self.rng.random_range(0..2);
        let storage = self.devices[at].storage.clone();
        match self.rng.random_range(0..200) {
            0 => self.suffer(|it| it.server.restore(it.backup.clone())),
            1 => self.suffer(|_| drop((storage.logs.take(), storage.values.take()))),
            2..4 => self.backup = self.server.back_up(),
            4..6 => storage.is_full.set(true),
            6..16 => {
                storage.is_full.set(false);
                done(self.devices[at].tab.save_again());
            }
            16..22 => self.close_tab(at),
            22..25 => self.remove(at),
            25..30 => self.join(),
            30..38 => {
                let day = self.server.now() as u32;
                let is_kept = self.devices[at].solve_daily(day)["type"] == "practice";
                self.owed.extend(is_kept.then(|| format!("day {day}")));
            }
            38..120 => self.play(at),
            _ => self.go_on_with_pass(at),
        }
    }

    fn settle(&mut self) {
        self.server.failures.chance.set(0.0);
        self.passes = [None, None];
        self.join();
        for device in self.devices.iter().cycle().take(8) {
            device.storage.is_full.set(false);
            done(device.tab.save_again());
            device.sync();
        }
    }
}

/// Returns how many games were split in two.
fn simulate(seed: u64) -> usize {
    let server = Memory::new(seed);
    server.failures.chance.set(0.01 * (seed % 8) as f64);
    let mut home = Household {
        server: &server,
        devices: phones(&server).map(Handset::new),
        passes: [None, None],
        unsaved: Default::default(),
        owed: BTreeSet::new(),
        removed: BTreeSet::new(),
        backup: Backup::default(),
        rng: ChaCha8Rng::seed_from_u64(seed),
    };
    (0..STEPS).for_each(|_| home.step());
    home.settle();

    assert_eq!(&home.owed - &home.on_server(), BTreeSet::new(), "seed {seed} lost these");
    let mut lines = BTreeMap::<_, Vec<_>>::new();
    for deeds in home.servers_games() {
        if let [start, .., last] = &deeds[..] {
            let others = lines.entry(start.clone()).or_default();
            // A backup brings back a game that was removed, beside any line that had outlived it.
            assert!(
                !others.contains(last) || home.removed.contains(start),
                "seed {seed} has {last}twice"
            );
            others.push(last.clone());
        }
    }
    let (list, finished) = (json!({"type": "list"}), json!({"type": "finished", "skip": 0}));
    let read = json!({"type": "practice", "today": 0, "action": {"type": "read"}});
    for device @ Handset { phone, .. } in &home.devices {
        let status = device.sync();
        let is_sent = status.unsent_games == 0 && !status.has_unsent_practice;
        assert!(
            is_sent && status.setback.is_none() && status.refused.is_empty(),
            "seed {seed}: {status:?}"
        );
        assert_eq!(device.in_progress(), ids(&phone.ask("list", list.clone())), "seed {seed}");
        let scores = [device.ask(finished.clone()), phone.ask("scores", finished.clone())];
        assert_eq!(counted(&scores[0]), counted(&scores[1]), "seed {seed}");
        let mut here = device.ask(read.clone());
        here["id"] = "read".into();
        assert_eq!(here, phone.ask("read", read.clone()), "seed {seed}");
    }
    lines.values().filter(|all| all.len() > 1).count()
}

#[test]
fn nothing_played_on_a_device_is_lost_or_counted_twice() {
    assert!((0..RUNS).chain(TELLING).map(simulate).sum::<usize>() > RUNS as usize / 2);
}
