use std::{env, path::Path};

use anyhow::{Context, Result};
use sqlx::{AnyConnection, Connection};
use tempfile::TempDir;

use super::postgres::Postgres;

/// An empty database: SQLite for one server, and PostgreSQL for more.
pub enum Database {
    Sqlite(TempDir),
    Postgres(Postgres),
}

impl Database {
    pub fn for_servers(servers: usize) -> Result<Self> {
        if servers > 1 {
            return Ok(Self::Postgres(Postgres::start()?));
        }
        // The file goes beside this program, because the usual temporary folder may be in memory,
        // where nothing is durable.
        let own = env::current_exe()?;
        Ok(Self::Sqlite(tempfile::tempdir_in(own.parent().unwrap_or(Path::new(".")))?))
    }

    /// Returns the value for the server's `--database` flag.
    pub fn location(&self) -> String {
        match self {
            Self::Sqlite(folder) => folder.path().join("games.db").display().to_string(),
            Self::Postgres(postgres) => postgres.url(),
        }
    }

    /// Connects to the database directly, rather than through a server.
    pub async fn connect(&self) -> Result<AnyConnection> {
        sqlx::any::install_default_drivers();
        let scheme = if matches!(self, Self::Sqlite(_)) { "sqlite:" } else { "" };
        AnyConnection::connect(&format!("{scheme}{}", self.location()))
            .await
            .context("the database")
    }
}
