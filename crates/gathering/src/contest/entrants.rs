//! Who is in a contest. An entrant is one member, or a fixed partnership of two.

use thinnai_table::Refusal;

use super::{
    Contest, MOST_IN_ROUND_ROBIN,
    entrant::{Entrant, EntrantId},
    plan::Format,
};
use crate::MemberId;

impl Contest {
    pub fn entrant_of(&self, member: MemberId) -> Option<EntrantId> {
        self.entrants.iter().position(|entrant| entrant.members.iter().any(|it| it.0 == member))
    }

    pub fn is_playing(&self, member: MemberId) -> bool {
        self.entrants.iter().any(|entrant| entrant.members.contains(&(member, true)))
    }

    pub fn playing(&self) -> impl Iterator<Item = MemberId> {
        self.entrants.iter().flat_map(|it| &it.members).filter(|it| it.1).map(|it| it.0)
    }

    /// How many members make a side.
    pub(super) fn side_size(&self) -> usize {
        self.side_in(0, 0).seats().count()
    }

    /// The entrants that are in the standings.
    pub(super) fn listed(&self) -> impl Iterator<Item = EntrantId> {
        (0..self.entrants.len()).filter(|&entrant| !self.entrants[entrant].members.is_empty())
    }

    /// An entrant that lacks a partner, and may still be given one.
    fn wanting_partner(&self) -> Option<EntrantId> {
        let (size, entrants) = (self.side_size(), &self.entrants);
        self.listed().find(|&it| !entrants[it].has_been_paired && entrants[it].members.len() < size)
    }

    pub fn check_entry(&self, member: MemberId) -> Result<(), Refusal> {
        let own = self.entrant_of(member);
        let is_full = || self.listed().count() >= MOST_IN_ROUND_ROBIN;
        match self.plan.format {
            Format::KnockOut
                if !self.rounds.is_empty() && !own.is_some_and(|it| self.survives(it)) =>
            {
                Err(Refusal::KnockOutBegun)
            }
            Format::RoundRobin if own.or(self.wanting_partner()).is_none() && is_full() => {
                Err(Refusal::ContestFull { most: MOST_IN_ROUND_ROBIN })
            }
            _ => Ok(()),
        }
    }

    pub fn has_been_paired(&self, member: MemberId) -> bool {
        self.entrant_of(member).is_some_and(|own| self.entrants[own].has_been_paired)
    }

    pub fn enter(&mut self, member: MemberId) {
        self.withdrawn.retain(|&each| each != member);
        let vacant = || self.entrants.iter().position(|entrant| entrant.members.is_empty());
        let own = self.entrant_of(member).or(self.wanting_partner()).or_else(vacant);
        let own = own.unwrap_or_else(|| {
            self.entrants.push(Entrant::default());
            self.entrants.len() - 1
        });
        let members = &mut self.entrants[own].members;
        match members.iter_mut().find(|(each, _)| *each == member) {
            Some((_, playing)) => *playing = true,
            None => members.push((member, true)),
        }
    }

    /// Takes a member out of the rounds to come.
    pub(super) fn sit_out(&mut self, member: MemberId) {
        let members = self.entrants.iter_mut().flat_map(|entrant| &mut entrant.members);
        members.filter(|(each, _)| *each == member).for_each(|(_, playing)| *playing = false);
    }

    /// A side that has nobody left forfeits the pairing that it is playing.
    pub fn withdraw(&mut self, member: MemberId) {
        let Some(own) = self.entrant_of(member) else { return };
        self.withdrawn.extend((!self.withdrawn.contains(&member)).then_some(member));
        if !self.entrants[own].has_been_paired {
            let partners = std::mem::take(&mut self.entrants[own].members);
            partners.into_iter().filter(|it| it.0 != member).for_each(|it| self.enter(it.0));
            return;
        }
        self.sit_out(member);
        let Self { rounds, plan, entrants, .. } = self;
        let pairings = rounds.last_mut().into_iter().flat_map(|round| &mut round.pairings);
        for pairing in pairings.filter(|it| it.verdict(plan).is_none() && it.last_game.is_none()) {
            if let Some(side) = pairing.side_of(own).filter(|_| !entrants[own].is_playing()) {
                pairing.forfeit = Some(side);
                pairing.close();
            }
        }
    }

    pub(super) fn check_partners(&self, members: [MemberId; 2]) -> Result<(), Refusal> {
        let is_free =
            |member| self.entrant_of(member).is_some_and(|it| !self.entrants[it].has_been_paired);
        let fits = self.side_size() == 2 && members[0] != members[1];
        (fits && members.into_iter().all(is_free)).then_some(()).ok_or(Refusal::PartnersFixed)
    }

    /// Their former partners play with each other.
    pub fn partner(&mut self, members: [MemberId; 2]) {
        let mut others = Vec::new();
        let own: Vec<_> = members.iter().filter_map(|&member| self.entrant_of(member)).collect();
        own.iter().for_each(|&entrant| others.append(&mut self.entrants[entrant].members));
        own.first()
            .inspect(|&&first| self.entrants[first].members = members.map(|it| (it, true)).into());
        others.into_iter().for_each(|(member, _)| self.enter(member));
    }
}
