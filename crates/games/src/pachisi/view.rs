//! The board as a page needs it.

use serde::Serialize;
use ts_rs::TS;

use super::{Action, ActionError, Colour, Game, Place, Position, Rules, Step, Throw};

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct PachisiBoard {
    rules: Rules,
    colours: Vec<ColourView>,
    /// Whose pieces the mover moves. It is null once the game is over.
    moves_for: Option<Colour>,
    /// The graces played in a row in this turn, if the rules count them.
    graces: u8,
    /// The throw waiting to be played.
    throw: Option<Throw>,
    /// The colours still throwing to decide who starts. It is empty once the starter is known.
    throw_off: Vec<Contender>,
    /// The moves that the waiting throw allows.
    advances: Vec<Advance>,
    /// The places whose pieces cannot use the waiting throw.
    barred: Vec<Barred>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct ColourView {
    colour: Colour,
    pieces: Vec<Place>,
    free_entry: bool,
    /// Whether its pieces go round again, because its side has yet to capture.
    owes_capture: bool,
    /// Whether it is all home, and takes no more turns.
    retired: bool,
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
    /// The colours that it captures from.
    victims: Vec<Colour>,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
struct Barred {
    from: Place,
    reason: ActionError,
}

pub fn board(game: &Position) -> PachisiBoard {
    let colour_view = |&colour: &Colour| ColourView {
        colour,
        pieces: game.pieces(colour).to_vec(),
        free_entry: game.has_free_entry(colour),
        owes_capture: game.owes_capture(colour),
        retired: game.has_finished(colour) && !game.rules().partner_throws(),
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
        moves_for: game.moves_for(),
        graces: game.graces(),
        throw: game.throw(),
        throw_off: game.throw_off().map(|(colour, score)| Contender { colour, score }).collect(),
        advances,
        barred,
    }
}

fn advance(mut game: Position, from: Place, to: Place) -> Advance {
    let action = Action::Move { from, to };
    let mut victims = Vec::new();
    game.play_unchecked(action, |step| {
        if let Step::Captured { colour, .. } = step {
            victims.push(colour);
        }
    });
    let captures = victims.len();
    victims.dedup();
    Advance { action: action.to_string(), from, to, captures, victims }
}
