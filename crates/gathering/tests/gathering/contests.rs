use serde_json::json;
use thinnai_table::Refusal;

use crate::support::{Class, TEACHER, about, numbers, plain, swiss, who};

fn knock_out(pupils: usize, two_games: bool) -> Class {
    Class::contest(pupils, json!({"kind": "knock-out"}), json!({"two_games": two_games}))
}

fn lower_wins([first, second]: [usize; 2]) -> &'static str {
    if first < second { "first" } else { "second" }
}

#[test]
fn two_games_swap_the_start_and_go_by_total_shells() {
    let mut split_pairings = 0;
    for habits in 1..16 {
        let mut class = Class::contest(2, swiss(1), json!({"two_games": true}));
        class.start_round().unwrap();
        let pair = class.pairs()[0];
        let games = pair.map(|opener| {
            assert_eq!(class.table_view(&class.table_of(opener).unwrap(), opener)["can_act"], true);
            class.play_game(pair, |player| [habits % 4, habits / 4][player - 1])
        });
        let [first, second] = [0, 1].map(|side| games[0][side] + games[1][side]);
        let points = f64::from(i8::from(first > second) + i8::from(first >= second)) / 2.0;
        assert_eq!(pair.map(|member| class.points(member)), [points, 1.0 - points]);
        assert_eq!((&class.pairings()[0]["games"], class.tables.len()), (&json!(games), 2));
        let is_split = (games[0][0] > games[0][1]) != (games[1][0] > games[1][1]);
        split_pairings += u32::from(is_split && first != second);
    }
    assert!(split_pairings > 0, "some were a game each, and so went by the shells alone");
}

#[test]
fn a_level_knock_out_has_a_decider_which_the_opener_must_win() {
    let mut class = knock_out(2, true);
    class.start_round().unwrap();
    let pair = class.pairs()[0];
    // The same habit gives the same game twice, and so a level total.
    let [opener, other] = class.play_game(pair, |_| 0);
    let leg = json!(class.gathering.summons(pair[1], &class.summaries()).unwrap().leg);
    assert_eq!(leg, json!({"round": 1, "game": 2, "games": 2, "totals": [other, opener]}));
    class.play_game(pair, |_| 0);
    assert!(class.pairings()[0]["verdict"].is_null() && opener != other);
    assert_eq!(class.rule(1, "draw"), Err(Refusal::KnockOutResult));
    class.play_game(pair, |_| 0);
    assert_eq!(class.points(pair[usize::from(opener < other)]), 1.0);

    let mut class = knock_out(2, true);
    class.start_round().unwrap();
    (0..2).for_each(|_| _ = class.play_game(pair, |_| 0));
    class.end_round();
    assert_eq!(class.pairings()[0]["games"][2], json!([42, 42]));
    assert_eq!(pair.map(|member| class.standing(member)["place"].take()), [2, 1]);
}

#[test]
fn a_knock_out_halves_its_field_and_its_results_stand_once_built_on() {
    for pupils in 2..=17usize {
        let mut class = knock_out(pupils, false);
        let rounds = pupils.next_power_of_two().ilog2();
        for _ in 0..rounds {
            class.start_round().unwrap();
            assert_eq!(class.state()["rounds"], rounds);
            class.rule_all(lower_wins);
        }
        assert_eq!(class.state()["stage"], "finished");
        assert_eq!([0, 1].map(|at| class.state()["standings"][at]["place"].take()), [1, 2]);
        assert_eq!(class.standing(1)["place"], 1);
    }
    let mut class = knock_out(4, false);
    class.start_round().unwrap();
    class.join(5, "Late").unwrap();
    assert_eq!(
        class.send(5, json!({"type": "enter", "members": [5]})),
        Err(Refusal::KnockOutBegun)
    );
    class.rule_all(|_| "first");
    let pairs = class.pairs();
    class.rule(1, "second").unwrap();
    class.start_round().unwrap();
    assert!([pairs[0][1], pairs[1][0]].iter().all(|member| class.pairs()[0].contains(member)));
    let late = json!({"type": "rule", "round": 1, "board": 1, "verdict": "first"});
    assert_eq!(class.send(TEACHER, late), Err(Refusal::KnockOutResult));
}

