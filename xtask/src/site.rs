//! Building the offline site, and getting a Rust that can.

use std::{env, fs, path::Path};

use anyhow::{Context, Result, ensure};
use wasm_bindgen_cli_support::Bindgen;
use xshell::Cmd;

use crate::{
    notices,
    run::{cargo, command, npm, root, run, target},
    tools,
};

const TARGET: &str = "wasm32-unknown-unknown";
/// There are three Workers at most, so a limit of 40 MiB each keeps them within 128 MB. Vector
/// instructions stay off, since Safari has them only from 16.4.
const RUSTFLAGS: &str = "-C link-arg=--max-memory=41943040";
/// These are installed if rustup cannot add the target. conda-forge has it for no earlier Rust.
const CONDA_PACKAGES: &str = "rust=1.96.0 rust-std-wasm32-unknown-unknown=1.96.0";

#[derive(clap::Args, Default)]
pub struct Options {
    /// A Thinnai server to link to for invitations, such as https://games.example.org/
    #[arg(long, value_name = "URL", value_parser = read_url)]
    server: Option<String>,
}

fn read_url(text: &str) -> Result<String, &'static str> {
    let rest = text.strip_prefix("https://").or(text.strip_prefix("http://")).unwrap_or_default();
    if rest.is_empty() || rest.starts_with('/') || rest.contains(['?', '#', '@', ' ']) {
        return Err(
            "write a whole address with no ?, # or @ part, such as https://games.example.org/",
        );
    }
    Ok(format!("{}/", text.trim_end_matches('/')))
}

pub fn build(options: &Options) -> Result<()> {
    tools::web_packages()?;
    module()?;
    pages(options)
}

/// Writes the WebAssembly and its bindings into `web/wasm`.
fn module() -> Result<()> {
    let (folder, bound) = (target()?.join("wasm32"), root().join("web/wasm"));
    run(cargo_for_wasm()?
        .args(["build", "--locked", "--package", "thinnai-wasm", "--profile", "wasm"])
        .args(["--target", TARGET, "--target-dir"])
        .arg(&folder)
        .env("RUSTFLAGS", RUSTFLAGS))?;
    let (built, stamp) = (folder.join(TARGET).join("wasm/thinnai_wasm.wasm"), bound.join("made"));
    let changed = |path: &Path| path.metadata().and_then(|facts| facts.modified()).ok();
    if changed(&stamp) > changed(&built) {
        return Ok(());
    }
    Bindgen::new()
        .input_path(built)
        .out_name("thinnai")
        .web(true)?
        .typescript(true)
        .remove_name_section(true)
        .omit_default_module_path(true)
        .generate(bound)?;
    Ok(fs::write(stamp, "")?)
}

fn pages(options: &Options) -> Result<()> {
    let site = target()?.join("site");
    run(npm("run build:site -- --emptyOutDir --outDir")
        .arg(&site)
        .env("VITE_SERVER", options.server.as_deref().unwrap_or_default()))?;
    fs::write(site.join("THIRD-PARTY.txt"), notices::for_site()?)?;
    println!("\nThe site is in {}. Any file host can serve that folder.", site.display());
    Ok(())
}

fn cargo_for_wasm() -> Result<Cmd<'static>> {
    let conda = target()?.join("wasm32-toolchain");
    if has_target(Path::new("rustc")) {
        return Ok(cargo(""));
    }
    if !has_target(&conda.join("bin/rustc")) {
        println!("\nInstalling Rust's WebAssembly target with rustup.");
        if run(command("rustup", "target add").arg(TARGET)).is_ok() {
            return Ok(cargo(""));
        }
        install_with_micromamba(&conda)?;
    }
    let path = env::var_os("PATH").unwrap_or_default();
    let path = env::join_paths([conda.join("bin")].into_iter().chain(env::split_paths(&path)))?;
    Ok(cargo("").env("PATH", path).env_remove("RUSTC"))
}

fn has_target(rustc: &Path) -> bool {
    let printed =
        command(rustc, "--print target-libdir --target").arg(TARGET).ignore_stderr().read();
    printed.is_ok_and(|folder| Path::new(&folder).is_dir())
}

fn install_with_micromamba(folder: &Path) -> Result<()> {
    println!("\nInstalling a Rust that has the target into {}, with micromamba.", folder.display());
    tools::from_conda_forge(CONDA_PACKAGES, folder)
        .with_context(|| format!("neither rustup nor micromamba could get the {TARGET} target"))?;
    ensure!(has_target(&folder.join("bin/rustc")), "it has no {TARGET} target");
    Ok(())
}
