//! The board as a page needs it.

use serde::Serialize;
use ts_rs::TS;

use super::{Action, ActionError, Cup, Game, Player, Position, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PallanguzhiBoard {
    rules: Rules,
    /// In the order of sowing, from South's cup 1. Null is a closed cup.
    cups: Vec<Option<u8>>,
    /// South's, then North's.
    stores: [u8; 2],
    /// Each store with the shells in its row, which is how a game that stops here is counted.
    holdings: [u8; 2],
    round: u8,
    quiet: u8,
    /// One for each of the mover's cups.
    lifts: Vec<Lift>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Lift {
    cup: Cup,
    action: String,
    barred: Option<ActionError>,
}

pub fn board(game: &Position) -> PallanguzhiBoard {
    let lift = |cup| {
        let action = Action::lifting(cup);
        Lift { cup, action: action.to_string(), barred: game.check(action).err() }
    };
    PallanguzhiBoard {
        rules: game.rules(),
        cups: Cup::all().map(|cup| (!game.is_closed(cup)).then(|| game.shells(cup))).collect(),
        stores: Player::BOTH.map(|player| game.store(player)),
        holdings: Player::BOTH.map(|player| game.store(player) + game.row_shells(player)),
        round: game.round(),
        quiet: game.quiet(),
        lifts: game.mover().into_iter().flat_map(Player::row).map(lift).collect(),
    }
}
