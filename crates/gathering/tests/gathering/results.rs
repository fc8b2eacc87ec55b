use serde_json::json;
use thinnai_games::record::Record;

use crate::support::{Hall, swiss};

#[test]
fn ties_are_broken_by_buchholz_then_sonneborn_berger_then_wins() {
    let mut hall = Hall::contest(4, json!({"kind": "round-robin"}), json!({}));
    // 1 beats 2, 2 beats 3 and 4, 3 beats 4, and 1 draws with both of them.
    while hall.start_round().is_ok() {
        hall.rule_all(|[a, b]| match (a.min(b), a.max(b)) {
            (1, 3 | 4) => "draw",
            _ if a < b => "first",
            _ => "second",
        });
    }
    let figures = ["place", "points", "buchholz", "sonneborn_berger", "won", "drawn", "lost"];
    let rows =
        [1, 2, 3, 4].map(|member| figures.map(|it| hall.standing(member)[it].as_f64().unwrap()));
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
    let mut hall = Hall::with(0, 0);
    (1..).zip(names).for_each(|(member, (typed, _))| hall.join(member, typed).unwrap());
    hall.plan(swiss(1), json!({})).unwrap();
    hall.start_round().unwrap();
    hall.end_round();
    let sheet = hall.gathering.sheet(hall.state()["contest"].as_u64().unwrap() as u32).unwrap();
    assert!(sheet.starts_with("\u{feff}Place,Name,Points,") && sheet.matches("\r\n").count() == 8);
    let rows: Vec<_> =
        csv::Reader::from_reader(sheet.as_bytes()).into_records().map(Result::unwrap).collect();
    for (_, cell) in names {
        assert!(rows.iter().any(|row| &row[1] == cell), "{cell} in {sheet}");
    }
    assert_eq!(rows[0].iter().skip(9).collect::<Vec<_>>(), ["(bye)", "1", "", ""]);
    assert!(names.iter().any(|it| it.1 == &rows[1][9]));
    assert_eq!(rows[1].iter().skip(10).collect::<Vec<_>>(), ["0.5", "42", "42"]);
}

#[test]
fn every_game_has_a_record_that_reads_back_with_its_place() {
    let mut hall = Hall::contest(2, swiss(1), json!({"two_games": true}));
    hall.start_round().unwrap();
    (0..2).for_each(|_| _ = hall.play_game([1, 2], |player| player));
    let games = hall.gathering.games(hall.state()["contest"].as_u64().unwrap() as u32).unwrap();
    assert_eq!(games.len(), 2);
    let (name, record) = games[1].record(hall.tables[&games[1].table].record());
    let (read, warnings) = Record::read(record.to_string().as_bytes()).unwrap();
    assert_eq!((&*name, &read, warnings.len()), ("round-01-board-001-game-2.txt", &record, 0));
    assert_eq!(
        ["Event", "Round", "Leg"].map(|key| read.noted(key).next().unwrap()),
        ["Class 5", "1", "2"]
    );
}
