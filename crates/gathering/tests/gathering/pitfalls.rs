//! What has gone wrong in other sites' contests, as properties of seeded random ones.

use std::collections::HashMap;

use rand::{RngExt, SeedableRng, seq::IndexedRandom};
use rand_chacha::ChaCha8Rng;
use serde_json::json;
use thinnai_table::Refusal;

use crate::support::{Class, about, numbers, plain, swiss};

/// A Swiss in which people come and go at random, and an account of it that is kept apart.
struct Trial {
    class: Class,
    random: ChaCha8Rng,
    pupils: usize,
    byes: HashMap<usize, u32>,
    met: Vec<[usize; 2]>,
}

impl Trial {
    fn new(seed: u64, most_pupils: usize) -> (Self, usize) {
        let mut random = ChaCha8Rng::seed_from_u64(seed);
        let (pupils, rounds) = (random.random_range(2..=most_pupils), random.random_range(1..=9));
        let mut class = Class::with(pupils, seed as u8);
        class.plan(swiss(rounds), json!({"computer": random.random_bool(0.2)})).unwrap();
        (Self { class, random, pupils, byes: HashMap::new(), met: Vec::new() }, rounds)
    }

    /// Someone leaves, withdraws or comes back. Returns who.
    fn churn(&mut self) -> usize {
        let member = self.random.random_range(1..=self.pupils);
        let enter = json!({"type": "enter", "members": [member]});
        let commands = [plain("leave"), about("withdraw", member), enter];
        if self.class.send(member, commands.choose(&mut self.random).unwrap().clone()).is_err() {
            self.class.join(member, &format!("P{member}")).unwrap();
        }
        member
    }

    fn field(&self) -> Vec<usize> {
        numbers(&self.class.state()["entered"])
    }

    fn byes(&self, member: usize) -> u32 {
        self.byes.get(&member).copied().unwrap_or(0)
    }

    fn start_round(&mut self) -> bool {
        self.class.start_round().is_ok() && self.class.state()["stage"] != "finished"
    }

    fn finish_round(&mut self) {
        for pair in self.class.pairs() {
            *self.byes.entry(pair[0]).or_default() += u32::from(pair[1] == 0);
            self.met.push(pair);
        }
        let random = &mut self.random;
        self.class.rule_all(|_| ["first", "second", "draw"].choose(random).unwrap());
    }
}

#[test]
fn nobody_has_a_second_bye_before_all_have_had_one() {
    let mut second_byes = 0;
    for seed in 0..120 {
        let (mut trial, _) = Trial::new(seed, 9);
        while trial.start_round() {
            let fewest = trial.field().into_iter().map(|member| trial.byes(member)).min();
            for [odd, _] in trial.class.pairs().into_iter().filter(|pair| pair[1] == 0) {
                assert_eq!(Some(trial.byes(odd)), fewest, "seed {seed}");
                second_byes += u32::from(fewest > Some(0));
            }
            trial.finish_round();
            trial.churn();
        }
    }
    assert!(second_byes > 5);
}

#[test]
fn no_order_of_joins_and_leaves_gains_a_point() {
    for seed in 0..60 {
        let (mut trial, _) = Trial::new(seed, 8);
        let mut earned = vec![0.0; trial.pupils + 1];
        while trial.start_round() {
            for is_mid_round in [true, true, false, false] {
                if !is_mid_round {
                    trial.class.rule_all(|_| "first");
                }
                let before: Vec<_> = (0..=trial.pupils).map(|it| trial.class.points(it)).collect();
                let member = trial.churn();
                assert_eq!(trial.class.points(member), before[member], "seed {seed}");
            }
            for (pairing, pair) in trial.class.pairings().iter().zip(trial.class.pairs()) {
                earned[pair[usize::from(pairing["verdict"] == "second")]] += 1.0;
            }
            assert!(
                (1..=trial.pupils).all(|it| trial.class.points(it) == earned[it]),
                "seed {seed}"
            );
        }
    }
}

#[test]
fn a_late_arrival_starts_with_nothing_and_is_not_given_the_bye() {
    for seed in 0..10 {
        let mut class = Class::with(4, seed);
        class.plan(swiss(2), json!({})).unwrap();
        class.start_round().unwrap();
        class.join(5, "Late").unwrap();
        class.rule_all(|_| "draw");
        class.start_round().unwrap();
        assert!(class.points(5) == 0.0 && class.pairs()[..2].concat().contains(&5));
    }
}

/// The least that any pairing of the field costs. 0 stands for the bye.
fn cheapest(field: &[usize], cost: &impl Fn([usize; 2]) -> [u64; 4]) -> [u64; 4] {
    let Some((&first, rest)) = field.split_first() else { return [0; 4] };
    let with = |&other: &usize| {
        let others: Vec<_> = rest.iter().copied().filter(|&it| it != other).collect();
        sum(cost([first, other]), cheapest(&others, cost))
    };
    rest.iter().map(with).min().unwrap()
}

fn sum(a: [u64; 4], b: [u64; 4]) -> [u64; 4] {
    [0, 1, 2, 3].map(|at| a[at] + b[at])
}

