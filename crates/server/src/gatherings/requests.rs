//! Answering requests about gatherings.

use std::sync::Arc;

use thinnai_gathering::{Command, Decision, Founding, Gathering, MemberId, Ticket};
use thinnai_service::{
    Allowance, Appended, Expense, GatheringAction, GatheringId, GatheringRequest, Hold, Identity,
    NamedRecord, Offerer, Pass, Platform, Player, Refusal, Reply, Sender, TableId, Version,
};

use super::{
    follower::GatheringFollower,
    live::GatheringRoom,
    reconcile::{make, reconcile},
};
use crate::{server::Server, time::now};

const RECORDS_PAGE: u32 = 20;

/// How many tables a command counts as, if it is accepted.
fn tables_for(command: &Command) -> usize {
    match command {
        Command::Plan { members, .. } | Command::Enter { members } => 1 + members.len(),
        Command::Join { .. } | Command::Seek { seeking: true } => 1,
        _ => 0,
    }
}

/// One request, and who has sent it.
pub(crate) struct Asking<'a, A> {
    pub server: &'a Server,
    pub allowance: &'a A,
    pub identity: &'a Identity,
    pub device: &'a Player,
    pub id: &'a str,
}

impl<A: Allowance> Asking<'_, A> {
    /// A refusal leaves `follower` as it was.
    pub async fn answer(
        &self,
        request: GatheringRequest,
        follower: &mut Option<Box<GatheringFollower>>,
    ) -> Result<Reply, Refusal> {
        let Self { server, allowance, identity, .. } = *self;
        let (id, key, action) = match request {
            GatheringRequest::Found(founding) => return self.found(founding).await,
            GatheringRequest::About { gathering, key, action } => (gathering, key, action),
        };
        let room = server.gatherings.open(&id);
        let admitted = async || {
            let gathering = room.read().await?;
            gathering.admit(identity, key.as_deref()).map(|_| gathering)
        };
        match action {
            GatheringAction::Open { detail } => {
                let (opened, reply) =
                    GatheringFollower::open(server, allowance, room, (identity, key), detail)
                        .await?;
                *follower = Some(opened.into());
                Ok(reply)
            }
            GatheringAction::Close {} => {
                follower.take_if(|follower| follower.id == id);
                Ok(Reply::Closed)
            }
            GatheringAction::Command { command } => {
                follower.iter_mut().for_each(|follower| follower.hurry());
                let version = self.command(&room, key.as_deref(), &command).await?;
                Ok(Reply::Done { version, ticket: self.ticket(&room, &command).await? })
            }
            GatheringAction::Challenge { member } => Ok(Reply::Created {
                table: self.challenge(&room, &*admitted().await?, member).await?,
            }),
            GatheringAction::Watch { table } => {
                let (gathering, hold) = (admitted().await?, server.hold_latest(&table).await?);
                let key = gathering
                    .may_show(hold.table().summary())
                    .then(|| hold.table().key(Pass::Watch));
                Ok(Reply::Found { table, key: key.ok_or(Refusal::NotYourTable)? })
            }
            GatheringAction::Round { round } => Ok(Reply::Round(admitted().await?.round(round)?)),
            GatheringAction::Sheet { contest } => {
                Ok(Reply::Sheet { text: admitted().await?.sheet(contest)? })
            }
            GatheringAction::Records { contest, skip } => {
                self.records(&*admitted().await?, contest, skip).await
            }
        }
    }

    fn sender(&self) -> Sender {
        Sender { player: self.identity.player.clone(), id: self.id.to_owned() }
    }

    async fn found(&self, founding: Founding) -> Result<Reply, Refusal> {
        let id = GatheringId::created_by(&self.sender());
        let first = founding.into_entry(self.sender(), self.server.fresh_secret()?, now())?;
        self.allowance.spend(Expense::Tables(1))?;
        self.server.gatherings.open(&id).found(first).await?;
        Ok(Reply::Gathered { gathering: id, key: None })
    }

    async fn command(
        &self,
        room: &Arc<GatheringRoom>,
        key: Option<&str>,
        command: &Command,
    ) -> Result<Version, Refusal> {
        let is_organiser = room.read().await?.is_organiser(self.identity);
        // Estimating a plan and drawing a round take work even if they are refused.
        match command {
            Command::StartRound { .. } if is_organiser => {
                self.allowance.spend(Expense::Tables(1))?;
                // Two members who have just become one player must not be paired.
                reconcile(self.server, room).await?;
            }
            Command::Plan { .. } => self.allowance.spend(Expense::Reaction)?,
            _ if !is_organiser => self.allowance.spend(Expense::Reaction)?,
            _ => {}
        }
        let mut unpaid = tables_for(command);
        loop {
            let held = room.hold().await?;
            let decide = |presence: &_| {
                held.gathering.decide((self.identity, self.id, key), command, presence, now())
            };
            let entry = match room.with_presence(decide)? {
                Decision::Append(entry) => *entry,
                Decision::Repeated(version) => return Ok(version),
            };
            self.allowance.spend(Expense::Tables(std::mem::take(&mut unpaid)))?;
            let version = held.gathering.version() + 1;
            if held.append(entry).await? == Appended::Stored {
                return Ok(version);
            }
        }
    }

    /// The link and code of the place that a command has offered, if it has.
    async fn ticket(
        &self,
        room: &Arc<GatheringRoom>,
        command: &Command,
    ) -> Result<Option<Ticket>, Refusal> {
        let Self { server, identity, device, .. } = *self;
        let &Command::OfferPlace { member, offered: true } = command else { return Ok(None) };
        let Some(key) = room.read().await?.place_key(member, identity) else { return Ok(None) };
        server.offer_in(Some(&room.id), Offerer { identity, device }, &key).await.map(Some)
    }

    /// A challenge that has yet to be answered stands for any more to the same member.
    async fn challenge(
        &self,
        room: &Arc<GatheringRoom>,
        gathering: &Gathering,
        other: MemberId,
    ) -> Result<TableId, Refusal> {
        let own = gathering.member(self.identity).ok_or(Refusal::NotAMember)?;
        let fixture = room.with_presence(|presence| gathering.challenge([own, other], presence))?;
        for (table, summary) in self.server.summaries(&self.identity.player, 0).await? {
            let own = summary.filter(|summary| summary.gathering() == Some(&room.id));
            if own.is_some_and(|summary| summary.challenged() == fixture.challenged()) {
                return Ok(table);
            }
        }
        self.allowance.spend(Expense::Tables(1))?;
        let table = TableId::created_by(&self.sender());
        make(self.server, &table, fixture).await.map(|()| table)
    }

    async fn records(
        &self,
        gathering: &Gathering,
        contest: Version,
        skip: u32,
    ) -> Result<Reply, Refusal> {
        let (games, mut records) = (gathering.games(contest)?, Vec::new());
        for game in games.iter().skip(skip as usize).take(RECORDS_PAGE as usize) {
            let (name, record) = match self.server.hold_latest(&game.table).await {
                Ok(hold) => game.record(hold.table().record()),
                // A game that has expired, or is damaged, must not hide the others.
                Err(Refusal::NoSuchTable | Refusal::Damaged) => continue,
                Err(refusal) => return Err(refusal),
            };
            records.push(NamedRecord { name, text: record.to_string() });
        }
        let next = skip.checked_add(RECORDS_PAGE).filter(|&next| (next as usize) < games.len());
        Ok(Reply::Records { records, next })
    }
}
