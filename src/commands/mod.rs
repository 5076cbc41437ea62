//! A module for each command, each with its `Args` and its `run`.

mod backup;
mod bench;
mod calc;
mod check;
mod completions;
mod dead_letters;
mod doctor;
mod files;
mod grade;
mod health;
mod leaderboard;
mod play;
mod report;
mod run;
mod selfplay;
mod serve;
mod stats;
mod user;
mod verify;

use std::ffi::OsString;
use std::io::{Write, stdout};
use std::path::Path;

use clap::Subcommand;
use serde::Serialize;
use serde::de::{DeserializeOwned, IntoDeserializer, value};

use crate::Globals;
use crate::exit::bad_input;

#[derive(Subcommand)]
pub enum Command {
    /// Run the services: all of them, or those named
    Serve(serve::Args),
    /// Play in this terminal, on a server or on your own
    Play(play::Args),
    /// Read files, and say what they hold or all that is wrong with them
    Check(check::Args),
    /// Play a scripted Tactics match through the services
    Run(run::Args),
    /// Get one Graphviz report of a match from a server
    Report(report::Args),
    /// Make a run of each student's folder, and tabulate the results
    Grade(grade::Args),
    /// Let bots play each other, with no server
    Selfplay(selfplay::Args),
    /// Work out odds, ranks or damage with a game's own rules
    Calc(calc::Args),
    /// Check an exported match against the rules and its dice
    Verify(verify::Args),
    /// Show how the server is used: users, matches and win rates
    Stats,
    /// Show the best players of one game, or of each
    Leaderboard(leaderboard::Args),
    /// Show a user, give them a role, or reset their password
    User(user::Args),
    /// Measure a server, beside what the machine can do with no game in the way
    Bench(bench::Args),
    /// Check the database, Graphviz, the broker and each service, and say what to do
    Doctor(health::Args),
    /// Exit with 0 if the process that serves here is ready
    Health(health::Args),
    /// List or retry the messages that a service gave up on
    DeadLetters(dead_letters::Args),
    /// Write all data to one file, even while the server runs
    Backup(backup::Args),
    /// Fill a new database from a backup, of either SQLite or PostgreSQL
    Restore(backup::Args),
    /// Print the script with which a shell completes these commands
    Completions(completions::Args),
}

impl Command {
    pub async fn run(self, globals: &Globals) -> anyhow::Result<()> {
        match self {
            Command::Serve(args) => serve::run(args, globals).await,
            Command::Play(args) => play::run(args, globals).await,
            Command::Check(args) => check::run(&args, globals),
            Command::Run(args) => run::run(args, globals).await,
            Command::Report(args) => report::run(args, globals).await,
            Command::Grade(args) => grade::run(args, globals).await,
            Command::Selfplay(args) => selfplay::run(&args, globals),
            Command::Calc(args) => calc::run(args, globals),
            Command::Bench(args) => bench::run(args, globals).await,
            Command::Verify(args) => verify::run(&args, globals),
            Command::Stats => stats::run(globals).await,
            Command::Leaderboard(args) => leaderboard::run(&args, globals).await,
            Command::User(args) => user::run(args, globals).await,
            Command::Doctor(args) => doctor::run(args, globals).await,
            Command::Health(args) => health::run(args, globals).await,
            Command::DeadLetters(args) => dead_letters::run(args, globals).await,
            Command::Backup(args) => backup::back_up(args, globals).await,
            Command::Restore(args) => backup::restore(args, globals).await,
            Command::Completions(args) => completions::run(&args),
        }
    }
}

/// Adds `serve` to a command line that names no command, so that `warren --share` works too.
pub fn with_default(arguments: impl Iterator<Item = OsString>) -> Vec<OsString> {
    let mut arguments: Vec<OsString> = arguments.collect();
    let words = || arguments.iter().skip(1).filter_map(|word| word.to_str());
    let only_flags = words().next().is_none_or(|first| first.starts_with('-'));
    let other = |word| Command::has_subcommand(word) || ["-h", "--help", "-V", "--version"].contains(&word);
    if only_flags && !words().any(other) {
        arguments.insert(arguments.len().min(1), "serve".into());
    }
    arguments
}

impl Globals {
    /// Prints a command's result: as JSON if that was asked for, or else for people.
    pub fn print(&self, result: &impl Serialize, for_people: impl FnOnce() -> String) -> anyhow::Result<()> {
        let text = if self.json { serde_json::to_string(result)? } else { for_people() };
        Ok(writeln!(stdout(), "{}", text.trim_end())?)
    }
}

/// Reads a flag's value by the name that it has in the protocol.
fn by_name<T: DeserializeOwned>(name: &str) -> Result<T, String> {
    T::deserialize(name.to_lowercase().into_deserializer())
        .map_err(|error: value::Error| error.to_string().replace("unknown variant", "there is no"))
}

/// Reads a file that the user named, unless it is above `limit` bytes.
pub fn read_file(path: &Path, limit: usize) -> anyhow::Result<Vec<u8>> {
    use std::io::Read;
    let mut bytes = Vec::new();
    std::fs::File::open(path)
        .and_then(|file| file.take(limit as u64 + 1).read_to_end(&mut bytes))
        .map_err(|error| bad_input(format!("{}: {error}", path.display())))?;
    if bytes.len() > limit {
        return Err(bad_input(format!("{}: the file is larger than the limit of {} MiB", path.display(), limit >> 20)));
    }
    Ok(bytes)
}
