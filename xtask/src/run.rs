//! Running other programs in the right folder, and saying so.

use std::{
    env,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::{Cmd, Shell};

pub fn root() -> &'static Path {
    Path::new(env!("CARGO_MANIFEST_DIR")).parent().expect("xtask is a folder of the project")
}

pub fn command_in(folder: &Path, program: impl AsRef<Path>, arguments: &str) -> Cmd<'static> {
    // A command borrows its shell, and takes its folder from it. xtask makes only a few dozen.
    let shell = Box::leak(Box::new(Shell::new().expect("the current folder exists")));
    shell.change_dir(folder);
    // `cargo run` sets these variables to describe xtask. If they were passed on, any build script
    // that watches them would be run again.
    let names = env::vars_os().filter_map(|(name, _)| name.into_string().ok());
    let own = names.filter(|it| it.starts_with("CARGO_PKG_") || it.starts_with("CARGO_MANIFEST_"));
    own.fold(shell.cmd(program).args(arguments.split_whitespace()).quiet(), Cmd::env_remove)
}

pub fn command(program: impl AsRef<Path>, arguments: &str) -> Cmd<'static> {
    command_in(root(), program, arguments)
}

pub fn cargo(arguments: &str) -> Cmd<'static> {
    command("cargo", arguments)
}

pub fn npm(arguments: &str) -> Cmd<'static> {
    command_in(&root().join("web"), if cfg!(windows) { "npm.cmd" } else { "npm" }, arguments)
}

pub fn run(command: Cmd) -> Result<()> {
    println!("\n==> {command}");
    Ok(command.run()?)
}

pub fn succeeds(command: Cmd) -> bool {
    command.ignore_stdout().ignore_stderr().run().is_ok()
}

/// Returns cargo's target folder, found from where it put xtask.
pub fn target() -> Result<PathBuf> {
    let own = env::current_exe()?;
    Ok(own.ancestors().nth(2).context("xtask is not in a target folder")?.to_owned())
}
