//! One seat, and who has had it.

use serde::{Deserialize, Serialize};
use ts_rs::TS;

use crate::{Player, Version, log::entry::Holder};

#[derive(Clone, Debug)]
pub(crate) struct Chair {
    pub holder: Holder,
    /// The version at which the holder came.
    pub since: Version,
    /// The bot that is playing for the person, and why.
    pub stand_in: Option<(String, Absence)>,
    /// Whether the holder came to an open seat, rather than with the table.
    pub was_open: bool,
    /// The name that a freed seat keeps for whoever sits down without giving one.
    pub kept_name: Option<String>,
    /// The earlier holders from whom the seat's name has come.
    pub namesakes: Vec<Player>,
    /// The people who have left the seat, each with the version at which they did.
    earlier: Vec<(Holder, Version)>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Absence {
    Away,
    Resigned,
    /// Their time has run out, and the computer is making that one move.
    OutOfTime,
}

impl Chair {
    pub fn new(holder: Holder) -> Self {
        Self {
            holder,
            since: 1,
            stand_in: None,
            was_open: false,
            kept_name: None,
            namesakes: Vec::new(),
            earlier: Vec::new(),
        }
    }

    pub fn player(&self) -> Option<&Player> {
        self.holder.player()
    }

    /// Who made the seat's move at a version.
    pub fn holder_at(&self, version: Version) -> &Holder {
        let gone = self.earlier.partition_point(|&(_, left)| left < version);
        self.earlier.get(gone).map_or(&self.holder, |(holder, _)| holder)
    }

    /// A player as they were when they last left the seat.
    pub fn former(&self, player: &Player) -> Option<&Holder> {
        self.earlier.iter().map(|(holder, _)| holder).rfind(|it| it.player() == Some(player))
    }

    /// Who had the seat before it was last opened or given to the computer.
    pub fn last_to_leave(&self) -> Option<&Player> {
        self.earlier.last()?.0.player()
    }

    /// Gives the seat to a new holder, and returns the one before.
    pub fn pass_to(&mut self, holder: Holder, version: Version) -> Holder {
        self.note_name(holder.name());
        let former = std::mem::replace(&mut self.holder, holder);
        (self.since, self.kept_name, self.was_open) = (version, None, former == Holder::Open);
        self.end_absence(Absence::Away);
        // A seat that moves to another device is still the same person's.
        if former.player().is_some() && self.player().is_none() {
            self.earlier.push((former.clone(), version));
        }
        former
    }

    pub fn end_absence(&mut self, absence: Absence) {
        self.stand_in.take_if(|(_, why)| *why == absence);
    }

    /// Keeps track of the namesakes, as the seat is about to take a name.
    pub fn note_name(&mut self, name: Option<&str>) {
        if name.is_none() || name != self.holder.name().or(self.kept_name.as_deref()) {
            self.namesakes.clear();
        } else if let Some(player) = self.holder.player().filter(|it| !self.namesakes.contains(it))
        {
            self.namesakes.push(player.clone());
        }
    }

    /// The bot that plays this seat, whether as its own or standing in.
    pub fn bot(&self) -> Option<&str> {
        match &self.holder {
            Holder::Computer { bot } => Some(bot),
            _ => self.stand_in.as_ref().map(|(bot, _)| bot.as_str()),
        }
    }

    pub fn absence(&self) -> Option<Absence> {
        self.stand_in.as_ref().map(|&(_, absence)| absence)
    }

    pub fn has_resigned(&self) -> bool {
        self.absence() == Some(Absence::Resigned)
    }

    /// Whether a person plays this seat, or yet may.
    pub fn is_for_a_person(&self) -> bool {
        self.bot().is_none() || matches!(self.absence(), Some(Absence::Away | Absence::OutOfTime))
    }
}
