//! The command after `exec:`.

use shell_words::ParseError;

/// This character stands for a backslash while the words are split. No real argument can contain
/// it.
const LITERAL: char = '\0';

/// Splits a command as a shell does, but keeps the backslashes of a Windows path. On Windows one
/// escapes only a double quote, and elsewhere anything but a letter or digit.
pub fn words(command: &str, on_windows: bool) -> Result<Vec<String>, ParseError> {
    let escapes = |next: &char| {
        if on_windows { *next == '"' } else { !next.is_alphanumeric() }
    };
    let (mut chars, mut marked) = (command.chars().peekable(), String::new());
    while let Some(c) = chars.next() {
        match chars.next_if(|next| c == '\\' && escapes(next)) {
            Some(escaped) => marked.extend([c, escaped]),
            None => marked.push(if c == '\\' { LITERAL } else { c }),
        }
    }
    Ok(shell_words::split(&marked)?.iter().map(|word| word.replace(LITERAL, "\\")).collect())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_windows_path_is_kept_whole() {
        let command = r#"py .\bots\_new\1.py \\nas\bots\ "C:\Program Files\a.exe" 'D:\a b\' C:\"#;
        let expected = [r".\bots\_new\1.py", r"\\nas\bots\", r"C:\Program Files\a.exe", r"D:\a b\"];
        assert_eq!(words(command, true).unwrap()[1..], [&expected[..], &[r"C:\"]].concat());
    }

    #[test]
    fn elsewhere_a_backslash_still_escapes() {
        let command = r#"my\ bot \\n \$1 "a \"b\"" 'c\d\'"#;
        assert_eq!(words(command, false).unwrap(), ["my bot", r"\n", "$1", r#"a "b""#, r"c\d\"]);
    }
}
