//! Records as people paste them, from chats and e-mail.

use serde_json::{Value, json};
use thinnai_games::record::{Cause, Record};

#[path = "../../../../tests/vectors/records.rs"]
mod vectors;

const SOWING: &str = "Game: Pallanguzhi\nRules: traditional\n\n4 2\n";
const RACE: &str = "Game: Pachisi
Rules: standard solo=2 pieces=2
Position: Y:0,0* B:0,0* B

t4 0-4 t25 0-25 t2 pass
";

/// What chat apps put before a message.
const STAMPS: [&str; 21] = [
    "[26/12/26, 10:15] Player 1: ",
    "\u{200e}[26/12/26, 10:15:32\u{202f}AM] ~\u{202f}Meena 🌸: ",
    "[10:15, 26/12/2026] \u{202a}+91 00000 00000\u{202c}: ",
    "[26/12, 10:15 am] Meena: ",
    "[26.12.2026 klo 10.15.32] Meena: ",
    "[முற்பகல் 10:15, 26/12/2026] மீனா: ",
    "26/12/26, 10:15 - Player 1: ",
    "12/26/26, 10:15\u{202f}p.\u{a0}m. - Meena: ",
    "1.2.26, 10.15 – Meena: ",
    "2026-12-26 10:15:32 Meena: ",
    "2026. 12. 26. 오전 10:15 - Meena: ",
    "२६/१२/२६, १०:१५ पूर्वाह्न - मीना: ",
    "\u{200f}٢٦\u{200f}/١٢\u{200f}/٢٠٢٦، ١٠:١٥ ص - Meena: ",
    "(10:15:32) Meena: ",
    "10:15:32 From Meena to Everyone: ",
    "[10:15] <meena> ",
    "<meena> ",
    "[Meena] [10:15 AM] ",
    "[10:15] ",
    "[26.12.2026 10:15] Meena:\n",
    "Player 1, [26.12.2026 10:15]\n",
];
const QUOTES: [&str; 8] = ["> ", ">", ">> ", "> > > ", "  >\u{a0}>", "| ", "- ", "• "];

fn read(text: &str) -> (Record, Vec<(usize, Cause)>) {
    let (record, warnings) =
        Record::read(text.as_bytes()).unwrap_or_else(|error| panic!("{text:?}: {error}"));
    (record, warnings.iter().map(|warning| (warning.line, warning.cause)).collect())
}

#[track_caller]
fn assert_reads_as(text: &str, clean: &str) {
    assert_eq!(read(text), (read(clean).0, Vec::new()), "{text:?}");
}

fn prefixed(prefix: &str, text: &str) -> String {
    text.lines().map(|line| format!("{prefix}{line}\n")).collect()
}

/// The same text with its first two lines swapped.
fn rules_first(text: &str) -> String {
    let mut lines: Vec<_> = text.lines().collect();
    lines.swap(0, 1);
    lines.join("\n")
}

#[test]
fn record_vectors() {
    vectors::check_vectors(|text| match Record::read(text.as_bytes()) {
        Ok((record, warnings)) => {
            let (end, winner) = (record.end, record.outcome().map(|it| it.to_string()));
            let reply =
                json!({"position": end.to_string(), "legal": end.legal(), "winner": winner});
            (Some(reply), warnings.iter().map(ToString::to_string).collect())
        }
        Err(error) => (None, error.to_string()),
    });
}

#[test]
fn a_chats_prefix_changes_nothing_at_any_depth_of_quoting() {
    for clean in [SOWING, RACE] {
        let (headers, actions) = clean.split_once("\n\n").unwrap();
        let first_lines = ["", "Meena: ", "Fwd: +91 00000: ", "🎲 ", "10:15\tMeena\t"];
        let mut forms = Vec::new();
        for stamp in STAMPS.iter().chain(&first_lines) {
            forms.extend([format!("{stamp}{clean}"), format!("{stamp}{}", rules_first(clean))]);
        }
        for stamp in STAMPS {
            let turns = prefixed(stamp, &actions.replace(' ', "\n"));
            forms
                .push(format!("{stamp}{headers}\n{turns}").replace("Player 1, [", "> Player 1, ["));
            forms.push(format!("{stamp}{headers}\n{turns}"));
            forms.push(format!("{}{turns}", prefixed(stamp, &rules_first(headers))));
        }
        forms.iter().for_each(|form| assert_reads_as(form, clean));
        for (form, quote) in forms.iter().flat_map(|form| QUOTES.map(|quote| (form, quote))) {
            let quoted = prefixed(quote, form);
            assert_reads_as(
                &format!("On Sat, 26 Dec 2026 at 10:15, Meena wrote:\n{quoted}"),
                clean,
            );
        }
    }
}

