//! `warren backup` and `warren restore`

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use warren_store::Db;
use warren_store::backup::{Error, Totals};

use crate::settings::Settings;
use crate::{App, private, services};
use warren_cli::bad_input;

#[derive(clap::Args)]
pub struct Args {
    /// The backup's file, or - for a pipe
    file: PathBuf,
}

pub async fn back_up(Args { file }: Args, app: &App) -> anyhow::Result<()> {
    let settings = Settings::load(app)?;
    let db = settings.open_existing_db()?;
    let failed = |error| match error {
        Error::Empty => bad_input(error),
        // Not passed on as it is, since a broken pipe would count as success.
        error => anyhow!("the backup was not finished: {error}"),
    };
    if file == Path::new("-") {
        private::close_output();
        let totals = match settings.database_url {
            Some(_) => db.back_up(stdout()).await,
            None => through_a_file(&db).await,
        };
        eprintln!("Backed up {}.", amount(totals.map_err(failed)?));
        return Ok(());
    }
    if file.exists() {
        return Err(bad_input(format!("{} exists, and a backup never overwrites", file.display())));
    }
    // Only its owner may read it, and it gets its name only once it is whole.
    let folder = file.parent().filter(|folder| *folder != Path::new("")).unwrap_or(Path::new("."));
    let draft = tempfile::NamedTempFile::new_in(folder)
        .map_err(|error| bad_input(format!("{} cannot be written: {}", file.display(), error.kind())))?;
    let totals = db.back_up(draft.reopen()?).await.map_err(failed)?;
    draft.as_file().sync_all()?;
    draft.persist_noclobber(&file).with_context(|| file.display().to_string())?;
    let _not_every_system_can = File::open(folder).and_then(|folder| folder.sync_all());
    app.output.print(&totals, || format!("Backed up {} to {}.", amount(totals), file.display()))
}

/// SQLite's write-ahead log grows for as long as a backup reads, so that must not wait for a slow pipe.
async fn through_a_file(db: &Db) -> Result<Totals, Error> {
    let mut whole = tempfile::tempfile()?;
    let totals = db.back_up(whole.try_clone()?).await?;
    whole.rewind()?;
    io::copy(&mut whole, &mut stdout())?;
    Ok(stdout().flush().map(|()| totals)?)
}

pub async fn restore(Args { file }: Args, app: &App) -> anyhow::Result<()> {
    let name = file.display();
    let input: Box<dyn Read + Send> = match file == Path::new("-") {
        true => Box::new(stdin()),
        false => Box::new(File::open(&file).map_err(|error| bad_input(format!("{name}: {error}")))?),
    };
    let db = Settings::load(app)?.open_db(1)?;
    let totals = db.restore(BufReader::new(input), services::migrations()).await.map_err(|error| match error {
        Error::NotEmpty => bad_input(format!("{error}; use a new database or --data folder, before any server does")),
        Error::Database(error) => error.into(),
        error => bad_input(format!("{name}: {error}")),
    })?;
    app.output.print(&totals, || format!("Restored {}.", amount(totals)))
}

fn amount(Totals { tables, rows }: Totals) -> String {
    format!("{rows} rows of {tables} tables")
}
