//! The real services in virtual time, under faults that a seed decides. docs/simulation.md says how to use it.

#![allow(clippy::expect_used, clippy::panic, clippy::unwrap_used, reason = "a panic is how a run fails")]

#[path = "../../system/faults/checker.rs"]
mod checker;
mod checks;
mod cluster;
mod database;
mod faults;
#[allow(dead_code, reason = "the system tests use the rest")]
#[path = "../../system/harness/play.rs"]
mod harness;
mod history;
mod logging;
mod network;
#[allow(dead_code, reason = "the system tests use the rest")]
#[path = "../../system/faults/players.rs"]
mod players;
mod process;
#[path = "../../../src/readiness.rs"]
mod readiness;
mod run;
#[path = "../../../src/service.rs"]
mod service;
mod world;

use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode, Stdio};

use clap::{Parser, ValueEnum};

use crate::faults::Kind;
use crate::run::Report;

/// Tells a process that it is one run, and which.
const SEED_VARIABLE: &str = "SIMULATION_SEED";

#[derive(Parser)]
#[command(about)]
struct Args {
    /// The first seed
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many seeds to run
    #[arg(long, default_value_t = 1)]
    seeds: u64,
    /// How many faults each seed has
    #[arg(long, default_value_t = 100)]
    faults: usize,
    /// The kinds of fault [default: all]
    #[arg(long, value_delimiter = ',', value_name = "KIND,…")]
    only: Vec<Kind>,
    /// Print the faults and the services' logs, with a filter such as `info` or `info,bus=trace`
    #[arg(long, value_name = "FILTER")]
    log: Option<String>,
    /// Go on after a seed has failed
    #[arg(long)]
    keep_going: bool,
}

fn main() -> ExitCode {
    let args = Args::parse();
    if let Ok(seed) = std::env::var(SEED_VARIABLE) {
        logging::start(args.log.as_deref());
        let kinds = if args.only.is_empty() { Kind::value_variants() } else { &args.only };
        println!("{}", serde_json::to_string(&run::run(seed.parse().unwrap(), args.faults, kinds)).unwrap());
        return ExitCode::SUCCESS;
    }
    let folder = tempfile::tempdir().unwrap();
    let (library, mut total, mut failed) = (compile_library(folder.path()), Report::default(), 0);
    for seed in args.seed..args.seed + args.seeds {
        let report = run_apart(seed, &library, folder.path());
        println!("seed {seed}: {report}; digest {}", report.digest);
        report.violations.iter().for_each(|violation| println!("  {violation}"));
        total.add(&report);
        if !report.violations.is_empty() {
            println!("  to see it again, give --seed {seed} --log info, and the same --faults and --only");
            failed += 1;
            if !args.keep_going {
                break;
            }
        }
    }
    println!("in all: {total}; {failed} seeds failed");
    println!("{}", Vec::from_iter(total.faults.iter().map(|(kind, count)| format!("{kind} {count}"))).join(", "));
    if failed == 0 { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

fn compile_library(folder: &Path) -> PathBuf {
    let (source, library) = (folder.join("seeded.c"), folder.join("seeded.so"));
    std::fs::write(&source, include_str!("seeded.c")).unwrap();
    let compiled = Command::new("cc").args(["-shared", "-fPIC", "-o"]).args([&library, &source]).status();
    assert!(compiled.is_ok_and(|status| status.success()), "the simulation needs Linux and a C compiler");
    library
}

/// Each seed has a process of its own, so that none depends on those before it.
fn run_apart(seed: u64, library: &Path, folder: &Path) -> Report {
    let mut command = Command::new(std::env::current_exe().unwrap());
    command.args(std::env::args_os().skip(1)).stderr(Stdio::inherit());
    command.env(SEED_VARIABLE, seed.to_string()).env("LD_PRELOAD", library).env("TMPDIR", folder);
    let output = command.output().unwrap();
    let crashed = |_| Report { violations: vec![format!("the run ended with {}", output.status)], ..Report::default() };
    serde_json::from_slice(&output.stdout).unwrap_or_else(crashed)
}
