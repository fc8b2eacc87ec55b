//! Which database to use, and `thinnai backup` and `copy`.

use std::{
    fmt::Display,
    io::{self, Write},
    path::PathBuf,
};

use anyhow::{Context, Result, ensure};
use clap::builder::{OsStringValueParser, TypedValueParser};
use thinnai_server::{Copied, Location};

#[derive(clap::Args)]
pub struct Choice {
    /// The SQLite file that keeps the games, or a postgres:// URL
    /// [default: thinnai/thinnai.db in your data folder]
    #[arg(long, value_name = "PATH|URL", value_parser = OsStringValueParser::new().map(Location::from))]
    database: Option<Location>,
}

#[derive(clap::Args)]
pub struct BackupOptions {
    /// The new file to write
    file: PathBuf,
    #[command(flatten)]
    source: Choice,
}

#[derive(clap::Args)]
pub struct CopyOptions {
    /// The postgres:// URL of an empty database
    #[arg(long, value_name = "URL", value_parser = OsStringValueParser::new().map(Location::from))]
    to: Location,
    #[command(flatten)]
    source: Choice,
}

impl Choice {
    pub fn location(self) -> Result<Location> {
        if let Some(location) = self.database {
            return Ok(location);
        }
        let folder = dirs::data_local_dir().context(
            "this user has no data folder; choose a file for the games with --database PATH",
        )?;
        Ok(Location::File(folder.join("thinnai").join("thinnai.db")))
    }
}

#[tokio::main(flavor = "current_thread")]
pub async fn backup(options: BackupOptions) -> Result<()> {
    let (source, file) = (options.source.location()?, options.file.display());
    report(thinnai_server::backup(&source, &options.file).await, &source, file)
}

#[tokio::main(flavor = "current_thread")]
pub async fn copy(options: CopyOptions) -> Result<()> {
    let source = options.source.location()?;
    report(thinnai_server::copy_to_postgres(&source, &options.to).await, &source, &options.to)
}

fn report(
    copied: Result<Copied, impl Display>,
    source: &Location,
    target: impl Display,
) -> Result<()> {
    let Copied { games, damaged } =
        copied.map_err(|error| anyhow::anyhow!("cannot copy {source} to {target}: {error}"))?;
    let noun = if games == 1 { "game" } else { "games" };
    writeln!(io::stdout(), "Copied {games} {noun} to {target}.")?;
    let faults: Vec<_> = damaged.iter().map(|(id, fault)| format!("  {id}: {fault}")).collect();
    ensure!(
        faults.is_empty(),
        "these games are damaged, in the database and so in the copy. Keep your older backups.\n{}",
        faults.join("\n")
    );
    Ok(())
}
