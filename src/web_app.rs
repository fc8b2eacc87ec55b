use rust_embed::Embed;
use thinnai_server::Asset;

/// What `build.rs` built.
#[derive(Embed)]
#[folder = "$OUT_DIR/web/dist"]
struct Built;

pub fn file(path: &str) -> Option<Asset> {
    let file = Built::get(path)?;
    Some(Asset { content_type: file.metadata.mimetype().to_owned(), bytes: file.data })
}