#[test]
fn marks_fences_and_other_ways_of_writing_actions_change_nothing() {
    for clean in [SOWING, RACE].map(rules_first) {
        let each_line = |mark: &str| {
            clean.lines().map(|line| format!("{mark}{line}{mark}\n")).collect::<String>()
        };
        for mark in ["*", "**", "_", "`", "```", "\""] {
            assert_reads_as(&each_line(mark), &clean);
            assert_reads_as(&format!("{mark}{clean}{mark}"), &clean);
            for key in ["Game", "Rules"] {
                let marked =
                    |form: &str| clean.replace(&format!("{key}:"), &form.replace('@', mark));
                assert_reads_as(&marked(&format!("@{key}:@")), &clean);
                assert_reads_as(&marked(&format!("@{key}@:")), &clean);
            }
        }
        assert_reads_as(&format!("```text\n{clean}\n```"), &clean);
        assert_reads_as(&format!("~~~\n{}\n~~~", clean.replace("\n\n", "\n-----\n")), &clean);
    }
    for (clean, actions) in [
        (SOWING, "1)4\n2) *2*"),
        (SOWING, "4;2;"),
        (SOWING, "4‼ {a: #1,\nRules: standard\n5}2!? # {"),
        (RACE, "t4 {so: 1} 0→4 1) t25 0 --> 25 2) t2 pass?"),
        (RACE, "t4 0 –> 4! t25 0 ➡\u{fe0f} 25 t2 pass"),
    ] {
        assert_reads_as(&format!("{}\n{actions}", clean.split_once("\n\n").unwrap().0), clean);
    }
}

#[test]
fn a_name_or_a_position_alone_says_which_game_it_is() {
    for name in [
        "Pallanguzhi",
        "Game: *Pallanguzhi*",
        "*பல்லாங்குழி*",
        "Diwali final\npallanguli:",
        "[10:15] Meena: Pallanguzhi",
    ] {
        assert_reads_as(&SOWING.replace("Game: Pallanguzhi", name), SOWING);
    }
    assert_reads_as(&RACE.replace("Game: Pachisi\n", ""), RACE);
    assert_reads_as(&RACE.replace("Game: ", "").replace("Position: ", ""), RACE);
    let sown = "7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N";
    let raced = "Y:0,12,59,84 R:0,0,4,21 B:0,0,0,0 G:10,10,33,80 G throw=25";
    for (game, position, action) in [("Pallanguzhi", sown, "6"), ("Pachisi", raced, "10-35")] {
        for before in STAMPS.iter().chain(&["", "> ", "Position: ", "Meena: "]) {
            let clean = format!("Game: {game}\nPosition: {position}\n{action}");
            assert_reads_as(&format!("{before}{position}\n{action}"), &clean);
        }
    }
}

