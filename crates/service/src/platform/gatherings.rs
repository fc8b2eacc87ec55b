//! Keeping gatherings, and following one on a connection.

use std::sync::Arc;

use thinnai_gathering::{Entry, Gathering};
use thinnai_table::{GatheringId, Identity, Presence, Refusal};

use crate::{Allowance, Appended, Reply, gatherings::messages::Detail};

pub trait KeepsGatherings {
    type Held: HoldGathering;
    type Follower: FollowGathering;

    /// Stores a new gathering's first entry, unless the gathering exists.
    async fn found(&self, id: &GatheringId, first: Entry) -> Result<(), Refusal>;

    /// Waits until nothing else here is using the gathering.
    async fn hold_gathering(&self, id: &GatheringId) -> Result<Self::Held, Refusal>;

    async fn read_gathering(&self, id: &GatheringId) -> Result<Arc<Gathering>, Refusal> {
        Ok(self.hold_gathering(id).await?.gathering().clone())
    }

    /// Does whatever is due between a gathering and its tables.
    async fn reconcile(&self, id: &GatheringId) -> Result<(), Refusal>;

    /// Begins to follow a gathering, with any key from its link. Returns the first reply too.
    async fn follow(
        &self,
        allowance: &impl Allowance,
        id: &GatheringId,
        reader: (&Identity, Option<String>),
        detail: Detail,
    ) -> Result<(Self::Follower, Reply), Refusal>;
}

/// A lock on a gathering, which lasts until it is dropped.
pub trait HoldGathering {
    fn gathering(&self) -> &Arc<Gathering>;

    fn with_presence<T>(&self, read: impl FnOnce(&Presence) -> T) -> T;

    /// Stores an entry durably as the next version.
    async fn append(self, entry: Entry) -> Result<Appended, Refusal>;
}

pub trait FollowGathering {
    fn id(&self) -> &GatheringId;

    /// Whoever has just sent a command sees its effect without a wait.
    fn hurry(&mut self);
}
