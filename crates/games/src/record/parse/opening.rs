//! Finding the line that says which game a record holds, and the headers round it.
//!
//! A bare `Game` header always wins, and the bare headers below it mean just what they say. Only
//! other lines are searched for what a chat has wrapped, so nobody's name or note can become a rule.

use std::iter::Peekable;

use super::headers::{Header, Headers};
use crate::{
    GameKind, Position,
    record::{
        Problem, RecordError,
        characters::{plain, unmarked},
        paste::Line,
        vocabulary::{game_named, position_in},
    },
};

/// The ways in which a record can say which game it is, from the most certain to the least.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Naming {
    Header,
    WrappedHeader,
    NameAlone,
    Position,
}

#[derive(Clone, Copy)]
pub(super) struct Opening {
    pub game: GameKind,
    pub line: usize,
    naming: Naming,
}

/// Makes a `Position` header out of a position that has no key before it.
fn position_header(line: usize, text: &str) -> Option<Header> {
    position_in(text).map(|_| Header { line, key: "Position".to_owned(), value: plain(text) })
}

/// Reads a position that begins a record. Any key or name may come before it.
fn lone_position(line: Line) -> Option<Header> {
    position_header(line.number, line.said)
        .or_else(|| position_header(line.number, line.said.split_once(':')?.1))
}

/// The game that a bare `Game` header names, with no marks round it.
fn bare_game(line: Line) -> Option<GameKind> {
    Header::bare(line).filter(|header| unmarked(&header.value) == header.value)?.game()
}

fn naming(line: Line) -> Option<Opening> {
    let by =
        |naming, game: Option<GameKind>| Some(Opening { game: game?, line: line.number, naming });
    by(Naming::WrappedHeader, Header::setting(line).and_then(|header| header.game()))
        .or_else(|| by(Naming::NameAlone, game_named(line.said.trim_end_matches([':', '.', '!']))))
        .or_else(|| by(Naming::Position, position_in(&lone_position(line)?.value)))
}

pub(super) fn names_a_game(line: Line) -> bool {
    naming(line).is_some_and(|opening| opening.naming <= Naming::NameAlone)
}

impl Opening {
    pub fn find<'a>(lines: impl Iterator<Item = Line<'a>> + Clone) -> Result<Self, RecordError> {
        if let Some((game, line)) = lines.clone().find_map(|it| Some((bare_game(it)?, it.number))) {
            return Ok(Self { game, line, naming: Naming::Header });
        }
        let surest = lines.clone().filter_map(naming).min_by_key(|opening| opening.naming);
        if let Some(opening) = surest.filter(|opening| opening.naming == Naming::WrappedHeader) {
            return Ok(opening);
        }
        match lines.filter_map(Header::setting).filter(|header| header.is("Game")).last() {
            Some(header) => Err(Problem::UnknownGame { found: header.found() }.at(header.line)),
            None => surest.ok_or(Problem::NoGame.into()),
        }
    }

    /// Takes the title and the headers, and leaves the actions.
    pub fn headers<'a>(self, lines: &mut Peekable<impl Iterator<Item = Line<'a>>>) -> Headers {
        let (mut headers, mut wrapped) = (Headers(Vec::new()), Vec::new());
        let is_bare = self.naming == Naming::Header;
        let sets_up = |header: &Header| header.is("Rules") || header.is("Position");
        while let Some(line) = lines.next_if(|line| line.number < self.line) {
            match (Header::bare(line).filter(sets_up), Header::setting(line)) {
                (Some(header), _) => headers.0.push(header),
                (None, Some(header)) if is_bare => wrapped.push(header),
                (None, header) => headers.0.extend(header.filter(sets_up)),
            }
        }

        while let Some(&line) = lines.peek() {
            let header = if line.number > self.line {
                // `Started 10:15` is a note, but a time in brackets is a chat's.
                let is_byline = line.says_nothing() && line.whole.ends_with(']');
                (Header::bare(line).filter(|_| is_bare && !is_byline))
                    .or_else(|| Header::setting(line))
                    .or_else(|| position_header(line.number, line.said))
                    .or_else(|| Header::said(line))
            } else if self.naming == Naming::Position {
                lone_position(line)
            } else {
                let value = self.game.name().to_owned();
                Some(Header { line: line.number, key: "Game".to_owned(), value })
            };
            if header.is_none() && !line.says_nothing() {
                break;
            }
            headers.0.extend(header);
            lines.next();
        }
        self.adopt(&wrapped, &mut headers);
        headers
    }

    /// Adds the `Rules` and `Position` that were found inside chat lines above a bare `Game`
    /// header. Such a line may be mere talk, or part of another game that is being answered, so it
    /// counts only if its value suits this game and no other header has its key.
    fn adopt(self, wrapped: &[Header], headers: &mut Headers) {
        if wrapped.iter().any(|header| header.game().is_some()) {
            return;
        }
        let is_rules = |header: &&Header| {
            header.is("Rules") && Position::new(self.game, Some(&header.notation()), None).is_ok()
        };
        let is_position = |header: &&Header| {
            header.is("Position") && position_in(&header.value) == Some(self.game)
        };
        for header in [wrapped.iter().rfind(is_rules), wrapped.iter().rfind(is_position)] {
            headers.0.extend(header.filter(|header| !headers.has(&header.key)).cloned());
        }
    }
}
