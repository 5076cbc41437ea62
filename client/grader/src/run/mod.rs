//! `warren run`: a scripted Tactics match, played through the real services. `warren grade` is built on it.

mod compare;
mod expect;
mod gallery;
mod inputs;
mod options;
mod outcome;
mod page;
mod play;
mod readings;
pub mod steps;
mod trace;
mod written;

use std::io::{Write, stdout};
use std::path::PathBuf;

use warren_engine::Catalog;
use warren_engine::text::Faults;
use warren_sdk::Client;

pub(crate) use self::compare::Comparison;
pub use self::expect::Expected;
pub(crate) use self::gallery::{Destination, publish};
pub use self::inputs::Inputs;
pub use self::inputs::MapFile;
pub(crate) use self::inputs::{FileFlags, Paths, Texts, read_common};
pub use self::options::Options;
pub(crate) use self::outcome::Outcome;
pub(crate) use self::play::{Played, play};
pub use self::readings::ReadingFlags;
pub use self::trace::Step;
use crate::output::Folder;
use warren_cli::Output;
use warren_cli::{Exit, bad_input};

/// The status of a run whose result is not the one expected.
const DIFFERS: u8 = 3;

#[derive(clap::Args)]
pub struct Args {
    /// The game
    #[arg(value_parser = ["tactics"])]
    game: String,
    #[command(flatten)]
    files: FileFlags,
    /// Compare with a result saved from --json, list the differences, and exit 3 if there are any
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    /// Show every event with its number, and each damage calculation
    #[arg(long)]
    trace: bool,
    /// Write every report into this folder, with an index.html that shows them and a page that steps through the match
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    #[command(flatten)]
    pub options: Options,
}

impl Args {
    /// Reads the files, and finds every fault that needs no server.
    pub fn read(&self, catalog: Catalog) -> anyhow::Result<Inputs> {
        catalog.get(&self.game)?;
        let inputs = self.files.paths(self.expect.clone())?.read(catalog)?;
        if self.reports.is_none() && self.options.shapes_reports() {
            return Err(bad_input("--at, --window and --depth choose what is drawn, so they need --reports"));
        }
        Ok(inputs)
    }
}

/// Plays the match, and prints its result.
pub async fn run(client: &Client, inputs: Inputs, args: &Args, output: Output) -> anyhow::Result<()> {
    args.options.change_guest(client).await?;
    let played = play(client, inputs, &args.options).await?;
    played.warnings.iter().for_each(|warning| eprintln!("{}\n", warning.as_warning()));
    if args.trace {
        let trace: String = played.steps.iter().map(|step| step.trace(args.options.language) + "\n").collect();
        if output.json { eprintln!("{trace}") } else { writeln!(stdout(), "{trace}")? }
    }
    let last = played.outcome.events;
    if played.illegal.is_none() && args.options.at.is_some_and(|at| at > last) {
        return Err(bad_input(format!("--at can be at most {last}, which is this match's last event")));
    }
    if let Some(root) = &args.reports {
        let (folder, title) =
            (Folder::open(root, "run")?, args.options.language.pick("Tactics match", "Partida de Tactics"));
        let destination = Destination { folder: &folder, prefix: "", page: gallery::INDEX, with_steps: true };
        for remark in publish(client, &played, &args.options, title, destination).await? {
            eprintln!("warning: {remark}");
        }
        folder.remove_stale()?;
        eprintln!("The reports are in {}\n", root.join(gallery::INDEX).display());
    }
    if let Some(fault) = &played.illegal {
        return Err(Faults::from(fault.clone()).into());
    }
    output.print(&played.result(), || played.outcome.say(args.options.language))?;
    let Some(comparison) = &played.comparison else { return Ok(()) };
    if !comparison.differences.is_empty() {
        let differences = comparison.differences.join("\n  ");
        let verdict =
            args.options.language.pick("the result is not the one expected", "el resultado no es el esperado");
        let message = format!("{verdict}:\n  {differences}\n{comparison}");
        return Err(Exit { status: DIFFERS, message }.into());
    }
    eprintln!(
        "{} {comparison}",
        args.options.language.pick("The result is as expected.", "El resultado es el esperado.")
    );
    Ok(())
}
