//! The kasis: who has claimed each, and how they are shared out when a round ends.

use crate::{Award, Cup, Player, Position, Step, cups::Cups};

/// A bit for each player's claim to each kasi.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub(crate) struct Claims(u8);

impl Claims {
    const fn bit(player: Player, kasi: Cup) -> u8 {
        1 << (2 * kasi.owner() as u8 + player as u8)
    }

    #[inline]
    pub(crate) const fn add(&mut self, player: Player, kasi: Cup) {
        self.0 |= Self::bit(player, kasi);
    }
}

impl Position {
    /// Whether this cup is a kasi that the player has claimed in this round.
    #[inline]
    pub const fn has_claimed(&self, player: Player, cup: Cup) -> bool {
        cup.is_middle() && self.claims.0 & Claims::bit(player, cup) != 0
    }

    /// The kasis, South's first. There are none unless the rules have them.
    #[inline]
    pub fn kasis(&self) -> impl Iterator<Item = Cup> + use<> {
        const BOTH: &[Cup] = &[Player::South.middle_cup(), Player::North.middle_cup()];
        if self.rules.has_kasis() { BOTH } else { &[] }.iter().copied()
    }

    /// The shells that can still be lifted, which is all but those in kasis.
    #[inline(always)]
    pub(crate) fn liftable(&self) -> Cups {
        if self.rules.has_kasis() { self.cups.without_middles() } else { self.cups }
    }

    /// What a player would get from a kasi if the round ended now, and why.
    #[inline]
    pub(crate) fn share(&self, player: Player, kasi: Cup) -> (u8, Award) {
        let (shells, is_owner) = (self.shells(kasi), kasi.owner() == player);
        match [player, player.opponent()].map(|player| self.has_claimed(player, kasi)) {
            [true, true] => ((shells + u8::from(is_owner)) / 2, Award::Halved),
            [false, false] => (shells * u8::from(is_owner), Award::Unclaimed),
            [claimed, _] => (shells * u8::from(claimed), Award::Claimed),
        }
    }

    pub(crate) fn award_kasis(&mut self, report: &mut impl FnMut(Step)) {
        for cup in self.kasis() {
            for to in Player::BOTH {
                let (shells, reason) = self.share(to, cup);
                self.stores[to as usize] += shells;
                if shells > 0 {
                    report(Step::Awarded { cup, shells, to, reason });
                }
            }
            self.take(cup);
        }
        self.claims = Claims::default();
    }
}
