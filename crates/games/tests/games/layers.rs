//! Adding a game must not depend on anyone remembering where the others are named.

use std::{fs, path::Path};

use thinnai_games::GameKind;
use ts_rs::{Config, TS};

/// The crates above `games` and `ai`, by their folders. The first is the program itself.
const ABOVE: [&str; 6] =
    [".", "crates/engine", "crates/table", "crates/service", "crates/server", "crates/wasm"];

/// Collects the lines of code that name a game. Comments, which include the command line's help,
/// examples in messages, and tests may name one.
fn find_names(path: &Path, found: &mut Vec<String>) {
    if path.is_dir() {
        return fs::read_dir(path).unwrap().for_each(|it| find_names(&it.unwrap().path(), found));
    }
    let text = fs::read_to_string(path).unwrap().to_lowercase();
    let lines = text.lines().map(str::trim).take_while(|line| !line.starts_with("#[test]"));
    for line in lines.filter(|line| !line.starts_with("//") && !line.contains("such as")) {
        if GameKind::ALL.iter().any(|game| line.contains(&game.name().to_lowercase())) {
            found.push(format!("{}: {line}", path.display()));
        }
    }
}

#[test]
fn no_crate_above_names_a_game() {
    let (root, mut found) = (Path::new(env!("CARGO_MANIFEST_DIR")).join("../.."), Vec::new());
    ABOVE.iter().for_each(|each| find_names(&root.join(each).join("src"), &mut found));
    assert!(found.is_empty(), "put this behind `Described` or `Playable`:\n{}", found.join("\n"));
}

/// The TypeScript type is derived from the enum, so it has every variant.
#[test]
fn the_list_of_games_is_complete() {
    let listed = GameKind::ALL.map(|game| format!("\"{}\"", game.name().to_lowercase()));
    assert_eq!(listed.join(" | "), GameKind::inline(&Config::new()));
}
