//! A table's record, and what any record says of its players.

use std::collections::BTreeMap;

use thinnai_games::{
    Seat,
    record::{Record, computer_name, program_name},
};
use time::{Date, UtcDateTime};

use crate::{
    Credits, Occupant, Table,
    log::entry::Holder,
    play::credits::Reason,
    seats::chair::{Absence, Chair},
};

/// The date in UTC at a time given in milliseconds since 1970.
pub fn utc_date(ms: u64) -> Option<Date> {
    Some(UtcDateTime::from_unix_timestamp((ms / 1000).cast_signed()).ok()?.date())
}

impl Table {
    pub fn record(&self) -> Record {
        let name = |(seat, chair)| Some((seat, self.name_in_record(seat, chair)?));
        let date = utc_date(self.created_at).map(|date| ("Date".to_owned(), date.to_string()));
        let credits = self.credits();
        Record {
            start: self.start(),
            names: self.seating.chairs().filter_map(name).collect(),
            notes: date.into_iter().chain(credits.notes()).collect(),
            proof: self.proof_for_record(),
            actions: self.history.moves().iter().map(|played| played.action().into()).collect(),
            end: self.position,
            resigned: self.ending.resigned().filter(|_| credits.called_off.is_none()),
        }
    }

    /// The names of the people who played a seat. The computer is named only if no person did.
    fn name_in_record(&self, seat: Seat, chair: &Chair) -> Option<String> {
        let mut holders = self.choosers(seat);
        holders.retain(|holder| !holder.is_same_as(&chair.holder));
        if let (Holder::Computer { bot }, []) = (&chair.holder, &holders[..]) {
            return Some(computer_name(bot));
        }
        let name = |holder: &Holder| match holder.name() {
            name if holder.is_program() => Some(name.map_or("A program".to_owned(), program_name)),
            name => name.map(str::to_owned),
        };
        let mut names: Vec<_> =
            holders.into_iter().chain([&chair.holder]).filter_map(name).collect();
        if self.is_taken_over(seat) && chair.holder.name().is_none() && !names.is_empty() {
            names.push("an opponent".to_owned());
        }
        names.dedup();
        (!names.is_empty()).then(|| names.join(", then "))
    }
}

impl Occupant {
    /// Who sat where, as far as a record tells.
    pub fn in_record(record: &Record, credits: &Credits) -> BTreeMap<Seat, Self> {
        let handed_over = credits.substituted(Reason::Resigned);
        let occupant = |seat| {
            let name = record.names.get(&seat);
            match name.and_then(|name| name.strip_prefix("Computer (")?.strip_suffix(')')) {
                Some(bot) => Self::Computer { bot: bot.to_owned() },
                None => Self::Person {
                    here: false,
                    host: false,
                    name: name.cloned(),
                    emblem: None,
                    program: None,
                    absence: handed_over.contains(&seat).then_some(Absence::Resigned),
                },
            }
        };
        record.start.seats().into_iter().map(|seat| (seat, occupant(seat))).collect()
    }
}
