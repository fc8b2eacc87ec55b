//! The page's lessons, which the guide also draws its pictures from, played through the real rules.

use serde_json::{Value, json};
use thinnai_games::{Position, pachisi::Place};

const LESSONS: [&str; 2] = [
    include_str!("../../../web/src/games/pallanguzhi/lessons.json"),
    include_str!("../../../web/src/games/pachisi/lessons.json"),
];

fn text(value: &Value) -> &str {
    value.as_str().unwrap()
}

/// The steps that an example gives, and the position that it leaves.
fn play(lesson: &Value, example: &Value, option: &str) -> (Vec<Value>, String) {
    let rules = format!("{} {option}", text(&lesson["rules"]));
    let game = text(&lesson["game"]).parse().unwrap();
    let mut position = Position::new(game, Some(&rules), example["position"].as_str()).unwrap();
    let (learner, mut steps) = (position.seats()[0], Vec::new());
    for action in example["actions"].as_array().unwrap() {
        let made = position.play(text(action)).unwrap_or_else(|why| panic!("{example}: {why}"));
        assert_eq!(made.seat, learner);
        steps.extend(json!(made)["steps"].as_array().unwrap().clone());
    }
    (steps, position.to_string())
}

fn each_example(mut check: impl FnMut(&str, &Value, &Value)) {
    let files = LESSONS.map(|file| serde_json::from_str::<Value>(file).unwrap());
    for (name, lesson) in files.iter().flat_map(|file| file.as_object().unwrap()) {
        lesson["steps"].as_array().unwrap().iter().for_each(|example| check(name, lesson, example));
    }
}

#[test]
fn every_lesson_shows_what_it_says() {
    each_example(|_, lesson, example| {
        let (steps, end) = play(lesson, example, "");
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
    });
}

#[test]
fn every_picture_plays_under_each_option_that_the_guide_follows() {
    each_example(|name, lesson, example| {
        let options: &[_] = match name {
            "standard" => &["capture=own-row"],
            "traditional" => &["pasu=sower", "pasu=none", "opposite=yes"],
            _ => &["cowries=7", "entry=any"],
        };
        options.iter().for_each(|option| assert!(!play(lesson, example, option).0.is_empty()));
    });
}
