//! Saving the games from a SQLite file that is taken away while in use. Once it is deleted, only
//! this process can still read them.

use std::{sync::Arc, time::Duration};

use sqlx::{Connection, SqliteConnection};
use tokio::{
    sync::{Mutex, Notify},
    task::JoinHandle,
    time::timeout,
};

use super::files::{Files, Loss, beside};
use crate::{ops::backup, time::now};

const PERIOD: Duration = Duration::from_secs(1);

pub(crate) struct Watchdog {
    closing: Arc<Notify>,
    task: Mutex<Option<JoinHandle<()>>>,
}

impl Watchdog {
    /// `connection` is kept open, since no new one could reach a file that has gone.
    pub fn start(files: Arc<Files>, connection: SqliteConnection) -> Self {
        let closing = Arc::new(Notify::new());
        let task = tokio::spawn(keep_watch(files, connection, closing.clone()));
        Self { closing, task: Mutex::new(Some(task)) }
    }

    /// Checks the files one last time, and stops.
    pub async fn close(&self) {
        self.closing.notify_one();
        if let Some(task) = self.task.lock().await.take() {
            task.await.ok();
        }
    }
}

async fn keep_watch(files: Arc<Files>, mut connection: SqliteConnection, closing: Arc<Notify>) {
    let (mut was_lost, mut is_closing) = (false, false);
    while !is_closing {
        is_closing = timeout(PERIOD, closing.notified()).await.is_ok();
        let loss = files.check().err();
        match loss.filter(|_| !was_lost) {
            Some(Loss::Moved) => rescue(&files, &mut connection).await,
            Some(loss @ Loss::Overwritten) => {
                tracing::error!("{loss}; stop the server, and only then restore a backup");
            }
            None => {}
        }
        was_lost = loss.is_some();
    }
    connection.close().await.ok();
}

async fn rescue(files: &Files, connection: &mut SqliteConnection) {
    // A write-ahead log that was left full would be played into whichever file next had the
    // database's name.
    let emptied = sqlx::query("PRAGMA wal_checkpoint(TRUNCATE)").execute(&mut *connection).await;
    if let Err(error) = emptied {
        tracing::error!(%error, "the database's log could not be emptied");
    }
    let (loss, copy) = (Loss::Moved, beside(&files.path, &format!(".rescued-{}", now() / 1000)));
    match backup::copy(connection, &copy).await {
        Ok(()) => tracing::error!(
            copy = %copy.display(),
            "{loss}; the games have been saved in a copy, and the server must be restarted"
        ),
        Err(error) => tracing::error!(%error, "{loss}, and the games could not be saved"),
    }
}
