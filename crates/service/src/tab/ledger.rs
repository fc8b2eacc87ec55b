//! What a device knows of its server. If this is lost, the device finds it out again, except for the
//! removals that it had yet to send.

use std::{cell::RefCell, collections::BTreeMap};

use serde::{Deserialize, Serialize};
use thinnai_table::{Mark, TableId};

use super::{browser::Browser, table_log::json};
use crate::sync::messages::{Listing, Ownership};

const KEY: &str = "ledger";

/// Later releases must read this, so it is only added to.
#[derive(Clone, Default, Serialize, Deserialize)]
#[serde(default)]
pub(super) struct Ledger {
    /// The server's last listing. The static site never has one.
    pub listing: Option<Listing>,
    pub sent: BTreeMap<TableId, Sent>,
    /// The tables that the server has yet to be told to remove, with when the player removed each.
    pub removed: BTreeMap<TableId, u64>,
}

/// A point up to which a log here is the same as the server's. Their times may differ.
#[derive(Clone, Copy, Serialize, Deserialize)]
pub(super) struct Sent {
    pub here: Mark,
    pub there: Mark,
}

impl Ledger {
    pub fn owner(&self) -> Option<Ownership> {
        self.listing.as_ref().map(|listing| listing.owner.clone())
    }
}

/// The ledger in storage, with a copy in memory for when storage fails.
#[derive(Default)]
pub(super) struct KeptLedger(RefCell<InMemory>);

#[derive(Default)]
struct InMemory {
    ledger: Ledger,
    is_unsaved: bool,
}

impl KeptLedger {
    pub async fn read(&self, browser: &impl Browser) -> Ledger {
        self.with_text(browser).await.0
    }

    async fn with_text(&self, browser: &impl Browser) -> (Ledger, Option<String>) {
        let stored = browser.values(&[KEY]).await.ok().and_then(|mut values| values.pop()?);
        let mut kept = self.0.borrow_mut();
        if let Some(text) = stored.as_ref().filter(|_| !kept.is_unsaved) {
            kept.ledger = serde_json::from_str(text).unwrap_or_default();
        }
        (kept.ledger.clone(), stored)
    }

    pub async fn amend(&self, browser: &impl Browser, change: impl Fn(&mut Ledger)) {
        loop {
            let (mut ledger, was) = self.with_text(browser).await;
            change(&mut ledger);
            let now = Some(json(&ledger));
            let stored = if now == was {
                Ok(true)
            } else {
                browser.replace_values(&[KEY], &[was], &[now]).await
            };
            if stored != Ok(false) {
                self.0.replace(InMemory { ledger, is_unsaved: stored.is_err() });
                return;
            }
        }
    }
}
