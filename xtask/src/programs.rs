//! Building the Rust programs, for the checks or for use.

use std::{env::consts::EXE_SUFFIX, ffi::OsStr, path::PathBuf, process::Command};

use anyhow::Result;
use xshell::Cmd;

use crate::{
    engine,
    run::{cargo, command, run, target},
    tools,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// This is linted, and quick to build.
    Checked,
    /// This is what a first run builds.
    Release,
    /// This is what people download, and what is measured.
    Packaged,
}

impl Profile {
    pub fn folder(self) -> Result<PathBuf> {
        Ok(target()?.join(match self {
            Self::Checked => "debug",
            Self::Release => "release",
            Self::Packaged => "packaged",
        }))
    }

    pub fn program(self, name: &str) -> Result<PathBuf> {
        Ok(self.folder()?.join(format!("{name}{EXE_SUFFIX}")))
    }
}

/// Has Clippy compile the workspace's crates, so that one pass both lints and builds them.
pub fn linted(cargo: Cmd) -> Cmd {
    cargo.env("RUSTC_WORKSPACE_WRAPPER", "clippy-driver").env("CLIPPY_ARGS", "--deny=warnings")
}

/// Returns a cargo command for the checks. They all pick the same packages, since another choice
/// would give the dependencies other features, and compile them again.
pub fn checked(subcommand: &str) -> Cmd<'static> {
    in_checked_environment(cargo(&format!("{subcommand} {CHECKED}")))
}

/// xtask is left out because it is running, and Windows would not let it be replaced.
pub const CHECKED: &str = "--locked --workspace --exclude xtask";

pub fn in_checked_environment(command: Cmd) -> Cmd {
    // Python's module gets its symbols from the interpreter that loads it.
    linted(command).env("PYO3_BUILD_EXTENSION_MODULE", "1")
}

/// The build script leaves the engine out if this is set.
pub const SKIP_ENGINE: &str = "SKIP_WASM_BUILD";

pub fn build_command(profile: Profile) -> Result<Cmd<'static>> {
    Ok(match profile {
        Profile::Checked => {
            tools::rust_components()?;
            checked("build").args(["--lib", "--bins", "--tests"])
        }
        Profile::Release => cargo("build --locked --release"),
        Profile::Packaged => cargo("build --locked --profile packaged -p thinnai -p thinnai-lab"),
    })
}

pub fn build(profile: Profile) -> Result<()> {
    engine::install_target()?;
    run(build_command(profile)?)?;
    engine::copy_to_web()
}

/// A build without the engine is better than none, and the program says what it lacks.
pub fn build_and_run(arguments: &[String]) -> Result<()> {
    engine::install_target().unwrap_or_else(|error| eprintln!("xtask: {error:#}"));
    run(build_command(Profile::Release)?)?;
    let mut program = Command::new(Profile::Release.program("thinnai")?);
    program.args(arguments);
    // The program takes this process's place, so that it alone answers Ctrl-C.
    #[cfg(unix)]
    return Err(std::os::unix::process::CommandExt::exec(&mut program).into());
    #[cfg(not(unix))]
    std::process::exit(program.status()?.code().unwrap_or(1))
}

/// Builds the lab's program and the real one. Returns the lab's command, set up to find PostgreSQL.
pub fn lab(profile: Profile) -> Result<Cmd<'static>> {
    let postgres = tools::postgres()?;
    build(profile)?;
    Ok(command(profile.program("thinnai-lab")?, "").env("THINNAI_POSTGRES_BIN", postgres))
}

/// Has the lab drive the real program.
pub fn drive(task: &str, profile: Profile, arguments: &[impl AsRef<OsStr>]) -> Result<()> {
    // The stand-in for a push service is among the page's tests.
    tools::web_packages()?;
    run(lab(profile)?.args([task, "--binary"]).arg(profile.program("thinnai")?).args(arguments))
}
