//! The requests about gatherings.

use serde::{Deserialize, Serialize};
use thinnai_gathering::{Command, MemberId};
use thinnai_table::{GatheringId, TableId, Version};
use ts_rs::TS;

#[derive(Debug, Deserialize, TS)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum GatheringAction {
    /// Follows the gathering, in place of any other that this connection followed.
    Open {
        detail: Detail,
    },
    Close {},
    Command {
        command: Command,
    },
    /// Makes a table with the usual rules, whose open seat is for this member.
    Challenge {
        member: MemberId,
    },
    /// Asks for the key to watch one of the gathering's tables.
    Watch {
        table: TableId,
    },
    /// Asks for the pairings of one round of the latest contest.
    Round {
        round: usize,
    },
    /// Asks for a contest's standings as CSV.
    Sheet {
        contest: Version,
    },
    /// Asks for a page of the records of a contest's games.
    Records {
        contest: Version,
        skip: u32,
    },
}

/// How much a follower is sent. Each includes those before it.
#[derive(Clone, Copy, Debug, PartialEq, PartialOrd, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Detail {
    Summons,
    View,
    Boards,
}

#[derive(Clone, Debug, Serialize, TS)]
pub struct ListedGathering {
    pub gathering: GatheringId,
    pub title: String,
}
