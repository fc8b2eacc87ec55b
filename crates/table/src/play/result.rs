//! How a game ended, and what it adds to a player's score.

use serde::{Deserialize, Serialize};
use thinnai_games::{GameKind, Outcome, Seat, record::Record};
use ts_rs::TS;

use super::credits::Reason;
use crate::{Credits, Forfeit, Player, Table, log::entry::Holder, seats::chair::Absence};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, TS)]
pub struct GameResult {
    /// The winning seats. It is empty for a draw.
    pub winners: Vec<Seat>,
    /// The seat that conceded for its side.
    pub resigned: Option<Seat>,
    /// Whether the winners' seats were all empty, so that nobody really won.
    pub called_off: bool,
    /// The seats that resigned from a game of more than two sides. The computer played them on.
    pub handed_over: Vec<Seat>,
    /// The seats that the computer played while their person was away.
    pub stood_in: Vec<Seat>,
    /// The seats that were given to the computer after a person had played them.
    pub replaced: Vec<Seat>,
    /// The seats that an opponent took after someone else had played them.
    pub taken_over: Vec<Seat>,
    /// Why the seat in `resigned` lost, if it did not choose to.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    #[ts(optional)]
    pub forfeit: Option<Forfeit>,
    /// Whether a referee ended the game, so that it was decided as it stood.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stopped: bool,
}

/// How a player has done against one level at one game.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
pub struct LevelScore {
    pub game: GameKind,
    pub bot: String,
    pub won: u32,
    pub drawn: u32,
    pub lost: u32,
}

impl GameResult {
    pub fn of_record(record: &Record, credits: &Credits) -> Option<Self> {
        let is_unfinished = record.outcome().is_none() && record.end.sides().len() == 2;
        let called_off = credits.called_off.filter(|_| is_unfinished);
        let resigned = record.resigned.or(called_off);
        let as_it_stood = credits.stopped.then(|| record.end.outcome_as_it_stands());
        let outcome = record.end.outcome_if_resigned(resigned).or(as_it_stood)?;
        let result = Self::of(outcome, resigned, credits);
        Some(Self { called_off: called_off.is_some(), ..result })
    }

    fn of(outcome: Outcome, resigned: Option<Seat>, credits: &Credits) -> Self {
        Self {
            winners: match outcome {
                Outcome::Win(side) => side.seats().collect(),
                Outcome::Draw => Vec::new(),
            },
            resigned,
            called_off: credits.called_off.is_some(),
            handed_over: credits.substituted(Reason::Resigned),
            stood_in: credits.substituted(Reason::Away),
            replaced: credits.substituted(Reason::Left),
            taken_over: credits.taken_over.clone(),
            forfeit: credits.forfeit.map(|(_, cause)| cause),
            stopped: credits.stopped,
        }
    }

    /// Whether the game is a win for whoever holds these seats.
    pub(crate) fn is_won_by(&self, seats: impl IntoIterator<Item = Seat>) -> bool {
        let has_won = |seat| self.winners.contains(&seat) && !self.handed_over.contains(&seat);
        !self.called_off && seats.into_iter().any(has_won)
    }
}

impl Table {
    pub(crate) fn result(&self) -> Option<GameResult> {
        Some(GameResult::of(self.outcome()?, self.ending.resigned(), &self.credits()))
    }

    /// The result, if it counts for this player, whoever they played. They must have played one side
    /// from the start, with no undo against the computer, no stand-in and no seat changing hands.
    /// The clock may make some of their moves, but not all.
    pub(crate) fn result_for(&self, player: &Player) -> Option<GameResult> {
        let result = self.result().filter(|it| !it.called_off && it.stood_in.is_empty())?;
        let never_changed_hands = self.seating.chairs().all(|(seat, chair)| {
            self.choosers(seat).iter().all(|holder| holder.is_same_as(&chair.holder))
        });
        let is_own = |seat| {
            let has_lapsed = self
                .history
                .moves()
                .iter()
                .any(|it| it.seat == seat && it.absence == Some(Absence::OutOfTime));
            !self.is_held_by_opponent(seat) && (self.has_chosen(seat) || !has_lapsed)
        };
        let is_fair = never_changed_hands && !self.assisted && self.start().is_start();
        (is_fair && self.seats_of(player).any(is_own)).then_some(result)
    }

    pub(crate) fn has_chosen(&self, seat: Seat) -> bool {
        !self.choosers(seat).is_empty()
    }

    /// What this game adds to a player's score against a level, which must have made every move
    /// against them. A refereed game adds nothing, nor does one in which they never chose a move.
    pub fn score(&self, player: &Player) -> Option<LevelScore> {
        let result = self.result_for(player).filter(|_| !self.is_refereed())?;
        let seat = self.seats_of(player).find(|&own| self.has_chosen(own))?;
        let own = self.position.side(seat);
        let mut opponents = self
            .seating
            .chairs()
            .filter(|(seat, _)| !own.contains(*seat))
            .map(|(_, chair)| &chair.holder);
        let first @ Holder::Computer { bot } = opponents.next()? else { return None };
        let (won, drawn) = (result.is_won_by([seat]), result.winners.is_empty());
        opponents.all(|other| other == first).then(|| LevelScore {
            game: self.position.kind(),
            bot: bot.clone(),
            won: won.into(),
            drawn: drawn.into(),
            lost: (!won && !drawn).into(),
        })
    }
}
