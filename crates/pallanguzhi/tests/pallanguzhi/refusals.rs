use thinnai_pallanguzhi::{
    Action, ActionError, Game, Player::*, Position, PositionError, PositionError::*, Rules,
};

fn parse(rules: &str, text: &str) -> Result<Position, PositionError> {
    Position::parse(rules.parse().unwrap(), text)
}

#[test]
fn impossible_standard_positions() {
    let found = |text: &str| text.to_owned();
    for (text, error) in [
        ("", RowsStoresMover),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0", RowsStoresMover),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0,0 S", RowsStoresMover),
        ("6,6,6,6,6,12/6,6,6,6,6,6,6 0,0 S", CupCount { player: South, found: 6 }),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6,0 0,0 S", CupCount { player: North, found: 8 }),
        ("6,6,6,6,6,6,-6/6,6,6,6,6,6,6 0,12 S", NotShells { found: found("-6") }),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,1 S", ShellCount { found: 85, expected: 84 }),
        ("262,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S", ShellCount { found: 340, expected: 84 }),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 Y", NotAPlayer { found: found("y") }),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S quiet=100", QuietTooHigh),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S quiet=a", RoundOrQuiet { found: found("quiet=a") }),
        (
            "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S quiet=1 quiet=2",
            RoundOrQuiet { found: found("quiet=2") },
        ),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S round=1", RoundUnderStandard),
        ("6,6,6,6,6,6,x/6,6,6,6,6,6,6 6,0 S", ClosedInFirstRound),
        ("0,0,0,0,0,0,0/6,6,6,6,6,6,6 42,0 S", RoundOver),
        ("0,0,0,0,0,0,0/6,6,6,6,6,6,6 42,0 N", RoundOver),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 -", BoardNotCleared),
    ] {
        assert_eq!(parse("standard", text), Err(error), "{text}");
    }
}

#[test]
fn impossible_traditional_positions() {
    for (text, error) in [
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S round=4", RoundOutOfRange { last: 3 }),
        ("6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S round=0", RoundOutOfRange { last: 3 }),
        ("6,6,6,6,6,6,x/6,6,6,6,6,6,6 0,6 S", ClosedInFirstRound),
        ("6,6,6,6,6,6,x/6,6,6,6,6,6,x 6,6 S round=2", ClosedInBothRows),
        ("6,6,6,6,6,x,6/6,6,6,6,6,6,6 0,6 S round=2", ClosedBeforeOpen { player: South }),
        ("x,x,x,x,x,x,x/6,6,6,6,6,6,6 0,42 N round=2", RowClosed { player: South }),
        ("0,0,0,0,0,0,0/6,6,6,6,6,6,6 42,0 S", RoundOver),
        ("1,0,0,0,0,0,0/2,0,0,0,0,0,0 41,40 S", RoundOver),
        ("0,0,0,0,0,0,0/0,0,0,0,0,0,0 6,78 - round=2", RoundsRemain),
    ] {
        assert_eq!(parse("traditional rounds=3", text), Err(error), "{text}");
    }
}

#[test]
fn impossible_positions_under_house_rules() {
    for (text, error) in [
        ("6,6,6,0,6,6,6/6,6,6,1,6,6,6 1,0 S", EmptyKasi { player: South }),
        ("6,6,6,1,6,6,6/6,6,6,x,x,x,x 1,18 S round=2", EmptyKasi { player: North }),
        ("6,x,x,1,6,x,x/6,6,6,1,6,6,6 0,24 S round=2", ClosedBeforeOpen { player: South }),
        ("x,x,x,1,x,x,x/6,6,6,1,6,6,6 0,36 N round=2", RowClosed { player: South }),
        ("6,x,x,1,x,x,x/6,6,x,1,x,x,x 30,24 N round=2", ClosedInBothRows),
        ("0,0,0,9,0,0,0/6,6,6,1,6,6,6 28,0 S", RoundOver),
        ("1,0,0,9,0,0,0/2,0,0,9,0,0,0 28,25 S", RoundOver),
        ("6,6,6,1,6,6,6/6,6,6,1,6,6,6 0,0 S again=twice", ImpossibleAgain),
        ("6,6,6,1,6,6,6/6,6,6,1,6,6,6 0,0 S claims=S", ImpossibleClaims),
        ("6,6,6,1,6,6,6/6,6,6,1,6,6,6 0,0 S claims=SS,-", ImpossibleClaims),
        ("0,0,0,0,0,0,0/0,0,0,0,0,0,0 6,68 - again=yes", BoardNotCleared),
        ("0,0,0,0,0,0,0/0,0,0,0,0,0,0 6,68 - claims=S,-", BoardNotCleared),
        ("0,0,0,0,0,0,0/0,0,0,0,0,0,0 7,67 -", RoundsRemain),
    ] {
        assert_eq!(parse("traditional then=move-again kasi=yes", text), Err(error), "{text}");
    }
    let start = "6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S";
    assert_eq!(parse("traditional", &format!("{start} again=yes")), Err(ImpossibleAgain));
    assert_eq!(parse("traditional", &format!("{start} claims=-,-")), Err(ImpossibleClaims));
}

