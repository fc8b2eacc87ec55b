//! What the house rules refuse, and the steps that explain them. The vectors cover the positions
//! that they lead to.

use thinnai_pachisi::{
    Action, ActionError, Colour::*, Earned, Game, Place, Position, PositionError, Rules, Step,
};

fn parse(options: &str, text: &str) -> Result<Position, PositionError> {
    Position::parse(format!("standard pieces=2 {options}").parse().unwrap(), text)
}

fn place(step: u8) -> Place {
    Place::new(step).unwrap()
}

fn steps(options: &str, text: &str, action: &str) -> Vec<Step> {
    let (mut position, mut steps) = (parse(options, text).unwrap(), Vec::new());
    position.play(position.parse_action(action).unwrap(), |step| steps.push(step)).unwrap();
    steps
}

#[test]
fn a_solo_colour_has_no_partner_to_throw_for() {
    assert_eq!(
        "standard partner=throws solo=4".parse::<Rules>().unwrap_err().to_string(),
        "partner=throws cannot go with solo, because a colour that plays alone has no partner"
    );
}

#[test]
fn a_refused_action_names_the_house_rule() {
    use ActionError::*;
    let waiting = "B:0,0 G:0,0 Y";
    for (options, pieces, fields, action, error) in [
        ("decline=no", "Y:0,22 R:0,0", "throw=2", "pass", MustMove),
        ("pairs=safe", "Y:0,26 R:13,13", "throw=4", "26-30", PairHeld { to: place(30) }),
        ("cut=yes", "Y:0,74 R:0,0", "throw=4", "74-78", GoesRound { to: place(10) }),
        ("cut=yes", "Y:0,74 R:0,0", "throw=4 captured=YB", "74-10", WrongDistance { score: 4 }),
        ("third-grace=void", "Y:0,20 R:0,0", "throw=10 graces=2", "20-30", ThirdGrace),
        ("partner=throws", "Y:84,84 R:0,0", "throw=2", "5-7", NoPiece { colour: Black, step: 5 }),
    ] {
        let position = parse(options, &format!("{pieces} {waiting} {fields}")).unwrap();
        assert_eq!(position.parse_action(action), Err(error), "{options}");
    }
}

#[test]
fn impossible_positions() {
    use PositionError::*;
    let (start, options) = ("Y:0,0* R:0,0* B:0,0* G:0,0* Y", "cut=yes third-grace=void");
    for (options, fields, error) in [
        ("", "graces=1", ImpossibleGraces),
        (options, "graces=3", ImpossibleGraces),
        (options, "throwoff=Y,R graces=1", ImpossibleGraces),
        ("", "captured=YB", ImpossibleCaptured),
        (options, "captured=Y", ImpossibleCaptured),
        (options, "captured=YB,YB", ImpossibleCaptured),
        (options, "throwoff=Y,R captured=YB", ImpossibleCaptured),
    ] {
        assert_eq!(parse(options, &format!("{start} {fields}")), Err(error), "{fields}");
    }
    assert_eq!(
        parse(options, "Y:0,0 R:0,0 B:0,77 G:0,0 Y captured=RG"),
        Err(HomeWithoutCapture { colour: Black })
    );
    assert_eq!(
        parse(options, "Y:84,84 R:0,0 B:84,84 G:0,0 - graces=1 captured=YB"),
        Err(ThrowOrThrowOff { found: "graces=1".into() })
    );
}

#[test]
fn empty_fields_and_sides_in_any_order_are_read() {
    let start = "Y:0,0 R:0,0 B:0,0 G:0,0 Y";
    for (typed, written) in [
        ("captured= graces=0", ""),
        ("graces= throw=2", " throw=2"),
        ("captured = gr , yb graces=1", " graces=1 captured=YB,RG"),
    ] {
        let position = parse("cut=yes third-grace=void", &format!("{start} {typed}"));
        assert_eq!(position.unwrap().to_string(), format!("{start}{written}"));
    }
}

#[test]
fn only_a_sides_first_capture_opens_the_way_home() {
    let (position, opened) =
        ("Y:0,26 R:0,13 B:0,0 G:0,0 Y throw=4", Step::OpenedWayHome { colour: Yellow });
    assert!(steps("cut=yes", position, "26-30").contains(&opened));
    assert!(!steps("cut=yes", &format!("{position} captured=YB"), "26-30").contains(&opened));
    assert!(!steps("", position, "26-30").contains(&opened));
}

#[test]
fn a_void_grace_ends_the_turn() {
    assert_eq!(
        steps("third-grace=void", "Y:0,20 R:0,0 B:0,0 G:0,0 Y throw=10 graces=2", "pass"),
        [Step::GraceVoided { colour: Yellow }, Step::TurnPassed { to: Red }]
    );
}

#[test]
fn a_finished_colour_throws_but_the_piece_that_moves_is_its_partners() {
    let text = "Y:84,84 R:0,0 B:0,20 G:0,0 Y throw=10";
    let position = parse("partner=throws", text).unwrap();
    assert_eq!((position.mover(), position.moves_for()), (Some(Yellow), Some(Black)));
    assert!(position.legal().contains(&Action::Move { from: place(20), to: place(30) }));
    assert_eq!(
        steps("partner=throws", text, "20-30"),
        [
            Step::Advanced { colour: Black, from: place(20), to: place(30) },
            Step::ThrowsAgain { colour: Yellow, reason: Earned::Grace },
        ]
    );
}
