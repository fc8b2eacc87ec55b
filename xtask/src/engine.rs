//! Getting a Rust that can build the page's engine. The program's build script does the building.

use std::path::Path;

use anyhow::{Context, Result, ensure};
use xshell::Shell;

use crate::{
    run::{command, root, run, target},
    tools,
};

const TARGET: &str = "wasm32-unknown-unknown";
/// These are installed if rustup cannot add the target. conda-forge has it for no earlier Rust.
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0";

pub fn install_target() -> Result<()> {
    let second = target()?.join("wasm32-toolchain");
    if has_target(Path::new("rustc")) || has_target(&second.join("bin/rustc")) {
        return Ok(());
    }
    println!("\nInstalling Rust's WebAssembly target with rustup.");
    if run(command("rustup", "target add").arg(TARGET)).is_ok() {
        return Ok(());
    }
    println!("\nInstalling a Rust that has the target into {}, with micromamba.", second.display());
    Shell::new()?.remove_path(&second)?;
    tools::from_conda_forge(CONDA_PACKAGES, &second)
        .with_context(|| format!("neither rustup nor micromamba could get the {TARGET} target"))?;
    ensure!(has_target(&second.join("bin/rustc")), "it has no {TARGET} target");
    Ok(())
}

fn has_target(rustc: &Path) -> bool {
    let printed =
        command(rustc, "--print target-libdir --target").arg(TARGET).ignore_stderr().read();
    printed.is_ok_and(|folder| Path::new(&folder).is_dir())
}

/// Puts the engine that was last built where the page's checks and `npm run dev` look for it.
pub fn copy_to_web() -> Result<()> {
    let shell = Shell::new()?;
    let folder = shell.create_dir(root().join("web/wasm"))?;
    let files = shell.read_dir(target()?.join("wasm32/bound"))?;
    Ok(files.iter().try_for_each(|file| shell.copy_file(file, &folder))?)
}
