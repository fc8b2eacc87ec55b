//! The checks that every game must pass. They panic, as tests do.

use crate::{Game, Outcome, Turn, options::RuleSet};

/// A position rebuilt from steps alone, by code that shares nothing with the rules.
pub trait Replay<G: Game> {
    fn new(start: &G) -> Self;
    /// Applies a step, asserting that it was possible and that nothing was lost or made.
    fn apply(&mut self, step: G::Step);
    /// The rebuilt position, in the game's notation.
    fn notation(&self) -> String;
}

/// A preset with a random value for each of its options, which can all go together.
pub fn mixture<R: RuleSet>(preset: R, mut roll: impl FnMut() -> u64) -> R {
    loop {
        let mut rules = preset;
        for mut option in rules.options() {
            let spellings = option.spellings();
            // The first is the default, which the preset already has.
            if let index @ 1.. = (roll() % spellings.len() as u64) as usize {
                option.set(&spellings[index]).expect("an option takes its own values");
            }
        }
        if rules.check().is_ok() {
            return rules;
        }
    }
}

/// This limit is far beyond any game's length, so only a game that never ends reaches it.
const MOST_ACTIONS: usize = 1_000_000;

/// Plays a random game to its end, checking every position and step on the way.
///
/// `candidates` are the texts of the game's actions, legal or not.
pub fn random_game<G: Game, R: Replay<G>>(
    rules: G::Rules,
    candidates: impl Fn(&G) -> Vec<String>,
    mut roll: impl FnMut() -> u64,
) {
    assert_eq!(rules.to_string().parse(), Ok(rules), "the rule set reads back");
    let mut position = G::start(rules);
    let mut replay = R::new(&position);
    for _ in 0..MOST_ACTIONS {
        assert_eq!(replay.notation(), position.to_string(), "the steps give the position");
        check_notation(&position);
        check_actions(&position, &candidates(&position));
        match position.turn() {
            Turn::Over(outcome) => return check_outcome(&position, outcome),
            Turn::Choice(seat) | Turn::Chance(seat) => assert!(position.seats().contains(&seat)),
        }
        let action = position.draw(roll()).expect("a game in progress has an action");
        position.play(action, |step| replay.apply(step)).expect("a legal action plays");
    }
    panic!("a random game of {rules} did not end");
}

fn check_notation<G: Game>(position: &G) {
    let text = position.to_string();
    let mut untidy = format!(" {} ", text.to_lowercase());
    for mark in [" ", ",", "/", ":", "="] {
        untidy = untidy.replace(mark, &format!(" {mark} "));
    }
    for form in [&text, &untidy] {
        let read = G::parse(position.rules(), form).map_err(|error| error.to_string());
        assert_eq!(read, Ok(*position), "{form} reads back");
    }
}

fn check_actions<G: Game>(position: &G, candidates: &[String]) {
    let mut accepted: Vec<_> =
        candidates.iter().filter(|text| position.parse_action(text).is_ok()).cloned().collect();
    accepted.sort();
    accepted.dedup();
    let mut legal: Vec<_> = position.legal().iter().map(ToString::to_string).collect();
    legal.sort();
    assert_eq!(accepted, legal, "exactly the legal actions are accepted in {position}");
}

fn check_outcome<G: Game>(position: &G, outcome: Outcome) {
    assert!(position.legal().is_empty(), "nothing is legal in {position}");
    if let Outcome::Win(side) = outcome {
        assert!(side.seats().all(|seat| position.side(seat) == side));
    }
}
