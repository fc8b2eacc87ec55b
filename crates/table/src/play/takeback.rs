//! Taking a move back. It happens at once when one player has every seat, and needs everyone's
//! consent when there are several.

use serde::Serialize;
use thinnai_games::Seat;
use ts_rs::TS;

use crate::{
    Player, Refusal, Table, Version,
    log::{entry::Event, history::Kind},
};

/// A request to take a move back. It lapses when the position or a seat changes.
#[derive(Clone, Debug)]
pub(crate) struct Takeback {
    pub asker: Player,
    pub asked_at: Version,
    pub to: Version,
    pub agreed: Vec<Player>,
    pub declined: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, TS)]
pub struct TakebackView {
    /// Whose move it was.
    pub seat: Seat,
    /// The other seats that have chosen a move since, which would be taken back too.
    pub replies: Vec<Seat>,
    /// The seats that have yet to answer. It is empty once one has declined.
    pub awaited: Vec<Seat>,
    pub declined: bool,
}

impl Table {
    pub(crate) fn undoing(&self, player: &Player) -> Result<Event, Refusal> {
        let to = self.undo_target(player).ok_or(Refusal::NothingToUndo)?;
        if self.seats_to_ask(player).next().is_none() {
            return Ok(Event::Undone { to });
        }
        match &self.takeback {
            Some(takeback) if !takeback.declined || takeback.asker == *player => {
                Err(Refusal::AlreadyAsked)
            }
            _ => Ok(Event::UndoAsked { to }),
        }
    }

    pub(crate) fn answering(
        &self,
        player: &Player,
        seen: Version,
        agree: bool,
    ) -> Result<Event, Refusal> {
        let takeback = self.takeback.as_ref().ok_or(Refusal::NothingToAnswer)?;
        let (own, others): (Vec<_>, Vec<_>) =
            self.yet_to_answer(takeback).partition(|&seat| self.seating.plays(player, seat));
        if own.is_empty() || seen < takeback.asked_at {
            Err(Refusal::NothingToAnswer)
        } else if agree && others.is_empty() {
            Ok(Event::Undone { to: takeback.to })
        } else {
            Ok(Event::UndoAnswered { agree })
        }
    }

    pub(crate) fn takeback_view(&self) -> Option<TakebackView> {
        let takeback = self.takeback.as_ref().filter(|_| self.outcome().is_none())?;
        let (first, later) = self.history.moves()[self.moves_up_to(takeback.to)..].split_first()?;
        let replied = |&seat: &Seat| {
            seat != first.seat && later.iter().any(|it| it.seat == seat && it.kind == Kind::Choice)
        };
        Some(TakebackView {
            seat: first.seat,
            replies: self.position.seats().into_iter().filter(replied).collect(),
            awaited: self.yet_to_answer(takeback).collect(),
            declined: takeback.declined,
        })
    }

    /// The version before the player's last choice, if that can be taken back.
    fn undo_target(&self, player: &Player) -> Option<Version> {
        // Nobody can agree for an empty seat, or for someone who is away.
        let cannot_agree = |seat| {
            self.seating
                .get(seat)
                .is_none_or(|chair| chair.player().is_none() || chair.stand_in.is_some())
        };
        if self.outcome().is_some() || self.seats_to_ask(player).any(cannot_agree) {
            return None;
        }
        let throws_are_final = self.is_between_people();
        let mut undoable = self
            .history
            .moves()
            .iter()
            .rev()
            .take_while(|played| !(throws_are_final && played.is_throw()));
        let choice = undoable.find(|played| {
            played.kind == Kind::Choice && self.seating.plays(player, played.seat)
        })?;
        Some(choice.version - 1)
    }

    /// Whether an undo that went past a throw could show it to one person before another.
    fn is_between_people(&self) -> bool {
        self.seating.is_shared() || self.people_oppose()
    }

    /// Whether there are people, or seats for them, on more than one side.
    pub(crate) fn people_oppose(&self) -> bool {
        let people = self.seating.chairs().filter(|(_, chair)| chair.is_for_a_person());
        let mut sides = people.map(|(seat, _)| self.position.side(seat));
        sides.next().is_some_and(|first| sides.any(|side| side != first))
    }

    fn seats_to_ask(&self, asker: &Player) -> impl Iterator<Item = Seat> {
        self.seating
            .chairs()
            .filter(move |(_, chair)| chair.is_for_a_person() && chair.player() != Some(asker))
            .map(|(seat, _)| seat)
    }

    fn yet_to_answer(&self, takeback: &Takeback) -> impl Iterator<Item = Seat> {
        self.seats_to_ask(&takeback.asker).filter(|&seat| {
            !takeback.declined
                && !takeback.agreed.iter().any(|player| self.seating.plays(player, seat))
        })
    }
}
