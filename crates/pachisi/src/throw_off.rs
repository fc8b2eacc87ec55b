//! Deciding who starts.

use crate::{Colour, Step, Throw};

/// Where one colour stands in the current bout of the throw-off.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Standing {
    Out,
    ToThrow,
    Scored(u8),
}

/// Each colour's standing. At least one has yet to throw.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct ThrowOff(pub(crate) [Standing; 4]);

impl ThrowOff {
    pub(crate) fn among(colours: &[Colour]) -> Self {
        Self(Colour::ALL.map(|colour| {
            if colours.contains(&colour) { Standing::ToThrow } else { Standing::Out }
        }))
    }

    /// The colours in this bout, in turn order, with the score of each that has thrown.
    pub(crate) fn contenders(self) -> impl Iterator<Item = (Colour, Option<u8>)> {
        Colour::ALL.into_iter().zip(self.0).filter_map(|(colour, standing)| match standing {
            Standing::Out => None,
            Standing::ToThrow => Some((colour, None)),
            Standing::Scored(score) => Some((colour, Some(score))),
        })
    }

    pub(crate) fn next_to_throw(self) -> Option<Colour> {
        self.contenders().find(|(_, score)| score.is_none()).map(|(colour, _)| colour)
    }

    /// Records a throw. Returns who throws next, and the throw-off unless it is now decided.
    pub(crate) fn after(
        mut self,
        colour: Colour,
        throw: Throw,
        report: &mut impl FnMut(Step),
    ) -> (Colour, Option<Self>) {
        report(Step::ThrewOff { colour, throw });
        self.0[colour as usize] = Standing::Scored(throw.score());
        if self.next_to_throw().is_none() {
            self.keep_the_highest();
            if let (Some(starter), 1) = (self.next_to_throw(), self.contenders().count()) {
                report(Step::Starts { colour: starter });
                return (starter, None);
            }
            self.contenders().for_each(|(colour, _)| report(Step::Tied { colour }));
        }
        let next = self.next_to_throw().unwrap_or(colour);
        report(Step::TurnPassed { to: next });
        (next, Some(self))
    }

    fn keep_the_highest(&mut self) {
        let highest = self.contenders().filter_map(|(_, score)| score).max().map(Standing::Scored);
        let next = |last| if Some(last) == highest { Standing::ToThrow } else { Standing::Out };
        self.0 = self.0.map(next);
    }
}
