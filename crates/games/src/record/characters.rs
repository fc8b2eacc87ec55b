//! Undoing what Notepad, Word and keyboards do to a record's characters.

/// The characters that mark bold, italics, code and quotation. A tilde is not among them, since it
/// strikes text out.
const MARKS: [char; 8] = ['*', '_', '`', '"', '“', '”', '«', '»'];

pub(super) fn unmarked(text: &str) -> &str {
    text.trim_matches(|c| MARKS.contains(&c) || is_blank(c))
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
