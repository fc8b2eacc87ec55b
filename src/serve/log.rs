//! The server's log, on standard error.

use std::io;

use tracing::level_filters::LevelFilter;
use tracing_subscriber::{filter::Targets, fmt, prelude::*};

#[derive(clap::Args)]
#[group(skip)]
pub struct Options {
    /// How each line of the log is written
    #[arg(long, value_name = "FORMAT", default_value = "text", help_heading = "Operating")]
    log_format: Format,
    /// The least that is logged: off, error, warn, info, or debug for every connection
    #[arg(long, value_name = "LEVEL", default_value = "info", help_heading = "Operating")]
    log_level: LevelFilter,
}

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

impl Options {
    pub fn shows_errors_as_json(&self) -> bool {
        matches!(self.log_format, Format::Json) && self.log_level != LevelFilter::OFF
    }
}

pub fn start(options: &Options) {
    let lines = fmt::layer().with_writer(io::stderr);
    let lines = match options.log_format {
        Format::Text => lines.boxed(),
        Format::Json => lines.json().flatten_event(true).boxed(),
    };
    // Libraries log only errors, because their more detailed lines can hold queries, cookies and
    // messages.
    let libraries = options.log_level.min(LevelFilter::ERROR);
    let filter = Targets::new().with_default(libraries).with_target("thinnai", options.log_level);
    tracing_subscriber::registry().with(lines.with_filter(filter)).init();
}
