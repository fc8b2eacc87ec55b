//! Previews, hints and review.

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_ai::{
    Bot, Limits,
    help::{Preview, appraise, hint, previews},
    review::{Judgement, Summary, review},
};
use thinnai_games::{GameKind, Motive, Position, pachisi::Colour};

const LIMITS: Limits = Limits::new(64_000_000, &|| false);

fn pachisi(rules: &str, position: &str) -> Position {
    Position::new(GameKind::Pachisi, Some(rules), Some(position)).unwrap()
}

/// A whole game, with each seat's bot in turn order.
fn game(mut position: Position, bots: &[Bot], seed: u64) -> Vec<String> {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let next = || {
        let seat = position.turn().seat()?;
        let bot = bots[position.seats().iter().position(|&each| each == seat)?];
        let action = position
            .throw_for(rng.next_u32() as u8)
            .or_else(|| bot.choose(&position, rng.next_u64(), &LIMITS))?;
        position.advance(&action).ok()
    };
    std::iter::from_fn(next).collect()
}

fn judged(start: &Position, actions: &[String]) -> (Vec<Judgement>, Summary) {
    let mut all = Vec::new();
    let summary = review(start, actions, &LIMITS, &|| {}, |each| all.push(each.clone())).unwrap();
    all.sort_by_key(|each| each.index);
    assert!(all.iter().map(|each| each.index).eq(0..actions.len()));
    (all, summary)
}

#[test]
fn a_planted_blunder_is_found_with_its_exact_cost() {
    // By docs/solved.md, cup 4 wins by 10 and cup 6 loses by 8. Perfect play follows.
    let start = Position::new(GameKind::Pallanguzhi, None, None).unwrap();
    let mut after = start;
    let mut actions = vec![after.advance("6").unwrap()];
    actions.extend(game(after, &[Bot::Master; 2], 1));
    let (all, summary) = judged(&start, &actions);
    let mistakes: Vec<_> = all
        .iter()
        .filter(|each| each.mistake)
        .map(|each| (each.index, each.loss, each.best.as_deref()))
        .collect();
    assert_eq!(mistakes, [(0, 18.0, Some("4"))]);
    assert_eq!(summary.turning_points, [0]);
    assert!(all.iter().all(|each| each.exact && each.outlook == [-8.0, 8.0]));
}

#[test]
fn loss_per_choice_ranks_random_greedy_and_strong() {
    let late = "3,0,4,2,5,1,3/2,5,0,3,4,2,4 23,23 S";
    for (start, games) in [
        (Position::new(GameKind::Pallanguzhi, None, Some(late)).unwrap(), 8),
        (Position::new(GameKind::Pachisi, Some("standard pieces=2"), None).unwrap(), 3),
    ] {
        let loss_per_choice = |bot| {
            let seats = (0..games).flat_map(|seed| {
                // An opponent who varies, so that the games do.
                let bots = [bot, Bot::Casual, bot, Bot::Casual];
                judged(&start, &game(start, &bots, seed)).1.seats.into_iter().step_by(2)
            });
            let (loss, choices) =
                seats.fold((0.0, 0), |sum, seat| (sum.0 + seat.loss, sum.1 + seat.choices));
            loss / choices as f32
        };
        let [random, greedy, strong] = [Bot::Random, Bot::Greedy, Bot::Strong].map(loss_per_choice);
        assert!(random > greedy && greedy > strong, "{random} {greedy} {strong}");
    }
}

#[test]
fn luck_averages_nothing_and_is_kept_apart_from_skill() {
    let start = pachisi("standard pieces=2", "Y:10,27 R:84,20 B:0,9 G:0,3 Y");
    let luck = |throw: &str| judged(&start, &[throw.to_owned()]).0[0].luck;
    let ways = [
        ("t2", 15.0),
        ("t3", 20.0),
        ("t4", 15.0),
        ("t5", 6.0),
        ("t6", 1.0),
        ("t10", 6.0),
        ("t25", 1.0),
    ];
    assert!(ways.iter().map(|(throw, ways)| ways * luck(throw)).sum::<f32>().abs() < 1e-4);

    // A 10 reaches Red. Not using it is the chooser's doing, and leaves the luck as it was.
    let [taken, spurned] = ["27-37", "pass"]
        .map(|action| judged(&start, &["t10".into(), action.into()]).1.seats.remove(0));
    assert!(taken.luck > 0.0 && taken.luck == spurned.luck);
    assert!(taken.loss == 0.0 && spurned.mistakes == 1);
}

