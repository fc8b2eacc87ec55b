use std::collections::HashSet;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_ai::{
    Bot, Limits, Playable,
    duel::{Abandoned, Match, Score},
    pachisi::network::{Network, TRAINED},
    pachisi::policy::strong,
};
use thinnai_core::checks::mixture;
use thinnai_games::{Game, GameKind, RuleSet, pachisi, pachisi::Colour, pallanguzhi};

const LIMITS: Limits = Limits::new(16_000_000, &|| false);

fn choice(bot: Bot, rules: &str, position: &str) -> String {
    let position = pachisi::Position::parse(rules.parse().unwrap(), position).unwrap();
    position.choice(bot, 1, &LIMITS).unwrap().to_string()
}

/// Plays a pair of games, checking that every choice is legal and that both end.
fn finishes<G: Playable>(rules: &str, choose: impl Fn(&G, u64) -> Option<G::Action>) {
    let checked = |_, position: &G, seed| {
        let action = choose(position, seed).unwrap();
        position.check(action).map(|()| action).map_err(|error| error.to_string())
    };
    Match::new(rules.parse().unwrap(), 1).play(0, checked).unwrap();
}

#[test]
fn the_committed_weights_fit_and_read_back() {
    let bytes = TRAINED.to_bytes();
    assert!(bytes.len() <= 1_000_000 && TRAINED.weights.iter().all(|weight| weight.is_finite()));
    assert!(Network::from_bytes(&bytes).is_some_and(|read| read.weights == TRAINED.weights));
    assert!(
        Network::from_bytes(&bytes[1..]).is_none()
            && Network::from_bytes(&bytes[..bytes.len() - 4]).is_none()
    );
}

#[test]
fn every_level_finishes_games_legally() {
    for bot in [Bot::Beginner, Bot::Casual, Bot::Strong] {
        for solo in ["", "solo=2", "solo=3", "solo=4"] {
            for options in ["", "cowries=7", "pieces=3", "pieces=2 entry=any"] {
                finishes(&format!("standard {solo} {options}"), |at: &pachisi::Position, seed| {
                    at.choice(bot, seed, &LIMITS)
                });
            }
        }
        for rules in [
            "standard",
            "standard capture=own-row",
            "traditional rounds=4",
            "traditional pasu=none rounds=2",
        ] {
            finishes(rules, |at: &pallanguzhi::Position, seed| at.choice(bot, seed, &LIMITS));
        }
    }
    finishes("standard solo=3 pieces=2", |at: &pachisi::Position, seed| {
        at.choice(Bot::Master, seed, &LIMITS)
    });
    finishes("traditional rounds=3", |at: &pallanguzhi::Position, seed| {
        at.choice(Bot::Master, seed, &LIMITS)
    });
}

#[test]
fn every_bot_finishes_games_legally_in_the_named_ways_and_under_random_mixtures() {
    let mut rng = ChaCha8Rng::seed_from_u64(14);
    let named = |game: GameKind| game.profile().ways.iter().map(|way| way.rules.to_owned());
    // Master is stopped at once, and so shows only that what it falls back on is legal.
    let limits =
        |bot| if bot == Bot::Master { Limits { stop: &|| true, ..LIMITS } } else { LIMITS };
    for bot in Bot::ALL {
        let mixed =
            (0..12).map(|_| mixture(pachisi::Rules::default(), || rng.next_u64()).to_string());
        for rules in named(GameKind::Pachisi).chain(mixed) {
            finishes(&rules, |at: &pachisi::Position, seed| at.choice(bot, seed, &limits(bot)));
        }
        let preset = pallanguzhi::Rules::PRESETS[1];
        let mixed = (0..12).map(|_| mixture(preset, || rng.next_u64()).to_string());
        for rules in named(GameKind::Pallanguzhi).skip(1).chain(mixed) {
            let words = rules.split(' ').filter(|word| !word.starts_with("rounds="));
            let rules = words.chain(["rounds=2"]).collect::<Vec<_>>().join(" ");
            finishes(&rules, |at: &pallanguzhi::Position, seed| at.choice(bot, seed, &limits(bot)));
        }
    }
}

#[test]
fn a_move_that_must_be_made_is_every_levels_choice_and_the_hint() {
    let (rules, position) = ("standard solo=2 pieces=2 decline=no", "Y:0,59 B:0,23 Y throw=2");
    for bot in Bot::ALL {
        assert_eq!(choice(bot, rules, position), "59-61", "{bot:?}");
    }
    let position = pachisi::Position::parse(rules.parse().unwrap(), position).unwrap();
    assert_eq!(position.advice(&LIMITS).1.unwrap().action, "59-61");
}

