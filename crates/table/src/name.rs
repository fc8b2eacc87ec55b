use thinnai_games::record::printable;

use crate::Refusal;

/// The length of the longest name, in code points. A long Tamil name has about twenty.
pub const LONGEST_NAME: usize = 48;

/// A name as it is kept: with its spaces tidied and invisible marks gone, as a record would read it,
/// and absent if that leaves nothing.
pub fn read_name(typed: Option<&str>) -> Result<Option<String>, Refusal> {
    let typed = typed.unwrap_or_default().trim();
    // Refuse line breaks, and the marks that would reverse the text around the name. The joiners
    // that Indian scripts need are allowed.
    let unsafe_in_a_line =
        |c: char| c.is_control() || matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    let name = printable(typed).split_whitespace().collect::<Vec<_>>().join(" ");
    if typed.contains(unsafe_in_a_line) || name.chars().count() > LONGEST_NAME {
        return Err(Refusal::BadName { longest: LONGEST_NAME });
    }
    Ok(Some(name).filter(|name| !name.is_empty()))
}
