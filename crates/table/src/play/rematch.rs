//! The next game between the same players, and their running score.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_games::{Position, Seat};
use ts_rs::TS;

use crate::{
    Entry, Owner, Player, Refusal, Secret, Sender, Table, TableId, Version,
    log::entry::{Creation, Event, Holder},
    seats::chair::Chair,
};

/// The games that these players have finished in a row.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct Series {
    pub games: u32,
    /// Each player's wins, by the seat that they now have. Partners each count their side's wins.
    pub wins: BTreeMap<Seat, u32>,
}

#[derive(Clone, Debug)]
pub(crate) struct NextGame {
    pub table: TableId,
    /// Who began it, and at which version of this game.
    pub by: Player,
    pub version: Version,
}

/// The games before and after this one.
#[derive(Clone, Debug)]
pub(crate) struct Rematches {
    /// The score before this game.
    earlier: Series,
    previous: Option<TableId>,
    /// Who made this table. For a rematch, that is who asked for it.
    creator: Option<Player>,
    begun: Option<NextGame>,
    /// How many next games have been made and then deleted.
    cancelled: u32,
    /// Who turned the last one down, if it was not the one who asked for it.
    declined_by: Option<Player>,
}

impl Rematches {
    pub fn new(creation: &Creation, creator: Option<Player>) -> Self {
        let (earlier, previous) = (creation.series.clone(), creation.previous.clone());
        Self { earlier, previous, creator, begun: None, cancelled: 0, declined_by: None }
    }

    pub fn previous(&self) -> Option<TableId> {
        self.previous.clone()
    }

    pub fn begun(&self) -> Option<&NextGame> {
        self.begun.as_ref()
    }

    /// This lasts until another is offered.
    pub fn declined_by(&self) -> Option<&Player> {
        self.declined_by.as_ref().filter(|_| self.begun.is_none())
    }

    pub fn begin(&mut self, next: NextGame) {
        self.begun = Some(next);
    }

    pub fn cancel(&mut self, by: Option<Player>) -> Option<()> {
        let asker = self.begun.take()?.by;
        self.cancelled += 1;
        self.declined_by = by.filter(|player| *player != asker);
        Some(())
    }
}

impl Table {
    /// The score so far, with this game once it is over. It starts afresh when a seat goes to
    /// another player, so that nobody inherits a win. Nor does anyone win by way of a stand-in.
    pub(crate) fn series(&self) -> Series {
        let mut series =
            if self.has_new_player() { Series::default() } else { self.rematches.earlier.clone() };
        if let Some(result) = self.result().filter(|it| !it.called_off && it.stood_in.is_empty()) {
            series.games += 1;
            for &seat in result.winners.iter().filter(|&&seat| result.is_won_by([seat])) {
                *series.wins.entry(seat).or_default() += 1;
            }
        }
        series
    }

    /// Someone at another device who has the same name is taken to be the same person.
    fn has_new_player(&self) -> bool {
        self.seating.chairs().any(|(seat, chair)| {
            let (first, last) = (chair.holder_at(1), &chair.holder);
            let is_same = match last {
                Holder::Open => true,
                Holder::Computer { .. } => first == last,
                Holder::Person { .. } => {
                    first.is_same_as(last)
                        || (first.name() == last.name() && !self.is_held_by_opponent(seat))
                }
            };
            !is_same
        })
    }

    /// The id for the table of the rematch that a command asks for.
    pub fn rematch_id(&self, sender: &Sender) -> TableId {
        if self.is_on_device() { TableId::on_device(sender) } else { self.derived_rematch_id() }
    }

    /// Players who ask together get the same id, and so meet at one table. A device chooses its own
    /// seed, and so could take another game's id if its ids were made this way.
    pub(crate) fn derived_rematch_id(&self) -> TableId {
        let name = format!("rematch of {}", self.throws.commitment());
        TableId::derived_from(&match self.rematches.cancelled {
            0 => name,
            cancelled => format!("{name} {cancelled}"),
        })
    }

    /// The next game, if one has been made.
    pub fn next(&self) -> Option<TableId> {
        self.rematches.begun().map(|next| next.table.clone())
    }

    /// Who asked for this game, while it is a rematch in which no other player has played.
    pub(crate) fn rematch_offered_by(&self) -> Option<&Player> {
        let is_rematch = self.rematches.previous.is_some() || self.rematches.earlier.games > 0;
        let asker =
            self.rematches.creator.as_ref().filter(|_| is_rematch && self.outcome().is_none())?;
        let mut players = self.history.moves().iter().filter_map(|it| self.maker(it)?.player());
        let is_asking = self.is_member(asker) && self.members().any(|member| member != asker);
        (is_asking && players.all(|player| player == asker)).then_some(asker)
    }

    /// The first entry of the rematch's table. `id` is this table's.
    pub fn rematch(
        &self,
        id: &TableId,
        sender: Sender,
        seed: Secret,
        now: u64,
    ) -> Result<Entry, Refusal> {
        let (game, rules) = (self.position.kind(), self.position.rules());
        let start = Position::new(game, Some(&rules), None)?;
        let next = game.profile().rematch_seat;
        let is_forgotten = |player: &Player| !self.names(player);
        let seated = |(seat, chair): (_, &Chair)| {
            let is_empty = chair.player().is_some_and(is_forgotten);
            (next(seat), if is_empty { Holder::Open } else { chair.holder.clone() })
        };
        let seats: BTreeMap<_, _> = self.seating.chairs().map(seated).collect();
        // Whoever comes to an empty seat has had no part in the score.
        let is_full = seats.values().all(|holder| *holder != Holder::Open);
        let Series { games, wins } = if is_full { self.series() } else { Series::default() };
        let wins = wins.into_iter().map(|(seat, wins)| (next(seat), wins)).collect();
        let host =
            self.host().player().filter(|host| !is_forgotten(host)).unwrap_or(&sender.player);
        let named = self.seating.chairs().filter(|(_, chair)| chair.holder.name().is_some());
        let namesakes = named.flat_map(|(seat, chair)| {
            chair.namesakes.iter().map(move |player| (next(seat), player.clone()))
        });
        let creation = Creation {
            namesakes: namesakes.collect(),
            near: next(self.seating.near()),
            series: Series { games, wins },
            help: self.help,
            on_device: self.is_on_device(),
            previous: Some(id.clone()),
            freed: self.seating.freed().iter().copied().map(next).collect(),
            slow: self.is_slow(),
            autoplays: self.pace.autoplays().to_vec(),
            gathering: self.gathering.clone(),
            ..Creation::plain(
                &start,
                seats,
                Owner::Player(host.clone()),
                [seed, self.keyring.clone()],
            )
        };
        Ok(Entry { at: now, by: Some(sender), event: Event::Created(Box::new(creation)) })
    }
}

impl Entry {
    /// The entry for a table whose [next game](Table::next) has been deleted.
    pub fn rematch_cancelled(by: Option<Sender>, now: u64) -> Self {
        Self { at: now, by, event: Event::RematchCancelled }
    }
}
