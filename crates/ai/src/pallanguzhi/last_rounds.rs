//! Playing the last round but one for the game's result.
//!
//! A round's margin decides which cups are closed in the next, and more shells can leave a worse
//! board. That matters most where rounds are short, which is also where both can be searched.

use std::collections::HashMap;

use rand::{Rng, seq::SliceRandom};
use thinnai_games::{
    Game,
    pallanguzhi::{Action, Player, Position},
};

use super::{analysis::Analyser, ply::Budget};
use crate::Limits;

/// The most positions searched in each of the two rounds.
const EFFORT: u64 = 300_000;
/// The search gives up at a line of more turns than this, which is a long chase with few shells.
const LONGEST_ROUND: u32 = 100;

struct Search<'a> {
    player: Player,
    budget: Budget<'a>,
    last_round: Analyser<'a>,
    /// What the last round adds to its opener's margin, for each pair of rows that it can begin with.
    beginnings: HashMap<[u64; 2], i32>,
}

/// A move with the best final margin, if this is the last round but one and the search finishes. A
/// last round that is in the book counts at the book's value, which may be an estimate.
pub fn best_move(position: &Position, rng: &mut impl Rng, limits: &Limits) -> Option<Action> {
    if position.round() + 1 != position.rules().last_round() {
        return None;
    }
    let mut search = Search {
        player: position.mover()?,
        budget: Budget::new(limits.stop),
        last_round: Analyser::new(limits),
        beginnings: HashMap::new(),
    };
    search.budget.allow(EFFORT);
    let (mut actions, mut best) = (position.legal(), (i32::MIN, None));
    actions.shuffle(rng);
    for action in actions {
        let margin = search.after(*position, action, (best.0, i32::MAX), 0)?;
        if margin > best.0 {
            best = (margin, Some(action));
        }
    }
    best.1
}

impl Search<'_> {
    /// The player's final margin by alpha-beta, which is exact if it lies between the bounds.
    fn after(
        &mut self,
        mut position: Position,
        action: Action,
        (mut least, mut most): (i32, i32),
        turns: u32,
    ) -> Option<i32> {
        self.budget.spend().ok().filter(|()| turns < LONGEST_ROUND)?;
        position.play_unchecked(action, |_| {});
        let Some(mover) = position.mover() else {
            return Some(store_margin(&position, self.player));
        };
        if position.round() == position.rules().last_round() {
            return self.beginning(position, mover);
        }
        for reply in position.legal() {
            let margin = self.after(position, reply, (least, most), turns + 1)?;
            if mover == self.player {
                least = least.max(margin);
            } else {
                most = most.min(margin);
            }
            if least >= most {
                break;
            }
        }
        Some(if mover == self.player { least } else { most })
    }

    fn beginning(&mut self, position: Position, opener: Player) -> Option<i32> {
        let rows = Player::BOTH.map(|player| position.packed_row(player));
        if !self.beginnings.contains_key(&rows) {
            let effort = EFFORT.checked_sub(self.last_round.spent())?;
            let margins = self.last_round.settled(&position, effort)?;
            let best = margins.iter().map(|each| each.margin).max()?;
            self.beginnings.insert(rows, best - store_margin(&position, opener));
        }
        let margin = store_margin(&position, opener) + self.beginnings.get(&rows)?;
        Some(if opener == self.player { margin } else { -margin })
    }
}

fn store_margin(position: &Position, player: Player) -> i32 {
    i32::from(position.store(player)) - i32::from(position.store(player.opponent()))
}
