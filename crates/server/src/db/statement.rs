//! SQL with its arguments, as a value that either database can run.

use serde::{Serialize, de::DeserializeOwned};
use thinnai_service::{Device, GatheringId, Player, TableId};

pub(crate) struct Statement {
    pub(crate) sql: &'static str,
    pub(crate) arguments: Vec<Argument>,
}

pub(crate) enum Argument {
    Text(Option<String>),
    Number(Option<i64>),
    Truth(bool),
}

macro_rules! arguments {
    ($($kind:ty => |$value:ident| $argument:expr;)*) => {
        $(impl From<$kind> for Argument {
            fn from($value: $kind) -> Self {
                $argument
            }
        })*
    };
}

arguments! {
    Option<String> => |text| Self::Text(text);
    String => |text| Self::Text(Some(text));
    &str => |text| text.to_owned().into();
    &Player => |id| id.as_str().into();
    &Device => |id| id.as_str().into();
    &GatheringId => |id| id.as_str().into();
    &TableId => |id| id.as_str().into();
    Option<u64> => |number| Self::Number(number.map(u64::cast_signed));
    u64 => |number| Some(number).into();
    u32 => |number| u64::from(number).into();
    bool => |truth| Self::Truth(truth);
}

/// In a `statement!`, the ids of the player who is `$1`.
macro_rules! own_ids {
    () => {
        "(SELECT $1 UNION ALL SELECT alias FROM aliases WHERE aliases.player = $1)"
    };
}

macro_rules! statement {
    ($sql:expr $(, $argument:expr)* $(,)?) => {
        $crate::db::statement::Statement { sql: $sql, arguments: vec![$($argument.into()),*] }
    };
}

/// Makes a query of a statement, with `sqlx::query` or `sqlx::query_as`.
macro_rules! bound {
    ($make:path, $statement:expr) => {{
        use $crate::db::statement::Argument;
        let query = $make($statement.sql);
        $statement.arguments.iter().fold(query, |query, argument| match argument {
            Argument::Text(text) => query.bind(text),
            Argument::Number(number) => query.bind(number),
            Argument::Truth(truth) => query.bind(truth),
        })
    }};
}

pub(crate) use {bound, own_ids, statement};

pub(crate) fn to_json(value: &impl Serialize) -> String {
    serde_json::to_string(value).expect("what is stored is plain data")
}

/// Reads a column that only describes, and can be done without if it is unreadable.
pub(crate) fn from_json<T: DeserializeOwned>(text: Option<String>) -> Option<T> {
    serde_json::from_str(&text?).ok()
}
