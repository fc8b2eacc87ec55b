//! Undoing what chat apps, Notepad and Word do to a record.

use super::Problem;

const LINE_BREAKS: [char; 7] = ['\n', '\r', '\u{b}', '\u{c}', '\u{85}', '\u{2028}', '\u{2029}'];
/// Windows-1252's bytes from 0x80. The rest are their own code points.
const WINDOWS_MARKS: &str = "€ ‚ƒ„…†‡ˆ‰Š‹Œ Ž  ‘’“”•–—˜™š›œ žŸ";

/// UTF-8 or UTF-16, with or without a byte-order mark; or else what Notepad calls ANSI.
pub(super) fn decode(bytes: &[u8]) -> Result<String, Problem> {
    // Without a mark, UTF-16 shows in the zeros beside ASCII letters.
    let zeros = |first| bytes.iter().skip(first).step_by(2).filter(|&&byte| byte == 0).count();
    let text = match bytes {
        [0xff, 0xfe, ..] => utf16(bytes, u16::from_le_bytes)?,
        [0xfe, 0xff, ..] => utf16(bytes, u16::from_be_bytes)?,
        _ if zeros(1) > zeros(0) => utf16(bytes, u16::from_le_bytes)?,
        _ if zeros(0) > 0 => utf16(bytes, u16::from_be_bytes)?,
        _ => String::from_utf8(bytes.to_vec()).unwrap_or_else(|_| windows_1252(bytes)),
    };
    let is_binary =
        text.contains('\0') || bytes.starts_with(b"PK\x03\x04") || text.starts_with("{\\rtf");
    if is_binary { Err(Problem::NotText) } else { Ok(text) }
}

fn utf16(bytes: &[u8], unit: fn([u8; 2]) -> u16) -> Result<String, Problem> {
    let (pairs, []) = bytes.as_chunks() else { return Err(Problem::NotText) };
    let units = pairs.iter().copied().map(unit);
    char::decode_utf16(units).collect::<Result<_, _>>().or(Err(Problem::NotText))
}

fn windows_1252(bytes: &[u8]) -> String {
    let mark = |byte: u8| WINDOWS_MARKS.chars().nth(byte.checked_sub(0x80)?.into());
    bytes.iter().map(|&byte| mark(byte).unwrap_or(byte.into())).collect()
}

/// Each line with its number, whatever ends it.
pub(super) fn lines(text: &str) -> impl Iterator<Item = (usize, &str)> + Clone {
    let lines = text.split("\r\n").flat_map(|part| part.split(LINE_BREAKS));
    (1..).zip(lines.map(|line| line.trim_matches(|c: char| c.is_whitespace() || is_invisible(c))))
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

/// Notation with plain digits, dashes and spaces.
pub(super) fn plain(text: &str) -> String {
    let plain = |c: char| match c {
        '\u{2010}'..='\u{2015}' | '\u{2212}' => '-',
        _ if c.is_whitespace() => ' ',
        _ => plain_digit(c).unwrap_or(c),
    };
    let is_joiner = |c| matches!(c, '\u{200c}' | '\u{200d}');
    printable(text).chars().filter(|&c| !is_joiner(c)).map(plain).collect()
}

/// Free text, with plain spaces and nothing that a terminal or a page would act on.
pub fn printable(text: &str) -> String {
    let spaced = text.chars().map(|c| if c.is_whitespace() { ' ' } else { c });
    spaced.filter(|&c| !c.is_control() && !is_invisible(c)).collect::<String>().trim().to_owned()
}
