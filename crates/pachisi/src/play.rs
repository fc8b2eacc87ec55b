//! What a legal action does.

use crate::{Colour, Earned, Place, Position, Step, Throw, position::Phase};

impl Position {
    pub(crate) fn play_throw(&mut self, score: u8, report: &mut impl FnMut(Step)) {
        let Some(throw) = self.rules.cowries().scoring(score) else { return };
        if let Phase::ThrowOff(throw_off) = self.phase {
            let (next, undecided) = throw_off.after(self.colour, throw, report);
            self.colour = next;
            self.phase = undecided.map_or(Phase::ToThrow, Phase::ThrowOff);
        } else {
            report(Step::Threw { colour: self.colour, throw });
            self.phase = Phase::ToMove(throw);
        }
    }

    pub(crate) fn play_move(&mut self, from: Place, to: Place, report: &mut impl FnMut(Step)) {
        let colour = self.colour;
        self.relocate(colour, from, to);
        self.free_entry[colour as usize] = false;
        report(Step::Advanced { colour, from, to });

        let mut captured = false;
        while let Some((victim, place)) = self.opponent_on(colour, to) {
            self.relocate(victim, place, Place::WAITING);
            report(Step::Captured { colour: victim, from: place, by: colour });
            captured = true;
        }

        if !self.has_finished(colour) {
            return self.finish_throw(captured, report);
        }
        report(Step::Finished { colour });
        if self.side_has_finished(colour) {
            report(Step::Won { colour });
            self.colour = self.rules.partner(colour).map_or(colour, |partner| partner.min(colour));
            self.phase = Phase::Over;
        } else {
            self.pass_turn(report);
        }
    }

    pub(crate) fn play_pass(&mut self, report: &mut impl FnMut(Step)) {
        let colour = self.colour;
        if self.landings().any(|(_, landing)| landing.is_ok()) {
            report(Step::Declined { colour });
        } else {
            for (from, landing) in self.landings() {
                if let Err(reason) = landing {
                    report(Step::Barred { colour, from, reason });
                }
            }
            report(Step::NoMove { colour });
        }
        self.finish_throw(false, report);
    }

    fn finish_throw(&mut self, captured: bool, report: &mut impl FnMut(Step)) {
        if captured || self.throw().is_some_and(Throw::is_grace) {
            let reason = if captured { Earned::Capture } else { Earned::Grace };
            report(Step::ThrowsAgain { colour: self.colour, reason });
            self.phase = Phase::ToThrow;
        } else {
            self.pass_turn(report);
        }
    }

    fn pass_turn(&mut self, report: &mut impl FnMut(Step)) {
        let still_racing =
            |&colour: &Colour| self.rules.colours().contains(&colour) && !self.has_finished(colour);
        let mut others = (1..4).map(|places| self.colour.after(places));
        // The game is not over, so some opponent is still racing.
        self.colour = others.find(still_racing).unwrap_or(self.colour);
        self.phase = Phase::ToThrow;
        report(Step::TurnPassed { to: self.colour });
    }

    fn relocate(&mut self, colour: Colour, from: Place, to: Place) {
        let pieces = &mut self.places[colour as usize][..self.rules.pieces().into()];
        if let Some(piece) = pieces.iter_mut().find(|piece| **piece == from) {
            *piece = to;
        }
        pieces.sort_unstable();
    }
}
