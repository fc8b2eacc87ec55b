//! The chance that a piece is hit where it stands.

use thinnai_games::{
    Game,
    pachisi::{Action, Colour, Place, Position, Step},
};

use super::policy::played;

/// How many throws of one turn are followed. With six cowries, one turn in 500 has more graces.
const THROWS: u32 = 3;

/// The chance that a piece is captured if it stays put while each opponent takes one turn and tries
/// to. The opponents are taken one at a time, as if the others had not moved.
pub fn risk(position: &Position, colour: Colour, place: Place) -> f32 {
    let turns = opponents_turns(position, colour).into_iter();
    1.0 - turns.map(|turn| 1.0 - hit_in_turn(&turn, (colour, place), THROWS)).product::<f32>()
}

/// The opponents who could capture a piece with their next throw, in turn order.
pub fn attackers(position: &Position, colour: Colour, place: Place) -> Vec<Colour> {
    let turns = opponents_turns(position, colour).into_iter();
    let hits = turns.filter(|turn| hit_in_turn(turn, (colour, place), 1) > 0.0);
    hits.filter_map(|turn| turn.moves_for()).collect()
}

/// The same pieces, with each of a colour's opponents about to throw.
fn opponents_turns(position: &Position, colour: Colour) -> Vec<Position> {
    // Passing only moves the turn on here, so it serves even where the rules would refuse it.
    let mut position =
        if position.throw().is_some() { played(*position, Action::Pass) } else { *position };
    let plain_throw = Action::Throw(position.rules().cowries().throws()[0].score());
    let (mut turns, mut seen) = (Vec::new(), Vec::new());
    while let Some(mover) = position.mover().filter(|mover| !seen.contains(mover)) {
        seen.push(mover);
        if position.rules().opponents(colour).any(|opponent| opponent == mover) {
            turns.push(position);
        }
        position = played(played(position, plain_throw), Action::Pass);
    }
    turns
}

fn hit_in_turn(position: &Position, target: (Colour, Place), throws: u32) -> f32 {
    let cowries = position.rules().cowries();
    let hit_after = |mut position: Position, action| {
        let (mut hit, mut again) = (false, false);
        position.play_unchecked(action, |step| match step {
            Step::Captured { colour, from, .. } => hit |= (colour, from) == target,
            Step::ThrowsAgain { .. } => again = true,
            _ => {}
        });
        match (hit, again && throws > 1) {
            (false, true) => hit_in_turn(&position, target, throws - 1),
            _ => f32::from(hit),
        }
    };
    let weighted = cowries.throws().iter().map(|throw| {
        let thrown = played(*position, Action::Throw(throw.score()));
        let best =
            thrown.legal().into_iter().map(|action| hit_after(thrown, action)).fold(0.0, f32::max);
        best * throw.weight() as f32
    });
    weighted.sum::<f32>() / (1 << cowries.count()) as f32
}