#[test]
fn empty_fields_and_claimants_in_either_order_are_read() {
    let start = "6,6,6,1,6,6,6/6,6,6,1,6,6,6 0,0 S";
    for (typed, written) in
        [("again= claims=", ""), ("claims=-,- again=no", ""), ("claims = ns , -", " claims=SN,-")]
    {
        let position = parse("traditional then=move-again kasi=yes", &format!("{start} {typed}"));
        assert_eq!(position.unwrap().to_string(), format!("{start}{written}"));
    }
}

#[test]
fn a_kasi_is_never_lifted() {
    let start = Position::start("traditional kasi=yes".parse().unwrap());
    assert_eq!(start.parse_action("4"), Err(ActionError::Kasi { cup: 4 }));
}

#[test]
fn a_cup_of_any_size_can_be_lifted() {
    for shells in 1..=160 {
        let text = format!("0,{shells},0,0,0,0,0/4,0,0,0,0,0,0 {},0 S", 164 - shells);
        let position = parse("traditional shells=12", &text).unwrap();
        assert_eq!(position.legal()[..], [Action::new(2).unwrap()], "{text}");
    }
}

#[test]
fn unreachable_positions_that_no_rule_forbids_are_read() {
    for (rules, text) in [
        ("standard", "83,0,0,0,0,0,0/1,0,0,0,0,0,0 0,0 N"),
        ("traditional", "4,4,4,0,0,0,0/0,0,0,0,0,0,0 72,0 S"),
        ("traditional", "0,0,0,0,0,0,0/0,0,0,0,0,0,0 5,79 -"),
    ] {
        assert_eq!(parse(rules, text).unwrap().to_string(), text);
    }
}

#[test]
fn a_refused_action_says_why_and_changes_nothing() {
    let before = parse("traditional", "0,7,7,1,6,x,x/7,7,0,6,6,6,6 3,22 S round=2").unwrap();
    let mut position = before;
    for (cup, error) in
        [(1, ActionError::EmptyCup { cup: 1 }), (6, ActionError::ClosedCup { cup: 6 })]
    {
        assert_eq!(position.play(Action::new(cup).unwrap(), |_| panic!("no step")), Err(error));
    }
    assert_eq!(position, before);
    for text in ["0", "8", "258", "+2", "", "pass"] {
        assert_eq!(position.parse_action(text), Err(ActionError::NotACup), "{text}");
    }
    let over = parse("standard", "0,0,0,0,0,0,0/0,0,0,0,0,0,0 50,34 -").unwrap();
    assert_eq!(over.parse_action("1"), Err(ActionError::GameOver));
}

#[test]
fn a_bad_rule_set_names_the_cause() {
    for (text, message) in [
        ("shells=5", "a rule set starts with a preset (standard or traditional), not \"shells=5\""),
        ("standard five", "\"five\" is not an option; write key=value"),
        ("standard pasu=none", "standard has no option \"pasu\"; its options are shells, capture"),
        ("standard shells=5 shells=5", "the option shells is given twice"),
        ("standard shells=4", "shells cannot be \"4\"; it can be 6, 5, 7"),
        ("traditional rounds=0", "rounds cannot be \"0\"; it can be 1 to 99"),
        ("traditional rounds=100", "rounds cannot be \"100\"; it can be 1 to 99"),
    ] {
        assert_eq!(text.parse::<Rules>().unwrap_err().to_string(), message);
    }
}
