//! Positions as text: `0,7,7,1,6,x,x/7,7,0,6,6,6,6 3,22 N round=2 quiet=1`.

use std::fmt;

use thinnai_core::text::{excerpt, fields, number, words, write_list};

use crate::{
    Cup, Player, Position, Preset, Rules, Then, board::ROW, circuit::Circuit, cups::Cups,
    kasi::Claims, round::MOST_QUIET_TURNS,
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
    #[error(
        "\"{found}\" cannot follow the mover; round=N, quiet=N, again=yes and claims=… can, once each"
    )]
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
    #[error("every cup that {player} could lift is closed, so the game is already over")]
    RowClosed { player: Player },
    #[error(
        "there is a mover, but the round is already over: a row has no cup to lift, or too few shells are left"
    )]
    RoundOver,
    #[error("- marks a finished game, which shows fourteen zeros and no quiet, again or claims")]
    BoardNotCleared,
    #[error("- marks a finished game, but this one is not over: another round can be played")]
    RoundsRemain,
    #[error("again=yes marks a second turn, and is written only under then=move-again")]
    ImpossibleAgain,
    #[error("claims gives -, S, N or SN for each kasi, as in claims=SN,-, and only under kasi=yes")]
    ImpossibleClaims,
    #[error("{player}'s cup 4 is a kasi, which is never closed or empty during a game")]
    EmptyKasi { player: Player },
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
        if self.second_turn {
            f.write_str(" again=yes")?;
        }
        if self.claims != Claims::default() {
            f.write_str(" claims=")?;
            write_list(f, self.kasis().map(|kasi| self.written_claimants(kasi)))?;
        }
        Ok(())
    }
}

impl Position {
    fn written_claimants(&self, kasi: Cup) -> &'static str {
        match Player::BOTH.map(|player| self.has_claimed(player, kasi)) {
            [false, false] => "-",
            [true, false] => "S",
            [false, true] => "N",
            [true, true] => "SN",
        }
    }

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
    let rows = [read_row(rules, Player::South, south)?, read_row(rules, Player::North, north)?];
    let stores = [read_shells(stores[0])?, read_shells(stores[1])?];
    let mover = read_mover(mover)?;
    let [round, quiet, again, claims] =
        fields(rest, ["round", "quiet", "again", "claims"]).map_err(stray)?;
    let (round, quiet) = read_counters(rules, round, quiet)?;
    let second_turn = again.map_or(Ok(false), |text| read_again(rules, text))?;
    let claims = claims.map_or(Ok(Claims::default()), |text| read_claims(rules, text))?;

    let cups = rows.concat();
    let found = cups.iter().flatten().chain(&stores).copied().fold(0, u32::saturating_add);
    if found != rules.total_shells().into() {
        return Err(PositionError::ShellCount { found, expected: rules.total_shells() });
    }
    let circuit = read_circuit(rules, &cups, round)?;
    // The total is right, so every count fits in a byte.
    let cups = Cups::each_holding(|cup| cups[cup.index()].unwrap_or(0) as u8);
    let stores = stores.map(|shells| shells as u8);
    let position =
        Position { rules, cups, stores, circuit, claims, mover, second_turn, round, quiet };
    check_mover(&position)?;
    Ok(position)
}

fn stray(word: &str) -> PositionError {
    PositionError::RoundOrQuiet { found: excerpt(word) }
}

fn pair(text: &str, separator: char) -> Option<[&str; 2]> {
    text.split(separator).collect::<Vec<_>>().try_into().ok()
}

/// Reads the number of shells in each of a row's cups. A closed cup is `None`.
fn read_row(rules: Rules, player: Player, text: &str) -> Result<Vec<Option<u32>>, PositionError> {
    let cups: Vec<_> = text.split(',').collect();
    if cups.len() != ROW.into() {
        return Err(PositionError::CupCount { player, found: cups.len() });
    }
    let ordinary = player.row().zip(&cups).filter(|&(cup, _)| !rules.is_kasi(cup));
    if !ordinary.is_sorted_by_key(|(_, &text)| text == "x") {
        return Err(PositionError::ClosedBeforeOpen { player });
    }
    cups.into_iter().map(|cup| (cup != "x").then(|| read_shells(cup)).transpose()).collect()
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
fn read_counters(
    rules: Rules,
    round: Option<&str>,
    quiet: Option<&str>,
) -> Result<(u8, u8), PositionError> {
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

fn read_again(rules: Rules, text: &str) -> Result<bool, PositionError> {
    match (rules.preset(), text) {
        (Preset::Traditional { then: Then::MoveAgain, .. }, "yes" | "no" | "") => Ok(text == "yes"),
        _ => Err(PositionError::ImpossibleAgain),
    }
}

fn read_claims(rules: Rules, text: &str) -> Result<Claims, PositionError> {
    let claimants = if text.is_empty() { Some(["-"; 2]) } else { pair(text, ',') };
    let claimants =
        claimants.filter(|_| rules.has_kasis()).ok_or(PositionError::ImpossibleClaims)?;
    let mut claims = Claims::default();
    for (owner, claimants) in Player::BOTH.into_iter().zip(claimants) {
        let players: &[Player] = match claimants {
            "-" => &[],
            "s" => &[Player::South],
            "n" => &[Player::North],
            "sn" | "ns" => &Player::BOTH,
            _ => return Err(PositionError::ImpossibleClaims),
        };
        players.iter().for_each(|&player| claims.add(player, owner.middle_cup()));
    }
    Ok(claims)
}

fn read_circuit(rules: Rules, cups: &[Option<u32>], round: u8) -> Result<Circuit, PositionError> {
    let is_open = |cup: Cup| cups[cup.index()].is_some();
    let short: Vec<_> = Player::BOTH.into_iter().filter(|row| !row.row().all(is_open)).collect();
    match short[..] {
        [_, ..] if round == 1 => Err(PositionError::ClosedInFirstRound),
        [player] if rules.has_kasis() && !is_open(player.middle_cup()) => {
            Err(PositionError::EmptyKasi { player })
        }
        [player] if !is_open(Cup::of(player, 1)) => Err(PositionError::RowClosed { player }),
        _ => Circuit::through(is_open).ok_or(PositionError::ClosedInBothRows),
    }
}

fn check_mover(position: &Position) -> Result<(), PositionError> {
    let &Position { cups, circuit, claims, second_turn, quiet, .. } = position;
    let cleared = (cups, circuit, claims, second_turn, quiet)
        == (Cups::default(), Circuit::WHOLE_BOARD, Claims::default(), false, 0);
    let empty_kasi = position.kasis().find(|&kasi| position.shells(kasi) == 0);
    match (position.mover, empty_kasi) {
        (Some(_), Some(kasi)) => Err(PositionError::EmptyKasi { player: kasi.owner() }),
        (Some(mover), _) if position.round_end(mover).is_some() => Err(PositionError::RoundOver),
        (None, _) if !cleared => Err(PositionError::BoardNotCleared),
        (None, _) if position.game_end().is_none() => Err(PositionError::RoundsRemain),
        _ => Ok(()),
    }
}
