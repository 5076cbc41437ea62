//! `warren backup` and `warren restore`

mod check;
mod list;
pub mod restore;

use std::fs::File;
use std::io::{self, BufReader, Read, Seek, Write, stdin, stdout};
use std::path::{Path, PathBuf};

use anyhow::{Context, anyhow};
use serde_json::json;
use warren_store::Db;
use warren_store::backup::{Error, Totals};

use crate::backups::{Folder, compressed_backup, parse_label};
use crate::settings::Settings;
use crate::{App, private};
use warren_cli::bad_input;

#[derive(clap::Args)]
pub struct Args {
    /// The backup's file, or - for a pipe. One whose name ends in .gz is compressed
    #[arg(required_unless_present_any = ["list", "label"])]
    file: Option<PathBuf>,
    /// Write nothing: see that FILE can be restored, and say what it holds
    #[arg(long)]
    check: bool,
    /// List the folder of scheduled backups
    #[arg(long, conflicts_with_all = ["file", "check", "label"])]
    list: bool,
    /// Add a backup to that folder now, with this at the end of its name
    #[arg(long, value_parser = parse_label, conflicts_with_all = ["file", "check"])]
    label: Option<String>,
}

pub async fn run(args: Args, app: &App) -> anyhow::Result<()> {
    match (args.file, args.label) {
        (Some(file), _) if args.check => check::run(&file, app),
        (Some(file), _) => to_file(file, app).await,
        (None, Some(label)) => with_label(&label, app).await,
        (None, None) => list::run(app),
    }
}

async fn to_file(file: PathBuf, app: &App) -> anyhow::Result<()> {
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
    let totals = match file.extension().is_some_and(|it| it.eq_ignore_ascii_case("gz")) {
        true => compressed_backup(&db, draft.reopen()?).await,
        false => db.back_up(draft.reopen()?).await,
    };
    let totals = totals.map_err(failed)?;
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

/// Adds one to the folder of scheduled backups.
async fn with_label(label: &str, app: &App) -> anyhow::Result<()> {
    let settings = Settings::load(app)?;
    let mut folder = own_folder(&settings)?;
    let db = settings.open_existing_db()?;
    let lock = folder.lock().await?;
    let (entry, totals) = folder.add(&lock, &db, Some(label)).await?;
    let path = folder.path_of(&entry.name);
    let result = json!({"tables": totals.tables, "rows": totals.rows, "file": path.to_string_lossy()});
    app.output.print(&result, || format!("Backed up {} to {}.", amount(totals), path.display()))
}

/// The folder of scheduled backups, to add one to. What another user made there, the server could not open.
fn own_folder(settings: &Settings) -> anyhow::Result<Folder> {
    let folder = Folder::new(settings)?;
    let servers_file = settings.embedded_file()?.unwrap_or_else(|| folder.lock_file());
    match private::other_owner(&servers_file) {
        Some(owner) => Err(bad_input(format!(
            "{} is another user's; run this as the server's own user, as with sudo -u '#{owner}'",
            servers_file.display()
        ))),
        None => Ok(folder),
    }
}

fn open(file: &Path) -> io::Result<BufReader<Box<dyn Read + Send>>> {
    let input: Box<dyn Read + Send> =
        if file == Path::new("-") { Box::new(stdin()) } else { Box::new(File::open(file)?) };
    Ok(BufReader::new(input))
}

fn amount(Totals { tables, rows }: Totals) -> String {
    format!("{rows} rows of {tables} tables")
}
