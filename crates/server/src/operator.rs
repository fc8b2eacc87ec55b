//! What whoever runs a server can see and remove, whether or not the server is running.
//!
//! This acts on the database as another server would. Those that are running find each change at
//! their next check, as they do when news from another server is lost.

use thinnai_service::{GatheringId, Hold, Host, Identity, Player, Refusal, TableId};

use crate::{
    forgetting::forget_games,
    host::ServerHost,
    maintenance,
    news::NewsSender,
    personal::erasure,
    settings::{DAY_MS, Settings},
    store::{
        BackupError, Location, Store, existing_file,
        survey::{Found, Usage},
    },
    tending::tend,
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
    #[error(transparent)]
    Refused(#[from] Refusal),
    #[error(transparent)]
    Sql(#[from] sqlx::Error),
}

type Result<T> = std::result::Result<T, OperatorError>;

/// Something that can be removed, by its id.
pub enum Subject {
    Table(TableId),
    Gathering(GatheringId),
    Player(Player),
}

pub struct Operator(ServerHost);

impl Operator {
    /// # Errors
    ///
    /// Fails as [`Store::open`] does, and also if a SQLite file does not exist.
    pub async fn open(database: &Location) -> Result<Self> {
        if !matches!(database, Location::Postgres(_)) {
            existing_file(database)?;
        }
        let store = Store::open(database).await.map_err(BackupError::Source)?;
        let host = ServerHost::new(store, NewsSender::new().0, Settings::default());
        // An earlier release's games name nobody until they have their rows.
        maintenance::upgrade(host.clone()).await;
        Ok(Self(host))
    }

    pub async fn close(self) {
        self.store().close().await;
    }

    fn store(&self) -> &Store {
        &self.0.rooms.store
    }

    /// What has happened in this many days, or else ever.
    pub async fn usage(&self, days: Option<u64>) -> Result<Usage> {
        Ok(self.store().usage(days.map_or(0, |days| now().saturating_sub(days * DAY_MS))).await?)
    }

    /// The players and gatherings that have this in a name or as their id, or the players at the
    /// table that has it as its id.
    pub async fn find(&self, text: &str) -> Result<Vec<Found>> {
        let (sought, mut found) = (text.to_lowercase(), self.store().names().await?);
        found.retain(|each| each.id == sought || each.name.to_lowercase().contains(&sought));
        found.extend(self.store().seated_at(&sought.into()).await?);
        found.sort();
        found.dedup();
        Ok(found)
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
            Subject::Player(id) => {
                let id = self.identity(id).await?.player;
                let names = names(id.as_str()).await?;
                format!(
                    "Player {} ({names}) will be signed out, taken out of every game and gathering, and forgotten.",
                    id.as_str()
                )
            }
        })
    }

    pub async fn remove(&self, subject: &Subject) -> Result<()> {
        let (host, store) = (&self.0, self.store());
        match subject {
            Subject::Table(id) => {
                while !store.delete(id, self.removable_version(id).await?).await? {}
            }
            Subject::Gathering(id) => {
                store.erase_gathering(id).await?;
                // Tending a gathering that has gone is what removes its tables.
                match tend(host, &host.halls.open(id, &host.rooms)).await {
                    Ok(_) | Err(Refusal::NoSuchGathering) => {}
                    Err(refusal) => return Err(refusal.into()),
                }
            }
            Subject::Player(id) => {
                let identity = self.identity(id).await?;
                forget_games(host, &identity).await?;
                loop {
                    let (edition, known) =
                        (store.edition().await?, store.devices(&identity.player).await?);
                    let statements = erasure(&identity.player, known.iter().map(|it| &it.device))?;
                    if store.change_players(edition, statements).await? {
                        break;
                    }
                }
            }
        }
        Ok(())
    }

    async fn identity(&self, id: &Player) -> Result<Identity> {
        self.store().player_with(id).await?.ok_or(OperatorError::Absent("player"))
    }

    /// The version is read from the index, so that a damaged game can be removed too.
    async fn removable_version(&self, id: &TableId) -> Result<u32> {
        let version =
            self.store().versions(&[id]).await?.remove(id).ok_or(OperatorError::Absent("table"))?;
        let summary = self.0.hold_latest(id).await.ok().map(|hold| hold.table().summary());
        let in_contest = summary.filter(|it| it.is_refereed() && it.result().is_none());
        match in_contest.as_ref().and_then(|it| it.gathering()) {
            Some(gathering) => Err(OperatorError::InContest(gathering.as_str().to_owned())),
            None => Ok(version),
        }
    }
}
