//! Games outside any contest: challenges, and "Find me a game". Their tables are the players' own.

use thinnai_games::{Position, Seat};
use thinnai_table::{Fixture, Presence, Refusal, Terms};

use crate::{Gathering, MemberId, entry::Event, gathering::Match};

impl Gathering {
    fn check_free(&self, member: MemberId) -> Result<(), Refusal> {
        self.find(member)?;
        self.contest_table(member).map_or(Ok(()), |_| Err(Refusal::MemberBusy))
    }

    /// A game with someone who is not here is one for days.
    fn is_away(&self, member: MemberId, presence: &Presence) -> bool {
        !presence.is_connected(&self.members[member].person.player)
    }

    pub(crate) fn seeking(
        &self,
        member: MemberId,
        seeking: bool,
        presence: &Presence,
    ) -> Result<Option<Event>, Refusal> {
        if seeking == (self.seeker == Some(member)) {
            return Ok(None);
        }
        seeking.then(|| self.check_free(member)).transpose()?;
        Ok(Some(match self.seeker.filter(|_| seeking) {
            Some(first) => {
                Event::Matched { members: [first, member], slow: self.is_away(first, presence) }
            }
            None => Event::Sought { member, seeking },
        }))
    }

    pub(crate) fn match_up(&mut self, members: [MemberId; 2], slow: bool) -> Option<()> {
        let Self { version, usual, .. } = *self;
        let table = self.table_id(&format!("match {version}"));
        for member in members {
            self.members.get_mut(member)?.matched = Some(table.clone());
        }
        self.seeker = None;
        self.unseated.push(Match { version, table, members, usual, slow });
        Some(())
    }

    pub(crate) fn fixture_of(&self, found: &Match) -> Fixture {
        self.friendly(found.usual, found.members, found.slow, None)
    }

    /// The table for a challenge, which waits for the other member to sit down.
    pub fn challenge(
        &self,
        [own, other]: [MemberId; 2],
        presence: &Presence,
    ) -> Result<Fixture, Refusal> {
        if own == other {
            return Err(Refusal::BadChallenge);
        }
        self.check_free(own).and(self.check_free(other))?;
        let (slow, challenged) = (self.is_away(other, presence), self.usual.seats()[1]);
        Ok(self.friendly(self.usual, [own, other], slow, Some(challenged)))
    }

    /// The two take the first two seats, which are on different sides in every rule set.
    fn friendly(
        &self,
        start: Position,
        members: [MemberId; 2],
        slow: bool,
        challenged: Option<Seat>,
    ) -> Fixture {
        let people = members.map(|member| self.members[member].person.clone());
        let terms = Terms::Friendly { host: people[0].player.clone(), slow, challenged };
        let people = start.seats().into_iter().zip(people).collect();
        Fixture { gathering: self.id.clone(), start, people, terms }
    }
}
