//! Who really played a game's moves. Its result, score, record and review all come from this.

use std::ops::Range;

use thinnai_games::{Seat, record::Record, seat_name};

use crate::{
    Forfeit, Table,
    log::{
        entry::Holder,
        history::{Kind, Played},
    },
    seats::chair::{Absence, Chair},
};

const ASSISTED: &str = "Assisted";
const CALLED_OFF: &str = "Called off";
const TAKEN_OVER: &str = "Taken over";
const FORFEIT: &str = "Forfeit";
const FORFEITS: [(Forfeit, &str); 2] =
    [(Forfeit::Time, "ran out of time"), (Forfeit::Left, "left")];
const STOPPED: (&str, &str) = ("Stopped", "decided as it stood");

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Credits {
    /// Whether a move was taken back against the computer.
    pub assisted: bool,
    /// Who gave the game up with nobody on the other side to win it.
    pub called_off: Option<Seat>,
    pub(crate) substitutions: Vec<Substitution>,
    /// The seats that an opponent took after someone else had played them.
    pub(crate) taken_over: Vec<Seat>,
    /// The seat that lost without choosing to resign, and why.
    pub(crate) forfeit: Option<(Seat, Forfeit)>,
    /// Whether a referee ended the game.
    pub(crate) stopped: bool,
}

/// A stretch of a game in which the computer played a person's seat.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Substitution {
    pub seat: Seat,
    pub reason: Reason,
    /// A range of indices in the list of moves. Other seats' moves fall within it too.
    pub moves: Range<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Reason {
    Away,
    Resigned,
    /// The seat was opened, and then given to the computer.
    Left,
    OutOfTime,
}

impl Reason {
    const ALL: [Self; 4] = [Self::Away, Self::Resigned, Self::Left, Self::OutOfTime];

    /// The key of the record header for this reason, and the words that follow the seat's name.
    /// Saved records hold both, so neither may change.
    fn wording(self) -> (&'static str, &'static str) {
        match self {
            Self::Away => ("Stand-in", "was away"),
            Self::Resigned => ("Handed over", "resigned"),
            Self::Left => ("Replaced", "left"),
            Self::OutOfTime => ("Out of time", "ran out of time"),
        }
    }
}

impl From<Absence> for Reason {
    fn from(absence: Absence) -> Self {
        match absence {
            Absence::Away => Self::Away,
            Absence::Resigned => Self::Resigned,
            Absence::OutOfTime => Self::OutOfTime,
        }
    }
}

impl Substitution {
    fn note(&self) -> (String, String) {
        let ((key, deed), Range { start, end }) = (self.reason.wording(), &self.moves);
        let mut value = format!("{} {deed}", seat_name(self.seat));
        if start < end {
            value += &format!(", and the computer played for it in actions {}-{end}", start + 1);
        }
        (key.to_owned(), value)
    }

    fn read(record: &Record, key: &str, value: &str) -> Option<Self> {
        let reason = Reason::ALL.into_iter().find(|reason| reason.wording().0 == key)?;
        let numbers = || {
            let (first, last) = value.rsplit(' ').next()?.split_once('-')?;
            Some(first.parse::<usize>().ok()?.checked_sub(1)?..last.parse().ok()?)
        };
        Some(Self { seat: seat_in(record, value)?, reason, moves: numbers().unwrap_or(0..0) })
    }
}

/// The seat that a note begins with.
fn seat_in(record: &Record, note: &str) -> Option<Seat> {
    let first = note.split(' ').next()?;
    record.start.seats().into_iter().find(|&seat| seat_name(seat) == first)
}

fn forfeit_in(record: &Record, note: &str) -> Option<(Seat, Forfeit)> {
    let (cause, _) = FORFEITS.into_iter().find(|(_, deed)| note.ends_with(deed))?;
    Some((seat_in(record, note)?, cause))
}

impl Credits {
    /// Takes out of a record's notes those that a table wrote about who played.
    pub fn take_from(record: &mut Record) -> Self {
        let mut credits = Self::default();
        for (key, value) in std::mem::take(&mut record.notes) {
            if let Some(each) = Substitution::read(record, &key, &value) {
                credits.substitutions.push(each);
            } else if let Some(seat) = seat_in(record, &value).filter(|_| key == CALLED_OFF) {
                credits.called_off = Some(seat);
            } else if let Some(seat) = seat_in(record, &value).filter(|_| key == TAKEN_OVER) {
                credits.taken_over.push(seat);
            } else if let Some(forfeit) = forfeit_in(record, &value).filter(|_| key == FORFEIT) {
                credits.forfeit = Some(forfeit);
            } else if (&*key, &*value) == STOPPED {
                credits.stopped = true;
            } else if key == ASSISTED && value.starts_with("yes") {
                credits.assisted = true;
            } else {
                record.notes.push((key, value));
            }
        }
        credits
    }

