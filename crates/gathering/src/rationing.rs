//! How much may be added to a gathering's log, so that nobody but an organiser can fill it.

use thinnai_table::{Refusal, Version};

use crate::{Gathering, MemberId, entry::Event, uses::HOUR};

/// A log of this many entries takes nothing new. A contest of 200 players adds about a thousand.
const LONGEST_LOG: Version = 50_000;
/// The further entries with which organisers can still look after it.
const RESERVE: Version = 5000;
/// The rationed entries that everyone may make until the link is changed. Cookies cost nothing to
/// make up, so one person can be any number of members.
const MOST_A_LINK: u32 = 5000;

/// The rationed entries that one member may make in an hour.
const MOST_AN_HOUR: u32 = 30;

impl Event {
    /// The member who joins, enters or seeks. Undoing any of those can follow it only once.
    pub(crate) fn rationed(&self) -> Option<MemberId> {
        match *self {
            Self::Joined { member, .. }
            | Self::Sought { member, seeking: true }
            | Self::Matched { members: [_, member], .. } => Some(member),
            Self::Entered { ref members } => members.first().copied(),
            _ => None,
        }
    }

    /// The length of log at which this is refused.
    fn refused_at(&self) -> Version {
        match self {
            // Each of these can happen only so often, and a contest must be able to end.
            Self::Left { .. }
            | Self::Removed { .. }
            | Self::Deleted
            | Self::RoundEnded
            | Self::Finished
            | Self::Discarded { .. }
            | Self::Paused { paused: false }
            | Self::Door { open: false } => Version::MAX,
            Self::LinkChanged
            | Self::Appointed { .. }
            | Self::Renamed { .. }
            | Self::Ruled { .. }
            | Self::PlaceOffered { .. }
            | Self::PlaceTaken { .. } => LONGEST_LOG + RESERVE,
            _ => LONGEST_LOG,
        }
    }
}

impl Gathering {
    pub(crate) fn check_room(
        &self,
        event: &Event,
        is_organiser: bool,
        now: u64,
    ) -> Result<(), Refusal> {
        if self.version >= event.refused_at() {
            return Err(Refusal::GatheringTooOld);
        }
        let Some(member) = event.rationed().filter(|_| !is_organiser) else { return Ok(()) };
        if self.members.get(member).is_some_and(|it| it.uses.at(now).count >= MOST_AN_HOUR) {
            Err(Refusal::TooFast { seconds: (HOUR - now % HOUR).div_ceil(1000) as u32 })
        } else if self.link_uses >= MOST_A_LINK {
            Err(Refusal::LinkWornOut)
        } else {
            Ok(())
        }
    }

    pub(crate) fn note_use(&mut self, member: MemberId) {
        let uses = &mut self.members[member].uses;
        *uses = uses.at(self.last_entry_at);
        uses.count += 1;
        self.link_uses += 1;
    }
}
