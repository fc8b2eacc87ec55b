//! Forgetting a player, and the names that their places have carried to other devices.

use thinnai_table::{Identity, Player, Refusal, Trail};

use crate::{Entry, Gathering, MemberId, entry::Event, member::Status};

impl Gathering {
    /// The players whose place a member's was, and in whom its name may yet be forgotten. A device
    /// that has been another member's speaks only for that one.
    pub(crate) fn namesakes(&self, member: MemberId) -> impl Iterator<Item = &Player> {
        let is_members =
            |player: &Player| self.members.iter().any(|it| it.person.player == *player);
        self.members[member].earlier.iter().filter(move |player| !is_members(player))
    }

    /// Each member whose name is a player's, with the event that forgets it.
    fn forgettings(&self, identity: &Identity) -> impl Iterator<Item = (MemberId, Event)> {
        let own = self.numbers_of(identity).map(|member| (member, Event::Forgotten { member }));
        let moved = (0..self.members.len()).filter_map(|member| {
            let player = self.namesakes(member).find(|it| identity.ids().any(|id| id == *it))?;
            Some((member, Event::Unnamed { member, player: player.clone() }))
        });
        own.chain(moved)
    }

    /// One member whose name is a player's, if any is left, and the entry that forgets it.
    pub fn forgetting(&self, identity: &Identity, now: u64) -> Option<(MemberId, Entry)> {
        let (member, event) = self.forgettings(identity).next()?;
        Some((member, Entry::automatic(event, now)))
    }

    /// Adds to a player's trail every name that `log` gives those members, on each of their devices.
    pub fn follow(&self, identity: &Identity, log: &[Entry], trail: &mut Trail) {
        for (number, _) in self.forgettings(identity) {
            let member = &self.members[number];
            for name in log.iter().filter_map(|entry| entry.name_of(number)) {
                let players = member.earlier.iter().chain([&member.person.player]);
                players.for_each(|player| trail.add(player, name, &self.id));
            }
        }
    }

    /// Refuses to forget someone who would leave other members with no organiser.
    pub fn check_may_forget(&self, identity: &Identity) -> Result<(), Refusal> {
        let own: Vec<_> = self.numbers_of(identity).collect();
        let others = || self.current().filter(|(number, _)| !own.contains(number));
        let is_needed = others().next().is_some() && !others().any(|(_, other)| other.organiser);
        if is_needed && !self.is_deleted {
            let (gathering, title) = (self.id.clone(), self.title.clone());
            return Err(Refusal::SoleOrganiser { gathering, title });
        }
        Ok(())
    }

    /// The entry by which an operator makes a member an organiser, if the player is one.
    pub fn appointing(&self, identity: &Identity, now: u64) -> Option<Entry> {
        let member = self.member(identity)?;
        Some(Entry::automatic(Event::Appointed { member, organiser: true }, now))
    }

    pub(crate) fn unname(&mut self, number: MemberId, player: Option<&Player>) -> Option<()> {
        let member = self.members.get_mut(number)?;
        (member.person.name, member.person.emblem) = (None, None);
        member.earlier.retain(|each| player.is_some_and(|player| each != player));
        Some(())
    }

    /// Two organisers may ask at the same moment. The job then goes to whoever joined first.
    pub(crate) fn forget(&mut self, number: MemberId) -> Option<()> {
        self.part_with(number, Status::Forgotten)?;
        self.unname(number, None)?;
        let heir = self.current().min_by_key(|(_, member)| !member.organiser).map(|(heir, _)| heir);
        match heir {
            Some(heir) => self.members[heir].organiser = true,
            None => self.is_deleted = true,
        }
        Some(())
    }
}
