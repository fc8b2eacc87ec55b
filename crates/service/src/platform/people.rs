//! Keeping whom a player has met, and whom they have muted.

use thinnai_games::GameKind;
use thinnai_table::{Person, Player, Refusal};

/// The defaults suit a platform that has one player.
pub trait KeepsPeople {
    /// Everyone else who has a seat in any of a player's games, the latest played first.
    async fn meetings(&self, _: &Player) -> Result<Vec<Meeting>, Refusal> {
        Ok(Vec::new())
    }

    async fn muted(&self, _: &Player) -> Result<Vec<Person>, Refusal> {
        Ok(Vec::new())
    }

    async fn mute(&self, _: &Player, _: &Person, _muted: bool) -> Result<(), Refusal> {
        Err(Refusal::NoServer)
    }
}

/// One other person at one of a player's tables.
pub struct Meeting {
    /// Their `player` is the id that they go by now.
    pub person: Person,
    /// The id that this table knows them by.
    pub known_as: Player,
    pub game: GameKind,
    pub rules: String,
    /// Whether the player, and the other person, were among the winners, if the game counts for both.
    pub winners: Option<[bool; 2]>,
}
