//! `warren balance`

use serde_json::{Value, json};
use warren_terminal::set_field;

use super::table_flags::name_and_value;
use crate::App;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    flags: warren_balance::Flags,
    /// One of the game's options, such as team_size=3 or brisk=true; may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = name_and_value)]
    options: Vec<(String, Value)>,
}

pub fn run(args: Args, app: &App) -> anyhow::Result<()> {
    let mut options = json!({});
    args.options.into_iter().for_each(|(name, value)| set_field(&mut options, &name, value));
    warren_balance::run(&args.flags, options, app.output)
}
