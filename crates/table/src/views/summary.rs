//! How a table stands, without its moves or secrets. It is stored beside the log, so that lists
//! need replay nothing, and it can always be made again from the log.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use thinnai_games::{GameKind, GameView, Position, Seat};
use ts_rs::TS;

use crate::{
    Call, Challenge, GameResult, GatheringId, Occupant, Owner, Person, Player, Table, Version,
    log::entry::Holder,
    play::clock::ClockView,
    seats::chair::{Absence, Chair},
};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Summary {
    pub(crate) version: Version,
    updated_at: u64,
    pub(crate) position: Position,
    pub(crate) seats: BTreeMap<Seat, Sitter>,
    near: Seat,
    pub(crate) host: Owner,
    pub(crate) listed_by: Vec<Player>,
    unseated: Vec<(Player, Seat)>,
    pub(crate) shared: bool,
    slow: bool,
    pub(crate) deserted: bool,
    untouched: bool,
    assisted: bool,
    pub(crate) waiting_for: Vec<Seat>,
    /// The seats that have yet to answer a takeback.
    pub(crate) asked: Vec<Seat>,
    pub(crate) result: Option<GameResult>,
    pub(crate) offered_by: Option<Player>,
    /// Someone who has declined is still here, but no longer lists the game.
    pub(crate) challenged: Option<Person>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    gathering: Option<GatheringId>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) refereed: bool,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub(crate) paused: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    clock: Option<ClockView>,
    /// Once a refereed game is over, the seats for which no person chose a move.
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    unplayed: Vec<Seat>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub(crate) struct Sitter {
    pub holder: Holder,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    absence: Option<Absence>,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    kept_name: Option<String>,
}

/// What one player is told of a summary.
#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct Outline {
    pub version: Version,
    /// When something last happened in the game, in milliseconds since 1970.
    #[ts(type = "number")]
    pub updated_at: u64,
    pub game: GameView,
    pub seats: BTreeMap<Seat, Occupant>,
    /// The seat to draw at the bottom of the screen.
    pub near: Seat,
    /// The seat that players are numbered from. It follows its player through rematches.
    pub first: Seat,
    /// Whether more than one player takes part, or is invited to.
    pub shared: bool,
    /// Whether the table is for days, rather than for now.
    pub slow: bool,
    /// Whether a seat is empty because its player has left.
    pub deserted: bool,
    /// Whether this player is the host.
    pub host: bool,
    /// The seat that this player had until someone else opened it, if they now have none.
    pub unseated: Option<Seat>,
    /// Whether the game began from the starting position, is one player's alone, and no person has
    /// chosen a move yet.
    pub untouched: bool,
    /// The people, or the open seats, that the game cannot go on without.
    pub waiting_for: Vec<Seat>,
    /// Whether a move was taken back against the computer.
    pub assisted: bool,
    /// How the game ended. It is null while the game goes on.
    pub result: Option<GameResult>,
    /// A seat of the player who asked for this game as a rematch, until another plays in it.
    pub offered_by: Option<Seat>,
    pub challenge: Option<Challenge>,
    /// Why the table wants this player's attention, if it does.
    pub call: Option<Call>,
    /// The gathering that the table was made in.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub gathering: Option<GatheringId>,
    /// Whether that gathering is the host, so that the players can only play or resign.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub refereed: bool,
    /// Whether it is holding the game up.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub paused: bool,
    #[serde(skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub clock: Option<ClockView>,
}

impl Table {
    /// It is made once for each version, however many ask.
    pub fn summary(&self) -> &Summary {
        self.summary.get_or_init(|| Box::new(self.summarise()))
    }

    fn summarise(&self) -> Summary {
        let sitter = |chair: &Chair| Sitter {
            holder: chair.holder.clone(),
            absence: chair.absence(),
            kept_name: chair.kept_name.clone(),
        };
        let mut listed_by: Vec<_> = self.listed_by().cloned().collect();
        listed_by.sort();
        listed_by.dedup();
        let is_reported = self.is_refereed() && self.outcome().is_some();
        let is_unplayed = |&seat: &Seat| is_reported && !self.has_chosen(seat);
        Summary {
            version: self.version,
            updated_at: self.updated_at,
            position: self.position,
            seats: self.seating.chairs().map(|(seat, chair)| (seat, sitter(chair))).collect(),
            near: self.seating.near(),
            host: self.host().clone(),
            listed_by,
            unseated: self.seating.all_unseated().map(|it| (it.player.clone(), it.seat)).collect(),
            shared: self.seating.is_shared(),
            slow: self.is_slow(),
            deserted: self.seating.is_deserted(),
            untouched: self.is_untouched(),
            assisted: self.assisted,
            waiting_for: self.waiting_for(),
            asked: self.takeback_view().map(|takeback| takeback.awaited).unwrap_or_default(),
            result: self.result(),
            offered_by: self.rematch_offered_by().cloned(),
            challenged: self.seating.challenge().cloned().filter(|_| self.outcome().is_none()),
            gathering: self.gathering.clone(),
            refereed: self.is_refereed(),
            paused: self.pace.is_paused() && self.outcome().is_none(),
            clock: self.clock_view(),
            unplayed: self.seating.chairs().map(|(seat, _)| seat).filter(is_unplayed).collect(),
        }
    }
}

