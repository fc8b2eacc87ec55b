//! What the crates above need to know of a game, beyond its rules. Each game's module supplies it.

use crate::{Game, Position, Seat};

pub(crate) trait Described: Game {
    const PROFILE: Profile;

    /// The throw that is due, if one is. Each of the lowest bits of `fall` is one cowrie, and 1 is
    /// mouth up.
    fn throw_for(&self, fall: u8) -> Option<Self::Action>;

    /// The action that a table plays without asking anyone, if there is one.
    fn forced_action(&self) -> Option<Self::Action>;

    /// See [`Position::sure_winner`].
    fn sure_winner(&self) -> Option<Seat>;

    /// See [`Position::tally`].
    fn tally(&self, seat: Seat) -> u32;

    /// See [`Position::resembles`].
    fn resembles(&self, other: &Position) -> bool;

    /// The board, drawn in text for a terminal.
    fn diagram(&self) -> String;
}

/// The facts about a game that do not depend on a position.
pub struct Profile {
    /// Records and databases hold this name, so it must never change.
    pub name: &'static str,
    pub has_throws: bool,
    /// The seat that the player of a given seat takes in a rematch.
    pub rematch_seat: fn(Seat) -> Seat,
    /// What [`Position::tally`] counts, as a plural.
    pub tally: &'static str,
    /// About how long a person takes over an action, with the time that it takes to show.
    pub action_seconds: u32,
    pub values: ValueWording,
    /// The named ways of playing that the page offers, with the standard game first.
    pub ways: &'static [Way],
    /// The ways in which a record may spell the name, in lower case and separated by spaces.
    pub(crate) spellings: &'static str,
    /// Each seat's letter, and the English name that is its header in a record.
    pub(crate) seats: &'static [(char, &'static str)],
    /// Whether a word has the form of an action, legal or not.
    pub(crate) is_action: fn(&str) -> bool,
    /// Whether a text, in lower case and without spaces, has the form of a position, possible or not.
    pub(crate) is_position: fn(&str) -> bool,
    /// Whether a record may start a new line before this action.
    pub(crate) begins_turn: fn(&str) -> bool,
}

/// A rule set that people know by a name. The page has its words, under its id.
pub struct Way {
    pub id: &'static str,
    pub rules: &'static str,
}

/// How the command line presents the computer's values for a game.
#[derive(Clone, Copy)]
pub struct ValueWording {
    /// The heading of a column of actions.
    pub action: &'static str,
    /// What a value measures. It follows a side's name, as in "S's margin".
    pub meaning: &'static str,
    /// A review multiplies its figures by `scale` to get this unit, and shows `decimals` places.
    pub unit: &'static str,
    pub scale: f32,
    pub decimals: usize,
    /// Whether the computer can prove values, so that a review should say which ones it did.
    pub provable: bool,
}
