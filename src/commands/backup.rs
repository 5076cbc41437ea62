//! `warren backup` and `warren restore`

use std::fs::File;
use std::io::{BufReader, Read, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use warren_store::backup::{Error, Totals};

use crate::exit::bad_input;
use crate::settings::Settings;
use crate::{Globals, services};

#[derive(clap::Args)]
pub struct Args {
    /// The backup's file, or - for a pipe
    file: PathBuf,
}

pub async fn back_up(Args { file }: Args, globals: &Globals) -> anyhow::Result<()> {
    let db = Settings::load(globals)?.open_existing_db()?;
    let failed = |error| match error {
        Error::Empty => bad_input(error),
        // Not passed on as it is, since a broken pipe would count as success.
        error => anyhow!("the backup was not finished: {error}"),
    };
    if file == Path::new("-") {
        eprintln!("Backed up {}.", amount(db.back_up(stdout()).await.map_err(failed)?));
        return Ok(());
    }
    if file.exists() {
        return Err(bad_input(format!("{} exists, and a backup never overwrites", file.display())));
    }
    // Only its owner may read it, and it gets its name only once it is whole.
    let draft = tempfile::NamedTempFile::new_in(file.parent().unwrap_or(Path::new(".")))
        .map_err(|error| bad_input(format!("{} cannot be written: {}", file.display(), error.kind())))?;
    let totals = db.back_up(draft.reopen()?).await.map_err(failed)?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(&file).with_context(|| file.display().to_string())?;
    globals.print(&totals, || format!("Backed up {} to {}.", amount(totals), file.display()))
}

pub async fn restore(Args { file }: Args, globals: &Globals) -> anyhow::Result<()> {
    let name = file.display();
    let input: Box<dyn Read + Send> = match file == Path::new("-") {
        true => Box::new(stdin()),
        false => Box::new(File::open(&file).map_err(|error| bad_input(format!("{name}: {error}")))?),
    };
    let db = Settings::load(globals)?.open_db(1)?;
    let totals = db.restore(BufReader::new(input), services::migrations()).await.map_err(|error| match error {
        Error::NotEmpty => bad_input(format!("{error}; use a new database or --data folder, before any server does")),
        Error::Database(error) => error.into(),
        error => bad_input(format!("{name}: {error}")),
    })?;
    globals.print(&totals, || format!("Restored {}.", amount(totals)))
}

fn amount(Totals { tables, rows }: Totals) -> String {
    format!("{rows} rows of {tables} tables")
}
