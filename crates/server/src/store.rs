//! Every query. The SQL is kept to what SQLite and PostgreSQL share.

use std::path::Path;

use sqlx::SqlitePool;
use thinnai_service::{Appended, Device, Entry, Table, TableId};

use crate::{OpenError, database};

/// The most games in progress that a device is shown. Older ones appear as newer ones end.
const MOST_LISTED: i64 = 100;

#[derive(Clone)]
pub struct Store {
    pool: SqlitePool,
}

impl Store {
    /// Opens a SQLite file, creating and migrating it as needed.
    pub async fn open(path: &Path) -> Result<Self, OpenError> {
        Ok(Self { pool: database::open(path).await? })
    }

    pub(crate) async fn close(&self) {
        self.pool.close().await;
    }

    /// Stores the entry that made `table` what it now is.
    pub(crate) async fn append(
        &self,
        id: &TableId,
        entry: &Entry,
        table: &Table,
    ) -> sqlx::Result<Appended> {
        let entry =
            serde_json::to_string(entry).map_err(|error| sqlx::Error::Encode(error.into()))?;
        let at = table.updated_at().cast_signed();
        let mut transaction = self.pool.begin().await?;
        let inserted = sqlx::query(
            "INSERT INTO entries (table_id, version, entry) VALUES ($1, $2, $3) ON CONFLICT DO NOTHING",
        )
        .bind(id.as_str())
        .bind(i64::from(table.version()))
        .bind(entry)
        .execute(&mut *transaction)
        .await?;
        if inserted.rows_affected() == 0 {
            return Ok(Appended::Raced);
        }
        sqlx::query(
            "INSERT INTO tables (id, updated_at, finished_at) VALUES ($1, $2, $3)
             ON CONFLICT (id) DO UPDATE SET updated_at = $2, finished_at = $3",
        )
        .bind(id.as_str())
        .bind(at)
        .bind(table.outcome().map(|_| at))
        .execute(&mut *transaction)
        .await?;
        if table.version() == 1 {
            sqlx::query("INSERT INTO members (device, table_id) VALUES ($1, $2)")
                .bind(table.creator().as_str())
                .bind(id.as_str())
                .execute(&mut *transaction)
                .await?;
        }
        transaction.commit().await?;
        Ok(Appended::Stored)
    }

    /// A table's entries as stored, each with its version; none if there is no such table.
    pub(crate) async fn log(&self, id: &TableId) -> sqlx::Result<Vec<(i64, String)>> {
        sqlx::query_as("SELECT version, entry FROM entries WHERE table_id = $1 ORDER BY version")
            .bind(id.as_str())
            .fetch_all(&self.pool)
            .await
    }

    pub(crate) async fn unfinished(&self, device: &Device) -> sqlx::Result<Vec<TableId>> {
        let ids: Vec<String> = sqlx::query_scalar(
            "SELECT id FROM members JOIN tables ON id = table_id
             WHERE device = $1 AND finished_at IS NULL ORDER BY updated_at DESC LIMIT $2",
        )
        .bind(device.as_str())
        .bind(MOST_LISTED)
        .fetch_all(&self.pool)
        .await?;
        Ok(ids.into_iter().map(TableId::from).collect())
    }
}
