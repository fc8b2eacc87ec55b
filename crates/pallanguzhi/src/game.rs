//! The position as a [`Game`].

use thinnai_core::{Actions, Game, Seats, Turn, text::number};

use crate::{
    Action, ActionError, Player, Position, PositionError, Rules, Step, board::ROW,
    circuit::Circuit, cups::Cups, kasi::Claims, notation,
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
