//! `cargo xtask`: the commands that build, check and measure the project.

mod browsers;
mod checks;
mod engine;
mod fuzz;
mod licences;
mod notices;
mod package;
mod programs;
mod python;
mod release;
mod run;
mod site;
mod tools;

use std::process::ExitCode;

use anyhow::Result;
use clap::Parser;
use xshell::Cmd;

use programs::Profile::{Checked, Packaged, Release};
use run::{cargo, npm, run};

#[derive(Parser)]
#[command(bin_name = "cargo xtask")]
enum Task {
    /// Build the whole app, installing what it needs, and run it; further arguments go to it
    Run(Passed),
    /// Run every check and test, installing what they need
    Test,
    /// Run the quick checks: formats, lints, types, and the tests of the rules and the tables
    Check,
    /// Write the static site into target/site; further arguments go to `thinnai site`
    Site(Passed),
    /// Run only the browser tests; further arguments go to Playwright
    Browser(Passed),
    /// Run only the Python package's checks and tests
    Python,
    /// Measure the figures in docs/engine.md
    Bench(Passed),
    /// Prove Pallanguzhi's openings, and write the book and docs/solved.md
    Solve(Passed),
    /// Find the Pachisi puzzles, or measure what each level loses for each choice
    Practice(Passed),
    /// Train the Pachisi network by self-play
    Train(Passed),
    /// Fuzz the readers of rule sets, positions, records and requests
    Fuzz(fuzz::Options),
    /// Kill servers, and block or crash their database, under continuous play; count what is lost
    Faults(Passed),
    /// Drive the release binary with 10,000 players, and hold it to its targets
    Load(Passed),
    /// Run only the server's tests, on a throwaway PostgreSQL; further arguments pick among them
    Postgres(Passed),
    /// Build the program's archive, the site and the wheel into target/dist, and try them
    Package,
    /// Check the dependencies' licences, both crates and npm packages
    Licences,
    /// Check the public crates against the last release with cargo-semver-checks
    Semver,
    /// Replace the last release with today's program and site, in mid-game and with pages open
    Upgrade,
    /// Play through a real Caddy, over HTTPS
    BehindCaddy,
    /// Retake the README's screenshots, and redraw the icons and the picture for chat apps
    Screenshots,
    /// Measure the page's size, and its frame rate on a throttled CPU
    MeasurePage,
    /// Time whole games of Pachisi in a browser, with a model of a person
    MeasurePace,
    /// Time the start of a 200-player round, and the wall of its boards
    MeasureGathering,
    /// Measure a tap on a slow line, and the server's work, beside the last release's
    MeasureDevice(Passed),
    /// Measure the engine's size, speed, memory and strength
    MeasureSite(Passed),
    /// Measure the Python package's steps a second, beside OpenSpiel's
    MeasurePython,
    /// Format the Rust, web and Python code
    Format,
    /// Rewrite web/src/generated from the Rust source
    Generate,
}

/// Arguments for another program, `--help` among them.
#[derive(clap::Args)]
#[command(disable_help_flag = true)]
struct Passed {
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    arguments: Vec<String>,
}

fn main() -> ExitCode {
    let result = match Task::parse() {
        Task::Run(passed) => programs::build_and_run(&passed.arguments),
        Task::Test => checks::all(),
        Task::Check => checks::quick(),
        Task::Site(passed) => site::build(Release, &passed.arguments),
        Task::Browser(passed) => browsers::test(&passed.arguments),
        Task::Python => python::lint().and_then(|()| python::test()),
        Task::Bench(passed) => run(lab("bench", "").args(passed.arguments)),
        Task::Solve(passed) => run(lab("solve", "").args(passed.arguments)),
        Task::Practice(passed) => run(lab("practice", "").args(passed.arguments)),
        // This computer's widest vectors make training quicker, and give the same weights.
        Task::Train(passed) => run(lab("train", "--target-dir target/native")
            .args(passed.arguments)
            .env("RUSTFLAGS", "-C target-cpu=native")),
        Task::Fuzz(options) => fuzz::run_targets(&options),
        Task::Faults(passed) => programs::drive("faults", Packaged, &passed.arguments),
        Task::Load(passed) => programs::drive("load", Packaged, &passed.arguments),
        Task::Postgres(passed) => checks::on_postgres(&passed.arguments),
        Task::Package => package::build(),
        Task::Licences => licences::check(),
        Task::Semver => release::check_semver(),
        Task::Upgrade => upgrade(),
        Task::BehindCaddy => {
            tools::caddy().and_then(|()| browsers::tool(Checked, &["behind-caddy"]))
        }
        Task::Screenshots => browsers::tool(Checked, &["screenshots", "icons"]),
        Task::MeasurePage => browsers::tool(Checked, &["measure-page"]),
        Task::MeasurePace => browsers::tool(Checked, &["measure-pace"]),
        Task::MeasureGathering => browsers::tool(Packaged, &["measure-gathering"]),
        Task::MeasureDevice(passed) => measure_device(&passed.arguments),
        Task::MeasureSite(passed) => measure_site(&passed.arguments),
        Task::MeasurePython => python::measure(),
        Task::Format => format(),
        Task::Generate => generate(),
    };
    let Err(error) = result else { return ExitCode::SUCCESS };
    eprintln!("xtask: {error:#}");
    ExitCode::FAILURE
}

fn upgrade() -> Result<()> {
    let released = release::build()?;
    site::build(Checked, &[])?;
    let playwright = browsers::playwright("tool", Checked)?.env("THINNAI_RELEASED", released);
    run(playwright.env("THINNAI_POSTGRES_BIN", tools::postgres()?).arg("upgrade"))
}

fn measure_device(arguments: &[String]) -> Result<()> {
    let released = release::build()?;
    programs::build(Release)?;
    let playwright = browsers::playwright("tool", Release)?.env("THINNAI_RELEASED", released);
    run(playwright.arg("measure-device").args(arguments))
}

fn measure_site(arguments: &[String]) -> Result<()> {
    site::build(Packaged, &[])?;
    browsers::tool(Packaged, &[&["measure-site".to_owned()], arguments].concat())
}

fn lab(task: &str, cargo_options: &str) -> Cmd<'static> {
    cargo(&format!("run --profile packaged --package thinnai-lab {cargo_options} -- {task}"))
}

fn format() -> Result<()> {
    tools::rust_components()?;
    tools::web_packages()?;
    run(cargo("fmt --all"))?;
    python::format()?;
    run(npm("run format"))
}

fn generate() -> Result<()> {
    run(programs::checked("test")
        .args(["--test", "generated"])
        .env("THINNAI_GENERATE", "1")
        .env(programs::SKIP_ENGINE, "1"))
}
