use thinnai_games::Position;
use thinnai_table::{Attendance, Pass, Player, Refusal, Sender, Table, TableId, Version};

use crate::{
    Allowance, Expense, Hold, Host, Reacted, Reaction, Reply, Request, Search, ServerMessage,
    TableFilter,
    automatic::with_motives,
    message::Listed,
    search::{Job, check_length},
    study, tables,
};

const FINISHED_PAGE: u32 = 12;

/// What a host must do about a message.
pub enum Answer {
    Send(Box<ServerMessage>),
    /// Run this search, unless one with its id is running already, and send its replies.
    Search(Box<Search>),
    /// Stop the search with this id, and send the message.
    Cancel(String, Box<ServerMessage>),
}

/// One connection's side of the conversation.
pub struct Session<H: Host> {
    player: Player,
    following: Option<Following<<H::Hold as Hold>::Visit>>,
}

/// The table that a connection gets updates of, and what it was last sent.
struct Following<Visit> {
    table: TableId,
    ticket: Ticket,
    version: Version,
    attendance: Attendance,
    /// Who the visit counts as present.
    visitor: Player,
    visit: Visit,
}

/// The key, and the choice of whether to watch, that a connection gave when it opened a table.
struct Ticket {
    key: Option<String>,
    watch: Option<bool>,
}

impl<H: Host> Session<H> {
    pub fn new(player: Player) -> Self {
        Self { player, following: None }
    }

    /// The visit to the table that is being followed.
    pub fn visit(&mut self) -> Option<&mut <H::Hold as Hold>::Visit> {
        self.following.as_mut().map(|following| &mut following.visit)
    }

    /// The table that is being followed, and the last version that was sent of it.
    pub fn followed(&self) -> Option<(&TableId, Version)> {
        self.following.as_ref().map(|following| (&following.table, following.version))
    }

    /// Answers one message.
    pub async fn handle(&mut self, host: &H, allowance: &impl Allowance, text: &str) -> Answer {
        let allowed = allowance.spend(Expense::Message(text.len()));
        let (id, request) = match Request::read(text) {
            Ok(read) => read,
            Err(refusal) => return Answer::Send(refusal),
        };
        let answer = match allowed {
            Ok(()) => self.dispatch(host, allowance, id.clone(), request).await,
            Err(refusal) => Err(refusal),
        };
        answer.unwrap_or_else(|why| Answer::Send(ServerMessage::refusal(id, why).into()))
    }

    /// The update to send if the table followed, or its attendance, has changed.
    pub async fn catch_up(&mut self, host: &H) -> Result<Option<ServerMessage>, Refusal> {
        let Some(following) = &mut self.following else { return Ok(None) };
        let hold = match host.hold(&following.table).await {
            Err(Refusal::NoSuchTable) => {
                self.following = None;
                return Ok(Some(ServerMessage::trouble(Refusal::NoSuchTable)));
            }
            held => held?,
        };
        let visitor = following.ticket.visitor(hold.table(), &self.player);
        if visitor != following.visitor {
            (following.visit, following.visitor) = (hold.visit(&visitor), visitor);
        }
        let unchanged = hold.table().version() == following.version
            && attendance(&hold, &self.player) == following.attendance;
        let since = Some(following.version);
        let update = || following.update(&hold, &self.player, since, host.now());
        Ok((!unchanged).then(update).map(|reply| ServerMessage { id: None, reply }))
    }

