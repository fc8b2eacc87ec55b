//! Counting a connection as present at a gathering, for as long as it can be heard.

use std::{sync::Arc, time::Duration};

use thinnai_service::Player;
use tokio::time::Instant;

use super::{
    live::{GatheringRoom, LiveGathering},
    reconcile::start_reconciling,
};
use crate::{rooms::Visit, server::Server};

/// A network that fails closes nothing. So while clocks run, a client that has been quiet for this
/// long is pinged, and counts as gone after as long again. That is less than the shortest clock.
/// The connection itself is given longer, since a program may not read while it thinks.
const PULSE: Duration = Duration::from_secs(4);

pub(crate) struct Present {
    server: Server,
    room: Arc<GatheringRoom>,
    player: Player,
    visit: Option<Visit<LiveGathering>>,
    quiet_since: Instant,
    is_pinged: bool,
}

impl Present {
    pub fn begin(server: Server, room: Arc<GatheringRoom>, player: Player) -> Self {
        let quiet_since = Instant::now();
        let mut present = Self { server, room, player, visit: None, quiet_since, is_pinged: false };
        present.hear();
        present
    }

    /// Notes that the client has sent something.
    pub fn hear(&mut self) {
        (self.quiet_since, self.is_pinged) = (Instant::now(), false);
        let Self { server, room, player, .. } = self;
        self.visit.get_or_insert_with(|| {
            room.visit(player, || start_reconciling(server.clone(), room.clone()))
        });
    }

    /// When to [`check`](Self::check), if clocks are running.
    pub fn check_at(&self) -> Option<Instant> {
        self.visit.as_ref().map(|_| self.quiet_since + PULSE)
    }

    /// Says whether to ping the client. If it has been pinged already, it is no longer present.
    pub fn check(&mut self) -> bool {
        self.visit.take_if(|_| self.is_pinged);
        (self.quiet_since, self.is_pinged) = (Instant::now(), true);
        self.visit.is_some()
    }
}
