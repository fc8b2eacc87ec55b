//! The licences of what is built into the program and the site, which must go wherever they go.

use std::{collections::BTreeMap, fs, path::Path};

use anyhow::{Context, Result};
use serde_json::Value;

use crate::{
    licences::{WebPackage, web_packages},
    run::cargo,
};

const ENGINE: &str = "--package thinnai-wasm --target wasm32-unknown-unknown";
const GLIBC: &str = "==== The GNU C Library https://sourceware.org/glibc/\n\nIt is linked into the \
    program, under the GNU Lesser General Public License, version 2.1 or later \
    (https://www.gnu.org/licenses/old-licenses/lgpl-2.1.html). To link the program with another version \
    of it, build Thinnai from its source.\n";

/// Each text, with the packages that come under it.
#[derive(Default)]
struct Notices(BTreeMap<String, Vec<String>>);

pub fn for_program() -> Result<String> {
    Ok(gather(&["--package thinnai", ENGINE])?
        + if cfg!(all(target_os = "linux", target_env = "gnu")) { GLIBC } else { "" })
}

pub fn for_site() -> Result<String> {
    gather(&[ENGINE])
}

fn gather(selections: &[&str]) -> Result<String> {
    let mut notices = Notices::default();
    let tree = |it| {
        cargo(&format!("tree --locked --edges normal,no-proc-macro --prefix none {it}")).read()
    };
    let used = selections.iter().map(tree).collect::<Result<Vec<_>, _>>()?.join("\n");
    let metadata = cargo("metadata --locked --format-version 1").read()?;
    let metadata: Value = serde_json::from_str(&metadata)?;
    for package in metadata["packages"].as_array().context("no packages")? {
        let field = |name: &str| package[name].as_str().unwrap_or_default();
        let title = format!("{} v{}", field("name"), field("version"));
        let is_used = used.lines().any(|line| line.trim_end_matches(" (*)") == title);
        if let Some(folder) = Path::new(field("manifest_path")).parent().filter(|_| is_used) {
            let title = format!("{title} {}", field("repository"));
            notices.add(title.trim_end().to_owned(), field("license"), folder)?;
        }
    }

    for WebPackage { name, licence, folder } in web_packages()? {
        notices.add(name, &licence, &folder)?;
    }
    let section =
        |(text, titles): (String, Vec<_>)| format!("==== {}\n\n{text}\n\n", titles.join("\n==== "));
    Ok(notices.0.into_iter().map(section).collect())
}

impl Notices {
    fn add(&mut self, title: String, licence: &str, folder: &Path) -> Result<()> {
        let mut texts = Vec::new();
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let name = entry.file_name().to_string_lossy().to_uppercase();
            if ["LICEN", "COPYING", "NOTICE"].iter().any(|start| name.starts_with(start)) {
                texts.extend(fs::read_to_string(entry.path()).map(|text| text.trim().to_owned()));
            }
        }
        if texts.is_empty() {
            texts.push(format!("Under {licence}. The package has no text of its own."));
        }
        texts.into_iter().for_each(|text| self.0.entry(text).or_default().push(title.clone()));
        Ok(())
    }
}
