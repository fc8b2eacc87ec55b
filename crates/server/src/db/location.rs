use std::{ffi::OsString, fmt, path::PathBuf};

const POSTGRES: [&str; 2] = ["postgres://", "postgresql://"];
/// Text with a word that starts like this is another program's way of naming a database.
const LOOKALIKES: [&str; 7] =
    ["postgres:", "postgresql:", "sqlite:", "dbname=", "host=", "password=", "user="];

/// Where the games are kept. It is displayed without any password.
#[derive(Clone)]
pub enum Location {
    File(PathBuf),
    Postgres(String),
    /// The text is surely not meant as a file's name, and it may hold a password.
    Unknown,
}

impl From<OsString> for Location {
    fn from(given: OsString) -> Self {
        let text = given.to_string_lossy();
        let lower = text.to_ascii_lowercase();
        let is_lookalike = |word: &str| LOOKALIKES.iter().any(|start| word.starts_with(start));
        if POSTGRES.iter().any(|start| lower.starts_with(start)) {
            Self::Postgres(text.into_owned())
        } else if lower.contains("://") || lower.split([' ', ';']).any(is_lookalike) {
            Self::Unknown
        } else {
            Self::File(given.into())
        }
    }
}

impl fmt::Display for Location {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let url = match self {
            Self::File(path) => return path.display().fmt(f),
            Self::Unknown => return "(not shown)".fmt(f),
            Self::Postgres(url) => url.split_once("://").map_or("", |(_, rest)| rest),
        };
        // A password can come before an @ or after a ?, and can hold either.
        let (before, query) = url.split_once('?').unwrap_or((url, ""));
        let place = before.rsplit('@').next().filter(|_| !query.contains('@'));
        write!(f, "postgres://{}", place.unwrap_or("…"))
    }
}

#[test]
fn no_password_is_displayed() {
    for (given, shown) in [
        ("postgres://me:secret@db/games", "postgres://db/games"),
        ("postgres://me:sec/r#et@db/games", "postgres://db/games"),
        ("postgres://db/games?password=secret", "postgres://db/games"),
        ("postgres://db/games?password=sec@ret", "postgres://…"),
        ("postgres://me:sec?ret@db/games", "postgres://…"),
        ("postgres:/me:secret@db/games", "(not shown)"),
        ("port=5432 password=secret", "(not shown)"),
        ("mysql://me:secret@db/games", "(not shown)"),
        (r"C:\my games\postgres.db", r"C:\my games\postgres.db"),
    ] {
        assert_eq!(Location::from(OsString::from(given)).to_string(), shown);
    }
}
