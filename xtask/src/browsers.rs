//! Running Playwright against the real program and the site.

use std::ffi::OsStr;

use anyhow::Result;
use xshell::Cmd;

use crate::{
    programs::{self, Profile},
    run::{npm, run, target},
    site, tools,
};

pub fn test(arguments: &[String]) -> Result<()> {
    site::build(Profile::Checked, &[])?;
    run(tests()?.args(arguments))
}

/// Installs the browsers, and returns the command that tests in them.
pub fn tests() -> Result<Cmd<'static>> {
    Ok(playwright("test:browser", Profile::Checked)?
        .envs(tools::firefox()?.map(|firefox| ("THINNAI_FIREFOX", firefox)))
        .envs(tools::geckodriver()?.map(|driver| ("THINNAI_GECKODRIVER", driver)))
        .envs(tools::webkit()?.map(|driver| ("THINNAI_WEBKIT", driver)))
        .env("THINNAI_POSTGRES_BIN", tools::postgres()?))
}

/// Runs scripts in `web/tools`.
pub fn tool(profile: Profile, arguments: &[impl AsRef<OsStr>]) -> Result<()> {
    programs::build(profile)?;
    run(playwright("tool", profile)?.args(arguments))
}

pub fn playwright(script: &str, profile: Profile) -> Result<Cmd<'static>> {
    tools::web_packages()?;
    let mut playwright = npm(&format!("run {script} --"));
    if let Some(browser) = tools::chromium()? {
        let headless = tools::headless_shell().map(|shell| ("THINNAI_HEADLESS_SHELL", shell));
        playwright = playwright.env("THINNAI_BROWSER", browser).envs(headless);
    }
    Ok(playwright
        .env("THINNAI_SITE", target()?.join("site"))
        .env("THINNAI_BINARY", profile.program("thinnai")?))
}
