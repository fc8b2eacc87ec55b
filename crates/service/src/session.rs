use thinnai_games::Position;
use thinnai_table::{Identity, Player, Refusal, TableId, Version};

use crate::{
    Allowance, Caller, Expense, Hold, Offerer, Online, Platform, Reacted, Reaction, Reply, Request,
    Search, ServerMessage,
    gatherings::requests::Asking,
    lists::{overview, pages},
    players::{
        self,
        offers::{offer_seat, redeem},
        people,
    },
    practice,
    search::{Job, check_length},
    study,
    sync::{self, messages::SyncAction},
    tables::{
        following::{Following, Opening, Ticket},
        requests::{self, Asker},
    },
};

/// What a platform must do about a message.
pub enum Answer {
    Send(Box<ServerMessage>),
    /// Run this search, unless one with its id is running already, and send its replies.
    Search(Box<Search>),
    /// Stop the search with this id, and send the message.
    Cancel(String, Box<ServerMessage>),
}

impl Answer {
    /// Refuses a message, whatever it asks.
    pub fn refusing(text: &str, why: Refusal) -> Self {
        let refusal = |(id, _)| ServerMessage::refusal(id, why).into();
        Self::Send(Request::read(text).map_or_else(|malformed| malformed, refusal))
    }
}

/// One connection's side of the conversation.
pub struct Session<P: Platform> {
    identity: Identity,
    device: Player,
    following: Option<Following<<P::Hold as Hold>::Visit>>,
    /// Whether an overview or a listing has been sent, and no `changed` since.
    has_overview: bool,
}

impl<P: Platform> Session<P> {
    /// The session of a player who has only ever had one device.
    pub fn new(player: Player) -> Self {
        Self::at(player.clone(), player.into())
    }

    pub fn at(device: Player, identity: Identity) -> Self {
        Self { identity, device, following: None, has_overview: false }
    }

    fn offerer(&self) -> Offerer<'_> {
        Offerer { identity: &self.identity, device: &self.device }
    }

    pub fn identity(&self) -> &Identity {
        &self.identity
    }

    /// Whether to call [`Self::changed`] when any of the player's games changes.
    pub fn has_overview(&self) -> bool {
        self.has_overview
    }

    pub fn changed(&mut self) -> ServerMessage {
        self.has_overview = false;
        ServerMessage { id: None, reply: Reply::Changed }
    }

    /// The visit to the table that is being followed.
    pub fn visit(&mut self) -> Option<&mut <P::Hold as Hold>::Visit> {
        self.following.as_mut().map(|following| &mut following.visit)
    }

    /// The table that is being followed, and the last version that was sent of it.
    pub fn followed(&self) -> Option<(&TableId, Version)> {
        self.following.as_ref().map(|following| (&following.table, following.version))
    }

    /// Answers one message, on a platform that has no other players.
    pub async fn handle(&mut self, platform: &P, allowance: &impl Allowance, text: &str) -> Answer {
        match admit(platform, allowance, text).await {
            Ok((id, request)) => {
                or_refusal(self.dispatch(platform, allowance, &id, request).await, id)
            }
            Err(refusal) => Answer::Send(refusal),
        }
    }

    /// The update to send if the table followed, or its company, has changed.
    pub async fn catch_up(&mut self, platform: &P) -> Result<Option<ServerMessage>, Refusal> {
        let Some(following) = &mut self.following else { return Ok(None) };
        let hold = match platform.hold(&following.table).await {
            Err(Refusal::NoSuchTable) => {
                self.following = None;
                return Ok(Some(ServerMessage::trouble(Refusal::NoSuchTable)));
            }
            held => held?,
        };
        let update = following.catch_up(&hold, &self.identity, platform.now());
        Ok(update.map(|reply| ServerMessage { id: None, reply }))
    }

    async fn dispatch(
        &mut self,
        platform: &P,
        allowance: &impl Allowance,
        id: &str,
        request: Request,
    ) -> Result<Answer, Refusal> {
        let identity = &self.identity;
        let asker = Asker { identity, id };
        let search = |job| Ok(Answer::Search(Box::new(Search { id: id.to_owned(), job })));
        let message = |reply| Box::new(ServerMessage { id: Some(id.to_owned()), reply });
        let reply = match request {
            Request::Create { setup, challenge } => {
                requests::create(platform, allowance, asker, setup, challenge).await?
            }
            Request::Find { code, gatherings } => {
                requests::find(platform, allowance, &code, gatherings.unwrap_or(false)).await?
            }
            Request::Command { table, version, command } => {
                requests::command(platform, allowance, &table, asker, version, command).await?
            }
            Request::Open { table, key, since, watch, recent } => {
                let (ticket, recent) = (Ticket { key, watch }, recent.unwrap_or(false));
                let opening = Opening { table, ticket, since, recent };
                opening.open(platform, allowance, identity, &mut self.following).await?
            }
            Request::Close { table } => {
                self.following.take_if(|following| following.table == table);
                Reply::Closed
            }
            Request::OfferSeat { table, seat, offered } => {
                offer_seat(platform, self.offerer(), (table, seat), offered).await?
            }
            Request::React { table, reaction } => {
                self.react(platform, allowance, table, reaction).await?
            }
            Request::Remove { table } => {
                if P::ON_DEVICE {
                    // The page asks the server to remove a game that is not here.
                    platform.hold(&table).await?;
                }
                requests::remove(platform, &table, asker, None).await?;
                practice::requests::drop_removed_game(platform, allowance, identity, &table).await;
                Reply::Removed
            }
            Request::CarryOn { table } => {
                Reply::Created { table: platform.carry_on(&table).await? }
            }
            Request::List { skip } => {
                pages::in_progress(platform, identity, skip.unwrap_or(0)).await?
            }
            Request::Finished { skip } => pages::finished(platform, identity, skip).await?,
            Request::Records { skip } => pages::records(platform, identity, skip).await?,
            Request::Overview { skip } => {
                self.has_overview = true;
                overview::overview(platform, identity, skip.unwrap_or(0)).await?
            }
            Request::Seen { table, version } => {
                overview::seen(platform, identity, &table, version).await?;
                Reply::Noted
            }
            Request::Mute { person, muted } => {
                people::mute(platform, identity, &person, muted).await?;
                Reply::Noted
            }
            Request::Player { .. }
            | Request::Sync { .. }
            | Request::Gather { .. }
            | Request::Gathering { .. } => {
                return Err(Refusal::NoServer);
            }
            Request::About {} => {
                Reply::About { address: platform.address(), site: platform.site() }
            }
            Request::Ping {} => {
                Reply::Pong { version: self.followed().map(|(_, version)| version) }
            }
            Request::Query { game, rules, position, actions } => {
                let start = Position::new(game, rules.as_deref(), position.as_deref())?;
                query(start, &actions.unwrap_or_default())?
            }
            Request::Record { table, key } => {
                study::record(platform, identity, &table, key.as_deref()).await?
            }
            Request::Read { base64 } => return search(Job::Read { base64 }),
            Request::Preview { table } => {
                let (position, version) =
                    study::position_for_help(platform, identity, &table).await?;
                return search(Job::Preview(position, version));
            }
            Request::Hint { table } => {
                let (position, version) =
                    study::position_for_help(platform, identity, &table).await?;
                return search(Job::Hint(position, version));
            }
            Request::Analyse { game, rules, position } => {
                let position = Position::new(game, Some(&rules), Some(&position))?;
                study::check_allowed(platform, identity, &[position]).await?;
                return search(Job::Analyse(position));
            }
            Request::Review { game, rules, position, actions } => {
                let start = Position::new(game, Some(&rules), Some(&position))?;
                return search(study::review(platform, identity, start, actions).await?);
            }
            Request::Puzzle { pick } => {
                return search(study::puzzle(platform, identity, pick).await?);
            }
            Request::Practice { today, action } => Reply::Practice(
                practice::requests::answer(platform, allowance, identity, today, action)
                    .await?
                    .into(),
            ),
            Request::Cancel { request } => {
                return Ok(Answer::Cancel(request, message(Reply::Closed)));
            }
        };
        Ok(Answer::Send(message(reply)))
    }

    async fn react(
        &self,
        platform: &P,
        allowance: &impl Allowance,
        table: TableId,
        reaction: Reaction,
    ) -> Result<Reply, Refusal> {
        let hold = platform.hold_latest(&table).await?;
        let seat = hold
            .table()
            .seats_of(self.identity.at(hold.table()))
            .next()
            .ok_or(Refusal::NotYourTable)?;
        allowance.spend(Expense::Reaction)?;
        hold.announce(Reacted { table, seat, reaction });
        Ok(Reply::done(hold.table().version()))
    }
}

