//! Proving the openings of `master`'s book, to write it and the table in `docs/solved.md`.

use std::{
    fs,
    time::{Duration, Instant},
};

use anyhow::{Context, Result};
use thinnai_ai::{
    Limits, Threads,
    pallanguzhi::{analysis::analyse, book},
};
use thinnai_games::{Game, pallanguzhi::Position};

const BOOK: &str = "crates/ai/data/openings.txt";
const PAGE: &str = "docs/solved.md";

#[derive(clap::Args)]
pub struct Options {
    /// The most time for each rule set
    #[arg(long, default_value_t = 3600)]
    seconds: u64,
    /// In megabytes; only the longest searches take it all
    #[arg(long, default_value_t = 12_000)]
    memory: usize,
    /// Solve or add only these rule sets, and keep the book's other lines
    only: Vec<thinnai_games::pallanguzhi::Rules>,
}

pub fn every_core() -> Threads {
    let run = |count, lead: &mut dyn FnMut(), help: &(dyn Fn() + Sync)| {
        rayon::in_place_scope(|scope| {
            (1..count).for_each(|_| scope.spawn(|_| help()));
            lead();
        });
    };
    Threads { count: rayon::current_num_threads(), run }
}

pub fn run(options: &Options) -> Result<()> {
    let old = fs::read_to_string(BOOK)?;
    let mut lines = String::new();
    let only = options.only.iter().map(|&rules| book::heading(rules).parse());
    let (only, mut all) = (only.collect::<Result<Vec<_>, _>>()?, book::rule_sets());
    all.extend(only.iter().filter(|rules| !all.contains(rules)).collect::<Vec<_>>());
    for rules in all {
        if !only.is_empty() && !only.contains(&rules) {
            lines.extend(
                old.split_inclusive('\n').find(|line| line.starts_with(&format!("{rules}:"))),
            );
            continue;
        }
        let started = Instant::now();
        let stop = || started.elapsed() > Duration::from_secs(options.seconds);
        let limits =
            Limits { memory: options.memory * 1_000_000, stop: &stop, threads: every_core() };
        let analysis = analyse(&Position::start(rules), &limits);
        let line = book::line(rules, &analysis.margins);
        print!("{:7.2?} {:>11} positions  {line}", started.elapsed(), analysis.positions_searched);
        lines += &line;
    }
    fs::write(BOOK, &lines)?;

    let page = fs::read_to_string(PAGE)?;
    let is_row = |line: &&str| line.starts_with("| `");
    let before: String = page.split_inclusive('\n').take_while(|line| !is_row(line)).collect();
    let rest = page.strip_prefix(&before).context("the page starts with its own start")?;
    let after: String = rest.split_inclusive('\n').skip_while(is_row).collect();
    Ok(fs::write(PAGE, before + &book::table_rows(&lines) + &after)?)
}