/// Holds one judgement against the hint and the ranking for its position.
fn assert_agrees(position: &Position, action: &str, judged: &Judgement, limits: &Limits) {
    let ranking = appraise(position, limits);
    let worth = |action: &str| ranking.iter().find(|each| each.action == action).unwrap().worth;
    let (cost, about) = (ranking[0].worth - worth(action), format!("{action} in {position}"));
    if judged.loss > 0.0 {
        assert_eq!(judged.loss, cost, "{about}");
        assert_eq!(worth(judged.best.as_ref().unwrap()), ranking[0].worth, "{about}");
        assert_ne!(hint(position, limits).unwrap().action, action, "{about}");
    } else {
        assert!(cost < 0.005 && !judged.mistake, "{about} cost {cost}");
    }
}

/// Every position of a game, with its action.
fn turns(mut position: Position, actions: &[String]) -> impl Iterator<Item = (Position, &String)> {
    actions.iter().map(move |action| {
        let before = position;
        position.advance(action).unwrap();
        (before, action)
    })
}

#[test]
fn a_close_pachisi_choice_gets_one_answer_from_hint_ranking_and_review() {
    let start = pachisi("standard pieces=2 entry=any", "Y:5,69 R:41,62 B:29,72 G:62,84 Y throw=2");
    let advice = hint(&start, &LIMITS).unwrap();
    assert_eq!(advice, appraise(&start, &LIMITS)[0]);
    for action in start.legal() {
        let judgement = judged(&start, std::slice::from_ref(&action)).0.remove(0);
        assert_eq!(judgement.best.as_ref(), Some(&advice.action));
        assert_agrees(&start, &action, &judgement, &LIMITS);
    }
}

#[test]
fn a_hint_never_loses_anything_and_every_loss_is_the_rankings() {
    let late = Some("3,0,4,2,5,1,3/2,5,0,3,4,2,4 23,23 S");
    for (kind, rules, position, games) in [
        (GameKind::Pachisi, "standard pieces=2 entry=any", None, 1),
        (GameKind::Pachisi, "standard solo=3 pieces=2 cowries=7", None, 1),
        (GameKind::Pachisi, "standard solo=2", None, 1),
        (GameKind::Pallanguzhi, "standard", late, 6),
        (GameKind::Pallanguzhi, "traditional rounds=3", None, 2),
    ] {
        let start = Position::new(kind, Some(rules), position).unwrap();
        let (mut followed, mut losses) = (0, 0);
        for seed in 0..games {
            // Half of the choices follow the hint.
            let (mut rng, mut position) = (ChaCha8Rng::seed_from_u64(seed), start);
            let mut hinted = Vec::new();
            let mut next = || {
                let advice = rng.next_u32().is_multiple_of(2).then(|| hint(&position, &LIMITS));
                hinted.push(matches!(advice, Some(Some(_))));
                let action = (advice.flatten().map(|advice| advice.action))
                    .or_else(|| position.throw_for(rng.next_u32() as u8))
                    .or_else(|| Bot::Beginner.choose(&position, rng.next_u64(), &LIMITS))?;
                position.advance(&action).ok()
            };
            let actions: Vec<_> = std::iter::from_fn(&mut next).take(300).collect();
            for ((position, action), each) in turns(start, &actions).zip(judged(&start, &actions).0)
            {
                if each.best.is_some() && hinted[each.index] {
                    assert_eq!((each.loss, each.best.as_ref()), (0.0, Some(action)), "{position}");
                    followed += 1;
                } else if each.best.is_some() {
                    assert_agrees(&position, action, &each, &LIMITS);
                    losses += usize::from(each.loss > 0.0);
                }
            }
        }
        assert!(followed > 10 && losses > 5, "{rules}: {followed} {losses}");
    }
}

