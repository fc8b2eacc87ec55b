//! Logging what went wrong, and giving the refusal that the client gets for it.

use std::{fmt::Display, num::NonZero, sync::LazyLock};

use governor::{DefaultDirectRateLimiter, Quota, RateLimiter};
use thinnai_service::{Refusal, TableId};

use crate::store::is_damage;

/// When the database is down, every player's every retry fails. The metrics count them all.
static WORTH_LOGGING: LazyLock<DefaultDirectRateLimiter> = LazyLock::new(|| {
    RateLimiter::direct(Quota::per_second(NonZero::new(10).expect("ten is not zero")))
});

pub(crate) fn unavailable(error: impl Display) -> Refusal {
    if WORTH_LOGGING.check().is_ok() {
        tracing::error!(%error, "a request was refused");
    }
    Refusal::Unavailable
}

/// Clients resend after `unavailable`, so that is only for what may pass.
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
