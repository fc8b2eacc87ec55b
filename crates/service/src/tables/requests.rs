//! The requests that make, find, change and remove tables.

use thinnai_games::Position;
use thinnai_table::{
    Command, Decision, Entry, Identity, Pass, Refusal, Removal, SeatPlayer, Sender, Setup, Table,
    TableId, Version, read_code,
};

use super::due::bot_named;
use crate::{
    Allowance, Appended, Expense, Hold, Platform, Reply, players::people::challenged,
    search::searches, study::check_allowed,
};

/// Who has sent a request, and the id that they gave it.
#[derive(Clone, Copy)]
pub(crate) struct Asker<'a> {
    pub identity: &'a Identity,
    pub id: &'a str,
}

impl Asker<'_> {
    fn at(self, table: &Table) -> Sender {
        Sender { player: self.identity.at(table).clone(), id: self.id.to_owned() }
    }
}

pub(crate) async fn create<P: Platform>(
    platform: &P,
    allowance: &impl Allowance,
    Asker { identity, id }: Asker<'_>,
    mut setup: Setup,
    challenge: Option<String>,
) -> Result<Reply, Refusal> {
    let sender = Sender { player: identity.player.clone(), id: id.to_owned() };
    for player in setup.seats.values_mut() {
        if let SeatPlayer::Computer { bot } = player {
            engage(bot, allowance)?;
        }
    }
    let has_computer =
        setup.seats.values().any(|player| matches!(player, SeatPlayer::Computer { .. }));
    if has_computer && setup.position.is_some() {
        // The computer's move would amount to a hint, if this position is from a game where help is
        // off.
        let start = Position::new(setup.game, setup.rules.as_deref(), setup.position.as_deref())?;
        check_allowed(platform, identity, &[start]).await?;
    }
    setup.on_device = P::ON_DEVICE;
    let table =
        if P::ON_DEVICE { TableId::on_device(&sender) } else { TableId::created_by(&sender) };
    if let Some(handle) = challenge {
        setup.challenged = Some(challenged(platform, identity, &handle, &table).await?);
    }
    let first = loop {
        let secrets = [platform.fresh_secret()?, platform.fresh_secret()?];
        let first = setup.clone().into_entry(sender.clone(), secrets, platform.now())?;
        if !code_is_taken(platform, &first).await? {
            break first;
        }
    };
    allowance.spend(Expense::Tables(1))?;
    platform.create(&table, first).await?;
    Ok(Reply::Created { table })
}

/// Checks that a bot exists and that the connection may use it, and rewrites its name in the form
/// to store.
fn engage(name: &mut String, allowance: &impl Allowance) -> Result<(), Refusal> {
    let bot = bot_named(name)?;
    bot.name().clone_into(name);
    if searches(bot) { allowance.spend(Expense::Searches) } else { Ok(()) }
}

async fn code_is_taken(platform: &impl Platform, first: &Entry) -> Result<bool, Refusal> {
    let code = Table::replay([first.clone()]).ok().and_then(|table| table.code());
    let Some(code) = code else { return Ok(false) };
    Ok(!platform.with_code(&code).await?.is_empty())
}

pub(crate) async fn find(
    platform: &impl Platform,
    allowance: &impl Allowance,
    typed: &str,
    gatherings: bool,
) -> Result<Reply, Refusal> {
    allowance.spend(Expense::Code)?;
    let code = read_code(typed).ok_or(Refusal::UnknownCode)?;
    let found = platform.with_code(&code).await?;
    if found.is_empty() && gatherings {
        let (gathering, key) =
            platform.gathering_with_code(&code).await?.ok_or(Refusal::UnknownCode)?;
        return Ok(Reply::Gathered { gathering, key: Some(key) });
    }
    // Reopening a seat could bring back a code that a newer table also has. The code then leads to
    // neither.
    let [table] = <[_; 1]>::try_from(found).or(Err(Refusal::UnknownCode))?;
    let key = platform.hold(&table).await?.table().key(Pass::Invitation);
    Ok(Reply::Found { table, key })
}