impl Summary {
    /// The players whose lists have the game, each once.
    pub fn listed_by(&self) -> &[Player] {
        &self.listed_by
    }

    /// The game and its rule set.
    pub fn game(&self) -> (GameKind, String) {
        (self.position.kind(), self.position.rules())
    }

    pub fn version(&self) -> Version {
        self.version
    }

    pub fn updated_at(&self) -> u64 {
        self.updated_at
    }

    pub fn is_shared(&self) -> bool {
        self.shared
    }

    pub fn position(&self) -> &Position {
        &self.position
    }

    pub fn result(&self) -> Option<&GameResult> {
        self.result.as_ref()
    }

    pub fn gathering(&self) -> Option<&GatheringId> {
        self.gathering.as_ref()
    }

    pub fn is_refereed(&self) -> bool {
        self.refereed
    }

    /// Whether a refereed game has ended with no move of this seat's own choosing.
    pub fn is_unplayed(&self, seat: Seat) -> bool {
        self.unplayed.contains(&seat)
    }

    /// Whether a seat's time ran out on its last move.
    pub fn has_lapsed(&self, seat: Seat) -> bool {
        self.clock.as_ref().is_some_and(|clock| clock.lapses.contains_key(&seat))
    }

    pub fn has_open_seat(&self) -> bool {
        self.seats.values().any(|sitter| sitter.holder == Holder::Open)
    }

    /// The seats that people hold.
    pub fn players(&self) -> impl Iterator<Item = (Seat, &Player)> {
        self.seats.iter().filter_map(|(&seat, sitter)| Some((seat, sitter.holder.player()?)))
    }

    pub(crate) fn holds_any(&self, player: &Player, seats: &[Seat]) -> bool {
        self.seats_of(player).any(|seat| seats.contains(&seat))
    }

    pub(crate) fn seats_of(&self, player: &Player) -> impl Iterator<Item = Seat> {
        let is_own = move |seat: &Seat| self.holder(*seat).and_then(Holder::player) == Some(player);
        self.position.seats().into_iter().filter(is_own)
    }

    pub(crate) fn holder(&self, seat: Seat) -> Option<&Holder> {
        self.seats.get(&seat).map(|sitter| &sitter.holder)
    }

    pub fn outline(&self, player: &Player) -> Outline {
        let occupant = |sitter: &Sitter| match &sitter.holder {
            Holder::Person { player: holder, name, emblem, program } => Occupant::Person {
                here: holder == player,
                host: self.host.player() == Some(holder),
                name: name.clone(),
                emblem: *emblem,
                program: program.then_some(true),
                absence: sitter.absence,
            },
            Holder::Computer { bot } => Occupant::Computer { bot: bot.clone() },
            Holder::Open => Occupant::Open { name: sitter.kept_name.clone() },
        };
        let challenge = |person: &Person| Challenge {
            name: person.name.clone(),
            emblem: person.emblem,
            here: person.player == *player,
            declined: self.challenged().is_none(),
        };
        let own: Vec<_> = self.seats_of(player).collect();
        let unseated = self.unseated.iter().find(|(each, _)| each == player && own.is_empty());
        Outline {
            version: self.version,
            updated_at: self.updated_at,
            game: self.position.view(),
            seats: self.seats.iter().map(|(&seat, sitter)| (seat, occupant(sitter))).collect(),
            near: own.first().copied().filter(|_| !own.contains(&self.near)).unwrap_or(self.near),
            first: self.near,
            shared: self.shared,
            slow: self.slow,
            deserted: self.deserted && self.result.is_none(),
            host: self.host.player() == Some(player),
            unseated: unseated.map(|&(_, seat)| seat),
            untouched: self.untouched,
            waiting_for: self.waiting_for.clone(),
            assisted: self.assisted,
            result: self.result.clone(),
            offered_by: self.offered_by.as_ref().and_then(|asker| self.seats_of(asker).next()),
            challenge: self.challenged.as_ref().map(challenge),
            call: self.call(player),
            gathering: self.gathering.clone(),
            refereed: self.refereed,
            paused: self.paused,
            clock: self.clock.clone(),
        }
    }
}
