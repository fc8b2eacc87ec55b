//! Who meets whom in the next round. Every format gives each possible pair a cost, and takes the
//! cheapest way to pair as many as can be, by maximum-weight matching.

use std::cmp::Reverse;

use mwmatching::{Matching, SENTINEL};
use thinnai_table::Secret;

use super::{Contest, Draw, Opponent, entrant::EntrantId, plan::Format, standings::Card};

// Each of these outweighs all that the costs below it can add up to. A pair's difference in half
// points is at most 30, which costs 900, and there are at most 250 pairs.
const REPEAT: i32 = 16_000_000;
const BYE_AFTER_ABSENCE: i32 = 8_000_000;
/// This is for each half point by which the one left over is ahead of the last.
const BYE_AHEAD: i32 = 250_000;
/// In a round robin, one more opponent still to meet outweighs every pair that is off the schedule.
const BEHIND: i32 = 100;

/// The cheapest of the largest matchings of `count` vertices, as each one's mate.
fn cheapest(count: usize, cost: impl Fn(usize, usize) -> Option<i32>) -> Vec<Option<usize>> {
    let pairs = (0..count).flat_map(|high| (0..high).map(move |low| (low, high)));
    let mut edges: Vec<_> = pairs.filter_map(|(a, b)| Some((a, b, cost(a, b)?))).collect();
    let dearest = edges.iter().map(|edge| edge.2).max().unwrap_or(0);
    edges.iter_mut().for_each(|edge| edge.2 = dearest + 1 - edge.2);
    let mates = Matching::new(edges).max_cardinality().solve();
    (0..count).map(|vertex| mates.get(vertex).copied().filter(|&mate| mate != SENTINEL)).collect()
}

/// Those in the field whom an entrant has yet to meet.
fn unmet(entrant: EntrantId, field: &[EntrantId], cards: &[Card]) -> usize {
    field.iter().filter(|&&other| other != entrant && cards[entrant].times_met(other) == 0).count()
}

impl Contest {
    pub(super) fn have_all_met(&self, entrants: &[EntrantId]) -> bool {
        let cards = self.cards();
        entrants.iter().all(|&entrant| unmet(entrant, entrants, &cards) == 0)
    }

    pub(super) fn field(&self) -> Vec<EntrantId> {
        self.listed().filter(|&entrant| self.will_be_paired(entrant)).collect()
    }

    /// Whether every round that was promised has been played. Ask only between rounds.
    pub(super) fn is_complete(&self) -> bool {
        match self.plan.format {
            _ if self.rounds.is_empty() => false,
            Format::Swiss { rounds } => self.rounds.len() >= rounds,
            Format::KnockOut => self.listed().filter(|&entrant| self.survives(entrant)).count() < 2,
            // Someone who is sitting out may yet come back for their pairings.
            Format::RoundRobin => self.have_all_met(&self.listed().collect::<Vec<_>>()),
        }
    }

    /// How many rounds there will be in all, if nobody else comes or goes.
    pub(super) fn rounds_expected(&self) -> usize {
        let field = self.field();
        let more = match self.plan.format {
            _ if self.finished_at.is_some() => 0,
            Format::Swiss { rounds } => return rounds,
            Format::KnockOut => {
                let contested = self.undecided().filter(|(_, it)| it.entrant(1).is_some()).count();
                field.len().saturating_sub(contested).next_power_of_two().ilog2() as usize
            }
            Format::RoundRobin => {
                let cards = self.cards();
                let left: Vec<_> = field.iter().map(|&own| unmet(own, &field, &cards)).collect();
                let by_boards = (left.iter().sum::<usize>() / 2).div_ceil((field.len() / 2).max(1));
                left.into_iter().fold(by_boards, usize::max)
            }
        };
        self.rounds.len() + more
    }

