//! Puzzles and drills.

use thinnai_ai::{
    Bot, Limits,
    help::appraise,
    pachisi::puzzle::{CLEAR, bank, examine, is_confirmed},
    puzzle::{Grade, Puzzle, Reason, check, drill, generate},
};
use thinnai_games::{GameKind, Outcome, Position, Turn};

const LIMITS: Limits = Limits::new(64_000_000, &|| false);

fn starts(game: GameKind) -> impl Iterator<Item = Position> {
    game.profile().ways.iter().map(move |way| Position::new(game, Some(way.rules), None).unwrap())
}

/// Checks that there is one answer, and that above the easiest grade it is not `greedy`'s.
fn position_of(game: GameKind, puzzle: &Puzzle) -> Position {
    let position = Position::new(game, Some(&puzzle.rules), Some(&puzzle.position)).unwrap();
    let answers: Vec<_> =
        puzzle.tries.iter().filter(|it| it.solves).map(|it| &it.value.action).collect();
    assert_eq!((answers.len(), puzzle.tries.len()), (1, position.legal().len()));
    let greedy = Bot::Greedy.choose(&position, 0, &LIMITS).unwrap();
    assert!(puzzle.grade == Grade::Easy || *answers[0] != greedy, "{position}");
    position
}

#[test]
fn every_way_of_pallanguzhi_has_puzzles_with_one_winning_cup_and_lines_that_bear_it_out() {
    for (seed, way) in (0..).zip(starts(GameKind::Pallanguzhi)) {
        for grade in Grade::ALL {
            let puzzle = generate(&way, seed, grade, &LIMITS).unwrap();
            let start = position_of(GameKind::Pallanguzhi, &puzzle);
            assert_eq!((puzzle.grade, check(&start, &LIMITS).as_ref()), (grade, Some(&puzzle)));
            assert_eq!(appraise(&start, &LIMITS).iter().filter(|each| each.worth > 0.0).count(), 1);
            let won = Turn::Over(Outcome::Win(start.side(start.turn().seat().unwrap())));
            for tried in puzzle.tries {
                let mut end = start;
                [&tried.value.action]
                    .into_iter()
                    .chain(&tried.line)
                    .for_each(|it| drop(end.advance(it).unwrap()));
                assert_eq!((end.legal().len(), end.turn() == won), (0, tried.solves), "{start}");
                assert_eq!(tried.margin > 0, tried.solves);
            }
        }
        assert_eq!(check(&way, &LIMITS), None);
    }
    let standard = starts(GameKind::Pallanguzhi).next().unwrap();
    assert_eq!(
        generate(&standard, 7, Grade::Medium, &LIMITS),
        generate(&standard, 7, Grade::Medium, &LIMITS)
    );
}

#[test]
fn a_fortnight_of_daily_puzzles_has_no_repeat() {
    let standard = starts(GameKind::Pallanguzhi).next().unwrap();
    let daily = |day| generate(&standard, day, Grade::Medium, &LIMITS).unwrap().position;
    assert_eq!((0..14).map(daily).collect::<std::collections::HashSet<_>>().len(), 14);
}

#[test]
fn every_banked_puzzle_of_pachisi_is_still_clear_and_has_its_grade_and_a_reason() {
    let mut reasons = [0; 4];
    for way in starts(GameKind::Pachisi) {
        let Position::Pachisi(start) = way else { panic!() };
        assert_eq!(bank(&start).count(), 60);
        for (place, (grade, position)) in bank(&start).enumerate() {
            let puzzle = examine(&position, CLEAR, &LIMITS).unwrap();
            assert_eq!(
                (puzzle.grade, position_of(GameKind::Pachisi, &puzzle)),
                (grade, Position::Pachisi(position))
            );
            reasons[match puzzle.reason.unwrap() {
                Reason::Shield { .. } => 0,
                Reason::Risk { .. } => 1,
                Reason::Wait { .. } => 2,
                Reason::Capture { .. } => 3,
            }] += 1;
            // Rollouts are slow, so only one is played out again, and then with a wrong answer.
            if place == 59 {
                let mut wrong = puzzle.clone();
                wrong.tries.swap(0, 1);
                assert!(is_confirmed(&position, &puzzle) && !is_confirmed(&position, &wrong));
            }
        }
    }
    assert!(reasons.iter().all(|&count| count > 0), "{reasons:?}");
    let unbanked = Position::new(GameKind::Pachisi, Some("standard pieces=3"), None).unwrap();
    assert_eq!(generate(&unbanked, 0, Grade::Easy, &LIMITS), None);
}

#[test]
fn a_drill_is_solved_by_any_action_that_loses_nothing() {
    let start = Position::new(GameKind::Pallanguzhi, Some("traditional shells=7"), None).unwrap();
    let tries = drill(&start, &LIMITS).unwrap().tries.into_iter();
    let mut answers: Vec<_> = tries.filter(|it| it.solves).map(|it| it.value.action).collect();
    answers.sort();
    assert_eq!(answers, ["3", "6"]);
}