#[test]
fn a_round_robin_has_everyone_meet_once_in_the_fewest_rounds() {
    for (pupils, latecomer) in (2..=12).chain([23]).flat_map(|it| [(it, false), (it, true)]) {
        let mut class = Class::contest(pupils, json!({"kind": "round-robin"}), json!({}));
        let (mut met, mut rounds) = (Vec::new(), 0);
        while class.start_round().is_ok() {
            rounds += 1;
            if latecomer && rounds == 1 {
                class.join(pupils + 1, "Late").unwrap();
            }
            met.extend(
                class.pairs().into_iter().filter(|it| it[1] > 0).map(|[a, b]| (a.min(b), a.max(b))),
            );
            class.rule_all(lower_wins);
        }
        let all = pupils + usize::from(latecomer);
        met.sort();
        let expected: Vec<_> = (1..=all).flat_map(|a| (a + 1..=all).map(move |b| (a, b))).collect();
        assert_eq!(met, expected);
        assert!(rounds < all.next_multiple_of(2) + 2 * usize::from(latecomer), "{all}: {rounds}");
        assert!((1..=all).all(|member| class.points(member) == (all - member) as f64));
    }
    let full = Class::with(25, 0).plan(json!({"kind": "round-robin"}), json!({}));
    assert_eq!(full, Err(Refusal::ContestFull { most: 24 }));
}

#[test]
fn resigning_leaving_or_running_out_of_time_loses_the_whole_pairing() {
    let mut class = Class::contest(6, swiss(2), json!({"two_games": true, "move_seconds": 1}));
    class.start_round().unwrap();
    let [resigner, leaver, sleeper] = [0, 1, 2].map(|board| class.pairs()[board]);
    let tables = [resigner, leaver, sleeper].map(|pair| class.table_of(pair[0]).unwrap());
    class.at_table(&tables[0], resigner[0], json!({"type": "resign", "seat": "S"}));
    class.send(leaver[0], plain("leave")).unwrap();
    class.arrive([sleeper[1]]);
    while let Some(entry) = class.tables[&tables[2]].timekeeping(0, u64::MAX / 2) {
        let table = class.tables.get_mut(&tables[2]).unwrap();
        table.apply(entry).unwrap();
        if let Some(thinnai_table::Due::Choice { position, .. }) = table.due() {
            table.apply(thinnai_table::Entry::automatic(position.legal().remove(0), 0)).unwrap();
            let cup = class.table_view(&tables[2], sleeper[1])["game"]["legal"][0].take();
            class.at_table(&tables[2], sleeper[1], json!({"type": "play", "action": cup}));
        }
    }
    class.reconcile();
    assert!(class.pairings().iter().all(|it| it["verdict"] == "second" && it["conceded"] == true));
    let forfeits = tables.map(|table| class.table_view(&table, 0)["result"]["forfeit"].take());
    assert_eq!((json!(forfeits), class.tables.len()), (json!([null, "left", "time"]), 3));
    let playing = |class: &Class| {
        [resigner, leaver, sleeper].map(|it| class.standing(it[0])["playing"].take())
    };
    assert_eq!(playing(&class), [true, false, false]);
    class.send(sleeper[0], json!({"type": "enter", "members": [sleeper[0]]})).unwrap();
    assert_eq!(playing(&class), [true, false, true]);
}

#[test]
fn an_organiser_pauses_ends_and_corrects_and_the_break_waits_for_that() {
    let mut class = Class::contest(4, swiss(2), json!({"two_games": true, "break_seconds": 30}));
    assert_eq!(class.gathering.due_at(), None, "the first round waits for an organiser");
    class.start_round().unwrap();
    let pause = |paused| json!({"type": "pause", "paused": paused});
    let opener = class.pairs()[0][0];
    let table = class.table_of(opener).unwrap();
    for paused in [true, false] {
        class.send(TEACHER, pause(paused)).unwrap();
        assert_eq!(class.table_view(&table, opener)["can_act"], !paused);
    }
    assert_eq!(class.start_round(), Err(Refusal::ContestMovedOn));
    class.send(TEACHER, json!({"type": "start-round", "round": 1})).unwrap();
    class.now = 60_000;
    class.arrive(1..=4);
    class.end_round();
    assert!(class.tables.len() == 2 && class.tables.values().all(|it| it.outcome().is_some()));
    assert_eq!((class.points(opener), class.gathering.due_at()), (0.5, Some(90_000)));
    assert_eq!(class.state()["estimate_seconds"], 60);

    class.now = 80_000;
    class.rule(1, "first").unwrap();
    assert_eq!((class.points(opener), class.gathering.due_at()), (1.0, Some(110_000)));
    assert_eq!(class.pairings()[0]["ruled"], true);
    class.send(TEACHER, pause(true)).unwrap();
    assert_eq!(class.gathering.due_at(), None);
    class.send(TEACHER, pause(false)).unwrap();
    class.now = 110_000;
    class.reconcile();
    assert_eq!(class.state()["round"]["round"], 2);

    class.send(TEACHER, json!({"type": "discard", "contest": class.state()["contest"]})).unwrap();
    assert!(class.state().is_null() && class.tables.values().all(|it| it.outcome().is_some()));
}

#[test]
fn the_one_left_over_may_play_the_computer_for_the_point() {
    let mut class = Class::contest(3, swiss(1), json!({"computer": true}));
    class.start_round().unwrap();
    let [odd, _] = class.pairs()[1];
    let [own, computers] = class.play_game([odd, odd], |_| 0);
    assert_ne!(own, computers);
    assert_eq!(class.points(odd), f64::from(own > computers));
    assert_eq!(class.standing(odd)["byes"], 1);
}

