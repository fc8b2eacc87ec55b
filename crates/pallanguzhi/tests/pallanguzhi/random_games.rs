//! Seeded random games under every rule set, with each step checked as it happens.

use proptest::{prelude::*, test_runner::RngSeed};
use rand::{Rng, SeedableRng};
use rand_chacha::ChaCha8Rng;
use thinnai_core::checks::{Replay, random_game};
use thinnai_core::{checks::mixture, options::RuleSet};
use thinnai_pallanguzhi::{Game, Player, Position, Rules, Step};

/// The board as an onlooker would follow it. `None` is a closed cup.
struct Onlooker {
    cups: [Option<u8>; 14],
    stores: [u8; 2],
    hand: u8,
    total: u8,
    mover: Option<Player>,
    round: u8,
    quiet: u8,
    captured: bool,
    again: bool,
    claims: [Vec<Player>; 2],
}

impl Onlooker {
    fn empty(&mut self, cup: usize, shells: u8) {
        assert!(shells > 0);
        assert_eq!(self.cups[cup].replace(0), Some(shells));
    }
}

impl Replay<Position> for Onlooker {
    fn new(start: &Position) -> Self {
        let mut cups = [start.rules().shells(); 14];
        if start.rules().to_string().contains("kasi=yes") {
            (cups[3], cups[10]) = (1, 1);
        }
        Self {
            cups: cups.map(Some),
            stores: [0; 2],
            hand: 0,
            total: cups.iter().sum(),
            mover: Some(Player::South),
            round: 1,
            quiet: 0,
            captured: false,
            again: false,
            claims: Default::default(),
        }
    }

    fn apply(&mut self, step: Step) {
        match step {
            Step::Lifted { cup, shells } => {
                assert_eq!(self.hand, 0);
                self.empty(cup.index(), shells);
                self.hand = shells;
            }
            Step::Dropped { cup } => {
                self.hand -= 1;
                *self.cups[cup.index()].as_mut().expect("closed cups are not sown") += 1;
            }
            Step::Captured { cup, shells, by, .. } => {
                self.empty(cup.index(), shells);
                self.stores[by as usize] += shells;
                self.captured = true;
            }
            Step::Claimed { cup, by } => {
                assert_eq!((cup.number(), Some(by)), (4, self.mover));
                self.claims[cup.owner() as usize].push(by);
            }
            Step::MovesAgain { player } => {
                assert_eq!((self.mover, self.quiet), (Some(player.opponent()), 0));
                (self.mover, self.again) = (Some(player), true);
            }
            Step::PassedOver { player } => {
                assert_eq!(self.mover.replace(player.opponent()), Some(player));
            }
            Step::Awarded { cup, shells, to, .. } => {
                let claims = &self.claims[cup.owner() as usize];
                assert!(claims.contains(&to) || (claims.is_empty() && to == cup.owner()));
                *self.cups[cup.index()].as_mut().unwrap() -= shells;
                self.stores[to as usize] += shells;
            }
            Step::TurnEnded { .. } => {
                self.again = false;
                assert_eq!(self.hand, 0);
                self.mover = self.mover.map(Player::opponent);
                self.quiet = if std::mem::take(&mut self.captured) { 0 } else { self.quiet + 1 };
            }
            Step::RoundEnded { round, .. } => {
                assert_eq!(round, self.round);
                self.quiet = 0;
            }
            Step::Swept { cup, shells } => {
                self.empty(cup.index(), shells);
                self.stores[cup.owner() as usize] += shells;
            }
            Step::RoundStarted { round, opener } => {
                (self.cups, self.round, self.mover) = ([Some(0); 14], round, Some(opener));
            }
            Step::Filled { cup, shells } => {
                self.stores[cup.owner() as usize] -= shells;
                self.cups[cup.index()] = Some(shells);
            }
            Step::Closed { cup } => self.cups[cup.index()] = None,
            Step::GameEnded { .. } => (self.cups, self.mover) = ([Some(0); 14], None),
            _ => panic!("unknown step {step:?}"),
        }
        if matches!(step, Step::RoundStarted { .. } | Step::GameEnded { .. }) {
            self.claims = Default::default();
        }
        let counted = self.cups.iter().flatten().chain(&self.stores).sum::<u8>() + self.hand;
        assert_eq!(counted, self.total, "cups, stores and hand add up after {step:?}");
    }

