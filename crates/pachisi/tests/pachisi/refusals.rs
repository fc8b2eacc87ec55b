use thinnai_pachisi::{
    Action, ActionError, Colour::*, Game, Place, Position, PositionError, PositionError::*, Step,
};

fn parse(text: &str) -> Result<Position, PositionError> {
    Position::parse("standard pieces=2".parse().unwrap(), text)
}

fn place(step: u8) -> Place {
    Place::new(step).unwrap()
}

#[test]
fn impossible_positions() {
    let found = |text: &str| text.to_owned();
    let wrong_colours = WrongColours { expected: found("Y R B G") };
    for (text, error) in [
        ("", wrong_colours.clone()),
        ("Y:0,0 R:0,0 B:0,0 Y", wrong_colours.clone()),
        ("Y:0,0 Y:0,0 B:0,0 G:0,0 Y", wrong_colours),
        ("Y:0,0,0 R:0,0 B:0,0 G:0,0 Y", PieceCount { colour: Yellow, found: 3, expected: 2 }),
        ("Y:0,1 R:0,0 B:0,0 G:0,0 Y", ImpossibleStep { colour: Yellow, found: found("1") }),
        ("Y:0,0 R:0,83 B:0,0 G:0,0 Y", ImpossibleStep { colour: Red, found: found("83") }),
        ("Y:0,0 R:0,0 B:0,85 G:0,0 Y", ImpossibleStep { colour: Black, found: found("85") }),
        ("Y:0,0 R:0,0 B:0,0 G:0,258 Y", ImpossibleStep { colour: Green, found: found("258") }),
        ("Y:0,2* R:0,0 B:0,0 G:0,0 Y", FreeEntryUsed { colour: Yellow }),
        (
            "Y:0,30 R:0,13 B:0,0 G:0,0 Y",
            OpponentsMeet { colour: Yellow, step: place(30), opponent: Red },
        ),
        (
            "Y:0,25 R:0,76 B:0,0 G:0,0 Y",
            OpponentsMeet { colour: Yellow, step: place(25), opponent: Red },
        ),
        ("Y:0,0 R:0,0 B:0,0 G:0,0", NoMover),
        ("Y:0,0 R:0,0 B:0,0 G:0,0 S", NoMover),
        ("Y:0,0 R:0,0 B:0,0 G:0,0 Y throw=12", ImpossibleScore { found: found("12"), cowries: 6 }),
        ("Y:0,0 R:0,0 B:0,0 G:0,0 Y round=2", ThrowOrThrowOff { found: found("round=2") }),
        ("Y:84,84 R:0,0 B:0,0 G:0,0 Y", FinishedMover { colour: Yellow }),
        ("Y:84,84 R:0,0 B:84,84 G:0,0 R", AlreadyWon),
        ("Y:84,84 R:0,0 B:0,84 G:0,0 -", NoWinner),
        ("Y:84,84 R:84,84 B:84,84 G:84,84 -", NoWinner),
        ("Y:84,84 R:0,0 B:84,84 G:0,0 - throw=2", ThrowOrThrowOff { found: found("throw=2") }),
    ] {
        assert_eq!(parse(text), Err(error), "{text}");
    }
}

#[test]
fn impossible_throw_offs() {
    for rest in [
        "Y throwoff=Y",
        "R throwoff=Y,R",
        "R throwoff=Y2,B",
        "Y throwoff=R,Y",
        "Y throwoff=Y,Y",
        "Y throwoff=Y,R2",
        "Y throwoff=",
    ] {
        let text = format!("Y:0,0* R:0,0* B:0,0* G:0,0* {rest}");
        assert_eq!(parse(&text), Err(ImpossibleThrowOff), "{text}");
    }
    assert_eq!(parse("Y:0,2 R:0,0* B:0,0* G:0,0* Y throwoff=Y,R"), Err(ImpossibleThrowOff));
}

#[test]
fn steps_in_any_order_are_written_ascending() {
    let position = parse("y:12,0 r:0,0 * b:84,2 g:0,0 b THROW = 10").unwrap();
    assert_eq!(position.to_string(), "Y:0,12 R:0,0* B:2,84 G:0,0 B throw=10");
    assert_eq!(
        position.parse_action(" 2 - 12 "),
        Ok(Action::Move { from: place(2), to: place(12) })
    );
    assert_eq!(position.parse_action("PASS"), Ok(Action::Pass));
}

#[test]
fn a_refused_action_says_why() {
    use ActionError::*;
    for (text, action, error) in [
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y", "22-25", ThrowDue),
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y", "pass", ThrowDue),
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y", "t258", ImpossibleThrow { score: 258, cowries: 6 }),
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y", "4", NotAnAction),
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y throw=3", "t3", MoveDue { score: 3 }),
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y throw=3", "8-11", NoPiece { colour: Yellow, step: 8 }),
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y throw=3", "22-24", WrongDistance { score: 3 }),
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y throw=3", "0-3", NeedsGrace),
        ("Y:0,22 R:0,8 B:0,0 G:0,0 Y throw=3", "22-25", CastleHeld { to: place(25) }),
        ("Y:80,82 R:0,8 B:0,0 G:0,0 Y throw=3", "80-83", OneShort),
        ("Y:80,82 R:0,8 B:0,0 G:0,0 Y throw=3", "82-85", Overshoot { needed: 2 }),
        ("Y:84,84 R:0,8 B:84,84 G:0,0 -", "t3", GameOver),
    ] {
        assert_eq!(parse(text).unwrap().parse_action(action), Err(error), "{action} in {text}");
    }
}

#[test]
fn a_pass_tells_declining_from_having_no_move() {
    let steps = |text: &str| {
        let mut steps = Vec::new();
        parse(text).unwrap().play(Action::Pass, |step| steps.push(step)).unwrap();
        steps
    };
    assert_eq!(steps("Y:0,20 R:0,8 B:0,0 G:0,0 Y throw=3")[0], Step::Declined { colour: Yellow });
    assert_eq!(
        steps("Y:0,80 R:0,8 B:0,0 G:0,0 Y throw=3"),
        [
            Step::Barred { colour: Yellow, from: place(0), reason: ActionError::NeedsGrace },
            Step::Barred { colour: Yellow, from: place(80), reason: ActionError::OneShort },
            Step::NoMove { colour: Yellow },
            Step::TurnPassed { to: Red },
        ]
    );
}

#[test]
fn every_throw_near_home_leads_to_a_move_or_a_pass() {
    for step in 59..=82 {
        for score in [2, 3, 4, 5, 6, 10, 25] {
            let position =
                parse(&format!("Y:{step},84 R:0,0 B:0,0 G:0,0 Y throw={score}")).unwrap();
            let movable = step + score <= 84 && step + score != 83;
            assert_eq!(position.legal().len(), 1 + usize::from(movable));
            assert_eq!(position.legal().last(), Some(&Action::Pass));
        }
    }
}
