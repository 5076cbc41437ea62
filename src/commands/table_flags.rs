//! The flags with which a command sets up a table of any game: its options, and a flag for each kind of file.

use std::collections::BTreeMap;
use std::path::Path;

use clap::{Arg, ArgAction, ArgMatches, FromArgMatches};
use serde_json::{Value, json};
use warren_cli::bad_input;
use warren_cli::files::load;
use warren_engine::text::{Faults, quote};
use warren_engine::{Catalog, Rules};
use warren_grader::run::MapFile;
use warren_protocol::content::File;
use warren_terminal::{json_or_text, set_field};

/// Starts the id of each flag that [`FileFlags::add_to`] makes.
const ID_PREFIX: &str = "file:";

#[derive(clap::Args)]
#[command(next_help_heading = "The table")]
pub struct TableFlags {
    /// One of the game's options, such as round_limit=20; may be repeated
    #[arg(long = "option", value_name = "NAME=VALUE", value_parser = name_and_value)]
    options: Vec<(String, Value)>,
    #[command(flatten)]
    files: FileFlags,
}

/// What the flags come to.
pub struct Table {
    pub options: Value,
    /// By slot.
    pub content: BTreeMap<String, Value>,
    /// What players bring, in the order given.
    pub picks: Vec<Value>,
}

pub fn name_and_value(typed: &str) -> Result<(String, Value), &'static str> {
    let (name, value) = typed.split_once('=').ok_or("write it as NAME=VALUE")?;
    Ok((name.trim().replace('-', "_"), json_or_text(value.trim())))
}

impl TableFlags {
    /// Reads the files, and prints their warnings.
    pub fn read(&self, rules: &dyn Rules, catalog: Catalog) -> anyhow::Result<Table> {
        let mut table = Table { options: json!({}), content: BTreeMap::new(), picks: Vec::new() };
        self.options.iter().for_each(|(name, value)| set_field(&mut table.options, name, value.clone()));
        let (defaults, mut picks) = (rules.options(&Value::Null)?, Vec::new());
        for (kind, names) in &self.files.0 {
            let slots = rules.slots().iter().filter(|slot| slot.trim_end_matches(char::is_numeric) == kind);
            let slots: Vec<&str> = slots.copied().collect();
            let groups: Vec<&[String]> = match (slots.len(), names.as_slice()) {
                (0, _) if rules.has_picks() && rules.info().formats.iter().any(|format| format.kind == kind) => {
                    picks.extend(names.chunks(1).map(|name| (kind, name)));
                    continue;
                }
                (0, _) => return Err(bad_input(format!("{} takes no --{kind}", rules.info().name))),
                (1, [name]) if defaults.get(kind).is_some() && !is_path(name) => {
                    set_field(&mut table.options, kind, json_or_text(name));
                    continue;
                }
                (1, all) => vec![all],
                (wanted, all) if all.len() == wanted => all.chunks(1).collect(),
                (wanted, _) => return Err(bad_input(format!("give --{kind} {wanted} times, in the seats' order"))),
            };
            for (slot, names) in slots.into_iter().zip(groups) {
                table.content.insert(slot.to_owned(), read(catalog, kind, names, &[])?);
            }
        }
        let bases: Vec<Value> = table.content.values().cloned().collect();
        for (kind, name) in picks {
            table.picks.push(read(catalog, kind, name, &bases)?);
        }
        rules.options(&table.options)?;
        Ok(table)
    }
}

/// As opposed to the name or number of something that comes with the game.
fn is_path(name: &str) -> bool {
    name.contains(['.', '/']) || Path::new(name).is_file()
}

fn read(catalog: Catalog, kind: &str, names: &[String], bases: &[Value]) -> anyhow::Result<Value> {
    let file = |name: &String| {
        let MapFile { layer, path } = name.parse().map_err(|why| bad_input(format!("{}: {why}", quote(name))))?;
        anyhow::Ok(File { layer, ..load(&path).map_err(Faults::from)? })
    };
    let files = names.iter().map(file).collect::<Result<Vec<_>, _>>()?;
    let (format, uploads) = warren_uploads::identify(catalog, None, Some(kind), &files)?;
    let reading = format.read_on(&uploads, bases)?;
    reading.warnings.iter().for_each(|warning| eprintln!("{}\n", warning.as_warning()));
    Ok(reading.content)
}

/// The files that were named, by their kind. Which kinds there are depends on the program's games.
pub struct FileFlags(BTreeMap<String, Vec<String>>);

impl FileFlags {
    /// Gives a command a flag such as `--map` for each kind of file that a table can take.
    pub fn add_to(command: clap::Command, catalog: Catalog) -> clap::Command {
        let formats = catalog.iter().flat_map(|rules| rules.info().formats.iter().map(|it| (rules.info().title, it)));
        formats.filter(|(_, format)| format.uploadable).fold(command, |command, (game, format)| {
            let flag = Arg::new(&*format!("{ID_PREFIX}{}", format.kind).leak()).long(format.kind).value_name("FILE");
            let help = format!("For {game}: {} of your own; may be repeated", format.noun());
            command.arg(flag.action(ArgAction::Append).num_args(1..).help(help).help_heading("The table"))
        })
    }
}

impl FromArgMatches for FileFlags {
    fn from_arg_matches(matches: &ArgMatches) -> Result<FileFlags, clap::Error> {
        let given = matches.ids().filter_map(|id| {
            let kind = id.as_str().strip_prefix(ID_PREFIX)?;
            Some((kind.to_owned(), matches.get_many::<String>(id.as_str())?.cloned().collect()))
        });
        Ok(FileFlags(given.collect()))
    }

    fn update_from_arg_matches(&mut self, matches: &ArgMatches) -> Result<(), clap::Error> {
        FileFlags::from_arg_matches(matches).map(|given| *self = given)
    }
}

impl clap::Args for FileFlags {
    fn augment_args(command: clap::Command) -> clap::Command {
        command
    }

    fn augment_args_for_update(command: clap::Command) -> clap::Command {
        command
    }
}
