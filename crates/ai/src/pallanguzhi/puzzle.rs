//! Positions in which exactly one cup wins.

use rand::{Rng, RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_games::{
    Game,
    pallanguzhi::{Action, Player, Position, Rules},
};

use super::{
    analysis::Analyser,
    baseline::greedy_cup,
    casual, estimate,
    margin::Margin,
    ply::{Budget, plies},
};
use crate::{
    Limits,
    help::Appraisal,
    puzzle::{Grade, Puzzle, Try},
    yardstick::way_of,
};

/// The most positions searched to pick a candidate (`GLANCE`), and to prove it and its lines of
/// best play (`EFFORT`).
const GLANCE: u64 = 30_000;
const EFFORT: u64 = 300_000;
/// How many shells a puzzle has on the board. Fewer would be dull, and more too slow to prove.
const SHELLS: std::ops::RangeInclusive<u8> = 12..=36;
/// The solver's memory is capped, because its work depends on the size of its table, and a seed
/// must give every platform the same puzzle.
const MEMORY: usize = 24_000_000;
const RANDOM_TURNS: usize = 4;
/// With this lead, the best cup can win while every other loses.
const LEAST_LEAD: i32 = 4;
const FEWEST_CHOICES: usize = 3;
const FURTHEST_SIGHT: u32 = 7;
const LONGEST_LINE: usize = 24;
/// Some mixtures of rules may have no puzzles, so the search for one ends after this many games,
/// or positions searched.
const MOST_GAMES: usize = 5000;
const MOST_EFFORT: u64 = 150_000_000;

fn graded(position: &Position, cup: Action, sight: u32) -> Grade {
    match sight {
        _ if greedy_cup(position) == Some(cup) => Grade::Easy,
        ..=2 => Grade::Easy,
        3..FURTHEST_SIGHT => Grade::Medium,
        _ => Grade::Hard,
    }
}

/// The same rules for a single round, so that winning the round wins the game.
fn for_one_round(rules: Rules) -> Rules {
    format!("{} rounds=1", way_of(&rules.to_string())).parse().unwrap_or(rules)
}

/// The first puzzle of a grade in the games that `casual` plays against itself from a seed.
pub fn generate(rules: Rules, seed: u64, grade: Grade, limits: &Limits) -> Option<Puzzle> {
    let (start, mut rng) = (Position::start(for_one_round(rules)), ChaCha8Rng::seed_from_u64(seed));
    let mut spent = 0;
    for _ in (0..MOST_GAMES).take_while(|_| !(limits.stop)()) {
        let suited = |position: &Position| {
            let shells = plies(position).first().map_or(0, |ply| ply.won + ply.given + ply.left);
            SHELLS.contains(&(shells as u8)) && position.legal().len() >= FEWEST_CHOICES
        };
        let mut analyser = fresh_analyser(limits);
        let game = plausible_game(start, &mut rng).into_iter().filter(suited);
        let mut candidates = game.filter_map(|position| {
            let (close, cup) = made_close(&position, analyser.margins(&position, GLANCE))?;
            (graded(&close, cup, sight(&close, cup, limits)) == grade).then_some(close)
        });
        if let Some(puzzle) = candidates.find_map(|position| check(&position, limits)) {
            return Some(puzzle);
        }
        spent += analyser.spent();
        if spent > MOST_EFFORT {
            break;
        }
    }
    None
}

fn fresh_analyser<'a>(limits: &Limits<'a>) -> Analyser<'a> {
    Analyser::new(&Limits { memory: limits.memory.min(MEMORY), ..*limits })
}

/// `casual` repeats itself, so the opening is random, and so is one later turn in four. The latest
/// positions come first, since they are the quickest to prove.
fn plausible_game(mut position: Position, rng: &mut impl Rng) -> Vec<Position> {
    let mut game = Vec::new();
    while let Some(action) = match game.len() {
        RANDOM_TURNS.. if !rng.random_ratio(1, 4) => casual::casual(&position, rng),
        _ => position.draw(rng.next_u64()),
    } {
        position.play_unchecked(action, |_| {});
        game.push(position);
    }
    game.reverse();
    game
}

/// Few games are close enough for just one cup to win. So this moves shells from one store to the
/// other until only the best cup does, and gives that position and cup.
fn made_close(position: &Position, mut margins: Vec<Margin>) -> Option<(Position, Action)> {
    margins.sort_by_key(|each| -each.margin);
    let [best, next, ..] = &margins[..] else { return None };
    (margins.iter().all(|each| each.exact) && best.margin - next.margin >= LEAST_LEAD)
        .then_some(())?;
    let (mover, moved) = (position.mover()?, next.margin.div_euclid(2) + 1);
    let store =
        |player| i32::from(position.store(player)) + if player == mover { -moved } else { moved };
    let ([south, north], text) = (Player::BOTH.map(store), position.to_string());
    let [cups, _, rest] = text.splitn(3, ' ').collect::<Vec<_>>().try_into().ok()?;
    let close =
        Position::parse(position.rules(), &format!("{cups} {south},{north} {rest}")).ok()?;
    Some((close, best.action))
}

/// The puzzle in a position, if the solver soon proves that it is one, with short lines.
pub fn check(position: &Position, limits: &Limits) -> Option<Puzzle> {
    (position.round() == position.rules().last_round()).then_some(())?;
    let mut analyser = fresh_analyser(limits);
    let margins = analyser.margins(position, EFFORT);
    let cup = solution(&margins)?;
    let sight = sight(position, cup, limits);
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
        let value = Appraisal { action: action.to_string(), worth: margin as f32, exact: true };
        tries.push(Try { value, solves: action == cup, margin, line });
    }
    let (rules, grade) = (position.rules().to_string(), graded(position, cup, sight));
    Some(Puzzle { rules, position: position.to_string(), sight, grade, tries, reason: None })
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
