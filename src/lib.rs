//! The `warren` program: the server, and the commands that people use beside it.

mod columns;
mod commands;
mod exit;
mod http;
mod logging;
mod metrics;
mod open_files;
mod private;
mod readiness;
mod services;
mod session;
mod settings;
mod storage;
mod threads;

use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Args, Parser};

use crate::commands::Command;

/// A move makes many small allocations, and frees them on other threads. The system's allocator is slow at that.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// A server for turn-based games that never loses a move. With no command, it serves.
#[derive(Parser)]
#[command(version, max_term_width = 110)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    globals: Globals,
}

/// The flags that every command takes.
#[derive(Args, Clone)]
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

fn main() -> ExitCode {
    let Cli { command, globals } = Cli::parse_from(commands::with_default(std::env::args_os()));
    let run = || {
        let serving = matches!(command, Command::Serve(_));
        let runtime = if serving { threads::half_the_cores()? } else { tokio::runtime::Runtime::new()? };
        let outcome = runtime.block_on(command.run(&globals));
        // A query to a database that has vanished must not keep the process alive.
        runtime.shutdown_timeout(std::time::Duration::from_secs(2));
        outcome
    };
    exit::report(run())
}
