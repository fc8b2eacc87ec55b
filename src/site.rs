//! `thinnai site`: writing the web app as files that need no server.

use std::{
    fs,
    io::{self, Write},
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, bail, ensure};
use base64::{Engine, prelude::BASE64_STANDARD};
use sha2::{Digest, Sha256};
use thinnai_server::{Touches, read_url, static_page};

use crate::web_app;

const PAGE: &str = "index.html";
const SERVICE_WORKER: &str = "sw.js";
/// A folder that has this file holds an earlier site.
const LIST_OF_FILES: &str = "files.json";

#[derive(clap::Args)]
pub struct Options {
    /// A new or empty folder, or one that holds an earlier site
    #[arg(value_name = "DIR")]
    folder: PathBuf,
    /// A Thinnai server to link to for invitations, such as https://games.example.org/
    #[arg(long, visible_alias = "server", value_name = "URL", value_parser = read_url)]
    public_url: Option<String>,
    #[command(flatten)]
    touches: Touches,
}

pub fn write(Options { folder, public_url, touches }: &Options) -> Result<()> {
    if let Some(lack) = web_app::lack_of_engine() {
        bail!("{lack}");
    }
    let shown = folder.display();
    ensure!(
        !folder.join(PAGE).exists() || folder.join(LIST_OF_FILES).exists(),
        "{shown} already has an {PAGE} that is not Thinnai's. Choose another folder."
    );
    let built = text_of(PAGE)?;
    let page = static_page(&built, touches, public_url.as_deref());
    // The service worker keeps the page only if it has the hash that it expects.
    let hash = |text: &str| BASE64_STANDARD.encode(Sha256::digest(text));
    let service_worker = text_of(SERVICE_WORKER)?.replace(&hash(&built), &hash(&page));

    // The page and its service worker go last, in case the folder is being served.
    for path in web_app::paths().filter(|path| ![PAGE, SERVICE_WORKER].contains(&&**path)) {
        put(&folder.join(&*path), &web_app::file(&path).context("a file is missing")?.bytes)?;
    }
    put(&folder.join(PAGE), page.as_bytes())?;
    put(&folder.join(SERVICE_WORKER), service_worker.as_bytes())?;
    Ok(writeln!(io::stdout(), "The site is in {shown}. Any file host can serve that folder.")?)
}

fn text_of(path: &str) -> Result<String> {
    let file = web_app::file(path).with_context(|| format!("the web app lacks {path}"))?;
    Ok(String::from_utf8(file.bytes.into_owned())?)
}

fn put(path: &Path, bytes: &[u8]) -> Result<()> {
    let folder = path.parent().unwrap_or(path);
    let written = fs::create_dir_all(folder).and_then(|()| fs::write(path, bytes));
    written.with_context(|| format!("cannot write {}", path.display()))
}
