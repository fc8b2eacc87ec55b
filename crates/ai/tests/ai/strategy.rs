//! Every figure in the strategy chapters is worked out again here.

use std::collections::BTreeMap;

use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use serde_json::{Value, json};
use thinnai_ai::{
    Limits,
    help::{Preview, appraise, preview, previews},
    pachisi::{
        network::TRAINED,
        policy::{luck, played, strong},
    },
};
use thinnai_games::{Game, GameKind, Position, pachisi::Action};

const PALLANGUZHI: &str =
    include_str!("../../../../web/src/games/pallanguzhi/lessons/strategy.json");
const PACHISI: &str = include_str!("../../../../web/src/games/pachisi/lessons/strategy.json");
const LIMITS: Limits = Limits::new(64_000_000, &|| false);

fn position_of(game: GameKind, example: &Value) -> Position {
    Position::new(game, example["rules"].as_str(), example["position"].as_str()).unwrap()
}

fn takes(preview: &Preview) -> u32 {
    let Preview::Pallanguzhi { won, .. } = preview else { panic!() };
    *won
}

/// A chance in points, to one decimal place.
fn points(chance: f32) -> f64 {
    (1000.0 * f64::from(chance)).round() / 10.0
}

#[test]
fn each_cups_catch_reply_and_proven_margin_are_as_the_chapter_gives_them() {
    let examples: BTreeMap<String, Value> = serde_json::from_str(PALLANGUZHI).unwrap();
    assert_eq!(examples.len(), 4);
    for (id, example) in examples {
        let start = position_of(GameKind::Pallanguzhi, &example);
        let mut cups = json!({});
        for value in appraise(&start, &LIMITS) {
            assert!(value.exact, "{id}");
            let mut after = start;
            after.advance(&value.action).unwrap();
            let sown = preview(&start, &value.action).unwrap();
            let Preview::Pallanguzhi { last, .. } = sown else { panic!() };
            let reply = previews(&after).iter().map(takes).max();
            if id == "relay" && value.action == example["actions"][0] {
                assert_eq!(json!(last.map(|cup| cup.number())), example["ends"]);
            }
            cups[value.action] = json!([takes(&sown), reply, value.worth as i32]);
        }
        assert_eq!(cups.to_string(), example["cups"].to_string(), "{id}");
    }
}

fn pachisi(part: &str) -> Value {
    serde_json::from_str::<Value>(PACHISI).unwrap()[part].take()
}

#[test]
fn each_choice_in_pachisi_has_the_chances_that_the_chapter_gives() {
    for (id, example) in pachisi("choices").as_object().unwrap() {
        let values = appraise(&position_of(GameKind::Pachisi, example), &LIMITS);
        let chance =
            |action: &Value| points(values.iter().find(|it| it.action == *action).unwrap().worth);
        assert_eq!(values[0].action, example["actions"][0], "{id}");
        assert_eq!(
            json!([chance(&example["actions"][0]), chance(&example["other"])]),
            example["chances"],
            "{id}"
        );
    }
}

#[test]
fn a_lone_pursuer_is_as_dangerous_at_each_distance_as_the_chapter_says() {
    let risk = |row: &Value| {
        // Yellow's step 50 is Red's 33.
        let behind = row[0].as_u64().unwrap();
        let text =
            format!("Y:0,0,0,50 R:{},84,84,84 B:0,0,0,0 G:84,84,84,84 Y throw=2", 33 - behind);
        let position = Position::new(GameKind::Pachisi, None, Some(&text)).unwrap();
        let Some(Preview::Pachisi { risk_before, .. }) = preview(&position, "50-52") else {
            panic!()
        };
        json!([behind, (100.0 * risk_before).round() as u32])
    };
    let claimed = pachisi("danger");
    assert_eq!(
        Value::from_iter(claimed.as_array().unwrap().iter().map(risk)).to_string(),
        claimed.to_string()
    );
}

#[test]
fn each_throw_brings_the_luck_that_the_chapter_says_in_games_between_strong_players() {
    let claimed = pachisi("throws");
    let opening = Some("Y:0,0,0,0* R:0,0,0,0* B:0,0,0,0* G:0,0,0,0* Y");
    let Ok(Position::Pachisi(start)) = Position::new(GameKind::Pachisi, None, opening) else {
        panic!()
    };
    let (mut rng, mut lucks) = (ChaCha8Rng::seed_from_u64(0), BTreeMap::<_, Vec<f32>>::new());
    for _ in 0..claimed["games"].as_u64().unwrap() {
        let mut position = start;
        while let Some(mover) = position.mover() {
            let thrown = position.draw(rng.next_u64()).filter(|_| position.throw().is_none());
            if let Some(throw @ Action::Throw(score)) = thrown {
                lucks.entry(score).or_default().push(luck(&position, throw, mover).0);
            }
            position = played(position, thrown.unwrap_or_else(|| strong(&TRAINED, &position)));
        }
    }
    let mean = |(score, all): (_, Vec<f32>)| {
        json!([score, points(all.iter().sum::<f32>() / all.len() as f32)])
    };
    assert_eq!(
        Value::from_iter(lucks.into_iter().map(mean)).to_string(),
        claimed["luck"].to_string()
    );
}
