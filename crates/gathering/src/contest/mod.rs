//! A contest: its rounds, and how they follow one another.

mod deciding;
mod entrant;
mod entrants;
mod pair_round;
mod pairing;
mod plan;
mod standings;
mod tie_breaks;
mod view;

use thinnai_games::{Position, Seat, Side};
use thinnai_table::{Secret, Version};

use crate::{MemberId, entry::Event};
use entrant::{Entrant, EntrantId};
use plan::Format;

pub(crate) use pairing::{Draw, Opponent, Pairing, Score, Verdict};
pub use plan::{MOST_IN_ROUND_ROBIN, MOST_ROUNDS, Plan};
pub(crate) use standings::Standing;
pub(crate) use view::ContestView;
pub use view::RoundView;

#[derive(Clone, Debug)]
pub(crate) struct Contest {
    /// The version that planned it.
    pub number: Version,
    pub plan: Plan,
    pub start: Position,
    estimate_seconds: u32,
    pub entrants: Vec<Entrant>,
    pub rounds: Vec<Round>,
    /// Those who have been taken out, by themselves or by an organiser, and not entered again.
    withdrawn: Vec<MemberId>,
    /// Whether the tie-breaks count rounds that were not played. A contest keeps the way that it began with.
    pub counts_unplayed: bool,
    pub paused: bool,
    /// Whether it paused itself, because its players were cut off.
    pub is_cut_off: bool,
    /// When the round began, or last went on after a pause.
    pub resumed_at: u64,
    /// The break before the next round runs from this time.
    break_from: u64,
    pub finished_at: Option<u64>,
}

#[derive(Clone, Debug)]
pub(crate) struct Round {
    began_at: u64,
    /// When its last result came.
    ended_at: Option<u64>,
    pub pairings: Vec<Pairing>,
}

impl Round {
    /// An entrant's pairing, and their side in it.
    pub fn pairing_of(&self, entrant: EntrantId) -> Option<(&Pairing, usize)> {
        self.pairings.iter().find_map(|pairing| Some((pairing, pairing.side_of(entrant)?)))
    }
}

impl Contest {
    pub fn new(number: Version, plan: Plan, estimate_seconds: u32) -> Option<Self> {
        Some(Self {
            number,
            start: plan.start().ok()?,
            plan,
            estimate_seconds,
            entrants: Vec::new(),
            rounds: Vec::new(),
            withdrawn: Vec::new(),
            counts_unplayed: false,
            paused: false,
            is_cut_off: false,
            resumed_at: 0,
            break_from: 0,
            finished_at: None,
        })
    }

    /// The latest round's pairings, each with its board.
    pub fn pairings(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        self.rounds.last().into_iter().flat_map(|round| round.pairings.iter().enumerate())
    }

    pub fn undecided(&self) -> impl Iterator<Item = (usize, &Pairing)> {
        self.pairings().filter(|(_, pairing)| pairing.verdict(&self.plan).is_none())
    }

    pub fn is_mid_round(&self) -> bool {
        self.undecided().next().is_some()
    }

    /// The seats that a pairing's side has in one of its games. The sides take turns to open.
    pub fn side_in(&self, side: usize, game: usize) -> Side {
        self.start.sides()[(side + game) % 2]
    }

    /// Who has each seat in one of a pairing's games. The computer has those with nobody, such as
    /// that of a partner who has left.
    pub fn seating(&self, pairing: &Pairing, game: usize) -> Vec<(Seat, Option<MemberId>)> {
        let seated = |side| {
            let entrant = pairing.entrant(side).map(|entrant| &self.entrants[entrant]);
            let seats = self.side_in(side, game).seats().enumerate();
            seats.map(move |(place, seat)| (seat, entrant.and_then(|it| it.seated(place))))
        };
        (0..2).flat_map(seated).collect()
    }

    pub fn next_round_at(&self) -> Option<u64> {
        let is_break = !self.rounds.is_empty() && !self.is_mid_round() && !self.paused;
        let seconds = self.plan.break_seconds.filter(|_| is_break && self.finished_at.is_none())?;
        Some(self.break_from + 1000 * u64::from(seconds))
    }

    /// What the contest does by itself.
    pub fn due(&self, secret: &Secret, now: u64) -> Option<Event> {
        if self.is_mid_round() {
            None
        } else if self.is_complete() {
            Some(Event::Finished)
        } else {
            self.next_round_at().filter(|&at| at <= now).map(|_| self.next_round(secret))
        }
    }

    /// With nobody to pair, the contest ends.
    fn next_round(&self, secret: &Secret) -> Event {
        self.draw(secret).map_or(Event::Finished, |boards| Event::Paired { boards })
    }

    pub fn begin_round(&mut self, boards: Vec<Draw>, at: u64) -> Option<()> {
        let pairings: Vec<_> = boards.into_iter().map(Pairing::from).collect();
        for entrant in pairings.iter().flat_map(|it| [it.entrant(0), it.entrant(1)]).flatten() {
            self.entrants.get_mut(entrant)?.has_been_paired = true;
        }
        self.rounds.push(Round { began_at: at, ended_at: None, pairings });
        (self.paused, self.is_cut_off, self.resumed_at) = (false, false, at);
        Some(())
    }

    pub fn score(&mut self, scores: Vec<Score>, at: u64) -> Option<()> {
        for score in scores {
            let pairing = self.rounds.last()?.pairings.get(score.board)?;
            let seating = self.seating(pairing, pairing.games.len());
            let are_all_gone = score.timed_out.is_some() && score.verdict == Verdict::Neither;
            let gone =
                seating.iter().filter(|(seat, _)| are_all_gone || Some(*seat) == score.timed_out);
            // Someone who has gone must not keep another opponent waiting in the next round.
            gone.filter_map(|(_, member)| *member).for_each(|member| self.sit_out(member));
            self.rounds.last_mut()?.pairings[score.board].games.push(score);
        }
        self.note_result(at)
    }

    pub fn rule(&mut self, round: usize, board: usize, verdict: Verdict, at: u64) -> Option<()> {
        let round = self.rounds.get_mut(round.checked_sub(1)?)?;
        round.pairings.get_mut(board.checked_sub(1)?)?.ruling = Some(verdict);
        self.note_result(at)
    }

    /// The members whom a verdict on a board, counted from 1, sends on in a knock-out.
    pub fn goes_on(&self, board: usize, verdict: Verdict) -> Vec<MemberId> {
        let pairing =
            self.pairings().nth(board - 1).filter(|_| self.plan.format == Format::KnockOut);
        let side = (0..2).find(|&side| Verdict::for_side(side) == verdict);
        let winner = pairing.zip(side).and_then(|((_, pairing), side)| pairing.entrant(side));
        winner.map(|entrant| self.entrants[entrant].members()).unwrap_or_default()
    }

    fn note_result(&mut self, at: u64) -> Option<()> {
        self.break_from = at;
        if !self.is_mid_round() {
            self.rounds.last_mut()?.ended_at.get_or_insert(at);
        }
        Some(())
    }

    pub fn pause(&mut self, paused: bool, by_itself: bool, at: u64) {
        (self.paused, self.is_cut_off) = (paused, paused && by_itself);
        (self.break_from, self.resumed_at) = (at, at);
    }

    pub fn end_round(&mut self) -> Option<()> {
        let Self { rounds, plan, .. } = self;
        let pairings = rounds.last_mut()?.pairings.iter_mut();
        pairings.filter(|pairing| pairing.verdict(plan).is_none()).for_each(Pairing::close);
        Some(())
    }
}
