//! Tables that are played on a player's own device, and the copies of their logs that pass between it
//! and a server. A device can write anything, so a server checks every entry that it is sent.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use super::entry::{Creation, Event, Holder};
use crate::{
    Command, Decision, Entry, LONGEST_REQUEST_ID, Owner, Player, Presence, SeatPlayer, Secret,
    Sender, Setup, Summary, Table, TableId, Version,
};

/// The computer may play on after a log is full, but no real game gets this far.
const LONGEST_COPY: Version = 25_000;
const LONGEST_SERIES: u32 = 1_000_000;

/// How far a log has got. Two lines of play can reach the same version, and the time tells them apart.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Mark {
    pub version: Version,
    /// When its last entry was made, in milliseconds since 1970.
    #[ts(type = "number")]
    pub at: u64,
}

impl Summary {
    pub fn mark(&self) -> Mark {
        Mark { version: self.version, at: self.updated_at() }
    }
}

impl Table {
    pub fn is_on_device(&self) -> bool {
        self.throws.is_on_device()
    }

    /// Whether a device is to play what is due here. It is, unless its player has opened the table
    /// on this platform.
    pub fn is_left_to_device(&self, presence: &Presence) -> bool {
        self.is_on_device() && !self.members().any(|member| presence.is_connected(member))
    }

    /// The table after an entry that a device has sent, if a table on that device could have made it.
    pub fn after_upload(table: Option<Self>, entry: &Entry) -> Option<Self> {
        let could_be = match &table {
            Some(table) => table.version < LONGEST_COPY && table.could_make(entry),
            None => remade(entry).as_ref() == Some(entry),
        };
        let id = entry.by.as_ref().map_or(0, |sender| sender.id.len());
        Self::after(table, entry.clone()).ok().filter(|_| could_be && id <= LONGEST_REQUEST_ID)
    }

    /// A throw or the computer's choice need only be legal, since the device knows the seed anyway.
    fn could_make(&self, Entry { by, event, at }: &Entry) -> bool {
        let command = match event.clone() {
            Event::Played { action } => {
                let is_plain = self.position.preview(&action).is_ok_and(|it| it.action == action);
                let is_due = |sender: &Sender| self.can_act(&sender.player);
                return is_plain && by.as_ref().map_or(self.due().is_some(), is_due);
            }
            // A game that has been carried on from a server has salts, which then do nothing.
            Event::Salted { .. } | Event::RematchCancelled => return true,
            Event::Rematched { next } => {
                let is_first = self.outcome().is_some() && self.next().is_none();
                return is_first && next.is_none_or(|next| next.is_on_device());
            }
            Event::Undone { .. } => Command::Undo {},
            Event::Resigned { seat } | Event::HandedOver { seat, .. } => Command::Resign { seat },
            Event::Named { seat, name } => Command::Name { seat, name },
            Event::EmblemChosen { seat, emblem } => Command::Emblem { seat, emblem },
            Event::Paced { slow } => Command::Pace { slow },
            Event::AutoplayChosen { autoplay } => Command::Autoplay { autoplay },
            _ => return false,
        };
        let decide =
            |sender| self.decide(sender, self.version, &command, &Presence::new(0, 0), *at);
        matches!(by.clone().map(decide), Some(Ok(Decision::Append(made))) if made.event == *event)
    }
}

/// The first entry that a device would make from the same choices.
fn remade(first: &Entry) -> Option<Entry> {
    let (Event::Created(given), Some(sender)) = (&first.event, &first.by) else { return None };
    let Creation { game, rules, position, near, help, slow, seed, keyring, series, .. } =
        *given.clone();
    let seated = |(&seat, holder): (_, &Holder)| match holder.clone() {
        Holder::Person { name, emblem, .. } => Some((seat, SeatPlayer::Person { name, emblem })),
        Holder::Computer { bot } => Some((seat, SeatPlayer::Computer { bot })),
        Holder::Open => None,
    };
    let setup = Setup {
        game,
        rules: Some(rules),
        position: Some(position),
        seats: given.seats.iter().map(seated).collect::<Option<_>>()?,
        near: Some(near),
        help: Some(help),
        slow: Some(slow),
        challenged: None,
        on_device: true,
    };
    let mut entry = setup.into_entry(sender.clone(), [seed, keyring], first.at).ok()?;
    let Event::Created(made) = &mut entry.event else { return None };
    // A rematch also inherits these.
    let is_likely = series.games < LONGEST_SERIES
        && series
            .wins
            .iter()
            .all(|(seat, &won)| won <= series.games && made.seats.contains_key(seat));
    made.series = Some(series).filter(|_| is_likely)?;
    made.previous = given.previous.clone().filter(TableId::is_well_formed);
    made.autoplays = given.autoplays.iter().take(1).cloned().collect();
    Some(entry)
}

impl Entry {
    pub fn at(&self) -> u64 {
        self.at
    }

    /// A device's clock may be fast, and a game from the future would head every list.
    pub fn no_later_than(self, now: u64) -> Self {
        Self { at: self.at.min(now), ..self }
    }

    /// The same entry with one player in place of another. There is none if it names anyone else as
    /// its sender, or as someone that the table began with.
    pub fn passed(mut self, from: &Player, to: &Player) -> Option<Self> {
        let mut named: Vec<_> = self.by.iter_mut().map(|sender| &mut sender.player).collect();
        match &mut self.event {
            Event::Created(creation) => {
                let Creation { seats, host: Owner::Player(host), autoplays, .. } = &mut **creation
                else {
                    return None;
                };
                named.push(host);
                named.extend(autoplays.iter_mut().map(|(player, _)| player));
                named.extend(seats.values_mut().filter_map(|holder| match holder {
                    Holder::Person { player, .. } => Some(player),
                    Holder::Computer { .. } | Holder::Open => None,
                }));
            }
            Event::Seated { .. } | Event::Challenged { .. } => return None,
            _ => {}
        }
        named
            .into_iter()
            .all(|player| std::mem::replace(player, to.clone()) == *from)
            .then_some(self)
    }

    /// If this is a first entry, makes it that of a table on a device, with these secrets.
    pub fn with_secrets(mut self, [seed, keyring]: [Secret; 2]) -> Self {
        if let Event::Created(creation) = &mut self.event {
            (creation.seed, creation.keyring, creation.on_device) = (seed, keyring, true);
        }
        self
    }

    /// Whether two entries do the same thing, whenever they were made.
    pub fn does_the_same_as(&self, other: &Self) -> bool {
        self.event == other.event
    }

    /// Whether a person has moved, thrown, undone a move or resigned.
    pub fn is_persons_move(&self) -> bool {
        use Event::{HandedOver, Played, Resigned, Undone};
        self.by.is_some()
            && matches!(
                self.event,
                Played { .. } | Undone { .. } | Resigned { .. } | HandedOver { .. }
            )
    }
}
