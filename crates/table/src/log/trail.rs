//! Following a forgotten player's name through logs, and taking it out of them.
//!
//! A name goes with a seat to another device, stays with a freed seat, and is copied into rematches
//! and challenges. So other players bear it too, who may have names of their own elsewhere.

use std::collections::{HashMap, HashSet};

use thinnai_games::Seat;

use super::entry::{Creation, Event, Holder};
use crate::{Emblem, Entry, GatheringId, Identity, Person, Player, Secret};

pub struct Trail {
    identity: Identity,
    /// The names that have been carried to other players, and where each may have been copied since.
    carried: HashMap<(Player, String), Vec<Circle>>,
    /// Those who handed a seat or a place straight to the player, or had one from them.
    other_devices: HashSet<Player>,
}

/// The tables between which seats' names are copied.
#[derive(Clone, PartialEq)]
enum Circle {
    Gathering(GatheringId),
    /// A game and its rematches, which share a keyring.
    Series(Secret),
}

/// A place in an entry that holds someone's name.
struct Mention<'a> {
    player: &'a Player,
    /// Someone who is challenged has no seat yet.
    seat: Option<Seat>,
    name: &'a mut Option<String>,
    emblem: Option<&'a mut Option<Emblem>>,
}

impl Trail {
    pub fn of(identity: &Identity) -> Self {
        Self { identity: identity.clone(), carried: HashMap::new(), other_devices: HashSet::new() }
    }

    /// Each name that another player bears, with that player.
    pub fn carried(&self) -> impl Iterator<Item = &(Player, String)> {
        self.carried.keys()
    }

    /// Whether a player is the same person on another device, rather than a namesake.
    pub fn is_other_device(&self, player: &Player) -> bool {
        self.other_devices.contains(player)
    }

    /// Adds the name that another device of a place bears in a gathering's games.
    pub fn add(&mut self, player: &Player, name: &str, gathering: &GatheringId) {
        self.other_devices.insert(player.clone());
        self.note(player, name, &Circle::Gathering(gathering.clone()));
    }

    /// Adds whoever bears the name in a log, and says whether any is new. Only the log's first entry,
    /// removals, and entries with a name or a seat are needed.
    pub fn follow(&mut self, log: &[Entry]) -> bool {
        let Some(creation) = log.first().and_then(Entry::creation) else { return false };
        self.follow_seats(creation, log);
        let (circle, mut log) = (creation.circle(), log.to_vec());
        let mut mentions: Vec<_> = log.iter_mut().flat_map(Entry::mentions).collect();
        mentions.retain(|mention| mention.seat.is_some());
        let is_lent = |mention: &Mention| {
            let mut lenders = creation.namesakes.iter().filter(|it| Some(it.0) == mention.seat);
            let first = mention.seat.and_then(|seat| creation.seats.get(&seat)?.name());
            lenders.any(|(_, lender)| self.is_own(lender)) && first == mention.name.as_deref()
        };
        let own: HashSet<_> = (mentions.iter())
            .filter(|mention| self.covers(mention, Some(&circle)) || is_lent(mention))
            .map(|mention| (mention.seat, &*mention.name))
            .collect();
        let mut is_new = false;
        for mention in mentions.iter().filter(|it| own.contains(&(it.seat, &*it.name))) {
            if let Some(name) = mention.name.as_deref() {
                is_new |= self.note(mention.player, name, &circle);
            }
        }
        is_new
    }

    /// A seat changes hands without being empty only when it moves to another device.
    fn follow_seats(&mut self, creation: &Creation, log: &[Entry]) {
        let first = creation.seats.iter().map(|(&seat, it)| (seat, Vec::from_iter(it.player())));
        let mut devices: HashMap<Seat, Vec<&Player>> = first.collect();
        for entry in log {
            match (&entry.event, &entry.by) {
                (Event::Seated { seat, holder: Holder::Person { player, .. } }, _) => {
                    let all = devices.entry(*seat).or_default();
                    all.push(player);
                    if all.iter().any(|player| self.is_own(player)) {
                        self.other_devices.extend(all.iter().copied().cloned());
                    }
                }
                (Event::Seated { seat, .. } | Event::Freed { seat }, _) => {
                    devices.remove(seat);
                }
                (Event::Removed, Some(by)) => {
                    devices.retain(|_, it| it.last() != Some(&&by.player));
                }
                _ => {}
            }
        }
    }

    /// Takes the name and its emblem out of a log. It replays to the same game without them, and this
    /// is the only change that a stored entry may undergo.
    pub fn erase(&self, log: &mut [Entry]) {
        let circle = log.first().and_then(Entry::creation).map(Creation::circle);
        for entry in log {
            if let (Event::EmblemChosen { emblem, .. }, Some(by)) = (&mut entry.event, &entry.by) {
                emblem.take_if(|_| self.is_own(&by.player));
            }
            for mention in
                entry.mentions().into_iter().filter(|it| self.covers(it, circle.as_ref()))
            {
                *mention.name = None;
                mention.emblem.map(Option::take);
            }
        }
    }

    fn is_own(&self, player: &Player) -> bool {
        self.identity.ids().any(|id| id == player)
    }

    fn note(&mut self, player: &Player, name: &str, circle: &Circle) -> bool {
        if self.is_own(player) {
            return false;
        }
        let circles = self.carried.entry((player.clone(), name.to_owned())).or_default();
        let is_new = !circles.contains(circle);
        circles.extend(is_new.then(|| circle.clone()));
        is_new
    }

    /// A challenge may have copied its name from any table.
    fn covers(&self, mention: &Mention, circle: Option<&Circle>) -> bool {
        let circles = || self.carried.get(&(mention.player.clone(), mention.name.clone()?));
        let is_carried = |circles: &Vec<_>| {
            mention.seat.is_none() || circle.is_some_and(|circle| circles.contains(circle))
        };
        self.is_own(mention.player) || circles().is_some_and(is_carried)
    }
}

impl Creation {
    fn circle(&self) -> Circle {
        let series = || Circle::Series(self.keyring.clone());
        self.gathering.clone().map_or_else(series, Circle::Gathering)
    }
}

impl Holder {
    fn mention(&mut self, seat: Seat) -> Option<Mention<'_>> {
        let Self::Person { player, name, emblem, .. } = self else { return None };
        Some(Mention { player, seat: Some(seat), name, emblem: Some(emblem) })
    }
}

impl Person {
    fn mention(&mut self) -> Mention<'_> {
        let Self { player, name, emblem } = self;
        Mention { player, seat: None, name, emblem: Some(emblem) }
    }
}

impl Entry {
    fn creation(&self) -> Option<&Creation> {
        if let Event::Created(creation) = &self.event { Some(creation) } else { None }
    }

    fn mentions(&mut self) -> Vec<Mention<'_>> {
        match (&mut self.event, &self.by) {
            (Event::Created(creation), _) => {
                let Creation { seats, challenged, .. } = &mut **creation;
                let seated = seats.iter_mut().filter_map(|(&seat, holder)| holder.mention(seat));
                seated.chain(challenged.as_mut().map(Person::mention)).collect()
            }
            (Event::Seated { seat, holder }, _) => Vec::from_iter(holder.mention(*seat)),
            (Event::Challenged { person }, _) => vec![person.mention()],
            (Event::Named { seat, name }, Some(by)) => {
                vec![Mention { player: &by.player, seat: Some(*seat), name, emblem: None }]
            }
            _ => Vec::new(),
        }
    }
}
