//! What each entrant has done so far, and the order that this puts them in.

use std::cmp::Reverse;

use serde::Serialize;
use ts_rs::TS;

use super::{Contest, entrant::EntrantId, plan::Format};
use crate::MemberId;

/// An entrant's contest so far. Points are doubled, so that a draw is a whole number.
#[derive(Clone, Default)]
pub(super) struct Card {
    pub half_points: u32,
    /// Each entrant met, with the half points taken from them once the pairing is decided.
    pub met: Vec<(EntrantId, Option<u32>)>,
    /// The rounds in which they were left over, with a bye or the computer.
    pub byes: u32,
    /// How many more pairings against other entrants they have opened than not.
    pub openings: i32,
    /// The pairings of a round robin that they were given, because a leaver never played them.
    pub walkovers: u32,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Standing {
    /// It counts from 1. Those whom no tie-break parts share a place.
    pub place: usize,
    #[serde(skip)]
    pub entrant: EntrantId,
    pub members: Vec<MemberId>,
    pub points: f64,
    /// The first tie-break: the sum of their opponents' points.
    pub buchholz: f64,
    /// The second: the points of those whom they beat, and half those of any with whom they drew.
    pub sonneborn_berger: f64,
    /// The third. These three count only pairings against other entrants.
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
    pub byes: u32,
    /// The wins, among `won`, over those who left a round robin before meeting them.
    pub walkovers: u32,
    /// Whether they will be paired in the next round.
    pub playing: bool,
}

impl Card {
    pub fn times_met(&self, other: EntrantId) -> usize {
        self.met.iter().filter(|&&(each, _)| each == other).count()
    }
}

impl Contest {
    pub(super) fn cards(&self) -> Vec<Card> {
        let mut cards = vec![Card::default(); self.entrants.len()];
        for pairing in self.rounds.iter().flat_map(|round| &round.pairings) {
            for (side, own) in (0..2).filter_map(|side| Some((side, pairing.entrant(side)?))) {
                let (card, earned) = (&mut cards[own], pairing.half_points(side, &self.plan));
                card.half_points += earned.unwrap_or(0);
                match pairing.entrant(1 - side) {
                    Some(other) => card.met.push((other, earned)),
                    None => card.byes += 1,
                }
                card.openings += pairing.entrant(1).map_or(0, |_| [1, -1][side]);
            }
        }
        cards
    }

    /// Whether an entrant has yet to be knocked out.
    pub(super) fn survives(&self, entrant: EntrantId) -> bool {
        let Some(round) = self.rounds.last().filter(|_| self.plan.format == Format::KnockOut)
        else {
            return true;
        };
        round
            .pairing_of(entrant)
            .is_some_and(|(it, side)| it.half_points(side, &self.plan) != Some(0))
    }

    pub fn will_be_paired(&self, entrant: EntrantId) -> bool {
        self.entrants[entrant].is_playing() && self.survives(entrant)
    }

    /// When a round robin has run its course, those who stayed win the pairings that leavers never
    /// played. Otherwise the leader could keep a rival from a point by leaving.
    fn final_cards(&self) -> Vec<Card> {
        let (mut cards, stayed) = (self.cards(), self.field());
        let is_over = self.plan.format == Format::RoundRobin && self.finished_at.is_some();
        if !is_over || !self.have_all_met(&stayed) {
            return cards;
        }
        for leaver in self.listed().filter(|entrant| !stayed.contains(entrant)) {
            for &own in &stayed {
                if cards[own].times_met(leaver) == 0 {
                    cards[own].half_points += 2;
                    cards[own].walkovers += 1;
                    cards[own].met.push((leaver, Some(2)));
                    cards[leaver].met.push((own, Some(0)));
                }
            }
        }
        cards
    }

    pub fn standings(&self) -> Vec<Standing> {
        let cards = self.final_cards();
        let tie_breaks = self.tie_breaks(&cards);
        let ranked = |entrant: EntrantId| {
            let Card { half_points, ref met, byes, walkovers, .. } = cards[entrant];
            let [buchholz, berger] = tie_breaks[entrant];
            let [lost, drawn, won] = [0, 1, 2].map(|points| {
                met.iter().filter(|(_, earned)| *earned == Some(points)).count() as u32
            });
            let playing = self.will_be_paired(entrant);
            // A knock-out goes by how far each got, and then by who is left.
            let rank = match self.plan.format {
                Format::KnockOut => [half_points, playing.into(), 0, 0],
                _ => [half_points, buchholz, berger, won],
            };
            let standing = Standing {
                place: 0,
                entrant,
                members: self.entrants[entrant].members(),
                points: f64::from(half_points) / 2.0,
                buchholz: f64::from(buchholz) / 2.0,
                sonneborn_berger: f64::from(berger) / 4.0,
                won,
                drawn,
                lost,
                byes,
                walkovers,
                playing,
            };
            (Reverse(rank), standing)
        };
        let mut all: Vec<_> = self.listed().map(ranked).collect();
        all.sort_by_key(|(rank, _)| *rank);
        let place = |rank| 1 + all.partition_point(|(other, _)| other < rank);
        all.iter()
            .map(|(rank, standing)| Standing { place: place(rank), ..standing.clone() })
            .collect()
    }
}
