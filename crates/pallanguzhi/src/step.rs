use crate::{Cup, Player};

/// One thing that happens in a turn. Applying a turn's steps in order gives the next position.
///
/// ```
/// use thinnai_pallanguzhi::{Game, Position, Step};
///
/// let mut position = Position::start("standard".parse()?);
/// let mut steps = Vec::new();
/// position.play(position.parse_action("4")?, |step| steps.push(step))?;
/// assert!(matches!(steps[..2], [Step::Lifted { shells: 6, .. }, Step::Dropped { .. }]));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), ts(rename = "PallanguzhiStep"))]
#[cfg_attr(feature = "wire", serde(tag = "type", rename_all = "kebab-case"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant describes its fields")]
pub enum Step {
    /// The mover took all the shells of a cup in hand.
    Lifted { cup: Cup, shells: u8 },
    /// One shell fell from the hand into a cup.
    Dropped { cup: Cup },
    /// All the shells of a cup, at least one, went to the store of `by`.
    Captured { cup: Cup, shells: u8, by: Player, reason: CaptureReason },
    /// The sowing stopped. The other player moves, unless the next step says otherwise.
    TurnEnded { reason: TurnEnd },
    /// The round is over. The sweep follows.
    RoundEnded { round: u8, reason: RoundEnd },
    /// The shells left in a cup went to its owner's store.
    Swept { cup: Cup, shells: u8 },
    /// Another round begins with every cup open and empty. Each is then filled or closed.
    RoundStarted { round: u8, opener: Player },
    /// A cup was filled from its owner's store.
    Filled { cup: Cup, shells: u8 },
    /// A cup that its owner could not fill is out of this round.
    Closed { cup: Cup },
    /// The game is over, and the stores hold the score. No cup stays closed.
    GameEnded { reason: GameEnd },
    /// The mover reached a kasi where any other cup would be captured. Its shells stay.
    Claimed { cup: Cup, by: Player },
    /// The player who just captured takes a second turn (`then=move-again`).
    MovesAgain { player: Player },
    /// This player has no cup to lift, so the other moves again (`empty-row=passes`).
    PassedOver { player: Player },
    /// After the sweep, all or half of a kasi's shells went to the store of `to`.
    Awarded { cup: Cup, shells: u8, to: Player, reason: Award },
}

/// Why shells were captured.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum CaptureReason {
    /// A dropped shell made the cup hold a [pasu](crate::Rules::pasu_shells), which is usually four.
    Four,
    /// The last shell fell in an empty cup, and this cup is opposite.
    Opposite,
    /// The cup after the last shell was empty, and this cup is the one beyond.
    Beyond,
    /// This cup is across from the one beyond the empty cup (`opposite=yes`).
    Across,
}

/// Why a player got shells from a kasi.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum Award {
    /// They alone claimed it.
    Claimed,
    /// Both players claimed it. An odd shell goes to its owner.
    Halved,
    /// Nobody claimed it, and it is in their row.
    Unclaimed,
}

/// Why the sowing stopped.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum TurnEnd {
    /// The last shell fell in an empty cup.
    EmptyCup,
    /// The last shell fell in an empty cup of the other row, where `capture=own-row` takes nothing.
    OtherRow,
    /// The cup after the last shell was empty.
    NextEmpty,
    /// A capture left no shells to sow on with.
    BareBoard,
    /// The turn reached its 1,000th lift.
    EndlessRelay,
    /// The cup after the last shell was a kasi.
    NextKasi,
}

/// Why a round ended.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum RoundEnd {
    /// A row has no cup to lift: either row under `standard`, the next mover's under `traditional`.
    EmptyRow,
    /// Fewer than four shells are left on the board, not counting those in kasis.
    FewShells,
    /// Nobody captured for 100 turns.
    NoProgress,
}

/// Why no further round is played.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS), serde(rename_all = "kebab-case"))]
#[non_exhaustive]
pub enum GameEnd {
    /// That was the last round agreed, or the only one.
    LastRound,
    /// A player has too few shells to fill one cup, after their kasi if they have one.
    CannotFill,
}
