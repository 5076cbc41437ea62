//! `warren check`

use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};
use warren_engine::text::{Faults, Source, printable};
use warren_engine::{Catalog, Format, Reading, Refusal, Upload};

use crate::App;
use warren_cli::files::{load, load_text};
use warren_grader::run::Expected;

/// What `run --expect` and `grade --expect` take.
const RESULT: &str = "result";

#[derive(clap::Args)]
pub struct Args {
    /// Maps, armies, scripts, results, boards, generations or teams. A team may use a generation that is given with it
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

pub fn run(args: &Args, app: &App) -> anyhow::Result<()> {
    let mut faults = Faults::new();
    for path in &args.files {
        match check(path, args, app.catalog) {
            Ok(checked) => app.output.print(&checked, || {
                printable(&format!("{} is a good {}: {}", path.display(), checked.kind, checked.description))
            })?,
            Err(Refusal { faults: Some(found), .. }) => faults.append(*found),
            Err(refusal) => return Err(refusal.into()),
        }
    }
    Ok(faults.or_ok(())?)
}

fn check(path: &Path, args: &Args, catalog: Catalog) -> Result<Checked, Refusal> {
    let (file, kind) = (load(path).map_err(Faults::from)?, args.kind.as_deref());
    let source = Source::decode(&file.name, &file.data.0)?;
    if kind.map_or_else(|| Expected::resembles(&source, catalog), |kind| kind == RESULT) {
        let (compared, _) = Expected::parse(&source, catalog)?.scope(Default::default());
        let description = format!("it expects {}", compared.join(", "));
        return Ok(Checked { kind: RESULT, summary: json!({"compared": compared}), description });
    }
    let (format, uploads) = warren_uploads::identify(catalog, None, kind, &[file])?;
    let Reading { summary, description, warnings, .. } =
        format.read_on(&uploads, &bases(format, &args.files, catalog))?;
    warnings.iter().for_each(|warning| eprintln!("{}\n", warning.as_warning()));
    Ok(Checked { kind: format.kind, summary, description })
}

/// The contents of the files that one of `format` may build on: each alone, and all together, since they may extend
/// each other. Their faults are told when their own turn comes.
fn bases(format: Format, paths: &[PathBuf], catalog: Catalog) -> Vec<Value> {
    let Some(basis) = catalog.formats().find(|other| format.basis.is_some_and(|basis| basis.kind == other.kind)) else {
        return Vec::new();
    };
    let sources = paths.iter().filter_map(|path| load_text(path).ok());
    let uploads: Vec<Upload> =
        sources.filter(|source| (basis.likeness)(source) >= Format::LIKELY).map(Upload::from).collect();
    let groups = uploads.chunks(1).chain((uploads.len() > 1).then_some(uploads.as_slice()));
    groups.filter_map(|group| Some((basis.read)(group).ok()?.content)).collect()
}
