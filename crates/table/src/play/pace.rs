//! How fast a table goes: for now, for days or by a clock, and what is played for someone meanwhile.

use std::collections::HashMap;

use serde::{Deserialize, Serialize};
use thinnai_games::Turn;
use ts_rs::TS;

use super::clock::Clock;
use crate::{
    Player, Presence, Refusal, Table,
    log::entry::{Creation, Event},
};

/// How long someone must keep a slow table waiting to count as away, in milliseconds.
pub(crate) const SLOW_AWAY_AFTER: u64 = 3 * 24 * 60 * 60 * 1000;

/// What a slow table plays for someone, so that they are called only for a real choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Autoplay {
    Off,
    /// Their throws, and a move that is the only legal one.
    #[default]
    Forced,
    /// Those, and a move whose only alternative is to decline.
    Lone,
}

/// Times are in milliseconds since 1970.
#[derive(Clone, Debug)]
pub(crate) struct Pace {
    is_slow: bool,
    is_paused: bool,
    autoplays: Vec<(Player, Autoplay)>,
    clock: Option<Box<Clock>>,
    waiting_since: u64,
    last_heard: HashMap<Player, u64>,
}

impl Pace {
    pub fn new(creation: &Creation, now: u64) -> Self {
        Self {
            is_slow: creation.slow,
            is_paused: false,
            autoplays: creation.autoplays.clone(),
            clock: creation.move_seconds.map(Clock::new),
            waiting_since: now,
            last_heard: HashMap::new(),
        }
    }

    pub fn is_paused(&self) -> bool {
        self.is_paused
    }

    pub fn autoplays(&self) -> &[(Player, Autoplay)] {
        &self.autoplays
    }

    pub fn clock(&self) -> Option<&Clock> {
        self.clock.as_deref()
    }

    pub fn clock_mut(&mut self) -> Option<&mut Clock> {
        self.clock.as_deref_mut()
    }

    /// When the position last changed, or someone last came to a seat.
    pub fn waiting_since(&self) -> u64 {
        self.waiting_since
    }

    pub fn last_heard(&self, player: &Player) -> Option<u64> {
        self.last_heard.get(player).copied()
    }

    pub fn hear(&mut self, player: Player, now: u64) {
        self.last_heard.insert(player, now);
    }

    pub fn wait_from(&mut self, time: u64) {
        self.waiting_since = time;
    }

    pub fn set_slow(&mut self, is_slow: bool, now: u64) {
        (self.is_slow, self.waiting_since) = (is_slow, now);
    }

    pub fn set_paused(&mut self, is_paused: bool, now: u64) {
        (self.is_paused, self.waiting_since) = (is_paused, now);
    }

    pub fn choose_autoplay(&mut self, player: Player, autoplay: Autoplay) {
        self.autoplays.retain(|(each, _)| *each != player);
        self.autoplays.push((player, autoplay));
    }
}

impl Table {
    pub fn is_slow(&self) -> bool {
        self.pace.is_slow
    }

    /// Any member may slow a table down. Speeding it up would bring a stand-in on whoever is
    /// asleep, so it needs everyone to be there.
    pub(crate) fn pacing(
        &self,
        player: &Player,
        slow: bool,
        presence: &Presence,
    ) -> Result<Event, Refusal> {
        let playing =
            self.seating.chairs().map(|(_, chair)| chair).filter(|chair| chair.is_for_a_person());
        let mut others = playing.filter_map(|chair| chair.player()).filter(|it| *it != player);
        if self.is_slow() && !slow && others.any(|other| !presence.is_connected(other)) {
            return Err(Refusal::NeedsEveryone);
        }
        Ok(Event::Paced { slow })
    }

    pub(crate) fn autoplay(&self, player: &Player) -> Autoplay {
        let chosen = self.pace.autoplays.iter().find(|(each, _)| each == player);
        chosen.map(|&(_, autoplay)| autoplay).unwrap_or_default()
    }

    /// The action that the table makes for the person whose turn it is.
    pub(crate) fn autoplayed(&self) -> Option<String> {
        let turn = self.position.turn();
        let player = self.seating.get(turn.seat().filter(|_| self.is_slow())?)?.player()?;
        let autoplay = self.autoplay(player);
        // An action would accept a rematch, or end a takeback, before its player had answered.
        let is_unanswered = self.rematch_offered_by().is_some_and(|asker| asker != player)
            || self.takeback.as_ref().is_some_and(|takeback| !takeback.declined);
        if autoplay == Autoplay::Off || is_unanswered {
            return None;
        }
        if matches!(turn, Turn::Chance(_)) {
            return self.next_throw().ok();
        }
        let mut actions = self.position.legal();
        if autoplay == Autoplay::Lone {
            actions.retain(|action| !self.position.preview(action).is_ok_and(|it| it.is_decline()));
        }
        <[_; 1]>::try_from(actions).ok().map(|[action]| action)
    }
}
