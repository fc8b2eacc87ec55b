//! The page's lessons and questions, played through the real rules.

use serde_json::{Value, json};
use thinnai_games::{GameKind, Position, pachisi::Place};

const LESSONS: [&str; 2] = [
    include_str!("../../../../web/src/games/pallanguzhi/lessons/lessons.json"),
    include_str!("../../../../web/src/games/pachisi/lessons/lessons.json"),
];

const QUESTIONS: [(&str, &str); 2] = [
    ("pallanguzhi", include_str!("../../../../web/src/games/pallanguzhi/lessons/questions.json")),
    ("pachisi", include_str!("../../../../web/src/games/pachisi/lessons/questions.json")),
];

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The steps that an example gives, and the position that it leaves.
fn play(lesson: &Value, example: &Value) -> (Vec<Value>, String) {
    let game = text(&lesson["game"]).parse().unwrap();
    let mut position =
        Position::new(game, lesson["rules"].as_str(), example["position"].as_str()).unwrap();
    let (learner, mut steps) = (position.seats()[0], Vec::new());
    for action in example["actions"].as_array().unwrap() {
        let made = position.play(text(action)).unwrap_or_else(|why| panic!("{example}: {why}"));
        assert_eq!(made.seat, learner);
        steps.extend(json!(made)["steps"].as_array().unwrap().clone());
    }
    (steps, position.to_string())
}

fn check_claims(lesson: &Value, example: &Value) {
    let (steps, end) = play(lesson, example);
    let mut later = steps.iter();
    for claim in example["shows"].as_array().unwrap() {
        let fits = |step: &Value| {
            claim.as_object().unwrap().iter().all(|(key, value)| step[key] == *value)
        };
        assert!(later.any(fits), "{}: no {claim} in {}", example["id"], json!(steps));
    }
    assert!(steps.iter().all(|step| step["type"] != example["never"]), "{}", example["id"]);
    // The steps alone do not give the count that a lesson on a round's end quotes.
    let ends_round = steps.iter().any(|step| step["type"] == "round-ended");
    if ends_round || example.get("ends").is_some() {
        assert_eq!(example["ends"], end, "{}", example["id"]);
    }
    let castle = example["castle"].as_u64().map(|step| Place::new(step as u8).unwrap());
    assert!(castle.is_none_or(Place::is_castle));
}

#[test]
fn every_lesson_shows_what_it_says() {
    let files = LESSONS.map(|file| serde_json::from_str::<Value>(file).unwrap());
    for lesson in files.iter().flat_map(|file| file.as_object().unwrap().values()) {
        lesson["steps"]
            .as_array()
            .unwrap()
            .iter()
            .for_each(|example| check_claims(lesson, example));
    }
}

#[test]
fn every_answer_to_a_question_is_played_under_the_rules_that_it_chooses() {
    for (game, file) in QUESTIONS {
        let questions: Vec<Value> = serde_json::from_str(file).unwrap();
        let choices = questions.iter().flat_map(|question| question["choices"].as_array().unwrap());
        for choice in choices.filter(|choice| choice.get("position").is_some()) {
            check_claims(&json!({"game": game, "rules": choice["rules"]}), choice);
            let written =
                |rules: &str| Position::new(game.parse().unwrap(), Some(rules), None).ok();
            let rules = text(&choice["rules"]);
            for (name, value) in choice["answers"].as_object().unwrap() {
                let option = format!("{name}={}", text(value));
                // An answer is either stated, or a default that changes nothing when it is added.
                let fits = match option.as_str() {
                    _ if name == "preset" => rules.starts_with(text(value)),
                    "solo=partners" => !rules.contains("solo"),
                    _ => {
                        rules.contains(&option)
                            || written(&format!("{rules} {option}")) == written(rules)
                    }
                };
                assert!(fits, "{option} is shown under {rules}");
            }
        }
    }
}

#[test]
fn every_named_way_is_written_as_its_rules_write_it() {
    for game in GameKind::ALL {
        for way in game.profile().ways {
            assert_eq!(Position::new(game, Some(way.rules), None).unwrap().rules(), way.rules);
        }
    }
}
