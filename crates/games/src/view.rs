//! A position as a page needs it: what to draw, what is open, and why the rest is not.

use serde::Serialize;
use ts_rs::TS;

use crate::{Position, Seat, Turn, pachisi, pallanguzhi};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct GameView {
    pub rules: String,
    pub position: String,
    /// The seats in play, in turn order.
    pub seats: Vec<Seat>,
    pub sides: Vec<Vec<Seat>>,
    /// Who acts next. It is null once the game is over.
    pub turn: Option<TurnView>,
    pub legal: Vec<String>,
    /// Who wins however the game is played out. It is null once it has been.
    pub sure_winner: Option<Seat>,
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
    Pallanguzhi(pallanguzhi::view::PallanguzhiBoard),
    Pachisi(pachisi::view::PachisiBoard),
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
            sure_winner: self.sure_winner(),
            board: match self {
                Self::Pallanguzhi(game) => Board::Pallanguzhi(pallanguzhi::view::board(game)),
                Self::Pachisi(game) => Board::Pachisi(pachisi::view::board(game)),
            },
        }
    }
}
