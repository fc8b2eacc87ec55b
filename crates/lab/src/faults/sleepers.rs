//! Pairs at slow tables, who never have them open and move only when a notification wakes them. A
//! turn that goes unannounced therefore stops its game for good.

use std::{sync::mpsc::Receiver, time::Duration};

use anyhow::Result;
use serde_json::{Value, json};

use super::{
    players::sit_down,
    tab::{Shared, Tab},
};
use crate::rig::{PushService, push_service::Delivery};

/// A sleeper looks this often to see whether the run is over.
const DOZE: Duration = Duration::from_millis(200);

/// Plays game after game at one table. `player` also names the pair to the push service.
pub fn keep_playing(
    shared: &Shared,
    player: u64,
    pachisi: bool,
    service: &PushService,
    deliveries: &Receiver<Delivery>,
) -> Result<()> {
    let mut tabs = [0, 1].map(|side| Tab::new(shared, player, side));
    let mut play = || -> Result<()> {
        for tab in &mut tabs {
            let action = service.subscription(player, tab.number);
            tab.ask(json!({"type": "player", "action": action}))?;
        }
        loop {
            let table = begin(&mut tabs, pachisi)?;
            let mut is_over = false;
            while !is_over {
                tabs[0].check_not_over()?;
                let Ok(Delivery { side, message }) = deliveries.recv_timeout(DOZE) else {
                    continue;
                };
                if message["table"] == table {
                    is_over = take_turn(&mut tabs[side], &table)?;
                }
            }
        }
    };
    play().or_else(|error| shared.give_up(error))
}

fn begin(tabs: &mut [Tab; 2], pachisi: bool) -> Result<Value> {
    let table = sit_down(tabs, pachisi)?;
    tabs[0].go_to(Value::Null);
    let mut send = |side: usize, command| {
        tabs[side].ask(json!({"type": "command", "table": table, "version": 1, "command": command}))
    };
    send(0, json!({"type": "pace", "slow": true}))?;
    for side in (0..2).filter(|_| pachisi) {
        send(side, json!({"type": "salt", "salt": "0".repeat(64)}))?;
    }
    Ok(table)
}

/// Plays if it is the tab's turn, and again for as long as its own move leaves it so. Says whether
/// the game is over.
fn take_turn(tab: &mut Tab, table: &Value) -> Result<bool> {
    let mut made = None;
    loop {
        let overview = tab.ask(json!({"type": "overview"}))?;
        let mut listed = overview["tables"].as_array().into_iter().flatten();
        let view =
            listed.find(|each| each["table"] == *table).map_or(&Value::Null, |it| &it["view"]);
        let is_announced = made.is_none_or(|made| view["version"] == made);
        if view["call"] != "turn" || !is_announced {
            return Ok(view["call"] == "result");
        }
        let command = json!({"type": "play", "action": view["game"]["legal"][0]});
        if made.replace(tab.command(table, &view["version"], command)?).is_none() {
            tab.shared.ledger().woken.push(tab.player);
        }
    }
}