    fn notation(&self) -> String {
        let cups = self.cups.map(|cup| cup.map_or("x".to_owned(), |shells| shells.to_string()));
        let [south, north] = self.stores;
        let mover = self.mover.map_or('-', |mover| mover.seat().letter());
        let mut text =
            format!("{}/{} {south},{north} {mover}", cups[..7].join(","), cups[7..].join(","));
        if self.round > 1 {
            text += &format!(" round={}", self.round);
        }
        if self.quiet > 0 {
            text += &format!(" quiet={}", self.quiet);
        }
        if self.again {
            text += " again=yes";
        }
        let claims = self.claims.each_ref().map(|claims| {
            let claimants = Player::BOTH.into_iter().filter(|player| claims.contains(player));
            let letters: String = claimants.map(|player| player.seat().letter()).collect();
            if letters.is_empty() { "-".to_owned() } else { letters }
        });
        if claims != ["-", "-"] {
            text += &format!(" claims={}", claims.join(","));
        }
        text
    }
}

fn traditional_options() -> Vec<String> {
    let mut all = Vec::new();
    for shells in 5..=7 {
        for pasu in ["owner", "sower", "none"] {
            for opposite in ["no", "yes"] {
                all.push(format!("traditional shells={shells} pasu={pasu} opposite={opposite}"));
            }
        }
    }
    all
}

fn play(rules: &str, seed: u64) {
    let mut rng = ChaCha8Rng::seed_from_u64(seed);
    let candidates = |_: &Position| (0..=8).map(|cup| cup.to_string()).collect();
    random_game::<Position, Onlooker>(rules.parse().unwrap(), candidates, || rng.next_u64());
}

fn config(cases: u32) -> ProptestConfig {
    ProptestConfig {
        cases,
        rng_seed: RngSeed::Fixed(84),
        failure_persistence: None,
        ..ProptestConfig::default()
    }
}

#[test]
fn every_number_of_rounds() {
    for (rounds, options) in (1..=99).zip(traditional_options().iter().cycle()) {
        play(&format!("{options} rounds={rounds}"), rounds);
    }
}

proptest! {
    #![proptest_config(config(4))]

    #[test]
    fn every_traditional_option(seed: u64) {
        for options in traditional_options() {
            for rounds in [1, 3, 99] {
                play(&format!("{options} rounds={rounds}"), seed);
            }
        }
    }
}

proptest! {
    #![proptest_config(config(400))]

    #[test]
    fn random_mixtures_of_every_option(seed: u64) {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        play(&mixture(Rules::PRESETS[1], || rng.next_u64()).to_string(), seed);
    }
}

proptest! {
    #![proptest_config(config(200))]

    #[test]
    fn every_standard_rule_set(seed: u64) {
        for shells in 5..=7 {
            for capture in ["any-row", "own-row"] {
                play(&format!("standard shells={shells} capture={capture}"), seed);
            }
        }
    }
}

proptest! {
    #![proptest_config(config(5000))]

    #[test]
    fn a_damaged_position_is_refused_or_playable(
        (rules, sound) in prop::sample::select(vec![
            ("traditional", "0,7,7,1,6,x,x/7,7,0,6,6,6,6 3,22 N round=2 quiet=1"),
            ("traditional then=move-again kasi=yes", "0,2,x,5,x,x,x/3,0,0,9,2,2,1 20,30 N round=2 again=yes claims=SN,-"),
        ]),
        at in 0..68usize,
        cut in 0..3usize,
        patch in "[0-9x,/ SN=ப-]{0,3}",
    ) {
        let mut text = format!("{sound:68}");
        text.replace_range(at..(at + cut).min(text.len()), &patch);
        let rules: Rules = rules.parse().unwrap();
        if let Ok(position) = Position::parse(rules, &text) {
            for action in position.legal() {
                let mut next = position;
                next.play(action, |_| {}).unwrap();
                prop_assert_eq!(Position::parse(rules, &next.to_string()), Ok(next));
            }
        }
    }
}
