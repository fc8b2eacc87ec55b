use serde_json::json;
use thinnai_games::record::Record;

use crate::support::{Class, TEACHER, about, plain, swiss};

#[test]
fn ties_are_broken_by_buchholz_then_sonneborn_berger_then_wins() {
    let mut class = Class::contest(4, json!({"kind": "round-robin"}), json!({}));
    // 1 beats 2, 2 beats 3 and 4, 3 beats 4, and 1 draws with both of them.
    while class.start_round().is_ok() {
        class.rule_all(|[a, b]| match (a.min(b), a.max(b)) {
            (1, 3 | 4) => "draw",
            _ if a < b => "first",
            _ => "second",
        });
    }
    let figures = ["place", "points", "buchholz", "sonneborn_berger", "won", "drawn", "lost"];
    let rows =
        [1, 2, 3, 4].map(|member| figures.map(|it| class.standing(member)[it].as_f64().unwrap()));
    assert_eq!(rows[0], [1.0, 2.0, 4.0, 3.0, 1.0, 2.0, 0.0]);
    assert_eq!(rows[1], [2.0, 2.0, 4.0, 2.0, 2.0, 0.0, 1.0]);
    assert_eq!(rows[2], [3.0, 1.5, 4.5, 1.5, 1.0, 1.0, 1.0]);
    assert_eq!(rows[3], [4.0, 0.5, 5.5, 1.0, 0.0, 1.0, 2.0]);
}

#[test]
fn the_sheet_keeps_every_name_as_text() {
    let names = [
        ("மீனா, \"சின்ன\"", "மீனா, \"சின்ன\""),
        ("=1+1", "'=1+1"),
        (" +A1", "'+A1"),
        ("\u{200b}-2", "'-2"),
        ("@SUM(A1)", "'@SUM(A1)"),
        ("a;=A1;b", "a;'=A1;b"),
        ("＝A1", "'＝A1"),
    ];
    let mut class = Class::with(0, 0);
    (1..).zip(names).for_each(|(member, (typed, _))| class.join(member, typed).unwrap());
    class.plan(swiss(1), json!({})).unwrap();
    class.start_round().unwrap();
    class.arrive(1..=names.len());
    class.end_round();
    let sheet = class.gathering.sheet(class.state()["contest"].as_u64().unwrap() as u32).unwrap();
    assert!(sheet.starts_with("\u{feff}Place,Name,Points,") && sheet.matches("\r\n").count() == 8);
    let rows: Vec<_> =
        csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap).collect();
    for (_, cell) in names {
        assert!(rows.iter().any(|row| &row[1] == cell), "{cell} in {sheet}");
    }
    assert_eq!(rows[0].iter().skip(9).collect::<Vec<_>>(), ["(bye)", "1", "", "", "0", ""]);
    assert!(names.iter().any(|it| it.1 == &rows[1][9]));
    assert_eq!(rows[1].iter().skip(10).collect::<Vec<_>>(), ["0.5", "42", "42", "0", ""]);
}

#[test]
fn every_game_has_a_record_that_reads_back_with_its_place() {
    let mut class = Class::contest(2, swiss(1), json!({"two_games": true}));
    class.start_round().unwrap();
    (0..2).for_each(|_| _ = class.play_game([1, 2], |player| player));
    let games = class.gathering.games(class.state()["contest"].as_u64().unwrap() as u32).unwrap();
    assert_eq!(games.len(), 2);
    let (name, record) = games[1].record(class.tables[&games[1].table].record());
    let (read, warnings) = Record::read(record.to_string().as_bytes()).unwrap();
    assert_eq!((&*name, &read, warnings.len()), ("round-01-board-001-game-2.txt", &record, 0));
    assert_eq!(
        ["Event", "Round", "Leg"].map(|key| read.noted(key).next().unwrap()),
        ["Class 5", "1", "2"]
    );
}

#[test]
fn every_row_of_the_sheet_adds_up_and_says_why_a_result_is_not_its_tallies() {
    let mut class = Class::contest(4, json!({"kind": "round-robin"}), json!({}));
    class.start_round().unwrap();
    let [[leaver, opponent], [_, corrected]] = class.pairs()[..] else { panic!() };
    let table = class.table_of(leaver).unwrap();
    class.at_table(&table, leaver, json!({"type": "play", "action": "1"}));
    class.send(leaver, plain("leave")).unwrap();
    class.rule_all(|_| "second");
    while class.start_round().is_ok() {
        class.rule_all(|_| "draw");
    }
    let sheet = class.sheet();
    for row in &sheet {
        let parts = row.iter().filter(|(key, _)| key.ends_with(" points") || *key == "Walkovers");
        let sum: f64 = parts.map(|(_, cell)| cell.parse().unwrap_or(0.0)).sum();
        assert_eq!(sum.to_string(), row["Points"], "{row:?}");
    }
    let row = |member| sheet.iter().find(|row| row["Name"] == format!("P{member}")).unwrap();
    assert_eq!(
        [leaver, opponent, corrected].map(|member| &row(member)["Round 1 note"]),
        ["resigned or forfeited", "opponent resigned or forfeited", "set by the organiser"]
    );
    assert_eq!(row(corrected)["Walkovers"], "1");
}

#[test]
fn a_removed_members_name_is_shown_nowhere_until_it_is_changed() {
    let mut class = Class::with(3, 0);
    class.join(4, "Silly").unwrap();
    class.plan(swiss(1), json!({})).unwrap();
    class.start_round().unwrap();
    class.send(TEACHER, about("remove", 4)).unwrap();
    let shown = |class: &Class| {
        let (gathering, tables) = (&class.gathering, class.summaries());
        let boards = gathering.on_the_wall(&tables).into_iter();
        let boards: Vec<_> = boards.map(|(id, at)| gathering.board(id, at, &tables[id])).collect();
        let games = gathering.games(class.state()["contest"].as_u64().unwrap() as u32).unwrap();
        let records =
            games.iter().map(|it| it.record(class.tables[&it.table].record()).1.to_string());
        [class.view(), json!(boards), json!(class.sheet()), json!(Vec::from_iter(records))]
    };
    assert!(!json!(shown(&class)).to_string().contains("Silly"));
    class.send(TEACHER, json!({"type": "rename", "member": 4, "name": "Kavin"})).unwrap();
    assert!(shown(&class).iter().all(|it| it.to_string().contains("Kavin")));
}

#[test]
fn each_player_is_told_who_won_the_pairing_once_its_last_game_ends() {
    let mut class = Class::contest(2, swiss(1), json!({"two_games": true}));
    class.start_round().unwrap();
    let first = class.play_game([1, 2], |player| player);
    assert_eq!(class.gathering.decided(1), None);
    let table = class.table_of(1).unwrap();
    let second = class.play_game([1, 2], |player| player);
    let mut totals = [0, 1].map(|side| first[side] + second[side]);
    assert_ne!(totals[0], totals[1]);
    for member in [1, 2] {
        let verdict = if totals[0] > totals[1] { "first" } else { "second" };
        let expected = json!({"table": table, "verdict": verdict, "totals": totals, "conceded": false, "ruled": false});
        assert_eq!(json!(class.gathering.decided(member)), expected);
        totals.reverse();
    }
}
