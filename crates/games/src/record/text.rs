//! Undoing what Notepad, Word and keyboards do to a record's characters.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use super::{Problem, chat::unwrapped};

const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
/// The encodings that Notepad can save in. It calls Windows-1252 ANSI.
const ENCODINGS: [&Encoding; 4] = [UTF_8, WINDOWS_1252, UTF_16LE, UTF_16BE];

/// Decodes with the first encoding that gives plain text. Each has to be tried, since a byte-order
/// mark is optional.
pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let read = |encoding: &'static Encoding| {
        let text = encoding.decode_without_bom_handling_and_without_replacement(bytes)?;
        // Almost any bytes are valid UTF-16, but the wrong ones give none of a record's punctuation.
        let fits = encoding.is_ascii_compatible() || text.contains([':', ',', '\n', '\u{feff}']);
        (fits && !text.contains('\0')).then_some(text)
    };
    let is_document = |text: &str| text.starts_with("PK\u{3}\u{4}") || text.starts_with("{\\rtf");
    ENCODINGS.into_iter().find_map(read).filter(|text| !is_document(text)).ok_or(Problem::NotText)
}

#[derive(Clone, Copy)]
pub(super) struct Line<'a> {
    pub number: usize,
    pub whole: &'a str,
    /// The line without the quoting, time or sender that a chat or an e-mail put round it.
    pub said: &'a str,
}

impl Line<'_> {
    pub fn says_nothing(&self) -> bool {
        self.said.is_empty() || self.said.starts_with('#')
    }
}

/// The lines that are not blank or comments. Any kind of line break ends a line.
pub(super) fn lines(text: &str) -> impl Iterator<Item = Line<'_>> + Clone {
    let lines = text.split("\r\n").flat_map(|part| part.split(LINE_BREAKS));
    (1..)
        .zip(lines.map(|line| line.trim_matches(is_blank)))
        .filter(|(_, whole)| !whole.is_empty() && !whole.starts_with('#'))
        .map(|(number, whole)| Line { number, whole, said: unwrapped(whole) })
}

pub(super) fn is_blank(c: char) -> bool {
    c.is_whitespace() || is_invisible(c)
}

fn is_invisible(c: char) -> bool {
    matches!(c, '\u{feff}' | '\u{ad}' | '\u{200b}' | '\u{200e}' | '\u{200f}' | '\u{1a}')
        || matches!(c, '\u{202a}'..='\u{202e}' | '\u{2060}' | '\u{2066}'..='\u{2069}')
}

/// The ASCII digit for an ASCII, Tamil or Devanagari one.
pub fn plain_digit(typed: char) -> Option<char> {
    let value = |zero: char| char::from_digit((typed as u32).checked_sub(zero as u32)?, 10);
    ['0', '௦', '०'].into_iter().find_map(value)
}

/// Rewrites notation with ASCII digits, dashes and spaces.
pub(super) fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if c.is_whitespace() => ' ',
        _ => plain_digit(c).unwrap_or(c),
    };
    let is_joiner = |c| matches!(c, '\u{200c}' | '\u{200d}');
    printable(text).chars().filter(|&c| !is_joiner(c)).map(plain).collect()
}

/// Cleans free text, so that it has plain spaces and no character that a terminal or a page would
/// act on.
pub fn printable(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !is_invisible(c)).collect::<String>().trim().to_owned()
}
