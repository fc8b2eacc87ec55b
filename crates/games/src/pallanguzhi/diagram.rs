use super::{Player, Position};

/// Draws the board as South sees it, with the cups' numbers outside them.
pub fn draw(game: &Position) -> String {
    let [south, north] = Player::BOTH.map(|player| {
        let mut cups: Vec<_> = player.row().collect();
        if player == Player::North {
            cups.reverse();
        }
        let shells =
            |cup| if game.is_closed(cup) { "x".into() } else { game.shells(cup).to_string() };
        let numbers: String = cups.iter().map(|cup| format!("{:3} ", cup.number())).collect();
        let row: String = cups.iter().map(|&cup| format!("({:>2})", shells(cup))).collect();
        (
            format!("  {}\n", numbers.trim_end()),
            format!("{} {row}  store {}\n", player.seat(), game.store(player)),
        )
    });
    [north.0, north.1, south.1, south.0].concat()
}
