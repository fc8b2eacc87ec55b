//! What a gathering does by itself. It compares the tables that it wants with those that there are,
//! so work that is cut short, or done twice, does no harm.

use std::collections::{HashMap, HashSet};

use thinnai_games::Seat;
use thinnai_table::{Direction, Fixture, Person, Presence, Summary, TableId, Terms};

use crate::{
    Entry, Gathering, MemberId,
    contest::{Contest, Pairing, Score},
    entry::Event,
    gathering::Move,
};

/// A gathering's unfinished tables, and any of those that it [wants](Gathering::wanted) that exist.
/// The unfinished must be read before the log, so that none is newer than the gathering.
pub type Tables = HashMap<TableId, Summary>;

#[derive(Debug)]
pub enum Work {
    /// Make this table, unless it exists.
    Make(TableId, Box<Fixture>),
    /// A move must be followed until the table no longer needs it, since it is given only once.
    Direct(TableId, Direction),
    /// Store this as the next entry, but only once all the work before it is done.
    Append(Box<Entry>),
    /// Delete the log, and every table that the gathering has refereed.
    Erase,
}

impl Gathering {
    pub(crate) fn table_id(&self, name: &str) -> TableId {
        TableId::derived_from(&format!("{name} of {}", self.secret.key("tables")))
    }

    /// All but the contest's number count from 0.
    pub(crate) fn game_id(&self, contest: &Contest, [round, board, game]: [usize; 3]) -> TableId {
        self.table_id(&format!(
            "contest {} round {round} board {board} game {game}",
            contest.number
        ))
    }

    /// Each undecided pairing with its board, and the table of the game that it has reached.
    pub(crate) fn in_play(&self) -> impl Iterator<Item = (usize, &Pairing, TableId)> {
        self.running().into_iter().flat_map(move |contest| {
            contest.undecided().map(move |(board, pairing)| {
                let place = [contest.rounds.len() - 1, board, pairing.games.len()];
                (board, pairing, self.game_id(contest, place))
            })
        })
    }

    /// The undecided pairing that a member is playing in, with its board and their side.
    pub(crate) fn pairing_of(
        &self,
        member: MemberId,
    ) -> Option<(&Contest, usize, &Pairing, usize)> {
        let contest = self.running().filter(|contest| contest.is_playing(member))?;
        let entrant = contest.entrant_of(member)?;
        contest.undecided().find_map(|(board, it)| Some((contest, board, it, it.side_of(entrant)?)))
    }

    /// The contest's table at which a member should be playing.
    pub(crate) fn contest_table(&self, member: MemberId) -> Option<TableId> {
        let (contest, board, pairing, _) = self.pairing_of(member)?;
        Some(self.game_id(contest, [contest.rounds.len() - 1, board, pairing.games.len()]))
    }

    /// The tables whose summaries the due work and the wall need, even if they are finished.
    pub fn wanted(&self) -> Vec<TableId> {
        self.in_play().map(|(.., table)| table).chain(self.round_tables().map(|it| it.1)).collect()
    }

    /// When there is something to do that no table will prompt, once the work in hand is done.
    pub fn due_at(&self) -> Option<u64> {
        self.running()?.next_round_at()
    }

    /// What to do now. After that there may be more.
    pub fn due_work(&self, tables: &Tables, presence: &Presence, now: u64) -> Vec<Work> {
        if self.is_deleted {
            return vec![Work::Erase];
        }
        let (mut work, mut scores, mut live) = (Vec::new(), Vec::new(), HashSet::new());
        if let Some(contest) = self.running() {
            for (board, pairing, id) in self.in_play() {
                match tables.get(&id) {
                    None => {
                        work.push(Work::Make(id.clone(), self.fixture(contest, pairing).into()));
                    }
                    Some(table) => {
                        scores.extend(Score::of(board, pairing, table, presence));
                        let needed = self.directions(contest, pairing).find(|it| table.needs(it));
                        work.extend(needed.map(|direction| Work::Direct(id.clone(), direction)));
                    }
                }
                live.insert(id);
            }
        }
        // An organiser has given these games' results, or thrown their contest away.
        let strays =
            tables.iter().filter(|(id, it)| it.needs(&Direction::Stop) && !live.contains(id));
        work.extend(strays.map(|(id, _)| Work::Direct(id.clone(), Direction::Stop)));

        let event = if !scores.is_empty() {
            Some(Event::Scored { scores })
        } else if let Some(found) = self.unseated.first() {
            work.push(Work::Make(found.table.clone(), self.fixture_of(found).into()));
            Some(Event::Seated { matched: found.version })
        } else if let Some(Move { version, from, to }) = self.moves.first() {
            let direction = Direction::Move { from: from.clone(), to: to.clone() };
            let left_behind = tables.iter().filter(|(_, table)| table.needs(&direction));
            work.extend(left_behind.map(|(id, _)| Work::Direct(id.clone(), direction.clone())));
            Some(Event::Followed { taken: *version })
        } else {
            let due = || self.running()?.due(&self.secret, now);
            self.interruption(presence, now).or_else(due)
        };
        work.extend(event.map(|event| Work::Append(Entry::automatic(event, now).into())));
        work
    }

    fn people(&self, contest: &Contest, pairing: &Pairing) -> Vec<(Seat, Option<Person>)> {
        let person = |member: MemberId| self.members[member].person.clone();
        let seating = contest.seating(pairing, pairing.games.len());
        seating.into_iter().map(|(seat, member)| (seat, member.map(person))).collect()
    }

    fn fixture(&self, contest: &Contest, pairing: &Pairing) -> Fixture {
        let people = self.people(contest, pairing).into_iter();
        Fixture {
            gathering: self.id.clone(),
            start: contest.start,
            people: people.filter_map(|(seat, person)| Some((seat, person?))).collect(),
            terms: Terms::Refereed { move_seconds: contest.plan.move_seconds },
        }
    }

    /// What should hold at a pairing's table, the most pressing first.
    fn directions(&self, contest: &Contest, pairing: &Pairing) -> impl Iterator<Item = Direction> {
        let seat_of = |side| contest.side_in(side, pairing.games.len()).seats().next();
        let forfeit = pairing.forfeit.and_then(seat_of).map(Direction::Forfeit);
        let stop = pairing.last_game.map(|_| Direction::Stop);
        let seats = self.people(contest, pairing).into_iter();
        let seats = seats.map(|(seat, person)| Direction::Seat(seat, person));
        forfeit.into_iter().chain(stop).chain([Direction::Pause(contest.paused)]).chain(seats)
    }
}
