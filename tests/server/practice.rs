//! What is kept of a player's practice.

use serde_json::{Value, json};
use tempfile::tempdir;

use crate::{
    players::join,
    support::{Client, Database, Server, code, pallanguzhi, play},
};

const OPENING: &str = "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S";

fn spot(position: &str) -> Value {
    json!({"game": "pallanguzhi", "rules": "standard", "position": position})
}

impl Client {
    fn practise(&mut self, today: u32, action: Value) -> Value {
        self.ask("practice", json!({"type": "practice", "today": today, "action": action}))
    }

    fn survey(&mut self, today: u32) -> Value {
        self.practise(today, json!({"type": "survey", "skip": []}))
    }

    fn try_puzzle(&mut self, today: u32, number: u32, solved: bool, daily: Option<u32>) -> Value {
        let puzzle = spot(&format!("{OPENING} quiet={number}"));
        self.practise(
            today,
            json!({"type": "tried", "puzzle": puzzle, "solved": solved, "daily": daily}),
        )
    }
}

fn review_of(table: &Value) -> Value {
    let judged =
        |index| json!({"index": index, "choice": true, "loss": 18, "mistake": true, "luck": 0});
    json!({"type": "reviewed", "table": table, "judged": [judged(0), judged(1), judged(9999)]})
}

#[test]
fn a_streak_lasts_until_a_whole_day_is_missed_and_the_grade_follows_first_tries() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let mut player = server.connect();
    for day in 1..=3 {
        assert_eq!(player.survey(day)["grades"][0], json!(["pallanguzhi", "easy"]));
        // A second success at the same puzzle counts for nothing.
        for _ in 0..2 {
            assert_eq!(player.try_puzzle(day, day, true, Some(day))["streak"], day);
        }
    }
    assert_eq!(player.survey(3)["grades"], json!([["pallanguzhi", "medium"], ["pachisi", "easy"]]));
    assert_eq!([3, 4, 5].map(|day| player.survey(day)["streak"].take()), [3, 3, 0]);

    assert_eq!(player.try_puzzle(4, 4, false, Some(4))["is_solved"], false);
    let second = player.try_puzzle(4, 4, true, Some(4));
    assert_eq!((&second["streak"], &second["grades"][0][1]), (&json!(4), &json!("easy")));
    assert_eq!(player.try_puzzle(4, 5, true, Some(5))["puzzles_solved"], 5);
    assert_eq!(player.survey(5)["solved_today"], false, "tomorrow's cannot be done today");
    assert_eq!(code(&player.try_puzzle(4, 100, true, None)), "bad-position");
    assert_eq!(server.connect().survey(4)["puzzles_solved"], 0);
}

#[test]
fn a_mistake_is_drilled_at_growing_gaps_and_sooner_after_a_miss() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut player, mut stranger) = (server.connect(), server.connect());
    let shared = player.create("both sides", pallanguzhi("person", "person"));
    player.command("a", &shared, 1, play("6"));
    let table = player.create("own", pallanguzhi("person", "greedy"));
    player.command("b", &table, 1, play("6"));
    assert_eq!(player.practise(1, review_of(&table))["drills"]["due"], 0, "it has not ended");
    for (id, each) in [("c", &shared), ("d", &table)] {
        player.command(id, each, 2, json!({"type": "resign", "seat": "S"}));
    }
    let waiting = player.survey(1)["unreviewed"].take();
    assert_eq!((&waiting["count"], &waiting["table"]), (&json!(1), &table));
    assert_eq!(stranger.practise(1, review_of(&table))["drills"]["due"], 0);
    assert_eq!(player.practise(1, review_of(&shared))["drills"]["due"], 0);
    let drills = player.practise(1, review_of(&table))["drills"].take();
    assert_eq!((&drills["due"], &drills["first"]["played"]), (&json!(1), &json!("6")));

    let days = [(1, true), (1, false), (4, false), (5, true), (8, true), (18, true), (48, true)];
    let next = days.map(|(day, solved)| {
        let drilled = json!({"type": "drilled", "drill": spot(OPENING), "solved": solved});
        player.practise(day, drilled)["drills"]["next_day"].take()
    });
    assert_eq!(json!(next), json!([4, 4, 5, 8, 18, 48, null]));
    assert_eq!(player.practise(49, review_of(&table))["drills"]["due"], 0, "a game counts once");
    assert_eq!(player.practise(49, json!({"type": "clear"}))["drills"]["later"], 0);
    assert_eq!(player.survey(49)["unreviewed"], Value::Null);
}

#[test]
fn devices_that_are_joined_pool_their_practice_and_forgetting_removes_it() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut phone, mut laptop) = (server.connect(), server.connect());
    phone.try_puzzle(1, 1, true, Some(1));
    laptop.try_puzzle(2, 2, true, Some(2));
    join(&server, &mut phone, &mut laptop);
    assert_eq!(phone.survey(2)["streak"], 2);
    assert_eq!(laptop.try_puzzle(3, 3, true, Some(3))["streak"], 3);
    assert_eq!(Database::open(&folder).count("notebooks"), 1);
    phone.act(json!({"type": "forget"}));
    assert_eq!(Database::open(&folder).count("notebooks"), 0);
}
