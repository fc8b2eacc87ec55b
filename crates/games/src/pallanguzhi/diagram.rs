use super::{Cup, Game, Player, Position, Preset};

/// Draws the board as South sees it, with the cups' numbers outside them. A kasi has square
/// brackets.
pub fn draw(game: &Position) -> String {
    let clockwise = matches!(game.rules().preset(), Preset::Traditional { clockwise: true, .. });
    let width = if Cup::all().any(|cup| game.shells(cup) > 99) { 3 } else { 2 };
    let drawn = |&cup: &Cup| {
        let shells = if game.is_closed(cup) { "x".into() } else { game.shells(cup).to_string() };
        let [left, right] = if game.rules().is_kasi(cup) { ['[', ']'] } else { ['(', ')'] };
        format!("{left}{shells:>width$}{right}")
    };
    let [south, north] = Player::BOTH.map(|player| {
        let mut cups: Vec<_> = player.row().collect();
        if (player == Player::North) != clockwise {
            cups.reverse();
        }
        let numbers: String = cups.iter().map(|cup| format!(" {:width$} ", cup.number())).collect();
        let row: String = cups.iter().map(drawn).collect();
        (
            format!("  {}\n", numbers.trim_end()),
            format!("{} {row}  store {}\n", player.seat(), game.store(player)),
        )
    });
    [north.0, north.1, south.1, south.0].concat()
}
