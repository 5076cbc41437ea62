//! `warren selfplay`: a series or a league between the games' own bots and outside programs. See `docs/arena.md`.

mod arena;
mod entrant;
mod process;
mod program;
mod ratings;
mod results;
mod schedule;

use std::num::NonZero;
use std::path::PathBuf;
use std::time::{Duration, Instant};

use anyhow::Context;
use warren_cli::{bad_input, parallel};
use warren_engine::Rules;

use self::arena::{Arena, Worker};
use self::process::Launcher;
use self::results::Results;
use self::schedule::Schedule;
use super::table_flags::TableFlags;
use crate::App;

const USUAL_MATCHES: u64 = 100;

#[derive(clap::Args)]
pub struct Args {
    game: String,
    /// Who plays: random, casual, strong, or exec:COMMAND. They change seats from match to match, and if there are
    /// more than seats, they play a league
    #[arg(long, required = true, value_name = "BOT,…")]
    bots: Vec<String>,
    /// How many matches in all [default: 100, which a league rounds up to whole rounds]
    #[arg(long, value_name = "N")]
    matches: Option<u64>,
    /// The same seed gives the same matches
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// How many play in one match [default: all of them if the game has room, or else as few as it allows]
    #[arg(long, value_name = "N")]
    seats: Option<usize>,
    /// How long a program may take over one answer, with its queries
    #[arg(long, default_value = "5", value_name = "SECONDS", value_parser = seconds)]
    timeout: Duration,
    /// How many actions a program may take in one match
    #[arg(long, default_value = "50000", value_name = "N")]
    max_actions: NonZero<u64>,
    /// How many matches to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Write each match there, as a file to import for replay, or for `warren verify`
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
    #[command(flatten)]
    table: TableFlags,
}

fn seconds(typed: &str) -> Result<Duration, &'static str> {
    let seconds = typed.parse().ok().filter(|seconds| (0.001..=86_400.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds, from 0.001 to 86400")
}

pub fn run(args: &Args, app: &App) -> anyhow::Result<()> {
    let rules = app.catalog.get(&args.game)?;
    let entrants = entrant::parse_all(&args.bots).map_err(bad_input)?;
    let schedule = Schedule::new(entrants.len(), seats(args, rules, entrants.len())?).map_err(bad_input)?;
    let usual = if schedule.is_league() { USUAL_MATCHES.next_multiple_of(schedule.round()) } else { USUAL_MATCHES };
    let matches = args.matches.unwrap_or(usual);
    let table = args.table.read(rules, app.catalog)?;
    let arena = Arena { args, rules, entrants: &entrants, schedule, table, launcher: Launcher::new()? };
    arena.check()?;
    if let Some(folder) = &args.export {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }

    let began = Instant::now();
    let workers = parallel::fold(matches, parallel::jobs(args.jobs), || arena.worker(), |it, number| it.play(number))?;
    let elapsed = began.elapsed();
    let (tallies, processes): (Vec<_>, Vec<_>) = workers.into_iter().map(Worker::finish).unzip();
    tokio::task::block_in_place(|| process::close_all(processes.into_iter().flatten().collect(), args.timeout));
    let results = Results::new(&entrants, &tallies, elapsed);
    app.output.print(&results, || results.for_people())
}

fn seats(args: &Args, rules: &dyn Rules, entrants: usize) -> anyhow::Result<usize> {
    let info = rules.info();
    let usual = if entrants > info.max_seats.into() { info.min_seats.into() } else { entrants };
    Ok(info.check_seats(args.seats.unwrap_or(usual))?.into())
}
