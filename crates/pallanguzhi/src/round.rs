//! The end of a round: the sweep, and then the refill or the end of the game.

use crate::{Cup, GameEnd, Player, Position, Preset, RoundEnd, Step, circuit::Circuit};

pub(crate) const MOST_QUIET_TURNS: u8 = 100;
/// A traditional round ends with fewer shells than this on the board, because two or three can
/// chase each other round it for ever.
const FEWEST_SHELLS: u8 = 4;

impl Position {
    /// Why the round is over, if it is, now that `mover` is due to move.
    #[inline]
    pub(crate) fn round_end(&self, mover: Player) -> Option<RoundEnd> {
        let cups = self.liftable();
        let (own, other) = (cups.row_total(mover), cups.row_total(mover.opponent()));
        match self.rules.preset() {
            _ if own == 0 => Some(RoundEnd::EmptyRow),
            Preset::Standard { .. } if other == 0 => Some(RoundEnd::EmptyRow),
            Preset::Traditional { .. } if own + other < FEWEST_SHELLS => Some(RoundEnd::FewShells),
            _ => (self.quiet >= MOST_QUIET_TURNS).then_some(RoundEnd::NoProgress),
        }
    }

    /// Why no round follows this one, if none does. The board must have been swept.
    pub(crate) fn game_end(&self) -> Option<GameEnd> {
        if self.round == self.rules.last_round() {
            return Some(GameEnd::LastRound);
        }
        let needed = self.rules.shells() + u8::from(self.rules.has_kasis());
        let short = self.stores.iter().any(|&store| store < needed);
        short.then_some(GameEnd::CannotFill)
    }

    #[inline(never)]
    pub(crate) fn finish_round(&mut self, reason: RoundEnd, report: &mut impl FnMut(Step)) {
        report(Step::RoundEnded { round: self.round, reason });
        self.sweep(report);
        self.award_kasis(report);
        (self.quiet, self.second_turn, self.circuit) = (0, false, Circuit::WHOLE_BOARD);
        match self.game_end() {
            Some(reason) => {
                self.mover = None;
                report(Step::GameEnded { reason });
            }
            None => self.start_next_round(report),
        }
    }

    fn sweep(&mut self, report: &mut impl FnMut(Step)) {
        let swept = self.liftable();
        self.cups = self.cups.minus(swept);
        for player in Player::BOTH {
            self.stores[player as usize] += swept.row_total(player);
        }
        for cup in Cup::all() {
            let shells = swept.get(cup);
            if shells > 0 {
                report(Step::Swept { cup, shells });
            }
        }
    }

    fn start_next_round(&mut self, report: &mut impl FnMut(Step)) {
        self.round += 1;
        let opener = if self.round % 2 == 1 { Player::South } else { Player::North };
        self.mover = Some(opener);
        report(Step::RoundStarted { round: self.round, opener });

        let rules = self.rules;
        for cup in self.kasis().chain(Cup::all().filter(|&cup| !rules.is_kasi(cup))) {
            let (owner, shells) = (cup.owner() as usize, rules.filling(cup));
            if self.stores[owner] >= shells {
                self.stores[owner] -= shells;
                self.cups.0[cup.index()] = shells;
                report(Step::Filled { cup, shells });
            } else {
                report(Step::Closed { cup });
            }
        }
        self.circuit = Circuit::through(|cup| self.shells(cup) > 0)
            .expect("each player can fill a cup, and one of them can fill a whole row");
    }
}
