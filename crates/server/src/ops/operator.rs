//! What whoever runs a server can see and remove, whether or not the server is running.
//!
//! This acts on the database as another server would. Those that are running find each change at
//! their next check, as they do when news from another server is lost.

use futures_util::future::LocalBoxFuture;
use thinnai_gathering::{Entry, look_of};
use thinnai_service::{
    Appended, ErasesNames, GatheringId, Hold, HoldGathering, Identity, KeepsGatherings,
    KeepsPlayers, KeepsTables, Mark, Player, Refusal, TableId, check_may_forget, erasure, forget,
    unless_lost,
};

use super::{
    backup::{BackupError, existing_file},
    survey::{Found, Usage, names, seated_at, usage},
    upgrading,
};
use crate::{
    cluster::news::NewsSender,
    db::{Database, Location, running::QueryError},
    gatherings::{
        logs::erase_gathering,
        reconcile::{erase_tables, reconcile},
    },
    players::{
        changes::note_first_device,
        devices::{main_id, player_with},
    },
    server::Server,
    settings::{DAY_MS, Settings},
    tables::logs::{delete, versions},
    time::now,
};

#[derive(Debug, thiserror::Error)]
pub enum OperatorError {
    #[error(transparent)]
    Open(#[from] BackupError),
    #[error(
        "there is no such {0}. Either it has been removed already, or that is not its id: a name or a short code will not do, but `thinnai find` looks up ids"
    )]
    Absent(&'static str),
    #[error(
        "a contest is playing that game, and would make it again. Remove its gathering, {0}, or wait until the game ends"
    )]
    InContest(String),
    #[error(
        "that player is the only organiser of \"{title}\". Give the job to another of its members with --successor ID, or first run `thinnai remove gathering {id}`. `thinnai find {id}` lists its members"
    )]
    SoleOrganiser { id: String, title: String },
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Sql(#[from] QueryError),
}

type Result<T> = std::result::Result<T, OperatorError>;

/// Something that can be removed, by its id.
pub enum Subject {
    Table(TableId),
    Gathering(GatheringId),
    /// The successor becomes an organiser wherever the player is the only one.
    Player {
        id: Player,
        successor: Option<Player>,
    },
}

pub struct Operator(Server);

impl Operator {
    /// # Errors
    ///
    /// Fails as [`Database::open`] does, and also if a SQLite file does not exist.
    pub async fn open(database: &Location) -> Result<Self> {
        if !matches!(database, Location::Postgres(_)) {
            existing_file(database)?;
        }
        let db = Database::open(database).await.map_err(BackupError::Source)?;
        let server = Server::new(db, NewsSender::new().0, Settings::default());
        // An earlier release's games name nobody until they have their rows.
        upgrading::upgrade(server.clone()).await;
        Ok(Self(server))
    }

    pub async fn close(self) {
        self.db().close().await;
    }

    fn db(&self) -> &Database {
        &self.0.db
    }

    /// What has happened in this many days, or else ever.
    pub async fn usage(&self, days: Option<u64>) -> Result<Usage> {
        Ok(usage(self.db(), days.map_or(0, |days| now().saturating_sub(days * DAY_MS))).await?)
    }

    /// The players and gatherings that have this in a name or as their id, and the players at the
    /// table or in the gathering that has it as its id.
    pub async fn find(&self, text: &str) -> Result<Vec<Found>> {
        let (sought, mut found) = (text.to_lowercase(), names(self.db()).await?);
        let look = look_of(text);
        let has_name = |found: &Found| look_of(&found.name).contains(&look);
        let gatherings = found.iter().filter(|it| it.kind == "gathering").map(|it| it.id.clone());
        let gatherings: Vec<_> = gatherings.collect();
        found.retain(|each| each.id == sought || has_name(each));
        for id in gatherings {
            let members = self.members(id.clone().into()).await?.into_iter();
            found.extend(members.filter(|it| id == sought || it.id == sought || has_name(it)));
        }
        found.extend(seated_at(self.db(), &sought.into()).await?);
        found.sort();
        found.dedup();
        Ok(found)
    }

    /// Everyone whom a gathering names. One that is damaged names nobody.
    async fn members(&self, id: GatheringId) -> Result<Vec<Found>> {
        let gathering = unless_lost(self.0.read_gathering(&id).await)?;
        let mut members = Vec::new();
        for person in gathering.iter().flat_map(|it| it.everyone()) {
            let Some(name) = person.name.clone() else { continue };
            let id = main_id(self.db(), &person.player).await?.as_str().to_owned();
            members.push(Found { kind: "player", id, name });
        }
        Ok(members)
    }

