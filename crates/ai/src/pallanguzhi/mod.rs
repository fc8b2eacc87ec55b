//! The Pallanguzhi players: a solver for the round, and weaker ones that look less far.

pub mod analysis;
mod baseline;
pub mod book;
mod casual;
mod endgames;
mod estimate;
mod last_rounds;
mod margin;
mod ply;
mod proof;
mod puzzle;
mod review;
mod solver;
mod transpositions;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_games::pallanguzhi::{Action, Cup, Game, Position, Step};

use crate::{
    Bot, Limits, Playable, Value, Worth,
    help::Preview,
    playable::{Judge, Swing},
    puzzle::{Grade, Puzzle},
};
use analysis::Analyser;
pub use margin::Margin;

impl Playable for Position {
    const JUDGE: Judge<Self> = review::judge;
    const SWING: Swing = review::swing;

    fn choice(&self, bot: Bot, seed: u64, limits: &Limits) -> Option<Action> {
        let rng = &mut ChaCha8Rng::seed_from_u64(seed);
        match bot {
            Bot::Random => baseline::random_cup(self, rng),
            Bot::Greedy => baseline::greedy_cup(self),
            Bot::Beginner => casual::beginner(self, rng),
            Bot::Casual => casual::casual(self, rng),
            Bot::Strong => casual::strong(self, rng, limits),
            Bot::Master => last_rounds::best_move(self, rng, limits)
                .or_else(|| analysis::master(self, rng, limits)),
        }
    }

    fn booked(&self) -> Option<Vec<Value>> {
        Some(book::opening(self)?.into_iter().map(value).collect())
    }

    fn values(&self, limits: &Limits) -> Vec<Value> {
        analysis::analyse(self, limits).margins.into_iter().map(value).collect()
    }

    fn advice(&self, limits: &Limits) -> (Vec<Value>, Option<Value>) {
        let margins = Analyser::new(limits).appraised(self, limits);
        (margins.iter().copied().map(value).collect(), analysis::best(self, &margins).map(value))
    }

    fn preview(&self, action: Action) -> Option<Preview> {
        let (mut after, mut last, mut won, mut given, mut taken) = (*self, None, 0, 0, [0; 14]);
        let (mut claims, mut again) = (Vec::new(), false);
        after.play_unchecked(action, |step| match step {
            Step::Claimed { cup, by } if !self.has_claimed(by, cup) => claims.push(cup),
            Step::MovesAgain { .. } | Step::PassedOver { .. } => again = true,
            Step::Dropped { cup } => last = Some(cup),
            Step::Captured { cup, shells, by, .. } => {
                *(if Some(by) == self.mover() { &mut won } else { &mut given }) +=
                    u32::from(shells);
                taken[cup.index()] += u32::from(shells);
            }
            _ => {}
        });
        let taken = Cup::all().zip(taken).filter(|&(_, shells)| shells > 0).collect();
        Some(Preview::Pallanguzhi {
            action: action.to_string(),
            last,
            won,
            given,
            taken,
            claims,
            again,
        })
    }

    fn is_mistake(&self, loss: f32, exact: bool) -> bool {
        review::is_mistake(loss as i32, exact)
    }

    fn puzzle(&self, limits: &Limits) -> Option<Puzzle> {
        puzzle::check(self, limits)
    }

    fn seeded_puzzle(&self, seed: u64, grade: Grade, limits: &Limits) -> Option<Puzzle> {
        puzzle::generate(self.rules(), seed, grade, limits)
    }
}

fn value(Margin { action, margin, exact }: Margin) -> Value {
    Value { action: action.to_string(), worth: Worth::Margin(margin), exact }
}
