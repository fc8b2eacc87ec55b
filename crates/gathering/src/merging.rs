//! Making one member of two whose devices have been linked.

use std::cmp::Reverse;

use thinnai_table::Identity;

use crate::{Entry, Gathering, MemberId, entry::Event, member::Status};

impl Gathering {
    /// The entry that merges two members, if this player is more than one. The one that stays is
    /// whichever has done better in the contest, or else an organiser, or else the first to join.
    pub fn merging(&self, identity: &Identity, now: u64) -> Option<Entry> {
        let mut own: Vec<_> =
            self.numbers_of(identity).filter(|&it| self.find(it).is_ok()).collect();
        own.get(1)?;
        let contest = self.running();
        let standings = contest.map(|contest| contest.standings()).unwrap_or_default();
        own.sort_by_key(|&member| {
            let has_played = contest.is_some_and(|contest| contest.has_been_paired(member));
            let standing = standings.iter().find(|it| has_played && it.members.contains(&member));
            let record = standing.map(|it| (it.playing, Reverse(it.place)));
            Reverse((record, self.members[member].organiser))
        });
        Some(Entry::automatic(Event::Merged { member: own[1], into: own[0] }, now))
    }

    pub(crate) fn merge(&mut self, member: MemberId, into: MemberId) -> Option<()> {
        self.members.get_mut(into)?.organiser |= self.members.get(member)?.organiser;
        let was_playing = self.running().is_some_and(|contest| contest.is_playing(member));
        self.part_with(member, Status::Merged)?;
        if was_playing && self.running()?.check_entry(into).is_ok() {
            self.contest_mut()?.enter(into);
        }
        Some(())
    }
}