    /// Says what removing it would do, or why it cannot be removed.
    pub async fn describe(&self, subject: &Subject) -> Result<String> {
        let names = async |id: &str| {
            let names: Vec<_> = self
                .find(id)
                .await?
                .into_iter()
                .filter(|it| !it.name.is_empty())
                .map(|it| format!("\"{}\"", it.name))
                .collect();
            Result::Ok(if names.is_empty() { "no name".to_owned() } else { names.join(", ") })
        };
        Ok(match subject {
            Subject::Table(id) => {
                self.removable_version(id).await?;
                format!(
                    "The game at table {id} ({}) will be deleted for everyone.",
                    names(id.as_str()).await?
                )
            }
            Subject::Gathering(id) => {
                let found =
                    self.find(id.as_str()).await?.into_iter().find(|it| it.id == id.as_str());
                let title = found.ok_or(OperatorError::Absent("gathering"))?.name;
                format!(
                    "The gathering \"{title}\" will be deleted, with its contests and their games."
                )
            }
            Subject::Player { id, successor } => {
                let identity = self.identity(id).await?;
                self.successions(&identity, successor.as_ref()).await?;
                let id = identity.player;
                let names = names(id.as_str()).await?;
                format!(
                    "Player {} ({names}) will be signed out, taken out of every game and gathering, and forgotten.",
                    id.as_str()
                )
            }
        })
    }

    /// Without the box, the program's crate would compile most of the server again.
    pub fn remove<'a>(&'a self, subject: &'a Subject) -> LocalBoxFuture<'a, Result<()>> {
        Box::pin(self.remove_any(subject))
    }

    async fn remove_any(&self, subject: &Subject) -> Result<()> {
        match subject {
            Subject::Table(id) => loop {
                let last = Mark { version: self.removable_version(id).await?, at: now() };
                if delete(self.db(), id, last).await? {
                    return Ok(());
                }
            },
            Subject::Gathering(id) => self.remove_gathering(id).await,
            Subject::Player { id, successor } => self.remove_player(id, successor.as_ref()).await,
        }
    }

    /// The gathering is the last to go, so if this is cut short it can be finished, by a server too.
    async fn remove_gathering(&self, id: &GatheringId) -> Result<()> {
        let (server, room) = (&self.0, self.0.gatherings.open(id));
        let delete = async {
            while room.hold().await?.append(Entry::deleted(now())).await? == Appended::Raced {}
            reconcile(server, &room).await
        };
        match delete.await {
            Ok(_) | Err(Refusal::NoSuchGathering) => Ok(()),
            Err(Refusal::Damaged) => {
                erase_tables(server, id).await?;
                Ok(erase_gathering(self.db(), id).await?)
            }
            Err(refusal) => Err(refusal.into()),
        }
    }

    async fn remove_player(&self, id: &Player, successor: Option<&Player>) -> Result<()> {
        let (server, db, identity) = (&self.0, self.db(), self.identity(id).await?);
        for (id, entry) in self.successions(&identity, successor).await? {
            let room = server.gatherings.open(&id);
            while room.hold().await?.append(entry.clone()).await? == Appended::Raced {}
        }
        check_may_forget(server, &identity).await?;
        db.change(vec![note_first_device(&identity.player)]).await?;
        loop {
            let (turn, known) =
                (server.take_turn().await?, server.devices(&identity.player).await?);
            let changes = erasure(server, &identity, known.iter().map(|it| &it.device))?;
            if server.change_players(turn, &identity.player, changes).await? == Appended::Stored {
                break;
            }
        }
        for id in identity.ids() {
            forget(server, id).await?;
        }
        Ok(db.rewrite_file().await?)
    }

    /// The entries that give a successor each gathering whose only organiser is this player.
    async fn successions(
        &self,
        identity: &Identity,
        successor: Option<&Player>,
    ) -> Result<Vec<(GatheringId, Entry)>> {
        let successor = match successor {
            Some(id) => Some(self.identity(id).await?).filter(|it| it != identity),
            None => None,
        };
        let mut entries = Vec::new();
        for id in self.0.gatherings_naming(&identity.player).await? {
            let gathering = unless_lost(self.0.read_gathering(&id).await)?;
            if let Some(gathering) = gathering.filter(|it| it.check_may_forget(identity).is_err()) {
                let entry = successor.as_ref().and_then(|it| gathering.appointing(it, now()));
                let title = gathering.title().to_owned();
                let sole = OperatorError::SoleOrganiser { id: id.as_str().to_owned(), title };
                entries.push((id, entry.ok_or(sole)?));
            }
        }
        Ok(entries)
    }

    async fn identity(&self, id: &Player) -> Result<Identity> {
        player_with(self.db(), id).await?.ok_or(OperatorError::Absent("player"))
    }

    /// The version is read from the index, so that a damaged game can be removed too.
    async fn removable_version(&self, id: &TableId) -> Result<u32> {
        let version =
            versions(self.db(), &[id]).await?.remove(id).ok_or(OperatorError::Absent("table"))?;
        let summary = self.0.hold_latest(id).await.ok().map(|hold| hold.table().summary().clone());
        let in_contest = summary.filter(|it| it.is_refereed() && it.result().is_none());
        match in_contest.as_ref().and_then(|it| it.gathering()) {
            Some(gathering) => Err(OperatorError::InContest(gathering.as_str().to_owned())),
            None => Ok(version),
        }
    }
}
