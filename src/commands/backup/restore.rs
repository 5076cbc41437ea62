//! `warren restore`

use std::path::{Path, PathBuf};

use anyhow::Context;
use serde_json::json;
use warren_cli::bad_input;
use warren_store::backup::Error;

use super::{amount, open, own_folder};
use crate::backups::{BEFORE_RESTORE, Folder};
use crate::settings::Settings;
use crate::{App, services};

#[derive(clap::Args)]
pub struct Args {
    /// The backup's file, or - for a pipe
    file: PathBuf,
    /// Replace all data that is there, after a safety backup of it. No server may be using it
    #[arg(long)]
    replace: bool,
    /// Go on without the safety backup, as when the data is too damaged to read
    #[arg(long, requires = "replace")]
    no_safety_backup: bool,
}

pub async fn run(Args { file, replace, no_safety_backup }: Args, app: &App) -> anyhow::Result<()> {
    let input = open(&file).map_err(|error| bad_input(format!("{}: {error}", file.display())))?;
    let settings = Settings::load(app)?;
    let mut safety_backup = None;
    if replace && !no_safety_backup {
        let folder = own_folder(&settings)?;
        settings.open_db(1)?.require_unused().await.map_err(|error| explain(error, &file))?;
        let advice = "nothing was restored, since the safety backup failed; --no-safety-backup goes on without one";
        safety_backup = back_up_what_is_there(&settings, folder).await.context(advice)?;
    }
    let db = settings.open_db(1)?;
    let restored = match replace {
        true => db.replace(input, services::migrations()).await,
        false => db.restore(input, services::migrations()).await,
    };
    let totals = restored.map_err(|error| explain(error, &file))?;
    let mut result = json!(totals);
    let mut text = format!("Restored {}.", amount(totals));
    if let Some(path) = safety_backup {
        result["safety_backup"] = json!(path.to_string_lossy());
        text += &format!("\nThe data from before is in {}.", path.display());
    }
    app.output.print(&result, || text)
}

async fn back_up_what_is_there(settings: &Settings, mut folder: Folder) -> anyhow::Result<Option<PathBuf>> {
    let db = settings.open_db(1)?;
    if db.created_at().await?.is_none() {
        return Ok(None);
    }
    let lock = folder.lock().await?;
    let (entry, _) = folder.add(&lock, &db, Some(BEFORE_RESTORE)).await?;
    Ok(Some(folder.path_of(&entry.name)))
}

fn explain(error: Error, file: &Path) -> anyhow::Error {
    match error {
        Error::NotEmpty => bad_input(format!("{error} unless it is given --replace")),
        Error::InUse => bad_input(format!("{error}; stop every Warren that uses it, or in deploy/ run ./restore")),
        Error::ForeignTable(_) => bad_input(format!("{error}; move that table away, or restore into a new database")),
        Error::Database(error) => error.into(),
        error => bad_input(format!("{}: {error}", file.display())),
    }
}
