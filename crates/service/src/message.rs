//! What a platform tells a page. `docs/protocol.md` describes each message.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_ai::{
    help::{Appraisal, Preview},
    puzzle::Puzzle,
    review::{Judgement, Summary},
};
use thinnai_games::{GameView, Move, Seat, record::Warning};
use thinnai_gathering::{Board, Decided, GatheringView, Own, RoundView, Summons, Ticket};
use thinnai_table::{
    Company, GameResult, GatheringId, LevelScore, Mark, Occupant, Outline, Pass, Refusal, TableId,
    TableView, Update, Vacancy, Version,
};
use ts_rs::TS;

use crate::{
    ListedGathering, PlayerView,
    players::messages::Acquaintance,
    practice::messages::PracticeView,
    sync::messages::{Listing, Log, StoredNotebook},
};

const LONGEST_DETAIL: usize = 200;

#[derive(Clone, Debug, Serialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Reply {
    Created {
        table: TableId,
    },
    /// A table, with the key that was asked for or that a short code leads to.
    Found {
        table: TableId,
        key: String,
    },
    /// The reply to `open`, and also sent without an id whenever the table followed changes.
    Update {
        table: TableId,
        #[serde(flatten)]
        update: Update,
        company: Company,
        /// What the key given to `open` allows now.
        pass: Option<Pass>,
        /// The seats that this player could take, if they have none.
        vacancy: Option<Vacancy>,
        /// The platform's clock, in milliseconds since 1970.
        #[ts(type = "number")]
        now: u64,
    },
    /// A reaction, which is sent without an id to everyone who follows the table.
    Reacted(Reacted),
    /// A device says, without an id, that the game it had at `table` is now to be opened `at` this id.
    Moved {
        table: TableId,
        at: TableId,
    },
    Closed,
    Removed,
    Done {
        version: Version,
        /// What a command that offers a place has made. It is never told again.
        #[serde(skip_serializing_if = "Option::is_none")]
        #[ts(optional)]
        ticket: Option<Ticket>,
    },
    /// Here and below, `next` is the `skip` for the next page, if there may be one.
    Tables {
        tables: Vec<Listed>,
        next: Option<u32>,
    },
    /// `scores` covers every finished game, whichever page this is.
    Finished {
        tables: Vec<Listed>,
        more: bool,
        scores: Vec<LevelScore>,
    },
    Overview {
        tables: Vec<Outlined>,
        next: Option<u32>,
        people: Vec<Acquaintance>,
        gatherings: Vec<ListedGathering>,
    },
    /// The last overview is out of date. This is sent without an id.
    Changed,
    Noted,
    Records {
        records: Vec<NamedRecord>,
        next: Option<u32>,
    },
    Player(Box<PlayerView>),
    Listing(Box<Listing>),
    Uploaded(Mark),
    Log(Log),
    Notebook(StoredNotebook),
    /// A gathering that has been founded, or that a short code leads to with this key.
    Gathered {
        gathering: GatheringId,
        key: Option<String>,
    },
    /// The reply to opening a gathering, and also sent without an id when it changes.
    Gathering {
        gathering: GatheringId,
        view: Box<GatheringView>,
        own: Own,
        #[ts(type = "number")]
        now: u64,
    },
    /// Where this player is wanted, and how their last pairing ended. It is sent without an id after opening, and when that changes.
    Summons {
        gathering: GatheringId,
        summons: Option<Summons>,
        decided: Option<Decided>,
    },
    /// The tables on the wall in order, with those that have changed. It is sent without an id.
    Boards {
        gathering: GatheringId,
        tables: Vec<TableId>,
        changed: Vec<Board>,
        #[ts(type = "number")]
        now: u64,
    },
    /// The gathering can no longer be followed. This is sent without an id.
    ShutOut {
        gathering: GatheringId,
        refusal: Refusal,
    },
    Round(RoundView),
    Sheet {
        text: String,
    },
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
    /// `date` is the daily puzzle's.
    Puzzle {
        puzzle: Puzzle,
        date: Option<String>,
    },
    Practice(Box<PracticeView>),
    /// `address` is where other devices can reach the platform, if it knows.
    About {
        address: Option<String>,
        site: crate::Site,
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
    /// How many of the first `moves` were drawn at random to open a match's game.
    pub random_opening: usize,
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
pub struct Outlined {
    pub table: TableId,
    pub view: Outline,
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
    pub(crate) fn done(version: Version) -> Self {
        Self::Done { version, ticket: None }
    }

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
