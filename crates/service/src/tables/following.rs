//! Opening a table on a connection, and the updates that follow.

use thinnai_table::{Company, Identity, Pass, Player, Refusal, Table, TableId, Update, Version};

use super::due::with_motives;
use crate::{Allowance, Expense, Hold, Platform, Reply};

/// The table that a connection gets updates of, and what it was last sent.
pub(crate) struct Following<Visit> {
    pub table: TableId,
    ticket: Ticket,
    pub version: Version,
    company: Company,
    /// Who the visit counts as present.
    visitor: Player,
    pub visit: Visit,
}

/// The key, and the choice of whether to watch, that a connection gave when it opened a table.
pub(crate) struct Ticket {
    pub key: Option<String>,
    pub watch: Option<bool>,
}

pub(crate) struct Opening {
    pub table: TableId,
    pub ticket: Ticket,
    pub since: Option<Version>,
    pub recent: bool,
}

impl Opening {
    /// Follows the table in place of `following`, which a refusal leaves as it was.
    pub async fn open<P: Platform>(
        self,
        platform: &P,
        allowance: &impl Allowance,
        identity: &Identity,
        following: &mut Option<Following<<P::Hold as Hold>::Visit>>,
    ) -> Result<Reply, Refusal> {
        let Self { table: id, ticket, since, recent } = self;
        let hold = platform.hold_latest(&id).await?;
        let table = hold.table();
        let player = identity.at(table);
        let here_already = following.as_ref().is_some_and(|following| following.table == id);
        // A crowd of watchers must not keep anyone from a seat.
        if table.admit(player, ticket.key.as_deref())?.is_some()
            && !ticket.gives_a_seat(table, player)
            && !here_already
        {
            let onlookers = hold.with_presence(|presence| table.onlookers(presence));
            allowance.spend(Expense::Watcher(onlookers))?;
        }
        let has_moves = since.is_some_and(|since| (1..=table.version()).contains(&since));
        let update = match recent && !has_moves {
            true if table.is_slow() => {
                table.recent(player, platform.last_look(&identity.player, &id).await?)
            }
            true => table.recent(player, None),
            false => table.update(player, since),
        };
        let visitor = ticket.visitor(table, player);
        let visit = match following.take() {
            Some(following) if here_already && following.visitor == visitor => following.visit,
            _ => hold.visit(&visitor),
        };
        let (version, company) = (table.version(), company(&hold, player));
        let opened = Following { table: id, ticket, version, company, visitor, visit };
        Ok(following.insert(opened).reply(table, player, update, platform.now()))
    }
}

impl Ticket {
    fn pass(&self, table: &Table) -> Option<Pass> {
        table.pass(self.key.as_deref()?)
    }

    fn gives_a_seat(&self, table: &Table, player: &Player) -> bool {
        matches!(self.pass(table), Some(Pass::Seat { .. }))
            || table.vacancy(player, self.key.as_deref()).is_some()
    }

    /// Whom presence counts. Someone yet to choose between sitting and watching is no watcher.
    fn visitor(&self, table: &Table, player: &Player) -> Player {
        let is_deciding = !table.is_member(player)
            && self.pass(table) != Some(Pass::Watch)
            && self.watch.map_or_else(|| self.gives_a_seat(table, player), |watch| !watch);
        if is_deciding { Player::at_the_door() } else { player.clone() }
    }
}

impl<Visit> Following<Visit> {
    /// The update to send if the table, or its company, has changed.
    pub fn catch_up(
        &mut self,
        hold: &impl Hold<Visit = Visit>,
        identity: &Identity,
        now: u64,
    ) -> Option<Reply> {
        let table = hold.table();
        let player = identity.at(table);
        let visitor = self.ticket.visitor(table, player);
        if visitor != self.visitor {
            (self.visit, self.visitor) = (hold.visit(&visitor), visitor);
        }
        let (since, company) = (self.version, company(hold, player));
        if table.version() == since && company == self.company {
            return None;
        }
        (self.version, self.company) = (table.version(), company);
        Some(self.reply(table, player, table.update(player, Some(since)), now))
    }

    fn reply(&self, table: &Table, to: &Player, update: Update, now: u64) -> Reply {
        Reply::Update {
            table: self.table.clone(),
            update: with_motives(update),
            company: self.company.clone(),
            pass: self.ticket.pass(table),
            vacancy: table.vacancy(to, self.ticket.key.as_deref()),
            now,
        }
    }
}

fn company(hold: &impl Hold, player: &Player) -> Company {
    hold.with_presence(|presence| hold.table().company(player, presence))
}
