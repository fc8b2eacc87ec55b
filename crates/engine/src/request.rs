//! Reading a request field by field, so that an error can name its field and still echo the id.

use std::{fmt, str::FromStr};

use serde::{
    Deserialize, Deserializer,
    de::{MapAccess, Visitor},
};
use serde_json::value::RawValue;
use thinnai_ai::Bot;
use thinnai_games::{GameKind, excerpt};

use super::{Error, LONGEST_LINE};

pub(super) const FIELDS: [&str; 10] =
    ["game", "rules", "position", "actions", "analyse", "bot", "seed", "ms", "odds", "id"];

const DEFAULT_MS: u64 = 5000;

pub(super) struct Request {
    pub game: GameKind,
    pub rules: Option<String>,
    pub position: Option<String>,
    pub actions: Vec<String>,
    pub analyse: bool,
    pub odds: bool,
    pub bot: Option<Bot>,
    pub seed: Option<u64>,
    pub ms: u64,
}

/// A JSON object's members in order, repeats included, with their values unread.
pub(super) struct Fields<'a>(Vec<(String, &'a RawValue)>);

impl<'a> Fields<'a> {
    /// Reads a line's fields, or returns `None` if the line is blank.
    pub(super) fn read(line: &'a [u8]) -> Result<Option<Self>, Error> {
        if line.len() > LONGEST_LINE {
            return Err(Error::TooLong);
        }
        let text = std::str::from_utf8(line)?.trim_start_matches('\u{feff}');
        if text.trim().is_empty() {
            return Ok(None);
        }
        serde_json::from_str(text).map(Some).map_err(|error| {
            if error.is_data() { Error::NotAnObject } else { Error::NotJson(error) }
        })
    }

    /// The request's id exactly as it was written, so that a number of any size comes back
    /// unchanged.
    pub(super) fn id(&self) -> Option<Box<RawValue>> {
        self.raw("id").map(RawValue::to_owned)
    }

    pub(super) fn request(&self) -> Result<Request, Error> {
        for (index, (name, _)) in self.0.iter().enumerate() {
            if !FIELDS.contains(&name.as_str()) {
                return Err(Error::UnknownField(excerpt(name)));
            }
            if self.0[..index].iter().any(|(earlier, _)| earlier == name) {
                return Err(Error::RepeatedField(name.clone()));
            }
        }
        Ok(Request {
            game: self.named("game")?.ok_or_else(|| {
                let games = GameKind::listed(str::to_lowercase);
                bad_field("game", format!("this field is required; write {games}"))
            })?,
            rules: self.value("rules", "a string")?,
            position: self.value("position", "a string")?,
            actions: self
                .value("actions", "a list of strings, such as [\"4\"] or [\"t10\",\"0-10\"]")?
                .unwrap_or_default(),
            analyse: self.value("analyse", "true or false")?.unwrap_or(false),
            odds: self.value("odds", "true or false")?.unwrap_or(false),
            ms: self
                .value("ms", "a whole number of milliseconds, 0 or more")?
                .unwrap_or(DEFAULT_MS),
            bot: self.named("bot")?,
            // Signed 64-bit seeds wrap round, so a program need not care which kind it has.
            seed: self.value::<i128>("seed", "a whole number")?.map(|seed| seed as u64),
        })
    }

    fn raw(&self, field: &str) -> Option<&'a RawValue> {
        self.0.iter().find(|(name, _)| name == field).map(|(_, value)| *value)
    }

    /// A field's value. Null counts as left out.
    fn value<T: Deserialize<'a>>(
        &self,
        field: &'static str,
        expected: &str,
    ) -> Result<Option<T>, Error> {
        let Some(raw) = self.raw(field) else { return Ok(None) };
        serde_json::from_str(raw.get()).map_err(|_| {
            bad_field(field, format!("expected {expected}, not {}", excerpt(raw.get())))
        })
    }

    fn named<T: FromStr<Err: ToString>>(&self, field: &'static str) -> Result<Option<T>, Error> {
        let name = self.value::<String>(field, "a string")?;
        name.map(|name| name.parse().map_err(|error| bad_field(field, error))).transpose()
    }
}

fn bad_field(field: &'static str, problem: impl ToString) -> Error {
    Error::BadField { field, problem: problem.to_string() }
}

impl<'de> Deserialize<'de> for Fields<'de> {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        deserializer.deserialize_map(Fields(Vec::new()))
    }
}

impl<'de> Visitor<'de> for Fields<'de> {
    type Value = Self;

    fn expecting(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str("an object")
    }

    fn visit_map<A: MapAccess<'de>>(mut self, mut map: A) -> Result<Self, A::Error> {
        while let Some(member) = map.next_entry()? {
            self.0.push(member);
        }
        Ok(self)
    }
}