#[test]
fn an_estimated_mistake_costs_what_a_ranking_says_even_if_that_runs_out_of_time() {
    let rules = Some("traditional rounds=1 pasu=none");
    let start = Position::new(GameKind::Pallanguzhi, rules, None).unwrap();
    let actions = &game(start, &[Bot::Casual; 2], 1)[..5];
    let judgements = judged(&start, actions).0;
    assert!(judgements.iter().filter(|each| each.mistake && !each.exact).count() > 1);
    for ((position, action), each) in turns(start, actions).zip(judgements) {
        let asked = std::cell::Cell::new(0);
        // It stops each search after about 640,000 positions.
        let stop = || asked.replace(asked.get() + 1) > 5000;
        let limits = Limits { stop: &stop, ..LIMITS };
        let ranking = appraise(&position, &limits);
        let played = ranking.iter().find(|value| value.action == *action).unwrap();
        assert_eq!(each.loss, ranking[0].worth - played.worth, "{position}");
        asked.set(0);
        assert_eq!(hint(&position, &limits).unwrap().action, ranking[0].action);
    }
}

#[test]
fn the_risk_of_being_hit_counts_graces_and_castles() {
    // Black's only piece in play is on Yellow's step 30.
    let risk = |from: u8| {
        let position =
            pachisi("standard solo=2 pieces=2", &format!("Y:{from},84 B:64,84 Y throw=2"));
        let [Preview::Pachisi { risk, .. }] = previews(&position)[..] else { panic!() };
        risk
    };
    // Three ahead: a 3 at once, or after one or two graces that are declined.
    let (three, grace) = (20.0 / 64.0, 8.0 / 64.0);
    assert!((risk(31) - three * (1.0 + grace + grace * grace)).abs() < 1e-6);
    assert_eq!([risk(36), risk(26), risk(29), risk(76)], [0.0; 4]);
}

#[test]
fn a_preview_and_a_hint_tell_what_the_move_really_does() {
    let start = Position::new(GameKind::Pallanguzhi, None, None).unwrap();
    let best = hint(&start, &LIMITS).unwrap();
    assert_eq!((best.action.as_str(), best.worth, best.exact), ("4", 10.0, true));
    // It leaves 7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0.
    let Preview::Pallanguzhi { last, won, given, .. } = &previews(&start)[3] else { panic!() };
    assert_eq!((last.map(|cup| cup.index()), *won, *given), (Some(9), 8, 0));
}

#[test]
fn a_motive_for_declining_is_a_fact_about_the_move_given_up() {
    use Motive::*;
    // No position has more than one open move, so the network's liking plays no part.
    for (position, motive) in [
        ("Y:59,84 R:0,0 B:80,84 G:0,0 Y throw=3", Some(CastleForScore { score: 25 })),
        ("Y:81,84 R:10,82 B:63,82 G:44,76 B throw=4", Some(OutOfReach { colour: Colour::Green })),
        ("Y:74,84 R:0,0 B:80,84 G:0,0 Y throw=2", Some(ExactScore { score: 10 })),
        ("Y:72,81 R:0,58 B:57,63 G:17,76 Y throw=6", Some(Ambush { colour: Colour::Red })),
        ("Y:38,84 R:0,0 B:80,84 G:0,0 Y throw=2", Some(OnCastle)),
        ("Y:77,84 R:0,0 B:30,84 G:0,0 Y throw=2", Some(PartnerBehind { colour: Colour::Black })),
        ("Y:77,84 R:0,0 B:82,84 G:0,0 Y throw=2", Some(NoGain)),
        ("Y:82,84 R:0,0 B:82,84 G:0,0 Y throw=3", None),
    ] {
        let position = pachisi("standard pieces=2", position);
        assert_eq!(Bot::Strong.motive(&position, "pass"), motive, "{position}");
        assert_eq!(Bot::Random.motive(&position, "pass"), None);
    }
}
