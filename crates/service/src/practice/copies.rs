//! A server's notebook, as a device reads and replaces it.

use thinnai_table::{Identity, Refusal};

use super::{
    notebook::{Notebook, digest},
    removed::sweep,
};
use crate::{Allowance, Appended, Expense, Platform};

pub(crate) async fn read(platform: &impl Platform, identity: &Identity) -> Result<String, Refusal> {
    Ok(Notebook::merged(&platform.notebooks(&identity.player).await?)?.text())
}

/// Returns the notebook as it has been stored.
pub(crate) async fn keep(
    platform: &impl Platform,
    allowance: &impl Allowance,
    identity: &Identity,
    replacing: &str,
    text: &str,
) -> Result<String, Refusal> {
    let unreadable = |_| Refusal::Malformed { detail: "`text` is not a notebook".to_owned() };
    // A number that is too large is read as infinity, and could not be read a second time.
    let notebook = Notebook::read(text).and_then(|once| Notebook::read(&once.text()));
    let mut notebook = notebook.map_err(unreadable)?.within_limits();
    let stored = platform.notebooks(&identity.player).await?;
    if digest(&Notebook::merged(&stored)?.text()) != replacing {
        return Err(Refusal::Stale);
    } else if stored.is_empty() {
        allowance.spend(Expense::Tables(1))?;
    }
    sweep(platform, identity, &mut notebook, None).await?;
    match platform.keep_notebook(&identity.player, &stored, notebook.text()).await? {
        Appended::Stored => Ok(notebook.text()),
        Appended::Raced => Err(Refusal::Stale),
    }
}
