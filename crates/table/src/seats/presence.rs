//! Who is connected to a table, and who has been away a while. None of this is stored.

use std::collections::{BTreeMap, HashMap};

use serde::Serialize;
use thinnai_games::Seat;
use ts_rs::TS;

use crate::{Player, Table, play::pace::SLOW_AWAY_AFTER};

/// Someone who is connected may just be thinking, so they count as away only after this many times
/// the usual wait.
const LONGER_IF_CONNECTED: u64 = 5;

/// Who is connected to a table, and when others left. Times are in milliseconds.
#[derive(Clone, Debug)]
pub struct Presence {
    /// When the server began listening. Nobody could have been here before.
    began: u64,
    away_after: u64,
    connections: HashMap<Player, usize>,
    left_at: HashMap<Player, u64>,
}

/// Who is at a table, as a client is told it.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Company {
    /// The seats whose player has the table open.
    pub connected: Vec<Seat>,
    /// From when the computer may be asked to stand in, in milliseconds since 1970.
    #[ts(type = "{ [key in Seat]?: number }")]
    pub away_at: BTreeMap<Seat, u64>,
    /// The number of watchers, which only members are told. It leaves out anyone who has yet to
    /// choose between sitting and watching.
    pub watchers: Option<usize>,
}

impl Presence {
    pub fn new(began: u64, away_after: u64) -> Self {
        Self { began, away_after, connections: HashMap::new(), left_at: HashMap::new() }
    }

    pub fn arrive(&mut self, player: &Player) {
        *self.connections.entry(player.clone()).or_default() += 1;
    }

    pub fn leave(&mut self, player: &Player, now: u64) {
        match self.connections.get_mut(player) {
            Some(count) if *count > 1 => *count -= 1,
            _ => {
                self.connections.remove(player);
                // Forget old departures: those players count as away whether or not they are
                // remembered.
                self.left_at.retain(|_, &mut at| at + self.away_after > now);
                self.left_at.insert(player.clone(), now);
            }
        }
    }

    pub fn connections(&self) -> usize {
        self.connections.values().sum()
    }

    /// When a player left, if that was lately.
    pub fn left_at(&self, player: &Player) -> Option<u64> {
        self.left_at.get(player).copied()
    }

    pub fn is_connected(&self, player: &Player) -> bool {
        self.connections.contains_key(player)
    }
}

impl Table {
    /// The number of connections from players who are not members.
    pub fn onlookers(&self, presence: &Presence) -> usize {
        let others = presence.connections.iter().filter(|(player, _)| !self.is_member(player));
        others.map(|(_, count)| count).sum()
    }

    pub fn company(&self, player: &Player, presence: &Presence) -> Company {
        let connected = self
            .seating
            .chairs()
            .filter_map(|(seat, chair)| presence.is_connected(chair.player()?).then_some(seat));
        let away_at = |(seat, _)| Some((seat, self.away_at(seat, presence)?));
        let at_the_door = presence.connections.get(&Player::at_the_door()).unwrap_or(&0);
        Company {
            connected: connected.collect(),
            away_at: self.seating.chairs().filter_map(away_at).collect(),
            watchers: self.is_member(player).then(|| self.onlookers(presence) - at_the_door),
        }
    }

    /// The time from which a seat's person counts as away, because they have been gone, or have
    /// kept the table waiting, for long enough.
    pub(crate) fn away_at(&self, seat: Seat, presence: &Presence) -> Option<u64> {
        let player =
            self.seating.get(seat)?.player().filter(|player| self.seating.plays(player, seat))?;
        if self.outcome().is_some() || !self.seating.is_shared() || self.is_refereed() {
            return None;
        }
        let idle = self.waiting_for().contains(&seat).then_some(self.pace.waiting_since());
        if self.is_slow() {
            return idle.map(|since| since + SLOW_AWAY_AFTER);
        }
        let last_seen = [
            presence.began,
            presence.left_at.get(player).copied().unwrap_or(0),
            self.pace.last_heard(player).unwrap_or(self.created_at),
        ];
        let gone = last_seen.into_iter().max().filter(|_| !presence.is_connected(player));
        let gone = gone.map(|since| since + presence.away_after);
        let idle = idle.map(|since| since + LONGER_IF_CONNECTED * presence.away_after);
        gone.into_iter().chain(idle).min()
    }
}
