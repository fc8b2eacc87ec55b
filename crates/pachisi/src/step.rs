use crate::{ActionError, Colour, Place, Throw};

/// One thing that happens in an action. Applying its steps in order gives the next position.
///
/// ```
/// use thinnai_pachisi::{Colour, Game, Position, Step};
///
/// let rules = "standard solo=2 pieces=2".parse()?;
/// let mut position = Position::parse(rules, "Y:0,26 B:0,64 Y throw=4")?;
/// let mut steps = Vec::new();
/// position.play(position.parse_action("26-30")?, |step| steps.push(step))?;
/// assert!(matches!(steps[1], Step::Captured { colour: Colour::Black, .. }));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), ts(rename = "PachisiStep"))]
#[cfg_attr(feature = "wire", serde(tag = "type", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Step {
    /// A colour threw to decide who starts.
    ThrewOff { colour: Colour, throw: Throw },
    /// A colour is tied for highest in the throw-off, and will throw again.
    Tied { colour: Colour },
    /// A colour won the throw-off.
    Starts { colour: Colour },
    /// A colour threw, and has yet to play the throw.
    Threw { colour: Colour, throw: Throw },
    /// A piece of `colour` moved. If it went round again, `to` is less than `from`.
    Advanced { colour: Colour, from: Place, to: Place },
    /// A piece of `colour` was landed on, and went back to wait in the Charkoni.
    Captured { colour: Colour, from: Place, by: Colour },
    /// A colour could have moved, and chose not to.
    Declined { colour: Colour },
    /// Why the pieces on one place could not use the throw. These lead up to `NoMove`.
    Barred { colour: Colour, from: Place, reason: ActionError },
    /// A colour had no way to use its throw.
    NoMove { colour: Colour },
    /// A colour has all its pieces home.
    Finished { colour: Colour },
    /// The same colour throws next.
    ThrowsAgain { colour: Colour, reason: Earned },
    /// Another colour throws next.
    TurnPassed { to: Colour },
    /// This colour's side has won.
    Won { colour: Colour },
    /// This colour made its side's first capture, which `cut=yes` asks for before going home.
    OpenedWayHome { colour: Colour },
    /// A colour threw its third grace in a row, which `third-grace=void` does not count.
    GraceVoided { colour: Colour },
}

/// What earned another throw. A grace that also captures counts as a capture.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Earned {
    /// A grace, used or not.
    Grace,
    /// A capture.
    Capture,
}
