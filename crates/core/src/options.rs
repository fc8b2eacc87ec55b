//! Reading and writing a rule set: a preset followed by `key=value` options.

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
}

/// An option with its values and their spellings. The first is the default; an empty spelling
/// marks a default that can only be left out.
pub struct Choice<T: 'static> {
    pub key: &'static str,
    pub values: &'static [(&'static str, T)],
}

impl<T: Copy + PartialEq> Choice<T> {
    pub const fn default(&self) -> T {
        self.values[0].1
    }

    /// Writes ` key=value`, unless the value is the default.
    pub fn write(&self, f: &mut fmt::Formatter<'_>, value: T) -> fmt::Result {
        match self.values[1..].iter().find(|(_, known)| *known == value) {
            Some((spelling, _)) => write!(f, " {}={spelling}", self.key),
            None => Ok(()),
        }
    }
}

/// A rule set being read. A game takes the options that it knows, and the rest are errors.
pub struct RuleReader {
    preset: &'static str,
    given: Vec<(String, String)>,
    taken: Vec<&'static str>,
}

impl RuleReader {
    pub fn new(text: &str, presets: &[&'static str]) -> Result<Self, RulesError> {
        let mut words = words(text).into_iter();
        let first = words.next().unwrap_or_default();
        let preset = *presets.iter().find(|&&preset| preset == first).ok_or_else(|| {
            RulesError::UnknownPreset { found: excerpt(&first), known: presets.join(" or ") }
        })?;
        let given = words
            .map(|word| match word.split_once('=') {
                Some((key, value)) => Ok((key.to_owned(), value.to_owned())),
                None => Err(RulesError::NotAnOption { found: excerpt(&word) }),
            })
            .collect::<Result<_, _>>()?;
        Ok(Self { preset, given, taken: Vec::new() })
    }

    pub fn preset(&self) -> &'static str {
        self.preset
    }

    pub fn choice<T: Copy + PartialEq>(&mut self, choice: &Choice<T>) -> Result<T, RulesError> {
        let spelled = || choice.values.iter().filter(|(spelling, _)| !spelling.is_empty());
        let allowed: Vec<_> = spelled().map(|(spelling, _)| *spelling).collect();
        let value = self.take(choice.key, &allowed.join(", "), |text| {
            spelled().find(|(spelling, _)| *spelling == text).map(|(_, value)| *value)
        })?;
        Ok(value.unwrap_or(choice.default()))
    }

    /// The option's value as `read` understands it, if the option was given.
    pub fn take<T>(
        &mut self,
        key: &'static str,
        allowed: &str,
        read: impl FnOnce(&str) -> Option<T>,
    ) -> Result<Option<T>, RulesError> {
        self.taken.push(key);
        let mut values = self.given.iter().filter(|(given, _)| given == key);
        match (values.next(), values.next()) {
            (None, _) => Ok(None),
            (Some((_, text)), None) => read(text).map(Some).ok_or_else(|| RulesError::BadValue {
                key,
                found: excerpt(text),
                allowed: allowed.to_owned(),
            }),
            (Some(_), Some(_)) => Err(RulesError::RepeatedOption { key }),
        }
    }

    pub fn finish(self) -> Result<(), RulesError> {
        match self.given.iter().find(|(key, _)| !self.taken.contains(&key.as_str())) {
            Some((key, _)) => Err(RulesError::UnknownOption {
                preset: self.preset,
                key: excerpt(key),
                known: self.taken.join(", "),
            }),
            None => Ok(()),
        }
    }
}