#[test]
fn what_cannot_be_read_is_refused_with_its_cause() {
    let second = "a second game begins here";
    for (rest, expected) in [
        (
            "4\n\nThe rematch\nRules: traditional\nGame: Pallanguzhi\n4",
            &*format!("line 6: {second}"),
        ),
        ("4\nPachisi\nt4", &format!("line 3: {second}")),
        ("4\n[10:15] Meena: Game: Pallanguzhi", &format!("line 3: {second}")),
        ("4\n> Rules: traditional", "line 3: the header \"Rules\" is among the actions"),
        ("4\nMeena: 6", "line 3: the header \"Meena\" is among the actions"),
        ("4\n[10:15] Meena: nice one", "line 3: \"nice one\" is text among"),
        ("4\n[10:15] Meena: <Media omitted>", "line 3: \"<Media omitted>\" is text among"),
        ("4\nSent from my phone 7", "line 3: \"Sent from my phone 7\" is text among"),
        (
            "4\n7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N",
            "line 3: \"7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N\" is text",
        ),
        ("4\nMeena played 6 at 10:15", "line 3: the header"),
        ("4 6 10:15 Meena: 4", "line 2: action 3 (\"10:15\")"),
        ("4\n<6> 4", "line 3: action 2 (\"<6>\")"),
        ("4 ~6~ 2", "line 2: action 2 (\"~6~\")"),
        ("4 ? 2", "line 2: action 2 (\"?\")"),
        ("4 (6) 2", "line 2: action 2 (\"(6)\")"),
        ("4 → 6", "line 2: action 1 (\"4-6\")"),
        ("4 1) 6", "line 2: \"1)\" is out of place"),
        ("4 {good\n6 4", "line 2: a comment opens here"),
        ("4 {good\n6 {bad} 4", "line 2: a comment opens here"),
        ("> Rules: tradtional", "line 2: rules:"),
    ] {
        let said = Record::read(format!("Game: Pallanguzhi\n{rest}").as_bytes()).unwrap_err();
        assert!(said.to_string().starts_with(expected), "{rest:?}: {said}");
    }
    for (text, expected) in [
        ("> Game: chess\nPachisi", "line 1: \"chess\" is not a game"),
        ("7,7,0,1,0,8,8/8,8,1,7,7,7,7 9,0 N", "line 1: position:"),
        ("Game: Pachisi\nt3 t10 t4 t2 2. t4", "line 2: \"2.\" is out of place"),
    ] {
        let said = Record::read(text.as_bytes()).unwrap_err();
        assert!(said.to_string().starts_with(expected), "{text:?}: {said}");
    }
}

#[test]
fn nothing_that_would_change_the_game_is_passed_over_in_silence() {
    use Cause::{Named, Slip, Title};
    let position = "7,7,0,1,0,8,8/8,8,1,7,7,7,7 8,0 N";
    for (text, expected) in [
        ("@\nMeena: 4", &[(2, Named)][..]),
        ("@\nMeena: I play 4!", &[(2, Named)]),
        ("@\nMeena: 4\n6", &[(2, Named)]),
        ("@\nமீனா: ௪\nரவி: ௬\n\n4", &[(2, Named), (3, Named)]),
        ("@\nSouth: 4\nNorth: 6", &[(2, Named), (3, Named)]),
        ("@\nSouth: Meena 4 6 4 1", &[(2, Named)]),
        ("@\nMeena (10:15): 4", &[(2, Named)]),
        ("Game: Pachisi\nYellow: t3\nMeena: t10 0→10", &[(2, Named), (3, Named)]),
        ("Game: Pachisi\nt3: first\nt10", &[(2, Slip)]),
        ("Game: Pachisi\nY:0,0,0,4 R:0,0,0,0 B:0,0,0,0 G:0,0,0,0 B\nt4", &[(2, Slip)]),
        ("Rules - traditional\n@\n4", &[(1, Slip)]),
        ("[Rules \"standard shells = 5\"]\n@\n4", &[(1, Slip)]),
        ("House Rules: traditional\n@\n4", &[(1, Slip)]),
        ("Meena> Rules： traditional\n@\n4", &[(1, Slip)]),
        ("> Rule: tradtional\n@\n4", &[(1, Slip)]),
        ("Meena: Rules: tradtional\n@\n4", &[(1, Title)]),
        ("> Rules: traditional\n@\nRules: standard\n4", &[(1, Title)]),
        ("> Rules: traditional\n> @\n> 4\n@\n4", &[(1, Title), (2, Title), (3, Title)]),
        ("4 1\n> @\n> 4 6", &[(1, Title)]),
        ("@\nவிதிகள்: traditional\n4", &[(2, Slip)]),
        ("@\nShells: 5\n4", &[(2, Slip)]),
        (&format!("{position}\n@\n4"), &[(1, Slip)]),
        (&format!("@\nStart: {position}\n4"), &[(2, Slip)]),
        (&format!("@\nSeeds: {}\n4", "ab".repeat(32)), &[(2, Slip)]),
    ] {
        let (record, warnings) = read(&text.replace('@', "Game: Pallanguzhi"));
        assert_eq!(warnings, expected, "{text:?}");
        assert!(record.start.is_start() && record.start.rules() == "standard", "{text:?}");
    }
}

