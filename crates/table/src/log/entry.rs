//! The stored form of a table. Later releases must read these, so they are only ever added to.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_games::{GameKind, Position, Seat};

use crate::{
    Autoplay, Emblem, Forfeit, GatheringId, Owner, Person, Player, Salt, Secret, Series, TableId,
    Version,
};

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Entry {
    /// When the entry was made, in milliseconds since 1970.
    pub(crate) at: u64,
    /// The command that made the entry. It is absent when the table acted by itself.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub(crate) by: Option<Sender>,
    #[serde(flatten)]
    pub(crate) event: Event,
}

/// A command's identity: the player who sent it, and the id that the player gave it.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Sender {
    #[serde(rename = "device")]
    pub player: Player,
    pub id: String,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub(crate) enum Event {
    Created(Box<Creation>),
    Played {
        action: String,
    },
    /// The moves made after version `to` are taken back.
    Undone {
        to: Version,
    },
    /// The sender asks the others to let them go back to version `to`.
    UndoAsked {
        to: Version,
    },
    /// One player answers a request to undo. The last agreement needed is stored as `Undone`
    /// instead.
    UndoAnswered {
        agree: bool,
    },
    /// The seat's side concedes.
    Resigned {
        seat: Seat,
    },
    /// The seat resigned from a game of more than two sides, which goes on without it.
    HandedOver {
        seat: Seat,
        bot: String,
    },
    /// The computer plays for someone who is away.
    StoodIn {
        seat: Seat,
        bot: String,
    },
    /// The sender is back, at every seat where the computer stood in for them.
    Returned,
    /// The seat changes hands.
    Seated {
        seat: Seat,
        holder: Holder,
    },
    /// The open seat is now for this person.
    Challenged {
        person: Person,
    },
    /// Someone else's seat is opened, and only a new invitation gives it.
    Freed {
        seat: Seat,
    },
    Named {
        seat: Seat,
        name: Option<String>,
    },
    EmblemChosen {
        seat: Seat,
        emblem: Option<Emblem>,
    },
    /// The sender gives their random contribution to the throws.
    Salted {
        salt: Salt,
    },
    /// The next game's table has been made.
    Rematched {
        /// A table on a device gives the next one's id. Any other's derives from its seed.
        #[serde(default, skip_serializing_if = "Option::is_none")]
        next: Option<TableId>,
    },
    /// The next game's table is gone: the sender turned it down, or else it was deleted some other
    /// way.
    RematchCancelled,
    /// The sender takes the game off their lists, and leaves their seats if the game goes on.
    Removed,
    /// The table is now for days, or for now.
    Paced {
        slow: bool,
    },
    /// The sender says what a slow table may play for them.
    AutoplayChosen {
        autoplay: Autoplay,
    },
    /// A name has been erased from the entries before this, so they must be read again.
    Forgotten,
    /// The seat's time has run out, and the computer makes its next move.
    TimedOut {
        seat: Seat,
        bot: String,
    },
    /// The clock gives back this many milliseconds, for which no server was up.
    TimeAdded {
        ms: u64,
    },
    /// The referee holds the game up, or lets it go on.
    Paused {
        paused: bool,
    },
    /// The seat's side loses without resigning.
    Forfeited {
        seat: Seat,
        cause: Forfeit,
    },
    /// The referee ends the game, which is decided as it stands.
    Stopped,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Creation {
    pub game: GameKind,
    pub rules: String,
    pub position: String,
    pub seats: BTreeMap<Seat, Holder>,
    pub near: Seat,
    pub host: Owner,
    /// The secret that the throws derive from. It is revealed when the game ends.
    pub seed: Secret,
    /// The secret that the links and the code derive from. It is never revealed, and a rematch
    /// inherits it.
    pub keyring: Secret,
    /// The score before this game.
    pub series: Series,
    #[serde(default)]
    pub help: bool,
    /// Whether the seed is kept on the players' own device, where a proof of the throws would prove
    /// nothing.
    #[serde(default, rename = "offline", skip_serializing_if = "std::ops::Not::not")]
    pub on_device: bool,
    /// The game that this is a rematch of.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub previous: Option<TableId>,
    /// The seats that were freed in earlier games, so that the invitations which that revoked stay
    /// revoked.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub freed: Vec<Seat>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub slow: bool,
    /// What the players chose for slow play in earlier games.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub autoplays: Vec<(Player, Autoplay)>,
    /// Whom the open seat is for.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub challenged: Option<Person>,
    /// The players from whom seats' names came, in earlier games.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    pub namesakes: Vec<(Seat, Player)>,
    /// The gathering that the table was made in.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub gathering: Option<GatheringId>,
    /// The time for each move.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    pub move_seconds: Option<u32>,
}

impl Creation {
    /// A table with nothing special about it.
    pub fn plain(
        start: &Position,
        seats: BTreeMap<Seat, Holder>,
        host: Owner,
        [seed, keyring]: [Secret; 2],
    ) -> Self {
        Self {
            game: start.kind(),
            rules: start.rules(),
            position: start.to_string(),
            seats,
            near: start.seats()[0],
            host,
            seed,
            keyring,
            series: Series::default(),
            help: false,
            on_device: false,
            previous: None,
            freed: Vec::new(),
            slow: false,
            autoplays: Vec::new(),
            challenged: None,
            namesakes: Vec::new(),
            gathering: None,
            move_seconds: None,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub(crate) enum Holder {
    Person {
        #[serde(rename = "device")]
        player: Player,
        name: Option<String>,
        #[serde(default, skip_serializing_if = "Option::is_none")]
        emblem: Option<Emblem>,
        /// Whether the player said, on sitting down, that it is a program.
        #[serde(default, skip_serializing_if = "std::ops::Not::not")]
        program: bool,
    },
    Computer {
        bot: String,
    },
    Open,
}

impl Holder {
    pub fn player(&self) -> Option<&Player> {
        match self {
            Self::Person { player, .. } => Some(player),
            Self::Computer { .. } | Self::Open => None,
        }
    }

    pub fn name(&self) -> Option<&str> {
        match self {
            Self::Person { name, .. } => name.as_deref(),
            Self::Computer { .. } | Self::Open => None,
        }
    }

    pub fn emblem(&self) -> Option<Emblem> {
        match self {
            Self::Person { emblem, .. } => *emblem,
            Self::Computer { .. } | Self::Open => None,
        }
    }

    pub fn is_program(&self) -> bool {
        matches!(self, Self::Person { program: true, .. })
    }

    /// Whether this is the same holder. A person who has changed their name still is.
    pub fn is_same_as(&self, other: &Self) -> bool {
        self == other || self.player().is_some_and(|player| other.player() == Some(player))
    }
}

impl Entry {
    /// Whether this may change [`Table::listed_by`](crate::Table::listed_by), or how anyone appears.
    pub fn changes_people(&self) -> bool {
        use Event::{Challenged, Created, EmblemChosen, Forgotten, Freed, Named, Removed, Seated};
        matches!(self.event, Created(_) | Seated { .. } | Freed { .. } | Removed | Forgotten)
            || matches!(self.event, Named { .. } | EmblemChosen { .. } | Challenged { .. })
    }
}
