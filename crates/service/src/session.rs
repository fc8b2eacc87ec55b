use thinnai_games::Position;
use thinnai_table::{Command, Decision, Device, Player, Refusal, Sender, Setup, TableId, Version};

use crate::{
    Appended, Hold, Host, Reply, Request, ServerMessage, automatic::bot_named, message::Listed,
};

/// One connection's side of the conversation.
pub struct Session {
    device: Device,
    /// The table that gets updates, and the last version sent.
    following: Option<(TableId, Version)>,
}

impl Session {
    pub fn new(device: Device) -> Self {
        Self { device, following: None }
    }

    pub fn following(&self) -> Option<&TableId> {
        self.following.as_ref().map(|(table, _)| table)
    }

    /// Answers one message.
    pub async fn handle(&mut self, host: &impl Host, text: &str) -> ServerMessage {
        let (id, request) = match Request::read(text) {
            Ok(read) => read,
            Err(refusal) => return *refusal,
        };
        let sender = Sender { device: self.device.clone(), id: id.clone() };
        let reply = self.dispatch(host, sender, request).await;
        ServerMessage { id: Some(id), reply: reply.unwrap_or_else(|why| Reply::refused(why, None)) }
    }

    /// The update to send if the table followed has changed.
    pub async fn catch_up(&mut self, host: &impl Host) -> Result<Option<ServerMessage>, Refusal> {
        let Some((table, sent)) = self.following.clone() else { return Ok(None) };
        let reply = self.open(host, table, Some(sent)).await?;
        let changed = matches!(&reply, Reply::Update { update, .. } if update.view.version != sent);
        Ok(changed.then_some(ServerMessage { id: None, reply }))
    }

    async fn dispatch(
        &mut self,
        host: &impl Host,
        sender: Sender,
        request: Request,
    ) -> Result<Reply, Refusal> {
        match request {
            Request::Create { setup } => create(host, sender, setup).await,
            Request::Open { table, since } => self.open(host, table, since).await,
            Request::Close { table } => {
                self.following.take_if(|(followed, _)| *followed == table);
                Ok(Reply::Closed)
            }
            Request::Command { table, version, command } => {
                run_command(host, &table, sender, version, &command).await
            }
            Request::List {} => self.list(host).await,
            Request::Query { game, rules, position, actions } => {
                let mut position = Position::new(game, rules.as_deref(), position.as_deref())?;
                let mut last = None;
                for action in actions.unwrap_or_default() {
                    last = Some(position.play(&action)?);
                }
                Ok(Reply::View { view: position.view(), last })
            }
        }
    }

    async fn open(
        &mut self,
        host: &impl Host,
        id: TableId,
        since: Option<Version>,
    ) -> Result<Reply, Refusal> {
        let hold = host.hold(&id).await?;
        let table = hold.table();
        if !table.admits(&self.device) {
            return Err(Refusal::NotYourTable);
        }
        self.following = Some((id.clone(), table.version()));
        Ok(Reply::Update { table: id, update: table.update(&self.device, since) })
    }

    async fn list(&self, host: &impl Host) -> Result<Reply, Refusal> {
        let mut tables = Vec::new();
        for table in host.unfinished(&self.device).await? {
            match host.hold(&table).await {
                Ok(hold) => tables.push(Listed { table, view: hold.table().view(&self.device) }),
                // One damaged game must not hide the others.
                Err(Refusal::Damaged) => {}
                Err(refusal) => return Err(refusal),
            }
        }
        Ok(Reply::Tables { tables })
    }
}

async fn create(host: &impl Host, sender: Sender, mut setup: Setup) -> Result<Reply, Refusal> {
    for player in setup.seats.values_mut() {
        if let Player::Computer { bot } = player {
            *bot = bot_named(bot)?.name().to_owned();
        }
    }
    let table = TableId::created_by(&sender);
    host.create(&table, setup.into_entry(sender, host.fresh_seed()?, host.now())?).await?;
    Ok(Reply::Created { table })
}

async fn run_command(
    host: &impl Host,
    id: &TableId,
    sender: Sender,
    seen: Version,
    command: &Command,
) -> Result<Reply, Refusal> {
    loop {
        let hold = host.hold(id).await?;
        let table = hold.table();
        let version = table.version() + 1;
        match table.decide(sender.clone(), seen, command, host.now()) {
            Ok(Decision::Repeated(version)) => return Ok(Reply::Done { version }),
            Ok(Decision::Append(entry)) => {
                if hold.append(*entry).await? == Appended::Stored {
                    return Ok(Reply::Done { version });
                }
            }
            Err(refusal) => {
                let view = table.admits(&sender.device).then(|| table.view(&sender.device));
                return Ok(Reply::refused(refusal, view));
            }
        }
    }
}
