//! Running the targets in `fuzz`, with cargo-fuzz.

use std::fs;

use anyhow::Result;

use crate::{
    run::{command, root, run, target},
    tools,
};

#[derive(clap::Args)]
pub struct Options {
    /// How long to run each target
    #[arg(long, default_value_t = 600)]
    seconds: u32,
    #[arg(default_values = ["rules", "position", "record", "request"])]
    targets: Vec<String>,
}

pub fn run_targets(Options { seconds, targets }: &Options) -> Result<()> {
    let (plugin, folder) = (tools::cargo_plugin("cargo-fuzz")?, target()?.join("fuzz"));
    for name in targets {
        // The first folder keeps the inputs that the fuzzer makes, for the next run.
        let corpus = folder.join("corpus").join(name);
        fs::create_dir_all(&corpus)?;
        // The project has no unsafe code for a sanitizer to check, and one would need nightly Rust.
        run(command(&plugin, "fuzz run --sanitizer none --features fuzzer --target-dir")
            .arg(&folder)
            .arg(name)
            .args([corpus, root().join("fuzz/seeds").join(name)])
            .args(["--", "-timeout=10", &format!("-max_total_time={seconds}")]))?;
    }
    Ok(())
}
