//! The board as a page needs it.

use serde::Serialize;
use ts_rs::TS;

use super::{Action, ActionError, Cup, Game, Player, Position, Rules};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PallanguzhiBoard {
    rules: Rules,
    /// The shells in each cup, in the order of sowing from South's cup 1. Null is a closed cup.
    cups: Vec<Option<u8>>,
    /// The shells in South's store, and then in North's.
    stores: [u8; 2],
    /// Each player's store plus the shells in their row and their share of any kasis, which is
    /// their score if the game stops here.
    holdings: [u8; 2],
    round: u8,
    quiet: u8,
    /// The shells that make a pasu.
    pasu_shells: u8,
    /// The kasis, if the rules have them.
    kasis: Vec<Kasi>,
    /// Whether the mover is taking a second turn.
    second_turn: bool,
    /// Each of the mover's cups, with its action and any reason that it cannot be lifted.
    lifts: Vec<Lift>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Kasi {
    cup: Cup,
    claimants: Vec<Player>,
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
    let kasi = |cup| {
        let claimants = Player::BOTH.into_iter().filter(|&player| game.has_claimed(player, cup));
        Kasi { cup, claimants: claimants.collect() }
    };
    PallanguzhiBoard {
        rules: game.rules(),
        cups: Cup::all().map(|cup| (!game.is_closed(cup)).then(|| game.shells(cup))).collect(),
        stores: Player::BOTH.map(|player| game.store(player)),
        holdings: Player::BOTH.map(|player| game.holding(player)),
        round: game.round(),
        quiet: game.quiet(),
        pasu_shells: game.rules().pasu_shells(),
        kasis: game.kasis().map(kasi).collect(),
        second_turn: game.is_second_turn(),
        lifts: game.mover().into_iter().flat_map(Player::row).map(lift).collect(),
    }
}
