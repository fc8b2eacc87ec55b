//! The release archive.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    path::Path,
};

use anyhow::{Result, ensure};
use xshell::Shell;

use crate::{
    notices, python,
    run::{built, cargo, command, command_in, root, run, succeeds, target},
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
    run(command(tools::cargo_plugin("cargo-deny")?, "--locked check licenses"))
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
    run(cargo("build --locked --release --package thinnai"))?;
    let name = format!("thinnai-{}-{ARCH}-{OS}", env!("CARGO_PKG_VERSION"));
    let (staging, folder) = (tempfile::tempdir()?, target()?.join("dist"));
    gather(&staging.path().join(&name))?;
    fs::create_dir_all(&folder)?;
    let archive = folder.join(format!("{name}.tar.gz"));
    run(command("tar", "-czf").arg(&archive).arg("-C").arg(staging.path()).arg(&name))?;

    let elsewhere = tempfile::tempdir()?;
    run(command("tar", "-xzf").arg(&archive).arg("-C").arg(elsewhere.path()))?;
    run(cargo("build --locked --package thinnai-lab"))?;
    let unpacked = elsewhere.path().join(&name).join(format!("thinnai{EXE_SUFFIX}"));
    run(command_in(elsewhere.path(), built("thinnai-lab", "dev")?, "smoke").arg(unpacked))?;
    python::try_wheel(&python::wheel("release")?)?;
    let megabytes = archive.metadata()?.len() as f64 / 1e6;
    println!("\nThe package is {} ({megabytes:.1} MB).", archive.display());
    Ok(())
}

fn gather(folder: &Path) -> Result<()> {
    let (shell, program) = (Shell::new()?, built("thinnai", "release")?);
    for (kind, file) in COMPLETIONS {
        let script = command(&program, "completions").arg(kind).output()?.stdout;
        shell.write_file(folder.join("completions").join(file), script)?;
    }
    shell.copy_file(&program, folder)?;
    for name in ["LICENSE-APACHE", "LICENSE-MIT", "README.md", "docs"] {
        copy_into(&shell, &root().join(name), folder)?;
    }
    Ok(shell.write_file(folder.join("THIRD-PARTY.txt"), notices::for_program()?)?)
}

/// Copies a file, or a folder with all that it holds, into another folder.
fn copy_into(shell: &Shell, from: &Path, folder: &Path) -> Result<()> {
    if !from.is_dir() {
        return Ok(shell.copy_file(from, folder)?);
    }
    let copy = shell.create_dir(folder.join(from.file_name().unwrap_or_default()))?;
    shell.read_dir(from)?.iter().try_for_each(|entry| copy_into(shell, entry, &copy))
}
