//! Positions as text: `0,7,7,1,6,x,x/7,7,0,6,6,6,6 3,22 N round=2 quiet=1`.

use std::fmt;

use thinnai_core::text::{excerpt, fields, number, words, write_list};

use crate::{
    Cup, Player, Position, Preset, Rules, board::ROW, cups::Cups, round::MOST_QUIET_TURNS,
};

/// Why a text is not a position.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[cfg_attr(feature = "wire", derive(serde::Serialize, ts_rs::TS))]
#[cfg_attr(feature = "wire", serde(tag = "code", rename_all = "kebab-case"))]
#[cfg_attr(feature = "wire", ts(rename = "PallanguzhiPositionError"))]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum PositionError {
    #[error(
        "a position is two rows, two stores and who moves, such as 6,6,6,6,6,6,6/6,6,6,6,6,6,6 0,0 S"
    )]
    RowsStoresMover,
    #[error("{player}'s row has {found} cups, not 7")]
    CupCount { player: Player, found: usize },
    #[error("\"{found}\" is not a number of shells")]
    NotShells { found: String },
    #[error("the cups and stores hold {found} shells, but these rules have {expected}")]
    ShellCount { found: u32, expected: u8 },
    #[error("\"{found}\" cannot be the mover; write S, N, or - once the game is over")]
    NotAPlayer { found: String },
    #[error("\"{found}\" cannot follow the mover; round=N and quiet=N can, once each")]
    RoundOrQuiet { found: String },
    #[error("quiet is at most 99, because the 100th turn without a capture ends the round")]
    QuietTooHigh,
    #[error("standard is a single round, so its positions have no round")]
    RoundUnderStandard,
    #[error("round must be from 1 to {last}, the last round of these rules")]
    RoundOutOfRange { last: u8 },
    #[error("no cup is closed in round 1")]
    ClosedInFirstRound,
    #[error("only one row can have closed cups")]
    ClosedInBothRows,
    #[error("{player} has a closed cup before an open one")]
    ClosedBeforeOpen { player: Player },
    #[error("every cup of {player}'s is closed, so the game is already over")]
    RowClosed { player: Player },
    #[error(
        "there is a mover, but the round is already over: a row is empty or too few shells are left"
    )]
    RoundOver,
    #[error("- marks a finished game, which shows fourteen zeros and no quiet")]
    BoardNotCleared,
    #[error("- marks a finished game, but this one is not over: another round can be played")]
    RoundsRemain,
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (player, end) in [(Player::South, "/"), (Player::North, " ")] {
            write_list(f, player.row().map(|cup| self.written_cup(cup)))?;
            f.write_str(end)?;
        }
        write_list(f, self.stores)?;
        write!(f, " {}", self.mover.map_or('-', |mover| mover.seat().letter()))?;
        if self.round > 1 {
            write!(f, " round={}", self.round)?;
        }
        if self.quiet > 0 {
            write!(f, " quiet={}", self.quiet)?;
        }
        Ok(())
    }
}

impl Position {
    fn written_cup(&self, cup: Cup) -> impl fmt::Display {
        fmt::from_fn(move |f| {
            if self.is_closed(cup) { f.write_str("x") } else { write!(f, "{}", self.shells(cup)) }
        })
    }
}

pub(crate) fn parse(rules: Rules, text: &str) -> Result<Position, PositionError> {
    let words = words(text);
    let [rows, stores, mover, rest @ ..] = words.as_slice() else {
        return Err(PositionError::RowsStoresMover);
    };
    let (Some([south, north]), Some(stores)) = (pair(rows, '/'), pair(stores, ',')) else {
        return Err(PositionError::RowsStoresMover);
    };
    let (south, north) = (read_row(Player::South, south)?, read_row(Player::North, north)?);
    let stores = [read_shells(stores[0])?, read_shells(stores[1])?];
    let mover = read_mover(mover)?;
    let (round, quiet) = read_counters(rules, rest)?;

    let found = south.iter().chain(&north).chain(&stores).copied().fold(0, u32::saturating_add);
    if found != rules.total_shells().into() {
        return Err(PositionError::ShellCount { found, expected: rules.total_shells() });
    }

    // The total is right, so every count fits in a byte.
    let mut cups = Cups::default();
    for (player, row) in [(Player::South, &south), (Player::North, &north)] {
        for (cup, &shells) in player.row().zip(row) {
            cups.0[cup.index()] = shells as u8;
        }
    }
    let open = [south.len() as u8, north.len() as u8];
    let stores = stores.map(|shells| shells as u8);
    let position = Position { rules, cups, stores, open, mover, round, quiet };
    check_closed_cups(&position)?;
    check_mover(&position)?;
    Ok(position)
}

