//! The web app, as the build script made it.

use std::borrow::Cow;

use rust_embed::Embed;
use thinnai_server::{Asset, ENCODINGS};

#[derive(Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Built;

pub fn file(path: &str) -> Option<Asset> {
    let file = Built::get(path)?;
    Some(Asset { content_type: file.metadata.mimetype().to_owned(), bytes: file.data })
}

/// Every file's path, leaving out the compressed copies.
pub fn paths() -> impl Iterator<Item = Cow<'static, str>> {
    Built::iter().filter(|path| !ENCODINGS.iter().any(|it| path.ends_with(&format!(".{it}"))))
}

/// A line that says so, with the cure, if the page was built without its engine.
pub fn lack_of_engine() -> Option<&'static str> {
    let has_engine = paths().any(|path| path.ends_with(".wasm"));
    (!has_engine).then(|| include_str!("../build/no-engine.txt").trim())
}
