//! The migrations, and why a database may not be opened.

use sqlx::{
    AssertSqlSafe, SqlSafeStr,
    migrate::{MigrateError, Migration, MigrationType, Migrator},
};

/// These run in order. A released migration is never edited: its checksum is in users' databases.
const MIGRATIONS: [(&str, &str); 7] = [
    ("tables", include_str!("../../migrations/1_tables.sql")),
    ("rescoring", include_str!("../../migrations/2_rescoring.sql")),
    ("players", include_str!("../../migrations/3_players.sql")),
    ("gatherings", include_str!("../../migrations/4_gatherings.sql")),
    ("practice", include_str!("../../migrations/5_practice.sql")),
    ("offers", include_str!("../../migrations/6_offers.sql")),
    ("devices", include_str!("../../migrations/7_devices.sql")),
];

/// This query lists the migrations that a database has had, for [`check`].
pub(crate) const APPLIED: &str = "SELECT description FROM _sqlx_migrations ORDER BY version";

#[derive(Debug, thiserror::Error)]
pub enum OpenError {
    #[error("its folder cannot be created: {0}")]
    Folder(std::io::Error),
    #[error("it is neither a URL that begins with postgres:// nor the path of a SQLite file")]
    Unknown,
    #[error("it is not a well-formed URL; in a password, write / as %2F, # as %23 and ? as %3F")]
    MalformedUrl,
    #[error("it is a folder, not a file")]
    NotAFile,
    #[error("it belongs to another program")]
    Foreign,
    #[error("it was made by a newer release of Thinnai")]
    Newer,
    #[error("its encoding is {0}, and names need UTF8")]
    Encoding(String),
    #[error("{}", in_short(.0))]
    Sql(#[from] sqlx::Error),
    #[error("it cannot be brought up to date: {0}")]
    Migration(#[from] MigrateError),
}

pub(crate) fn in_short(error: &sqlx::Error) -> String {
    match error {
        sqlx::Error::Database(error) => error.message().to_owned(),
        sqlx::Error::Io(error) => error.to_string(),
        // One configuration error may be wrapped in another.
        sqlx::Error::Configuration(cause) => {
            cause.downcast_ref().map_or_else(|| cause.to_string(), in_short)
        }
        other => other.to_string(),
    }
}

/// Whether this release may touch a database that has had these migrations.
pub(crate) fn check(applied: &[String]) -> Result<(), OpenError> {
    if applied.iter().zip(MIGRATIONS).any(|(applied, (name, _))| applied != name) {
        Err(OpenError::Foreign)
    } else if applied.len() > MIGRATIONS.len() {
        Err(OpenError::Newer)
    } else {
        Ok(())
    }
}

/// `own_lines` is the comment that marks the lines for this kind of database. It is taken out.
pub(crate) fn migrator(own_lines: &str) -> Migrator {
    let migration = |(version, (name, sql)): (i64, (&'static str, &str))| {
        let sql = AssertSqlSafe(sql.replace(own_lines, "")).into_sql_str();
        Migration::new(version, name.into(), MigrationType::Simple, sql, false)
    };
    Migrator::with_migrations((1..).zip(MIGRATIONS).map(migration).collect())
}
