//! `warren calc`

use crate::App;
use warren_cli::files::load_text;
use warren_cli::{Output, bad_input};
use warren_engine::Catalog;

#[derive(clap::Args)]
pub struct Args {
    game: String,
    /// What to work out; see below
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

/// A line for each game's calculator.
pub fn usages(program: &str, catalog: Catalog) -> String {
    let calculators = catalog.iter().filter_map(|rules| Some((rules.info().name, rules.info().calculator?)));
    calculators.map(|(game, calculator)| format!("{program} calc {game} {}\n", calculator.usage)).collect()
}

pub fn run(Args { game, mut words }: Args, app: &App) -> anyhow::Result<()> {
    let calculator = app.catalog.get(&game)?.info().calculator;
    let calculator = calculator
        .ok_or_else(|| bad_input(format!("{game} has no calculator. There are:\n{}", usages(app.name, app.catalog))))?;
    // The game's own flags are among the words, so ours were not picked out of them.
    let json = app.output.json || words.iter().any(|word| word == "--json");
    words.retain(|word| word != "--json");
    let answer = (calculator.run)(&words, &|path| load_text(path.as_ref())).map_err(bad_input)?;
    Output { json }.print(&answer.json, || answer.text.clone())
}
