//! `warren completions`

use std::io::{Write, stdout};

use clap_complete::Shell;

use crate::{App, cli};

#[derive(clap::Args)]
#[command(after_help = "For bash, put this in ~/.bashrc:\n  source <(warren completions bash)")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args, app: &App) -> anyhow::Result<()> {
    // Gathered first, since the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut cli::command(app.name, app.games), app.name, &mut script);
    Ok(stdout().write_all(&script)?)
}
