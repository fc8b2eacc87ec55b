//! Each test's database, known by its folder. It is on the PostgreSQL that `THINNAI_TEST_POSTGRES`
//! names, if that is set, and otherwise a SQLite file.

use std::{fs, path::Path};

use sqlx::{AnyConnection, AssertSqlSafe, Connection};
use tokio::runtime::Runtime;

pub fn postgres() -> Option<String> {
    std::env::var("THINNAI_TEST_POSTGRES").ok()
}

/// The value of `--database` for the test that has this folder.
pub fn location(folder: impl AsRef<Path>) -> String {
    let folder = folder.as_ref();
    let Some(server) = postgres() else { return folder.join("games.db").display().to_string() };
    let name = folder.file_name().unwrap().to_str().unwrap().replace('.', "test_");
    if fs::File::create_new(folder.join("created")).is_ok() {
        Database::at(&server).run(format!("CREATE DATABASE \"{name}\""));
    }
    let mut url = url::Url::parse(&server).unwrap();
    url.set_path(&name);
    url.into()
}

/// A connection to a server's database, made behind its back.
pub struct Database {
    connection: AnyConnection,
    runtime: Runtime,
}

impl Database {
    pub fn open(folder: impl AsRef<Path>) -> Self {
        match postgres() {
            Some(_) => Self::at(&location(folder)),
            None => Self::at(&format!("sqlite:{}?mode=rwc", location(folder))),
        }
    }

    pub fn at(url: &str) -> Self {
        sqlx::any::install_default_drivers();
        let runtime = Runtime::new().unwrap();
        Self { connection: runtime.block_on(AnyConnection::connect(url)).unwrap(), runtime }
    }

    pub fn run(&mut self, sql: impl Into<String>) {
        let query = sqlx::raw_sql(AssertSqlSafe(sql.into()));
        self.runtime.block_on(query.execute(&mut self.connection)).unwrap();
    }

    pub fn count(&mut self, rows: &str) -> i64 {
        let query = sqlx::query_scalar(AssertSqlSafe(format!("SELECT count(*) FROM {rows}")));
        self.runtime.block_on(query.fetch_one(&mut self.connection)).unwrap()
    }

    /// Blocks the server's writes until `ROLLBACK` or `COMMIT`. It can still read.
    pub fn block_writes(&mut self) {
        match postgres() {
            Some(_) => self.run("BEGIN; LOCK TABLE entries IN EXCLUSIVE MODE"),
            None => self.run("BEGIN IMMEDIATE"),
        }
    }

    pub fn close(self) {
        self.runtime.block_on(self.connection.close()).unwrap();
    }
}
