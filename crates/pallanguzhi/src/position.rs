use std::cmp::Ordering;

use thinnai_core::{Outcome, Side};

use crate::{
    Action, Cup, Player, Preset, RoundEnd, Rules, Step, Then, circuit::Circuit, cups::Cups,
    kasi::Claims,
};

/// A Pallanguzhi position and its rule set. It is played through [`Game`].
///
/// ```
/// use thinnai_pallanguzhi::{Game, Player, Position};
///
/// let position = Position::parse("standard".parse()?, "0,0,0,1,4,1,1/0,3,1,1,1,3,1 30,37 S")?;
/// assert_eq!(position.row_shells(Player::South), 7);
/// let cups: Vec<_> = position.legal().iter().map(ToString::to_string).collect();
/// assert_eq!(cups, ["4", "5", "6", "7"]);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) cups: Cups,
    pub(crate) stores: [u8; 2],
    pub(crate) circuit: Circuit,
    pub(crate) claims: Claims,
    pub(crate) mover: Option<Player>,
    pub(crate) second_turn: bool,
    pub(crate) round: u8,
    pub(crate) quiet: u8,
}

impl Position {
    /// The shells in a cup; none if it is closed.
    pub const fn shells(&self, cup: Cup) -> u8 {
        self.cups.get(cup)
    }

    /// Whether a cup is out of this round.
    pub const fn is_closed(&self, cup: Cup) -> bool {
        !self.circuit.includes(cup)
    }

    /// The shells in a player's store.
    pub const fn store(&self, player: Player) -> u8 {
        self.stores[player as usize]
    }

    /// Who moves, unless the game is over.
    pub const fn mover(&self) -> Option<Player> {
        self.mover
    }

    /// Whether the mover is taking the second turn that `then=move-again` gives.
    pub const fn is_second_turn(&self) -> bool {
        self.second_turn
    }

    /// The round being played, from 1.
    pub const fn round(&self) -> u8 {
        self.round
    }

    /// The number of turns in a row that have passed without a capture.
    pub const fn quiet(&self) -> u8 {
        self.quiet
    }

    /// The shells that a player would have if the round ended now: their store, the cups of their
    /// row, and their share of any kasis.
    #[inline]
    pub fn holding(&self, player: Player) -> u8 {
        let shares: u8 = self.kasis().map(|kasi| self.share(player, kasi).0).sum();
        self.store(player) + self.liftable().row_total(player) + shares
    }

    /// The shells in a player's row, with those in its kasi.
    #[inline]
    pub fn row_shells(&self, player: Player) -> u8 {
        self.cups.row_total(player)
    }

    /// Returns a player's row with a byte for each cup, and cup 1 lowest. It is internal, for the
    /// solver.
    #[doc(hidden)]
    #[inline]
    pub fn packed_row(&self, player: Player) -> u64 {
        self.cups.row(player)
    }

    /// Returns this position with other cups: a byte for each, and South's cup 1 lowest. It is
    /// internal, for the solver.
    #[doc(hidden)]
    #[inline]
    pub fn with_packed_cups(self, cups: u128) -> Self {
        Self { cups: Cups(cups.to_le_bytes()), ..self }
    }

    /// Plays a legal action, but stops before the sweep if the action ends the round. The position
    /// may then only be read. It is internal, for the solver.
    #[doc(hidden)]
    #[inline(always)]
    pub fn play_until_sweep(
        &mut self,
        action: Action,
        report: &mut impl FnMut(Step),
    ) -> Option<RoundEnd> {
        // The compiler drops the house rules' work from the first two copies.
        match self.rules.preset() {
            Preset::Standard { .. } => self.take_turn(action, report),
            Preset::Traditional {
                kasi: false, then: Then::Stop, empty_row_passes: false, ..
            } => self.take_turn(action, report),
            Preset::Traditional { .. } => self.take_turn_apart(action, report),
        }
    }

    #[inline(never)]
    fn take_turn_apart(
        &mut self,
        action: Action,
        report: &mut impl FnMut(Step),
    ) -> Option<RoundEnd> {
        self.take_turn(action, report)
    }

    #[inline(always)]
    fn take_turn(&mut self, action: Action, report: &mut impl FnMut(Step)) -> Option<RoundEnd> {
        let mover = self.mover?;
        let stored_before = self.stores[0] + self.stores[1];
        let (reason, captured_beyond) = self.sow_turn(action.cup(mover), report);
        report(Step::TurnEnded { reason });

        self.quiet = (self.quiet + 1) * u8::from(self.stores[0] + self.stores[1] == stored_before);
        let next = self.next_mover(mover, captured_beyond);
        self.mover = Some(next);
        let end = self.round_end(next);
        if end.is_none() && self.second_turn {
            report(Step::MovesAgain { player: mover });
        } else if end.is_none() && next == mover {
            report(Step::PassedOver { player: mover.opponent() });
        }
        end
    }

    /// Settles who is due after `mover`'s turn, and whether theirs is a second turn.
    #[inline(always)]
    fn next_mover(&mut self, mover: Player, captured_beyond: bool) -> Player {
        let Preset::Traditional { then, empty_row_passes, .. } = self.rules.preset() else {
            return mover.opponent();
        };
        let liftable = self.liftable();
        self.second_turn = then == Then::MoveAgain
            && captured_beyond
            && !self.second_turn
            && liftable.row(mover) != 0;
        let passed_over = empty_row_passes && liftable.row(mover.opponent()) == 0;
        if self.second_turn || passed_over { mover } else { mover.opponent() }
    }

    /// Empties a cup and returns what it held.
    #[inline]
    pub(crate) fn take(&mut self, cup: Cup) -> u8 {
        let shells = self.shells(cup);
        self.cups = self.cups.without(cup);
        shells
    }

    pub(crate) fn outcome(&self) -> Outcome {
        let win = |player: Player| Outcome::Win(Side::alone(player.seat()));
        match self.store(Player::South).cmp(&self.store(Player::North)) {
            Ordering::Greater => win(Player::South),
            Ordering::Less => win(Player::North),
            Ordering::Equal => Outcome::Draw,
        }
    }
}
