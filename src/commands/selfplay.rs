//! `warren selfplay`

use std::path::PathBuf;
use std::time::Instant;

use anyhow::Context;
use indicatif::ProgressBar;
use serde::Serialize;
use warren_engine::Level;
use warren_engine::selfplay::{Score, series};

use crate::App;

#[derive(clap::Args)]
pub struct Args {
    game: String,
    /// One for each seat: random, casual or strong. They move on one seat after each match
    #[arg(long, required = true, value_delimiter = ',', value_name = "BOT,…")]
    bots: Vec<Level>,
    #[arg(long, default_value_t = 100, value_name = "N")]
    matches: u64,
    /// The same seed gives the same matches
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Write each match there, as a file for `warren verify`
    #[arg(long, value_name = "DIR")]
    export: Option<PathBuf>,
}

#[derive(Serialize)]
struct Outcome {
    #[serde(flatten)]
    score: Score,
    seconds: f64,
}

pub fn run(args: &Args, app: &App) -> anyhow::Result<()> {
    let rules = app.catalog.get(&args.game)?;
    rules.info().check_seats(args.bots.len())?;
    if let Some(folder) = &args.export {
        std::fs::create_dir_all(folder).with_context(|| format!("cannot make {}", folder.display()))?;
    }
    let (began, progress) = (Instant::now(), ProgressBar::new(args.matches));
    let score = series(&args.bots, args.matches, args.seed, |seated, seed| {
        let playout = rules.playout(seated, seed, args.export.is_some())?;
        progress.inc(1);
        if let Some((folder, record)) = args.export.as_ref().zip(playout.record.as_ref()) {
            let path = folder.join(format!("{}-{:04}.json", args.game, progress.position()));
            std::fs::write(&path, serde_json::to_vec(record)?)
                .with_context(|| format!("cannot write {}", path.display()))?;
        }
        anyhow::Ok(playout)
    })?;
    progress.finish_and_clear();

    let outcome = Outcome { score, seconds: (began.elapsed().as_secs_f64() * 1000.0).round() / 1000.0 };
    app.output.print(&outcome, || {
        let Outcome { score: Score { matches, finished, wins, actions }, seconds } = &outcome;
        let share = |won: u64| 100 * won / (*matches).max(1);
        let lines =
            args.bots.iter().zip(wins).map(|(bot, &won)| format!("{bot:<6} won {won:>5}  {:>3} %\n", share(won)));
        lines.collect::<String>()
            + &format!("{matches} matches, {finished} played to the goal; {actions} actions in {seconds} s")
    })
}