#[test]
fn partnerships_are_fixed_and_the_computer_fills_an_empty_seat() {
    let mut class = Class::contest(5, swiss(2), json!({"game": "pachisi"}));
    let partner = |members| json!({"type": "partner", "members": members});
    let sides = |class: &Class| [1, 2, 5].map(|member| numbers(&class.standing(member)["members"]));
    class.send(TEACHER, partner([1, 3])).unwrap();
    assert_eq!(sides(&class), [[1, 3], [5, 2], [5, 2]]);
    class.send(4, about("withdraw", 4)).unwrap();
    class.start_round().unwrap();
    assert_eq!(class.send(TEACHER, partner([1, 2])), Err(Refusal::PartnersFixed));

    let table = class.table_of(1).unwrap();
    let seat = |class: &Class, member| class.tables[&table].seats_of(&who(member).player).next();
    let own_side = class.tables[&table].summary().position().side(seat(&class, 1).unwrap());
    assert!(own_side.contains(seat(&class, 3).unwrap()));
    class.send(3, about("withdraw", 3)).unwrap();
    assert_eq!((seat(&class, 3), class.table_of(1)), (None, Some(table.clone())));
    class.send(3, json!({"type": "enter", "members": [3]})).unwrap();
    assert!(own_side.contains(seat(&class, 3).unwrap()));
}

#[test]
fn a_plan_that_cannot_be_played_names_its_fault() {
    for (format, changes, cause) in [
        (swiss(16), json!({}), "1 to 15 rounds"),
        (swiss(0), json!({}), "1 to 15 rounds"),
        (swiss(1), json!({"game": "pachisi", "rules": "standard solo=3"}), "two sides"),
        (swiss(1), json!({"game": "pachisi", "two_games": true}), "one game"),
        (swiss(1), json!({"move_seconds": 0}), "a second to a day"),
        (swiss(1), json!({"rules": "chess"}), "rules:"),
    ] {
        let refusal = Class::with(2, 0).plan(format, changes).unwrap_err().to_string();
        assert!(refusal.contains(cause), "{refusal}");
    }
    assert_eq!(
        Class::contest(2, swiss(1), json!({})).plan(swiss(1), json!({})),
        Err(Refusal::ContestUnderWay)
    );
}

#[test]
fn the_estimate_grows_with_the_rules() {
    let minutes = |changes| {
        Class::contest(2, swiss(1), changes).state()["estimate_seconds"].as_u64().unwrap() / 60
    };
    let pachisi = |rules| minutes(json!({"game": "pachisi", "rules": rules}));
    let all = [
        minutes(json!({})),
        minutes(json!({"two_games": true})),
        minutes(json!({"two_games": true, "rules": "traditional rounds=4"})),
        pachisi("standard solo=2 pieces=2 entry=any"),
        pachisi("standard solo=2"),
        pachisi("standard"),
    ];
    assert!(all.chunks(3).all(|it| 0 < it[0] && it[0] < it[1] && it[1] < it[2]), "{all:?}");
}

#[test]
fn a_round_robin_waits_for_whoever_sits_out_and_then_scores_their_pairings_against_them() {
    let mut class = Class::contest(3, json!({"kind": "round-robin"}), json!({}));
    class.start_round().unwrap();
    let [[winner, loser], [absent, _]] = class.pairs()[..] else { panic!() };
    class.rule_all(|_| "first");
    class.send(absent, about("withdraw", absent)).unwrap();
    assert_eq!((class.state()["stage"].take(), class.points(loser)), (json!("break"), 0.0));
    class.start_round().unwrap();
    assert_eq!(class.state()["stage"], "finished");
    assert_eq!([winner, loser, absent].map(|member| class.points(member)), [2.0, 1.0, 0.0]);
}

#[test]
fn someone_who_is_ruled_to_have_won_a_knock_out_plays_on_though_they_were_out() {
    let mut class = knock_out(4, false);
    class.start_round().unwrap();
    let [unlucky, _] = class.pairs()[0];
    class.send(TEACHER, about("withdraw", unlucky)).unwrap();
    (1..=2).for_each(|board| class.rule(board, "first").unwrap());
    class.start_round().unwrap();
    assert!(class.pairs()[0].contains(&unlucky));
}

#[test]
fn nobody_is_called_back_to_a_game_that_they_began_before_the_round() {
    let mut class = Class::contest(2, swiss(2), json!({}));
    (1..=2)
        .for_each(|member| class.send(member, json!({"type": "seek", "seeking": true})).unwrap());
    class.start_round().unwrap();
    class.end_round();
    assert_eq!(class.table_of(1), None);
}
