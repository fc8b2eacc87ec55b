//! A table's seats, its host, and everyone else who has had to do with it.

use std::collections::BTreeMap;

use thinnai_games::Seat;

use super::{
    chair::{Absence, Chair},
    challenge::Person,
};
use crate::{
    Emblem, Owner, Player, Refusal, Version,
    log::entry::{Creation, Holder},
};

/// The number of one of a table's invitations. There is a new invitation each time that a seat is
/// freed.
pub(crate) type Edition = usize;

#[derive(Clone, Debug)]
pub(crate) struct Seating {
    chairs: BTreeMap<Seat, Chair>,
    turn_order: Vec<Seat>,
    near: Seat,
    host: Owner,
    /// Each seat that has been freed, in order. Each made a new edition of the invitation.
    freed: Vec<Seat>,
    unseated: Vec<Unseated>,
    /// The players who have taken the game off their lists.
    removed_by: Vec<Player>,
    /// Whom the open seat is for, until someone takes it.
    challenged: Option<Person>,
    /// Everyone whose name the log may hold.
    named: Vec<Player>,
}

/// A player whose seat someone else has opened.
#[derive(Clone, Debug)]
pub(crate) struct Unseated {
    pub player: Player,
    pub seat: Seat,
    /// The last invitation that the player was shown.
    pub edition: Edition,
    /// Whether the player was the host, who may take back their seat and powers until someone
    /// else sits there.
    pub may_return: bool,
}

impl Seating {
    pub fn chairs(&self) -> impl Iterator<Item = (Seat, &Chair)> {
        self.turn_order.iter().filter_map(|&seat| Some((seat, self.get(seat)?)))
    }

    pub fn get(&self, seat: Seat) -> Option<&Chair> {
        self.chairs.get(&seat)
    }

    pub fn chair(&self, seat: Seat) -> Result<&Chair, Refusal> {
        self.get(seat).ok_or(Refusal::NoSuchSeat)
    }

    pub fn near(&self) -> Seat {
        self.near
    }

    pub fn host(&self) -> &Owner {
        &self.host
    }

    pub fn is_host(&self, player: &Player) -> bool {
        self.host.player() == Some(player)
    }

    /// Every player who holds a seat, and the host if that is a player.
    pub fn members(&self) -> impl Iterator<Item = &Player> {
        self.chairs.values().filter_map(Chair::player).chain(self.host.player())
    }

    pub fn is_member(&self, player: &Player) -> bool {
        self.members().any(|member| member == player)
    }

    pub fn seats_of(&self, player: &Player) -> impl Iterator<Item = Seat> {
        self.chairs().filter(move |(_, chair)| chair.player() == Some(player)).map(|(seat, _)| seat)
    }

    /// Whether the player holds the seat, with no computer standing in.
    pub fn plays(&self, player: &Player, seat: Seat) -> bool {
        self.get(seat)
            .is_some_and(|chair| chair.player() == Some(player) && chair.stand_in.is_none())
    }

    pub fn is_any_open(&self) -> bool {
        self.chairs.values().any(|chair| chair.holder == Holder::Open)
    }

    /// Whether more than one player takes part, or is invited to.
    pub fn is_shared(&self) -> bool {
        self.members().any(|member| !self.is_host(member)) || self.is_any_open()
    }

    /// Whether a seat is empty because its player has gone of their own accord.
    pub fn is_deserted(&self) -> bool {
        let has_gone = |player| !self.is_member(player) && self.unseated(player).is_none();
        let empty = self.chairs.values().filter(|chair| chair.holder == Holder::Open);
        empty.filter_map(Chair::last_to_leave).any(has_gone)
    }

    pub fn check_open(&self, seat: Seat) -> Result<(), Refusal> {
        let open = self.chair(seat)?.holder == Holder::Open;
        open.then_some(()).ok_or(Refusal::SeatTaken)
    }

    pub fn check_holder(&self, player: &Player, seat: Seat) -> Result<(), Refusal> {
        let holds = self.chair(seat)?.player() == Some(player);
        holds.then_some(()).ok_or(Refusal::NotYourSeat { seat })
    }

    pub fn check_host(&self, player: &Player) -> Result<(), Refusal> {
        self.is_host(player).then_some(()).ok_or(Refusal::NotHost)
    }

    pub fn freed(&self) -> &[Seat] {
        &self.freed
    }

    pub fn edition(&self) -> Edition {
        self.freed.len()
    }

    /// Whether an invitation was made since the seat was last freed.
    pub fn admits(&self, edition: Edition, seat: Seat) -> bool {
        !self.freed[edition..].contains(&seat)
    }

    pub fn all_unseated(&self) -> impl Iterator<Item = &Unseated> {
        self.unseated.iter()
    }

    /// How a player lost their last seat, if they did not give it up.
    pub fn unseated(&self, player: &Player) -> Option<&Unseated> {
        self.all_unseated().find(|each| each.player == *player)
    }

    pub fn has_removed(&self, player: &Player) -> bool {
        self.removed_by.contains(player)
    }

    /// Whom the open seat is for, even if they have declined it.
    pub fn challenge(&self) -> Option<&Person> {
        self.challenged.as_ref()
    }

    pub fn named(&self) -> &[Player] {
        &self.named
    }
}

