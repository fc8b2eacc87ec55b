//! The reasons that steps give. The positions they lead to are covered by the vectors.

use thinnai_pallanguzhi::{
    Award, CaptureReason::*, Game, GameEnd, Player, Player::*, Position, RoundEnd, Step, TurnEnd,
};

fn steps(rules: &str, position: &str, cup: &str) -> Vec<Step> {
    let mut position = Position::parse(rules.parse().unwrap(), position).unwrap();
    let mut steps = Vec::new();
    position.play(position.parse_action(cup).unwrap(), |step| steps.push(step)).unwrap();
    steps
}

fn captures(steps: &[Step]) -> Vec<(u8, Player, thinnai_pallanguzhi::CaptureReason)> {
    let capture = |step: &Step| match *step {
        Step::Captured { shells, by, reason, .. } => Some((shells, by, reason)),
        _ => None,
    };
    steps.iter().filter_map(capture).collect()
}

fn ended(reason: TurnEnd) -> Step {
    Step::TurnEnded { reason }
}

#[test]
fn a_four_that_bares_the_board() {
    let steps = steps("standard", "0,0,0,0,0,0,1/3,0,0,0,0,0,0 40,40 S", "7");
    assert_eq!(captures(&steps), [(4, South, Four)]);
    assert!(steps.ends_with(&[
        ended(TurnEnd::BareBoard),
        Step::RoundEnded { round: 1, reason: RoundEnd::EmptyRow },
        Step::GameEnded { reason: GameEnd::LastRound },
    ]));
}

#[test]
fn an_empty_cup_captures_opposite_unless_the_row_forbids_it() {
    let position = "1,0,0,0,0,5,2/0,0,0,0,0,0,1 38,37 S";
    let any_row = steps("standard", position, "7");
    assert_eq!(captures(&any_row), [(5, South, Opposite)]);
    assert_eq!(any_row.last(), Some(&ended(TurnEnd::EmptyCup)));

    let own_row = steps("standard capture=own-row", position, "7");
    assert_eq!(captures(&own_row), []);
    assert_eq!(own_row.last(), Some(&ended(TurnEnd::OtherRow)));
}

#[test]
fn a_pasu_goes_to_the_owner_of_the_row() {
    let steps = steps("traditional", "0,0,2,0,0,0,2/3,0,0,0,0,0,1 38,38 S", "7");
    assert_eq!(captures(&steps), [(4, North, Four)]);
}

#[test]
fn the_cup_beyond_and_the_one_across_are_told_apart() {
    let steps = steps("traditional opposite=yes", "1,0,0,5,0,0,2/0,0,0,3,0,0,1 36,36 S", "1");
    assert_eq!(captures(&steps), [(5, South, Beyond), (3, South, Across)]);
    assert_eq!(steps.last(), Some(&ended(TurnEnd::NextEmpty)));
}

#[test]
fn an_endless_relay_stops_after_a_thousand_lifts() {
    let steps = steps("standard", "1,0,1,3,1,0,1/0,5,0,3,0,1,0 42,26 S", "4");
    assert_eq!(steps.iter().filter(|step| matches!(step, Step::Lifted { .. })).count(), 1000);
    assert_eq!(steps.last(), Some(&ended(TurnEnd::EndlessRelay)));
}

#[test]
fn both_no_progress_rulings_name_themselves() {
    let quiet = steps("standard", "1,0,0,0,0,0,0/1,0,0,0,0,0,0 42,40 S quiet=99", "1");
    assert!(quiet.contains(&Step::RoundEnded { round: 1, reason: RoundEnd::NoProgress }));

    let few = steps("traditional", "1,0,0,5,0,0,0/0,2,0,0,0,0,0 26,50 S", "1");
    assert!(few.contains(&Step::RoundEnded { round: 1, reason: RoundEnd::FewShells }));
    assert!(few.contains(&Step::RoundStarted { round: 2, opener: North }));
}

#[test]
fn a_player_who_cannot_fill_a_cup_ends_the_game() {
    let steps = steps("traditional", "1,x,x,x,x,x,x/0,0,3,2,0,0,0 2,76 S round=9", "1");
    assert_eq!(steps.last(), Some(&Step::GameEnded { reason: GameEnd::CannotFill }));
}

#[test]
fn a_kasi_stops_the_sowing_and_is_claimed_from_beyond_an_empty_cup() {
    let rules = "traditional opposite=yes kasi=yes";
    let stopped = steps(rules, "0,1,0,1,5,0,0/0,0,2,1,0,0,2 31,31 S", "2");
    assert_eq!(stopped.last(), Some(&ended(TurnEnd::NextKasi)));

    let claimed = steps(rules, "1,0,0,5,0,0,2/0,0,2,1,0,0,2 31,30 S", "1");
    let [own, across] = Player::BOTH.map(|row| Step::Claimed { cup: row.middle_cup(), by: South });
    assert!(claimed.ends_with(&[own, across, ended(TurnEnd::NextEmpty)]));
}

#[test]
fn each_award_of_a_kasi_gives_its_reason() {
    let awards = |claims: &str| {
        let position = format!("3,0,0,7,1,0,0/0,0,0,9,0,0,0 25,29 S claims={claims}");
        let award = |step| match step {
            Step::Awarded { shells, to, reason, .. } => Some((shells, to, reason)),
            _ => None,
        };
        steps("traditional kasi=yes", &position, "5")
            .into_iter()
            .filter_map(award)
            .collect::<Vec<_>>()
    };
    assert_eq!(awards("N,-"), [(7, North, Award::Claimed), (9, North, Award::Unclaimed)]);
    assert_eq!(awards("S,SN")[1..], [(4, South, Award::Halved), (5, North, Award::Halved)]);
}

#[test]
fn moving_twice_says_why() {
    let second = steps("traditional then=move-again", "1,0,0,5,0,0,2/0,0,0,3,0,0,1 36,36 S", "1");
    assert_eq!(second.last(), Some(&Step::MovesAgain { player: South }));

    let passed = steps("traditional empty-row=passes", "1,0,0,0,0,2,2/0,0,0,0,0,0,0 43,36 S", "1");
    assert_eq!(passed.last(), Some(&Step::PassedOver { player: North }));
}

#[test]
fn a_position_is_small() {
    assert!(size_of::<Position>() <= 32);
}