pub(crate) async fn command(
    platform: &impl Platform,
    allowance: &impl Allowance,
    id: &TableId,
    asker: Asker<'_>,
    seen: Version,
    mut command: Command,
) -> Result<Reply, Refusal> {
    if let Command::Fill { bot, .. } = &mut command {
        engage(bot, allowance)?;
    }
    let is_rematch = matches!(command, Command::Rematch {});
    // The table held may be out of date. Storing an entry would reveal that, but a refusal stores
    // nothing, so before refusing, read the latest version and decide again. A rematch copies names
    // before it stores its entry, so it always reads the latest.
    let mut looked = is_rematch;
    loop {
        let hold = if looked { platform.hold_latest(id).await? } else { platform.hold(id).await? };
        let table = hold.table();
        let sender = asker.at(table);
        let decision = hold.with_presence(|presence| {
            table.decide(sender.clone(), seen, &command, presence, platform.now())
        });
        let entry = match decision {
            Ok(Decision::Append(entry)) => *entry,
            Ok(Decision::Repeated(version)) => match table.next() {
                Some(next) if is_rematch && !exists(platform, &next).await? => {
                    hold.append(Entry::rematch_cancelled(None, platform.now())).await?;
                    continue;
                }
                _ => return Ok(Reply::done(version)),
            },
            Err(_) if !looked => {
                looked = true;
                continue;
            }
            Err(refusal) => {
                let view = table.is_member(&sender.player).then(|| table.view(&sender.player));
                return Ok(Reply::refused(refusal, view));
            }
        };
        // The next table is created first, so that nobody is ever sent to one that does not exist.
        if is_rematch {
            allowance.spend(Expense::Tables(1))?;
            let first =
                table.rematch(id, sender.clone(), platform.fresh_secret()?, platform.now())?;
            platform.create(&table.rematch_id(&sender), first).await?;
        }
        let version = table.version() + 1;
        if hold.append(entry).await? == Appended::Stored {
            return Ok(Reply::done(version));
        }
    }
}

async fn exists(platform: &impl Platform, id: &TableId) -> Result<bool, Refusal> {
    match platform.hold_latest(id).await {
        Err(Refusal::NoSuchTable) => Ok(false),
        held => held.map(|_| true),
    }
}

/// A game that is gone already counts as removed, so that the request can be sent again. If the player
/// removed it at some earlier time, it is kept if it has been played since.
pub(crate) async fn remove(
    platform: &impl Platform,
    id: &TableId,
    asker: Asker<'_>,
    removed_at: Option<u64>,
) -> Result<(), Refusal> {
    loop {
        let hold = match platform.hold_latest(id).await {
            Err(Refusal::NoSuchTable) => return Ok(()),
            held => held?,
        };
        if removed_at.is_some_and(|at| hold.table().updated_at() > at) {
            return Err(Refusal::Stale);
        }
        let sender = asker.at(hold.table());
        let (done, offered_at) = match hold.table().removal(sender.clone(), platform.now()) {
            Removal::Needless => return Ok(()),
            Removal::Leave(entry) => (hold.append(*entry).await?, None),
            Removal::Delete { offered_at } => (hold.delete().await?, offered_at),
        };
        if let (Appended::Stored, Some(previous)) = (&done, offered_at) {
            // If this fails, the next request for a rematch finds the table gone, and mends it.
            cancel_rematch(platform, &previous, id, sender).await.ok();
        }
        // The table may list an alias too.
        if done == Appended::Stored && asker.identity.aliases.is_empty() {
            return Ok(());
        }
    }
}

/// Removes a game for a player who has sent no request.
pub(crate) async fn remove_for(
    platform: &impl Platform,
    id: &TableId,
    identity: &Identity,
    removed_at: Option<u64>,
) -> Result<(), Refusal> {
    // No request has an empty id, so this cannot be taken for one that was sent again.
    remove(platform, id, Asker { identity, id: "" }, removed_at).await
}

async fn cancel_rematch(
    platform: &impl Platform,
    id: &TableId,
    next: &TableId,
    sender: Sender,
) -> Result<(), Refusal> {
    let hold = platform.hold_latest(id).await?;
    if hold.table().next().as_ref() == Some(next) {
        hold.append(Entry::rematch_cancelled(Some(sender), platform.now())).await?;
    }
    Ok(())
}
