//! The value of every board with a few shells on it, just after a capture.
//!
//! A search reaches such a board only by capturing, so the count of quiet turns is then zero, and
//! one exact value is enough. The values are worked out when a search first needs them.

use std::sync::{Arc, Mutex, PoisonError};

use thinnai_games::{
    Game,
    pallanguzhi::{Cup, Player, Position, Preset, Rules, Then},
};

use super::{
    book,
    ply::{Budget, Ply, Stopped},
    transpositions::QUIET_LIMIT,
};

const CUPS: usize = 14;
/// A board takes about as long to work out as a position does to search, so larger tables save
/// nothing, even in a search of a minute.
const MOST_SHELLS: u8 = 8;
/// A search gets the boards with one more shell once it has searched a position for every this many
/// of them. It waits even if they are kept, so that its effort never depends on earlier searches.
const BOARDS_A_POSITION: u64 = 32;
/// Each kept table is 320 kB.
const MOST_KEPT: usize = 4;
/// While the values are worked out, it asks whether to stop after every this many boards.
const BATCH: usize = 1 << 12;

/// The tables that were last extended, each with its way of playing.
static KEPT: Mutex<Vec<(String, Arc<[u8]>)>> = Mutex::new(Vec::new());

/// `FEWER[cup][shells]` counts the ways to put fewer than `shells` in the cups up to `cup`.
static FEWER: [[u32; 16]; CUPS] = {
    let (mut all, mut entry) = ([[0; 16]; CUPS], 0);
    while entry < CUPS * 16 {
        let (cup, shells) = (entry / 16, entry % 16);
        if shells > 0 {
            let exactly = if cup == 0 { 1 } else { all[cup - 1][shells] };
            all[cup][shells] = all[cup][shells - 1] + exactly;
        }
        entry += 1;
    }
    all
};

/// The number of boards with fewer than this many shells.
fn boards_below(shells: u8) -> usize {
    FEWER[CUPS - 1][usize::from(shells)] as usize
}

/// A board's place among all boards as its mover sees them, those with fewer shells coming first.
#[inline(always)]
fn index(position: &Position) -> usize {
    let mover = position.mover().unwrap_or(Player::South);
    let running_totals = |row: u64| row.wrapping_mul(0x0101_0101_0101_0101);
    let own = running_totals(position.packed_row(mover));
    let other = running_totals(position.packed_row(mover.opponent()) + (own >> 56));
    let fewer = |cup: usize, totals: u64| FEWER[cup][(totals >> (8 * (cup % 7))) as usize % 16];
    (0..7).map(|cup| fewer(cup, own) + fewer(7 + cup, other)).sum::<u32>() as usize
}

/// The packed board that has the next [`index`].
fn following(board: u128) -> u128 {
    // One shell moves down from the lowest cup that has any but the first, and the first cup's join it.
    let (first, rest) = (board & 0xff, board & !0xff);
    let from = rest.trailing_zeros() / 8 * 8;
    rest - (1 << from) + ((first + 1) << (from - 8))
}

/// What one search may use of its rule set's table.
#[derive(Default)]
pub struct Endgames {
    /// The rules, unless a board alone does not say how play stands under them.
    rules: Option<Rules>,
    /// The shells that each board's mover collects.
    collected: Arc<[u8]>,
    shells: u8,
}

impl Endgames {
    /// An empty table for the round that this position is in.
    pub fn for_round(position: &Position) -> Self {
        let rules = position.rules();
        let is_plain = !rules.has_kasis()
            && !matches!(rules.preset(), Preset::Traditional { then: Then::MoveAgain, .. })
            && !Cup::all().any(|cup| position.is_closed(cup));
        Self { rules: is_plain.then_some(rules), collected: [0].into(), shells: 0 }
    }

    /// The least and the most that the next mover collects after a move, as far as the table knows.
    #[inline(always)]
    pub fn bounds(&self, ply: &Ply) -> (i32, i32) {
        if (ply.left > 0) & (ply.left <= self.shells.into()) & (ply.after.quiet() == 0) {
            let collected = self.collected[index(&ply.after)].into();
            return (collected, collected);
        }
        (0, ply.left)
    }

