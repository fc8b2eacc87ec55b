//! Choosing by the network alone, which is `strong`, and the limits on waiting.

use arrayvec::ArrayVec;
use thinnai_games::{
    Game,
    pachisi::{Action, Colour, Position, Throw},
};

use super::{
    features::Threats,
    network::{Chances, Network, TRAINED},
};

/// A pass must gain this much chance over moving. The network's own noise is about this size, and a
/// game that is all but decided should be finished promptly.
const COST_OF_WAITING: f32 = 0.0003;

/// An action, the position that it leads to, and the chances there.
#[derive(Clone, Copy)]
pub struct Candidate {
    pub action: Action,
    pub after: Position,
    pub chances: Chances,
}

pub type Candidates = ArrayVec<Candidate, 5>;

impl Candidate {
    pub(super) fn merit(&self, mover: Colour) -> f32 {
        self.chances[mover as usize]
            - if self.action == Action::Pass { COST_OF_WAITING } else { 0.0 }
    }
}

pub fn played(mut position: Position, action: Action) -> Position {
    position.play_unchecked(action, |_| {});
    position
}

/// Every way to play the waiting throw.
pub fn candidates(network: &Network, position: &Position, threats: Threats) -> Candidates {
    let candidate = |action| {
        let after = played(*position, action);
        Candidate { action, after, chances: network.chances(&after, threats) }
    };
    position.legal().into_iter().map(candidate).collect()
}

pub(super) fn best_of(
    candidates: impl IntoIterator<Item = Candidate>,
    mover: Colour,
) -> Option<Candidate> {
    candidates.into_iter().max_by(|a, b| a.merit(mover).total_cmp(&b.merit(mover)))
}

/// The network's favourite reply to each throw, with the throw's probability.
pub fn replies(network: &Network, position: &Position) -> ArrayVec<(f32, Candidate), 8> {
    let cowries = position.rules().cowries();
    let reply = |&throw: &Throw| {
        let probability = throw.weight() as f32 / (1 << cowries.count()) as f32;
        Some((probability, favourite(network, position, throw)?))
    };
    cowries.throws().iter().filter_map(reply).collect()
}

fn favourite(network: &Network, position: &Position, throw: Throw) -> Option<Candidate> {
    let mover = position.mover()?;
    best_of(
        candidates(network, &played(*position, Action::Throw(throw.score())), Threats::Seen),
        mover,
    )
}

/// Returns the action `wanted`, unless it is a pass that could be repeated for ever. In that case
/// it returns the best move among `all`.
pub(super) fn without_stalling(
    network: &Network,
    position: &Position,
    wanted: Option<Candidate>,
    all: Candidates,
) -> Action {
    let chosen = match (wanted, position.mover()) {
        (Some(Candidate { action: Action::Pass, .. }), Some(mover))
            if !may_wait(network, position, mover) =>
        {
            best_of(all.into_iter().filter(|candidate| candidate.action != Action::Pass), mover)
        }
        _ => wanted,
    };
    chosen.map_or(Action::Pass, |chosen| chosen.action)
}

/// Who has to choose, unless there is only one action.
pub(super) fn chooser(position: &Position) -> Option<Colour> {
    position.mover().filter(|_| position.legal().len() > 1)
}

/// The action when there is no choice: a pass, or a move that the rules do not let be declined.
pub(super) fn only_action(position: &Position) -> Action {
    position.legal().first().copied().unwrap_or(Action::Pass)
}

pub fn strong(network: &Network, position: &Position) -> Action {
    let Some(mover) = chooser(position) else { return only_action(position) };
    let all = candidates(network, position, Threats::Seen);
    let best = best_of(all.iter().copied(), mover);
    // The network's own pass can be overruled only on the first throw, which saves judging the rest.
    match best.map(|best| best.action) {
        Some(Action::Pass) if !is_at(position, movable(position, mover).next()) => Action::Pass,
        _ => without_stalling(network, position, best, all),
    }
}

/// Whether the mover may pass. Good players can sit on their castles and wait for each other for
/// ever, and an opponent cannot be counted on to give way. So in any arrangement of the pieces, each
/// side must move on one throw of one colour. That is the first of the [`movable`] on which the
/// network would move anyway, or else simply the first.
fn may_wait(network: &Network, position: &Position, mover: Colour) -> bool {
    let would_move = |thrown: &Position| {
        best_of(candidates(network, thrown, Threats::Seen), mover)
            .is_some_and(|best| best.action != Action::Pass)
    };
    let mut all = movable(position, mover).peekable();
    let first = all.peek().copied();
    !is_at(position, all.find(would_move).or(first))
}

/// The same pieces after each throw that the mover's side could move on, from the highest down.
fn movable(position: &Position, mover: Colour) -> impl Iterator<Item = Position> {
    let (throws, partner) = (position.rules().cowries().throws(), position.rules().partner(mover));
    let thrown = |at: Position, throw: &Throw| played(at, Action::Throw(throw.score()));
    let next_thrower = |&from: &Position| Some(played(thrown(from, &throws[0]), Action::Pass));
    let is_own = |at: &Position| at.mover().is_some_and(|it| it == mover || Some(it) == partner);
    // The first may be in the middle of a turn, with graces counted, so it is left out.
    let passing = std::iter::successors(Some(played(*position, Action::Pass)), next_thrower);
    let mut throwers: ArrayVec<_, 4> = passing.skip(1).take(4).filter(is_own).collect();
    throwers.sort_by_key(Position::mover);
    (throws.iter().rev())
        .flat_map(move |throw| throwers.clone().into_iter().map(move |at| thrown(at, throw)))
        .filter(|at| at.legal().len() > 1)
}

fn is_at(position: &Position, thrown: Option<Position>) -> bool {
    thrown.is_some_and(|at| (at.mover(), at.throw()) == (position.mover(), position.throw()))
}

/// What a throw gives a colour's side against the average throw, and everyone's chances after it.
/// The throw-off must be over.
pub fn luck(position: &Position, thrown: Action, colour: Colour) -> (f32, Option<Chances>) {
    let (mut luck, mut after) = (0.0, None);
    for (throw, (probability, reply)) in
        position.legal().into_iter().zip(replies(&TRAINED, position))
    {
        luck += (f32::from(throw == thrown) - probability) * reply.chances[colour as usize];
        after = after.or((throw == thrown).then_some(reply.chances));
    }
    (luck, after)
}
