//! Two sides who meet in a round, their games, and who has won. The sides are 0 and 1, and side 0
//! opens the first game.

use std::cmp::Ordering;

use serde::{Deserialize, Serialize};
use thinnai_games::{Seat, Side};
use thinnai_table::{Forfeit, Presence, Summary};
use ts_rs::TS;

use super::{Plan, entrant::EntrantId, plan::Format};

/// One board of a round, as it was drawn.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Draw(pub EntrantId, pub Opponent);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub(crate) enum Opponent {
    Entrant(EntrantId),
    Computer,
    Bye,
}

/// Which side of a pairing has won.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    First,
    Second,
    Draw,
    /// Both have lost.
    Neither,
}

/// How a game ended.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Score {
    /// This counts from 0.
    pub board: usize,
    pub verdict: Verdict,
    pub tally: [u32; 2],
    /// Whether the loser resigned, forfeited or was absent.
    pub conceded: bool,
    /// Whether that was in the first game, and before they had chosen a move.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub unplayed: bool,
    /// The seat that forfeited on time.
    pub timed_out: Option<Seat>,
}

#[derive(Clone, Debug)]
pub(crate) struct Pairing {
    draw: Draw,
    pub games: Vec<Score>,
    /// The number of games after which there are to be no more, if the pairing has been cut short.
    pub last_game: Option<usize>,
    /// The side that left.
    pub forfeit: Option<usize>,
    pub ruling: Option<Verdict>,
}

impl Verdict {
    pub(crate) fn for_side(side: usize) -> Self {
        if side == 0 { Self::First } else { Self::Second }
    }
}

impl Score {
    /// The score of the game that a pairing has reached, if that is over.
    pub fn of(
        board: usize,
        pairing: &Pairing,
        table: &Summary,
        presence: &Presence,
    ) -> Option<Self> {
        let (result, position) = (table.result()?, table.position());
        let mut sides: [_; 2] = position.sides().try_into().ok()?;
        sides.rotate_left(pairing.games.len() % 2);
        let timed_out = result.resigned.filter(|_| result.forfeit == Some(Forfeit::Time));
        let people = |side: Side| table.players().filter(move |(seat, _)| side.contains(*seat));
        let is_unplayed = |seat| pairing.games.is_empty() && table.is_unplayed(seat);
        // Any one of these signs may be seen in someone who is there.
        let is_absent = |(seat, player)| {
            let signs = [is_unplayed(seat), table.has_lapsed(seat), !presence.is_connected(player)];
            signs.into_iter().filter(|&sign| sign).count() >= 2
        };
        let has_conceded = |side: Side| {
            let was_cut_short = result.stopped || timed_out.is_some();
            let is_gone = people(side).next().is_some() && people(side).all(is_absent);
            result.resigned.is_some_and(|seat| side.contains(seat)) || (was_cut_short && is_gone)
        };
        let winner =
            sides.iter().position(|side| result.winners.iter().any(|&it| side.contains(it)));
        let conceders = sides.map(has_conceded);
        let never_came = |at: usize| conceders[at] && people(sides[at]).all(|it| is_unplayed(it.0));
        Some(Self {
            board,
            verdict: match conceders {
                [true, true] => Verdict::Neither,
                [false, true] => Verdict::First,
                [true, false] => Verdict::Second,
                [false, false] => winner.map_or(Verdict::Draw, Verdict::for_side),
            },
            tally: sides.map(|side| position.tally(side)),
            conceded: conceders.contains(&true),
            unplayed: (0..2).any(never_came),
            timed_out,
        })
    }
}

impl From<Draw> for Pairing {
    fn from(draw: Draw) -> Self {
        Self { draw, games: Vec::new(), last_game: None, forfeit: None, ruling: None }
    }
}

impl Pairing {
    pub fn opponent_of(&self, side: usize) -> Opponent {
        if side == 0 { self.draw.1 } else { Opponent::Entrant(self.draw.0) }
    }

    pub fn entrant(&self, side: usize) -> Option<EntrantId> {
        match self.opponent_of(1 - side) {
            Opponent::Entrant(entrant) => Some(entrant),
            Opponent::Computer | Opponent::Bye => None,
        }
    }

    pub fn side_of(&self, entrant: EntrantId) -> Option<usize> {
        (0..2).find(|&side| self.entrant(side) == Some(entrant))
    }

    /// Makes the game that is being played the last.
    pub fn close(&mut self) {
        self.last_game.get_or_insert(self.games.len() + 1);
    }

    /// How many of its games have had a table, or are about to.
    pub fn games_begun(&self, plan: &Plan) -> usize {
        self.games.len() + usize::from(self.played_verdict(plan).is_none())
    }

    /// Each side's tally over the games that count towards it, once there is one.
    pub fn totals(&self, plan: &Plan) -> Option<[u32; 2]> {
        let tallies = self.games.iter().take(plan.games()).map(|game| game.tally);
        tallies.reduce(|sum, tally| [sum[0] + tally[0], sum[1] + tally[1]])
    }

    pub fn verdict(&self, plan: &Plan) -> Option<Verdict> {
        self.ruling.or_else(|| self.played_verdict(plan))
    }

    /// Whether an organiser's word has replaced what the games say.
    pub fn is_ruled(&self, plan: &Plan) -> bool {
        self.verdict(plan) != self.played_verdict(plan)
    }

    pub fn is_conceded(&self) -> bool {
        self.games.iter().any(|game| game.conceded)
    }

    /// Whether it was decided because a side did not play at all.
    pub fn is_unplayed(&self, plan: &Plan) -> bool {
        match self.is_ruled(plan) {
            true => self.ruling == Some(Verdict::Neither),
            false => self.games.first().is_some_and(|game| game.unplayed),
        }
    }

    /// What the games say, once they say it.
    pub fn played_verdict(&self, plan: &Plan) -> Option<Verdict> {
        if self.draw.1 == Opponent::Bye {
            return Some(Verdict::First);
        } else if let Some(game) = self.games.iter().find(|game| game.conceded) {
            return Some(game.verdict);
        }
        let [first, second] = self.totals(plan)?;
        let verdict = match first.cmp(&second) {
            _ if !plan.two_games => self.games[0].verdict,
            Ordering::Greater => Verdict::First,
            Ordering::Less => Verdict::Second,
            Ordering::Equal => Verdict::Draw,
        };
        let is_closed = self.last_game.is_some_and(|last| self.games.len() >= last);
        let is_level = verdict == Verdict::Draw && plan.format == Format::KnockOut;
        // Opening is an advantage, so a decider that nobody wins goes to the side that does not open it.
        let defender = Verdict::for_side((plan.games() + 1) % 2);
        match self.games.get(plan.games()) {
            Some(decider) if decider.verdict == Verdict::Draw => Some(defender),
            Some(decider) => Some(decider.verdict),
            None if self.games.len() == plan.games() && !is_level => Some(verdict),
            None if !is_closed => None,
            None => Some(match self.forfeit {
                Some(side) => Verdict::for_side(1 - side),
                None if is_level => defender,
                None => verdict,
            }),
        }
    }

    /// A side's points, doubled. In a round robin everyone has the same opponents, so a round
    /// without one earns nothing.
    pub fn half_points(&self, side: usize, plan: &Plan) -> Option<u32> {
        Some(match self.verdict(plan)? {
            _ if plan.format == Format::RoundRobin && self.entrant(1).is_none() => 0,
            Verdict::Draw => 1,
            verdict => 2 * u32::from(verdict == Verdict::for_side(side)),
        })
    }
}
