//! Checking that whatever goes into the program or the site may be passed on with them.

use std::{fs, path::PathBuf};

use anyhow::{Context, Result, ensure};
use serde_json::Value;

use crate::{
    run::{command, npm, root, run},
    tools,
};

/// These dependencies only build the page, and none of their code is in it.
const BUILDERS: [&str; 3] = ["vite", "vite-plugin-pwa", "@sveltejs/vite-plugin-svelte"];
/// Besides those in `deny.toml`, this is allowed for the typefaces.
const FONT_LICENCE: &str = "OFL-1.1";

pub struct WebPackage {
    pub name: String,
    pub licence: String,
    pub folder: PathBuf,
}

/// The npm packages that may have code in the page, with all that they depend on.
pub fn web_packages() -> Result<Vec<WebPackage>> {
    tools::web_packages()?;
    let own: Value = serde_json::from_slice(&fs::read(root().join("web/package.json"))?)?;
    let names =
        own["dependencies"].as_object().context("no dependencies")?.keys().map(String::as_str);
    let names = names.filter(|name| !BUILDERS.contains(name));
    let selectors: Vec<_> =
        names.map(|name| format!("[name=\"{name}\"], [name=\"{name}\"] *")).collect();
    let found: Vec<Value> = serde_json::from_str(&npm("query").arg(selectors.join(", ")).read()?)?;
    let package = |found: &Value| {
        let [name, licence, path] =
            ["name", "license", "path"].map(|key| found[key].as_str().unwrap_or("unknown"));
        WebPackage { name: name.into(), licence: licence.into(), folder: path.into() }
    };
    Ok(found.iter().map(package).collect())
}

pub fn check() -> Result<()> {
    run(command(tools::cargo_plugin("cargo-deny")?, "--locked check licenses"))?;
    let rules: Value = toml::from_str(&fs::read_to_string(root().join("deny.toml"))?)?;
    let allowed = rules["licenses"]["allow"].as_array().context("deny.toml allows nothing")?;
    let is_allowed = |id: &str| id == FONT_LICENCE || allowed.contains(&id.into());
    let packages = web_packages()?;
    for WebPackage { name, licence, .. } in &packages {
        let mut choices = licence.trim_matches(['(', ')']).split(" OR ");
        ensure!(
            choices.any(is_allowed),
            "the npm package {name} is under {licence}, which deny.toml does not allow"
        );
    }
    println!("The page's {} npm packages are under allowed licences.", packages.len());
    Ok(())
}