fn pair(text: &str, separator: char) -> Option<[&str; 2]> {
    text.split(separator).collect::<Vec<_>>().try_into().ok()
}

/// Reads the number of shells in each of a row's open cups.
fn read_row(player: Player, text: &str) -> Result<Vec<u32>, PositionError> {
    let cups: Vec<_> = text.split(',').collect();
    if cups.len() != ROW.into() {
        return Err(PositionError::CupCount { player, found: cups.len() });
    }
    let (open, closed) = cups.split_at(cups.iter().take_while(|&&cup| cup != "x").count());
    if closed.iter().any(|&cup| cup != "x") {
        return Err(PositionError::ClosedBeforeOpen { player });
    }
    open.iter().copied().map(read_shells).collect()
}

fn read_shells(text: &str) -> Result<u32, PositionError> {
    number(text).ok_or_else(|| PositionError::NotShells { found: excerpt(text) })
}

fn read_mover(text: &str) -> Result<Option<Player>, PositionError> {
    match text {
        "s" => Ok(Some(Player::South)),
        "n" => Ok(Some(Player::North)),
        "-" => Ok(None),
        _ => Err(PositionError::NotAPlayer { found: excerpt(text) }),
    }
}

/// Reads the round's number and the count of turns without a capture.
fn read_counters(rules: Rules, words: &[String]) -> Result<(u8, u8), PositionError> {
    let stray = |word: &str| PositionError::RoundOrQuiet { found: excerpt(word) };
    let [round, quiet] = fields(words, ["round", "quiet"]).map_err(stray)?;
    let count = |key: &str, text: &str| number(text).ok_or_else(|| stray(&format!("{key}={text}")));

    if round.is_some() && matches!(rules.preset(), Preset::Standard { .. }) {
        return Err(PositionError::RoundUnderStandard);
    }
    let round = count("round", round.unwrap_or("1"))?;
    if !(1..=rules.last_round().into()).contains(&round) {
        return Err(PositionError::RoundOutOfRange { last: rules.last_round() });
    }
    let quiet = count("quiet", quiet.unwrap_or("0"))?;
    if quiet >= MOST_QUIET_TURNS.into() {
        return Err(PositionError::QuietTooHigh);
    }
    Ok((round as u8, quiet as u8))
}

fn check_closed_cups(position: &Position) -> Result<(), PositionError> {
    match position.open {
        [ROW, ROW] => Ok(()),
        _ if position.round == 1 => Err(PositionError::ClosedInFirstRound),
        [0, ROW] => Err(PositionError::RowClosed { player: Player::South }),
        [ROW, 0] => Err(PositionError::RowClosed { player: Player::North }),
        [ROW, _] | [_, ROW] => Ok(()),
        _ => Err(PositionError::ClosedInBothRows),
    }
}

fn check_mover(position: &Position) -> Result<(), PositionError> {
    let cleared =
        position.cups == Cups::default() && position.open == [ROW; 2] && position.quiet == 0;
    match position.mover {
        Some(mover) if position.round_end(mover).is_some() => Err(PositionError::RoundOver),
        None if !cleared => Err(PositionError::BoardNotCleared),
        None if position.game_end().is_none() => Err(PositionError::RoundsRemain),
        _ => Ok(()),
    }
}
