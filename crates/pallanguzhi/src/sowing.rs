//! One turn's relay of lifts and captures, under either preset.

use std::ops::ControlFlow;

use crate::{
    Capture, CaptureReason, Cup, Pasu, Player, Position, Preset, Step, Then, TurnEnd, cups::Cups,
};

/// A turn ends after this many lifts, because some relays never stop. The longest seen to stop, in
/// 56 million random turns, took 472 lifts.
const MOST_LIFTS: u16 = 1000;
/// Under `standard`, a last shell that makes this many captures them.
const FOUR: u8 = 4;

/// After a lift is sown, the turn either ends or goes on from a cup.
type Relay = ControlFlow<TurnEnd, Cup>;

impl Position {
    /// Sows from `first`, a cup of the mover's, until the turn ends. Returns why it ended, and
    /// whether that was by a capture beyond an empty cup.
    #[inline(always)]
    pub(crate) fn sow_turn(
        &mut self,
        first: Cup,
        report: &mut impl FnMut(Step),
    ) -> (TurnEnd, bool) {
        let (mover, mut captured) = (first.owner(), false);
        // Left to itself the compiler calls these closures, which costs a search a sixth more work.
        let end = match self.rules.preset() {
            Preset::Standard { capture } => relay(
                first,
                #[inline(always)]
                |from| {
                    let last = self.sow_lift(from, mover, Pasu::None, report);
                    self.after_standard_lift(last, mover, capture, report)
                },
            ),
            Preset::Traditional { pasu, opposite, then, .. } => relay(
                first,
                #[inline(always)]
                |from| {
                    let last = self.sow_lift(from, mover, pasu, report);
                    let next = self.circuit.after(last);
                    if self.rules.is_kasi(next) {
                        return Relay::Break(TurnEnd::NextKasi);
                    }
                    if self.shells(next) > 0 {
                        return Relay::Continue(next);
                    }
                    let beyond = self.circuit.after(next);
                    captured = self.capture_beyond(beyond, mover, opposite, report);
                    if then == Then::SowOn && captured {
                        self.sow_on_after(beyond)
                    } else {
                        Relay::Break(TurnEnd::NextEmpty)
                    }
                },
            ),
        };
        (end, captured)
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
        let lap = self.circuit.length();
        while hand > lap {
            self.sow_stretch(from, lap, mover, pasu, report);
            hand -= lap;
        }
        self.sow_stretch(from, hand, mover, pasu, report)
    }

    /// Drops at most a lap of shells, giving each pasu made in passing to whoever `pasu` names.
    #[inline(always)]
    fn sow_stretch(
        &mut self,
        from: Cup,
        length: u8,
        mover: Player,
        pasu: Pasu,
        report: &mut impl FnMut(Step),
    ) -> Cup {
        let (dropped, last) = self.circuit.stretch(from, length);
        self.cups = self.cups.plus(dropped);

        let taker = |owner: Player| if pasu == Pasu::Owner { owner } else { mover };
        let (mut pasus, shells) = (Cups::default(), self.rules.pasu_shells());
        if pasu != Pasu::None {
            let among = if self.rules.has_kasis() { dropped.without_middles() } else { dropped };
            pasus = self.cups.holding_exactly(shells, among);
            self.cups = self.cups.minus(pasus);
            for owner in Player::BOTH {
                self.bank(taker(owner), pasus.row_total(owner));
            }
        }

        // This loop only reports steps. A search ignores them, so there it compiles to nothing.
        let mut cup = from;
        for _ in 0..length {
            cup = self.circuit.after(cup);
            report(Step::Dropped { cup });
            if pasus.get(cup) > 0 {
                let (by, reason) = (taker(cup.owner()), CaptureReason::Four);
                report(Step::Captured { cup, shells, by, reason });
            }
        }
        last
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
            FOUR => {
                self.capture(last, mover, CaptureReason::Four, report);
                self.sow_on_after(last)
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

    /// Goes on from the first cup after a captured one that can be lifted, if there is one.
    #[inline(always)]
    fn sow_on_after(&self, captured: Cup) -> Relay {
        let next = self.liftable().next_loaded(captured);
        next.map_or(Relay::Break(TurnEnd::BareBoard), Relay::Continue)
    }

    /// Captures the cup beyond an empty one, or claims it if it is a kasi. Returns whether any
    /// shell was captured.
    #[inline(always)]
    fn capture_beyond(
        &mut self,
        beyond: Cup,
        by: Player,
        opposite: bool,
        report: &mut impl FnMut(Step),
    ) -> bool {
        // The kasis face each other, so either both cups are kasis or neither is.
        if self.rules.is_kasi(beyond) {
            for cup in [beyond, beyond.opposite()].into_iter().take(1 + usize::from(opposite)) {
                self.claims.add(by, cup);
                report(Step::Claimed { cup, by });
            }
            return false;
        }
        let captured = self.capture(beyond, by, CaptureReason::Beyond, report);
        captured | (opposite && self.capture(beyond.opposite(), by, CaptureReason::Across, report))
    }

    /// Returns whether the cup had any shells.
    #[inline(always)]
    fn capture(
        &mut self,
        cup: Cup,
        by: Player,
        reason: CaptureReason,
        report: &mut impl FnMut(Step),
    ) -> bool {
        let shells = self.take(cup);
        self.bank(by, shells);
        if shells > 0 {
            report(Step::Captured { cup, shells, by, reason });
        }
        shells > 0
    }
}

/// Sows one lift after another, until one of them ends the turn.
#[inline(always)]
fn relay(first: Cup, mut sow: impl FnMut(Cup) -> Relay) -> TurnEnd {
    let mut from = first;
    for _ in 0..MOST_LIFTS {
        match sow(from) {
            Relay::Continue(next) => from = next,
            Relay::Break(end) => return end,
        }
    }
    TurnEnd::EndlessRelay
}