    pub(crate) fn notes(&self) -> impl Iterator<Item = (String, String)> {
        let assisted = self.assisted.then(|| (ASSISTED, "yes, with undo".to_owned()));
        let called_off = self.called_off.map(|seat| {
            (CALLED_OFF, format!("{} gave up, with nobody to play against", seat_name(seat)))
        });
        let taken_over = self.taken_over.iter().map(|&seat| {
            (TAKEN_OVER, format!("{} left, and an opponent played on for it", seat_name(seat)))
        });
        let forfeit = self.forfeit.and_then(|(seat, cause)| {
            let (_, deed) = FORFEITS.into_iter().find(|&(each, _)| each == cause)?;
            Some((FORFEIT, format!("{} {deed}", seat_name(seat))))
        });
        let stopped = self.stopped.then(|| (STOPPED.0, STOPPED.1.to_owned()));
        let plain = taken_over.chain(assisted).chain(called_off).chain(forfeit).chain(stopped);
        self.substitutions
            .iter()
            .map(Substitution::note)
            .chain(plain.map(|(key, value)| (key.into(), value)))
    }

    /// Whether the computer made this move of a person's seat.
    pub fn is_by_computer(&self, seat: Seat, place: usize) -> bool {
        self.substitutions.iter().any(|each| each.seat == seat && each.moves.contains(&place))
    }

    pub(crate) fn substituted(&self, reason: Reason) -> Vec<Seat> {
        let mut seats = Vec::new();
        for each in self.substitutions.iter().filter(|each| each.reason == reason) {
            if !seats.contains(&each.seat) {
                seats.push(each.seat);
            }
        }
        seats
    }
}

impl Table {
    pub(crate) fn credits(&self) -> Credits {
        let substitutions =
            self.seating.chairs().flat_map(|(seat, chair)| self.substitutions_of(seat, chair));
        let seats = self.seating.chairs().map(|(seat, _)| seat);
        Credits {
            assisted: self.assisted,
            called_off: self.called_off(),
            substitutions: substitutions.collect(),
            taken_over: seats.filter(|&seat| self.is_taken_over(seat)).collect(),
            forfeit: self.ending.forfeit(),
            stopped: self.ending.is_stopped(),
        }
    }

    /// Whether the seat's player also holds a seat of another side.
    pub(crate) fn is_held_by_opponent(&self, seat: Seat) -> bool {
        let holder = self.seating.get(seat).and_then(Chair::player);
        let side = self.position.side(seat);
        holder.is_some_and(|player| self.seats_of(player).any(|other| !side.contains(other)))
    }

    pub(crate) fn is_taken_over(&self, seat: Seat) -> bool {
        let holder = self.seating.get(seat).and_then(Chair::player);
        self.is_held_by_opponent(seat)
            && self.choosers(seat).iter().any(|chooser| chooser.player() != holder)
    }

    pub(crate) fn called_off(&self) -> Option<Seat> {
        self.ending.resigned().filter(|&resigner| {
            let side = self.position.side(resigner);
            self.seating
                .chairs()
                .all(|(seat, chair)| side.contains(seat) || chair.holder == Holder::Open)
        })
    }

    fn substitutions_of(&self, seat: Seat, chair: &Chair) -> Vec<Substitution> {
        let replaced = matches!(chair.holder, Holder::Computer { .. })
            && self.choosers(seat).iter().any(|holder| matches!(holder, Holder::Person { .. }));
        let (mut all, mut previous) = (Vec::<Substitution>::new(), None);
        let moves = self.history.moves().iter().enumerate();
        for (place, played) in moves.filter(|(_, played)| played.seat == seat) {
            let left = (replaced && played.version > chair.since).then_some(Reason::Left);
            let reason = played.absence.map(Reason::from).or(left);
            match (reason, all.last_mut()) {
                (Some(_), Some(last)) if reason == previous => last.moves.end = place + 1,
                (Some(reason), _) => {
                    all.push(Substitution { seat, reason, moves: place..place + 1 });
                }
                (None, _) => {}
            }
            previous = reason;
        }
        // A resignation or a departure is recorded even if the computer never had to move.
        let lasting = chair.has_resigned().then_some(Reason::Resigned);
        let lasting = lasting.or(replaced.then_some(Reason::Left));
        let untold = lasting.filter(|_| lasting != previous);
        all.extend(untold.map(|reason| Substitution { seat, reason, moves: 0..0 }));
        all
    }

    /// Who made a move in the history. It is nobody if the computer stood in, or if the action was
    /// forced.
    pub(crate) fn maker(&self, played: &Played) -> Option<&Holder> {
        let chair = self.seating.get(played.seat)?;
        let is_own = played.absence.is_none() && played.kind != Kind::ForcedPass;
        is_own.then(|| chair.holder_at(played.version))
    }

    /// Everyone who has chosen a move for a seat as its holder, in order.
    pub(crate) fn choosers(&self, seat: Seat) -> Vec<&Holder> {
        let moves = self.history.moves().iter();
        let choices = moves.filter(|played| played.seat == seat && played.kind == Kind::Choice);
        let mut holders: Vec<_> = choices.filter_map(|played| self.maker(played)).collect();
        holders.dedup();
        holders
    }
}
