//! Builds the web app for embedding. It works on a copy in `OUT_DIR`, so that the source tree stays
//! clean and `cargo install --git` works.

#![allow(clippy::print_stdout, reason = "a build script prints its orders to Cargo")]

mod engine;

use std::{
    env, fs,
    path::{Path, PathBuf},
    process::Command,
};

use anyhow::{Context, Result, bail, ensure};

const LOCKFILE: &str = "package-lock.json";
const SOURCES: [&str; 10] = [
    "browsers.ts",
    "index.html",
    "installable.ts",
    LOCKFILE,
    "package.json",
    "public",
    "service-worker",
    "src",
    "tsconfig.json",
    "vite.config.ts",
];
const NPM: &str = if cfg!(windows) { "npm.cmd" } else { "npm" };
const CURE: &str = "Install Node.js 20.19 or later in the 20 series, or 22.12 or later, with npm \
    (https://nodejs.org), then run this command again.";

fn main() {
    if let Err(error) = build() {
        // Cargo shows these lines as the build's error, without a panic's noise.
        for line in format!("{error:#}").lines() {
            println!("cargo::error={line}");
        }
    }
}

fn build() -> Result<()> {
    let out = PathBuf::from(env::var_os("OUT_DIR").context("cargo sets OUT_DIR")?);
    let work = out.join("web");
    fs::create_dir_all(&work)?;
    for name in SOURCES {
        println!("cargo::rerun-if-changed=web/{name}");
        let copy = work.join(name);
        if copy.is_dir() {
            fs::remove_dir_all(&copy)?;
        }
        copy_tree(&Path::new("web").join(name), &copy)?;
    }
    check_node()?;

    let installed = work.join("node_modules").join("installed-lock.json");
    if fs::read(&installed).ok() != Some(fs::read(work.join(LOCKFILE))?) {
        npm(&work, &["ci", "--omit=dev", "--ignore-scripts", "--no-audit", "--no-fund"])?;
        fs::copy(work.join(LOCKFILE), installed)?;
    }

    let copy = work.join("wasm");
    if copy.is_dir() {
        fs::remove_dir_all(&copy)?;
    }
    // Every profile shares one build of the engine.
    let target = out.ancestors().nth(4).context("OUT_DIR is not in a target folder")?;
    if let Some(engine) = engine::build(target)? {
        copy_tree(&engine, &copy)?;
    }
    npm(&work, &["run", "build"])
}

fn check_node() -> Result<()> {
    let Ok(output) = Command::new("node").arg("--version").output() else {
        bail!("Thinnai's web app is built with Node.js, which was not found.\n{CURE}");
    };
    let version = String::from_utf8_lossy(&output.stdout);
    let version = version.trim();
    let mut numbers = version.trim_start_matches('v').split('.').map(|n| n.parse().unwrap_or(0u32));
    let supported = matches!(
        (numbers.next().unwrap_or(0), numbers.next().unwrap_or(0)),
        (20, 19..) | (22, 12..) | (23.., _)
    );
    ensure!(supported, "Node.js {version} cannot build Thinnai's web app.\n{CURE}");
    Ok(())
}

fn npm(folder: &Path, arguments: &[&str]) -> Result<()> {
    let Ok(output) = Command::new(NPM).args(arguments).current_dir(folder).output() else {
        bail!("Thinnai's web app is built with npm, which was not found.\n{CURE}");
    };
    ensure!(
        output.status.success(),
        "`npm {}` failed while building the web app:\n{}{}",
        arguments.join(" "),
        String::from_utf8_lossy(&output.stdout),
        String::from_utf8_lossy(&output.stderr)
    );
    Ok(())
}

fn copy_tree(from: &Path, to: &Path) -> Result<()> {
    if !from.is_dir() {
        // Not `fs::copy`, which would carry over a read-only mode and block the next build.
        let bytes = fs::read(from).with_context(|| format!("cannot read {}", from.display()))?;
        return Ok(fs::write(to, bytes)?);
    }
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        copy_tree(&from.join(&name), &to.join(&name))?;
    }
    Ok(())
}
