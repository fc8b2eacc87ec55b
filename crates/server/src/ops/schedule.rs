//! Copying a SQLite database on a schedule, and keeping the last few copies.
//!
//! The files' names say when they were made, so a restart neither skips a copy nor makes an extra one.

use std::{
    fs, io,
    num::{NonZeroU16, NonZeroU32},
    path::{Path, PathBuf},
    time::Duration,
};

use ::time::{
    PrimitiveDateTime, UtcDateTime, format_description::FormatItem, macros::format_description,
};
use tokio::time::sleep;

use super::backup::{BackupError, backup};
use crate::db::Location;

const STEM: &[FormatItem] =
    format_description!("thinnai-[year]-[month]-[day]T[hour]-[minute]-[second]Z");
/// A copy with a damaged game in it is named apart, so that it never displaces a sound one.
const ENDINGS: [&str; 2] = [".db", "-damaged.db"];
/// The clock is read this often, since a computer's sleep would not count towards a long wait.
const PERIOD: Duration = Duration::from_secs(10 * 60);

#[derive(Clone, clap::Args)]
#[command(next_help_heading = "Backups")]
pub struct Backups {
    /// A folder to copy a SQLite database into, on a schedule
    #[arg(long, value_name = "DIR")]
    backups: Option<PathBuf>,
    /// The time between those copies
    #[arg(long, value_name = "HOURS", default_value = "24", requires = "backups")]
    backup_every: NonZeroU32,
    /// How many of them to keep
    #[arg(long, value_name = "N", default_value = "7", requires = "backups")]
    keep_backups: NonZeroU16,
}

/// The copies that have this ending, the latest first.
fn copies(folder: &Path, ending: &str) -> io::Result<Vec<(UtcDateTime, PathBuf)>> {
    let mut found = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        let name = entry.file_name();
        let stem = name.to_str().and_then(|name| name.strip_suffix(ending));
        let made = stem.and_then(|stem| PrimitiveDateTime::parse(stem, STEM).ok());
        found.extend(made.map(|made| (made.as_utc(), entry.path())));
    }
    found.sort_by(|a, b| b.cmp(a));
    Ok(found)
}

impl Backups {
    /// Returns the task that keeps to the schedule.
    ///
    /// # Errors
    ///
    /// Fails if there is a schedule, but the database is not SQLite or the folder cannot be written to.
    pub fn schedule(self, database: Location) -> Result<impl Future<Output = ()>, BackupError> {
        if let Some(folder) = &self.backups {
            matches!(database, Location::File(_)).then_some(()).ok_or(BackupError::Postgres)?;
            let trial = fs::create_dir_all(folder).and_then(|()| tempfile::tempfile_in(folder));
            trial.map_err(BackupError::Folder)?;
        }
        Ok(async move {
            while let Some(folder) = &self.backups {
                if let Err(error) = self.copy_if_due(&database, folder).await {
                    tracing::error!(%error, "the backup failed, and will be tried again");
                }
                sleep(PERIOD).await;
            }
        })
    }

    async fn copy_if_due(&self, database: &Location, folder: &Path) -> Result<(), BackupError> {
        let now = UtcDateTime::now();
        let is_recent = |(made, _): &(UtcDateTime, _)| {
            (now - *made).whole_hours().unsigned_abs() < self.backup_every.get().into()
        };
        if [copies(folder, ENDINGS[0])?, copies(folder, ENDINGS[1])?].concat().iter().any(is_recent)
        {
            return Ok(());
        }
        let stem = now.format(STEM).map_err(io::Error::other)?;
        let [sound, damaged] = ENDINGS.map(|ending| folder.join(format!("{stem}{ending}")));
        let copied = backup(database, &sound).await?;
        for (table, fault) in &copied.damaged {
            tracing::error!(
                table,
                fault,
                "a game is damaged, in the database and so in its backup"
            );
        }
        let is_damaged = !copied.damaged.is_empty();
        if is_damaged {
            fs::rename(&sound, &damaged)?;
        }
        // The new copy stays, even if the clock has been put back and others seem later.
        let others = copies(folder, ENDINGS[usize::from(is_damaged)])?.into_iter();
        let others = others.filter(|(_, file)| ![&sound, &damaged].contains(&file));
        others
            .skip(usize::from(self.keep_backups.get()) - 1)
            .try_for_each(|(_, old)| fs::remove_file(old))?;
        tracing::info!(games = copied.games, folder = %folder.display(), "backed up");
        Ok(())
    }
}
