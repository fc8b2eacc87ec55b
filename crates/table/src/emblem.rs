use serde::{Deserialize, Serialize};
use ts_rs::TS;

/// The picture that a person has chosen to stand for them. Logs hold these names.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, TS)]
#[serde(rename_all = "kebab-case")]
pub enum Emblem {
    Lotus,
    Fish,
    Mango,
    Lamp,
    Kite,
    Moon,
    Drum,
    Feather,
}
