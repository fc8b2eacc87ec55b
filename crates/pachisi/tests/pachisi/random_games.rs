//! Seeded random games under every rule set, with each step checked as it happens.

use std::collections::BTreeMap;

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::checks::{Replay, mixture, random_game};
use thinnai_pachisi::{Colour, Game, Position, Rules, Step};

/// The board as an onlooker would follow it.
struct Onlooker {
    pieces: BTreeMap<Colour, Vec<u8>>,
    each: usize,
    entered: Vec<Colour>,
    mover: Option<Colour>,
    throw: Option<u8>,
    throw_off: BTreeMap<Colour, Option<u8>>,
    rules: String,
    graces: u8,
    threw_grace: bool,
    captors: Vec<Colour>,
}

impl Onlooker {
    fn shift(&mut self, colour: Colour, from: u8, to: u8) {
        let pieces = self.pieces.get_mut(&colour).unwrap();
        pieces.remove(pieces.iter().position(|&step| step == from).expect("a piece stands there"));
        pieces.push(to);
        pieces.sort();
    }
}

impl Replay<Position> for Onlooker {
    fn new(start: &Position) -> Self {
        let colours = start.rules().colours().iter().copied();
        let each = start.rules().pieces().into();
        Self {
            pieces: colours.clone().map(|colour| (colour, vec![0; each])).collect(),
            each,
            entered: Vec::new(),
            mover: Some(Colour::Yellow),
            throw: None,
            throw_off: colours.map(|colour| (colour, None)).collect(),
            rules: start.rules().to_string(),
            graces: 0,
            threw_grace: false,
            captors: Vec::new(),
        }
    }

    fn apply(&mut self, step: Step) {
        match step {
            Step::ThrewOff { colour, throw } => {
                assert_eq!(self.throw_off.insert(colour, Some(throw.score())), Some(None));
            }
            Step::Tied { colour } => {
                self.throw_off.retain(|_, score| score.is_none());
                self.throw_off.insert(colour, None);
            }
            Step::Starts { colour } => {
                self.throw_off.clear();
                self.mover = Some(colour);
            }
            Step::Threw { colour, throw } => {
                assert_eq!(self.mover, Some(colour));
                assert_eq!(self.throw.replace(throw.score()), None);
                self.threw_grace = throw.is_grace();
            }
            Step::Advanced { colour, from, to } => {
                let ahead = from.step() + self.throw.take().unwrap();
                let owes = self.rules.contains("cut=yes") && !self.captors.contains(&colour);
                assert_eq!(to.step(), if owes && ahead > 76 { ahead - 68 } else { ahead });
                let mover = self.mover.unwrap();
                assert!(colour == mover || self.pieces[&mover].iter().all(|&step| step == 84));
                self.shift(colour, from.step(), to.step());
                self.entered.push(colour);
            }
            Step::Captured { colour, from, .. } => {
                assert!(!from.is_castle());
                self.shift(colour, from.step(), 0);
            }
            Step::OpenedWayHome { colour } => {
                assert!(!self.captors.contains(&colour));
                self.captors.push(colour);
                self.captors.extend((!self.rules.contains("solo")).then(|| colour.opposite()));
            }
            Step::Declined { .. } => {
                assert!(self.throw.take().is_some() && !self.rules.contains("decline=no"));
            }
            Step::NoMove { .. } => assert!(self.throw.take().is_some()),
            Step::GraceVoided { .. } => {
                assert!(self.throw.take().is_some() && self.threw_grace && self.graces == 2);
            }
            Step::Barred { colour, from, .. } => {
                assert!(self.pieces[&colour].contains(&from.step()));
            }
            Step::Finished { colour } => assert_eq!(self.pieces[&colour], vec![84; self.each]),
            Step::ThrowsAgain { colour, .. } => {
                assert_eq!(self.mover, Some(colour));
                let counted = self.threw_grace && self.rules.contains("third-grace=void");
                self.graces = if counted { self.graces + 1 } else { 0 };
            }
            Step::TurnPassed { to } => (self.mover, self.graces) = (Some(to), 0),
            Step::Won { .. } => (self.mover, self.graces) = (None, 0),
            _ => panic!("unknown step {step:?}"),
        }
        assert!(self.pieces.values().all(|pieces| pieces.len() == self.each));
    }

