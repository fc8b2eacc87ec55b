//! The first step of reading: from a file or a paste to the lines that someone typed.

pub(super) mod chat;

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{UTF_16BE, UTF_16LE};

use super::{characters::is_blank, error::Problem};
use chat::unwrapped;

const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];

pub(super) fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, Problem> {
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(bytes, true);
    // A byte-order mark overrides the guess.
    let (text, ..) = detector.guess(None, Utf8Detection::Allow).decode(bytes);
    let text = if text.contains('\0') { unmarked_utf16(bytes) } else { Some(text) };
    let is_document = |text: &str| text.starts_with("PK\u{3}\u{4}") || text.starts_with("{\\rtf");
    text.filter(|text| !is_document(text)).ok_or(Problem::NotText)
}

/// No detector knows UTF-16 without its mark, but records that were stored so must still open.
fn unmarked_utf16(bytes: &[u8]) -> Option<Cow<'_, str>> {
    let readings = [UTF_16LE, UTF_16BE].into_iter();
    let mut texts =
        readings.filter_map(|it| it.decode_without_bom_handling_and_without_replacement(bytes));
    // Almost any bytes are valid UTF-16, but the wrong ones give none of a record's punctuation.
    texts.find(|text| text.contains([':', ',', '\n']) && !text.contains('\0'))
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
