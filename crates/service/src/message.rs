//! What passes between a page and its host. `docs/protocol.md` describes each message.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use serde_json::{Map, Value};
use thinnai_ai::{
    help::{Appraisal, Preview},
    puzzle::{Grade, Puzzle},
    review::{Judgement, Summary},
};
use thinnai_games::{GameKind, GameView, Move, Seat, record::Warning};
use thinnai_table::{
    Attendance, Command, GameResult, LevelScore, Occupant, Pass, Refusal, Setup, TableId,
    TableView, Update, Vacancy, Version,
};
use ts_rs::TS;

use crate::{PlayerAction, PlayerView, overview::Outlined, people::Acquaintance};

const LONGEST_ID: usize = 64;
const LONGEST_DETAIL: usize = 200;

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
    React {
        table: TableId,
        reaction: Reaction,
    },
    /// Takes a game off this player's lists, and deletes it if nobody else has it.
    Remove {
        table: TableId,
    },
    List {},
    /// A page of finished games, the latest first.
    Finished {
        skip: u32,
    },
    /// What the first screen shows. One `changed` follows when that is out of date.
    Overview {},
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
    /// Stops a search, which then gets no reply.
    Cancel {
        request: String,
    },
}

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "by", rename_all = "kebab-case", deny_unknown_fields)]
#[ts(rename = "PuzzlePick")]
pub enum Pick {
    Daily {},
    Seeded { seed: u32, grade: Grade },
    Position { position: String },
}

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Created {
        table: TableId,
    },
    /// The table that a short code leads to, with the key of its invitation.
    Found {
        table: TableId,
        key: String,
    },
    /// The reply to `open`, and also sent without an id whenever the table followed changes.
    Update {
        table: TableId,
        #[serde(flatten)]
        update: Update,
        company: Attendance,
        /// What the key given to `open` allows now.
        pass: Option<Pass>,
        /// The seats that this player could take, if they have none.
        vacancy: Option<Vacancy>,
        /// The host's clock, in milliseconds since 1970.
        #[ts(type = "number")]
        now: u64,
    },
    /// A reaction, which is sent without an id to everyone who follows the table.
    Reacted(Reacted),
    Closed,
    Removed,
    Done {
        version: Version,
    },
    Tables {
        tables: Vec<Listed>,
    },
    /// `scores` covers every finished game, whichever page this is.
    Finished {
        tables: Vec<Listed>,
        more: bool,
        scores: Vec<LevelScore>,
    },
    Overview {
        tables: Vec<Outlined>,
        people: Vec<Acquaintance>,
    },
    /// The last overview is out of date. This is sent without an id.
    Changed,
    Noted,
    /// `next` is the `skip` for the next page, if there is one.
    Records {
        records: Vec<NamedRecord>,
        next: Option<u32>,
    },
    Player(Box<PlayerView>),
    Game(Box<RecordView>),
    Previews {
        version: Version,
        previews: Vec<Preview>,
    },
    Hint {
        version: Version,
        hint: Appraisal,
        made: Move,
        preview: Option<Preview>,
    },
    Values {
        values: Vec<Appraisal>,
    },
    /// Part of a review. More follows, with the same id.
    Judged {
        judgements: Vec<Judgement>,
    },
    /// The last part of a review.
    Reviewed {
        judgements: Vec<Judgement>,
        summary: Summary,
    },
    /// `date` is the daily puzzle's, by UTC.
    Puzzle {
        puzzle: Puzzle,
        date: Option<String>,
    },
    /// `address` is where other devices can reach the host, if it knows. `offers` names what it can
    /// do that the first release could not.
    About {
        address: Option<String>,
        offers: Vec<&'static str>,
    },
    /// `version` is the last that was sent of the table followed.
    Pong {
        version: Option<Version>,
    },
    /// `last` is the last of the query's actions.
    View {
        view: GameView,
        last: Option<Move>,
    },
    /// `view` is the table as it stands, when a command to it is refused.
    Refused {
        refusal: Refusal,
        message: String,
        view: Option<TableView>,
    },
}

/// A game laid out for stepping through.
#[derive(Clone, Debug, Serialize, TS)]
pub struct RecordView {
    /// The game's record, as Thinnai writes it.
    pub text: String,
    pub start: GameView,
    /// The moves, without the steps that only an animation needs.
    pub moves: Vec<Move>,
    /// The position after the last move.
    pub end: String,
    pub result: Option<GameResult>,
    pub names: BTreeMap<Seat, String>,
    /// This player's seats, if they played the game.
    pub here: Vec<Seat>,
    pub seats: BTreeMap<Seat, Occupant>,
    /// The seat to draw at the bottom of the screen.
    pub near: Seat,
    /// Whether a move was taken back against the computer.
    pub assisted: bool,
    /// The indices in `moves` of those that the computer made in a person's seat.
    pub by_computer: Vec<usize>,
    /// The record's other headers.
    pub notes: Vec<(String, String)>,
    /// Whether the record has a proof of its throws, which has been checked.
    pub proven_throws: bool,
    pub warnings: Vec<Warning>,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct NamedRecord {
    /// A name for its file, which no other game's has.
    pub name: String,
    pub text: String,
}

/// All that players can say to each other.
#[derive(Clone, Copy, Debug, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Reaction {
    Hello,
    WellPlayed,
    OhNo,
    Thinking,
    BackSoon,
    Thanks,
}

#[derive(Clone, Debug, Serialize, Deserialize, TS)]
pub struct Reacted {
    pub table: TableId,
    pub seat: Seat,
    pub reaction: Reaction,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct Listed {
    pub table: TableId,
    pub view: TableView,
}

#[derive(Debug, Serialize, TS)]
pub struct ServerMessage {
    pub id: Option<String>,
    #[serde(flatten)]
    pub reply: Reply,
}

impl Reply {
    pub(crate) fn refused(refusal: Refusal, view: Option<TableView>) -> Self {
        Self::Refused { message: refusal.to_string(), refusal, view }
    }
}

impl ServerMessage {
    pub fn refusal(id: String, refusal: Refusal) -> Self {
        Self { id: Some(id), reply: Reply::refused(refusal, None) }
    }

    /// Reports a failure that no request caused.
    pub fn trouble(refusal: Refusal) -> Self {
        Self { id: None, reply: Reply::refused(refusal, None) }
    }

    /// The answer to something that is not a request.
    pub fn malformed(id: Option<String>, cause: impl ToString) -> Self {
        let detail = cause.to_string().chars().take(LONGEST_DETAIL).collect();
        Self { id, reply: Reply::refused(Refusal::Malformed { detail }, None) }
    }
}

impl Request {
    /// Reads a request and its id. The error is the refusal to send.
    pub fn read(text: &str) -> Result<(String, Self), Box<ServerMessage>> {
        let mut fields: Map<String, Value> =
            serde_json::from_str(text).map_err(|error| ServerMessage::malformed(None, error))?;
        let id = match fields.remove("id") {
            Some(Value::String(id)) if (1..=LONGEST_ID).contains(&id.len()) => id,
            _ => {
                let cause = format!("`id` must be a string of 1 to {LONGEST_ID} bytes");
                return Err(ServerMessage::malformed(None, cause).into());
            }
        };
        match serde_json::from_value(Value::Object(fields)) {
            Ok(request) => Ok((id, request)),
            Err(error) => Err(ServerMessage::malformed(Some(id), error).into()),
        }
    }
}
