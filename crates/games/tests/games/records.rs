use proptest::{prelude::*, sample::Index, test_runner::RngSeed};
use thinnai_games::{
    GameKind, Position, Seat, fair,
    record::{LARGEST, Proof, Record, printable},
};

const CLEAN: &str = "Game: Pachisi
Rules: standard pieces=2
Yellow: Amma #1: the best, surely
Red: Computer (strong)

t3 t10 t4 t2 t4 0-4 t25 0-25 t2 pass
";

fn read(text: impl AsRef<[u8]>) -> Record {
    Record::read(text.as_ref()).unwrap().0
}

fn error(text: &str) -> String {
    Record::read(text.as_bytes()).unwrap_err().to_string()
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn every_way_of_saving_or_typing_a_record_reads_as_the_clean_one() {
    let (headers, actions) = CLEAN.split_once("\n\n").unwrap();
    let with_actions = |actions: &str| format!("{headers}\n{actions}");
    let in_digits = |zero: char| {
        let digit =
            |c: char| c.to_digit(10).and_then(|n| char::from_u32(zero as u32 + n)).unwrap_or(c);
        let convert = |text: &str| text.chars().map(digit).collect::<String>();
        with_actions(&convert(actions)).replace("pieces=2", &convert("pieces=2"))
    };
    let mut forms: Vec<String> =
        ["\r\n", "\r", "\n\n", "\u{2028}", "\u{b}"].map(|end| CLEAN.replace('\n', end)).into();
    forms.extend(
        ["Pachesi", "पचीसी", "PACHISI", "பச்சீசி"].map(|name| CLEAN.replace("Pachisi", name)),
    );
    forms.extend([
        format!("\u{feff}{CLEAN}"),
        format!("Diwali: the final\nGame: our best yet\nRed: wrong\nt4\n\n{CLEAN}"),
        format!(
            "Rules: standard pieces=2\n{}",
            CLEAN.replace("Rules: standard pieces=2\n", "# a comment\n")
        ),
        CLEAN
            .replace("Game:", "gAME :")
            .replace("standard pieces=", "STANDARD  Pieces = ")
            .replace(" t", " T")
            .replace(" The", " the")
            .replace("pass", "Pass"),
        CLEAN.replace(' ', "\u{a0}"),
        CLEAN.replace('-', "–"),
        CLEAN.replace('-', " – "),
        CLEAN.trim_end().to_owned(),
        with_actions(&actions.replace(' ', "\n")),
        with_actions(&actions.replace(' ', ",")),
        with_actions(&actions.replace(' ', " ,\t# note: t9\n\u{200e}")),
        with_actions("1. t3 t10 t4 t2 2.t4 0-4\n3.\nt25 0-25 ௪. t2 pass"),
        in_digits('௦'),
        in_digits('०'),
    ]);
    for form in &forms {
        let marked = format!("\u{feff}{form}");
        let encodings = [form, &marked]
            .map(|text| [utf16(text, u16::to_le_bytes), utf16(text, u16::to_be_bytes)]);
        for bytes in encodings.into_iter().flatten().chain([form.clone().into_bytes()]) {
            assert_eq!(read(bytes).to_string(), CLEAN, "{form:?}");
        }
    }
    let ansi = CLEAN.bytes().map(|byte| match byte {
        b'-' => 0x96,
        b' ' => 0xa0,
        other => other,
    });
    assert_eq!(read(ansi.collect::<Vec<_>>()).to_string(), CLEAN);
    for name in ["Pallanguli", "Pallankuzhi", "பல்லாங்குழி", "पल्लांगुड़ी"]
    {
        let written = read(format!("Game: {name}\n4")).to_string();
        assert_eq!(written, "Game: Pallanguzhi\nRules: standard\n\n4\n");
    }
}

#[test]
fn a_bad_record_names_its_line_and_is_never_cut_short() {
    for (rest, expected) in [
        ("1\n\n1", "line 4: action 2 (\"1\"): cup 1 is empty"),
        ("4 oops 2", "line 2: action 2 (\"oops\")"),
        ("4. 2", "line 2: \"4.\" is out of place"),
        ("4 1. 2", "line 2: \"1.\" is out of place"),
        ("1. 4 2.\n", "line 2: \"2.\" is out of place"),
        ("1.\n2. 4", "line 2: \"1.\" is out of place"),
        ("4\nRules: traditional\n2", "line 3: the header \"Rules\" is among the actions"),
        ("game: Pachisi", "line 2: Game is given twice"),
        ("Rules: standard\nRules: standard", "line 3: Rules is given twice"),
        ("Rules: standard # usual", "line 2: rules:"),
        ("Position: 6,6 0,0 S", "line 2: position:"),
        ("Result: South wins\n4", "line 2: the Result is \"South wins\", but the actions stop"),
        ("Result: draw\nResigned: S", "line 2: the Result is \"draw\", but the actions give N"),
        ("Resigned: Y", "line 2: \"Y\" cannot have resigned"),
        ("Commitment: 00", "line 2: a proof is"),
    ] {
        let said = error(&format!("Game: Pallanguzhi\n{rest}"));
        assert!(said.starts_with(expected), "{rest:?}: {said}");
    }
    assert!(error("Title\nGame: chess\n4").starts_with("line 2: \"chess\" is not a game"));
    assert!(error("").starts_with("no line names the game"));
    assert!(error("PK\u{3}\u{4}Game: Pachisi").contains("not a plain text file"));
    let largest = format!("Game: Pachisi{}", "\n".repeat(LARGEST - 13));
    assert!(read(&largest).actions.is_empty());
    assert_eq!(error(&(largest + "\n")), "a record is at most 1 MiB");
}

#[test]
fn unknown_headers_are_kept_and_slips_get_a_warning() {
    let text = "Game: Pachisi\nRule: standard solo=2\nVenue: Madurai\nResult: 1-0\nt4 t3 note: x\nRound: 2\n";
    let (record, warnings) = Record::read(text.as_bytes()).unwrap();
    assert_eq!(record.notes.len(), 5);
    assert_eq!(warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [2, 4, 5]);
    assert_eq!(warnings[0].meant, "Rules");

    let text = "Rule: traditional\nGame: Pallanguzhi\nMoves: 4\nPlay: 1. 4 2. 6\nResult: *\nRound: 2\nMoves:\n";
    let warnings = Record::read(text.as_bytes()).unwrap().1;
    assert_eq!(warnings.iter().map(|warning| warning.line).collect::<Vec<_>>(), [1, 3, 4]);
}

#[test]
fn the_headers_that_thinnai_writes_get_no_warning() {
    let notes = "Event: Class 5\nRound: 1\nBoard: 2\nLeg: 1\n\
        Out of time: South ran out of time, and the computer played for it in actions 1-3\n";
    // A game that is forfeit may have no actions.
    for (game, actions) in [("Pallanguzhi", ""), ("Pallanguzhi", "4"), ("Pachisi", "")] {
        for note in notes.lines() {
            let text = format!("Game: {game}\n{note}\n{actions}");
            assert_eq!(Record::read(text.as_bytes()).unwrap().1, [], "{text}");
        }
    }
}

#[test]
fn a_result_may_name_either_partner_but_no_opponent() {
    let reads = |result| {
        Record::read(format!("Game: Pachisi\nResigned: Red\nResult: {result}").as_bytes()).is_ok()
    };
    assert_eq!(["yb", "Black and Yellow", "Yellow wins"].map(reads), [true; 3]);
    assert_eq!(["RG", "Yellow and Red", "draw"].map(reads), [false; 3]);
}

const RULE_SETS: [(GameKind, &str); 6] = [
    (GameKind::Pallanguzhi, "standard"),
    (GameKind::Pallanguzhi, "standard shells=5 capture=own-row"),
    (GameKind::Pallanguzhi, "traditional pasu=sower opposite=yes rounds=3"),
    (GameKind::Pachisi, "standard"),
    (GameKind::Pachisi, "standard solo=2 pieces=2 entry=any"),
    (GameKind::Pachisi, "standard cowries=7 solo=3 pieces=2"),
];

fn played(
    (game, rules): (GameKind, &str),
    seed: fair::Bytes,
    choices: &[Index],
    skipped: usize,
) -> Record {
    let start = Position::new(game, Some(rules), None).unwrap();
    let proof = Some(Proof { seed, salts: vec![[1; 32]; seed[0] as usize % 3] })
        .filter(|_| game == GameKind::Pachisi);
    let (names, notes, actions) = Default::default();
    let mut record = Record { start, names, notes, proof, actions, end: start, resigned: None };
    for (index, choice) in choices.iter().enumerate() {
        if index == skipped {
            (record.start, record.actions) = (record.end, Vec::new());
        }
        let throws = record.actions.iter().filter(|action| action.starts_with('t')).count();
        let thrown = record
            .proof
            .as_ref()
            .and_then(|proof| record.end.throw_for(fair::fall(&seed, &proof.salts, throws)));
        let legal = record.end.legal();
        let Some(action) =
            thrown.or_else(|| (!legal.is_empty()).then(|| choice.get(&legal).clone()))
        else {
            break;
        };
        record.actions.push(record.end.advance(&action).unwrap());
    }
    record
}

#[test]
fn a_proof_catches_a_changed_throw_or_seed() {
    let mut record = played(RULE_SETS[3], [1; 32], &[], 0);
    let fair = record.start.throw_for(fair::fall(&[1; 32], &[[1; 32]], 0)).unwrap();
    record.actions = vec![if fair == "t25" { "t2" } else { "t25" }.to_owned()];
    assert!(error(&record.to_string()).ends_with(&format!("the Seed and Salts give {fair}")));
    assert!(error(&record.to_string().replace("Seed: 01", "Seed: 02")).contains("does not fit"));
}

fn any_record() -> impl Strategy<Value = Record> {
    let choices = prop::collection::vec(any::<Index>(), 0..400);
    let name = "[a-z#:,. \\-–அ-ஔक-ह0-9௦-௯\u{200d}]{0,20}".prop_map(|name| printable(&name));
    (
        prop::sample::select(&RULE_SETS[..]),
        any::<fair::Bytes>(),
        choices,
        0..30usize,
        name,
        any::<bool>(),
    )
        .prop_map(|(rules, seed, choices, skipped, name, resigns)| {
            let mut record = played(rules, seed, &choices, skipped);
            let seat: Seat = record.start.seats()[1];
            record.names.extend((!name.is_empty()).then(|| (seat, name.clone())));
            record.notes.push(("Date".to_owned(), name));
            let may_resign = record.outcome().is_none() && record.end.sides().len() == 2;
            record.resigned = (resigns && may_resign).then_some(seat);
            record
        })
}

/// Splices pieces of notation, and anything else, into a text.
fn mangled(text: &str, edits: &[(Index, usize, String)]) -> String {
    let mut chars: Vec<_> = text.chars().collect();
    for (at, cut, insert) in edits {
        let at = at.index(chars.len() + 1);
        chars.splice(at..chars.len().min(at + cut), insert.chars());
    }
    chars.into_iter().collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 300, rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_record_reads_back_whole(record in any_record()) {
        prop_assert_eq!(Record::read(record.to_string().as_bytes()), Ok((record, Vec::new())));
    }

    #[test]
    fn mangled_rules_positions_and_records_are_refused_or_read_back(
        record in any_record(),
        attempts in prop::collection::vec(prop::collection::vec((any::<Index>(), 0..4usize, "[-,/:=*x#. \nSNYt0-9]{0,3}|9{3,25}|\\PC|\\p{C}"), 1..4), 20),
        noise in prop::collection::vec(any::<u8>(), 0..40),
    ) {
        let (game, rules) = (record.end.kind(), record.end.rules());
        for edits in attempts {
            let positions = [
                Position::new(game, Some(&mangled(&rules, &edits)), None),
                Position::new(game, Some(&rules), Some(&mangled(&record.end.to_string(), &edits))),
            ];
            for position in positions.into_iter().flatten() {
                prop_assert_eq!(Position::new(game, Some(&position.rules()), Some(&position.to_string())), Ok(position));
                for action in position.view().legal {
                    prop_assert!(position.preview(&action).is_ok());
                }
            }
            let text = mangled(&record.to_string(), &edits);
            for bytes in [text.as_bytes(), &[text.as_bytes(), &noise].concat(), &noise] {
                if let Ok((first, _)) = Record::read(bytes) {
                    let again = read(first.to_string());
                    prop_assert_eq!((again.actions, again.end), (first.actions, first.end));
                }
            }
        }
    }
}

#[test]
fn a_name_in_an_old_code_page_is_read_in_its_own_letters() {
    let bytes = b"Game: Pallanguzhi\nSouth: \xc0\xeb\xe5\xea\xf1\xe0\xed\xe4\xf0\xe0\n4";
    assert!(read(bytes).to_string().contains("South: Александра"));
}
