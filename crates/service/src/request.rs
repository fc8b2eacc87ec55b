//! What a page asks of its platform. `docs/protocol.md` describes each request.

use std::collections::BTreeMap;

use serde::{
    Deserialize,
    de::{Error, value::MapDeserializer},
};
use serde_json::value::RawValue;
use thinnai_ai::puzzle::Grade;
use thinnai_games::{GameKind, Seat};
use thinnai_gathering::Founding;
use thinnai_table::{
    Command, GatheringId, LONGEST_REQUEST_ID as LONGEST_ID, Setup, TableId, Version,
};
use ts_rs::TS;

use crate::{
    GatheringAction, PlayerAction, Reaction, ServerMessage,
    practice::messages::PracticeAction,
    sync::messages::{Ownership, SyncAction},
    weight::Weight,
};

/// Only a record needs more bytes than this.
const LONGEST_REQUEST: usize = 512 * 1024;
/// Reading a request may take this many times its length in memory, or else `ALWAYS_AFFORDABLE`.
const MOST_GROWTH: usize = 9;
/// These bytes hold the longest list of actions.
const ALWAYS_AFFORDABLE: usize = 1024 * 1024;

/// A client's request. It is sent with an `id` beside these fields, which the reply repeats.
#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Request {
    Create {
        setup: Setup,
        /// The person whom the one open seat is for.
        #[ts(optional)]
        challenge: Option<String>,
    },
    /// Looks up a short code.
    Find {
        code: String,
        /// Whether a gathering's code will do, as well as a table's.
        #[ts(optional)]
        gatherings: Option<bool>,
    },
    /// Follows a table, in place of any other that this connection followed.
    Open {
        table: TableId,
        /// The key from a link. A member needs none.
        #[ts(optional)]
        key: Option<String>,
        #[ts(optional)]
        since: Option<Version>,
        /// Whether someone with an invitation has chosen to watch. By default they have, unless it
        /// gives them a seat.
        #[ts(optional)]
        watch: Option<bool>,
        /// Asks for only the recent moves, in place of the whole game.
        #[ts(optional)]
        recent: Option<bool>,
    },
    /// Stops following a table.
    Close {
        table: TableId,
    },
    Command {
        table: TableId,
        version: Version,
        command: Command,
    },
    /// Makes a key that moves one of this player's seats to another device, or cancels it.
    OfferSeat {
        table: TableId,
        seat: Seat,
        offered: bool,
    },
    React {
        table: TableId,
        reaction: Reaction,
    },
    /// Takes a game off this player's lists, and deletes it if nobody else has it.
    Remove {
        table: TableId,
    },
    /// Has the device take over a game that began on the server.
    CarryOn {
        table: TableId,
    },
    /// A page of games in progress.
    List {
        #[ts(optional)]
        skip: Option<u32>,
    },
    /// A page of finished games, the latest first.
    Finished {
        skip: u32,
    },
    /// What the first screen shows. One `changed` follows when that is out of date.
    Overview {
        #[ts(optional)]
        skip: Option<u32>,
    },
    /// Says that the player is looking at a version of a table, or at its place in a list.
    Seen {
        table: TableId,
        #[ts(optional)]
        version: Option<Version>,
    },
    Mute {
        person: String,
        muted: bool,
    },
    /// A page of the records of all the player's games.
    Records {
        skip: u32,
    },
    Player {
        action: PlayerAction,
        /// What this device is called in the player's list.
        #[ts(optional)]
        label: Option<String>,
    },
    /// Keeps the tables and the practice on this device in step with the server.
    Sync {
        /// Whose they are. Only `list` may be sent without it.
        #[ts(optional)]
        owner: Option<Ownership>,
        action: SyncAction,
    },
    /// Founds a gathering.
    Gather {
        founding: Founding,
    },
    Gathering {
        gathering: GatheringId,
        /// The key from a link. A member needs none.
        #[ts(optional)]
        key: Option<String>,
        action: GatheringAction,
    },
    About {},
    Ping {},
    Query {
        game: GameKind,
        #[ts(optional)]
        rules: Option<String>,
        #[ts(optional)]
        position: Option<String>,
        #[ts(optional)]
        actions: Option<Vec<String>>,
    },
    Record {
        table: TableId,
        #[ts(optional)]
        key: Option<String>,
    },
    /// Reads a record's bytes.
    Read {
        base64: String,
    },
    Preview {
        table: TableId,
    },
    Hint {
        table: TableId,
    },
    Analyse {
        game: GameKind,
        rules: String,
        position: String,
    },
    Review {
        game: GameKind,
        rules: String,
        position: String,
        actions: Vec<String>,
    },
    Puzzle {
        pick: Pick,
    },
    /// Reads or adds to what is kept of the player's practice.
    Practice {
        /// The player's own date, in days since 1970.
        today: u32,
        action: PracticeAction,
    },
    /// Stops a search, which then gets no reply.
    Cancel {
        request: String,
    },
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "by", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "PuzzlePick")]
pub enum Pick {
    Daily {
        /// The player's own date, in days since 1970. By default it is today's, by UTC.
        #[ts(optional)]
        day: Option<u32>,
    },
    Seeded {
        seed: u32,
        grade: Grade,
        #[ts(optional)]
        game: Option<GameKind>,
        #[ts(optional)]
        rules: Option<String>,
    },
    Position {
        position: String,
        #[ts(optional)]
        game: Option<GameKind>,
        #[ts(optional)]
        rules: Option<String>,
    },
    /// Any position with a choice. Every action that is no mistake solves it.
    Drill { game: GameKind, rules: String, position: String },
}

