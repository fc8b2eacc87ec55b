//! What the first screen shows, and noting what a player has looked at.

use thinnai_table::{Identity, Refusal, Summary, TableId, Version};

use super::pages::summaries;
use crate::{Hold, Look, Platform, Reply, message::Outlined, players::people::People};

pub(crate) async fn overview(
    platform: &impl Platform,
    identity: &Identity,
    skip: u32,
) -> Result<Reply, Refusal> {
    let (all, next) = summaries(platform, identity, skip).await?;
    let people = People::of(platform, identity).await?;
    let outlined = |(table, summary): &(TableId, Summary)| {
        let player = identity.in_summary(summary);
        let is_muted = summary.asker_of(player).is_some_and(|asker| people.is_muted(asker));
        (!is_muted).then(|| Outlined { table: table.clone(), view: summary.outline(player) })
    };
    Ok(Reply::Overview {
        tables: all.iter().filter_map(outlined).collect(),
        next,
        people: people.listed(&all),
        gatherings: platform.gatherings(&identity.player).await?,
    })
}

/// Without a version, the player has seen only that the table wants them.
pub(crate) async fn seen(
    platform: &impl Platform,
    identity: &Identity,
    id: &TableId,
    version: Option<Version>,
) -> Result<(), Refusal> {
    let look = {
        let hold = platform.hold(id).await?;
        let table = hold.table();
        if !identity.lists(table) {
            return Err(Refusal::NotYourTable);
        }
        let reached = version.map_or(table.version(), |version| version.min(table.version()));
        let saw_end = table.outcome().is_some() && reached >= table.ended_at();
        Look {
            version: reached,
            is_kept: version.is_some() && (table.is_slow() || saw_end),
            saw_end,
        }
    };
    platform.note_look(&identity.player, id, look).await
}
