//! A module for each command, with its `Args` and its `run`, or a call to the crate that has them.

mod announce;
mod audit;
mod backup;
#[cfg(feature = "games")]
mod balance;
mod bench;
pub mod calc;
mod check;
mod completions;
mod dead_letters;
mod doctor;
mod grader;
mod health;
mod leaderboard;
mod personal_data;
pub mod play;
mod roster;
mod selfplay;
mod serve;
mod signup_code;
mod stats;
pub mod table_flags;
mod user;
mod verify;

use std::ffi::OsString;

use clap::Subcommand;
use warren_grader::{compare, exam, grade, report, run};

use crate::App;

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
    /// Compare students' Graphviz drawings with a Tactics match, and list their mistakes
    Compare(compare::Args),
    /// Write a Tactics exam: its files, a sheet of steps for the student, and the answer key
    Exam(exam::Args),
    /// Judge a class's drawings, and write marks, feedback and the file for its platform
    Grade(grade::Args),
    /// Let bots and programs of your own play each other, with no server
    Selfplay(selfplay::Args),
    /// Let bots try a generation, and report its win rates, its battles' lengths and the rules that never fired
    #[cfg(feature = "games")]
    Balance(balance::Args),
    /// Work out odds, ranks or damage with a game's own rules
    Calc(calc::Args),
    /// Check an exported match against the rules and its dice
    Verify(verify::Args),
    /// Show how the server is used: users, matches and win rates
    Stats,
    /// Show the best players of one game, or of each
    Leaderboard(leaderboard::Args),
    /// Make, list or revoke the sign-up codes with which people register on a closed server
    SignupCode(signup_code::Args),
    /// Make an account and a one-time link for each student of a class
    Roster(roster::Args),
    /// Show a user, give them a role, reset their password, or release a held name
    User(user::Args),
    /// Show a text to everyone on the server, such as of maintenance
    Announce(announce::Args),
    /// List what admins and the operator have done, newest first
    Audit(audit::Args),
    /// Download all that is kept about a user, or erase them
    PersonalData(personal_data::Args),
    /// Measure a server, beside what the machine can do with no game in the way
    Bench(warren_bench::Args),
    /// Check the database, Graphviz, the broker and each service, and say what to do
    Doctor(health::Args),
    /// Exit with 0 if the process that serves here is ready
    Health(health::Args),
    /// List or retry the messages that a service gave up on
    DeadLetters(dead_letters::Args),
    /// Write all data to one file, even while the server runs, or check or list backups
    Backup(backup::Args),
    /// Fill a database from a backup, of either SQLite or PostgreSQL
    Restore(backup::restore::Args),
    /// Print the script with which a shell completes these commands
    Completions(completions::Args),
}

impl Command {
    pub async fn run(self, app: &App) -> anyhow::Result<()> {
        match self {
            Command::Serve(args) => serve::run(args, app).await,
            Command::Play(args) => play::run(args, app).await,
            Command::Check(args) => check::run(&args, app),
            Command::Run(args) => grader::run(args, app).await,
            Command::Report(args) => grader::report(args, app).await,
            Command::Compare(args) => compare::run(&args, app.catalog, app.output).await,
            Command::Exam(args) => exam::run(&args, app.output).await,
            Command::Grade(args) => grader::grade(args, app).await,
            Command::Selfplay(args) => selfplay::run(&args, app),
            #[cfg(feature = "games")]
            Command::Balance(args) => balance::run(args, app),
            Command::Calc(args) => calc::run(args, app),
            Command::Bench(args) => bench::run(args, app).await,
            Command::Verify(args) => verify::run(&args, app),
            Command::Stats => stats::run(app).await,
            Command::Leaderboard(args) => leaderboard::run(&args, app).await,
            Command::SignupCode(args) => signup_code::run(args, app).await,
            Command::Roster(args) => roster::run(args, app).await,
            Command::User(args) => user::run(args, app).await,
            Command::Announce(args) => announce::run(args, app).await,
            Command::Audit(args) => audit::run(args, app).await,
            Command::PersonalData(args) => personal_data::run(args, app).await,
            Command::Doctor(args) => doctor::run(args, app).await,
            Command::Health(args) => health::run(args, app).await,
            Command::DeadLetters(args) => dead_letters::run(args, app).await,
            Command::Backup(args) => backup::run(args, app).await,
            Command::Restore(args) => backup::restore::run(args, app).await,
            Command::Completions(args) => completions::run(&args, app),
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
