//! Who is in a gathering, and the commands that change it.

use thinnai_table::{Emblem, Identity, Person, Player, Refusal, is_invisible, read_name};

use crate::{
    Gathering, MemberId,
    entry::Event,
    member::{Member, Status},
};

pub const MOST_MEMBERS: usize = 500;

pub(crate) fn needed_name(typed: &str) -> Result<String, Refusal> {
    read_name(Some(typed))?.ok_or(Refusal::NameNeeded)
}

/// A name as it looks, whichever case, spelling in code points or alphabet it was typed in.
pub fn look_of(name: &str) -> String {
    let visible = name.to_lowercase().replace(is_invisible, "");
    unicode_security::skeleton(&visible).collect()
}

impl Gathering {
    /// Those who are in the gathering now.
    pub(crate) fn current(&self) -> impl Iterator<Item = (MemberId, &Member)> {
        self.members.iter().enumerate().filter(|(_, member)| member.status == Status::In)
    }

    /// Every player who has not been forgotten, with whether they are in the gathering now.
    pub fn players(&self) -> impl Iterator<Item = (&Player, bool)> {
        let known = self.members.iter().filter(|member| member.status != Status::Forgotten);
        let moved = (0..self.members.len()).flat_map(|number| self.namesakes(number));
        known
            .map(|member| (&member.person.player, member.status == Status::In && !self.is_deleted))
            .chain(moved.map(|player| (player, false)))
    }

    /// Everyone who has ever joined.
    pub fn everyone(&self) -> impl Iterator<Item = &Person> {
        self.members.iter().map(|member| &member.person)
    }

    /// The numbers that a player has had.
    pub(crate) fn numbers_of(&self, identity: &Identity) -> impl Iterator<Item = MemberId> {
        (0..self.members.len()).filter(|&number| {
            let Member { person, status, .. } = &self.members[number];
            *status != Status::Forgotten && identity.ids().any(|id| *id == person.player)
        })
    }

    /// Two players who have just been joined may both be members. They act as the one with more say.
    pub fn member(&self, identity: &Identity) -> Option<MemberId> {
        let own = self.numbers_of(identity).filter(|&it| self.members[it].status == Status::In);
        own.min_by_key(|&number| !self.members[number].organiser)
    }

    pub fn is_organiser(&self, identity: &Identity) -> bool {
        self.member(identity).is_some_and(|member| self.members[member].organiser)
    }

    /// The id under which a player counts as present.
    pub fn visitor<'a>(&'a self, identity: &'a Identity) -> &'a Player {
        self.member(identity).map_or(&identity.player, |it| &self.members[it].person.player)
    }

    pub(crate) fn find(&self, member: MemberId) -> Result<&Member, Refusal> {
        self.members.get(member).filter(|it| it.status == Status::In).ok_or(Refusal::NoSuchMember)
    }

    /// A class must be able to tell its two Meenas apart.
    fn unused_name(&self, typed: &str, own: MemberId) -> Result<Option<String>, Refusal> {
        let name = needed_name(typed)?;
        let others = self.current().filter(|&(number, _)| number != own);
        let mut names = others.filter_map(|(_, other)| other.person.name.as_ref());
        let look = look_of(&name);
        let is_taken = names.any(|other| look_of(other) == look);
        if is_taken { Err(Refusal::NameTaken) } else { Ok(Some(name)) }
    }

    pub(crate) fn joining(
        &self,
        identity: &Identity,
        name: &str,
        emblem: Option<Emblem>,
    ) -> Result<Event, Refusal> {
        if !self.is_open {
            return Err(Refusal::DoorClosed);
        } else if self.current().count() >= MOST_MEMBERS {
            return Err(Refusal::GatheringFull { most: MOST_MEMBERS });
        }
        let mut own = self.numbers_of(identity);
        let member = own.find(|&it| self.members[it].status != Status::Merged);
        let member = member.unwrap_or(self.members.len());
        Ok(Event::Joined { member, name: self.unused_name(name, member)?, emblem })
    }

    /// Someone who has left can be renamed too, since their name stays in the standings.
    pub(crate) fn renaming(&self, member: MemberId, name: &str) -> Result<Event, Refusal> {
        let known = self.members.get(member).filter(|it| it.status != Status::Forgotten);
        known.ok_or(Refusal::NoSuchMember)?;
        Ok(Event::Renamed { member, name: self.unused_name(name, member)? })
    }

    /// `own` is the member whose device has opened the link. It may be a classmate's.
    pub(crate) fn taking_place(
        &self,
        member: MemberId,
        own: Option<MemberId>,
        replacing: Option<MemberId>,
    ) -> Result<Event, Refusal> {
        let formerly = own.filter(|&own| own != member);
        let is_playing = |own| self.running().is_some_and(|contest| contest.has_been_paired(own));
        if own.is_some_and(|own| self.members[own].organiser) {
            Err(Refusal::OrganisersDevice)
        } else if formerly.is_some_and(is_playing) {
            Err(Refusal::EntrantsDevice)
        } else if formerly.is_some() && formerly != replacing {
            Err(Refusal::MembersDevice)
        } else {
            Ok(Event::PlaceTaken { member, formerly, with_games: true })
        }
    }

    pub(crate) fn check_not_last_organiser(&self, member: MemberId) -> Result<(), Refusal> {
        self.find(member)?;
        let has_other = self.current().any(|(number, other)| other.organiser && number != member);
        has_other.then_some(()).ok_or(Refusal::LastOrganiser)
    }

    /// Whoever joins while a contest takes latecomers is entered in it.
    pub(crate) fn admit_member(&mut self, number: MemberId, member: Member) -> Option<()> {
        if number == self.members.len() {
            self.members.push(member);
        } else {
            let known = self.members.get_mut(number)?;
            let (earlier, uses) = (std::mem::take(&mut known.earlier), known.uses);
            *known = Member { earlier, uses, ..member };
        }
        if self.running().is_some_and(|contest| contest.check_entry(number).is_ok()) {
            self.contest_mut()?.enter(number);
        }
        Some(())
    }

    pub(crate) fn part_with(&mut self, number: MemberId, status: Status) -> Option<()> {
        let member = self.members.get_mut(number)?;
        (member.status, member.organiser, member.offer) = (status, false, None);
        self.seeker.take_if(|seeker| *seeker == number);
        if self.running().is_some() {
            self.contest_mut()?.withdraw(number);
        }
        Some(())
    }

    pub(crate) fn move_place(
        &mut self,
        number: MemberId,
        formerly: Option<MemberId>,
        player: Player,
    ) -> Option<()> {
        formerly.map_or(Some(()), |former| self.part_with(former, Status::Left))?;
        let member = self.members.get_mut(number)?;
        member.earlier.push(std::mem::replace(&mut member.person.player, player));
        (member.offer, member.matched) = (None, None);
        Some(())
    }
}
