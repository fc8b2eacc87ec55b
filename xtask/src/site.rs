//! Writing the static site, with its notices.

use std::fs;

use anyhow::Result;
use xshell::Shell;

use crate::{
    notices,
    programs::{self, Profile},
    run::{command, run, target},
};

/// Writes the site into target/site. The arguments go to `thinnai site`.
pub fn build(profile: Profile, arguments: &[String]) -> Result<()> {
    programs::build(profile)?;
    write(profile, arguments)
}

/// Does the same with a program that has been built.
pub fn write(profile: Profile, arguments: &[String]) -> Result<()> {
    let site = target()?.join("site");
    Shell::new()?.remove_path(&site)?;
    run(command(profile.program("thinnai")?, "site").arg(&site).args(arguments))?;
    Ok(fs::write(site.join("THIRD-PARTY.txt"), notices::for_site()?)?)
}
