use thinnai_ai::Bot;
use thinnai_table::{Due, Entry, Refusal, TableId};

use crate::{Hold, Host};

pub(crate) fn bot_named(name: &str) -> Result<Bot, Refusal> {
    name.parse::<Bot>().map_err(|error| Refusal::UnknownBot { detail: error.to_string() })
}

/// Plays the one action that is due at a table, if any is. A host calls this whenever a table
/// that someone follows has changed.
pub async fn play_due(host: &impl Host, id: &TableId) -> Result<(), Refusal> {
    let hold = host.hold(id).await?;
    let action = match hold.table().due() {
        Some(Due::Action(action)) => Some(action),
        Some(Due::Choice { bot, position, seed }) => bot_named(&bot)?.choose(&position, seed),
        None => None,
    };
    if let Some(action) = action {
        // Losing a race is fine: whoever won it played what was due.
        hold.append(Entry::automatic(action, host.now())).await?;
    }
    Ok(())
}
