//! One member of a gathering, and the use that they have made of it.

use thinnai_table::{Emblem, Person, Player, TableId, Version};

use crate::uses::Uses;

/// A member's number. It is theirs for good, through leaving, joining again and changing device.
pub type MemberId = usize;

#[derive(Clone, Debug)]
pub(crate) struct Member {
    pub person: Person,
    pub status: Status,
    pub organiser: bool,
    /// Someone may be removed for their name, so it is not shown again unless it is changed.
    pub is_name_withheld: bool,
    pub uses: Uses,
    /// The offer of their place to another device, until it is taken.
    pub offer: Option<Offer>,
    /// The players whose place this was, before it moved.
    pub earlier: Vec<Player>,
    /// The last game that was found for them.
    pub matched: Option<TableId>,
}

#[derive(Clone, Copy, Debug)]
pub(crate) struct Offer {
    pub version: Version,
    pub by: MemberId,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Status {
    In,
    Left,
    Removed,
    /// Their player is now another member.
    Merged,
    Forgotten,
}

impl Member {
    pub fn new(player: Player, name: Option<String>, emblem: Option<Emblem>) -> Self {
        let person = Person { player, name, emblem };
        Self {
            person,
            status: Status::In,
            organiser: false,
            is_name_withheld: false,
            uses: Uses::default(),
            offer: None,
            earlier: Vec::new(),
            matched: None,
        }
    }

    /// The name that anyone who is admitted may see.
    pub fn name(&self) -> Option<String> {
        self.person.name.clone().filter(|_| !self.is_name_withheld)
    }
}
