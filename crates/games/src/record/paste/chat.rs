//! Undoing what chat apps and e-mail put round a record's lines: quoting, times, senders and marks.
//!
//! Times and dates are told by their shape, so no locale's words or order of fields matter.

use crate::record::{
    characters::{is_blank, unmarked},
    vocabulary::{KEYS, has_action, opens_with_action},
};

const BRACKETS: [(char, char); 3] = [('[', ']'), ('(', ')'), ('<', '>')];
const DIVIDER_LENGTHS: std::ops::RangeInclusive<usize> = 3..=200;
const HALVES_OF_DAY: [&str; 3] = ["", "am", "pm"];

/// What a line's sender typed. It is empty if the app wrote all of the line.
pub(in crate::record) fn unwrapped(line: &str) -> &str {
    let text = unquoted(line);
    let text = after_sender(text).or_else(|| after_tags(text)).map_or(text, unquoted);
    let is_divider =
        DIVIDER_LENGTHS.contains(&text.len()) && text.chars().all(|c| "-=~".contains(c));
    if is_divider || is_byline(text) { "" } else { text }
}

/// Strips the signs of a quotation, at any depth, and of a list.
fn unquoted(mut text: &str) -> &str {
    loop {
        text = unmarked(text);
        let after_dash =
            text.strip_prefix('-').filter(|rest| rest.chars().next().is_none_or(is_blank));
        match text.strip_prefix(['>', '|', '•']).or(after_dash) {
            Some(rest) => text = rest,
            None => return text,
        }
    }
}

/// Whether a text holds a time, such as `10:15`, or a date of three numbers.
fn has_time(text: &str) -> bool {
    text.split(|c: char| !c.is_numeric() && !":./-".contains(c)).any(|run| {
        let numbers = |gaps: &[char]| run.split(gaps).filter(|part| !part.is_empty()).count();
        numbers(&[':']) >= 2 || numbers(&['.', '/', '-']) >= 3
    })
}

/// What follows a time and a sender, as in `26/12/26, 10:15 - Meena: 4`.
fn after_sender(text: &str) -> Option<&str> {
    let is_in_time = |at: usize| {
        text[..at].ends_with(char::is_numeric) && text[at + 1..].starts_with(char::is_numeric)
    };
    let colon = text.match_indices(':').map(|(at, _)| at).find(|&at| !is_in_time(at))?;
    let (stamp, rest) = (&text[..colon], &text[colon + 1..]);
    if !has_time(stamp) || stamp.contains(['#', '{']) || opens_with_action(stamp) {
        return None;
    }
    // Some apps put no colon after the sender. The colon that was found then belongs to a header.
    let last = stamp.split_whitespace().next_back()?;
    if KEYS.iter().any(|key| key.eq_ignore_ascii_case(unmarked(last))) {
        return Some(&text[stamp.rfind(last)?..]);
    }
    (!rest.starts_with(char::is_numeric)).then_some(rest)
}

/// What follows a bracketed time or sender, as in `[10:15] <meena> 4`.
fn after_tags(text: &str) -> Option<&str> {
    let (mut rest, mut is_chat) = (text, false);
    while let Some(&(open, close)) = BRACKETS.iter().find(|(open, _)| rest.starts_with(*open)) {
        let (tag, after) = rest[1..].split_once(close)?;
        if opens_with_action(tag) && !has_time(tag) {
            return None;
        }
        is_chat |= has_time(tag) || (open == '<' && !after.is_empty());
        rest = after.trim_start_matches(is_blank);
    }
    is_chat.then_some(rest)
}

/// Whether a line only says who sent the next and when, as `Meena, [26.12.2026 10:15]` does.
fn is_byline(text: &str) -> bool {
    let Some((head, tail)) = text.split_once(':') else { return false };
    let after_time = tail.trim_start_matches(|c: char| c.is_numeric() || c == ':');
    let letters = after_time.replace(|c| is_blank(c) || ".])".contains(c), "").to_lowercase();
    let sender = head.trim_end_matches(char::is_numeric);
    head.starts_with(char::is_alphabetic)
        && (sender.len() < head.len() && after_time.len() < tail.len())
        && HALVES_OF_DAY.contains(&letters.as_str())
        && !opens_with_action(sender)
        // The 1 of a sender called `Player 1` looks like an action, so such a line counts only if
        // its time is in brackets.
        && (text.ends_with(']') || !has_action(sender))
}
