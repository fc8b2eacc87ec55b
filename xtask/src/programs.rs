//! Building the Rust programs, for the checks or for use.

use std::{env::consts::EXE_SUFFIX, ffi::OsStr, path::PathBuf};

use anyhow::Result;
use xshell::Cmd;

use crate::{
    run::{cargo, command, run, target},
    tools,
};

#[derive(Clone, Copy, PartialEq)]
pub enum Profile {
    /// This is linted, and quick to build.
    Checked,
    /// This is what people download, and what is measured.
    Packaged,
}

impl Profile {
    pub fn folder(self) -> Result<PathBuf> {
        Ok(target()?.join(if self == Self::Checked { "debug" } else { "packaged" }))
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

pub fn build(profile: Profile) -> Result<()> {
    tools::rust_components()?;
    run(match profile {
        Profile::Checked => checked("build").args(["--lib", "--bins", "--tests"]),
        Profile::Packaged => cargo("build --locked --profile packaged -p thinnai -p thinnai-lab"),
    })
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