impl<P: Online> Session<P> {
    /// Answers one message, which may also be about the player or a gathering.
    pub async fn handle_online(
        &mut self,
        platform: &P,
        allowance: &impl Allowance,
        caller: &mut Caller<P>,
        text: &str,
    ) -> Answer {
        let (id, request) = match admit(platform, allowance, text).await {
            Ok(admitted) => admitted,
            Err(refusal) => return Answer::Send(refusal),
        };
        let asking = Asking { platform, allowance, offerer: self.offerer(), id: &id };
        // The futures are boxed, so that a move need not reserve memory for them.
        let reply = match request {
            Request::Player { action, label } => {
                let view = Box::pin(players::requests::answer(
                    platform, allowance, caller, &action, label,
                ));
                view.await.map(|view| Reply::Player(view.into()))
            }
            Request::Sync { owner, action } => {
                self.has_overview |= matches!(action, SyncAction::List {});
                let asker = (&caller.device, &self.identity);
                Box::pin(sync::requests::answer(platform, allowance, asker, owner, action)).await
            }
            Request::Gather { founding } => Box::pin(asking.found(founding)).await,
            Request::Gathering { gathering, key, action } => {
                Box::pin(asking.answer(&gathering, key, action, &mut caller.follower)).await
            }
            request => {
                return or_refusal(self.dispatch(platform, allowance, &id, request).await, id);
            }
        };
        let message = |reply| ServerMessage { id: Some(id.clone()), reply }.into();
        or_refusal(reply.map(message).map(Answer::Send), id)
    }
}

/// Reads a request, pays for it, and redeems any offer's key in it.
async fn admit(
    platform: &impl Platform,
    allowance: &impl Allowance,
    text: &str,
) -> Result<(String, Request), Box<ServerMessage>> {
    let allowed = allowance.spend(Expense::Message(text.len()));
    let (id, mut request) = Request::read(text)?;
    let admitted = match allowed {
        Ok(()) => redeem(platform, request.key_mut()).await,
        refused => refused,
    };
    match admitted {
        Ok(()) => Ok((id, request)),
        Err(why) => Err(ServerMessage::refusal(id, why).into()),
    }
}

fn or_refusal(answer: Result<Answer, Refusal>, id: String) -> Answer {
    answer.unwrap_or_else(|why| Answer::Send(ServerMessage::refusal(id, why).into()))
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
