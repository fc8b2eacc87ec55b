//! Players who never come, who go, or who are all cut off.

use serde_json::json;

use crate::support::{Class, TEACHER, about, swiss, who};

fn begun(pupils: usize, changes: serde_json::Value) -> Class {
    let mut class = Class::contest(pupils, swiss(1), changes);
    class.start_round().unwrap();
    class
}

#[test]
fn two_who_never_came_both_lose_by_the_clock_by_the_bell_or_by_ruling() {
    let endings: [fn(&mut Class); 3] = [
        |class| class.run_clock(&class.table_of(1).unwrap()),
        Class::end_round,
        |class| class.rule(1, "neither").unwrap(),
    ];
    for (game, rules) in [("pallanguzhi", "standard"), ("pachisi", "standard solo=2")] {
        for (ending, end) in endings.iter().enumerate() {
            let mut class = begun(2, json!({"move_seconds": 15, "game": game, "rules": rules}));
            end(&mut class);
            assert_eq!([1, 2].map(|it| class.points(it)), [0.0; 2], "{game} {ending}");
            assert_eq!(class.state()["stage"], "finished");
            assert_eq!(class.pairings()[0]["verdict"], "neither");
        }
    }
}

#[test]
fn whoever_came_beats_whoever_did_not_even_if_they_had_no_turn() {
    for side in 0..2 {
        let mut class = begun(2, json!({"two_games": true}));
        let came = class.pairs()[0][side];
        class.arrive([came]);
        class.end_round();
        assert_eq!([came, 3 - came].map(|it| class.points(it)), [1.0, 0.0]);
        let notes = [0, 1].map(|row| class.sheet()[row]["Round 1 note"].clone());
        assert_eq!(notes, ["opponent did not play", "did not play"]);
        assert!(class.gathering.decided(came).unwrap().conceded);
    }
}

#[test]
fn open_pages_that_nobody_plays_at_win_nothing_on_time() {
    let mut class = begun(2, json!({"move_seconds": 15}));
    class.arrive([1, 2]);
    class.run_clock(&class.table_of(1).unwrap());
    assert_eq!([1, 2].map(|it| class.points(it)), [0.0; 2]);
}

#[test]
fn a_knock_out_sends_neither_of_two_absentees_on() {
    let mut class = Class::contest(6, json!({"kind": "knock-out"}), json!({}));
    class.start_round().unwrap();
    let out = class.pairs()[0];
    class.rule_all(|pair| if pair == out { "neither" } else { "first" });
    class.start_round().unwrap();
    assert!(class.pairs().len() == 1 && !class.pairs()[0].iter().any(|it| out.contains(it)));
}

impl Class {
    fn cut_off(&mut self, numbers: impl IntoIterator<Item = usize>) {
        self.now += 1000;
        numbers.into_iter().for_each(|it| self.presence.leave(&who(it).player, self.now));
        self.now += thinnai_gathering::CUT_OFF_AFTER;
        self.reconcile();
    }

    fn are_tables_paused(&self) -> bool {
        self.tables.values().all(|table| table.deadline().is_none())
    }
}

#[test]
fn a_round_pauses_itself_when_everyone_is_cut_off_and_goes_on_when_they_are_back() {
    let mut class = begun(4, json!({"move_seconds": 15}));
    class.arrive(0..=4);
    class.cut_off(1..=3);
    assert!(!class.are_tables_paused(), "one is still there");
    class.cut_off([4]);
    assert!(class.are_tables_paused() && class.state()["cut_off"] == true);
    class.arrive([1]);
    assert!(class.are_tables_paused());
    class.arrive([2]);
    assert!(!class.are_tables_paused());

    // The organiser's word holds, either way.
    class.cut_off(1..=2);
    class.send(TEACHER, json!({"type": "pause", "paused": false})).unwrap();
    assert!(!class.are_tables_paused());
    class.send(TEACHER, json!({"type": "pause", "paused": true})).unwrap();
    class.arrive(1..=4);
    assert!(class.are_tables_paused());
}

#[test]
fn those_who_chose_to_leave_are_told_apart_from_those_who_ran_out_of_time() {
    let mut class = Class::contest(5, swiss(2), json!({"move_seconds": 15}));
    class.send(5, about("withdraw", 5)).unwrap();
    class.start_round().unwrap();
    let [[late, _], [leaver, _]] = class.pairs()[..] else { panic!() };
    class.run_clock(&class.table_of(late).unwrap());
    class.send(leaver, about("withdraw", leaver)).unwrap();
    assert_eq!(class.state()["withdrawn"], json!([5, leaver]));
    class.send(5, json!({"type": "enter", "members": [5]})).unwrap();
    assert_eq!(class.state()["withdrawn"], json!([leaver]));
}
