//! The Python package: building its wheel, and checking it in an environment of its own.

use std::{
    env::consts::{DLL_PREFIX, DLL_SUFFIX},
    fs,
    path::{Path, PathBuf},
};

use anyhow::{Context, Result};
use xshell::Cmd;

use crate::{
    programs::{self, Profile::Checked},
    run::{command, command_in, root, run, target},
    tools,
};

const TOOLS: &str = "python/requirements-test.txt";

fn interpreter(environment: &Path) -> PathBuf {
    environment.join(if cfg!(windows) { "Scripts/python.exe" } else { "bin/python" })
}

fn make_environment(folder: &Path) -> Result<()> {
    run(command(tools::python()?, "-m venv").arg(folder))
        .context("Python's venv module is needed; on Debian it is the package python3-venv")
}

fn pip_install(environment: &Path) -> Cmd<'static> {
    command(interpreter(environment), "-m pip install --quiet --disable-pip-version-check")
}

/// Returns the environment that holds the tools, installing them if need be.
fn environment() -> Result<PathBuf> {
    let folder = target()?.join("python");
    let (wanted, installed) = (root().join(TOOLS), folder.join("installed.txt"));
    if fs::read(&installed).ok() != Some(fs::read(&wanted)?) {
        println!("\nInstalling the Python package's tools into {}.", folder.display());
        make_environment(&folder)?;
        run(pip_install(&folder).args(["--requirement", TOOLS]))?;
        fs::copy(wanted, installed)?;
    }
    Ok(folder)
}

fn python(arguments: &str) -> Result<Cmd<'static>> {
    Ok(command_in(&root().join("python"), interpreter(&environment()?), arguments))
}

/// Builds a wheel, and returns its file.
pub fn wheel() -> Result<PathBuf> {
    let folder = target()?.join("wheels");
    fs::remove_dir_all(&folder).ok();
    run(python("-m maturin build --locked --profile packaged --out")?.arg(&folder))?;
    Ok(fs::read_dir(folder)?.next().context("maturin made no wheel")??.path())
}

pub fn format() -> Result<()> {
    run(python("-m ruff check --fix-only")?)?;
    run(python("-m ruff format")?)
}

pub fn lint() -> Result<()> {
    run(python("-m ruff format --check")?)?;
    run(python("-m ruff check")?)?;
    run(python("-m mypy")?)
}

/// Tests the package where it stands, with the module that was built beside the program.
pub fn test() -> Result<()> {
    programs::build(Checked)?;
    let built = Checked.folder()?.join(format!("{DLL_PREFIX}_native{DLL_SUFFIX}"));
    let package = root().join("python/package");
    let module =
        package.join(if cfg!(windows) { "thinnai/_native.pyd" } else { "thinnai/_native.abi3.so" });
    fs::copy(built, &module)?;
    let pytest = python("-m pytest --quiet")?.env("PYTHONPATH", package);
    let tested = run(pytest.env("THINNAI_BINARY", Checked.program("thinnai")?));
    // If it stayed, maturin would put it into the next wheel.
    fs::remove_file(module)?;
    tested
}

pub fn measure() -> Result<()> {
    run(pip_install(&environment()?).args(["--no-deps", "--force-reinstall"]).arg(wheel()?))?;
    run(pip_install(&environment()?).arg("open_spiel"))?;
    run(python("bench/steps.py")?)
}

/// Installs a wheel into an empty environment outside the checkout, and runs an example there.
pub fn try_wheel(wheel: &Path) -> Result<()> {
    let elsewhere = tempfile::tempdir()?;
    make_environment(elsewhere.path())?;
    run(pip_install(elsewhere.path()).arg(wheel))?;
    let example = root().join("python/examples/learn.py");
    run(command_in(elsewhere.path(), interpreter(elsewhere.path()), "").arg(example))
}
