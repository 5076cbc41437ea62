//! `warren check`

use std::cell::LazyCell;
use std::path::{Path, PathBuf};

use serde::Serialize;
use serde_json::{Value, json};
use warren_engine::text::{Faults, Source, fold, printable, quote};
use warren_engine::{Catalog, ExampleRun, Reading, Refusal};

use crate::App;
use warren_cli::bad_input;
use warren_cli::files::{load, load_text};
use warren_grader::run::Expected;

/// What `run --expect` and `grade --expect` take.
const RESULT: &str = "result";
/// How many of a file's failing examples are traced without being asked for.
const FAILURES_TRACED: usize = 3;

#[derive(clap::Args)]
pub struct Args {
    /// Maps, armies, scripts, results, boards, generations or teams. A generation may extend, and a team may use, a
    /// generation that is given with it
    #[arg(required_unless_present = "trace", value_name = "FILE")]
    files: Vec<PathBuf>,
    /// What the files are, such as map or army [default: told from their content]
    #[arg(long)]
    kind: Option<String>,
    /// Show which rules fired and why, in a generation's examples: in all, or in those with these words in their name
    #[arg(long, value_name = "NAME", num_args = 0..=1, default_missing_value = "")]
    trace: Option<String>,
}

#[derive(Serialize)]
struct Checked {
    kind: &'static str,
    #[serde(flatten)]
    summary: Value,
    #[serde(skip)]
    description: String,
    #[serde(skip)]
    examples: Vec<ExampleRun>,
}

pub fn run(args: &Args, app: &App) -> anyhow::Result<()> {
    // In `--trace marsh.gen`, the word after the flag is no name.
    let is_a_file = |word: &&str| !word.is_empty() && (args.files.is_empty() || Path::new(word).is_file());
    let swallowed = args.trace.as_deref().filter(is_a_file);
    let wanted = args.trace.as_deref().map(|name| if swallowed.is_some() { "" } else { name });
    let paths: Vec<&Path> =
        swallowed.map(Path::new).into_iter().chain(args.files.iter().map(PathBuf::as_path)).collect();
    if paths.is_empty() {
        return Err(bad_input("name a file to check"));
    }
    let texts: LazyCell<Vec<Source>, _> =
        LazyCell::new(|| paths.iter().filter_map(|path| load_text(path).ok()).collect());
    let (mut faults, mut traced) = (Faults::new(), false);
    for path in &paths {
        let name = printable(&path.display().to_string());
        match check(path, args.kind.as_deref(), || &texts, app.catalog) {
            Ok(checked) => {
                faults.extend(checked.examples.iter().flat_map(|run| run.faults.iter().cloned()));
                traced |= report(&name, checked, wanted, app)?;
            }
            // The faults of a file that this one extends are told in that file's own turn.
            Err(Refusal { faults: Some(found), .. }) => match found.iter().next().map(|fault| &fault.file) {
                Some(base) if *base != name && paths.iter().any(|path| path == &Path::new(base)) => {
                    eprintln!("{name} is not checked, since it extends {base}, which has faults\n");
                }
                _ => faults.append(*found),
            },
            Err(refusal) => return Err(refusal.into()),
        }
    }
    faults.or_ok(())?;
    match wanted.filter(|_| !traced) {
        Some("") => Err(bad_input("there is nothing to trace: these files have no examples")),
        Some(name) => Err(bad_input(format!("no example has {} in its name", quote(name)))),
        None => Ok(()),
    }
}

/// `given` is every file on the command line, which only a format that builds on others asks for.
fn check<'a>(
    path: &Path,
    kind: Option<&str>,
    given: impl Fn() -> &'a [Source],
    catalog: Catalog,
) -> Result<Checked, Refusal> {
    let file = load(path).map_err(Faults::from)?;
    let source = Source::decode(&file.name, &file.data.0)?;
    if kind.map_or_else(|| Expected::resembles(&source, catalog), |kind| kind == RESULT) {
        let (compared, _) = Expected::parse(&source, catalog)?.scope(Default::default());
        let description = format!("it expects {}", compared.join(", "));
        return Ok(Checked { kind: RESULT, summary: json!({"compared": compared}), description, examples: Vec::new() });
    }
    let (format, uploads) = warren_uploads::identify(catalog, None, kind, &[file])?;
    let (Reading { summary, description, warnings, .. }, examples) = match (format.check, uploads.as_slice()) {
        (Some(check), [upload]) => check(&upload.source, given())?,
        _ => ((format.read)(&uploads)?, Vec::new()),
    };
    warnings.iter().for_each(|warning| eprintln!("{}\n", warning.as_warning()));
    Ok(Checked { kind: format.kind, summary, description, examples })
}

/// Prints the result for one file. True if any of its examples has the name that is `wanted`.
fn report(file: &str, mut checked: Checked, wanted: Option<&str>, app: &App) -> anyhow::Result<bool> {
    let examples = std::mem::take(&mut checked.examples);
    let failing = examples.iter().filter(|run| !run.faults.is_empty());
    let (all, failed) = (examples.len(), failing.clone().count());
    let is_wanted = |run: &&ExampleRun| wanted.is_some_and(|name| fold(&run.name).contains(&fold(name)));
    let traced: Vec<&ExampleRun> = examples.iter().filter(is_wanted).collect();
    if all > 0 {
        checked.summary["examples"] = json!({"passed": all - failed, "failed": failed});
    }
    if wanted.is_some() {
        let entry = |run: &&ExampleRun| json!({"name": run.name, "passed": run.faults.is_empty(), "lines": run.trace});
        checked.summary["traces"] = traced.iter().map(entry).collect();
    } else {
        failing.take(FAILURES_TRACED).for_each(|run| eprintln!("{}", trace(run)));
    }
    app.output.print(&checked, || {
        let good = format!("{file} is a good {}: {}", checked.kind, checked.description);
        let verdict = match (all, failed) {
            (0, _) => good,
            (1, 0) => format!("{good}; its example passes"),
            (_, 0) => format!("{good}; its {all} examples pass"),
            (1, _) => format!("{file}: its example fails"),
            (_, 1) => format!("{file}: 1 of its {all} examples fails"),
            _ => format!("{file}: {failed} of its {all} examples fail"),
        };
        traced.iter().map(|run| trace(run) + "\n").chain([printable(&verdict)]).collect()
    })?;
    Ok(!traced.is_empty())
}

fn trace(run: &ExampleRun) -> String {
    let verdict = if run.faults.is_empty() { "passes" } else { "fails" };
    let heading = format!("Example \"{}\" {verdict}:", run.name);
    [&heading].into_iter().chain(&run.trace).map(|line| printable(line) + "\n").collect()
}