    /// The next round's boards, the leaders first. There are none if no two entrants can meet.
    pub(super) fn draw(&self, secret: &Secret) -> Option<Vec<Draw>> {
        let (mut field, cards) = (self.field(), self.cards());
        let lot = |entrant| {
            secret.derive_number(&format!("lot {} {} {entrant}", self.number, self.rounds.len()))
        };
        field.sort_by_cached_key(|&entrant| (Reverse(cards[entrant].half_points), lot(entrant)));
        let mates = match self.plan.format {
            Format::RoundRobin => self.round_robin(&field, &cards),
            // Those left in a knock-out are all level, and none has met another.
            Format::Swiss { .. } | Format::KnockOut => self.swiss(&field, &cards),
        };

        let (mut boards, mut left_over) = (Vec::new(), Vec::new());
        for (place, &own) in field.iter().enumerate() {
            match mates[place].filter(|&mate| mate < field.len()) {
                Some(mate) if mate < place => {}
                Some(mate) => {
                    let mut pair = [own, field[mate]];
                    pair.sort_by_key(|&entrant| (cards[entrant].openings, lot(entrant)));
                    if self.plan.format == Format::RoundRobin {
                        pair = self.by_rota(pair);
                    }
                    boards.push(Draw(pair[0], Opponent::Entrant(pair[1])));
                }
                None if self.plan.computer => left_over.push(Draw(own, Opponent::Computer)),
                None => left_over.push(Draw(own, Opponent::Bye)),
            }
        }
        (!boards.is_empty()).then(|| [boards, left_over].concat())
    }

    /// Puts first whichever of two opens in a round robin. Each then opens half of their pairings,
    /// in whatever order those are played.
    fn by_rota(&self, [one, other]: [EntrantId; 2]) -> [EntrantId; 2] {
        let (low, high) = (one.min(other), one.max(other));
        let between = self.listed().filter(|entrant| (low..high).contains(entrant)).count();
        if between % 2 == 1 { [low, high] } else { [high, low] }
    }

    /// With an odd number, one more vertex stands for the bye. It goes only to someone who has had
    /// the fewest, and if possible not to someone who has been away, for whom it would be a gift.
    /// Of the rest, it goes to whoever is last.
    fn swiss(&self, field: &[EntrantId], cards: &[Card]) -> Vec<Option<usize>> {
        let in_field = || field.iter().map(|&entrant| &cards[entrant]);
        let fewest_byes = in_field().map(|card| card.byes).min();
        let lowest = in_field().map(|card| card.half_points).min().unwrap_or(0);
        let gap = |one: u32, other: u32| one.abs_diff(other).pow(2) as i32;
        cheapest(field.len().next_multiple_of(2), |low, high| {
            let own = &cards[field[low]];
            let Some(&other) = field.get(high) else {
                let was_away = own.met.len() + (own.byes as usize) < self.rounds.len();
                let ahead = (own.half_points - lowest) as i32;
                let cost = BYE_AFTER_ABSENCE * i32::from(was_away) + BYE_AHEAD * ahead;
                return (Some(own.byes) == fewest_byes).then_some(cost);
            };
            Some(
                REPEAT * own.times_met(other) as i32
                    + gap(own.half_points, cards[other].half_points),
            )
        })
    }

    /// Those with the most opponents still to meet come first. Otherwise the circle method's
    /// schedule is kept to, since pairs picked freely may leave a last round that cannot be paired.
    fn round_robin(&self, field: &[EntrantId], cards: &[Card]) -> Vec<Option<usize>> {
        let slots: Vec<_> = self.listed().collect();
        let circle = slots.len().next_multiple_of(2).max(2) - 1;
        let is_scheduled = |pair: [EntrantId; 2]| {
            let [a, b] = pair.map(|entrant| slots.partition_point(|&slot| slot < entrant));
            let sum = if a.max(b) == circle { 2 * a.min(b) } else { a + b };
            sum % circle == self.rounds.len() % circle
        };
        let behind: Vec<_> = field.iter().map(|&own| unmet(own, field, cards) as i32).collect();
        cheapest(field.len(), |low, high| {
            let cost = i32::from(!is_scheduled([field[low], field[high]]));
            let is_new = cards[field[low]].times_met(field[high]) == 0;
            is_new.then_some(cost - BEHIND * (behind[low] + behind[high]))
        })
    }
}
