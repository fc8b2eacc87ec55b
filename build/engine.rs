//! Builds the engine that the page runs on a player's device, if there is a Rust that can.

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;

const TARGET: &str = "wasm32-unknown-unknown";
/// There are three Workers at most, so a limit of 40 MiB each keeps them within 128 MB. Vector
/// instructions stay off, since Safari has them only from 16.4.
const RUSTFLAGS: &str = "-Clink-arg=--max-memory=41943040";
/// Setting this leaves the engine out, which saves a minute after each edit of the service.
const SKIP: &str = "SKIP_WASM_BUILD";

/// Returns the folder of the WebAssembly and its bindings.
pub fn build(target: &Path) -> Result<Option<PathBuf>> {
    println!("cargo::rerun-if-env-changed={SKIP}");
    if env::var_os(SKIP).is_some() {
        return Ok(None);
    }
    let Some(mut cargo) = cargo_for_wasm(target)? else {
        println!("cargo::warning={}", include_str!("no-engine.txt").trim());
        return Ok(None);
    };
    for source in ["crates", "Cargo.lock", "Cargo.toml"] {
        println!("cargo::rerun-if-changed={source}");
    }
    let folder = target.join("wasm32");
    let output = cargo
        .args(["build", "--locked", "--package", "thinnai-wasm", "--profile", "wasm"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&folder)
        .env("CARGO_ENCODED_RUSTFLAGS", RUSTFLAGS)
        .env_remove("RUSTC_WORKSPACE_WRAPPER")
        .output()?;
    let errors = String::from_utf8_lossy(&output.stderr);
    ensure!(output.status.success(), "the engine could not be built:\n{errors}");
    bind(&folder.join(TARGET).join("wasm/thinnai_wasm.wasm"), folder.join("bound")).map(Some)
}

fn bind(module: &Path, folder: PathBuf) -> Result<PathBuf> {
    let changed = |path: &Path| path.metadata().and_then(|facts| facts.modified()).ok();
    let stamp = folder.join("made");
    if changed(&stamp) <= changed(module) {
        Bindgen::new()
            .input_path(module)
            .out_name("thinnai")
            .web(true)?
            .typescript(true)
            .remove_name_section(true)
            .omit_default_module_path(true)
            .generate(&folder)?;
        fs::write(stamp, "")?;
    }
    Ok(folder)
}

/// Where rustup cannot add the target, `cargo xtask` puts a second Rust in the target folder.
fn cargo_for_wasm(target: &Path) -> Result<Option<Command>> {
    let mut cargo = Command::new(env::var_os("CARGO").context("cargo sets CARGO")?);
    let own = PathBuf::from(env::var_os("RUSTC").context("cargo sets RUSTC")?);
    let (second, libraries) = (target.join("wasm32-toolchain/bin"), libraries_of(&own));
    if libraries.as_deref().is_some_and(Path::is_dir) {
        return Ok(Some(cargo));
    }
    if libraries_of(&second.join("rustc")).as_deref().is_some_and(Path::is_dir) {
        let path = env::var_os("PATH").unwrap_or_default();
        cargo.env("RUSTC", second.join("rustc"));
        cargo.env("PATH", env::join_paths([second].into_iter().chain(env::split_paths(&path)))?);
        return Ok(Some(cargo));
    }
    // The next build looks again if a target has been added to either place.
    let targets = libraries.as_deref().and_then(|folder| folder.ancestors().nth(2));
    fs::create_dir_all(target.join("wasm32-toolchain"))?;
    for folder in targets.into_iter().chain(second.parent()) {
        println!("cargo::rerun-if-changed={}", folder.display());
    }
    Ok(None)
}

/// Where a compiler would have its standard library for WebAssembly.
fn libraries_of(rustc: &Path) -> Option<PathBuf> {
    let printed =
        Command::new(rustc).args(["--print", "target-libdir", "--target", TARGET]).output();
    Some(String::from_utf8(printed.ok()?.stdout).ok()?.trim().into())
}
