//! Positions in which exactly one cup wins.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_games::{
    Game, GameKind,
    pallanguzhi::{Action, Position, Rules},
};

use super::{
    analysis::{Analyser, Margin},
    casual, estimate,
    ply::{Budget, plies},
};
use crate::Limits;

/// The game that puzzles are set in.
pub const GAME: GameKind = GameKind::Pallanguzhi;

/// The most positions searched to pick a candidate (`GLANCE`), and to prove it and its lines of
/// best play (`EFFORT`).
const GLANCE: u64 = 10_000;
const EFFORT: u64 = 300_000;
/// How many shells a puzzle has on the board. Fewer would be dull, and more too slow to prove.
const SHELLS: std::ops::RangeInclusive<u8> = 12..=36;
/// The solver's memory is capped, because its work depends on the size of its table, and a seed
/// must give every host the same puzzle.
const MEMORY: usize = 24_000_000;
const FEWEST_CHOICES: usize = 3;
const FURTHEST_SIGHT: u32 = 7;
const LONGEST_LINE: usize = 24;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, serde::Deserialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(rename_all = "kebab-case"))]
pub enum Grade {
    Easy,
    Medium,
    Hard,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Puzzle {
    pub position: String,
    /// How many turns one must look ahead, this one included, for the winning cup to stand out. Seven
    /// stands for any more.
    pub sight: u32,
    pub grade: Grade,
    /// What follows from each legal cup.
    pub tries: Vec<Try>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Try {
    pub action: String,
    /// The mover's proven margin. Only the solution's is above zero.
    pub margin: i32,
    /// The best play by both players after this action.
    pub line: Vec<String>,
}

impl Grade {
    fn of(sight: u32) -> Self {
        match sight {
            ..=2 => Self::Easy,
            3..FURTHEST_SIGHT => Self::Medium,
            _ => Self::Hard,
        }
    }
}

/// The first puzzle of a grade in the games that `casual` plays against itself from a seed.
pub fn generate(seed: u64, grade: Grade, limits: &Limits) -> Option<Puzzle> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    while !(limits.stop)() {
        let suited = |position: &Position| {
            let shells = plies(position).first().map_or(0, |ply| ply.won + ply.given + ply.left);
            SHELLS.contains(&(shells as u8)) && position.legal().len() >= FEWEST_CHOICES
        };
        let mut analyser = fresh_analyser(limits);
        let mut candidates =
            plausible_game(&mut rng).into_iter().filter(suited).filter(|position| {
                let solution = analyser.sole_winner(position, GLANCE);
                solution.is_some_and(|cup| Grade::of(sight(position, cup, limits)) == grade)
            });
        if let Some(puzzle) = candidates.find_map(|position| check(&position, limits)) {
            return Some(puzzle);
        }
    }
    None
}

fn fresh_analyser<'a>(limits: &Limits<'a>) -> Analyser<'a> {
    Analyser::new(&Limits { memory: limits.memory.min(MEMORY), ..*limits })
}

fn plausible_game(rng: &mut impl Rng) -> Vec<Position> {
    let next = |&(mut position): &Position| {
        position.play_unchecked(casual::casual(&position, rng)?, |_| {});
        Some(position)
    };
    std::iter::successors(Some(Position::start(Rules::default())), next).collect()
}

/// The puzzle in a position, if the solver soon proves that it is one, with short lines.
pub fn check(position: &Position, limits: &Limits) -> Option<Puzzle> {
    let mut analyser = fresh_analyser(limits);
    let margins = analyser.margins(position, EFFORT);
    let sight = sight(position, solution(&margins)?, limits);
    let mut tries = Vec::new();
    for Margin { action, margin, .. } in margins {
        let (mut after, mut line) = (*position, Vec::new());
        after.play_unchecked(action, |_| {});
        while let Some(best) = analyser.best(&after, EFFORT.saturating_sub(analyser.spent())) {
            // A line that is unproven or very long would teach nothing.
            if !best.exact || line.len() == LONGEST_LINE {
                return None;
            }
            after.play_unchecked(best.action, |_| {});
            line.push(best.action.to_string());
        }
        tries.push(Try { action: action.to_string(), margin, line });
    }
    Some(Puzzle { position: position.to_string(), sight, grade: Grade::of(sight), tries })
}

fn solution(margins: &[Margin]) -> Option<Action> {
    let wins: Vec<_> = margins.iter().filter(|each| each.margin > 0).collect();
    let proven = margins.len() > 1 && margins.iter().all(|each| each.exact);
    (proven && wins.len() == 1).then(|| wins[0].action)
}

/// The least depth at which the cup looks better than any other, and still does a turn deeper.
fn sight(position: &Position, cup: Action, limits: &Limits) -> u32 {
    let moves = plies(position);
    let stands_out = |depth: u32| {
        let scores = estimate::scores(&moves, depth - 1, Budget::new(limits.stop).allow(EFFORT));
        let best_of = |solving: bool| {
            let scored = moves.iter().zip(&scores);
            scored
                .filter_map(|(ply, score)| ((ply.action == cup) == solving).then_some(score))
                .max()
        };
        best_of(true) > best_of(false)
    };
    (1..FURTHEST_SIGHT)
        .find(|&depth| stands_out(depth) && stands_out(depth + 1))
        .unwrap_or(FURTHEST_SIGHT)
}
