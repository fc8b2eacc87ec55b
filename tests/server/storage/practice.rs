//! What is kept of a player's practice.

use serde_json::{Value, json};
use tempfile::tempdir;
use thinnai_ai::{Bot, Limits};
use thinnai_games::{GameKind, Position};

use crate::{
    database::location,
    storage::players::join,
    support::{Client, Database, Server, code, pallanguzhi, play, sit, thinnai},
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

impl Client {
    /// Plays three choices from this cup against `greedy`, resigns, and has the game reviewed.
    fn blunder(&mut self, cup: &str) -> Value {
        let table = self.create(cup, pallanguzhi("person", "greedy"));
        let mut view = self.open(&table)["view"].take();
        for version in [1, 3, 5] {
            let action =
                if version == 1 { cup } else { view["game"]["legal"][0].as_str().unwrap() };
            self.command(&version.to_string(), &table, version, play(action));
            let answered =
                |it: &Value| it["table"] == table && it["view"]["version"] == version + 2;
            view = self.await_update(answered)["view"].take();
        }
        self.command("resign", &table, 7, json!({"type": "resign", "seat": "S"}));
        let judged = [0, 2, 4].map(|index| {
            json!({"index": index, "choice": true, "loss": 2, "mistake": index == 2, "luck": 0})
        });
        self.practise(1, json!({"type": "reviewed", "table": table, "judged": judged}));
        table
    }

    /// How many games the player's progress shows, and how many drills are due.
    fn games_and_drills(&mut self) -> Value {
        let survey = self.survey(1);
        json!([survey["progress"][0]["recent"].as_u64().unwrap_or(0), survey["drills"]["due"]])
    }

    fn remove_game(&mut self, table: &Value) {
        assert_eq!(
            self.ask("remove", json!({"type": "remove", "table": table}))["type"],
            "removed"
        );
    }
}

#[test]
fn a_removed_game_takes_its_figures_and_drills_with_it() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut player, mut database) = (server.connect(), Database::open(&folder));
    let [removed, expelled, _kept] = ["1", "2", "3"].map(|cup| player.blunder(cup));
    let mut stored = |table: &Value| {
        database.count(&format!("notebooks WHERE notebook LIKE '%{}%'", table.as_str().unwrap()))
    };
    assert_eq!((player.games_and_drills(), stored(&removed)), (json!([3, 3]), 1));
    player.remove_game(&removed);
    assert_eq!((stored(&removed), player.games_and_drills()), (0, json!([2, 2])));

    let removal = ["remove", "table", expelled.as_str().unwrap(), "--yes", "--database"];
    assert!(thinnai().args(removal).arg(location(&folder)).output().unwrap().status.success());
    assert_eq!((player.games_and_drills(), stored(&expelled)), (json!([1, 1]), 0));
}

#[test]
fn a_drill_that_was_stored_without_its_game_goes_with_that_game_and_no_other() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut player, mut database) = (server.connect(), Database::open(&folder));
    let tables = ["1", "2"].map(|cup| player.blunder(cup));
    for table in &tables {
        database.run(format!(
            r#"UPDATE notebooks SET notebook = replace(notebook, ',"table":{table}', '')"#
        ));
    }
    assert_eq!(database.count(r#"notebooks WHERE notebook LIKE '%,"table":%'"#), 0);
    let first_drill = |player: &mut Client| player.survey(1)["drills"]["first"].take();
    let drill = first_drill(&mut player);
    assert_eq!(player.games_and_drills(), json!([2, 2]));
    player.remove_game(&tables[1]);
    assert_eq!((player.games_and_drills(), first_drill(&mut player)), (json!([1, 1]), drill));
    player.remove_game(&tables[0]);
    assert_eq!(player.games_and_drills(), json!([0, 0]));
}

#[test]
fn a_game_that_an_opponent_keeps_leaves_ones_practice_and_cannot_come_back() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    let (mut host, mut guest) = (server.connect(), server.connect());
    let (table, keys) = host.invite("new");
    guest.command("sit", &table, 1, sit(&keys["invitation"]));
    host.command("a", &table, 2, play("6"));
    guest.command("b", &table, 3, play("1"));
    host.command("c", &table, 4, json!({"type": "resign", "seat": "S"}));
    for player in [&mut host, &mut guest] {
        assert_eq!(player.practise(1, review_of(&table))["drills"]["due"], 1);
    }
    host.remove_game(&table);
    assert_eq!(host.practise(1, review_of(&table))["drills"]["due"], 0);
    assert_eq!(guest.survey(1)["drills"]["due"], 1);
}

/// Has a level play a person's seat, and reviews the game. The seeds are fixed, so no run differs.
fn play_as(player: &mut Client, level: &str, round: u64) -> Value {
    let (bot, rules) = (level.parse::<Bot>().unwrap(), "traditional rounds=1");
    let mut setup = pallanguzhi("person", "greedy");
    setup["rules"] = rules.into();
    let table = player.create(&format!("game {round}"), setup);
    let mut view = player.open(&table)["view"].take();
    while view["result"].is_null() {
        let version = view["version"].as_u64().unwrap();
        if view["can_act"] == true {
            let at = view["game"]["position"].as_str();
            let at = Position::new(GameKind::Pallanguzhi, Some(rules), at).unwrap();
            let choice =
                bot.choose(&at, 1000 * round + version, &Limits::new(0, &|| false)).unwrap();
            player.command(&format!("move {version}"), &table, version as u32, play(&choice));
        }
        view = player.open(&table)["view"].take();
    }
    let game = player.survey(1)["unreviewed"].take();
    player.send("review", json!({"type": "review", "game": game["game"], "rules": rules, "position": game["position"], "actions": game["actions"]}));
    let mut judged = Vec::new();
    let mut part = Value::Null;
    while part["type"] != "reviewed" {
        part = player.reply("review");
        judged.extend(part["judgements"].as_array().unwrap().iter().map(|it| {
            json!({"index": it["index"], "choice": !it["best"].is_null(), "loss": it["loss"], "mistake": it["mistake"], "luck": it["luck"]})
        }));
    }
    player.practise(1, json!({"type": "reviewed", "table": table, "judged": judged}));
    player.survey(1)["progress"][0].take()
}

#[test]
fn games_played_by_a_level_are_placed_at_that_level() {
    let folder = tempdir().unwrap();
    let server = Server::start(&folder);
    for (level, next) in [("beginner", "casual"), ("casual", "strong"), ("strong", "master")] {
        let mut player = server.connect();
        let after: Vec<_> = (0..10).map(|round| play_as(&mut player, level, round)).collect();
        assert_eq!((&after[0]["needed"], &after[0]["like"]), (&json!(4), &Value::Null));
        assert_eq!((&after[9]["like"], &after[9]["next"]), (&json!(level), &json!(next)));
    }
}
