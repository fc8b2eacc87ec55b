//! Logging what went wrong, and giving the refusal that the client gets for it.

use std::{fmt::Display, num::NonZero, sync::LazyLock};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use sqlx::sqlite::SqliteError;
use thinnai_service::{GatheringId, Refusal, TableId};

/// Logging is limited, because when the database is down every retry by every player fails. The
/// metrics still count them all.
static WORTH_LOGGING: LazyLock<DefaultDirectRateLimiter> = LazyLock::new(|| {
    RateLimiter::direct(Quota::per_second(NonZero::new(10).expect("ten is not zero")))
});

pub(crate) fn unavailable(error: impl Display) -> Refusal {
    if WORTH_LOGGING.check().is_ok() {
        tracing::error!(%error, "a request was refused");
    }
    Refusal::Unavailable
}

/// Returns the refusal for a database error. Clients resend after `unavailable`, so they get that
/// only for an error that may pass.
pub(crate) fn failed(error: sqlx::Error) -> Refusal {
    if !is_damage(&error) {
        return unavailable(error);
    }
    if WORTH_LOGGING.check().is_ok() {
        tracing::error!(%error, "the database is damaged");
    }
    Refusal::Damaged
}

pub(crate) fn damaged(table: &TableId, error: impl Display) -> Refusal {
    if WORTH_LOGGING.check().is_ok() {
        tracing::error!(%table, %error, "a table cannot be read");
    }
    Refusal::Damaged
}

pub(crate) fn damaged_gathering(gathering: &GatheringId) -> Refusal {
    if WORTH_LOGGING.check().is_ok() {
        tracing::error!(gathering = gathering.as_str(), "a gathering cannot be read");
    }
    Refusal::Damaged
}

/// Whether what is stored is at fault, so that trying again would not help.
pub(crate) fn is_damage(error: &sqlx::Error) -> bool {
    const SQLITE_CORRUPT: u8 = 11;
    const SQLITE_NOTADB: u8 = 26;
    let sqlx::Error::Database(error) = error else {
        return matches!(error, sqlx::Error::ColumnDecode { .. });
    };
    let code = error.code().unwrap_or_default();
    match error.try_downcast_ref::<SqliteError>() {
        // The low byte is the kind of error.
        Some(_) => {
            code.parse().is_ok_and(|code: i32| matches!(code as u8, SQLITE_CORRUPT | SQLITE_NOTADB))
        }
        // These are PostgreSQL's data_corrupted and index_corrupted.
        None => matches!(&*code, "XX001" | "XX002"),
    }
}
