//! Why a table wants someone, whom an entry should alert, and what they are then told.

use serde::Serialize;
use thinnai_games::{GameKind, Seat};
use ts_rs::TS;

use crate::{Entry, Player, Summary, log::entry::Holder};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Call {
    /// Others are waiting for them to play.
    Turn,
    Takeback,
    Rematch,
    Challenge,
    /// Their challenge has been declined.
    Declined,
    /// Someone has left, and their seat is empty.
    Deserted,
    Result,
}

/// Someone whom an entry concerns, and who did not make it.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Alert {
    pub player: Player,
    /// The seat that a guest has just taken, if that is the news.
    pub guest: Option<Seat>,
}

/// What a notification says. The device that gets it has the words.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, TS)]
pub struct Notice {
    pub cause: Cause,
    pub game: GameKind,
    /// Who asked or sat down, or else another person at the table.
    pub name: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Cause {
    Turn,
    Takeback,
    Rematch,
    Challenge,
    Guest,
    Deserted,
    Won,
    Ended,
}

impl Summary {
    /// Who has been challenged, and has yet to answer.
    pub fn challenged(&self) -> Option<&Player> {
        self.challenged.as_ref().map(|it| &it.player).filter(|it| self.listed_by.contains(it))
    }

    pub(crate) fn call(&self, player: &Player) -> Option<Call> {
        let holds_any = |seats: &[Seat]| self.holds_any(player, seats);
        let is_seated = self.seats_of(player).next().is_some();
        if !self.listed_by.contains(player) {
            None
        } else if self.result.is_some() {
            Some(Call::Result)
        } else if self.challenged() == Some(player) {
            Some(Call::Challenge)
        } else if self.challenged.is_some() && self.challenged().is_none() {
            Some(Call::Declined)
        } else if is_seated && self.offered_by.as_ref().is_some_and(|asker| asker != player) {
            Some(Call::Rematch)
        } else if holds_any(&self.asked) {
            Some(Call::Takeback)
        } else if is_seated && self.deserted && !holds_any(&self.waiting_for) {
            Some(Call::Deserted)
        } else {
            // Nobody is waiting for a challenger who has yet to be answered.
            let is_awaited =
                self.shared && self.challenged.is_none() && holds_any(&self.waiting_for);
            is_awaited.then_some(Call::Turn)
        }
    }

    /// The players whom a game in progress is calling.
    pub fn called(&self) -> impl Iterator<Item = &Player> {
        self.listed_by.iter().filter(|player| self.result.is_none() && self.call(player).is_some())
    }

    /// Who is asking this player for a new game.
    pub fn asker_of(&self, player: &Player) -> Option<&Player> {
        match self.call(player)? {
            Call::Challenge => self.host.player(),
            Call::Rematch => self.offered_by.as_ref(),
            _ => None,
        }
    }

    /// Whom to notify of the entry that led here. A table's first entry has nothing `before` it.
    pub fn alerts(&self, before: Option<&Self>, entry: &Entry) -> Vec<Alert> {
        let has_sat = |seat: &Seat| {
            before.is_some_and(|before| before.holder(*seat) == Some(&Holder::Open))
                && self.holder(*seat).and_then(Holder::player).is_some()
        };
        let guest = self.seats.keys().copied().find(has_sat);
        let is_news = |player: &Player| {
            let call = self.call(player).filter(|&call| call != Call::Declined);
            let has_left = self.deserted && before.is_some_and(|before| !before.deserted);
            call.is_some() && (has_left || call != before.and_then(|before| before.call(player)))
        };
        let sender = entry.by.as_ref().map(|sender| &sender.player);
        (self.listed_by.iter())
            .filter(|&player| self.shared && Some(player) != sender)
            .filter(|player| guest.is_some() || is_news(player))
            .map(|player| Alert { player: player.clone(), guest })
            .collect()
    }

    /// What to tell someone now. It is nothing if the table has stopped wanting them.
    pub fn notice(&self, alert: &Alert) -> Option<Notice> {
        let player = &alert.player;
        let guest = alert.guest.and_then(|seat| self.holder(seat)?.player());
        let has_won = self.result().is_some_and(|result| result.is_won_by(self.seats_of(player)));
        let cause = match self.call(player) {
            Some(Call::Result) if has_won => Cause::Won,
            Some(Call::Result) => Cause::Ended,
            Some(Call::Challenge) => Cause::Challenge,
            Some(Call::Rematch) => Cause::Rematch,
            Some(Call::Takeback) => Cause::Takeback,
            _ if guest.is_some() && self.listed_by.contains(player) => Cause::Guest,
            Some(Call::Turn) if !self.deserted => Cause::Turn,
            Some(Call::Turn | Call::Deserted) => Cause::Deserted,
            Some(Call::Declined) | None => return None,
        };
        let about = self.asker_of(player).or(guest);
        let is_about = |other: &Player| about.map_or(other != player, |about| about == other);
        let holders = self.seats.values().map(|sitter| &sitter.holder);
        let name = holders.filter(|it| it.player().is_some_and(is_about)).find_map(Holder::name);
        Some(Notice { cause, game: self.position.kind(), name: name.map(str::to_owned) })
    }
}
