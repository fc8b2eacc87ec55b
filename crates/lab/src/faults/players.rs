//! Pairs of devices that play game after game, resending whatever goes unanswered. They never ask
//! what has changed, so a server that fails to tell them stalls their table.

use std::thread::{scope, sleep};

use anyhow::Result;
use rand::{Rng, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};

use super::tab::{PAUSE, Shared, Tab, text};

/// Plays at one table until the run is over. The two sides are on different servers. At half the
/// tables each side has a second tab, on the other server, which races the first for every move.
pub fn keep_playing(shared: &Shared, player: u64) -> Result<()> {
    let tab = |number| Tab::new(shared, player, number);
    let mut tabs: Vec<_> = (0..if player % 4 < 2 { 2 } else { 4 }).map(tab).collect();
    let give_up = |error| shared.give_up(error);
    match sit_down(&mut tabs, player.is_multiple_of(2)) {
        Ok(table) => tabs.iter_mut().for_each(|tab| tab.go_to(table.clone())),
        Err(error) => return give_up(error),
    }
    scope(|scope| {
        let play = |mut tab: Tab<'_>| tab.play().or_else(give_up);
        let threads: Vec<_> = tabs.into_iter().map(|tab| scope.spawn(move || play(tab))).collect();
        threads.into_iter().try_for_each(|thread| thread.join().expect("a player panicked"))
    })
}

/// Makes a table for the first two tabs, and returns it.
pub fn sit_down(tabs: &mut [Tab], pachisi: bool) -> Result<Value> {
    let [person, open] = ["person", "open"].map(|kind| json!({"kind": kind}));
    let (setup, seat) = if pachisi {
        let seats = json!({"Y": person, "R": open, "B": {"kind": "computer", "bot": "casual"}});
        (json!({"game": "pachisi", "rules": "standard solo=3 pieces=2", "seats": seats}), "R")
    } else {
        (json!({"game": "pallanguzhi", "seats": {"S": person, "N": open}}), "N")
    };
    let table = tabs[0].ask(json!({"type": "create", "setup": setup}))?["table"].take();
    let key =
        tabs[0].ask(json!({"type": "open", "table": table}))?["view"]["keys"]["invitation"].take();
    let sit = json!({"type": "sit", "seat": seat, "key": key});
    tabs[1].ask(json!({"type": "command", "table": table, "version": 1, "command": sit}))?;
    Ok(table)
}

impl Tab<'_> {
    fn play(&mut self) -> Result<()> {
        let mut rng = ChaCha8Rng::seed_from_u64(4 * self.player + self.number);
        let mut awaited = 1;
        loop {
            self.check_not_over()?;
            let (view, game) = (&self.view, &self.view["game"]);
            let is_own = |seat: &Value| view["seats"][seat.as_str().unwrap_or("")]["here"] == true;
            let command = if view["rematch"].is_object() {
                self.shared.ledger().finished.insert(text(&self.table)?);
                awaited = 1;
                self.go_to(view["rematch"]["table"].clone());
                continue;
            } else if view["version"].as_u64() < Some(awaited) {
                None
            } else if view["result"].is_object() {
                Some(json!({"type": "rematch"}))
            } else if view["proof"]["awaited"].as_array().is_some_and(|all| all.iter().any(is_own))
            {
                Some(json!({"type": "salt", "salt": format!("{:064x}", rng.next_u64())}))
            } else if view["can_act"] != true {
                None
            } else if game["turn"]["chance"] == true {
                Some(json!({"type": "throw"}))
            } else {
                let action = game["legal"].as_array().and_then(|all| all.choose(&mut rng));
                Some(json!({"type": "play", "action": action}))
            };
            if let Some(command) = command {
                sleep(PAUSE);
                awaited = self.command(&self.table.clone(), &view["version"].clone(), command)?;
            } else if self.hear().is_err() {
                sleep(PAUSE);
            }
        }
    }
}
