//! Logging what went wrong, and giving the refusal that the client gets for it.

use std::fmt::Display;

use thinnai_service::{Refusal, TableId};

pub(crate) fn unavailable(error: impl Display) -> Refusal {
    tracing::error!(%error, "a request was refused");
    Refusal::Unavailable
}

pub(crate) fn damaged(table: &TableId, error: impl Display) -> Refusal {
    tracing::error!(%table, %error, "a table cannot be read");
    Refusal::Damaged
}
