//! `warren completions`

use std::io::{Write, stdout};

use clap::CommandFactory;
use clap_complete::Shell;

use crate::Cli;

#[derive(clap::Args)]
#[command(after_help = "For bash, put this in ~/.bashrc:\n  source <(warren completions bash)")]
pub struct Args {
    /// The shell
    shell: Shell,
}

pub fn run(args: &Args) -> anyhow::Result<()> {
    // Gathered first, since the generator panics if it cannot write.
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "warren", &mut script);
    Ok(stdout().write_all(&script)?)
}
