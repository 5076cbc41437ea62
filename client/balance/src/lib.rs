//! `warren balance`: plays the battles of a [`Study`] on all cores, and shows its report as text and as a page.

mod charts;
mod page;
mod page_file;
mod text;
mod words;

use std::num::NonZero;
use std::path::{Path, PathBuf};

use serde_json::Value;
use warren_cli::files::load_text;
use warren_cli::{Output, bad_input, parallel};
use warren_creatures::balance::{Study, Tally};
use warren_engine::Level;
use warren_engine::text::Source;

const MAX_MATCHES: i64 = 1_000_000;
const MAX_JOBS: usize = 256;

#[derive(clap::Args)]
pub struct Flags {
    /// The same as --generation
    #[arg(value_name = "FILE")]
    files: Vec<PathBuf>,
    /// A Creatures generation: the number of a shipped one, or your file with any of yours that it extends [default: 1]
    #[arg(long, num_args = 1.., value_name = "FILE|NUMBER")]
    generation: Vec<PathBuf>,
    /// How many battles to play [default: 20000, or 200 with the strong bot]
    #[arg(long, value_name = "N", value_parser = clap::value_parser!(u32).range(1..=MAX_MATCHES))]
    matches: Option<u32>,
    /// The same seed gives the same report
    #[arg(long, default_value_t = 0)]
    seed: u64,
    /// Who plays both sides: random, casual or strong, which is hundreds of times slower
    #[arg(long, default_value_t = Level::Casual, value_name = "LEVEL")]
    bot: Level,
    /// How many battles to play at once [default: one for each core]
    #[arg(long, value_name = "N")]
    jobs: Option<NonZero<usize>>,
    /// Also write the whole report there, as a page with charts
    #[arg(long, value_name = "PAGE.html")]
    out: Option<PathBuf>,
}

/// `options` is an object of the game's options that were chosen.
pub fn run(flags: &Flags, mut options: Value, output: Output) -> anyhow::Result<()> {
    let named: Vec<&Path> = flags.files.iter().chain(&flags.generation).map(PathBuf::as_path).collect();
    let files = match (named.iter().find_map(|name| shipped_number(name)), named.len()) {
        (None, _) => load_all(&named)?,
        (Some(number), 1) => {
            options["generation"] = number.into();
            Vec::new()
        }
        _ => return Err(bad_input("name one shipped generation, or else only files: they find what they extend")),
    };
    let study = Study::new(&files, &options, flags.bot, flags.seed)?;
    flags.out.as_deref().map(page_file::prepare).transpose()?;

    let matches = flags.matches.unwrap_or(if flags.bot == Level::Strong { 200 } else { 20_000 });
    let jobs = parallel::jobs(flags.jobs).min(MAX_JOBS);
    let tallies = parallel::fold(matches.into(), jobs, Tally::default, |tally, number| {
        study.play(number.try_into()?, tally);
        Ok(())
    })?;
    let report = study.report(tallies);

    // A failure to write either one must not cost the other.
    let written = flags.out.as_deref().map(|path| page_file::write(path, &page::render(&report))).transpose();
    let page = flags.out.as_deref().filter(|_| written.is_ok());
    let printed = output.print(&report, || text::render(&report, page));
    written.and(printed)
}

fn shipped_number(name: &Path) -> Option<u32> {
    name.to_str()?.parse().ok().filter(|_| !name.is_file())
}

/// A file that is named twice is read once.
fn load_all(paths: &[&Path]) -> anyhow::Result<Vec<Source>> {
    let mut files: Vec<Source> = Vec::new();
    for path in paths {
        let file = load_text(path)?;
        if files.iter().all(|earlier| earlier.text != file.text) {
            files.push(file);
        }
    }
    Ok(files)
}
