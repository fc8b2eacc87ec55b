//! Buchholz and Sonneborn-Berger. Points are doubled, so that a draw is a whole number.
//!
//! A Swiss counts the rounds that were not played as article 16 of FIDE's tie-break regulations of
//! 2026 does. Otherwise a bye, or an opponent who goes home, would cost a player their place.

use super::{Contest, entrant::EntrantId, plan::Format, standings::Card};

/// One of an entrant's rounds, once it is decided.
#[derive(Clone, Copy)]
enum Outing {
    Played(EntrantId),
    /// One side did not come, or neither did.
    Forfeit(EntrantId),
    /// A bye, or a game with the computer.
    LeftOver,
    Missed,
}

impl Contest {
    /// Each entrant's Buchholz in half points, and their Sonneborn-Berger in quarters.
    pub(super) fn tie_breaks(&self, cards: &[Card]) -> Vec<[u32; 2]> {
        let sums = |opponents: Vec<(u32, u32)>| {
            let add = |[all, beaten]: [u32; 2], (has, lost)| [all + has, beaten + has * lost];
            opponents.into_iter().fold([0; 2], add)
        };
        if !self.counts_unplayed || !matches!(self.plan.format, Format::Swiss { .. }) {
            let opponent =
                |&(other, earned): &(EntrantId, _)| Some((cards[other].half_points, earned?));
            return cards
                .iter()
                .map(|card| sums(card.met.iter().filter_map(opponent).collect()))
                .collect();
        }
        let outings: Vec<_> = (0..cards.len()).map(|entrant| self.outings(entrant)).collect();
        let as_opponent =
            |other: EntrantId| cards[other].half_points + rounds_gone(&outings[other]);
        let of = |own: EntrantId| {
            // A round that was not played counts as against someone with the player's own points.
            let stand_in = |most: u32| cards[own].half_points.min(most);
            let opponent = |&(outing, earned): &(Outing, u32)| match outing {
                Outing::Played(other) => (as_opponent(other), earned),
                Outing::Forfeit(other) => (stand_in(as_opponent(other)), earned),
                Outing::LeftOver | Outing::Missed => (stand_in(self.rounds.len() as u32), earned),
            };
            sums(outings[own].iter().map(opponent).collect())
        };
        (0..cards.len()).map(of).collect()
    }

    /// An entrant's decided rounds, each with what it earned.
    fn outings(&self, entrant: EntrantId) -> Vec<(Outing, u32)> {
        let outing = |round: &super::Round| {
            let Some((pairing, side)) = round.pairing_of(entrant) else {
                return round.ended_at.map(|_| (Outing::Missed, 0));
            };
            let outing = match pairing.entrant(1 - side) {
                Some(other) if pairing.is_unplayed(&self.plan) => Outing::Forfeit(other),
                Some(other) => Outing::Played(other),
                None => Outing::LeftOver,
            };
            Some((outing, pairing.half_points(side, &self.plan)?))
        };
        self.rounds.iter().filter_map(outing).collect()
    }
}

/// The rounds missed by someone who never came back. For their opponents, each counts as a draw.
fn rounds_gone(outings: &[(Outing, u32)]) -> u32 {
    let is_away = |it: &&(Outing, u32)| matches!(it, (Outing::Missed | Outing::Forfeit(_), 0));
    outings.iter().rev().take_while(is_away).filter(|it| matches!(it.0, Outing::Missed)).count()
        as u32
}
