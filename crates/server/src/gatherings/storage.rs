//! Keeping gatherings for the service.

use thinnai_gathering::Entry;
use thinnai_service::{Allowance, Detail, GatheringId, Identity, KeepsGatherings, Refusal, Reply};

use super::{follower::GatheringFollower, live::HeldGathering, reconcile::reconcile};
use crate::server::Server;

impl KeepsGatherings for Server {
    type Held = HeldGathering;
    type Follower = GatheringFollower;

    async fn found(&self, id: &GatheringId, first: Entry) -> Result<(), Refusal> {
        self.gatherings.open(id).found(first).await
    }

    async fn hold_gathering(&self, id: &GatheringId) -> Result<HeldGathering, Refusal> {
        self.gatherings.open(id).hold().await
    }

    async fn reconcile(&self, id: &GatheringId) -> Result<(), Refusal> {
        reconcile(self, &self.gatherings.open(id)).await.map(drop)
    }

    async fn follow(
        &self,
        allowance: &impl Allowance,
        id: &GatheringId,
        reader: (&Identity, Option<String>),
        detail: Detail,
    ) -> Result<(GatheringFollower, Reply), Refusal> {
        GatheringFollower::open(self, allowance, self.gatherings.open(id), reader, detail).await
    }
}
