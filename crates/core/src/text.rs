//! Helpers for reading and writing text, which every game's notation shares.

use std::fmt::{self, Display};

/// Splits a text into lower-case words. A space next to `,` `/` `:` or `=`, or before `*`, does not
/// end a word, unless it lies between a field left empty and the next field.
pub fn words(text: &str) -> Vec<String> {
    const JOINERS: [char; 4] = [',', '/', ':', '='];
    let mut words: Vec<String> = Vec::new();
    for word in text.split_whitespace().map(str::to_ascii_lowercase) {
        match words.last_mut() {
            Some(last) if last.ends_with('=') && word.contains('=') => words.push(word),
            Some(last)
                if last.ends_with(JOINERS)
                    || word.starts_with(JOINERS)
                    || word.starts_with('*') =>
            {
                last.push_str(&word);
            }
            _ => words.push(word),
        }
    }
    words
}

/// Reads plain digits. A number too large to hold becomes `u32::MAX`, so that it is refused for
/// its size and not for its spelling.
pub fn number(text: &str) -> Option<u32> {
    let digits = text.trim();
    let plain = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    plain.then(|| digits.parse().unwrap_or(u32::MAX))
}

/// The start of a user's text, short enough to quote in an error.
pub fn excerpt(text: &str) -> String {
    const LONGEST: usize = 40;
    match text.char_indices().nth(LONGEST) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}

/// Finds the value of each of `keys` among `key=value` words.
///
/// # Errors
///
/// Returns the first word that has another form, another key, or a key already seen.
pub fn fields<'a, const N: usize>(
    words: &'a [String],
    keys: [&str; N],
) -> Result<[Option<&'a str>; N], &'a str> {
    let mut values = [None; N];
    for word in words {
        let (key, value) = word.split_once('=').ok_or(word.as_str())?;
        let slot = keys.iter().position(|&known| known == key).ok_or(word.as_str())?;
        if values[slot].replace(value).is_some() {
            return Err(word);
        }
    }
    Ok(values)
}

/// Writes items with commas between them.
///
/// # Errors
///
/// Fails only if the formatter does.
pub fn write_list<T: Display>(
    f: &mut fmt::Formatter<'_>,
    items: impl IntoIterator<Item = T>,
) -> fmt::Result {
    items.into_iter().enumerate().try_for_each(|(index, item)| {
        let comma = if index == 0 { "" } else { "," };
        write!(f, "{comma}{item}")
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn spaces_round_punctuation_split_nothing() {
        assert_eq!(
            words(" Y : 0 , 3 *\tR:1 / 2  - Throw = 4 "),
            ["y:0,3*", "r:1/2", "-", "throw=4"]
        );
    }

    #[test]
    fn an_empty_field_does_not_swallow_the_next() {
        assert_eq!(words("captured= throw=4"), ["captured=", "throw=4"]);
    }

    #[test]
    fn numbers_are_plain_digits() {
        assert_eq!(number(" 07 "), Some(7));
        assert_eq!(number("99999999999999999999"), Some(u32::MAX));
        for text in ["", "+4", "-4", "4.0", "4 4", "x"] {
            assert_eq!(number(text), None, "{text}");
        }
    }

    #[test]
    fn an_excerpt_is_cut_between_characters() {
        assert_eq!(excerpt(&"ப".repeat(41)), format!("{}…", "ப".repeat(40)));
        assert_eq!(excerpt("short"), "short");
    }
}
