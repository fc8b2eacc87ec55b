//! One turn's relay of lifts and captures, under either preset.

use std::{iter::successors, ops::ControlFlow};

use crate::{
    Capture, CaptureReason, Cup, Pasu, Player, Position, Preset, Step, TurnEnd, board::CUPS,
};

/// Some relays never stop. The longest seen to stop, in 56 million random turns, took 472 lifts.
const MOST_LIFTS: u16 = 1000;
const PASU: u8 = 4;

/// After a lift is sown, the turn either ends or goes on from a cup.
type Relay = ControlFlow<TurnEnd, Cup>;

impl Position {
    /// Sows from `first`, a cup of the mover's, until the turn ends.
    pub(crate) fn sow_turn(&mut self, first: Cup, report: &mut impl FnMut(Step)) -> TurnEnd {
        let mover = first.owner();
        let mut from = first;
        for _ in 0..MOST_LIFTS {
            let relay = match self.rules.preset() {
                Preset::Standard { capture } => {
                    let last = self.sow_lift(from, mover, Pasu::None, report);
                    self.after_standard_lift(last, mover, capture, report)
                }
                Preset::Traditional { pasu, opposite, .. } => {
                    let last = self.sow_lift(from, mover, pasu, report);
                    self.after_traditional_lift(last, mover, opposite, report)
                }
            };
            match relay {
                Relay::Continue(next) => from = next,
                Relay::Break(end) => return end,
            }
        }
        TurnEnd::EndlessRelay
    }

    /// Lifts a cup and sows it, giving fours made in passing to whoever `pasu` names. Returns the
    /// cup where the last shell fell.
    fn sow_lift(
        &mut self,
        from: Cup,
        mover: Player,
        pasu: Pasu,
        report: &mut impl FnMut(Step),
    ) -> Cup {
        let shells = self.take(from);
        report(Step::Lifted { cup: from, shells });
        let mut cup = from;
        for _ in 0..shells {
            cup = self.next_open(cup);
            self.cups[cup.index()] += 1;
            report(Step::Dropped { cup });
            if self.shells(cup) == PASU {
                match pasu {
                    Pasu::Owner => self.capture(cup, cup.owner(), CaptureReason::Four, report),
                    Pasu::Sower => self.capture(cup, mover, CaptureReason::Four, report),
                    Pasu::None => {}
                }
            }
        }
        cup
    }

    fn after_standard_lift(
        &mut self,
        last: Cup,
        mover: Player,
        capture: Capture,
        report: &mut impl FnMut(Step),
    ) -> Relay {
        match self.shells(last) {
            PASU => {
                self.capture(last, mover, CaptureReason::Four, report);
                self.next_loaded(last).map_or(Relay::Break(TurnEnd::BareBoard), Relay::Continue)
            }
            1 if capture == Capture::OwnRow && last.owner() != mover => {
                Relay::Break(TurnEnd::OtherRow)
            }
            1 => {
                self.capture(last.opposite(), mover, CaptureReason::Opposite, report);
                Relay::Break(TurnEnd::EmptyCup)
            }
            _ => Relay::Continue(last),
        }
    }

    fn after_traditional_lift(
        &mut self,
        last: Cup,
        mover: Player,
        opposite: bool,
        report: &mut impl FnMut(Step),
    ) -> Relay {
        let next = self.next_open(last);
        if self.shells(next) > 0 {
            return Relay::Continue(next);
        }
        let beyond = self.next_open(next);
        self.capture(beyond, mover, CaptureReason::Beyond, report);
        if opposite {
            self.capture(beyond.opposite(), mover, CaptureReason::Across, report);
        }
        Relay::Break(TurnEnd::NextEmpty)
    }

    fn capture(
        &mut self,
        cup: Cup,
        by: Player,
        reason: CaptureReason,
        report: &mut impl FnMut(Step),
    ) {
        let shells = self.take(cup);
        if shells > 0 {
            self.stores[by as usize] += shells;
            report(Step::Captured { cup, shells, by, reason });
        }
    }

    fn next_open(&self, cup: Cup) -> Cup {
        let next = cup.following();
        // Closed cups run to the end of their row, and every row's first cup is open.
        if self.is_closed(next) { Cup::of(next.owner().opponent(), 1) } else { next }
    }

    fn next_loaded(&self, cup: Cup) -> Option<Cup> {
        successors(Some(cup.following()), |cup| Some(cup.following()))
            .take(CUPS.into())
            .find(|&cup| self.shells(cup) > 0)
    }
}
