//! The checks, and their order.

use std::{thread, time::Instant};

use anyhow::Result;

use crate::{
    browsers, engine,
    programs::{
        self, CHECKED, Profile::Checked, SKIP_ENGINE, checked, in_checked_environment, linted,
    },
    python,
    run::{cargo, npm, root, run},
    site, tools,
};

const QUICK_TESTS: [&str; 8] =
    ["engine", "games", "gathering", "generated", "imports", "pachisi", "pallanguzhi", "table"];

type Job<'a> = &'a (dyn Fn() -> Result<()> + Sync);

/// Runs every check. A stage's jobs run side by side, since few of them keep two cores busy.
pub fn all() -> Result<()> {
    let stages: [(&str, &[Job]); 3] = [
        ("Install and lint", &[&install_and_lint, &python::lint, &engine::install_target]),
        ("Build", &[&build]),
        ("Test", &[&|| run(checked("test")), &storage_and_python, &page_and_browsers]),
    ];
    let mut times = String::new();
    for (name, jobs) in stages {
        let began = Instant::now();
        side_by_side(jobs)?;
        times += &format!("{:>5} s  {name}\n", began.elapsed().as_secs());
    }
    println!("\n{times}\nEvery check passed.");
    Ok(())
}

/// Leaves out whatever needs the WebAssembly built again, a server, a browser or a long search.
pub fn quick() -> Result<()> {
    tools::web_packages()?;
    if !root().join("web/wasm").is_dir() {
        // The page's types include the module's.
        programs::build(Checked)?;
    }
    let rust = || {
        run(cargo("fmt --all --check"))?;
        run(programs::build_command(Checked)?.env(SKIP_ENGINE, "1"))?;
        let tests = QUICK_TESTS.map(|name| format!("--test={name}"));
        run(checked("test").arg("--lib").args(tests).env(SKIP_ENGINE, "1"))
    };
    let scripts = || {
        run(npm("run lint"))?;
        python::lint()?;
        run(npm("run check"))?;
        run(npm("run test:unit -- --exclude **/wasm.test.ts --exclude **/browsers.test.ts"))
    };
    side_by_side(&[&rust, &scripts])
}

fn install_and_lint() -> Result<()> {
    tools::rust_components()?;
    tools::web_packages()?;
    // Two installers cannot use apt at once, so all that needs it is installed here.
    drop(browsers::tests()?);
    run(cargo("fmt --all --check"))?;
    run(npm("run lint"))
}

fn build() -> Result<()> {
    site::build(Checked, &[])?;
    run(linted(cargo("test --locked --package xtask")))
}

fn storage_and_python() -> Result<()> {
    on_postgres(&[])?;
    programs::drive("faults", Checked, &["--kills=5"])?;
    python::test()
}

fn page_and_browsers() -> Result<()> {
    run(npm("run check"))?;
    run(npm("run test:unit"))?;
    run(browsers::tests()?)
}

pub fn on_postgres(filters: &[String]) -> Result<()> {
    let test = format!("with-postgres cargo test {CHECKED} --test server -- --include-ignored");
    let lab = in_checked_environment(programs::lab(Checked)?).args(test.split(' '));
    run(if filters.is_empty() { lab.arg("storage::") } else { lab.args(filters) })
}

fn side_by_side(jobs: &[Job]) -> Result<()> {
    thread::scope(|scope| {
        let running: Vec<_> = jobs.iter().map(|job| scope.spawn(job)).collect();
        running.into_iter().try_for_each(|job| job.join().expect("a check panicked"))
    })
}
