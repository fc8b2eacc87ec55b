//! `thinnai analyse` and `thinnai match`, through the real binary.

use std::process::Command;

const THINNAI: &str = env!("CARGO_BIN_EXE_thinnai");

fn run(arguments: &[&str]) -> Result<String, String> {
    let output = Command::new(THINNAI).args(arguments).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn analyse_draws_the_board_and_ranks_the_cups() {
    let position = "0,0,1,2,5,1,2/10,2,0,0,6,21,1 20,13 N";
    let printed =
        run(&["analyse", "pallanguzhi", "--position", position, "--ms", "600000"]).unwrap();
    let expected = "\
standard: 0,0,1,2,5,1,2/10,2,0,0,6,21,1 20,13 N

    7   6   5   4   3   2   1
N ( 1)(21)( 6)( 0)( 0)( 2)(10)  store 13
S ( 0)( 0)( 1)( 2)( 5)( 1)( 2)  store 20
    1   2   3   4   5   6   7

Cup     N's margin when the round ends
1          +16  proven
5          +12  proven
2           -8  proven
6          -10  proven
7          -22  proven
";
    assert_eq!(printed, expected);
}

#[test]
fn analyse_draws_the_cross_and_wants_a_throw() {
    let arguments = [
        "analyse",
        "pachisi",
        "--rules",
        "standard solo=2 pieces=2",
        "--position",
        "Y:8,8 B:80,84 Y",
    ];
    assert!(run(&arguments).unwrap_err().contains("a throw is due"));
    let printed = run(&[&arguments[..], &["t4"]].concat()).unwrap();
    for line in [
        ".   Y2  .\n",
        "Black: 0 waiting, 1 home\n",
        "Y's chance of winning\n",
        "\n8-12 ",
        "\npass ",
    ] {
        assert!(printed.contains(line), "{line} in {printed}");
    }
    assert_eq!(printed.matches('#').count(), 11);
}

#[test]
fn swapping_seats_gives_equal_players_exactly_half() {
    for game in ["pallanguzhi", "pachisi"] {
        let printed = run(&["match", game, "greedy", "greedy", "--games", "20"]).unwrap();
        assert!(
            printed.starts_with("standard: greedy scored 50.0% of 20 games (95% interval"),
            "{printed}"
        );
    }
}

#[test]
fn an_outside_program_plays_the_same_games_as_the_bot_it_runs() {
    let score = |first: &str| {
        let printed = run(&["match", "pallanguzhi", first, "random", "--games", "30"]).unwrap();
        printed.split_once(" scored ").unwrap().1.to_owned()
    };
    assert_eq!(score(&format!("greedy@exec:'{THINNAI}' engine")), score("greedy"));
}

#[cfg(unix)]
#[test]
fn an_outside_program_that_misbehaves_is_named_with_the_cause() {
    for (player, cause) in [
        ("exec:/no/such/program", "cannot run /no/such/program"),
        ("exec:true", "it ended without answering"),
        ("exec:cat", "its answer is not JSON with a choice"),
        (r#"exec:yes '{"choice":"9"}'"#, "it chose \"9\", but an action is a cup number"),
        ("clever", "there is no bot called \"clever\""),
    ] {
        let message = run(&["match", "pallanguzhi", player, "random"]).unwrap_err();
        assert!(message.contains(cause), "{message}");
    }
}