#[test]
fn even_a_network_that_always_wants_to_wait_cannot_stall() {
    // The trained network turned upside down plays to lose, and so never wants to come home.
    let mut perverse = TRAINED.clone();
    perverse.layers_mut().3.as_flattened_mut().iter_mut().for_each(|weight| *weight = -*weight);
    for options in ["solo=2", "pairs=safe partner=throws third-grace=void"] {
        finishes(&format!("standard pieces=2 entry=any {options}"), |at: &pachisi::Position, _| {
            Some(strong(&perverse, at))
        });
    }
}

#[test]
fn a_side_finishes_even_if_its_opponents_wait_for_ever() {
    // Here the network would have Yellow and Black wait on every throw.
    let standoff = "Y:37,79 R:29,42 B:55,70 G:0,13 Y";
    for bot in [Bot::Strong, Bot::Master] {
        let mut rng = ChaCha8Rng::seed_from_u64(1);
        let mut at =
            pachisi::Position::parse("standard pieces=2".parse().unwrap(), standoff).unwrap();
        for _ in 0..40_000 {
            let action = match (at.mover(), at.throw()) {
                (None, _) => break,
                (_, None) => at.draw(rng.next_u64()).unwrap(),
                (Some(Colour::Red | Colour::Green), _) => pachisi::Action::Pass,
                _ => at.choice(bot, 0, &LIMITS).unwrap(),
            };
            at.play(action, |_| {}).unwrap();
        }
        assert_eq!(at.mover(), None, "{bot:?}: {at}");
    }
}

#[test]
fn it_waits_on_a_castle_with_opponents_close_behind() {
    for bot in [Bot::Strong, Bot::Master] {
        assert_eq!(
            choice(
                bot,
                "standard",
                "Y:59,84,84,84 R:39,40,41,84 B:84,84,84,84 G:0,0,84,84 Y throw=2"
            ),
            "pass"
        );
    }
}

#[test]
fn it_moves_when_waiting_gains_nothing() {
    for position in [
        "Y:46,84 R:77,80 B:84,84 G:78,84 Y throw=4",
        "Y:12,84 R:82,84 B:0,0 G:84,84 Y throw=3",
        "Y:63,84 R:0,0 B:84,84 G:0,0 Y throw=10",
    ] {
        for bot in [Bot::Strong, Bot::Master] {
            assert_ne!(choice(bot, "standard pieces=2", position), "pass", "{position}");
        }
    }
}

#[test]
fn it_captures_the_piece_that_threatens_its_partner() {
    // Either move captures, and Green has more to lose. But Red is three behind Black on step 74.
    // Playing each move out 20,000 times gives the same answers.
    for (black, best) in [(74, "33-37"), (77, "26-30")] {
        let position = format!("Y:26,33 R:20,84 B:{black},84 G:47,84 Y throw=4");
        assert_eq!(choice(Bot::Strong, "standard pieces=2", &position), best);
    }
}

#[test]
fn the_lower_levels_vary_their_play() {
    let start = pallanguzhi::Position::start(Default::default());
    for bot in [Bot::Beginner, Bot::Casual] {
        let openings: HashSet<_> = (0..40).map(|seed| start.choice(bot, seed, &LIMITS)).collect();
        assert!(openings.len() > 1, "{bot:?}");
    }
}

#[test]
fn an_interval_is_wilsons_and_never_claims_certainty() {
    // Pairs won or lost whole are worth one game each: 60 of 100.
    let score = Score::of(&[vec![2.0; 60], vec![0.0; 40]].concat(), None);
    assert_eq!(score.to_string(), "60.0% of 200 games (95% interval 50.2 to 69.1)");
    assert_eq!(
        Score::of(&[2.0; 10], None).to_string(),
        "100.0% of 20 games (95% interval 72.2 to 100.0)"
    );
}

#[test]
fn playing_the_same_games_again_does_not_narrow_the_interval() {
    for once in [[vec![2.0; 60], vec![0.0; 40]].concat(), vec![1.0; 100]] {
        let [once, thrice] = [1, 3].map(|times| Score::of(&once.repeat(times), Some(100)).interval);
        assert!(
            (once.0 - thrice.0).abs() + (once.1 - thrice.1).abs() < 1e-9,
            "{once:?} {thrice:?}"
        );
    }
}

#[test]
fn a_match_repeats_no_opening_until_it_has_played_them_all_and_says_how_many_that_is() {
    for way in GameKind::Pallanguzhi.profile().ways {
        let length = if way.rules == "standard" { "" } else { "rounds=1" };
        let rules = format!("{} {length}", way.rules).parse().unwrap();
        let contest = Match::<pallanguzhi::Position>::new(rules, 1);
        let first_asked = |number| {
            let Err(Abandoned::Player(position)) = contest.play(number, |_, at, _| Err(*at)) else {
                panic!("an opening leaves a choice")
            };
            position
        };
        for pairs in [500, 5000] {
            let different = (0..pairs).map(first_asked).collect::<HashSet<_>>().len();
            assert!(different >= 500, "{rules}: {different}");
            assert_eq!(contest.score(&vec![1.0; pairs as usize]).openings, Some(different));
        }
    }
}