#[test]
fn every_promised_round_is_played_and_paired_as_well_as_by_brute_force() {
    let mut forced_repeats = 0;
    for seed in 0..120 {
        let (mut trial, rounds) = Trial::new(seed, 10);
        for _ in 0..rounds {
            let mut field = trial.field();
            let points: Vec<_> =
                (0..=trial.pupils).map(|it| 2.0 * trial.class.points(it)).collect();
            let lowest = field.iter().map(|&it| points[it]).fold(f64::MAX, f64::min);
            field.extend((field.len() % 2 == 1).then_some(0));
            assert!(trial.start_round(), "seed {seed}");
            // Byes had before matter most, then repeats, then the bye's points, and then the squares
            // of the gaps in points.
            let cost = |[a, b]: [usize; 2]| match b {
                0 => [trial.byes(a).into(), 0, (points[a] - lowest) as u64, 0],
                _ => {
                    let repeats = trial.met.iter().filter(|it| it.contains(&a) && it.contains(&b));
                    [0, repeats.count() as u64, 0, (points[a] - points[b]).powi(2) as u64]
                }
            };
            let drawn = trial.class.pairs().into_iter().map(cost).fold([0; 4], sum);
            assert_eq!(drawn, cheapest(&field, &cost), "seed {seed}");
            forced_repeats += drawn[1];
            trial.finish_round();
        }
        assert_eq!(trial.class.state()["stage"], "finished");
    }
    assert!(forced_repeats > 5);
}

#[test]
fn zero_one_and_two_players_left_each_end_sensibly() {
    for format in [swiss(3), json!({"kind": "round-robin"}), json!({"kind": "knock-out"})] {
        assert_eq!(
            Class::contest(1, format.clone(), json!({})).start_round(),
            Err(Refusal::TooFewPlayers)
        );
        for left in 0..=2 {
            let mut class = Class::contest(4, format.clone(), json!({}));
            class.start_round().unwrap();
            class.rule_all(|_| "first");
            let winners: Vec<_> = class.pairs().iter().map(|pair| pair[0]).take(left).collect();
            for member in (1..=4).filter(|member| !winners.contains(member)) {
                class.send(member, plain("leave")).unwrap();
            }
            let mut rounds = 1;
            while class.start_round().is_ok() && class.state()["stage"] == "playing" {
                rounds += 1;
                assert!(
                    class.pairs().len() == 1
                        && class.pairs()[0].iter().all(|it| winners.contains(it))
                );
                class.rule_all(|_| "first");
            }
            let expected = if left < 2 { 1 } else { format["rounds"].as_u64().unwrap_or(2) };
            assert_eq!((rounds, class.state()["stage"].take()), (expected, json!("finished")));
            assert_eq!(class.state()["standings"].as_array().unwrap().len(), 4);
            assert!(left != 1 || class.standing(winners[0])["place"] == 1);
        }
    }
}

#[test]
fn everyone_in_a_round_robin_starts_half_of_their_games() {
    for (pupils, seed) in (3..=8).flat_map(|pupils| (0..4).map(move |seed| (pupils, seed))) {
        let (mut class, mut starts) = (Class::with(pupils, seed), vec![0; pupils + 1]);
        class.plan(json!({"kind": "round-robin"}), json!({})).unwrap();
        while class.start_round().is_ok() {
            class.pairs().iter().filter(|pair| pair[1] > 0).for_each(|pair| starts[pair[0]] += 1);
            class.rule_all(|_| "first");
        }
        let fair = (pupils - 1) / 2..=pupils / 2;
        assert!(starts[1..].iter().all(|it| fair.contains(it)), "{starts:?}");
    }
}

#[test]
fn the_bye_goes_to_the_last_player() {
    for seed in 0..20 {
        let mut class = Class::with(5, seed);
        class.plan(swiss(2), json!({})).unwrap();
        class.start_round().unwrap();
        let [_, loser] = class.pairs()[1];
        class.rule_all(|pair| if pair[1] == loser { "first" } else { "draw" });
        class.start_round().unwrap();
        assert_eq!(class.pairs()[2], [loser, 0], "seed {seed}");
    }
}

/// The figures are worked by hand from article 16 of FIDE's tie-break regulations.
#[test]
fn an_unplayed_round_counts_in_the_tie_breaks_as_fide_counts_it() {
    let mut class = Class::contest(3, swiss(3), json!({}));
    class.start_round().unwrap();
    let [[winner, leaver], [rested, _]] = class.pairs()[..] else { panic!() };
    class.rule_all(|_| "first");
    class.send(leaver, plain("leave")).unwrap();
    for _ in 0..2 {
        class.start_round().unwrap();
        class.rule_all(|_| "draw");
    }
    let figures = |member| {
        ["points", "buchholz", "sonneborn_berger"]
            .map(|it| class.standing(member)[it].as_f64().unwrap())
    };
    // The bye counts as a win over someone with the player's own 2 points, less any over half the rounds.
    assert_eq!(figures(rested), [2.0, 1.5 + 2.0 + 2.0, 1.5 + 1.0 + 1.0]);
    // The leaver's two missed rounds count as draws for whoever met them.
    assert_eq!(figures(winner), [2.0, 1.0 + 2.0 + 2.0, 1.0 + 1.0 + 1.0]);
    assert_eq!(figures(leaver), [0.0, 2.0, 0.0]);
}
