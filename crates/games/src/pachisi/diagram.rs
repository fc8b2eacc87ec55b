use super::{Colour, Place, Position};

/// Draws the board with Yellow at the bottom. `#` is a castle, a small letter is a returning piece,
/// and a digit is the height of a stack.
pub fn draw(game: &Position) -> String {
    let mut grid = vec![vec![String::new(); 19]; 19];
    let on_cloth = |place: &Place| ![Place::WAITING, Place::HOME].contains(place);
    let mut charkoni = String::new();
    for colour in Colour::ALL {
        for stack in game.pieces(colour).chunk_by(Place::eq).filter(|stack| on_cloth(&stack[0])) {
            let (square, letter) = (stack[0].square(colour), colour.seat().letter());
            let cell = &mut grid[usize::from(square.row)][usize::from(square.column)];
            cell.push(if stack[0].is_returning() { letter.to_ascii_lowercase() } else { letter });
            cell.extend((stack.len() > 1).then(|| stack.len().to_string()));
        }
        let count = |place| game.pieces(colour).iter().filter(|&&piece| piece == place).count();
        if !game.pieces(colour).is_empty() {
            let [waiting, home] = [Place::WAITING, Place::HOME].map(count);
            charkoni += &format!("{colour}: {waiting} waiting, {home} home\n");
        }
    }
    for colour in Colour::ALL {
        for place in (0..).map_while(Place::new).filter(on_cloth) {
            let square = place.square(colour);
            let cell = &mut grid[usize::from(square.row)][usize::from(square.column)];
            if cell.is_empty() {
                cell.push(if place.is_castle() { '#' } else { '.' });
            }
        }
    }
    let line = |row: &Vec<String>| {
        row.iter().map(|cell| format!("{cell:<4}")).collect::<String>().trim_end().to_owned() + "\n"
    };
    grid.iter().map(line).collect::<String>() + "\n" + &charkoni
}
