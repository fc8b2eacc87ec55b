use std::cmp::Ordering;

use thinnai_core::{Actions, Game, Outcome, Seats, Side, Turn, text::number};

use crate::{
    Action, ActionError, Cup, Player, PositionError, Rules, Step,
    board::{CUPS, ROW},
    notation,
};

/// A Pallanguzhi position and its rule set. It is played through [`Game`].
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Position {
    pub(crate) rules: Rules,
    pub(crate) cups: [u8; CUPS as usize],
    pub(crate) stores: [u8; 2],
    /// How many cups of each row are open. The closed ones are always a row's last.
    pub(crate) open: [u8; 2],
    pub(crate) mover: Option<Player>,
    pub(crate) round: u8,
    pub(crate) quiet: u8,
}

impl Position {
    /// The shells in a cup; none if it is closed.
    pub const fn shells(&self, cup: Cup) -> u8 {
        self.cups[cup.index()]
    }

    /// Whether a cup is out of this round.
    pub const fn is_closed(&self, cup: Cup) -> bool {
        cup.number() > self.open[cup.owner() as usize]
    }

    /// The shells in a player's store.
    pub const fn store(&self, player: Player) -> u8 {
        self.stores[player as usize]
    }

    /// Who moves, unless the game is over.
    pub const fn mover(&self) -> Option<Player> {
        self.mover
    }

    /// The round being played, from 1.
    pub const fn round(&self) -> u8 {
        self.round
    }

    /// Turns in a row without a capture.
    pub const fn quiet(&self) -> u8 {
        self.quiet
    }

    pub(crate) fn row_shells(&self, player: Player) -> u8 {
        player.row().map(|cup| self.shells(cup)).sum()
    }

    /// Empties a cup and returns what it held.
    pub(crate) fn take(&mut self, cup: Cup) -> u8 {
        std::mem::take(&mut self.cups[cup.index()])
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
            cups: [rules.shells(); CUPS as usize],
            stores: [0; 2],
            open: [ROW; 2],
            mover: Some(Player::South),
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

    fn turn(&self) -> Turn {
        match self.mover {
            Some(mover) => Turn::Choice(mover.seat()),
            None => Turn::Over(self.outcome()),
        }
    }

    fn legal(&self) -> Actions<Action> {
        let row = self.mover.into_iter().flat_map(Player::row);
        row.filter(|&cup| self.shells(cup) > 0).map(Action::lifting).collect()
    }

    fn check(&self, action: Action) -> Result<(), ActionError> {
        let cup = action.cup(self.mover.ok_or(ActionError::GameOver)?);
        if self.is_closed(cup) {
            Err(ActionError::ClosedCup { cup: cup.number() })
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
        let Some(mover) = self.mover else { return };
        let stores_before = self.stores;
        let reason = self.sow_turn(action.cup(mover), &mut report);
        report(Step::TurnEnded { reason });

        self.quiet = if self.stores == stores_before { self.quiet + 1 } else { 0 };
        self.mover = Some(mover.opponent());
        if let Some(reason) = self.round_end(mover.opponent()) {
            self.finish_round(reason, &mut report);
        }
    }
}
