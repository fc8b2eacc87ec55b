//! What a table does by itself: the computer's throws and choices, forced passes, and its clock.

use thinnai_ai::Bot;
use thinnai_games::Position;
use thinnai_table::{Due, Entry, Occupant, Outline, Refusal, TableId, Update, Version};

use crate::{BotJob, Hold, Platform};

/// Only this many of an update's moves get motives, so that opening a long game stays cheap.
const MOST_EXPLAINED: usize = 32;

pub(crate) fn bot_named(name: &str) -> Result<Bot, Refusal> {
    name.parse::<Bot>().map_err(|error| Refusal::UnknownBot { detail: error.to_string() })
}

/// Adds the computers' motives to an update's latest moves. They are worked out, and never stored.
pub(crate) fn with_motives(mut update: Update) -> Update {
    let Outline { game, seats, .. } = &update.view.outline;
    for made in update.moves.iter_mut().rev().take(MOST_EXPLAINED).filter(|it| it.is_decline()) {
        let Some(Occupant::Computer { bot }) = seats.get(&made.seat) else { continue };
        let before = Position::new(made.game(), Some(&game.rules), Some(&made.before));
        if let (Ok(bot), Ok(before)) = (bot_named(bot), before) {
            made.motive = bot.motive(&before, &made.action);
        }
    }
    update
}

/// Does the one thing that is due at a table, if any is. A platform calls this whenever a table that
/// someone follows has changed, and again at the time that it returns. The table is not held while
/// the computer thinks.
pub async fn play_due(platform: &impl Platform, id: &TableId) -> Result<Option<u64>, Refusal> {
    let (due, mark, timed_since) = {
        let hold = platform.hold(id).await?;
        if hold.with_presence(|presence| hold.table().is_left_to_device(presence)) {
            return Ok(None);
        }
        (hold.table().due(), hold.table().summary().mark(), hold.table().timed_since())
    };
    if let Some(since) = timed_since {
        return keep_time(platform, id, mark.version, since).await;
    }
    let action = match due {
        Some(Due::Action(action)) => Some(action),
        Some(Due::Choice { bot, position, seed }) => {
            platform.think(BotJob { bot: bot_named(&bot)?, position, seed }).await?
        }
        None => None,
    };
    let Some(action) = action else { return Ok(None) };
    let hold = platform.hold(id).await?;
    // If the table has changed meanwhile, drop the action. The platform calls this again for that
    // change.
    if hold.table().summary().mark() == mark {
        hold.append(Entry::automatic(action, platform.now())).await?;
    }
    Ok(None)
}

/// Returns the deadline, if the clock has only to wait for it.
async fn keep_time(
    platform: &impl Platform,
    id: &TableId,
    version: Version,
    since: u64,
) -> Result<Option<u64>, Refusal> {
    // The time is read first, so that it cannot include downtime that has not been counted.
    let (now, downtime) = (platform.now(), platform.downtime(since).await?);
    let hold = platform.hold(id).await?;
    match hold.table().timekeeping(downtime, now) {
        _ if hold.table().version() != version => Ok(None),
        Some(entry) => hold.append(entry).await.map(|_| None),
        None => Ok(hold.table().deadline()),
    }
}
