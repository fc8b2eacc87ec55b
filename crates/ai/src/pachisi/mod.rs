//! The Pachisi players: a learned value network, a search over it, and two that err as people do.

pub mod baseline;
mod casual;
pub mod features;
mod motive;
pub mod network;
pub mod policy;
pub mod puzzle;
mod review;
pub mod risk;
pub mod rollout;
mod search;

use rand::SeedableRng;
use rand_chacha::ChaCha8Rng;
use thinnai_games::{
    Motive,
    pachisi::{Action, Position},
};

use crate::{
    Bot, Limits, Playable, Value,
    help::Preview,
    playable::{Judge, Swing},
    puzzle::{Grade, Puzzle},
};
use search::Expectimax;

impl Playable for Position {
    const JUDGE: Judge<Self> = review::judge;
    const SWING: Swing = review::swing;

    fn choice(&self, bot: Bot, seed: u64, limits: &Limits) -> Option<Action> {
        let rng = || ChaCha8Rng::seed_from_u64(seed);
        self.throw().map(|_| match bot {
            Bot::Random => baseline::random_move(self, &mut rng()),
            Bot::Greedy => baseline::greedy_move(self),
            Bot::Beginner => casual::beginner(self, &mut rng()),
            Bot::Casual => casual::casual(self, &mut rng()),
            Bot::Strong => policy::strong(&network::TRAINED, self),
            Bot::Master => search::master(self, limits),
        })
    }

    fn values(&self, limits: &Limits) -> Vec<Value> {
        search::values(self, &Expectimax::default().fully(self, limits))
    }

    fn advice(&self, limits: &Limits) -> (Vec<Value>, Option<Value>) {
        let Some(_) = self.throw() else { return (Vec::new(), None) };
        let all = Expectimax::default().fully(self, limits);
        let (values, action) = (search::values(self, &all), search::advice(self, &all).to_string());
        let advice = values.iter().find(|each| each.action == action).cloned();
        (values, advice)
    }

    fn motive(&self, action: Action) -> Option<Motive> {
        (action == Action::Pass).then(|| motive::motive(self))?
    }

    fn is_mistake(&self, loss: f32, _exact: bool) -> bool {
        loss >= review::MISTAKE
    }

    fn puzzle(&self, limits: &Limits) -> Option<Puzzle> {
        puzzle::check(self, limits)
    }

    fn seeded_puzzle(&self, seed: u64, grade: Grade, limits: &Limits) -> Option<Puzzle> {
        puzzle::from_bank(self, seed, grade, limits)
    }

    fn preview(&self, action: Action) -> Option<Preview> {
        let (Action::Move { from, to }, Some(colour)) = (action, self.moves_for()) else {
            return None;
        };
        Some(Preview::Pachisi {
            action: action.to_string(),
            risk_before: risk::risk(self, colour, from),
            risk: risk::risk(&policy::played(*self, action), colour, to),
        })
    }
}
