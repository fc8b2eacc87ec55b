//! Players who never come, who go, or who are all cut off.

use serde_json::json;

use crate::support::{Hall, TEACHER, about, swiss, who};

fn begun(pupils: usize, changes: serde_json::Value) -> Hall {
    let mut hall = Hall::contest(pupils, swiss(1), changes);
    hall.start_round().unwrap();
    hall
}

#[test]
fn two_who_never_came_both_lose_by_the_clock_by_the_bell_or_by_ruling() {
    let endings: [fn(&mut Hall); 3] = [
        |hall| hall.run_clock(&hall.table_of(1).unwrap()),
        Hall::end_round,
        |hall| hall.rule(1, "neither").unwrap(),
    ];
    for (game, rules) in [("pallanguzhi", "standard"), ("pachisi", "standard solo=2")] {
        for (ending, end) in endings.iter().enumerate() {
            let mut hall = begun(2, json!({"move_seconds": 15, "game": game, "rules": rules}));
            end(&mut hall);
            assert_eq!([1, 2].map(|it| hall.points(it)), [0.0; 2], "{game} {ending}");
            assert_eq!(hall.state()["stage"], "finished");
            assert_eq!(hall.pairings()[0]["verdict"], "neither");
        }
    }
}

#[test]
fn whoever_came_beats_whoever_did_not_even_if_they_had_no_turn() {
    for side in 0..2 {
        let mut hall = begun(2, json!({"two_games": true}));
        let came = hall.pairs()[0][side];
        hall.arrive([came]);
        hall.end_round();
        assert_eq!([came, 3 - came].map(|it| hall.points(it)), [1.0, 0.0]);
        let notes = [0, 1].map(|row| hall.sheet()[row]["Round 1 note"].clone());
        assert_eq!(notes, ["opponent did not play", "did not play"]);
        assert!(hall.gathering.decided(came).unwrap().conceded);
    }
}

#[test]
fn open_pages_that_nobody_plays_at_win_nothing_on_time() {
    let mut hall = begun(2, json!({"move_seconds": 15}));
    hall.arrive([1, 2]);
    hall.run_clock(&hall.table_of(1).unwrap());
    assert_eq!([1, 2].map(|it| hall.points(it)), [0.0; 2]);
}

#[test]
fn a_knock_out_sends_neither_of_two_absentees_on() {
    let mut hall = Hall::contest(6, json!({"kind": "knock-out"}), json!({}));
    hall.start_round().unwrap();
    let out = hall.pairs()[0];
    hall.rule_all(|pair| if pair == out { "neither" } else { "first" });
    hall.start_round().unwrap();
    assert!(hall.pairs().len() == 1 && !hall.pairs()[0].iter().any(|it| out.contains(it)));
}

impl Hall {
    fn cut_off(&mut self, numbers: impl IntoIterator<Item = usize>) {
        self.now += 1000;
        numbers.into_iter().for_each(|it| self.presence.leave(&who(it).player, self.now));
        self.now += thinnai_gathering::CUT_OFF_AFTER;
        self.tend();
    }

    fn are_tables_paused(&self) -> bool {
        self.tables.values().all(|table| table.deadline().is_none())
    }
}

#[test]
fn a_round_pauses_itself_when_everyone_is_cut_off_and_goes_on_when_they_are_back() {
    let mut hall = begun(4, json!({"move_seconds": 15}));
    hall.arrive(0..=4);
    hall.cut_off(1..=3);
    assert!(!hall.are_tables_paused(), "one is still there");
    hall.cut_off([4]);
    assert!(hall.are_tables_paused() && hall.state()["cut_off"] == true);
    hall.arrive([1]);
    assert!(hall.are_tables_paused());
    hall.arrive([2]);
    assert!(!hall.are_tables_paused());

    // The organiser's word holds, either way.
    hall.cut_off(1..=2);
    hall.send(TEACHER, json!({"type": "pause", "paused": false})).unwrap();
    assert!(!hall.are_tables_paused());
    hall.send(TEACHER, json!({"type": "pause", "paused": true})).unwrap();
    hall.arrive(1..=4);
    assert!(hall.are_tables_paused());
}

#[test]
fn those_who_chose_to_leave_are_told_apart_from_those_who_ran_out_of_time() {
    let mut hall = Hall::contest(5, swiss(2), json!({"move_seconds": 15}));
    hall.send(5, about("withdraw", 5)).unwrap();
    hall.start_round().unwrap();
    let [[late, _], [leaver, _]] = hall.pairs()[..] else { panic!() };
    hall.run_clock(&hall.table_of(late).unwrap());
    hall.send(leaver, about("withdraw", leaver)).unwrap();
    assert_eq!(hall.state()["withdrawn"], json!([5, leaver]));
    hall.send(5, json!({"type": "enter", "members": [5]})).unwrap();
    assert_eq!(hall.state()["withdrawn"], json!([leaver]));
}
