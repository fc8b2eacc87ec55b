use std::sync::OnceLock;

use thinnai_games::{Position, Seat};

use crate::{
    Entry, GatheringId, Player, Secret, Sender, Summary, Version,
    log::{
        entry::{Creation, Event, Holder},
        history::{History, Played},
    },
    play::{
        ending::Ending,
        pace::Pace,
        rematch::{NextGame, Rematches},
        takeback::Takeback,
        throws::Throws,
    },
    seats::{chair::Absence, seating::Seating},
};

/// The state that a log adds up to. Times are in milliseconds since 1970.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) version: Version,
    /// The last version that changed the position. A command based on an earlier one is stale.
    pub(crate) moved_at: Version,
    pub(crate) created_at: u64,
    pub(crate) updated_at: u64,
    last_entry_at: u64,
    pub(crate) position: Position,
    pub(crate) history: History,
    pub(crate) seating: Seating,
    pub(crate) throws: Throws,
    pub(crate) pace: Pace,
    pub(crate) ending: Ending,
    pub(crate) rematches: Rematches,
    pub(crate) takeback: Option<Takeback>,
    pub(crate) keyring: Secret,
    pub(crate) gathering: Option<GatheringId>,
    /// Whether a move was taken back against the computer.
    pub(crate) assisted: bool,
    /// Whether the table was made with help on, even between people.
    pub(crate) help: bool,
    pub(crate) summary: OnceLock<Box<Summary>>,
    /// The fingerprint of the command that made each version from the second, or 0 if none did.
    senders: Vec<u64>,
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

    /// The table after one more entry, which is its first if there is no table yet.
    pub fn after(table: Option<Self>, entry: Entry) -> Result<Self, BrokenLog> {
        match table {
            Some(mut table) => table.apply(entry).map(|()| table),
            None => Self::replay([entry]),
        }
    }

    fn created(entry: Entry) -> Option<Self> {
        let Event::Created(creation) = entry.event else { return None };
        let Creation { game, rules, position, .. } = &*creation;
        let position = Position::new(*game, Some(rules), Some(position)).ok()?;
        Some(Self {
            version: 1,
            moved_at: 1,
            created_at: entry.at,
            updated_at: entry.at,
            last_entry_at: entry.at,
            position,
            history: History::default(),
            seating: Seating::new(&creation, position.seats().into_iter().collect()),
            pace: Pace::new(&creation, entry.at),
            rematches: Rematches::new(&creation, entry.by.map(|sender| sender.player)),
            throws: Throws::new(creation.seed, creation.on_device),
            ending: Ending::default(),
            takeback: None,
            keyring: creation.keyring,
            gathering: creation.gathering,
            assisted: false,
            help: creation.help,
            summary: OnceLock::new(),
            senders: Vec::new(),
        })
    }

    /// Makes the next version. After an error the table must be thrown away.
    pub fn apply(&mut self, entry: Entry) -> Result<(), BrokenLog> {
        self.version += 1;
        self.summary.take();
        self.last_entry_at = entry.at;
        // When one player removes a finished game, it must not move to the top of the others'
        // lists.
        if !(matches!(entry.event, Event::Removed | Event::Forgotten) && self.outcome().is_some()) {
            self.updated_at = entry.at;
        }
        let by = entry.by.as_ref().map(|sender| sender.player.clone());
        self.apply_event(entry.event, by.clone()).ok_or(BrokenLog { version: self.version })?;
        by.into_iter().for_each(|player| self.pace.hear(player, entry.at));
        self.senders.push(entry.by.as_ref().map_or(0, Sender::fingerprint));
        Ok(())
    }

    fn apply_event(&mut self, event: Event, by: Option<Player>) -> Option<()> {
        let (version, now) = (self.version, self.updated_at);
        match event {
            Event::Created(_) => return None,
            Event::Played { action } => {
                let chair = self.seating.get(self.position.turn().seat()?)?;
                let played = Played::new(version, &self.position, &action, chair.absence())?;
                self.history.push(self.position, played);
                self.position.advance(&action).ok()?;
                self.throws.note(played);
                self.clock_in(played)?;
                self.moved();
            }
            Event::Undone { to } => {
                let kept = self.moves_up_to(to);
                self.position = self.history.before(kept)?;
                self.history.truncate(kept);
                self.assisted |= !self.people_oppose();
                self.moved();
            }
            Event::UndoAsked { to } => {
                let (asker, agreed) = (by?, Vec::new());
                self.takeback =
                    Some(Takeback { asker, asked_at: version, to, agreed, declined: false });
            }
            Event::UndoAnswered { agree: true } => self.takeback.as_mut()?.agreed.push(by?),
            Event::UndoAnswered { agree: false } => self.takeback.as_mut()?.declined = true,
            Event::Resigned { seat } => self.ending.concede(seat, None, version),
            Event::HandedOver { seat, bot } => self.stand_in(seat, bot, Absence::Resigned)?,
            Event::StoodIn { seat, bot } => self.stand_in(seat, bot, Absence::Away)?,
            Event::Returned => {
                self.seating.welcome_back(by.as_ref());
                self.pace.wait_from(now);
            }
            Event::Seated { seat, holder } => self.reseat(seat, holder, by?)?,
            Event::Challenged { person } => self.seating.redirect_challenge(person),
            Event::Freed { seat } => {
                self.seating.free(seat, by?, version)?;
                self.changed_hands(seat);
            }
            Event::Named { seat, name } => self.seating.rename(seat, name)?,
            Event::EmblemChosen { seat, emblem } => self.seating.choose_emblem(seat, emblem)?,
            Event::Salted { salt } => {
                self.add_salt(&by?, salt);
                self.pace.wait_from(now);
            }
            Event::Rematched { next } => {
                let table = next.unwrap_or_else(|| self.derived_rematch_id());
                self.rematches.begin(NextGame { table, by: by?, version });
            }
            Event::RematchCancelled => self.rematches.cancel(by)?,
            Event::Removed => self.remove_for(by?)?,
            Event::Paced { slow } => self.pace.set_slow(slow, now),
            Event::AutoplayChosen { autoplay } => self.pace.choose_autoplay(by?, autoplay),
            Event::Forgotten => self.seating.forget(by.as_ref()),
            Event::TimedOut { seat, bot } => self.time_out(seat, bot)?,
            Event::TimeAdded { ms } => self.add_time(ms)?,
            Event::Paused { paused } => self.pace.set_paused(paused, now),
            Event::Forfeited { seat, cause } => self.ending.concede(seat, Some(cause), version),
            Event::Stopped => self.ending.stop(version),
        }
        Some(())
    }

    fn moved(&mut self) {
        self.moved_at = self.version;
        self.pace.wait_from(self.updated_at);
        self.takeback = None;
    }

    pub(crate) fn reseat(&mut self, seat: Seat, holder: Holder, by: Player) -> Option<()> {
        let former = self.seating.reseat(seat, &holder, by, self.version)?;
        self.changed_hands(seat);
        if former.player().zip(holder.player()).is_some_and(|(was, is)| was != is) {
            self.pace.clock_mut().into_iter().for_each(|clock| clock.forgive(seat));
        }
        Some(())
    }

    fn changed_hands(&mut self, seat: Seat) {
        self.throws.drop_salt(seat);
        self.takeback = None;
        // A partner who comes and goes must not win time for the mover.
        if self.pace.clock().is_none() || self.waiting_for().contains(&seat) {
            self.pace.wait_from(self.updated_at);
        }
    }

    pub(crate) fn stand_in(&mut self, seat: Seat, bot: String, why: Absence) -> Option<()> {
        self.seating.stand_in(seat, bot, why)?;
        self.takeback = None;
        Some(())
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn last_entry_at(&self) -> u64 {
        self.last_entry_at
    }

    /// When something last happened in the game.
    pub fn updated_at(&self) -> u64 {
        self.updated_at
    }

    pub(crate) fn start(&self) -> Position {
        self.history.before(0).unwrap_or(self.position)
    }

    /// The version that a command made, if it has been accepted.
    pub(crate) fn made_by(&self, sender: &Sender) -> Option<Version> {
        let sought = sender.fingerprint();
        self.senders.iter().rposition(|&each| each == sought).map(|place| place as Version + 2)
    }

    /// How many of the moves in the history had been made by this version.
    pub(crate) fn moves_up_to(&self, version: Version) -> usize {
        self.history.moves().partition_point(|played| played.version <= version)
    }
}