/// What can be read of a message without holding the rest.
#[derive(Deserialize)]
#[serde(expecting = "a JSON object")]
struct Heading<'a> {
    #[serde(borrow)]
    id: Option<&'a RawValue>,
    #[serde(borrow, rename = "type")]
    kind: Option<&'a RawValue>,
}

impl Heading<'_> {
    /// A struct can be read from a list too.
    fn in_object(self, text: &str) -> serde_json::Result<Self> {
        let is_object = text.trim_start().starts_with('{');
        is_object.then_some(self).ok_or_else(|| Error::custom("a request is a JSON object"))
    }
}

fn string_in(value: Option<&RawValue>) -> Option<String> {
    serde_json::from_str(value?.get()).ok()
}

impl Request {
    /// The key from a link, if the request has one.
    pub(crate) fn key_mut(&mut self) -> Option<&mut String> {
        match self {
            Self::Open { key, .. } | Self::Record { key, .. } | Self::Gathering { key, .. } => {
                key.as_mut()
            }
            Self::Command { command: Command::Sit { key, .. }, .. } => Some(key),
            _ => None,
        }
    }

    /// Reads a request and its id. The error is the refusal to send.
    pub fn read(text: &str) -> Result<(String, Self), Box<ServerMessage>> {
        let heading = serde_json::from_str::<Heading>(text).and_then(|it| it.in_object(text));
        let Heading { id, kind } =
            heading.map_err(|error| ServerMessage::malformed(None, error))?;
        let Some(id) = string_in(id).filter(|id| (1..=LONGEST_ID).contains(&id.len())) else {
            let cause = format!("`id` must be a string of 1 to {LONGEST_ID} bytes");
            return Err(ServerMessage::malformed(None, cause).into());
        };
        match Self::read_fields(text, string_in(kind).as_deref() == Some("read")) {
            Ok(request) => Ok((id, request)),
            Err(error) => Err(ServerMessage::malformed(Some(id), error).into()),
        }
    }

    fn read_fields(text: &str, is_record: bool) -> serde_json::Result<Self> {
        if text.len() > LONGEST_REQUEST && !is_record {
            let cause = format!("only a record may have over {LONGEST_REQUEST} bytes");
            return Err(Error::custom(cause));
        }
        let Weight(weight) = serde_json::from_str(text)?;
        if weight > ALWAYS_AFFORDABLE.max(MOST_GROWTH * text.len()) {
            return Err(Error::custom("it has too many values"));
        }
        let mut fields: BTreeMap<String, &RawValue> = serde_json::from_str(text)?;
        fields.remove("id");
        Self::deserialize(MapDeserializer::new(fields.into_iter()))
    }
}