    /// How many positions a search must have searched to have the table extended, if it can be.
    pub fn extends_at(&self) -> Option<u64> {
        let at = boards_below(self.shells + 2) as u64 / BOARDS_A_POSITION;
        self.rules.filter(|_| self.shells < MOST_SHELLS).map(|_| at)
    }

    /// Adds the boards with one more shell.
    #[cold]
    pub fn extend(&mut self, budget: &Budget) -> Result<(), Stopped> {
        let Some(rules) = self.rules else { return Ok(()) };
        let size = boards_below(self.shells + 2);
        if self.collected.len() < size {
            let (way, kept) = (way(rules), || KEPT.lock().unwrap_or_else(PoisonError::into_inner));
            let found = kept().iter().find(|it| it.0 == way && it.1.len() >= size).cloned();
            if let Some((_, collected)) = found {
                self.collected = collected;
            } else {
                self.collected =
                    [&self.collected[..], &self.solve_next(rules, budget)?].concat().into();
                let mut kept = kept();
                kept.retain(|it| it.0 != way);
                kept.insert(0, (way, self.collected.clone()));
                kept.truncate(MOST_KEPT);
            }
        }
        self.shells += 1;
        Ok(())
    }

    /// Works back from the limit on quiet turns, at which each player takes their own row.
    fn solve_next(&self, rules: Rules, budget: &Budget) -> Result<Vec<u8>, Stopped> {
        let (shells, start) = (self.shells + 1, Position::start(rules));
        let first = boards_below(shells);
        let count = boards_below(shells + 1) - first;
        let (mut by_capture, mut later) = (vec![0; count], vec![0; count]);
        // The quiet moves, from board to board: those that pass the turn, and those that keep it.
        let mut quiet = [Vec::with_capacity(2 * count), Vec::new()];
        let mut board = u128::from(shells) << (8 * (CUPS - 1));
        for from in 0..count {
            if from % BATCH == BATCH - 1 && budget.told_to_stop() {
                return Err(Stopped);
            }
            if from > 0 {
                board = following(board);
            }
            let position = start.with_packed_cups(board);
            later[from] = position.row_shells(Player::South);
            for action in position.legal() {
                let ply = Ply::of(&position, Player::South, action);
                if ply.left == shells.into() {
                    let to = index(&ply.after) - first;
                    quiet[usize::from(ply.keeps_turn)].push([from as u32, to as u32]);
                } else {
                    let collected = ply.won + ply.movers_part(self.bounds(&ply).0);
                    by_capture[from] = by_capture[from].max(collected as u8);
                }
            }
        }

        let mut two_later = Vec::new();
        for turns in (0..QUIET_LIMIT).rev() {
            let mut now = by_capture.clone();
            for (moves, keeps_turn) in quiet.iter().zip([false, true]) {
                for &[from, to] in moves {
                    let next = later[to as usize];
                    let collected = if keeps_turn { next } else { shells - next };
                    now[from as usize] = now[from as usize].max(collected);
                }
            }
            // Once the values repeat every other turn, they do so all the way back.
            if turns % 2 == 0 && now == two_later {
                return Ok(now);
            }
            two_later = std::mem::replace(&mut later, now);
        }
        Ok(later)
    }
}

/// A name that rule sets share if they play a few shells alike.
fn way(rules: Rules) -> String {
    let heading = book::heading(rules);
    let words = heading.split(' ').filter(|word| !word.starts_with("shells="));
    format!("{} {}", words.collect::<Vec<_>>().join(" "), rules.pasu_shells())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_boards_come_in_the_order_of_their_indices() {
        let start = Position::start(Rules::default());
        for shells in 1..=MOST_SHELLS {
            let mut board = u128::from(shells) << (8 * (CUPS - 1));
            for place in boards_below(shells)..boards_below(shells + 1) - 1 {
                assert_eq!(index(&start.with_packed_cups(board)), place);
                board = following(board);
            }
            assert_eq!(board, u128::from(shells));
        }
    }
}