/// The changes that entries make. Those that return an option give none if the log is broken.
impl Seating {
    pub fn new(creation: &Creation, turn_order: Vec<Seat>) -> Self {
        let Creation { seats, near, host, freed, challenged, namesakes, .. } = creation;
        let seated = seats.values().filter_map(Holder::player);
        let others = challenged.iter().map(|person| &person.player).chain(host.player());
        let earlier = namesakes.iter().map(|(_, player)| player);
        let mut named: Vec<_> = seated.chain(others).chain(earlier).cloned().collect();
        named.sort();
        named.dedup();
        let chair = |(&seat, holder): (&Seat, &Holder)| {
            let mut chair = Chair::new(holder.clone());
            let own = namesakes.iter().filter(|(each, _)| *each == seat);
            chair.namesakes.extend(own.map(|(_, player)| player.clone()));
            (seat, chair)
        };
        Self {
            chairs: seats.iter().map(chair).collect(),
            turn_order,
            near: *near,
            host: host.clone(),
            freed: freed.clone(),
            unseated: Vec::new(),
            removed_by: Vec::new(),
            challenged: challenged.clone(),
            named,
        }
    }

    pub fn rename(&mut self, seat: Seat, given: Option<String>) -> Option<()> {
        let chair = self.chairs.get_mut(&seat)?;
        chair.note_name(given.as_deref());
        let Holder::Person { name, .. } = &mut chair.holder else { return None };
        *name = given;
        Some(())
    }

    pub fn choose_emblem(&mut self, seat: Seat, chosen: Option<Emblem>) -> Option<()> {
        let Holder::Person { emblem, .. } = &mut self.chairs.get_mut(&seat)?.holder else {
            return None;
        };
        *emblem = chosen;
        Some(())
    }

    pub fn stand_in(&mut self, seat: Seat, bot: String, why: Absence) -> Option<()> {
        self.chairs.get_mut(&seat).map(|chair| chair.stand_in = Some((bot, why)))
    }

    pub fn end_absence(&mut self, seat: Seat, absence: Absence) -> Option<()> {
        self.chairs.get_mut(&seat).map(|chair| chair.end_absence(absence))
    }

    pub fn welcome_back(&mut self, player: Option<&Player>) {
        let own = self.chairs.values_mut().filter(|chair| chair.player() == player);
        own.for_each(|chair| chair.end_absence(Absence::Away));
    }

    pub fn redirect_challenge(&mut self, person: Person) {
        self.include(&person.player);
        self.challenged = Some(person);
    }

    fn include(&mut self, player: &Player) {
        self.removed_by.retain(|each| each != player);
        if !self.named.contains(player) {
            self.named.push(player.clone());
        }
    }

    pub fn forget(&mut self, player: Option<&Player>) {
        self.named.retain(|each| Some(each) != player);
    }

    /// Returns the holder before.
    pub fn reseat(
        &mut self,
        seat: Seat,
        holder: &Holder,
        by: Player,
        version: Version,
    ) -> Option<Holder> {
        let former = self.chairs.get_mut(&seat)?.pass_to(holder.clone(), version);
        self.challenged.take_if(|_| former == Holder::Open);
        holder.player().inspect(|player| self.include(player));
        self.note_unseated(seat, [&former, holder], &by);
        // If this was the host's last seat, whoever moved or freed it becomes the host.
        if former.player().is_some_and(|it| self.is_host(it) && self.seats_of(it).next().is_none())
        {
            self.host = Owner::Player(by);
        }
        Some(former)
    }

    /// Opens someone else's seat to a new invitation, and to none of the earlier ones.
    pub fn free(&mut self, seat: Seat, by: Player, version: Version) -> Option<()> {
        let chair = self.chairs.get_mut(&seat)?;
        let former = chair.holder.clone();
        chair.note_name(former.name());
        let namesakes = std::mem::take(&mut chair.namesakes);
        let was_host = former.player().is_some_and(|player| self.is_host(player));
        self.reseat(seat, &Holder::Open, by, version)?;
        let chair = self.chairs.get_mut(&seat)?;
        (chair.kept_name, chair.namesakes) = (former.name().map(str::to_owned), namesakes);
        self.unseated.last_mut()?.may_return = was_host;
        self.freed.push(seat);
        Some(())
    }

    /// Keeps track of who has lost a seat, as `holder` takes the place of `former`.
    fn note_unseated(&mut self, seat: Seat, [former, holder]: [&Holder; 2], by: &Player) {
        if let Some(player) = holder.player() {
            if self.unseated(player).is_some_and(|former| former.may_return) {
                self.host = Owner::Player(player.clone());
            }
            self.unseated.retain(|each| each.player != *player);
        }
        for each in self.unseated.iter_mut().filter(|each| each.seat == seat) {
            each.may_return = false;
        }
        if let Some(player) = former.player().filter(|each| *each != by && *holder == Holder::Open)
        {
            let (player, edition) = (player.clone(), self.edition());
            self.unseated.retain(|each| each.player != player);
            self.unseated.push(Unseated { player, seat, edition, may_return: false });
        }
    }

    /// Makes another member the host, if the player who is leaving is that.
    pub fn find_heir_to(&mut self, player: &Player) {
        if !self.is_host(player) {
            return;
        }
        let heir = self.members().find(|each| *each != player && !self.has_removed(each)).cloned();
        match heir {
            Some(heir) => self.host = Owner::Player(heir),
            // Nobody is left to play with, so no invitation gives a seat any longer.
            None => self.freed.extend(&self.turn_order),
        }
    }

    pub fn note_removal(&mut self, player: Player) {
        self.unseated.retain(|former| former.player != player);
        self.removed_by.push(player);
    }
}
