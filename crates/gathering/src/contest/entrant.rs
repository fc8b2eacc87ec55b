//! One person, or one partnership, in a contest.

use crate::MemberId;

pub(crate) type EntrantId = usize;

/// Once it has been paired, an entrant keeps its members and its results, however they come and go.
#[derive(Clone, Debug, Default)]
pub(crate) struct Entrant {
    /// Each member, with whether they are playing.
    pub(super) members: Vec<(MemberId, bool)>,
    pub has_been_paired: bool,
}

impl Entrant {
    pub fn members(&self) -> Vec<MemberId> {
        self.members.iter().map(|&(member, _)| member).collect()
    }

    pub fn is_playing(&self) -> bool {
        self.members.iter().any(|&(_, playing)| playing)
    }

    /// Who takes one of the side's seats. If all have left, they keep them, and forfeit.
    pub fn seated(&self, place: usize) -> Option<MemberId> {
        let &(member, playing) = self.members.get(place)?;
        (playing || !self.is_playing()).then_some(member)
    }
}
