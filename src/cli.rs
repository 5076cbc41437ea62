//! The command line.

use std::path::PathBuf;

use clap::{Args, CommandFactory, FromArgMatches, Parser};
use warren_kit::Games;

use crate::commands::table_flags::FileFlags;
use crate::commands::{self, Command};

/// A server for turn-based games that never loses a move. With no command, it serves.
#[derive(Parser)]
#[command(version, max_term_width = 110)]
pub struct Cli {
    #[command(subcommand)]
    pub command: Command,
    #[command(flatten)]
    pub globals: Globals,
}

/// The flags that every command takes.
#[derive(Args)]
#[command(next_help_heading = "Options for every command")]
pub struct Globals {
    /// Print the result as JSON
    #[arg(long, global = true)]
    pub json: bool,
    /// The folder of the embedded database [default: the platform's folder for data]
    #[arg(long, global = true, value_name = "DIR")]
    pub data: Option<PathBuf>,
    /// A TOML file of settings [default: warren.toml, if it is there]
    #[arg(long, global = true, value_name = "FILE")]
    pub config: Option<PathBuf>,
    /// Any setting, such as accounts.guests=false
    #[arg(long, global = true, value_name = "NAME=VALUE")]
    pub set: Vec<String>,
}

/// The command line of a program with this name and these games.
pub fn command(name: &'static str, games: Games) -> clap::Command {
    let catalog = warren_kit::catalog(games);
    let only_for_tactics = |command: clap::Command| command.hide(catalog.get("tactics").is_err());
    Cli::command().name(name).mut_subcommands(|command| match command.get_name() {
        "calc" => command.after_help(commands::calc::usages(name, catalog)),
        "play" => command.after_help(commands::play::examples(name, games)),
        "selfplay" => FileFlags::add_to(command, catalog),
        "run" | "grade" => only_for_tactics(command),
        _ => command,
    })
}

/// Reads the process's arguments. On a mistake, or for `--help`, it prints and exits.
pub fn parse(name: &'static str, games: Games) -> Cli {
    let matches = command(name, games).get_matches_from(commands::with_default(std::env::args_os()));
    Cli::from_arg_matches(&matches).unwrap_or_else(|error| error.exit())
}
