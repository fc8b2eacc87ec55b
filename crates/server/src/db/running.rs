//! Running statements.

use futures_util::TryFutureExt;
use sqlx::{Connection, FromRow, QueryBuilder, postgres::PgRow, sqlite::SqliteRow};
use thinnai_service::{Refusal, TableId};

use super::{
    Database,
    pool::{Pool, acquire, on_either, with_connection},
    statement::{Statement, bound},
};
use crate::faults::failed;

/// How many ids [`Database::rows_by_id`] takes.
pub(crate) const IDS_AT_ONCE: usize = 100;

/// A query's failure. It is logged only if it becomes a request's refusal, so that a background
/// task can try again in silence.
#[derive(Debug, thiserror::Error)]
#[error(transparent)]
pub struct QueryError(#[from] sqlx::Error);

impl From<QueryError> for Refusal {
    fn from(QueryError(error): QueryError) -> Self {
        failed(error)
    }
}

pub(crate) type Queried<T> = Result<T, QueryError>;

pub(crate) trait Row:
    for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin
{
}

impl<T> Row for T where T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin
{}

/// Rows are fetched apart from being decoded, so that the fetching is compiled only once.
enum Fetched {
    Sqlite(Vec<SqliteRow>),
    Postgres(Vec<PgRow>),
}

impl From<Vec<SqliteRow>> for Fetched {
    fn from(rows: Vec<SqliteRow>) -> Self {
        Self::Sqlite(rows)
    }
}

impl From<Vec<PgRow>> for Fetched {
    fn from(rows: Vec<PgRow>) -> Self {
        Self::Postgres(rows)
    }
}

impl Fetched {
    fn decode<T: Row>(self) -> Queried<Vec<T>> {
        let rows: sqlx::Result<_> = match self {
            Self::Sqlite(rows) => rows.iter().map(T::from_row).collect(),
            Self::Postgres(rows) => rows.iter().map(T::from_row).collect(),
        };
        Ok(rows?)
    }
}

async fn fetch(pool: &Pool, statement: Statement) -> sqlx::Result<Fetched> {
    with_connection!(pool, connection => {
        bound!(sqlx::query, statement).fetch_all(connection).map_ok(Fetched::from)
    })
}

impl Database {
    pub(crate) async fn rows<T: Row>(&self, statement: Statement) -> Queried<Vec<T>> {
        fetch(&self.readers, statement).await?.decode()
    }

    pub(crate) async fn row<T: Row>(&self, statement: Statement) -> Queried<Option<T>> {
        Ok(self.rows(statement).await?.into_iter().next())
    }

    /// Runs a query whose one column is an id.
    pub(crate) async fn ids<Id: From<String>>(&self, statement: Statement) -> Queried<Vec<Id>> {
        Ok(self.rows(statement).await?.into_iter().map(|(id,): (String,)| id.into()).collect())
    }

    /// Runs a query that reads a whole relation, and so has no time limit.
    pub(crate) async fn scan<T: Row>(&self, statement: Statement) -> Queried<Vec<T>> {
        on_either!(&self.readers, pool => Fetched::from(bound!(sqlx::query, statement).fetch_all(&mut *acquire(pool).await?).await?)).decode()
    }

    /// Runs a query on the rows that have these ids.
    pub(crate) async fn rows_by_id<T: Row>(
        &self,
        select: &'static str,
        ids: &[&TableId],
    ) -> Queried<Vec<T>> {
        // Repeats fill a short list, so that there is only one statement to prepare.
        let ids = ids.iter().cycle().take(IDS_AT_ONCE);
        let fetched = with_connection!(&self.readers, connection => async {
            let mut query = QueryBuilder::new(select);
            let mut list = query.push(" WHERE id IN (").separated(", ");
            ids.for_each(|id| _ = list.push_bind(id.as_str()));
            query.push(")").build().fetch_all(connection).await.map(Fetched::from)
        });
        fetched?.decode()
    }

    /// Runs a statement that changes rows, and returns some.
    pub(crate) async fn changed_rows<T: Row>(&self, statement: Statement) -> Queried<Vec<T>> {
        let _turn = self.other_writes.lock().await;
        fetch(&self.writing, statement).await?.decode()
    }

    /// Runs statements in one transaction.
    pub(crate) async fn change(&self, statements: Vec<Statement>) -> Queried<()> {
        self.transact(None, statements).await.map(drop)
    }

    /// Runs statements in one transaction, unless the first, `guard`, changes no row. Says whether
    /// they ran.
    pub(crate) async fn transact(
        &self,
        guard: Option<Statement>,
        statements: Vec<Statement>,
    ) -> Queried<bool> {
        let _turn = self.other_writes.lock().await;
        Ok(with_connection!(&self.writing, connection => async {
            let mut transaction = connection.begin().await?;
            if let Some(guard) = &guard
                && bound!(sqlx::query, guard).execute(&mut *transaction).await?.rows_affected() == 0
            {
                return transaction.rollback().await.map(|()| false);
            }
            for statement in &statements {
                bound!(sqlx::query, statement).execute(&mut *transaction).await?;
            }
            transaction.commit().await.map(|()| true)
        })?)
    }
}
