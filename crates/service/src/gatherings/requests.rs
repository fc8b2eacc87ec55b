//! Answering requests about gatherings.

use thinnai_gathering::{Command, Decision, Founding, Gathering, MemberId, Ticket};
use thinnai_table::{Fixture, GatheringId, Pass, Refusal, Sender, TableId, Version};

use super::messages::GatheringAction;
use crate::{
    Allowance, Appended, Expense, FollowGathering, Hold, HoldGathering, NamedRecord, Offerer,
    Online, Platform, Reply, players::offers::offer, unless_lost,
};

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
pub(crate) struct Asking<'a, P, A> {
    pub platform: &'a P,
    pub allowance: &'a A,
    pub offerer: Offerer<'a>,
    pub id: &'a str,
}

impl<P: Online, A: Allowance> Asking<'_, P, A> {
    /// A refusal leaves `follower` as it was.
    pub async fn answer(
        &self,
        id: &GatheringId,
        key: Option<String>,
        action: GatheringAction,
        follower: &mut Option<Box<P::Follower>>,
    ) -> Result<Reply, Refusal> {
        let Self { platform, allowance, offerer: Offerer { identity, .. }, .. } = *self;
        let admitted = async || {
            let gathering = self.platform.read_gathering(id).await?;
            gathering.admit(identity, key.as_deref()).map(|_| gathering)
        };
        match action {
            GatheringAction::Open { detail } => {
                let (opened, reply) =
                    platform.follow(allowance, id, (identity, key), detail).await?;
                *follower = Some(opened.into());
                Ok(reply)
            }
            GatheringAction::Close {} => {
                follower.take_if(|follower| follower.id() == id);
                Ok(Reply::Closed)
            }
            GatheringAction::Command { command } => {
                follower.iter_mut().for_each(|follower| follower.hurry());
                let version = self.command(id, key.as_deref(), &command).await?;
                Ok(Reply::Done { version, ticket: self.ticket(id, &command).await? })
            }
            GatheringAction::Challenge { member } => {
                admitted().await?;
                Ok(Reply::Created { table: self.challenge(id, member).await? })
            }
            GatheringAction::Watch { table } => {
                let (gathering, hold) = (admitted().await?, platform.hold_latest(&table).await?);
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
        Sender { player: self.offerer.identity.player.clone(), id: self.id.to_owned() }
    }

    pub async fn found(&self, founding: Founding) -> Result<Reply, Refusal> {
        let id = GatheringId::created_by(&self.sender());
        let first = founding.into_entry(
            self.sender(),
            self.platform.fresh_secret()?,
            self.platform.now(),
        )?;
        self.allowance.spend(Expense::Tables(1))?;
        self.platform.found(&id, first).await?;
        Ok(Reply::Gathered { gathering: id, key: None })
    }

    async fn command(
        &self,
        id: &GatheringId,
        key: Option<&str>,
        command: &Command,
    ) -> Result<Version, Refusal> {
        let is_organiser =
            self.platform.read_gathering(id).await?.is_organiser(self.offerer.identity);
        // Estimating a plan and drawing a round take work even if they are refused.
        match command {
            Command::StartRound { .. } if is_organiser => {
                self.allowance.spend(Expense::Tables(1))?;
                // Two members who have just become one player must not be paired.
                self.platform.reconcile(id).await?;
            }
            Command::Plan { .. } => self.allowance.spend(Expense::Reaction)?,
            _ if !is_organiser => self.allowance.spend(Expense::Reaction)?,
            _ => {}
        }
        let mut unpaid = tables_for(command);
        loop {
            let held = self.platform.hold_gathering(id).await?;
            let decide = |presence: &_| {
                held.gathering().decide(
                    (self.offerer.identity, self.id, key),
                    command,
                    presence,
                    self.platform.now(),
                )
            };
            let entry = match held.with_presence(decide)? {
                Decision::Append(entry) => *entry,
                Decision::Repeated(version) => return Ok(version),
            };
            self.allowance.spend(Expense::Tables(std::mem::take(&mut unpaid)))?;
            let version = held.gathering().version() + 1;
            if held.append(entry).await? == Appended::Stored {
                return Ok(version);
            }
        }
    }

    /// The link and code of the place that a command has offered, if it has.
    async fn ticket(&self, id: &GatheringId, command: &Command) -> Result<Option<Ticket>, Refusal> {
        let Self { platform, offerer, .. } = *self;
        let &Command::OfferPlace { member, offered: true } = command else { return Ok(None) };
        let Some(key) = self.platform.read_gathering(id).await?.place_key(member, offerer.identity)
        else {
            return Ok(None);
        };
        offer(platform, Some(id), offerer, &key).await.map(Some)
    }

    /// A challenge that has yet to be answered stands for any more to the same member.
    async fn challenge(&self, id: &GatheringId, other: MemberId) -> Result<TableId, Refusal> {
        let fixture = {
            let held = self.platform.hold_gathering(id).await?;
            let own = held.gathering().member(self.offerer.identity).ok_or(Refusal::NotAMember)?;
            held.with_presence(|presence| held.gathering().challenge([own, other], presence))?
        };
        for (table, summary) in self.platform.summaries(&self.offerer.identity.player, 0).await? {
            let own = summary.filter(|summary| summary.gathering() == Some(id));
            if own.is_some_and(|summary| summary.challenged() == fixture.challenged()) {
                return Ok(table);
            }
        }
        self.allowance.spend(Expense::Tables(1))?;
        let table = TableId::created_by(&self.sender());
        make(self.platform, &table, fixture).await.map(|()| table)
    }

    async fn records(
        &self,
        gathering: &Gathering,
        contest: Version,
        skip: u32,
    ) -> Result<Reply, Refusal> {
        let (games, mut records) = (gathering.games(contest)?, Vec::new());
        for game in games.iter().skip(skip as usize).take(RECORDS_PAGE as usize) {
            let Some(hold) = unless_lost(self.platform.hold_latest(&game.table).await)? else {
                continue;
            };
            let (name, record) = game.record(hold.table().record());
            records.push(NamedRecord { name, text: record.to_string() });
        }
        let next = skip.checked_add(RECORDS_PAGE).filter(|&next| (next as usize) < games.len());
        Ok(Reply::Records { records, next })
    }
}

/// Makes one of a gathering's tables, unless it exists.
pub async fn make(platform: &impl Platform, id: &TableId, fixture: Fixture) -> Result<(), Refusal> {
    let secrets = [platform.fresh_secret()?, platform.fresh_secret()?];
    platform.create(id, fixture.into_entry(secrets, platform.now())).await
}
