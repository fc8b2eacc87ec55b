//! Finding the tools that the checks need, and installing any that are missing.

use std::{
    env, fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result, ensure};

use crate::run::{cargo, command, npm, root, run, succeeds, target};

const BROWSERS: [&str; 5] = [
    "chromium",
    "chromium-browser",
    "google-chrome",
    "/Applications/Google Chrome.app/Contents/MacOS/Google Chrome",
    r"C:\Program Files\Google\Chrome\Application\chrome.exe",
];
const FIREFOXES: [&str; 3] =
    ["firefox-esr", "firefox", "/Applications/Firefox.app/Contents/MacOS/firefox"];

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
        succeeds(npm("--version")),
        "npm was not found. Install Node.js (https://nodejs.org), then run this command again."
    );
    let lockfile = root().join("web/package-lock.json");
    let installed = root().join("web/node_modules/installed-lock.json");
    if fs::read(&installed).ok() != Some(fs::read(&lockfile)?) {
        println!("\nInstalling the web app's packages and test tools into web/node_modules.");
        run(npm("ci --include=dev --ignore-scripts --no-audit --no-fund"))?;
        fs::copy(lockfile, installed)?;
    }
    Ok(())
}

pub fn python() -> Result<PathBuf> {
    let found = which::which("python3").or_else(|_| which::which("python"));
    found.context("Python was not found. Install Python 3.10 or later, then run this command again")
}

/// Finds the browser that the variable names, or else the first of these that is installed.
fn find_browser(variable: &str, names: &[&str]) -> Option<PathBuf> {
    let installed = || names.iter().find_map(|name| which::which(name).ok());
    env::var_os(variable).map(PathBuf::from).or_else(installed)
}

/// Returns the browser for the tests, or none if Playwright is to use its own.
pub fn chromium() -> Result<Option<PathBuf>> {
    let find = || find_browser("THINNAI_BROWSER", &BROWSERS);
    if let Some(browser) = find() {
        return Ok(Some(browser));
    }
    if is_root_on_debian() {
        println!("\nInstalling Chromium with apt-get, for the browser tests.");
        from_debian("chromium chromium-headless-shell")?;
        return Ok(find());
    }
    println!("\nInstalling Playwright's Chromium into its cache, for the browser tests.");
    run(npm("exec -- playwright install chromium"))
        .context("install Chromium or Chrome yourself, or name one in THINNAI_BROWSER")?;
    Ok(None)
}

/// Finds the Chromium that has no windows, in which the tests take a quarter less time.
pub fn headless_shell() -> Option<PathBuf> {
    which::which("chromium-headless-shell")
        .ok()
        .filter(|_| env::var_os("THINNAI_BROWSER").is_none())
}

/// Finds the second browser for the tests.
pub fn firefox() -> Result<Option<PathBuf>> {
    let find = || find_browser("THINNAI_FIREFOX", &FIREFOXES);
    optional_browser("Firefox", "firefox-esr", find, "Install it, or name it in THINNAI_FIREFOX")
}

/// Finds Firefox's driver, which Debian does not package. Without it, Firefox's tests are skipped.
pub fn geckodriver() -> Result<Option<PathBuf>> {
    let own = target()?.join("geckodriver");
    let find = || which::which("geckodriver").or(which::which(own.join("bin/geckodriver"))).ok();
    if find().is_none() && from_conda_forge("geckodriver", &own).is_err() {
        println!("\nFirefox's tests will be skipped. They need geckodriver, or micromamba.");
    }
    Ok(find())
}

/// Finds the driver of Safari's engine, which needs a virtual display.
pub fn webkit() -> Result<Option<PathBuf>> {
    let has_display = || ["xvfb-run", "xauth"].iter().all(|name| which::which(name).is_ok());
    let find = || find_browser("THINNAI_WEBKIT", &["WebKitWebDriver"]).filter(|_| has_display());
    let advice = "They need WebKitWebDriver, xvfb-run and xauth";
    optional_browser("WebKit", "webkit2gtk-driver xvfb xauth", find, advice)
}

/// A missing browser is installed only for root on Debian. Elsewhere, its tests are skipped.
fn optional_browser(
    name: &str,
    packages: &str,
    find: impl Fn() -> Option<PathBuf>,
    advice: &str,
) -> Result<Option<PathBuf>> {
    if find().is_none() && is_root_on_debian() {
        println!("\nInstalling {name} with apt-get, for the browser tests.");
        from_debian(packages)?;
        ensure!(find().is_some(), "{name} was installed, but is not on the path");
    } else if find().is_none() {
        println!("\n{name}'s tests will be skipped. {advice}.");
    }
    Ok(find())
}

/// Finds the folder of PostgreSQL's programs, which Debian and Ubuntu keep off the path.
pub fn postgres() -> Result<PathBuf> {
    let own = target()?.join("postgresql");
    let find = || {
        let versions = fs::read_dir("/usr/lib/postgresql").into_iter().flatten().flatten();
        let debians = versions.map(|version| version.path().join("bin"));
        let on_path = which::which("initdb").map(|found| found.canonicalize().unwrap_or(found));
        (env::var_os("THINNAI_POSTGRES_BIN").map(PathBuf::from).into_iter())
            .chain(on_path.ok().and_then(|found| Some(found.parent()?.to_owned())))
            .chain(debians)
            .chain([own.join("bin")])
            .find(|folder| which::which_in("initdb", Some(folder), folder).is_ok())
    };
    if let Some(folder) = find() {
        return Ok(folder);
    }
    let advice = "install PostgreSQL, or name the folder of its programs in THINNAI_POSTGRES_BIN";
    println!("\nInstalling PostgreSQL, for the tests of several servers.");
    if is_root_on_debian() {
        from_debian("postgresql")?;
    } else {
        from_conda_forge("postgresql", &own).context(advice)?;
    }
    find().context(advice)
}

pub fn caddy() -> Result<()> {
    if which::which("caddy").is_err() {
        ensure!(
            is_root_on_debian(),
            "install Caddy (https://caddyserver.com), then run this command again"
        );
        from_debian("caddy")?;
    }
    Ok(())
}

/// Finds or installs a program that adds a command to cargo, such as `cargo-deny`.
pub fn cargo_plugin(name: &str) -> Result<PathBuf> {
    let own = target()?.join(name);
    let find = || which::which(name).or(which::which_in(name, Some(own.join("bin")), &own));
    if find().is_err() {
        println!("\nInstalling {name} into {}.", own.display());
        // Compiling it takes minutes, and optimising it would take longer than it ever runs.
        let install =
            format!("install --locked --debug --config profile.dev.debug=0 {name} --root");
        from_conda_forge(name, &own).or_else(|_| run(cargo(&install).arg(&own)))?;
    }
    Ok(find()?)
}

pub fn from_conda_forge(packages: &str, folder: &Path) -> Result<()> {
    ensure!(which::which("micromamba").is_ok(), "micromamba is not installed");
    let create = format!("create --quiet --yes --channel conda-forge {packages} --prefix");
    run(command("micromamba", &create).arg(folder))
}

fn from_debian(packages: &str) -> Result<()> {
    run(command("apt-get", "update --quiet"))?;
    let install = command("apt-get", "install --quiet --yes --no-install-recommends");
    run(install.args(packages.split(' ')).env("DEBIAN_FRONTEND", "noninteractive"))
}

fn is_root_on_debian() -> bool {
    let release = fs::read_to_string("/etc/os-release").unwrap_or_default();
    release.lines().any(|line| line == "ID=debian")
        && command("id", "-u").read().is_ok_and(|id| id == "0")
}