    async fn dispatch(
        &mut self,
        host: &H,
        allowance: &impl Allowance,
        id: String,
        request: Request,
    ) -> Result<Answer, Refusal> {
        let sender = Sender { player: self.player.clone(), id: id.clone() };
        let player = &self.player;
        let search = |job| Ok(Answer::Search(Box::new(Search { id: id.clone(), job })));
        let message = |reply| Box::new(ServerMessage { id: Some(id.clone()), reply });
        let reply = match request {
            Request::Create { setup } => tables::create(host, allowance, sender, setup).await?,
            Request::Find { code } => tables::find(host, allowance, &code).await?,
            Request::Command { table, version, command } => {
                tables::command(host, allowance, &table, sender, version, command).await?
            }
            Request::Open { table, key, since, watch } => {
                self.open(host, allowance, table, Ticket { key, watch }, since).await?
            }
            Request::Close { table } => {
                self.following.take_if(|following| following.table == table);
                Reply::Closed
            }
            Request::React { table, reaction } => {
                self.react(host, allowance, table, reaction).await?
            }
            Request::Remove { table } => {
                tables::remove(host, &table, sender).await?;
                Reply::Removed
            }
            Request::List {} => {
                Reply::Tables { tables: self.list(host, TableFilter::InProgress).await? }
            }
            Request::Finished { skip } => {
                let mut tables = self
                    .list(host, TableFilter::Finished { skip, take: FINISHED_PAGE + 1 })
                    .await?;
                let more = tables.len() > FINISHED_PAGE as usize;
                tables.truncate(FINISHED_PAGE as usize);
                Reply::Finished { tables, more, scores: host.scores(player).await? }
            }
            Request::About {} => Reply::About { address: host.address() },
            Request::Ping {} => {
                Reply::Pong { version: self.followed().map(|(_, version)| version) }
            }
            Request::Query { game, rules, position, actions } => {
                let start = Position::new(game, rules.as_deref(), position.as_deref())?;
                query(start, &actions.unwrap_or_default())?
            }
            Request::Record { table, key } => {
                study::record(host, player, &table, key.as_deref()).await?
            }
            Request::Read { base64 } => return search(Job::Read { base64 }),
            Request::Preview { table } => {
                let (position, version) = study::position_for_help(host, player, &table).await?;
                return search(Job::Preview(position, version));
            }
            Request::Hint { table } => {
                let (position, version) = study::position_for_help(host, player, &table).await?;
                return search(Job::Hint(position, version));
            }
            Request::Analyse { game, rules, position } => {
                let position = Position::new(game, Some(&rules), Some(&position))?;
                study::check_allowed(host, player, &[position]).await?;
                return search(Job::Analyse(position));
            }
            Request::Review { game, rules, position, actions } => {
                let start = Position::new(game, Some(&rules), Some(&position))?;
                return search(study::review(host, player, start, actions).await?);
            }
            Request::Puzzle { pick } => return search(study::puzzle(host, player, pick).await?),
            Request::Cancel { request } => {
                return Ok(Answer::Cancel(request, message(Reply::Closed)));
            }
        };
        Ok(Answer::Send(message(reply)))
    }

    async fn open(
        &mut self,
        host: &H,
        allowance: &impl Allowance,
        id: TableId,
        ticket: Ticket,
        since: Option<Version>,
    ) -> Result<Reply, Refusal> {
        let hold = host.hold_latest(&id).await?;
        let table = hold.table();
        let here_already = self.following.as_ref().is_some_and(|following| following.table == id);
        // A crowd of watchers must not keep anyone from a seat.
        if table.admit(&self.player, ticket.key.as_deref())?.is_some()
            && !ticket.gives_a_seat(table, &self.player)
            && !here_already
        {
            let onlookers = hold.with_presence(|presence| table.onlookers(presence));
            allowance.spend(Expense::Watcher(onlookers))?;
        }
        let visitor = ticket.visitor(table, &self.player);
        let visit = match self.following.take() {
            Some(following) if here_already && following.visitor == visitor => following.visit,
            _ => hold.visit(&visitor),
        };
        let (version, attendance) = (table.version(), attendance(&hold, &self.player));
        let following = Following { table: id, ticket, version, attendance, visitor, visit };
        Ok(self.following.insert(following).update(&hold, &self.player, since, host.now()))
    }

    async fn react(
        &self,
        host: &H,
        allowance: &impl Allowance,
        table: TableId,
        reaction: Reaction,
    ) -> Result<Reply, Refusal> {
        let hold = host.hold_latest(&table).await?;
        let seat = hold.table().seats_of(&self.player).next().ok_or(Refusal::NotYourTable)?;
        allowance.spend(Expense::Reaction)?;
        hold.announce(Reacted { table, seat, reaction });
        Ok(Reply::Done { version: hold.table().version() })
    }

    async fn list(&self, host: &H, filter: TableFilter) -> Result<Vec<Listed>, Refusal> {
        let mut tables = Vec::new();
        for table in host.tables(&self.player, filter).await? {
            match host.hold_latest(&table).await {
                Ok(hold) => tables.push(Listed { table, view: hold.table().view(&self.player) }),
                // One game that is damaged, or has just been removed, must not hide the others.
                Err(Refusal::Damaged | Refusal::NoSuchTable) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(tables)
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
    fn update(&mut self, hold: &impl Hold, to: &Player, since: Option<Version>, now: u64) -> Reply {
        let table = hold.table();
        (self.version, self.attendance) = (table.version(), attendance(hold, to));
        Reply::Update {
            table: self.table.clone(),
            update: with_motives(table.update(to, since)),
            company: self.attendance.clone(),
            pass: self.ticket.pass(table),
            vacancy: table.vacancy(to, self.ticket.key.as_deref()),
            now,
        }
    }
}

fn query(mut position: Position, actions: &[String]) -> Result<Reply, Refusal> {
    check_length(actions)?;
    let Some((last, earlier)) = actions.split_last() else {
        return Ok(Reply::View { view: position.view(), last: None });
    };
    earlier.iter().try_for_each(|action| position.advance(action).map(drop))?;
    let last = Some(position.play(last)?);
    Ok(Reply::View { view: position.view(), last })
}

fn attendance(hold: &impl Hold, player: &Player) -> Attendance {
    hold.with_presence(|presence| hold.table().attendance(player, presence))
}
