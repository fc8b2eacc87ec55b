use serde::Serialize;
use thinnai_games::{ActionError, PositionError, Seat, StartError, record::RecordError};
use ts_rs::TS;

use crate::{GatheringId, Version};

/// Why a request changed nothing. The page words each code in the player's language; `Display` is
/// the English for programs.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error, Serialize, TS)]
#[serde(tag = "code", rename_all = "kebab-case")]
pub enum Refusal {
    #[error("the message cannot be read: {detail}")]
    Malformed { detail: String },
    #[error("rules: {detail}")]
    BadRules { detail: String },
    #[error("position: {reason}")]
    BadPosition { reason: PositionError },
    #[error("these rules need a player for each of the seats {expected}, and `near` must be one")]
    BadSeats { expected: String },
    #[error("{detail}")]
    UnknownBot { detail: String },
    #[error("there is no such table")]
    NoSuchTable,
    #[error("a name has at most {longest} characters, on one line")]
    BadName { longest: usize },
    #[error("this device has no seat at the table")]
    NotYourTable,
    #[error("the key is wrong, has been used, or does not allow that")]
    BadKey,
    #[error("no table with an open seat has that code")]
    UnknownCode,
    #[error("this game has no such seat")]
    NoSuchSeat,
    #[error("the seat is not open")]
    SeatTaken,
    #[error("no person is playing that seat")]
    NotAPerson,
    #[error("only the host may do that")]
    NotHost,
    #[error("only someone who is playing may do that")]
    NotPlaying,
    #[error("that player is not away")]
    NotAway,
    #[error("this device does not hold the seat {seat}")]
    NotYourSeat { seat: Seat },
    #[error("it is not this device's turn")]
    NotYourTurn,
    #[error("the position has changed since the version that the command names")]
    Stale,
    #[error("the table has not reached the version that the command names")]
    UnknownVersion,
    #[error("{reason}")]
    Illegal { reason: ActionError },
    #[error("a throw is due, and the table makes it: send the throw command")]
    ThrowDue,
    #[error("no throw is due")]
    NoThrowDue,
    #[error("the first throw waits until every seat is filled and has sent its salt")]
    NotReady,
    #[error("the table wants no salt from this device")]
    NoSaltWanted,
    #[error("the game is over")]
    GameOver,
    #[error("the table's log is full, and takes nothing more but a resignation")]
    LogFull,
    #[error("the game is not over")]
    GameNotOver,
    #[error("there is no move that can be taken back")]
    NothingToUndo,
    #[error("a takeback has already been asked for in this position")]
    AlreadyAsked,
    #[error("no takeback is waiting for this device's answer")]
    NothingToAnswer,
    #[error("a slow table becomes one for now only while everyone is at it")]
    NeedsEveryone,
    #[error("a challenge needs a seat for the challenger, and exactly one open seat")]
    BadChallenge,
    #[error("this player has no game with that person")]
    UnknownPerson,
    #[error("that person has yet to answer an earlier challenge")]
    AlreadyChallenged,
    #[error("the link is wrong, has expired, or has been used or replaced")]
    BadLink,
    #[error("this player has no such device")]
    UnknownDevice,
    #[error("a player keeps at most {most} rule sets")]
    TooManyWays { most: usize },
    #[error("the subscription's keys cannot be read, or its address is no known push service's")]
    BadSubscription,
    #[error("this host keeps nothing for other devices")]
    NoServer,
    #[error("a game that is played on a device has no seat for anyone else")]
    OnDevice,
    #[error("entry {version} of the log is not one that this game could have")]
    BadLog { version: Version },
    #[error("the game has been removed")]
    TableRemoved,
    #[error("this device is no longer that player's")]
    OtherPlayer,
    #[error("in a contest's game, a player can only play or resign")]
    Refereed,
    #[error("the organiser has paused the game")]
    Paused,
    #[error("there is no such gathering")]
    NoSuchGathering,
    #[error("this player is not in the gathering, and has no key to it that still works")]
    NotAMember,
    #[error("an organiser has removed this player from the gathering")]
    Barred,
    #[error("only an organiser may do that")]
    NotOrganiser,
    #[error("the only organiser must share the job first, or delete the gathering")]
    LastOrganiser,
    #[error(
        "this player is the only organiser of \"{title}\", which needs another or must be deleted"
    )]
    SoleOrganiser { gathering: GatheringId, title: String },
    #[error("an organiser cannot take someone else's place")]
    OrganisersDevice,
    #[error(
        "this device's member has played in the contest, and an organiser must first remove them"
    )]
    EntrantsDevice,
    #[error("this device is another member's, who must be named in `replacing`")]
    MembersDevice,
    #[error("the gathering's link has been used too often, and an organiser must change it")]
    LinkWornOut,
    #[error("the gathering has no such member")]
    NoSuchMember,
    #[error("the gathering's door is closed")]
    DoorClosed,
    #[error("a name is needed")]
    NameNeeded,
    #[error("another member has that name")]
    NameTaken,
    #[error("a gathering holds at most {most} members")]
    GatheringFull { most: usize },
    #[error("the gathering's log is full, and it takes nothing new")]
    GatheringTooOld,
    #[error("that member is playing a contest's game")]
    MemberBusy,
    #[error("contest: {detail}")]
    BadContest { detail: String },
    #[error("a round robin holds at most {most} players or partnerships")]
    ContestFull { most: usize },
    #[error("a round needs at least two players or partnerships")]
    TooFewPlayers,
    #[error("a contest is going on already")]
    ContestUnderWay,
    #[error("there is no such contest, round or board, or it has moved on")]
    ContestMovedOn,
    #[error("a knock-out takes nobody new once it has begun")]
    KnockOutBegun,
    #[error(
        "a knock-out's pairing needs a winner, who cannot change once the next round has begun"
    )]
    KnockOutResult,
    #[error("partners cannot change once they have been paired")]
    PartnersFixed,
    #[error("hints, previews and analysis are off in this game")]
    HelpIsOff,
    #[error("nobody has a choice to make")]
    NoChoice,
    #[error("{error}")]
    BadRecord { error: RecordError },
    #[error("a game of more than {most} actions is too long to be opened here")]
    TooLong { most: usize },
    #[error("no one choice is soon shown to be clearly best here")]
    NotAPuzzle,
    #[error("there are no puzzles of that grade for these rules")]
    NoPuzzles,
    #[error("messages are coming too fast; wait {seconds} s")]
    TooFast { seconds: u32 },
    #[error("this address has made too many tables; wait {seconds} s")]
    TooManyTables { seconds: u32 },
    #[error("this address has tried too many codes; wait {seconds} s")]
    TooManyCodes { seconds: u32 },
    #[error("this address, or the whole server, has too many connections open")]
    TooManyConnections,
    #[error("the table has as many watchers as it may")]
    TooManyWatchers,
    #[error("the server has more work than it can do; try again soon")]
    Busy,
    #[error("the game could not be saved or read just now; try again")]
    Unavailable,
    #[error("the stored game is damaged, or comes from a newer release")]
    Damaged,
}

impl From<StartError> for Refusal {
    fn from(error: StartError) -> Self {
        match error {
            StartError::Rules(error) => Self::BadRules { detail: error.to_string() },
            StartError::Position(reason) => Self::BadPosition { reason },
        }
    }
}

impl From<ActionError> for Refusal {
    fn from(reason: ActionError) -> Self {
        Self::Illegal { reason }
    }
}
