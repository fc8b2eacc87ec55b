//! One turn's relay of lifts and captures, under either preset.

use std::ops::ControlFlow;

use crate::{
    Capture, CaptureReason, Cup, Pasu, Player, Position, Preset, Step, TurnEnd,
    cups::{Cups, Stretch},
};

/// A turn ends after this many lifts, because some relays never stop. The longest seen to stop, in
/// 56 million random turns, took 472 lifts.
const MOST_LIFTS: u16 = 1000;
const PASU: u8 = 4;

/// After a lift is sown, the turn either ends or goes on from a cup.
type Relay = ControlFlow<TurnEnd, Cup>;

impl Position {
    /// Sows from `first`, a cup of the mover's, until the turn ends.
    #[inline(always)]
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

    /// Lifts a cup and sows it, a lap at a time. Returns the cup where the last shell fell.
    #[inline(always)]
    fn sow_lift(
        &mut self,
        from: Cup,
        mover: Player,
        pasu: Pasu,
        report: &mut impl FnMut(Step),
    ) -> Cup {
        let mut hand = self.take(from);
        report(Step::Lifted { cup: from, shells: hand });
        let lap = self.open[0] + self.open[1];
        while hand > lap {
            self.sow_stretch(from, lap, mover, pasu, report);
            hand -= lap;
        }
        self.sow_stretch(from, hand, mover, pasu, report)
    }

    /// Drops at most a lap of shells, giving fours made in passing to whoever `pasu` names.
    #[inline(always)]
    fn sow_stretch(
        &mut self,
        from: Cup,
        length: u8,
        mover: Player,
        pasu: Pasu,
        report: &mut impl FnMut(Step),
    ) -> Cup {
        let stretch = Stretch::after(from, length, self.open);
        self.cups = self.cups.combine(stretch.shells, u8::wrapping_add);

        let taker = |owner: Player| if pasu == Pasu::Owner { owner } else { mover };
        let mut fours = Cups::default();
        if pasu != Pasu::None {
            let four = |now, sown| if now == PASU && sown > 0 { PASU } else { 0 };
            fours = self.cups.combine(stretch.shells, four);
            self.cups = self.cups.combine(fours, u8::wrapping_sub);
            for owner in Player::BOTH {
                self.bank(taker(owner), fours.row_total(owner));
            }
        }

        // This loop only reports steps. A search ignores them, so there it compiles to nothing.
        let mut cup = from;
        for _ in 0..length {
            cup = cup.next_open(self.open);
            report(Step::Dropped { cup });
            if fours.get(cup) > 0 {
                let (by, reason) = (taker(cup.owner()), CaptureReason::Four);
                report(Step::Captured { cup, shells: PASU, by, reason });
            }
        }
        stretch.last
    }

    /// Adds to a store without indexing, which would keep the position out of registers.
    #[inline(always)]
    fn bank(&mut self, player: Player, shells: u8) {
        let souths = if player == Player::South { shells } else { 0 };
        self.stores = [self.stores[0] + souths, self.stores[1] + shells - souths];
    }

    #[inline(always)]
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
                self.cups
                    .next_loaded(last)
                    .map_or(Relay::Break(TurnEnd::BareBoard), Relay::Continue)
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

    #[inline(always)]
    fn after_traditional_lift(
        &mut self,
        last: Cup,
        mover: Player,
        opposite: bool,
        report: &mut impl FnMut(Step),
    ) -> Relay {
        let next = last.next_open(self.open);
        if self.shells(next) > 0 {
            return Relay::Continue(next);
        }
        let beyond = next.next_open(self.open);
        self.capture(beyond, mover, CaptureReason::Beyond, report);
        if opposite {
            self.capture(beyond.opposite(), mover, CaptureReason::Across, report);
        }
        Relay::Break(TurnEnd::NextEmpty)
    }

    #[inline(always)]
    fn capture(
        &mut self,
        cup: Cup,
        by: Player,
        reason: CaptureReason,
        report: &mut impl FnMut(Step),
    ) {
        let shells = self.take(cup);
        self.bank(by, shells);
        if shells > 0 {
            report(Step::Captured { cup, shells, by, reason });
        }
    }
}
