//! Following a gathering on a connection, and the messages that follow.

use std::{collections::HashMap, sync::Arc, time::Duration};

use thinnai_gathering::{Decided, GatheringView, MOST_MEMBERS, Own, Summons};
use thinnai_service::{
    Allowance, Detail, Expense, FollowGathering, GatheringId, Identity, Presence, Refusal, Reply,
    TableId, Version,
};
use tokio::{
    sync::watch,
    time::{Instant, sleep_until},
};

use super::{
    live::{GatheringRoom, Snapshot},
    presence::Present,
};
use crate::{server::Server, time::now};

/// A view grows with the members, and goes to each of them, so a larger one is sent less often.
const GAP_FOR_EACH_MEMBER: Duration = Duration::from_millis(5);

/// The gathering that a connection follows, and what it was last sent.
pub(crate) struct GatheringFollower {
    id: GatheringId,
    key: Option<String>,
    detail: Detail,
    snapshots: watch::Receiver<Result<Arc<Snapshot>, Refusal>>,
    view: Arc<GatheringView>,
    own: Own,
    /// No other view is sent before this, unless it changes the player's own standing.
    quiet_until: Instant,
    is_view_held_back: bool,
    /// Each of these is absent until it has first been sent.
    summons: Option<(Option<Summons>, Option<Decided>)>,
    boards: Option<Vec<(TableId, Version)>>,
    /// Whether the player is in a contest whose clocks may be running.
    is_timed: bool,
    pub present: Present,
}

impl GatheringFollower {
    /// Returns the reply to `open` as well.
    pub async fn open(
        server: &Server,
        allowance: &impl Allowance,
        room: Arc<GatheringRoom>,
        (identity, key): (&Identity, Option<String>),
        detail: Detail,
    ) -> Result<(Self, Reply), Refusal> {
        let gathering = room.hold().await?.gathering;
        let own = gathering.own(identity, key.as_deref())?;
        let view = room.with_presence(|presence| gathering.view(presence));
        if own.member.is_none() {
            let members = view.members.iter().filter(|member| member.here).count();
            let others = room.with_presence(Presence::connections).saturating_sub(members);
            // Those who have yet to join are among the others, so there must be room for them all.
            allowance.spend(Expense::Watcher(others.saturating_sub(MOST_MEMBERS)))?;
        }
        // Arriving prompts a new snapshot, so this comes first.
        let (id, snapshots) = (room.id.clone(), room.snapshot.subscribe());
        let present = Present::begin(server.clone(), room, gathering.visitor(identity).clone());
        let follower = Self {
            id,
            key,
            detail,
            snapshots,
            view: Arc::new(view),
            own,
            quiet_until: Instant::now(),
            is_view_held_back: false,
            summons: None,
            boards: None,
            is_timed: false,
            present,
        };
        let reply = if detail >= Detail::View { follower.view_reply() } else { Reply::Noted };
        Ok((follower, reply))
    }

    /// When to check that the client can still be heard, if that matters.
    pub fn check_at(&self) -> Option<Instant> {
        self.present.check_at().filter(|_| self.is_timed)
    }

    /// Waits until there may be something to send.
    pub async fn changed(&mut self) {
        tokio::select! {
            Ok(()) = self.snapshots.changed() => {}
            () = sleep_until(self.quiet_until), if self.is_view_held_back => {}
            else => std::future::pending().await,
        }
    }

    /// What to send now. After an error, the gathering can no longer be followed.
    pub fn catch_up(&mut self, identity: &Identity) -> Result<Vec<Reply>, Refusal> {
        let snapshot = self.snapshots.borrow_and_update().clone()?;
        self.is_view_held_back = false;
        // A snapshot that was being read as the gathering was opened may be older than the reply.
        if snapshot.view.version < self.view.version {
            return Ok(Vec::new());
        }
        let own = snapshot.gathering.own(identity, self.key.as_deref())?;
        let summons =
            own.member.and_then(|member| snapshot.gathering.summons(member, &snapshot.tables));
        let news = (summons, own.member.and_then(|member| snapshot.gathering.decided(member)));
        self.is_timed = own.member.is_some_and(|member| snapshot.gathering.is_timed(member));
        let mut replies = Vec::from_iter(self.new_view(&snapshot, own));
        if self.summons.replace(news.clone()).as_ref() != Some(&news) {
            let (summons, decided) = news;
            replies.push(Reply::Summons { gathering: self.id.clone(), summons, decided });
        }
        replies.extend(self.new_boards(&snapshot));
        Ok(replies)
    }

    fn view_reply(&self) -> Reply {
        let (view, own) = (Box::new((*self.view).clone()), self.own.clone());
        Reply::Gathering { gathering: self.id.clone(), view, own, now: now() }
    }

    fn new_view(&mut self, snapshot: &Snapshot, own: Own) -> Option<Reply> {
        if self.detail < Detail::View
            || (own == self.own && Arc::ptr_eq(&snapshot.view, &self.view))
        {
            return None;
        } else if own == self.own && Instant::now() < self.quiet_until {
            self.is_view_held_back = true;
            return None;
        }
        (self.view, self.own) = (snapshot.view.clone(), own);
        self.quiet_until = Instant::now() + GAP_FOR_EACH_MEMBER * self.view.members.len() as u32;
        Some(self.view_reply())
    }

    fn new_boards(&mut self, Snapshot { gathering, tables, .. }: &Snapshot) -> Option<Reply> {
        let shown = (self.detail == Detail::Boards).then(|| gathering.on_the_wall(tables))?;
        let versions: Vec<_> =
            shown.iter().map(|&(id, _)| (id.clone(), tables[id].version())).collect();
        let sent = self.boards.replace(versions);
        if sent == self.boards {
            return None;
        }
        let sent: HashMap<_, _> = sent.into_iter().flatten().collect();
        let changed = shown.iter().filter(|(id, _)| sent.get(id) != Some(&tables[id].version()));
        Some(Reply::Boards {
            gathering: self.id.clone(),
            changed: changed.map(|&(id, board)| gathering.board(id, board, &tables[id])).collect(),
            tables: shown.iter().map(|&(id, _)| id.clone()).collect(),
            now: now(),
        })
    }
}

impl FollowGathering for GatheringFollower {
    fn id(&self) -> &GatheringId {
        &self.id
    }

    fn hurry(&mut self) {
        self.quiet_until = Instant::now();
    }
}
