use std::collections::HashSet;

use thinnai_pachisi::{Colour, Game, Place, Position, Square};

fn place(step: u8) -> Place {
    Place::new(step).unwrap()
}

#[test]
fn yellows_route_passes_the_stated_squares() {
    let stated = [
        (1, 9, 11),
        (8, 9, 18),
        (9, 10, 18),
        (16, 10, 11),
        (17, 11, 10),
        (24, 18, 10),
        (25, 18, 9),
    ];
    for (step, column, row) in stated {
        assert_eq!(place(step).square(Colour::Yellow), Square { column, row }, "step {step}");
    }
}

#[test]
fn routes_move_one_square_at_a_time_and_cover_the_cross() {
    let mut squares = HashSet::new();
    for colour in Colour::ALL {
        let route: Vec<_> = (1..84).map(|step| place(step).square(colour)).collect();
        for pair in route.windows(2) {
            assert_eq!(
                pair[0].column.abs_diff(pair[1].column).max(pair[0].row.abs_diff(pair[1].row)),
                1
            );
        }
        assert!(route[..8].iter().eq(route[75..].iter().rev()), "it comes home the way it left");
        squares.extend(route);
    }
    assert_eq!(squares.len(), 4 * 3 * 8);
}

#[test]
fn there_are_twelve_castles_and_every_colour_has_the_same() {
    let steps: Vec<_> = (0..=84).filter(|&step| place(step).is_castle()).collect();
    assert_eq!(steps, [8, 12, 21, 25, 29, 38, 42, 46, 55, 59, 63, 72, 76]);
    let castles = Colour::ALL
        .map(|colour| steps.iter().map(|&step| place(step).square(colour)).collect::<HashSet<_>>());
    assert_eq!(castles[0].len(), 12);
    assert!(castles.iter().all(|seen| *seen == castles[0]));
}

#[test]
fn throws_follow_the_binomial_distribution() {
    for (options, scores) in [
        ("cowries=6", &[25, 10, 2, 3, 4, 5, 6][..]),
        ("cowries=7", &[6, 10, 2, 3, 4, 25, 30, 12]),
        ("scores=alternative", &[6, 10, 2, 3, 4, 25, 12]),
        ("cowries=7 scores=alternative", &[7, 10, 2, 3, 4, 25, 30, 14]),
    ] {
        let position = Position::start(format!("standard {options}").parse().unwrap());
        let cowries = position.rules().cowries();
        let falls = 0..1u64 << cowries.count();
        let mut expected: Vec<_> =
            falls.clone().map(|fall| format!("t{}", scores[fall.count_ones() as usize])).collect();
        let mut drawn: Vec<_> =
            falls.map(|roll| position.draw(roll).unwrap().to_string()).collect();
        expected.sort();
        drawn.sort();
        assert_eq!(drawn, expected);
        for throw in cowries.throws() {
            assert_eq!(scores[usize::from(throw.mouths_up())], throw.score());
            assert_eq!(throw.is_grace(), throw.score() >= 6);
        }
    }
}

#[test]
fn a_position_is_small() {
    assert!(size_of::<Position>() <= 40);
}
