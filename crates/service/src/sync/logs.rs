//! Taking in the logs of the tables that a device plays, and handing them to the player's others.

use thinnai_table::{
    Entry, Identity, Mark, Occupant, Player, Refusal, Secret, Table, TableId, Version,
};

use super::messages::{Log, MOST_UPLOADED};
use crate::{Allowance, Appended, Expense, Hold, Online, tables::due::bot_named};

/// Holds one of the player's tables. If there is none, the refusal says whether it has been removed.
/// Entries that were lost to a restored backup were not removed, so their device must send them again.
async fn hold_own<P: Online>(
    platform: &P,
    identity: &Identity,
    id: &TableId,
    seen: Option<Mark>,
) -> Result<P::Hold, Refusal> {
    match platform.hold_latest(id).await {
        Err(Refusal::NoSuchTable) if id.is_on_device() => match platform.removed_as_of(id).await? {
            Some(last) if seen.is_none_or(|seen| seen.at <= last) => Err(Refusal::TableRemoved),
            _ => Err(Refusal::NoSuchTable),
        },
        Ok(hold) if !identity.lists(hold.table()) => Err(Refusal::NotYourTable),
        held => held,
    }
}

/// Stores all the entries or none of them, except that a new table's first is stored by itself.
pub(super) async fn upload(
    platform: &impl Online,
    allowance: &impl Allowance,
    identity: &Identity,
    (id, after): (&TableId, Option<Mark>),
    texts: &[String],
) -> Result<Mark, Refusal> {
    if texts.len() > MOST_UPLOADED {
        let detail = format!("an upload has at most {MOST_UPLOADED} entries");
        return Err(Refusal::Malformed { detail });
    } else if !id.is_on_device() {
        return Err(Refusal::NotYourTable);
    }
    allowance.spend(Expense::Entries(texts.len()))?;
    let (hold, after, rest) = match hold_own(platform, identity, id, after).await {
        Err(Refusal::NoSuchTable) if after.is_none() => {
            let first = checked(None, &identity.player, texts, platform.now())?.0.remove(0);
            let begun = Mark { version: 1, at: first.at() };
            allowance.spend(Expense::Tables(1))?;
            platform.create(id, first).await?;
            (hold_own(platform, identity, id, None).await?, Some(begun), &texts[1..])
        }
        held => (held?, after, texts),
    };
    let table = hold.table();
    if after != Some(table.summary().mark()) {
        return Err(Refusal::Stale);
    }
    let (entries, mark) = checked(Some(table.clone()), identity.at(table), rest, platform.now())?;
    let is_stored = entries.is_empty() || hold.append_all(entries).await? == Appended::Stored;
    is_stored.then_some(mark).ok_or(Refusal::Stale)
}

/// Returns the entries as they are to be stored, and how far they bring the log.
fn checked(
    mut table: Option<Table>,
    player: &Player,
    texts: &[String],
    now: u64,
) -> Result<(Vec<Entry>, Mark), Refusal> {
    let (mut entries, on_device) = (Vec::new(), Player::on_device());
    for text in texts {
        let version = table.as_ref().map_or(0, Table::version) + 1;
        let read = serde_json::from_str::<Entry>(text).ok();
        let entry = read.and_then(|entry| entry.no_later_than(now).passed(&on_device, player));
        let next = entry.as_ref().and_then(|entry| Table::after_upload(table, entry));
        let next = next.filter(|table| version > 1 || has_known_bots(table));
        table = Some(next.ok_or(Refusal::BadLog { version })?);
        entries.extend(entry);
    }
    Ok((entries, table.ok_or(Refusal::BadLog { version: 1 })?.summary().mark()))
}

fn has_known_bots(table: &Table) -> bool {
    table.summary().outline(&Player::on_device()).seats.values().all(|seat| match seat {
        Occupant::Computer { bot } => bot_named(bot).is_ok_and(|known| known.name() == bot),
        Occupant::Person { .. } | Occupant::Open { .. } => true,
    })
}

/// A game that the server runs can be downloaded too, so that it can be carried on with no
/// connection. That copy has none of the table's secrets.
pub(super) async fn download(
    platform: &impl Online,
    identity: &Identity,
    id: &TableId,
    after: Option<Mark>,
) -> Result<Log, Refusal> {
    let hold = hold_own(platform, identity, id, after).await?;
    let (table, on_device) = (hold.table(), Player::on_device());
    let mut entries = platform.entries_from(id, after.map_or(1, |mark| mark.version)).await?;
    let after = match after {
        Some(mark) if entries.first().is_some_and(|entry| entry.at() == mark.at) => {
            entries.remove(0);
            mark.version
        }
        Some(_) => {
            entries = platform.entries_from(id, 1).await?;
            0
        }
        None => 0,
    };
    let mark = table.summary().mark();
    // Another server may have added to the log, or deleted it, since the table was read.
    if after + entries.len() as Version != mark.version {
        return Err(Refusal::Stale);
    }
    let copy = |entry: Entry| {
        let entry = entry.passed(identity.at(table), &on_device).ok_or(Refusal::NotYourTable)?;
        let blank = || [0; 2].map(|byte| Secret::new([byte; 32]));
        let entry = if table.is_on_device() { entry } else { entry.with_secrets(blank()) };
        serde_json::to_string(&entry).or(Err(Refusal::Damaged))
    };
    Ok(Log { after, entries: entries.into_iter().map(copy).collect::<Result<_, _>>()?, mark })
}
