//! Running statements.

use sqlx::{Connection, FromRow, postgres::PgRow, sqlite::SqliteRow};

use super::{
    Database,
    pool::with_connection,
    statement::{Statement, bound},
};

pub(crate) trait Row:
    for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin
{
}

impl<T> Row for T where T: for<'r> FromRow<'r, SqliteRow> + for<'r> FromRow<'r, PgRow> + Send + Unpin
{}

impl Database {
    pub(crate) async fn rows<T: Row>(&self, statement: Statement) -> sqlx::Result<Vec<T>> {
        with_connection!(&self.readers, connection => {
            bound!(sqlx::query_as, statement).fetch_all(connection)
        })
    }

    pub(crate) async fn row<T: Row>(&self, statement: Statement) -> sqlx::Result<Option<T>> {
        Ok(self.rows(statement).await?.into_iter().next())
    }

    /// Runs a query whose one column is an id.
    pub(crate) async fn ids<Id: From<String>>(
        &self,
        statement: Statement,
    ) -> sqlx::Result<Vec<Id>> {
        Ok(self.rows(statement).await?.into_iter().map(|(id,): (String,)| id.into()).collect())
    }

    /// Runs a statement that changes rows, and returns some.
    pub(crate) async fn changed_rows<T: Row>(&self, statement: Statement) -> sqlx::Result<Vec<T>> {
        let _turn = self.other_writes.lock().await;
        with_connection!(&self.writing, connection => {
            bound!(sqlx::query_as, statement).fetch_all(connection)
        })
    }

    /// Runs statements in one transaction.
    pub(crate) async fn change(&self, statements: Vec<Statement>) -> sqlx::Result<()> {
        self.transact(None, statements).await.map(drop)
    }

    /// Runs statements in one transaction, unless the first, `guard`, changes no row. Says whether
    /// they ran.
    pub(crate) async fn transact(
        &self,
        guard: Option<Statement>,
        statements: Vec<Statement>,
    ) -> sqlx::Result<bool> {
        let _turn = self.other_writes.lock().await;
        with_connection!(&self.writing, connection => async {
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
        })
    }
}
