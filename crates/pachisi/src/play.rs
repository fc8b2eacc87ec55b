//! What a legal action does.

use crate::{Colour, Earned, Place, Position, Step, Throw, position::Phase};

impl Position {
    #[inline]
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

    #[inline]
    pub(crate) fn play_move(&mut self, from: Place, to: Place, report: &mut impl FnMut(Step)) {
        let colour = self.moving_colour();
        self.relocate(colour, from, to);
        self.free_entry.remove(colour);
        report(Step::Advanced { colour, from, to });

        let mut captured = false;
        while let Some((victim, place)) = self.opponent_on(colour, to) {
            self.relocate(victim, place, Place::WAITING);
            report(Step::Captured { colour: victim, from: place, by: colour });
            captured = true;
        }
        if self.owes_capture(colour) && captured {
            self.open_way_home(colour);
            report(Step::OpenedWayHome { colour });
        }

        if !self.has_finished(colour) {
            return self.finish_throw(captured, report);
        }
        report(Step::Finished { colour });
        if self.side_has_finished(colour) {
            report(Step::Won { colour });
            self.colour = self.rules.partner(colour).map_or(colour, |partner| partner.min(colour));
            (self.phase, self.graces) = (Phase::Over, 0);
        } else if self.rules.partner_throws() {
            self.finish_throw(captured, report);
        } else {
            self.pass_turn(report);
        }
    }

    /// Records a capture by this colour's side.
    pub(crate) fn open_way_home(&mut self, colour: Colour) {
        self.owes_capture.remove(colour);
        self.owes_capture.remove(self.rules.partner(colour).unwrap_or(colour));
    }

    #[inline]
    pub(crate) fn play_pass(&mut self, report: &mut impl FnMut(Step)) {
        let colour = self.colour;
        if self.throw().is_some_and(|throw| self.is_void(throw)) {
            report(Step::GraceVoided { colour });
            return self.pass_turn(report);
        }
        if self.throw().is_some_and(|throw| self.list_moves(throw).len() > 1) {
            report(Step::Declined { colour });
        } else {
            for (from, landing) in self.landings() {
                if let Err(reason) = landing {
                    report(Step::Barred { colour: self.moving_colour(), from, reason });
                }
            }
            report(Step::NoMove { colour });
        }
        self.finish_throw(false, report);
    }

    #[inline]
    fn finish_throw(&mut self, captured: bool, report: &mut impl FnMut(Step)) {
        let grace = self.throw().is_some_and(Throw::is_grace);
        if captured || grace {
            let reason = if captured { Earned::Capture } else { Earned::Grace };
            report(Step::ThrowsAgain { colour: self.colour, reason });
            self.graces = (self.graces + 1) * u8::from(grace & self.rules.void_third_grace());
            self.phase = Phase::ToThrow;
        } else {
            self.pass_turn(report);
        }
    }

    /// Whether a colour is in play, and has not lost its turns by finishing.
    #[inline(always)]
    pub(crate) fn takes_turns(&self, colour: Colour) -> bool {
        self.rules.is_in_play(colour) && (!self.has_finished(colour) || self.rules.partner_throws())
    }

    #[inline]
    fn pass_turn(&mut self, report: &mut impl FnMut(Step)) {
        let mut others = (1..4).map(|places| self.colour.after(places));
        // The game is not over, so some opponent is still racing.
        self.colour = others.find(|&colour| self.takes_turns(colour)).unwrap_or(self.colour);
        (self.phase, self.graces) = (Phase::ToThrow, 0);
        report(Step::TurnPassed { to: self.colour });
    }

    #[inline(always)]
    fn relocate(&mut self, colour: Colour, from: Place, to: Place) {
        // Move one piece, and then put the pieces back in order with a sorting network. The pieces
        // that the rules leave out stay at the end.
        let count = usize::from(self.rules.pieces());
        let mut pieces = self.places[colour as usize];
        let mut moved = false;
        for piece in &mut pieces {
            let moves = !moved & (*piece == from);
            *piece = std::hint::select_unpredictable(moves, to, *piece);
            moved |= moves;
        }
        for (low, high) in [(0, 1), (2, 3), (0, 2), (1, 3), (1, 2)] {
            if high < count {
                (pieces[low], pieces[high]) =
                    (pieces[low].min(pieces[high]), pieces[low].max(pieces[high]));
            }
        }
        self.places[colour as usize] = pieces;
    }
}
