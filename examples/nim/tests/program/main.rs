//! Tests of the `nim` program, as people use it.

mod browser;
mod command_line;

use std::path::Path;

use tokio::process::Command;

/// The program with these arguments, bots that do not pause, and none of the developer's own settings or data.
fn nim(folder: &Path, arguments: &str) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_nim"));
    command.env_clear().envs([("WARREN_DATA", "."), ("WARREN_BOTS_PACE_MS", "0")]);
    command.args(arguments.split(' ')).current_dir(folder).kill_on_drop(true);
    command
}
