use std::collections::{BTreeMap, HashMap};

use thinnai_games::{Outcome, Position, Seat};

use crate::{
    Autoplay, Entry, Forfeit, GatheringId, Person, Player, Salt, Secret, Sender, Series, TableId,
    Version,
    log::{
        entry::{Creation, Event, Holder},
        history::{History, Played},
    },
    play::{clock::Clock, takeback::Takeback},
    seats::{
        commands::{Absence, Chair},
        vacancy::Unseated,
    },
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
    /// When the position last changed, or someone last came to a seat.
    pub(crate) waiting_since: u64,
    pub(crate) last_heard: HashMap<Player, u64>,
    pub(crate) host: Player,
    /// Who made the table. For a rematch, that is who asked for it.
    pub(crate) creator: Option<Player>,
    pub(crate) seats: BTreeMap<Seat, Chair>,
    /// Each seat that has been freed, in order. Each made a new edition of the invitation.
    pub(crate) freed: Vec<Seat>,
    pub(crate) unseated: Vec<Unseated>,
    /// The players who have taken the game off their lists.
    pub(crate) removed_by: Vec<Player>,
    /// Whom the open seat is for, until someone takes it.
    pub(crate) challenged: Option<Person>,
    /// Everyone whose name the log may hold.
    pub(crate) named: Vec<Player>,
    pub(crate) slow: bool,
    pub(crate) autoplays: Vec<(Player, Autoplay)>,
    pub(crate) near: Seat,
    pub(crate) seed: Secret,
    pub(crate) keyring: Secret,
    pub(crate) salts: BTreeMap<Seat, Salt>,
    /// Whether the salts can no longer change. The first throw sets this, even if it is later
    /// undone.
    pub(crate) salts_fixed: bool,
    pub(crate) position: Position,
    pub(crate) history: History,
    pub(crate) takeback: Option<Takeback>,
    pub(crate) resigned: Option<Seat>,
    /// Why that seat lost, if it did not choose to.
    pub(crate) forfeit: Option<Forfeit>,
    /// Whether the referee ended the game.
    pub(crate) stopped: bool,
    /// The version that ended the game early, if one did.
    cut_short_at: Version,
    pub(crate) gathering: Option<GatheringId>,
    pub(crate) clock: Option<Box<Clock>>,
    pub(crate) paused: bool,
    pub(crate) assisted: bool,
    /// Whether the table was made with help on, even between people.
    pub(crate) help: bool,
    pub(crate) offline: bool,
    /// The score before this game.
    pub(crate) earlier: Series,
    /// The game that this is a rematch of.
    pub(crate) previous: Option<TableId>,
    /// Who began the next game, and at which version of this one.
    pub(crate) rematched: Option<(Player, Version)>,
    /// How many rematches have been made and then deleted.
    pub(crate) rematches_cancelled: u32,
    /// Who turned the last rematch down, if it was not the one who asked for it.
    pub(crate) rematch_declined_by: Option<Player>,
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
        let Creation { game, rules, position, seats, .. } = *creation;
        let challenged = creation.challenged.iter().map(|person| &person.player);
        let seated = seats.values().filter_map(Holder::player);
        let others = creation.namesakes.iter().map(|(_, player)| player).chain([&creation.host]);
        let mut named: Vec<_> = seated.chain(challenged).chain(others).cloned().collect();
        named.sort();
        named.dedup();
        let chair = |(seat, holder)| {
            let mut chair = Chair::new(holder);
            let namesakes = creation.namesakes.iter().filter(|(each, _)| *each == seat);
            chair.namesakes.extend(namesakes.map(|(_, player)| player.clone()));
            (seat, chair)
        };
        Some(Self {
            version: 1,
            moved_at: 1,
            created_at: entry.at,
            updated_at: entry.at,
            last_entry_at: entry.at,
            waiting_since: entry.at,
            last_heard: HashMap::new(),
            host: creation.host,
            seats: seats.into_iter().map(chair).collect(),
            creator: entry.by.map(|sender| sender.player),
            freed: creation.freed,
            unseated: Vec::new(),
            removed_by: Vec::new(),
            challenged: creation.challenged,
            named,
            slow: creation.slow,
            autoplays: creation.autoplays,
            near: creation.near,
            seed: creation.seed,
            keyring: creation.keyring,
            salts: BTreeMap::new(),
            salts_fixed: false,
            position: Position::new(game, Some(&rules), Some(&position)).ok()?,
            history: History::default(),
            takeback: None,
            resigned: None,
            forfeit: None,
            stopped: false,
            cut_short_at: 0,
            gathering: creation.gathering,
            clock: creation.move_seconds.map(Clock::new),
            paused: false,
            assisted: false,
            help: creation.help,
            offline: creation.offline,
            earlier: creation.series,
            previous: creation.previous,
            rematched: None,
            rematches_cancelled: 0,
            rematch_declined_by: None,
            senders: Vec::new(),
        })
    }

    /// Makes the next version. After an error the table must be thrown away.
    pub fn apply(&mut self, entry: Entry) -> Result<(), BrokenLog> {
        self.version += 1;
        self.last_entry_at = entry.at;
        // When one player removes a finished game, it must not move to the top of the others'
        // lists.
        if !(matches!(entry.event, Event::Removed | Event::Forgotten) && self.outcome().is_some()) {
            self.updated_at = entry.at;
        }
        let by = entry.by.as_ref().map(|sender| sender.player.clone());
        self.apply_event(entry.event, by.clone()).ok_or(BrokenLog { version: self.version })?;
        self.last_heard.extend(by.map(|player| (player, entry.at)));
        self.senders.push(entry.by.as_ref().map_or(0, Sender::fingerprint));
        Ok(())
    }

    fn apply_event(&mut self, event: Event, by: Option<Player>) -> Option<()> {
        let version = self.version;
        match event {
            Event::Created(_) => return None,
            Event::Played { action } => {
                let chair = self.seats.get(&self.position.turn().seat()?)?;
                let played = Played::new(version, &self.position, &action, chair.absence())?;
                self.history.push(self.position, played);
                self.position.advance(&action).ok()?;
                self.salts_fixed |= played.is_throw();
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
            Event::Resigned { seat } => self.concede(seat, None),
            Event::HandedOver { seat, bot } => self.stand_in(seat, bot, Absence::Resigned)?,
            Event::StoodIn { seat, bot } => self.stand_in(seat, bot, Absence::Away)?,
            Event::Returned => {
                for chair in self.seats.values_mut().filter(|chair| chair.player() == by.as_ref()) {
                    chair.stand_in.take_if(|(_, why)| *why == Absence::Away);
                }
                self.waiting_since = self.updated_at;
            }
            Event::Seated { seat, holder } => self.reseat(seat, holder, by?)?,
            Event::Challenged { person } => {
                self.note_named(&person.player);
                self.removed_by.retain(|player| *player != person.player);
                self.challenged = Some(person);
            }
            Event::Freed { seat } => self.free(seat, by?)?,
            Event::Named { seat, name: given } => {
                let chair = self.seats.get_mut(&seat)?;
                chair.note_name(given.as_deref());
                let Holder::Person { name, .. } = &mut chair.holder else { return None };
                *name = given;
            }
            Event::EmblemChosen { seat, emblem: chosen } => {
                match &mut self.seats.get_mut(&seat)?.holder {
                    Holder::Person { emblem, .. } => *emblem = chosen,
                    Holder::Computer { .. } | Holder::Open => return None,
                }
            }
            Event::Salted { salt } => {
                let player = by?;
                let own = self.unsalted().filter(|&seat| self.plays(&player, seat));
                let salted: Vec<_> = own.map(|seat| (seat, salt)).collect();
                self.salts.extend(salted);
                self.waiting_since = self.updated_at;
            }
            Event::Rematched => self.rematched = Some((by?, version)),
            Event::RematchCancelled => {
                let (asker, _) = self.rematched.take()?;
                self.rematches_cancelled += 1;
                self.rematch_declined_by = by.filter(|player| *player != asker);
            }
            Event::Removed => self.remove_for(by?)?,
            Event::Paced { slow } => (self.slow, self.waiting_since) = (slow, self.updated_at),
            Event::AutoplayChosen { autoplay } => {
                let player = by?;
                self.autoplays.retain(|(each, _)| *each != player);
                self.autoplays.push((player, autoplay));
            }
            Event::Forgotten => self.named.retain(|each| Some(each) != by.as_ref()),
            Event::TimedOut { seat, bot } => self.time_out(seat, bot)?,
            Event::TimeAdded { ms } => self.add_time(ms)?,
            Event::Paused { paused } => {
                (self.paused, self.waiting_since) = (paused, self.updated_at);
            }
            Event::Forfeited { seat, cause } => self.concede(seat, Some(cause)),
            Event::Stopped => (self.stopped, self.cut_short_at) = (true, version),
        }
        Some(())
    }

    fn moved(&mut self) {
        self.moved_at = self.version;
        self.waiting_since = self.updated_at;
        self.takeback = None;
    }

    pub(crate) fn concede(&mut self, seat: Seat, forfeit: Option<Forfeit>) {
        (self.resigned, self.forfeit, self.cut_short_at) = (Some(seat), forfeit, self.version);
    }

    pub(crate) fn stand_in(&mut self, seat: Seat, bot: String, why: Absence) -> Option<()> {
        self.seats.get_mut(&seat)?.stand_in = Some((bot, why));
        self.takeback = None;
        Some(())
    }

    pub fn version(&self) -> Version {
        self.version
    }

    /// The version that ended the game, if it is over.
    pub fn ended_at(&self) -> Version {
        self.moved_at.max(self.cut_short_at)
    }

    pub fn is_slow(&self) -> bool {
        self.slow
    }

    pub fn last_entry_at(&self) -> u64 {
        self.last_entry_at
    }

    /// When something last happened in the game.
    pub fn updated_at(&self) -> u64 {
        self.updated_at
    }

    pub fn outcome(&self) -> Option<Outcome> {
        let as_it_stands = || self.stopped.then(|| self.position.outcome_as_it_stands());
        self.position.outcome_if_resigned(self.resigned).or_else(as_it_stands)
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
