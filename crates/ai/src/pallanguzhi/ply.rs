//! What the searches share: a position's moves, and a budget of work.

use arrayvec::ArrayVec;
use thinnai_games::{
    Game,
    pallanguzhi::{Action, Player, Position},
};

/// One move and its effects, from its mover's point of view.
#[derive(Clone, Copy)]
pub struct Ply {
    pub action: Action,
    pub after: Position,
    /// Whether the mover also makes the next move.
    pub keeps_turn: bool,
    /// The shells that the move [secures](secured) for the mover (`won`) and the opponent (`given`),
    /// including any sweep.
    pub won: i32,
    pub given: i32,
    /// The shells still to be played for in this round.
    pub left: i32,
    /// The mover's share of those less the opponent's, if the round were cut short here.
    pub held: i32,
}

/// The shells that a player cannot lose in this round: their store, and half of each kasi that they
/// have claimed. Counting those halves early lets a search stop sooner.
#[inline(always)]
pub fn secured(position: &Position, player: Player) -> i32 {
    let claimed = position.kasis().filter(|&kasi| position.has_claimed(player, kasi));
    i32::from(position.store(player) + claimed.map(|kasi| position.shells(kasi) / 2).sum::<u8>())
}

/// What a move secures for a player, and what else they would get if the round were cut short.
#[inline(always)]
fn gained_and_held(before: &Position, after: &Position, player: Player) -> (i32, i32) {
    if !before.rules().has_kasis() {
        let gained = after.store(player) - before.store(player);
        return (gained.into(), after.row_shells(player).into());
    }
    let now = secured(after, player);
    (now - secured(before, player), i32::from(after.holding(player)) - now)
}

impl Ply {
    #[inline(always)]
    pub fn of(position: &Position, mover: Player, action: Action) -> Self {
        let mut after = *position;
        let over = after.play_until_sweep(action, &mut |_| {}).is_some();
        let keeps_turn = after.mover() == Some(mover);
        let (won, own) = gained_and_held(position, &after, mover);
        let (given, other) = gained_and_held(position, &after, mover.opponent());
        if over {
            Self {
                action,
                after,
                keeps_turn,
                won: won + own,
                given: given + other,
                left: 0,
                held: 0,
            }
        } else {
            Self { action, after, keeps_turn, won, given, left: own + other, held: own - other }
        }
    }

    pub fn gain(&self) -> i32 {
        self.won - self.given
    }

    /// The mover's part of the shells left, if whoever moves next collects this many of them. It
    /// is its own inverse.
    #[inline(always)]
    pub fn movers_part(&self, collected: i32) -> i32 {
        if self.keeps_turn { collected } else { self.left - collected }
    }
}

pub fn plies(position: &Position) -> ArrayVec<Ply, 7> {
    let Some(mover) = position.mover() else { return ArrayVec::new() };
    position.legal().into_iter().map(|action| Ply::of(position, mover, action)).collect()
}

/// The search ran out of work or was told to stop.
#[derive(Debug)]
pub struct Stopped;

/// Counts the positions searched, and stops the search at a limit or when the caller says so.
pub struct Budget<'a> {
    pub spent: u64,
    until: u64,
    stop: &'a dyn Fn() -> bool,
}

impl<'a> Budget<'a> {
    pub fn new(stop: &'a dyn Fn() -> bool) -> Self {
        Self { spent: 0, until: 0, stop }
    }

    /// Allows this many more positions, in place of any allowance left.
    pub fn allow(&mut self, positions: u64) -> &mut Self {
        self.until = self.spent.saturating_add(positions);
        self
    }

    pub fn left(&self) -> u64 {
        self.until.saturating_sub(self.spent)
    }

    pub fn told_to_stop(&self) -> bool {
        (self.stop)()
    }

    #[inline]
    pub fn spend(&mut self) -> Result<(), Stopped> {
        self.spent += 1;
        if self.spent > self.until || (self.spent.is_multiple_of(128) && self.told_to_stop()) {
            self.until = 0;
            return Err(Stopped);
        }
        Ok(())
    }
}
