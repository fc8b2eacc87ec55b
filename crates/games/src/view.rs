//! A position as a page needs it: what to draw, what is open, and why the rest is not.

use serde::Serialize;
use thinnai_core::{Game, Seat, Turn};
use ts_rs::TS;

use crate::{
    Position,
    pachisi::{self, Colour, Place, Throw},
    pallanguzhi::{self, Cup, Player},
};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GameView {
    pub rules: String,
    pub position: String,
    /// In turn order.
    pub seats: Vec<Seat>,
    pub sides: Vec<Vec<Seat>>,
    /// Null once the game is over.
    pub turn: Option<TurnView>,
    pub legal: Vec<String>,
    pub board: Board,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, TS)]
pub struct TurnView {
    pub seat: Seat,
    /// Whether the seat throws, rather than chooses.
    pub chance: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
#[serde(tag = "game", rename_all = "kebab-case")]
pub enum Board {
    Pallanguzhi(PallanguzhiBoard),
    Pachisi(PachisiBoard),
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PallanguzhiBoard {
    rules: pallanguzhi::Rules,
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
    barred: Option<pallanguzhi::ActionError>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PachisiBoard {
    rules: pachisi::Rules,
    colours: Vec<ColourView>,
    /// The throw waiting to be played.
    throw: Option<Throw>,
    /// Empty once the starter is known.
    throw_off: Vec<Contender>,
    /// The moves that the waiting throw allows.
    advances: Vec<Advance>,
    /// The places whose pieces it does not move.
    barred: Vec<Barred>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct ColourView {
    colour: Colour,
    pieces: Vec<Place>,
    free_entry: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Contender {
    colour: Colour,
    score: Option<u8>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Advance {
    action: String,
    from: Place,
    to: Place,
    captures: usize,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Barred {
    from: Place,
    reason: pachisi::ActionError,
}

impl Position {
    pub fn view(&self) -> GameView {
        let turn = self.turn();
        GameView {
            rules: self.rules(),
            position: self.to_string(),
            seats: self.seats().to_vec(),
            sides: self.sides().into_iter().map(|side| side.seats().collect()).collect(),
            turn: turn.seat().map(|seat| TurnView { seat, chance: turn == Turn::Chance(seat) }),
            legal: self.legal(),
            board: match self {
                Self::Pallanguzhi(game) => Board::Pallanguzhi(pallanguzhi_board(game)),
                Self::Pachisi(game) => Board::Pachisi(pachisi_board(game)),
            },
        }
    }
}

fn pallanguzhi_board(game: &pallanguzhi::Position) -> PallanguzhiBoard {
    let lift = |cup| {
        let action = pallanguzhi::Action::lifting(cup);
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

fn pachisi_board(game: &pachisi::Position) -> PachisiBoard {
    let colour_view = |&colour: &Colour| ColourView {
        colour,
        pieces: game.pieces(colour).to_vec(),
        free_entry: game.has_free_entry(colour),
    };
    let (mut advances, mut barred) = (Vec::new(), Vec::new());
    for (from, landing) in game.landings() {
        match landing {
            Ok(to) => advances.push(advance(*game, from, to)),
            Err(reason) => barred.push(Barred { from, reason }),
        }
    }
    PachisiBoard {
        rules: game.rules(),
        colours: game.rules().colours().iter().map(colour_view).collect(),
        throw: game.throw(),
        throw_off: game.throw_off().map(|(colour, score)| Contender { colour, score }).collect(),
        advances,
        barred,
    }
}

fn advance(mut game: pachisi::Position, from: Place, to: Place) -> Advance {
    let action = pachisi::Action::Move { from, to };
    let mut captures = 0;
    game.play_unchecked(action, |step| {
        captures += usize::from(matches!(step, pachisi::Step::Captured { .. }));
    });
    Advance { action: action.to_string(), from, to, captures }
}
