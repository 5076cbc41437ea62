//! `warren run`: a scripted Tactics match, played through the real services. `warren grade` is built on it.

mod compare;
mod expect;
mod gallery;
pub mod html;
mod inputs;
mod options;
mod outcome;
mod page;
mod play;
mod trace;

use std::io::{Write, stdout};
use std::path::PathBuf;

use warren_engine::text::Faults;
use warren_sdk::Client;

pub use self::compare::Comparison;
pub use self::expect::Expected;
pub use self::gallery::{publish, write};
use self::inputs::Inputs;
pub use self::inputs::{MapFile, Paths, read_common};
pub use self::options::Options;
pub use self::outcome::Outcome;
pub use self::play::{Played, play};
use crate::Globals;
use crate::exit::{Exit, bad_input};

/// The status of a run whose result is not the one expected.
const DIFFERS: u8 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The game
    #[arg(value_parser = ["tactics"])]
    game: String,
    /// A map file. With LAYER= all its cells go to that layer, and otherwise each to its terrain's level
    #[arg(long = "map", required = true, num_args = 1.., value_name = "[LAYER=]FILE")]
    maps: Vec<MapFile>,
    /// An army file. Give player 1's, then player 2's
    #[arg(long = "army", required = true, num_args = 1.., value_name = "FILE")]
    armies: Vec<PathBuf>,
    /// The orders, one a line: move 4 2,13 or attack 4 6 or wait 4 or end
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// Compare with a result saved from --json, list the differences, and exit 3 if there are any
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    /// Show every event with its number, and each damage calculation
    #[arg(long)]
    trace: bool,
    /// Write every report, and an index.html that shows them, into this folder
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    #[command(flatten)]
    options: Options,
}

pub async fn run(args: Args, globals: &Globals) -> anyhow::Result<()> {
    let armies = args.armies.clone().try_into();
    let armies = armies.map_err(|_| bad_input("give --army twice: player 1's file, then player 2's"))?;
    let paths = Paths { maps: args.maps.clone(), armies, script: args.script.clone(), expect: args.expect.clone() };
    let inputs = paths.read()?;
    if args.reports.is_none() && args.options.shapes_reports() {
        return Err(bad_input("--at, --window and --depth choose what is drawn, so they need --reports"));
    }
    let session = args.options.connect().await?;
    let finished = conduct(&session.client, inputs, &args, globals).await;
    session.close().await;
    finished
}

async fn conduct(client: &Client, inputs: Inputs, args: &Args, globals: &Globals) -> anyhow::Result<()> {
    let played = play(client, inputs, args.options.readings()).await?;
    played.warnings.iter().for_each(|warning| eprintln!("{}\n", warning.as_warning()));
    if args.trace {
        let trace: String = played.steps.iter().map(|step| format!("{step}\n")).collect();
        if globals.json { eprintln!("{trace}") } else { writeln!(stdout(), "{trace}")? }
    }
    let last = played.outcome.events;
    if played.illegal.is_none() && args.options.at.is_some_and(|at| at > last) {
        return Err(bad_input(format!("--at can be at most {last}, which is this match's last event")));
    }
    if let Some(folder) = &args.reports {
        for remark in publish(client, &played, &args.options, "Tactics match", folder).await? {
            eprintln!("warning: {remark}");
        }
        eprintln!("The reports are in {}\n", folder.join("index.html").display());
    }
    if let Some(fault) = &played.illegal {
        return Err(Faults::from(fault.clone()).into());
    }
    globals.print(&played.result(), || played.outcome.to_string())?;
    let Some(comparison) = &played.comparison else { return Ok(()) };
    if !comparison.differences.is_empty() {
        let differences = comparison.differences.join("\n  ");
        let message = format!("the result is not the one expected:\n  {differences}\n{comparison}");
        return Err(Exit { status: DIFFERS, message }.into());
    }
    eprintln!("The result is as expected. {comparison}");
    Ok(())
}
