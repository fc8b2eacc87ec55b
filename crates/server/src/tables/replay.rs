//! Turning a table's stored rows into the table.

use serde::{Deserialize, de::DeserializeOwned};
use thinnai_service::Table;

/// An entry's version, and its JSON.
pub(crate) type Row = (i64, String);

/// Returns the table after these rows, which must follow on from it.
/// The error names the entry at fault.
pub(crate) fn replay(mut table: Option<Table>, rows: &[Row]) -> Result<Option<Table>, String> {
    for row in rows {
        let expected = i64::from(table.as_ref().map_or(0, Table::version)) + 1;
        // The parser's own words could quote a secret, so only the entry's number is given.
        let missing = || format!("entry {expected} is missing or unreadable");
        let entry = read(row, expected).ok_or_else(missing)?;
        table = Some(Table::after(table, entry).map_err(|error| error.to_string())?);
    }
    Ok(table)
}

/// Whether these rows begin with the table's last entry, and leave the entries before it as they were.
pub(crate) fn follows_on(table: &Table, rows: &[Row]) -> bool {
    let Some((last, new)) = rows.split_first() else { return false };
    ends_with(table, last) && !new.iter().any(|(_, json)| json.contains(r#""type":"forgotten""#))
}

/// Whether this row is the last that went into the table. The version alone does not show that,
/// because after a backup is restored a different entry may have the same version.
fn ends_with(table: &Table, row: &Row) -> bool {
    #[derive(Deserialize)]
    struct Timed {
        at: u64,
    }
    read(row, table.version().into()).is_some_and(|Timed { at }| at == table.last_entry_at())
}

fn read<T: DeserializeOwned>((version, json): &Row, expected: i64) -> Option<T> {
    serde_json::from_str(json).ok().filter(|_| *version == expected)
}
