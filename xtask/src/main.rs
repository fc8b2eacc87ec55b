//! `cargo xtask`: the project's own chores.

mod run;
mod tools;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;

use run::{cargo, npm, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Run every check and test, installing what they need
    Test,
    /// Run only the browser tests; further arguments go to Playwright
    Browser {
        #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
        arguments: Vec<String>,
    },
    /// Retake the README's screenshots
    Screenshots,
    /// Measure the page's size, and its frame rate on a throttled CPU
    MeasurePage,
    /// Format the Rust and web code
    Format,
    /// Rewrite web/src/generated from the Rust source
    Generate,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Test => test(),
        Task::Browser { arguments } => playwright("test:browser", &arguments),
        Task::Screenshots => playwright("tool", &["screenshots".to_owned()]),
        Task::MeasurePage => playwright("tool", &["measure".to_owned()]),
        Task::Format => format(),
        Task::Generate => generate(),
    };
    match result {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("xtask: {error:#}");
            ExitCode::FAILURE
        }
    }
}

/// The quickest checks come first.
fn test() -> Result<()> {
    tools::rust_components()?;
    tools::web_packages()?;
    run(&mut cargo("fmt --all --check"))?;
    run(&mut npm("run lint"))?;
    run(&mut npm("run check"))?;
    run(&mut npm("run test:unit"))?;
    run(&mut cargo("clippy --locked --workspace --all-targets -- --deny warnings"))?;
    run(&mut cargo("test --locked --workspace"))?;
    playwright("test:browser", &[])?;
    println!("\nEvery check passed.");
    Ok(())
}

/// Runs one of the web package's Playwright scripts against the real binary.
fn playwright(script: &str, arguments: &[String]) -> Result<()> {
    tools::web_packages()?;
    let mut playwright = npm(&format!("run {script} --"));
    if let Some(browser) = tools::chromium()? {
        playwright.env("THINNAI_BROWSER", browser);
    }
    // The same selection as the Rust tests, so that the build is shared with them.
    run(&mut cargo("test --locked --workspace --no-run --quiet"))?;
    run(playwright.env("THINNAI_BINARY", run::built_binary()?).args(arguments))
}

fn format() -> Result<()> {
    tools::rust_components()?;
    tools::web_packages()?;
    run(&mut cargo("fmt --all"))?;
    run(&mut npm("run format"))
}

fn generate() -> Result<()> {
    run(cargo("test --package thinnai-service --test generated").env("THINNAI_GENERATE", "1"))
}
