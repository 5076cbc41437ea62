//! `warren calc`

use warren_catalog::RULES;

use crate::Globals;
use crate::exit::bad_input;

#[derive(clap::Args)]
#[command(after_help = usages())]
pub struct Args {
    game: String,
    /// What to work out; see below
    #[arg(trailing_var_arg = true, allow_hyphen_values = true)]
    words: Vec<String>,
}

fn usages() -> String {
    let calculators = RULES.iter().filter_map(|rules| Some((rules.info().name, rules.info().calculator?)));
    calculators.map(|(game, calculator)| format!("warren calc {game} {}\n", calculator.usage)).collect()
}

pub fn run(Args { game, mut words }: Args, globals: &Globals) -> anyhow::Result<()> {
    let calculator = RULES.get(&game)?.info().calculator;
    let calculator =
        calculator.ok_or_else(|| bad_input(format!("{game} has no calculator. There are:\n{}", usages())))?;
    // The game's own flags are among the words, so ours were not picked out of them.
    let json = globals.json || words.iter().any(|word| word == "--json");
    words.retain(|word| word != "--json");
    let answer = (calculator.run)(&words).map_err(bad_input)?;
    Globals { json, ..globals.clone() }.print(&answer.json, || answer.text.clone())
}
