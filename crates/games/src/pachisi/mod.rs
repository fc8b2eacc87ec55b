//! Pachisi: its rules crate, and what the crates above need to know of it.

mod diagram;
#[cfg(feature = "wire")]
pub(crate) mod view;

pub use thinnai_pachisi::*;

use crate::{Profile, Seat, ValueWording, Way, described::Described};

impl Described for Position {
    const PROFILE: Profile = Profile {
        name: "Pachisi",
        has_throws: true,
        // A throw-off decides who starts, so nobody needs to change seats.
        rematch_seat: |seat| seat,
        tally: "steps",
        action_seconds: 2,
        values: ValueWording {
            action: "Move",
            meaning: "chance of winning",
            unit: "points of winning chance",
            scale: 100.0,
            decimals: 1,
            provable: false,
        },
        ways: &[
            Way { id: "classic", rules: "standard" },
            Way { id: "quick", rules: "standard pieces=2 entry=any decline=no partner=throws" },
            Way {
                id: "chopat",
                rules: "standard cowries=7 solo=4 scores=alternative decline=no cut=yes third-grace=void",
            },
        ],
        spellings: "pachisi pachesi pacheesi pachchisi pacisi पचीसी पच्चीसी பச்சீசி பச்சிசி",
        seats: &[('Y', "Yellow"), ('R', "Red"), ('B', "Black"), ('G', "Green")],
        is_action: |word| {
            Self::start(Rules::default()).parse_action(word) != Err(ActionError::NotAnAction)
        },
        is_position,
        // A throw stays on one line with its move.
        begins_turn: |action| action.starts_with('t'),
    };

    fn throw_for(&self, fall: u8) -> Option<Action> {
        let (cowries, Turn::Chance(_)) = (self.rules().cowries(), self.turn()) else { return None };
        let up = (fall % (1 << cowries.count())).count_ones();
        let throw = cowries.throws().iter().find(|throw| u32::from(throw.mouths_up()) == up)?;
        Some(Action::Throw(throw.score()))
    }

    fn forced_action(&self) -> Option<Action> {
        (self.legal()[..] == [Action::Pass]).then_some(Action::Pass)
    }

    fn sure_winner(&self) -> Option<Seat> {
        None
    }

    fn tally(&self, seat: Seat) -> u32 {
        let own = self.rules().colours().iter().filter(|colour| colour.seat() == seat);
        own.flat_map(|&colour| self.pieces(colour)).map(|place| u32::from(place.step())).sum()
    }

    fn resembles(&self, other: &crate::Position) -> bool {
        let crate::Position::Pachisi(other) = other else { return false };
        self.throw().map(Throw::score) == other.throw().map(Throw::score)
            && pieces(self).is_some_and(|own| Some(own) == pieces(other))
    }

    fn diagram(&self) -> String {
        diagram::draw(self)
    }
}

fn is_position(text: &str) -> bool {
    let steps = |colour| text.split_once(colour).map_or("", |(_, steps)| steps);
    text.starts_with("y:") && ["y:", "b:"].iter().all(|it| steps(it).starts_with(char::is_numeric))
}

/// Each colour's pieces, starting with the mover's.
fn pieces(game: &Position) -> Option<Vec<&[Place]>> {
    let (mover, colours) = (game.mover()?, game.rules().colours());
    let mut pieces: Vec<_> = colours.iter().map(|&colour| game.pieces(colour)).collect();
    pieces.rotate_left(colours.iter().position(|&colour| colour == mover)?);
    Some(pieces)
}
