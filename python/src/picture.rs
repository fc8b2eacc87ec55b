//! A board as SVG, which a notebook shows in place of a game.

use thinnai_games::{
    Game, Position, Turn,
    pachisi::{self, Colour, Place, Square},
    pallanguzhi::{self, Player, Preset},
    seat_name,
};

const PAPER: &str = "#f6ead2";
const INK: &str = "#2e1a0e";
/// The side of one of Pachisi's squares.
const SQUARE: f32 = 22.0;

pub fn draw(position: &Position) -> String {
    let (width, height, board) = match position {
        Position::Pallanguzhi(game) => (540.0, 180.0, cups(game)),
        Position::Pachisi(game) => (19.0 * SQUARE, 19.0 * SQUARE, cloth(game)),
    };
    let throw = match position {
        Position::Pachisi(game) => game.throw().map(|throw| format!(" by {}", throw.score())),
        Position::Pallanguzhi(_) => None,
    };
    let status = match position.turn() {
        Turn::Choice(seat) => format!("{} to move{}", seat_name(seat), throw.unwrap_or_default()),
        Turn::Chance(seat) => format!("{} to throw", seat_name(seat)),
        Turn::Over(outcome) => format!("Result: {outcome}"),
    };
    let (status, height) = (label((width / 2.0, height + 15.0), 15, INK, status), height + 30.0);
    format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" viewBox="0 0 {width} {height}" font-family="sans-serif" text-anchor="middle" role="img"><title>{position}</title><rect width="100%" height="100%" fill="{PAPER}"/>{board}{status}</svg>"#
    )
}

fn label((x, y): (f32, f32), size: u8, colour: &str, text: impl std::fmt::Display) -> String {
    format!(r#"<text x="{x}" y="{y}" dy=".35em" font-size="{size}" fill="{colour}">{text}</text>"#)
}

fn disc((x, y): (f32, f32), radius: f32, fill: &str, rim: &str) -> String {
    format!(
        r#"<circle cx="{x}" cy="{y}" r="{radius}" fill="{fill}" stroke="{rim}" stroke-width="2"/>"#
    )
}

fn cups(game: &pallanguzhi::Position) -> String {
    let clockwise = matches!(game.rules().preset(), Preset::Traditional { clockwise: true, .. });
    let mut svg =
        r##"<rect x="4" y="24" width="532" height="132" rx="40" fill="#8a5428"/>"##.to_owned();
    for (player, y, outside) in [(Player::South, 120.0, 168.0), (Player::North, 60.0, 12.0)] {
        let along = if (player == Player::South) != clockwise { 56.0 } else { -56.0 };
        for cup in player.row() {
            let x = 270.0 + along * (f32::from(cup.number()) - 4.0);
            let rim = if game.rules().is_kasi(cup) { "#e8b84a" } else { "none" };
            let shells =
                if game.is_closed(cup) { "×".into() } else { game.shells(cup).to_string() };
            let claimed = Player::BOTH.into_iter().filter(|&by| game.has_claimed(by, cup));
            let claims: String = claimed.map(|by| by.seat().letter()).collect();
            svg += &(disc((x, y), 25.0, "#4a2a12", rim) + &label((x, y), 20, PAPER, shells));
            svg += &(label((x, y + 17.0), 9, PAPER, claims)
                + &label((x, outside), 12, INK, cup.number()));
        }
        let x = 270.0 + along * 4.1;
        svg += &(disc((x, 90.0), 30.0, "#4a2a12", "none")
            + &label((x, 90.0), 20, PAPER, game.store(player)));
        svg += &label((x, outside), 12, INK, player);
    }
    svg
}

fn cloth(game: &pachisi::Position) -> String {
    let centre = |Square { column, row }| {
        ((f32::from(column) + 0.5) * SQUARE, (f32::from(row) + 0.5) * SQUARE)
    };
    let on_cloth = |place: &Place| ![Place::WAITING, Place::HOME].contains(place);
    let squares = Colour::ALL.into_iter().flat_map(|colour| {
        (0..)
            .map_while(Place::new)
            .filter(on_cloth)
            .map(move |place| (place.square(colour), place.is_castle()))
    });
    let (mut svg, mut drawn) = (String::new(), Vec::new());
    for (square, is_castle) in squares {
        if !drawn.contains(&square) {
            let (x, y) = centre(square);
            let (x, y, cross) = (
                x - SQUARE / 2.0,
                y - SQUARE / 2.0,
                format!("l{SQUARE} {SQUARE}m0-{SQUARE}l-{SQUARE} {SQUARE}"),
            );
            let cross = if is_castle { &cross[..] } else { "" };
            svg += &format!(
                r##"<path d="M{x} {y}h{SQUARE}v{SQUARE}h-{SQUARE}z{cross}" fill="#e3c894" stroke="#8c2f1e"/>"##
            );
            drawn.push(square);
        }
    }
    // Each colour's count stands in the corner to the right of its arm.
    let paints = [("#f0c020", INK), ("#c0281c", PAPER), ("#202020", PAPER), ("#1f7a3a", PAPER)];
    let corners = [(15, 15), (15, 3), (3, 3), (3, 15)];
    for &colour in game.rules().colours() {
        let ((paint, ink), (column, row)) = (paints[colour as usize], corners[colour as usize]);
        for stack in game.pieces(colour).chunk_by(Place::eq).filter(|stack| on_cloth(&stack[0])) {
            // Partners can share a square, so each colour stands a little to its own side.
            let ((x, y), shift) =
                (centre(stack[0].square(colour)), [2.0, -2.0][colour as usize / 2]);
            svg += &disc(
                (x + shift, y + shift),
                7.5,
                paint,
                if stack[0].is_returning() { "#fff" } else { INK },
            );
            svg.extend(
                (stack.len() > 1).then(|| label((x + shift, y + shift), 11, ink, stack.len())),
            );
        }
        let [waiting, home] = [Place::WAITING, Place::HOME]
            .map(|at| game.pieces(colour).iter().filter(|&&it| it == at).count());
        let (x, y) = centre(Square { column, row });
        svg += &(disc((x, y - 14.0), 11.0, paint, INK)
            + &label((x, y - 14.0), 13, ink, colour.seat()));
        svg += &label((x, y + 12.0), 13, INK, format!("{waiting} waiting, {home} home"));
    }
    svg
}
