//! The time for each move. When it runs out, the computer makes that one move.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_games::Seat;
use ts_rs::TS;

use crate::{
    Entry, Forfeit, Table,
    log::{
        entry::Event,
        history::{Kind, Played},
    },
    seats::{chair::Absence, commands::STAND_IN},
};

/// This many lapses in a row forfeit the game.
const MOST_LAPSES: u8 = 3;
/// Less downtime than this, in milliseconds, is not worth an entry.
const LEAST_ADDED: u64 = 250;

#[derive(Clone, Debug)]
pub(crate) struct Clock {
    seconds: u32,
    /// How many times in a row each seat's time has run out.
    lapses: BTreeMap<Seat, u8>,
    /// When downtime was last made up for.
    added_at: u64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct ClockView {
    /// The time for each move. A seat's first has twice as long.
    pub seconds: u32,
    /// When the time of those in `waiting_for` runs out, in milliseconds since 1970.
    #[ts(type = "number | null")]
    pub deadline: Option<u64>,
    /// How many times in a row each seat's time has run out.
    pub lapses: BTreeMap<Seat, u8>,
}

impl Clock {
    pub fn new(seconds: u32) -> Box<Self> {
        Box::new(Self { seconds, lapses: BTreeMap::new(), added_at: 0 })
    }

    pub fn forgive(&mut self, seat: Seat) {
        self.lapses.remove(&seat);
    }
}

impl Table {
    /// When the time of whoever is awaited runs out.
    pub fn deadline(&self) -> Option<u64> {
        let (seconds, seat) = (self.pace.clock()?.seconds, *self.waiting_for().first()?);
        // A player must first find their way to the table.
        let has_moved = self.history.moves().iter().any(|played| played.seat == seat);
        Some(self.pace.waiting_since() + u64::from(seconds) * if has_moved { 1000 } else { 2000 })
    }

    /// The time since which a running clock has yet to be told of any downtime.
    pub fn timed_since(&self) -> Option<u64> {
        self.deadline().and(Some(self.pace.waiting_since().max(self.pace.clock()?.added_at)))
    }

    /// What the clock does now. `downtime` is for how many milliseconds no server has been up, since
    /// [`timed_since`](Self::timed_since).
    pub fn timekeeping(&self, downtime: u64, now: u64) -> Option<Entry> {
        let (deadline, seat) = (self.deadline()?, *self.waiting_for().first()?);
        let lapses = self.pace.clock()?.lapses.get(&seat).copied().unwrap_or(0);
        let event = if downtime >= LEAST_ADDED {
            Event::TimeAdded { ms: downtime }
        } else if now < deadline {
            return None;
        } else if lapses + 1 >= MOST_LAPSES {
            Event::Forfeited { seat, cause: Forfeit::Time }
        } else {
            Event::TimedOut { seat, bot: STAND_IN.to_owned() }
        };
        Some(Entry { at: now, by: None, event })
    }

    pub(crate) fn time_out(&mut self, seat: Seat, bot: String) -> Option<()> {
        *self.pace.clock_mut()?.lapses.entry(seat).or_default() += 1;
        self.stand_in(seat, bot, Absence::OutOfTime)
    }

    pub(crate) fn add_time(&mut self, ms: u64) -> Option<()> {
        self.pace.clock_mut()?.added_at = self.updated_at;
        self.pace.wait_from(self.pace.waiting_since() + ms);
        Some(())
    }

    /// A throw and the action that uses it are one move. Only a choice ends a run of lapses, since
    /// a page that nobody is looking at may throw by itself.
    pub(crate) fn clock_in(&mut self, played: Played) -> Option<()> {
        let Some(clock) = self.pace.clock_mut() else { return Some(()) };
        if played.kind == Kind::Choice && played.absence.is_none() {
            clock.forgive(played.seat);
        }
        if !played.is_throw() || self.position.turn().seat() != Some(played.seat) {
            self.seating.end_absence(played.seat, Absence::OutOfTime)?;
        }
        Some(())
    }

    pub(crate) fn clock_view(&self) -> Option<ClockView> {
        let Clock { seconds, lapses, .. } = self.pace.clock()?.clone();
        Some(ClockView { seconds, deadline: self.deadline(), lapses })
    }
}
