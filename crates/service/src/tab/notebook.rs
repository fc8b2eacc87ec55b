//! The player's practice on a device, and merging it with the server's.

use thinnai_table::{Player, Refusal};

use super::{
    browser::{Browser, News},
    server::{Line, Server, Setback},
    tables::Tab,
};
use crate::{
    Appended, KeepsPractice, Notebooks,
    practice::notebook::{Notebook, digest},
    sync::messages::{StoredNotebook, SyncAction},
};

const OWN: &str = "own";
/// The server's notebook, as it was when the two were last merged.
const SYNCED: &str = "synced";

/// The texts under those two keys, at one moment.
#[derive(PartialEq)]
pub(super) struct Copies([Option<String>; 2]);

fn or_blank(text: Option<&String>) -> String {
    text.cloned().unwrap_or_else(|| Notebook::default().text())
}

impl Copies {
    fn own(&self) -> String {
        or_blank(self.0[0].as_ref())
    }

    fn synced(&self) -> String {
        or_blank(self.0[1].as_ref())
    }

    pub fn has_unsent(&self) -> bool {
        self.own() != self.synced()
    }
}

impl<B: Browser> KeepsPractice for Tab<B> {
    async fn notebooks(&self, player: &Player) -> Result<Notebooks, Refusal> {
        let stored = self.browser().values(&[OWN]).await?.into_iter().flatten();
        Ok(stored.map(|text| (player.clone(), 0, text)).collect())
    }

    async fn keep_notebook(
        &self,
        _: &Player,
        read: &Notebooks,
        text: String,
    ) -> Result<Appended, Refusal> {
        let was = read.first().map(|(.., was)| was.clone());
        let is_kept = self.browser().replace_values(&[OWN], &[was], &[Some(text)]).await?;
        self.browser().tell(News::Played);
        Ok(is_kept.into())
    }
}

impl<B: Browser> Tab<B> {
    pub(super) async fn copies(&self) -> Result<Copies, Refusal> {
        let values = self.browser().values(&[OWN, SYNCED]).await?;
        Ok(Copies(values.try_into().or(Err(Refusal::Unavailable))?))
    }

    async fn replace_copies(&self, was: &Copies, now: [Option<String>; 2]) -> Result<(), Refusal> {
        let is_kept =
            was.0 == now || self.browser().replace_values(&[OWN, SYNCED], &was.0, &now).await?;
        is_kept.then_some(()).ok_or(Refusal::Stale)
    }

    /// Forgets what the server had, so that all the practice here counts as new, unless it goes too.
    pub(super) async fn disown_notebook(&self, keeps_practice: bool) -> Result<(), Refusal> {
        let copies = self.copies().await?;
        self.replace_copies(&copies, [copies.0[0].clone().filter(|_| keeps_practice), None]).await
    }

    /// `listed` is the digest of the server's notebook, if that is known.
    pub(super) async fn merge_notebooks(
        &self,
        line: &Line<'_, impl Server>,
        mut copies: Copies,
        listed: Option<&String>,
    ) -> Result<(), Setback> {
        let mut theirs = copies.synced();
        if listed.is_some_and(|listed| *listed != digest(&theirs)) {
            theirs = line.ask::<StoredNotebook>(SyncAction::ReadNotebook {}).await?.text;
        } else if !copies.has_unsent() {
            return Ok(());
        }
        if copies.0[1].is_none() {
            // Without this, storage that is cleared meanwhile would look like practice that was removed.
            let marked = [copies.0[0].clone(), Some(copies.synced())];
            self.replace_copies(&copies, marked.clone()).await?;
            copies = Copies(marked);
        }
        let (own, server) = (Notebook::read(&copies.own())?, Notebook::read(&theirs)?);
        let merged = own.rebased(&Notebook::read(&copies.synced())?, &server);
        if merged != server {
            let keep = SyncAction::KeepNotebook { replacing: digest(&theirs), text: merged.text() };
            theirs = line.ask::<StoredNotebook>(keep).await?.text;
        }
        let latest = self.copies().await?;
        if latest.0[1] != copies.0[1] {
            return Err(Refusal::Stale.into());
        }
        // The player may have practised meanwhile.
        let now = match latest == copies {
            true => theirs.clone(),
            false => Notebook::read(&latest.own())?.rebased(&own, &Notebook::read(&theirs)?).text(),
        };
        Ok(self.replace_copies(&latest, [Some(now), Some(theirs)]).await?)
    }
}
