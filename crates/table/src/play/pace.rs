//! Tables that are for days: choosing that pace, and what is played for someone meanwhile.

use serde::{Deserialize, Serialize};
use thinnai_games::Turn;
use ts_rs::TS;

use crate::{Player, Presence, Refusal, Table, log::entry::Event};

/// How long someone must keep a slow table waiting to count as away, in milliseconds.
pub(crate) const SLOW_AWAY_AFTER: u64 = 3 * 24 * 60 * 60 * 1000;

/// What a slow table plays for someone, so that they are called only for a real choice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Autoplay {
    Off,
    /// Their throws, and a move that is the only legal one.
    #[default]
    Forced,
    /// Those, and a move whose only alternative is to decline.
    Lone,
}

impl Table {
    /// Any member may slow a table down. Speeding it up would bring a stand-in on whoever is
    /// asleep, so it needs everyone to be there.
    pub(crate) fn pacing(
        &self,
        player: &Player,
        slow: bool,
        presence: &Presence,
    ) -> Result<Event, Refusal> {
        let playing = self.seats.values().filter(|chair| chair.is_for_a_person());
        let mut others = playing.filter_map(|chair| chair.player()).filter(|it| *it != player);
        if self.slow && !slow && others.any(|other| !presence.is_connected(other)) {
            return Err(Refusal::NeedsEveryone);
        }
        Ok(Event::Paced { slow })
    }

    pub(crate) fn autoplay(&self, player: &Player) -> Autoplay {
        let chosen = self.autoplays.iter().find(|(each, _)| each == player);
        chosen.map(|&(_, autoplay)| autoplay).unwrap_or_default()
    }

    /// The action that the table makes for the person whose turn it is.
    pub(crate) fn autoplayed(&self) -> Option<String> {
        let turn = self.position.turn();
        let player = self.seats.get(&turn.seat().filter(|_| self.slow)?)?.player()?;
        let autoplay = self.autoplay(player);
        // An action would accept a rematch, or end a takeback, before its player had answered.
        let is_unanswered = self.rematch_offered_by().is_some_and(|asker| asker != player)
            || self.takeback.as_ref().is_some_and(|takeback| !takeback.declined);
        if autoplay == Autoplay::Off || is_unanswered {
            return None;
        }
        if matches!(turn, Turn::Chance(_)) {
            return self.next_throw().ok();
        }
        let mut actions = self.position.legal();
        if autoplay == Autoplay::Lone {
            actions.retain(|action| !self.position.preview(action).is_ok_and(|it| it.is_decline()));
        }
        <[_; 1]>::try_from(actions).ok().map(|[action]| action)
    }
}
