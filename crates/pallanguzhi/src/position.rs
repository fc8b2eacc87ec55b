use std::cmp::Ordering;

use thinnai_core::{Actions, Game, Outcome, Seats, Side, Turn, text::number};

use crate::{
    Action, ActionError, Cup, Player, PositionError, Preset, RoundEnd, Rules, Step, Then,
    board::ROW, circuit::Circuit, cups::Cups, kasi::Claims, notation,
};

/// For each mask of a row's cups, the actions that lift those cups and how many there are. The
/// processor cannot predict which cups are empty, so this lookup is quicker than testing each.
static CUPS_IN: [([Action; 8], u8); 128] = {
    let mut all = [([Action(1); 8], 0); 128];
    let mut entry = 0;
    while entry < 128 * ROW as usize {
        let (bits, cup) = (entry / ROW as usize, entry % ROW as usize);
        if bits >> cup & 1 == 1 {
            let (actions, count) = &mut all[bits];
            actions[*count as usize] = Action(cup as u8 + 1);
            *count += 1;
        }
        entry += 1;
    }
    all
};

/// A Pallanguzhi position and its rule set. It is played through [`Game`].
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

    fn outcome(&self) -> Outcome {
        let win = |player: Player| Outcome::Win(Side::alone(player.seat()));
        match self.store(Player::South).cmp(&self.store(Player::North)) {
            Ordering::Greater => win(Player::South),
            Ordering::Less => win(Player::North),
            Ordering::Equal => Outcome::Draw,
        }
    }
}

impl Game for Position {
    type Rules = Rules;
    type Action = Action;
    type Step = Step;
    type PositionError = PositionError;
    type ActionError = ActionError;

    fn start(rules: Rules) -> Self {
        Self {
            rules,
            cups: Cups::each_holding(|cup| rules.filling(cup)),
            stores: [0; 2],
            circuit: Circuit::WHOLE_BOARD,
            claims: Claims::default(),
            mover: Some(Player::South),
            second_turn: false,
            round: 1,
            quiet: 0,
        }
    }

    fn parse(rules: Rules, text: &str) -> Result<Self, PositionError> {
        notation::parse(rules, text)
    }

    fn rules(&self) -> Rules {
        self.rules
    }

    fn seats(&self) -> Seats {
        Player::BOTH.into_iter().map(Player::seat).collect()
    }

    #[inline]
    fn turn(&self) -> Turn {
        match self.mover {
            Some(mover) => Turn::Choice(mover.seat()),
            None => Turn::Over(self.outcome()),
        }
    }

    #[inline]
    fn legal(&self) -> Actions<Action> {
        let loaded = self.mover.map_or(0, |mover| self.liftable().loaded(mover));
        let (numbers, count) = CUPS_IN[usize::from(loaded % 128)];
        let mut legal = Actions::from(numbers);
        legal.truncate(count.into());
        legal
    }

    fn check(&self, action: Action) -> Result<(), ActionError> {
        let cup = action.cup(self.mover.ok_or(ActionError::GameOver)?);
        if self.is_closed(cup) {
            Err(ActionError::ClosedCup { cup: cup.number() })
        } else if self.rules.is_kasi(cup) {
            Err(ActionError::Kasi { cup: cup.number() })
        } else if self.shells(cup) == 0 {
            Err(ActionError::EmptyCup { cup: cup.number() })
        } else {
            Ok(())
        }
    }

    fn parse_action(&self, text: &str) -> Result<Action, ActionError> {
        let cup = number(text).and_then(|cup| u8::try_from(cup).ok());
        let action = cup.and_then(Action::new).ok_or(ActionError::NotACup)?;
        self.check(action).map(|()| action)
    }

    fn play_unchecked(&mut self, action: Action, mut report: impl FnMut(Step)) {
        if let Some(reason) = self.play_until_sweep(action, &mut report) {
            self.finish_round(reason, &mut report);
        }
    }
}
