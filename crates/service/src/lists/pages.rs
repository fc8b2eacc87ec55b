//! Pages of a player's games, each read from its log.

use thinnai_table::{Identity, Refusal, Summary, Table, TableId, utc_date};

use crate::{
    Hold, Platform, Reply, TableFilter,
    message::{Listed, NamedRecord},
    unless_lost,
};

const FINISHED_PAGE: u32 = 12;
const RECORDS_PAGE: u32 = 20;

/// Reads something of each table.
async fn read_each<T>(
    platform: &impl Platform,
    tables: Vec<TableId>,
    read: impl Fn(TableId, &Table) -> T,
) -> Result<Vec<T>, Refusal> {
    let mut all = Vec::new();
    for table in tables {
        let hold = unless_lost(platform.hold_latest(&table).await)?;
        all.extend(hold.map(|hold| read(table, hold.table())));
    }
    Ok(all)
}

async fn list(
    platform: &impl Platform,
    identity: &Identity,
    tables: Vec<TableId>,
) -> Result<Vec<Listed>, Refusal> {
    let listed = |id, table: &Table| Listed { table: id, view: table.view(identity.at(table)) };
    read_each(platform, tables, listed).await
}

pub(crate) async fn in_progress(
    platform: &impl Platform,
    identity: &Identity,
    skip: u32,
) -> Result<Reply, Refusal> {
    let tables = platform.tables(&identity.player, TableFilter::InProgress { skip }).await?;
    let next = TableFilter::next_in_progress(skip, tables.len());
    Ok(Reply::Tables { tables: list(platform, identity, tables).await?, next })
}

pub(crate) async fn finished(
    platform: &impl Platform,
    identity: &Identity,
    skip: u32,
) -> Result<Reply, Refusal> {
    let filter = TableFilter::Finished { skip, take: FINISHED_PAGE + 1 };
    let mut tables =
        list(platform, identity, platform.tables(&identity.player, filter).await?).await?;
    let more = tables.len() > FINISHED_PAGE as usize;
    tables.truncate(FINISHED_PAGE as usize);
    Ok(Reply::Finished { tables, more, scores: platform.scores(&identity.player).await? })
}

pub(crate) async fn records(
    platform: &impl Platform,
    identity: &Identity,
    skip: u32,
) -> Result<Reply, Refusal> {
    let filter = TableFilter::All { skip, take: RECORDS_PAGE };
    let tables = platform.tables(&identity.player, filter).await?;
    let next = skip.checked_add(RECORDS_PAGE).filter(|_| tables.len() == RECORDS_PAGE as usize);
    let named = |id, table: &Table| {
        let record = table.record();
        let date = utc_date(table.updated_at()).map(|date| date.to_string()).unwrap_or_default();
        let name = format!("{date}-{}-{id}.txt", record.start.kind().name().to_lowercase());
        NamedRecord { name, text: record.to_string() }
    };
    Ok(Reply::Records { records: read_each(platform, tables, named).await?, next })
}

/// A page of the games in progress and those whose end the player has yet to see, with the `skip` of
/// the next.
pub(crate) async fn summaries(
    platform: &impl Platform,
    identity: &Identity,
    skip: u32,
) -> Result<(Vec<(TableId, Summary)>, Option<u32>), Refusal> {
    let (page, mut all) = (platform.summaries(&identity.player, skip).await?, Vec::new());
    let next = TableFilter::next_in_progress(skip, page.len());
    for (table, stored) in page {
        let summary = match stored {
            Some(summary) => Ok(summary),
            None => platform.hold_latest(&table).await.map(|hold| hold.table().summary().clone()),
        };
        all.extend(unless_lost(summary)?.map(|summary| (table, summary)));
    }
    Ok((all, next))
}
