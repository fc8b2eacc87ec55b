//! Finding the tools that the checks need, and installing any that are missing.

use std::{env, fs, path::PathBuf};

use anyhow::{Context, Result, ensure};

use crate::run::{cargo, command, npm, root, run, succeeds};

const BROWSERS: [&str; 5] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];

pub fn rust_components() -> Result<()> {
    for (subcommand, component) in [("fmt", "rustfmt"), ("clippy", "clippy")] {
        if !succeeds(cargo(subcommand).arg("--version")) {
            println!("\nInstalling {component} with rustup.");
            run(command("rustup", "component add").arg(component))?;
        }
    }
    Ok(())
}

pub fn web_packages() -> Result<()> {
    ensure!(
        succeeds(&mut npm("--version")),
        "npm was not found. Install Node.js (https://nodejs.org), then run this command again."
    );
    let lockfile = root().join("web/package-lock.json");
    let installed = root().join("web/node_modules/installed-lock.json");
    if fs::read(&installed).ok() != Some(fs::read(&lockfile)?) {
        println!("\nInstalling the web app's packages and test tools into web/node_modules.");
        run(&mut npm("ci --include=dev --ignore-scripts --no-audit --no-fund"))?;
        fs::copy(lockfile, installed)?;
    }
    Ok(())
}

/// The browser for the tests, or none if Playwright is to use its own.
pub fn chromium() -> Result<Option<PathBuf>> {
    let find = || BROWSERS.iter().find_map(|name| which::which(name).ok());
    if let Some(browser) = env::var_os("THINNAI_BROWSER").map(PathBuf::from).or_else(find) {
        return Ok(Some(browser));
    }
    if is_root_on_debian() {
        println!("\nInstalling Chromium with apt-get, for the browser tests.");
        run(&mut command("apt-get", "update --quiet"))?;
        let mut install =
            command("apt-get", "install --quiet --yes --no-install-recommends chromium");
        run(install.env("DEBIAN_FRONTEND", "noninteractive"))?;
        return Ok(find());
    }
    println!("\nInstalling Playwright's Chromium into its cache, for the browser tests.");
    run(&mut npm("exec -- playwright install chromium"))
        .context("install Chromium or Chrome yourself, or name one in THINNAI_BROWSER")?;
    Ok(None)
}

fn is_root_on_debian() -> bool {
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
        && command("id", "-u").output().is_ok_and(|output| output.stdout == b"0\n")
}