    fn notation(&self) -> String {
        let mut text = String::new();
        for (colour, pieces) in &self.pieces {
            let steps: Vec<_> = pieces.iter().map(u8::to_string).collect();
            let star = if self.entered.contains(colour) { "" } else { "*" };
            text += &format!("{}:{}{star} ", colour.seat(), steps.join(","));
        }
        text.push(self.mover.map_or('-', |mover| mover.seat().letter()));
        if let Some(score) = self.throw {
            text += &format!(" throw={score}");
        }
        for (index, (colour, score)) in self.throw_off.iter().enumerate() {
            text += if index == 0 { " throwoff=" } else { "," };
            text += &format!("{}{}", colour.seat(), score.map_or(String::new(), |s| s.to_string()));
        }
        if self.graces > 0 {
            text += &format!(" graces={}", self.graces);
        }
        let names: &[&str] =
            if self.rules.contains("solo") { &["Y", "R", "B", "G"] } else { &["YB", "RG"] };
        let sides = Colour::ALL.iter().zip(names).filter(|(first, _)| self.captors.contains(first));
        for (index, (_, name)) in sides.enumerate() {
            text += if index == 0 { " captured=" } else { "," };
            text += name;
        }
        text
    }
}

fn every_rule_set() -> Vec<Rules> {
    let mut all = Vec::new();
    for cowries in [6, 7] {
        for solo in ["", "solo=2", "solo=3", "solo=4"] {
            for pieces in 2..=4 {
                for entry in ["grace", "any"] {
                    let text =
                        format!("standard cowries={cowries} {solo} pieces={pieces} entry={entry}");
                    all.push(text.parse().unwrap());
                }
            }
        }
    }
    all
}

fn candidates(position: &Position) -> Vec<String> {
    let score = position.throw().map_or(2, |throw| throw.score());
    let anyones = Colour::ALL.into_iter().flat_map(|colour| position.pieces(colour));
    let moves = anyones.flat_map(|from| {
        let to = from.step() + score;
        [to, to + 1, to.saturating_sub(68)].map(|to| format!("{from}-{to}"))
    });
    let throws = [0, 1, 2, 3, 4, 5, 6, 7, 10, 12, 14, 25, 30].map(|score| format!("t{score}"));
    moves.chain(throws).chain(["pass".to_owned()]).collect()
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(25),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

proptest! {
    #![proptest_config(config(5))]

    #[test]
    fn every_rule_set_plays_to_an_end(seed: u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        for rules in every_rule_set() {
            random_game::<Position, Onlooker>(rules, candidates, || rng.next_u64());
        }
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn random_mixtures_of_every_option_play_to_an_end(seed: u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let rules = mixture(Rules::default(), || rng.next_u64());
        random_game::<Position, Onlooker>(rules, candidates, || rng.next_u64());
    }
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn a_damaged_position_is_refused_or_playable(
        sound in prop::sample::select(vec![
            "Y:0,12,59,84 R:0,0,4,21 B:0,0,0,0* G:10,10,33,80 G throw=25   ",
            "Y:0,0,0,0* R:0,0,0,0* B:0,0,0,0* G:0,0,0,0* B throwoff=Y3,B,G ",
        ]),
        at in 0..62usize,
        cut in 0..3usize,
        patch in "[0-9,: YRBG*=ப-]{0,3}",
    ) {
        let mut text = sound.to_owned();
        text.replace_range(at..(at + cut).min(text.len()), &patch);
        if let Ok(position) = Position::parse(Rules::default(), &text) {
            for action in position.legal() {
                let mut next = position;
                next.play(action, |_| {}).unwrap();
                prop_assert_eq!(Position::parse(Rules::default(), &next.to_string()), Ok(next));
            }
        }
    }
}
