//! Asking a server, from a tab.

use serde::{Deserialize, Serialize, de::DeserializeOwned};
use serde_json::{Value, json};
use thinnai_table::Refusal;

use crate::sync::messages::{Ownership, SyncAction};

pub trait Server {
    /// Gives a request an id, sends it, and returns the reply. There is none without a connection.
    async fn ask(&self, request: String) -> Option<String>;
}

/// A refusal as a page is told it. A newer server may give one that this release does not know.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setback(Value);

impl From<Refusal> for Setback {
    fn from(refusal: Refusal) -> Self {
        Self(json!(refusal))
    }
}

impl Setback {
    pub(super) fn is(&self, refusal: Refusal) -> bool {
        self.0["code"] == Self::from(refusal).0["code"]
    }

    /// Whether asking again would only get the same answer.
    pub(super) fn is_final(&self) -> bool {
        let finals = [
            Refusal::BadLog { version: 0 },
            Refusal::Damaged,
            Refusal::Malformed { detail: String::new() },
        ];
        finals.into_iter().any(|refusal| self.is(refusal))
    }
}

/// A server, and the owner in whose name it is asked.
pub(super) struct Line<'a, S> {
    pub server: &'a S,
    pub owner: Option<Ownership>,
}

#[derive(Deserialize)]
struct Heading {
    refusal: Option<Setback>,
}

impl<S: Server> Line<'_, S> {
    pub async fn ask<T: DeserializeOwned>(&self, action: SyncAction) -> Result<T, Setback> {
        let request = json!({"type": "sync", "owner": self.owner, "action": action});
        let reply = self.server.ask(request.to_string()).await.ok_or(Refusal::Unavailable)?;
        match serde_json::from_str(&reply) {
            Ok(Heading { refusal: Some(setback) }) => Err(setback),
            _ => Ok(serde_json::from_str(&reply).or(Err(Refusal::Unavailable))?),
        }
    }
}
