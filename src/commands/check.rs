//! `warren check`

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};
use warren_catalog::GAMES;
use warren_engine::Refusal;
use warren_engine::text::{Faults, Source, printable};
use warren_tactics::script;

use super::files::load;
use crate::Globals;

const SCRIPT: &str = "script";

#[derive(clap::Args)]
pub struct Args {
    /// Maps, armies, scripts, boards, generations or teams. Each is checked alone
    #[arg(required = true, value_name = "FILE")]
    files: Vec<PathBuf>,
    /// What the files are, such as map or army [default: told from their content]
    #[arg(long)]
    kind: Option<String>,
}

#[derive(Serialize)]
struct Checked {
    kind: &'static str,
    #[serde(flatten)]
    summary: Value,
    #[serde(skip)]
    description: String,
}

pub fn run(args: &Args, globals: &Globals) -> anyhow::Result<()> {
    let mut faults = Faults::new();
    for path in &args.files {
        match check(path, args.kind.as_deref()) {
            Ok(checked) => globals.print(&checked, || {
                printable(&format!("{} is a good {}: {}", path.display(), checked.kind, checked.description))
            })?,
            Err(Refusal { faults: Some(found), .. }) => faults.append(*found),
            Err(refusal) => return Err(refusal.into()),
        }
    }
    Ok(faults.or_ok(())?)
}

fn check(path: &Path, kind: Option<&str>) -> Result<Checked, Refusal> {
    let file = load(path).map_err(Faults::from)?;
    let source = Source::decode(&file.name, &file.data.0)?;
    if kind.map_or_else(|| script::resembles(&source), |kind| kind == SCRIPT) {
        let orders = script::parse(&source)?.len();
        let description = format!("{orders} order{}", if orders == 1 { "" } else { "s" });
        return Ok(Checked { kind: SCRIPT, summary: json!({"orders": orders}), description });
    }
    let (format, reading) = warren_shelf::read(GAMES, None, kind, &[file])?;
    reading.warnings.iter().for_each(|warning| eprintln!("{}\n", warning.as_warning()));
    Ok(Checked { kind: format.kind, summary: reading.summary, description: reading.description })
}
