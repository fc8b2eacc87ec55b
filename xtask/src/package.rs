//! What a release is made of: the program's archive, the static site and the Python wheel.

use std::{
    env::consts::{ARCH, EXE_SUFFIX, OS},
    fs,
    path::Path,
};

use anyhow::{Context, Result, ensure};
use sha2::{Digest, Sha256};
use xshell::Shell;

use crate::{
    engine, licences, notices,
    programs::{
        self,
        Profile::{Checked, Packaged},
    },
    python, release,
    run::{cargo, command, command_in, root, run, target},
    site,
};

const VERSION: &str = env!("CARGO_PKG_VERSION");
const COMPLETIONS: [(&str, &str); 4] = [
    ("bash", "thinnai.bash"),
    ("zsh", "_thinnai"),
    ("fish", "thinnai.fish"),
    ("powershell", "_thinnai.ps1"),
];
const INCLUDED: [&str; 6] =
    ["CHANGELOG.md", "CONTRIBUTING.md", "LICENSE-APACHE", "LICENSE-MIT", "README.md", "docs"];
const IS_LINUX: bool = cfg!(target_os = "linux");

pub fn build() -> Result<()> {
    release::check_semver()?;
    licences::check()?;
    let (shell, folder) = (Shell::new()?, target()?.join("dist"));
    shell.remove_path(&folder)?;
    shell.create_dir(&folder)?;

    program(&folder)?;
    site::write(Packaged, &[])?;
    archive(&folder, &format!("thinnai-{VERSION}-site"), |into| {
        let files = shell.read_dir(target()?.join("site"))?;
        files.iter().try_for_each(|file| copy_into(&shell, file, into))
    })?;
    let wheel = python::wheel()?;
    python::try_wheel(&wheel)?;
    shell.copy_file(wheel, &folder)?;

    let mut sums = String::new();
    println!("\nThe release is in {}:", folder.display());
    for file in shell.read_dir(&folder)? {
        let (bytes, name) = (fs::read(&file)?, file.file_name().context("no name")?.display());
        sums += &format!("{}  {name}\n", hex::encode(Sha256::digest(&bytes)));
        println!("  {name} ({:.1} MB)", bytes.len() as f64 / 1e6);
    }
    Ok(fs::write(folder.join("SHA256SUMS"), sums)?)
}

/// Makes an archive of one folder, which `fill` is given.
fn archive(dist: &Path, name: &str, fill: impl FnOnce(&Path) -> Result<()>) -> Result<()> {
    let staging = tempfile::tempdir()?;
    fs::create_dir(staging.path().join(name))?;
    fill(&staging.path().join(name))?;
    run(command_in(staging.path(), "tar", "-czf")
        .arg(dist.join(format!("{name}.tar.gz")))
        .arg(name))
}

/// Archives the program, and then plays a move through it where it has been unpacked.
fn program(dist: &Path) -> Result<()> {
    engine::install_target()?;
    let linking = if IS_LINUX { "-- -C target-feature=+crt-static" } else { "" };
    run(cargo(&format!("rustc --locked --profile packaged --bin thinnai {linking}")))?;
    let name = format!("thinnai-{VERSION}-{ARCH}-{OS}");
    archive(dist, &name, gather)?;

    let elsewhere = tempfile::tempdir()?;
    run(command_in(elsewhere.path(), "tar", "-xzf").arg(dist.join(format!("{name}.tar.gz"))))?;
    let unpacked = elsewhere.path().join(&name).join(format!("thinnai{EXE_SUFFIX}"));
    if IS_LINUX {
        let libraries = command("ldd", "").arg(&unpacked).ignore_status().read()?;
        ensure!(!libraries.contains(".so"), "the program is not static:\n{libraries}");
    }
    programs::build(Checked)?;
    run(command_in(elsewhere.path(), Checked.program("thinnai-lab")?, "smoke").arg(unpacked))
}

fn gather(folder: &Path) -> Result<()> {
    let (shell, program) = (Shell::new()?, Packaged.program("thinnai")?);
    for (kind, file) in COMPLETIONS {
        let script = command(&program, "completions").arg(kind).output()?.stdout;
        shell.write_file(folder.join("completions").join(file), script)?;
    }
    shell.copy_file(&program, folder)?;
    INCLUDED.iter().try_for_each(|name| copy_into(&shell, &root().join(name), folder))?;
    if IS_LINUX {
        let stages = shell.read_file(root().join("Containerfile"))?;
        let last = &stages[stages.find("# The server's image").context("no image to cut out")?..];
        let image = last.replace("--from=source /source/target/packaged/", "");
        shell.write_file(folder.join("Containerfile"), image)?;
        shell.copy_file(root().join("compose.yaml"), folder)?;
        shell.copy_file(root().join("thinnai.service"), folder)?;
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
