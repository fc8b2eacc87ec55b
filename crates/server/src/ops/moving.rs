//! Copying everything from a SQLite database into an empty PostgreSQL one.

use futures_util::{StreamExt, TryStreamExt};
use sqlx::{AssertSqlSafe, Connection, PgConnection, QueryBuilder, Row, SqliteConnection};

use super::backup::{BackupError, Copied, backup, existing_file};
use crate::db::{
    Database,
    location::Location,
    pool::Pool,
    schema::{OpenError, in_short},
    sqlite,
};

const ROWS_AT_ONCE: usize = 1000;
/// A server that has only been started has rows in these, and they give way to the source's.
const REPLACED: [&str; 3] = ["editions", "push_keys", "uptimes"];
const RELATIONS: &str = "SELECT name FROM sqlite_master
    WHERE type = 'table' AND name <> '_sqlx_migrations' AND name NOT LIKE 'sqlite%'";

#[derive(Debug, thiserror::Error)]
pub enum MoveError {
    #[error("the copy goes from a SQLite file to a postgres:// URL")]
    Direction,
    #[error(transparent)]
    Source(#[from] BackupError),
    #[error("the PostgreSQL database cannot be opened: {0}")]
    Target(OpenError),
    #[error(
        "the PostgreSQL database is in use already, and is never overwritten; make an empty one"
    )]
    NotEmpty,
    #[error("{}", in_short(.0))]
    Sql(#[from] sqlx::Error),
}

/// Copies the source as it stood at one moment, whole or not at all, and does not change it.
///
/// # Errors
///
/// Fails if either database cannot be opened, or if the target holds any game or player.
pub async fn copy_to_postgres(source: &Location, target: &Location) -> Result<Copied, MoveError> {
    let (Location::File(_), Location::Postgres(_)) = (source, target) else {
        return Err(MoveError::Direction);
    };
    // An earlier release's database must be migrated, so that is done to a copy.
    let file = existing_file(source)?;
    let folder =
        tempfile::tempdir_in(file.parent().unwrap_or(&file)).map_err(BackupError::Target)?;
    let snapshot = folder.path().join("copy.db");
    let copied = backup(source, &snapshot).await?;
    Database::open(&Location::File(snapshot.clone()))
        .await
        .map_err(BackupError::Source)?
        .close()
        .await;
    let mut from = sqlite::inspect(&snapshot).await.map_err(BackupError::Source)?;

    let db = Database::open(target).await.map_err(MoveError::Target)?;
    let Pool::Postgres(pool) = &db.writing else { return Err(MoveError::Direction) };
    let mut to = pool.begin().await?;
    sqlx::raw_sql("SET LOCAL idle_in_transaction_session_timeout = 0").execute(&mut *to).await?;
    let relations: Vec<String> = sqlx::query_scalar(RELATIONS).fetch_all(&mut from).await?;
    for relation in
        relations.iter().filter(|name| name.chars().all(|c| c.is_ascii_lowercase() || c == '_'))
    {
        let any = AssertSqlSafe(format!("SELECT 1 FROM {relation} LIMIT 1"));
        if REPLACED.contains(&relation.as_str()) {
            sqlx::query(AssertSqlSafe(format!("DELETE FROM {relation}"))).execute(&mut *to).await?;
        } else if sqlx::query(any).fetch_optional(&mut *to).await?.is_some() {
            return Err(MoveError::NotEmpty);
        }
        copy_relation(relation, &mut from, &mut to).await?;
    }
    to.commit().await?;
    from.close().await?;
    db.close().await;
    Ok(copied)
}

async fn copy_relation(
    name: &str,
    from: &mut SqliteConnection,
    to: &mut PgConnection,
) -> sqlx::Result<()> {
    let sql = "SELECT type FROM pragma_table_info($1) ORDER BY cid";
    let types: Vec<String> = sqlx::query_scalar(sql).bind(name).fetch_all(&mut *from).await?;
    // The same migrations made both databases, so their columns are in one order.
    let rows = sqlx::query(AssertSqlSafe(format!("SELECT * FROM {name}"))).fetch(from);
    let mut batches = rows.try_chunks(ROWS_AT_ONCE);
    while let Some(batch) = batches.next().await.transpose().map_err(|failure| failure.1)? {
        let mut insert = QueryBuilder::new(format!("INSERT INTO {name} VALUES "));
        for (place, row) in batch.iter().enumerate() {
            let mut values = insert.push(if place == 0 { "(" } else { ", (" }).separated(", ");
            for (column, kind) in types.iter().enumerate() {
                match kind.as_str() {
                    "BIGINT" => values.push_bind(row.try_get::<Option<i64>, _>(column)?),
                    "BOOLEAN" => values.push_bind(row.try_get::<Option<bool>, _>(column)?),
                    _ => values.push_bind(row.try_get::<Option<String>, _>(column)?),
                };
            }
            insert.push(")");
        }
        insert.build().execute(&mut *to).await?;
    }
    Ok(())
}
