//! Rule sets as text: a preset followed by `key=value` options.
//!
//! A game declares its presets and options once, by implementing [`RuleSet`]. Reading, writing and
//! listing them all work from that declaration.

use std::fmt;

use crate::text::{excerpt, words};

/// Why a text is not a rule set.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "each variant's message is its description")]
pub enum RulesError {
    #[error("a rule set starts with a preset ({known}), not \"{found}\"")]
    UnknownPreset { found: String, known: String },
    #[error("\"{found}\" is not an option; write key=value")]
    NotAnOption { found: String },
    #[error("{preset} has no option \"{key}\"; its options are {known}")]
    UnknownOption { preset: &'static str, key: String, known: String },
    #[error("the option {key} is given twice")]
    RepeatedOption { key: &'static str },
    #[error("{key} cannot be \"{found}\"; it can be {allowed}")]
    BadValue { key: &'static str, found: String, allowed: String },
    #[error("{option} cannot go with {other}, because {reason}")]
    Conflict { option: &'static str, other: &'static str, reason: &'static str },
}

/// A game's declaration of its presets and their options.
pub trait RuleSet: Copy + 'static {
    /// Each preset, with every option at its default.
    const PRESETS: &'static [Self];

    fn preset_name(&self) -> &'static str;

    /// The options of this rule set's preset, in the order in which they are written.
    fn options(&mut self) -> Vec<Box<dyn RuleOption + '_>>;

    /// Checks the options against each other.
    ///
    /// # Errors
    ///
    /// Names two options that cannot go together.
    fn check(&self) -> Result<(), RulesError> {
        Ok(())
    }
}

/// One option, joined to the field of a rule set that holds its value.
pub trait RuleOption {
    fn key(&self) -> &'static str;

    /// The spelling of every value, with the default first.
    fn spellings(&self) -> Vec<String>;

    /// The spelling of the field's value, unless that is the default.
    fn get(&self) -> Option<String>;

    /// Sets the field to the value with this spelling.
    ///
    /// # Errors
    ///
    /// If there is no such value, the error describes those that are allowed.
    fn set(&mut self, text: &str) -> Result<(), String>;
}

/// An option's key, and its values with their spellings. The first value is the default. An empty
/// spelling marks a default that can only be left out.
pub struct Choice<T: 'static> {
    pub key: &'static str,
    pub values: &'static [(&'static str, T)],
}

impl<T: Copy + PartialEq> Choice<T> {
    pub const fn default(&self) -> T {
        self.values[0].1
    }

    /// Joins this option to the field that holds its value.
    pub fn of(self, field: &mut T) -> Box<dyn RuleOption + '_> {
        Box::new((self, field))
    }
}

impl<T: Copy + PartialEq> RuleOption for (Choice<T>, &mut T) {
    fn key(&self) -> &'static str {
        self.0.key
    }

    fn spellings(&self) -> Vec<String> {
        self.0.values.iter().map(|&(spelling, _)| spelling.to_owned()).collect()
    }

    fn get(&self) -> Option<String> {
        let (Choice { values, .. }, field) = self;
        values[1..].iter().find(|(_, value)| value == *field).map(|&(spelling, _)| spelling.into())
    }

    fn set(&mut self, text: &str) -> Result<(), String> {
        let (Choice { values, .. }, field) = self;
        let spelled = || values.iter().copied().filter(|(spelling, _)| !spelling.is_empty());
        let allowed = || spelled().map(|(spelling, _)| spelling).collect::<Vec<_>>().join(", ");
        (_, **field) = spelled().find(|&(spelling, _)| spelling == text).ok_or_else(allowed)?;
        Ok(())
    }
}

/// Reads a rule set in any letter case and with any extra spaces.
///
/// # Errors
///
/// Fails if the preset is unknown, or if an option is malformed, unknown, repeated, has a value
/// that it does not allow, or cannot go with another.
pub fn read<R: RuleSet>(text: &str) -> Result<R, RulesError> {
    let mut words = words(text);
    let first = if words.is_empty() { String::new() } else { words.remove(0) };
    let Some(&(mut rules)) = R::PRESETS.iter().find(|rules| rules.preset_name() == first) else {
        let known: Vec<_> = R::PRESETS.iter().map(R::preset_name).collect();
        return Err(RulesError::UnknownPreset {
            found: excerpt(&first),
            known: known.join(" or "),
        });
    };
    let malformed = |word| RulesError::NotAnOption { found: excerpt(word) };
    let given = words.iter().map(|word| word.split_once('=').ok_or_else(|| malformed(word)));
    let (given, mut known) = (given.collect::<Result<Vec<_>, _>>()?, Vec::new());
    for mut option in rules.options() {
        let key = option.key();
        known.push(key);
        let mut values = given.iter().filter(|&&(given, _)| given == key);
        let Some((_, text)) = values.next() else { continue };
        if values.next().is_some() {
            return Err(RulesError::RepeatedOption { key });
        }
        option.set(text).map_err(|allowed| RulesError::BadValue {
            key,
            found: excerpt(text),
            allowed,
        })?;
    }
    let Some((key, _)) = given.iter().find(|(key, _)| !known.contains(key)) else {
        return rules.check().map(|()| rules);
    };
    let (preset, key, known) = (rules.preset_name(), excerpt(key), known.join(", "));
    Err(RulesError::UnknownOption { preset, key, known })
}

/// Writes a rule set, without the options that are at their default.
///
/// # Errors
///
/// Fails only if the formatter does.
pub fn write(mut rules: impl RuleSet, f: &mut fmt::Formatter<'_>) -> fmt::Result {
    f.write_str(rules.preset_name())?;
    let options = rules.options();
    let mut changed = options.iter().filter_map(|option| Some((option.key(), option.get()?)));
    changed.try_for_each(|(key, value)| write!(f, " {key}={value}"))
}
