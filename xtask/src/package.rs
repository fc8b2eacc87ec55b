//! The release archive.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    path::Path,
    process::Command,
};

use anyhow::{Result, ensure};

use crate::{
    notices,
    run::{built, cargo, command, output, root, run, succeeds, target},
    tools,
};

/// The commit of the last release.
const RELEASE: &str = "90f02b508e4889442fe34cb9a701eefa44011ceb";
const PUBLIC_CRATES: [&str; 3] = ["thinnai-core", "thinnai-pallanguzhi", "thinnai-pachisi"];

const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "thinnai.bash"),
    ("zsh", "_thinnai"),
    ("fish", "thinnai.fish"),
    ("powershell", "_thinnai.ps1"),
];

pub fn check_licences() -> Result<()> {
    run(Command::new(tools::cargo_plugin("cargo-deny")?)
        .args(["--locked", "check", "licenses"])
        .current_dir(root()))
}

/// Fails if a program written against the release's public crates might no longer compile.
pub fn check_semver() -> Result<()> {
    ensure!(
        succeeds(command("git", "cat-file -e").arg(format!("{RELEASE}^{{commit}}"))),
        "the public crates are compared with the last release, commit {RELEASE}, which git cannot \
        find here. A shallow clone lacks it: run `git fetch --unshallow`. A copy of the sources \
        has no history at all: use a clone."
    );
    // Without a release type, a higher version number would excuse any break.
    let arguments = format!("semver-checks --release-type minor --baseline-rev {RELEASE}");
    run(command(tools::cargo_plugin("cargo-semver-checks")?, &arguments)
        .args(PUBLIC_CRATES.map(|name| format!("--package={name}"))))
}

pub fn build() -> Result<()> {
    check_semver()?;
    check_licences()?;
    run(&mut cargo("build --locked --release --package thinnai"))?;
    let name = format!("thinnai-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let (staging, folder) = (tempfile::tempdir()?, target()?.join("dist"));
    gather(&staging.path().join(&name))?;
    fs::create_dir_all(&folder)?;
    let archive = folder.join(format!("{name}.tar.gz"));
    run(command("tar", "-czf").arg(&archive).arg("-C").arg(staging.path()).arg(&name))?;

    let elsewhere = tempfile::tempdir()?;
    run(command("tar", "-xzf").arg(&archive).arg("-C").arg(elsewhere.path()))?;
    run(&mut cargo("build --locked --package thinnai-lab"))?;
    let unpacked = elsewhere.path().join(&name).join(format!("thinnai{EXE_SUFFIX}"));
    run(Command::new(built("thinnai-lab", "dev")?)
        .arg("smoke")
        .arg(unpacked)
        .current_dir(&elsewhere))?;
    let megabytes = archive.metadata()?.len() as f64 / 1e6;
    println!("\nThe package is {} ({megabytes:.1} MB).", archive.display());
    Ok(())
}

fn gather(folder: &Path) -> Result<()> {
    let program = built("thinnai", "release")?;
    fs::create_dir_all(folder.join("completions"))?;
    fs::copy(&program, folder.join(format!("thinnai{EXE_SUFFIX}")))?;
    for (shell, file) in COMPLETIONS {
        let script = output(Command::new(&program).args(["completions", shell]))?;
        fs::write(folder.join("completions").join(file), script)?;
    }
    for file in ["LICENSE-APACHE", "LICENSE-MIT", "README.md"] {
        fs::copy(root().join(file), folder.join(file))?;
    }
    copy_folder(&root().join("docs"), &folder.join("docs"))?;
    Ok(fs::write(folder.join("THIRD-PARTY.txt"), notices::for_program()?)?)
}

fn copy_folder(from: &Path, to: &Path) -> Result<()> {
    fs::create_dir_all(to)?;
    for entry in fs::read_dir(from)? {
        let name = entry?.file_name();
        match (from.join(&name), to.join(&name)) {
            (from, to) if from.is_dir() => copy_folder(&from, &to)?,
            (from, to) => drop(fs::copy(from, to)?),
        }
    }
    Ok(())
}
