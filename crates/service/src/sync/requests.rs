//! Answering a device's `sync` requests.

use thinnai_table::{Identity, Refusal};

use super::{
    logs::{download, upload},
    messages::{FINISHED_LISTED, Listing, OwnerFate, Ownership, StoredNotebook, SyncAction},
};
use crate::{
    Allowance, Device, Online, Reply,
    lists::pages::summaries,
    practice::{self, notebook::digest},
    study::withheld,
    tables::requests::remove_for,
};

pub(crate) async fn answer(
    platform: &impl Online,
    allowance: &impl Allowance,
    (device, identity): (&Device, &Identity),
    owner: Option<Ownership>,
    action: SyncAction,
) -> Result<Reply, Refusal> {
    let fate = owner.map_or(OwnerFate::Unknown, |owner| fate_of(&owner, device, identity));
    Ok(match action {
        SyncAction::List {} => Reply::Listing(list(platform, device, identity, fate).await?.into()),
        // A request may be sent again on a new connection, after its device has been signed out.
        _ if fate != OwnerFate::Same => return Err(Refusal::OtherPlayer),
        SyncAction::Upload { table, after, entries } => {
            Reply::Uploaded(upload(platform, allowance, identity, (&table, after), &entries).await?)
        }
        SyncAction::Download { table, after } => {
            Reply::Log(download(platform, identity, &table, after).await?)
        }
        SyncAction::Remove { table, at } => {
            remove_for(platform, &table, identity, Some(at)).await?;
            practice::requests::drop_removed_game(platform, allowance, identity, &table).await;
            Reply::Removed
        }
        SyncAction::ReadNotebook {} => Reply::Notebook(StoredNotebook {
            text: practice::copies::read(platform, identity).await?,
        }),
        SyncAction::KeepNotebook { replacing, text } => {
            let kept = practice::copies::keep(platform, allowance, identity, &replacing, &text);
            Reply::Notebook(StoredNotebook { text: kept.await? })
        }
    })
}

/// Signing out gives a device a new player, who is never the one that its cookie alone would be.
fn fate_of(owner: &Ownership, device: &Device, identity: &Identity) -> OwnerFate {
    if identity.ids().any(|id| id.handle() == owner.player) {
        OwnerFate::Same
    } else if device.handle() == owner.device && identity.player != device.own_player() {
        OwnerFate::SignedOut
    } else {
        OwnerFate::Unknown
    }
}

async fn list(
    platform: &impl Online,
    device: &Device,
    identity: &Identity,
    fate: OwnerFate,
) -> Result<Listing, Refusal> {
    let (mut in_progress, mut has_guests, mut next) = (Vec::new(), false, Some(0));
    while let Some(skip) = next {
        let page;
        (page, next) = summaries(platform, identity, skip).await?;
        for (table, summary) in page.into_iter().filter(|(_, it)| it.result().is_none()) {
            has_guests |= summary.is_shared();
            in_progress.extend((!summary.is_shared()).then(|| (table, summary.mark())));
        }
    }
    let unhelped = if has_guests { withheld(platform, identity).await? } else { Vec::new() };
    let notebook = match practice::copies::read(platform, identity).await {
        Err(Refusal::Damaged) => None,
        read => Some(digest(&read?)),
    };
    Ok(Listing {
        fate,
        owner: Ownership { device: device.handle(), player: identity.player.handle() },
        has_other_devices: !identity.aliases.is_empty(),
        in_progress,
        finished: platform.finished_on_devices(&identity.player, FINISHED_LISTED as u32).await?,
        scores: platform.scores(&identity.player).await?,
        has_unhelped: !unhelped.is_empty(),
        withheld: unhelped.concat(),
        notebook,
    })
}
