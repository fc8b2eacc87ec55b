//! Judging a whole game: what each choice lost, and what each throw gave.
//!
//! Everything is in shells of margin for Pallanguzhi, and in chances from 0 to 1 for Pachisi.

use thinnai_games::{ActionError, Position, Seat, with_game};

use crate::{Limits, Playable};

const TURNING_POINTS: usize = 5;

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Judgement {
    /// The action's index in the game, from 0.
    pub index: usize,
    pub seat: Seat,
    /// The best action, if there was more than one to choose from.
    pub best: Option<String>,
    /// What the choice lost against the best.
    pub loss: f32,
    /// Whether the loss is too large to be an error of the estimate.
    pub mistake: bool,
    /// What the throw gave against the average throw.
    pub luck: f32,
    /// How each seat stands afterwards, in turn order.
    pub outlook: Vec<f32>,
    pub exact: bool,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct Summary {
    /// A summary for each seat, in turn order.
    pub seats: Vec<SeatSummary>,
    /// The indices of the actions that most changed who was winning, in order.
    pub turning_points: Vec<usize>,
}

#[derive(Clone, Debug, PartialEq)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
pub struct SeatSummary {
    pub seat: Seat,
    pub choices: usize,
    pub mistakes: usize,
    pub loss: f32,
    pub luck: f32,
}

impl SeatSummary {
    pub fn of(seat: Seat, judgements: &[Judgement]) -> Self {
        let own = || judgements.iter().filter(move |each| each.seat == seat);
        Self {
            seat,
            choices: own().filter(|each| each.best.is_some()).count(),
            mistakes: own().filter(|each| each.mistake).count(),
            loss: own().fold(0.0, |sum, each| sum + each.loss),
            luck: own().fold(0.0, |sum, each| sum + each.luck),
        }
    }
}

/// Reviews a game, and passes each judgement to `report` as it is made, which need not be in order.
/// It calls `rest` at each point where it holds no search's memory. A caller can cheaply pause it
/// there, to let other work run.
pub fn review(
    start: &Position,
    actions: &[String],
    limits: &Limits,
    rest: &dyn Fn(),
    mut report: impl FnMut(&Judgement),
) -> Result<Summary, ActionError> {
    with_game!(start, game => Ok(review_game(*game, actions, limits, rest, &mut report)?))
}

fn review_game<G: Playable>(
    start: G,
    actions: &[String],
    limits: &Limits,
    rest: &dyn Fn(),
    report: &mut dyn FnMut(&Judgement),
) -> Result<Summary, G::ActionError> {
    let (mut position, mut game, mut all) = (start, Vec::new(), Vec::new());
    for text in actions {
        let action = position.parse_action(text)?;
        game.push((position, action));
        position.play_unchecked(action, |_| {});
    }
    G::JUDGE(&game, limits, rest, &mut |judgement| {
        report(&judgement);
        all.push(judgement);
    });

    all.sort_by_key(|each| each.index);
    let own_outlook = |each: &Judgement| {
        Some(each.outlook[start.seats().iter().position(|&seat| seat == each.seat)?])
    };
    let swung = |each: &Judgement| Some((G::SWING(each, own_outlook(each)?)?, each.index));
    let mut swings: Vec<_> = all.iter().filter_map(swung).collect();
    swings.sort_by(|a, b| b.0.total_cmp(&a.0));
    let mut turning_points: Vec<_> =
        swings.iter().take(TURNING_POINTS).map(|&(_, index)| index).collect();
    turning_points.sort_unstable();

    let seats = start.seats().into_iter().map(|seat| SeatSummary::of(seat, &all)).collect();
    Ok(Summary { seats, turning_points })
}