#[test]
fn a_name_is_never_taken_for_a_rule() {
    for quote in ["", "> "] {
        let text = prefixed(quote, "Game: Pallanguzhi\nSouth: Rules: traditional\n\n4");
        let (record, warnings) = read(&text);
        assert_eq!((record.start.rules().as_str(), warnings), ("standard", Vec::new()));
        assert!(record.names.values().eq(["Rules: traditional"]));
    }
}

#[test]
fn ordinary_notes_are_kept_and_draw_no_warning() {
    let notes = [
        ("Handed over", "Y after 12"),
        ("Handed over", "S after 4"),
        ("Played by computer", "5, 7-12"),
        ("Played by computer", "4, 6"),
        ("Played by computer", "2-4, 7-12"),
        ("Assisted", "yes"),
        ("Seeds", "tamarind"),
        ("Seed", "tamarind"),
        ("Salt", "to taste"),
        ("Games", "best of three"),
        ("Ruler", "Akbar"),
        ("Round", "2"),
        ("Table", "3"),
        ("Time", "10:15"),
        ("Date", "26/12/26, 10:15"),
    ];
    let written: String = notes.iter().map(|(key, value)| format!("{key}: {value}\n")).collect();
    for (game, seat, action) in [("Pallanguzhi", "North", "4"), ("Pachisi", "Red", "t4")] {
        for actions in [action, ""] {
            let name = format!("{seat}: Meena, then Computer (master)");
            let text = format!("Game: {game}\nRules: standard\n{name}\n{written}\n{actions}\n");
            let (record, warnings) = read(&text);
            assert_eq!((record.to_string(), warnings), (text.clone(), Vec::new()));
            assert!(record.noted("handed OVER").eq(["Y after 12", "S after 4"]));
            assert_reads_as(&prefixed("> ", &text), &text);
        }
    }
    assert_eq!(read("Game: Pallanguzhi\nHeat: 2\n\n4").1, []);
}

#[test]
fn a_remark_does_not_change_what_a_result_says() {
    let with = |result| format!("Game: Pallanguzhi\nResigned: North (late)\nResult: {result}");
    for result in [
        "South wins (first game was a draw)",
        "South won, after a tie",
        "South (first game was a draw)",
        "South (Meena) wins",
    ] {
        assert_reads_as(&with(result), &with("S"));
    }
    for result in ["North wins (first game was a draw)", "a draw (South won the first)"] {
        assert!(Record::read(with(result).as_bytes()).is_err(), "{result}");
    }
    assert_eq!(read(&with("Meena wins (first game was a draw)")).1, [(3, Cause::Slip)]);
    assert_reads_as("Game: Pachisi\nResigned: Red and Green", "Game: Pachisi\nResigned: R");
}

/// Each has the rules and the position that the first release's `thinnai replay` gave it.
#[test]
fn records_that_the_first_release_read_give_the_same_games() {
    let cases = include_str!("../stored/records.jsonl");
    for line in cases.lines() {
        let case: Value = serde_json::from_str(line).unwrap();
        let bytes = match case["record"].as_str() {
            Some(text) => text.as_bytes().to_vec(),
            None => hex::decode(case["hex"].as_str().unwrap()).unwrap(),
        };
        let (record, _) = Record::read(&bytes).unwrap_or_else(|error| panic!("{line}: {error}"));
        let game = json!([record.end.rules(), record.end.to_string(), record.actions.len()]);
        assert_eq!(game, case["game"], "{line}");
    }
    assert!(cases.lines().count() > 50);
}
