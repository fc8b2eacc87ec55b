use std::collections::{BTreeMap, HashMap};

use thinnai_games::{Outcome, Position, Seat, Turn};

use crate::{
    Device, Entry, Seed, Sender, Version,
    entry::{Event, Holder},
};

/// The state that a log adds up to.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) version: Version,
    /// The last version that changed the position. A command based on an earlier one is stale.
    pub(crate) moved_at: Version,
    pub(crate) updated_at: u64,
    pub(crate) creator: Device,
    pub(crate) seats: BTreeMap<Seat, Holder>,
    pub(crate) near: Seat,
    pub(crate) seed: Seed,
    pub(crate) position: Position,
    /// The moves that stand; those taken back are gone.
    pub(crate) history: Vec<Played>,
    pub(crate) resigned: Option<Seat>,
    pub(crate) handed_over: Vec<Seat>,
    pub(crate) assisted: bool,
    /// The version that each accepted command made.
    pub(crate) answered: HashMap<Sender, Version>,
}

#[derive(Clone, Debug)]
pub(crate) struct Played {
    pub(crate) version: Version,
    pub(crate) before: Position,
    pub(crate) action: String,
}

impl Played {
    pub(crate) fn is_throw(&self) -> bool {
        matches!(self.before.turn(), Turn::Chance(_))
    }
}

/// A log that does not replay.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("entry {version} of the log does not fit the entries before it")]
pub struct BrokenLog {
    pub version: Version,
}

impl Table {
    pub fn replay(log: impl IntoIterator<Item = Entry>) -> Result<Self, BrokenLog> {
        let mut log = log.into_iter();
        let mut table = log.next().and_then(Self::created).ok_or(BrokenLog { version: 1 })?;
        log.try_for_each(|entry| table.apply(entry))?;
        Ok(table)
    }

    fn created(entry: Entry) -> Option<Self> {
        let Event::Created { game, rules, position, seats, near, seed } = entry.event else {
            return None;
        };
        Some(Self {
            version: 1,
            moved_at: 1,
            updated_at: entry.at,
            creator: entry.by?.device,
            seats,
            near,
            seed,
            position: Position::new(game, Some(&rules), Some(&position)).ok()?,
            history: Vec::new(),
            resigned: None,
            handed_over: Vec::new(),
            assisted: false,
            answered: HashMap::new(),
        })
    }

    /// Makes the next version.
    pub fn apply(&mut self, entry: Entry) -> Result<(), BrokenLog> {
        let version = self.version + 1;
        self.apply_event(entry.event, version).ok_or(BrokenLog { version })?;
        self.version = version;
        self.updated_at = entry.at;
        self.answered.extend(entry.by.map(|sender| (sender, version)));
        Ok(())
    }

    fn apply_event(&mut self, event: Event, version: Version) -> Option<()> {
        match event {
            Event::Created { .. } => return None,
            Event::Played { action } => {
                let before = self.position;
                self.position.play(&action).ok()?;
                self.history.push(Played { version, before, action });
                self.moved_at = version;
            }
            Event::Undone { to } => {
                let kept = self.moves_up_to(to);
                self.position = self.history.get(kept)?.before;
                self.history.truncate(kept);
                self.assisted |= !self.people_oppose();
                self.moved_at = version;
            }
            Event::Resigned { seat } => self.resigned = Some(seat),
            Event::HandedOver { seat, bot } => {
                *self.seats.get_mut(&seat)? = Holder::Computer { bot };
                self.handed_over.push(seat);
            }
        }
        Some(())
    }

    pub fn version(&self) -> Version {
        self.version
    }

    /// When the last entry was made, in milliseconds since 1970.
    pub fn updated_at(&self) -> u64 {
        self.updated_at
    }

    pub fn creator(&self) -> &Device {
        &self.creator
    }

    pub fn outcome(&self) -> Option<Outcome> {
        match self.resigned {
            Some(seat) => self
                .position
                .sides()
                .into_iter()
                .find(|side| !side.contains(seat))
                .map(Outcome::Win),
            None => self.position.turn().outcome(),
        }
    }

    /// Whether a device may see this table.
    pub fn admits(&self, device: &Device) -> bool {
        self.creator == *device
    }

    pub(crate) fn holds(&self, device: &Device, seat: Seat) -> bool {
        matches!(self.seats.get(&seat), Some(Holder::Person { device: holder }) if holder == device)
    }

    /// How many of the moves that stand had been made by this version.
    pub(crate) fn moves_up_to(&self, version: Version) -> usize {
        self.history.partition_point(|played| played.version <= version)
    }

    /// Whether there are people on more than one side.
    pub(crate) fn people_oppose(&self) -> bool {
        let people =
            self.seats.iter().filter(|(_, holder)| matches!(holder, Holder::Person { .. }));
        let mut sides = people.map(|(&seat, _)| self.position.side(seat));
        sides.next().is_some_and(|first| sides.any(|side| side != first))
    }

    /// The throw that is due. It depends only on how many came before, so an undo meets it again.
    pub(crate) fn next_throw(&self) -> Option<String> {
        if !matches!(self.position.turn(), Turn::Chance(_)) {
            return None;
        }
        let thrown = self.history.iter().filter(|played| played.is_throw()).count();
        self.position.draw(self.seed.throw(thrown))
    }
}
