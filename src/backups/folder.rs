//! The folder of backups: what is in it, and adding one.

use std::collections::HashMap;
use std::fs::{self, File, TryLockError};
use std::io::{self, ErrorKind};
use std::path::{Path, PathBuf};
use std::time::{Duration, Instant, SystemTime};

use anyhow::{Context, ensure};
use warren_store::Db;
use warren_store::backup::{Contents, Error, Totals};

use super::name::{BEFORE_LOSS, Name, now};
use super::{Settings, USERS, draft, retention};
use crate::private;

const LOCK: &str = ".warren-backups.lock";
/// Longer than any backup takes.
const MAX_LOCK_WAIT: Duration = Duration::from_secs(3600);
const DRAFT: &str = ".warren-draft-";

/// A file that is named as a backup.
#[derive(Clone)]
pub struct Entry {
    pub name: Name,
    pub bytes: u64,
    modified: Option<SystemTime>,
}

pub struct Folder {
    pub path: PathBuf,
    pub settings: Settings,
    /// What was found in each file that has been read, if it was whole. A file that changes is read again.
    read: HashMap<String, (Entry, Option<Contents>)>,
}

/// While it lasts, no other process adds or deletes a backup.
pub struct Lock {
    _file: File,
}

impl Folder {
    pub fn new(settings: &crate::settings::Settings) -> anyhow::Result<Folder> {
        let path = match &settings.backups.folder {
            Some(path) => path.clone(),
            None => settings.data_folder()?.join(private::BACKUPS_FOLDER),
        };
        Ok(Folder { path, settings: settings.backups.clone(), read: HashMap::new() })
    }

    pub fn path_of(&self, name: &Name) -> PathBuf {
        self.path.join(name.to_string())
    }

    pub fn lock_file(&self) -> PathBuf {
        self.path.join(LOCK)
    }

    /// The oldest first.
    pub fn list(&self) -> anyhow::Result<Vec<Entry>> {
        let files = match fs::read_dir(&self.path) {
            Err(error) if error.kind() == ErrorKind::NotFound => return Ok(Vec::new()),
            files => files.with_context(|| format!("{} cannot be read", self.path.display()))?,
        };
        let entry = |file: fs::DirEntry| {
            let (name, about) = (Name::parse(file.file_name().to_str()?)?, file.metadata().ok()?);
            about.is_file().then(|| Entry { name, bytes: about.len(), modified: about.modified().ok() })
        };
        let mut entries: Vec<Entry> = files.flatten().filter_map(entry).collect();
        entries.sort_by(|a, b| a.name.cmp(&b.name));
        Ok(entries)
    }

    /// The newest whole backup that is `wanted`, of that database, or of any if it is not known. One from the future does
    /// not count, or a clock that was once ahead would stop backups until then.
    pub async fn newest(
        &mut self,
        database: Option<i64>,
        wanted: impl Fn(&Name) -> bool,
    ) -> anyhow::Result<Option<(Entry, Contents)>> {
        let (entries, now) = (self.list()?, now());
        self.read.retain(|_, (read, _)| {
            entries.iter().any(|it| (&it.name, it.bytes, it.modified) == (&read.name, read.bytes, read.modified))
        });
        let counts = |it: &Entry| {
            it.name.made_at <= now && database.is_none_or(|ours| ours == it.name.database) && wanted(&it.name)
        };
        for entry in entries.into_iter().rev().filter(counts) {
            let key = entry.name.to_string();
            if !self.read.contains_key(&key) {
                let found = draft::read_back(&self.path_of(&entry.name)).await;
                let found = found.inspect_err(|error| tracing::warn!(%error, "the backup {key} is of no use"));
                self.read.insert(key.clone(), (entry.clone(), found.ok()));
            }
            if let Some((_, Some(contents))) = self.read.get(&key) {
                return Ok(Some((entry, contents.clone())));
            }
        }
        Ok(None)
    }

    /// Makes the folder if it is missing, and waits for any other process that is at work in it.
    pub async fn lock(&self) -> anyhow::Result<Lock> {
        let unwritable = || format!("{} cannot be written", self.path.display());
        let is_ours = |name: &str| name == LOCK || name.starts_with(DRAFT) || Name::parse(name).is_some();
        private::folder_for(&self.path, is_ours).with_context(unwritable)?;
        let file = private::open_for_locking(&self.lock_file()).with_context(unwritable)?;
        // A file system with no locks is no reason to have no backups. No draft is named unless it is whole.
        let began = Instant::now();
        while let Err(TryLockError::WouldBlock) = file.try_lock() {
            ensure!(
                began.elapsed() < MAX_LOCK_WAIT,
                "another process has held {} for an hour",
                self.lock_file().display()
            );
            tokio::time::sleep(Duration::from_millis(250)).await;
        }
        let files = fs::read_dir(&self.path).with_context(unwritable)?.flatten();
        for stale in files.filter(|file| file.file_name().to_string_lossy().starts_with(DRAFT)) {
            remove(&stale.path());
        }
        Ok(Lock { _file: file })
    }

    /// Nothing that is in the folder changes until the new backup is on the disk, and has been read back.
    pub async fn add(&mut self, _: &Lock, db: &Db, label: Option<&str>) -> anyhow::Result<(Entry, Totals)> {
        let database = db.created_at().await?.ok_or(Error::Empty)?;
        let previous = self.newest(Some(database), |_| true).await?;
        let mut name = Name { made_at: now(), database, label: label.map(str::to_owned) };
        while self.path_of(&name).exists() {
            tokio::time::sleep(Duration::from_millis(250)).await;
            name.made_at = now();
        }
        let (path, in_folder) = (self.path_of(&name), format!("no backup was made in {}", self.path.display()));
        let contents = async {
            draft::require_room(&self.path, 0)?;
            let file = tempfile::Builder::new().prefix(DRAFT).tempfile_in(&self.path)?;
            let written = draft::write(db, file.path()).await?;
            let contents = draft::read_back(file.path()).await.context("it could not be restored")?;
            ensure!(contents.totals() == written, "it did not read back as it was written");
            if let Some((previous, _)) = previous.filter(|(_, before)| has_lost_much(before, &contents)) {
                self.keep_for_good(&previous.name)?;
            }
            file.persist_noclobber(&path).map_err(|failed| failed.error)?;
            anyhow::Ok(contents)
        };
        let contents = contents.await.context(in_folder)?;
        let _not_every_system_can = File::open(&self.path).and_then(|folder| folder.sync_all());

        let entries = self.list()?;
        let entry = entries.iter().find(|it| it.name == name).context("the new backup has vanished")?.clone();
        // One that is known to be damaged must not take the place of a whole one.
        let is_damaged = |name: &Name| matches!(self.read.get(&name.to_string()), Some((_, None)));
        let whole = entries.iter().map(|it| &it.name).filter(|it| !is_damaged(it));
        retention::displaced(&name, whole, &self.settings).into_iter().for_each(|old| remove(&self.path_of(old)));
        let totals = contents.totals();
        self.read.insert(name.to_string(), (entry.clone(), Some(contents)));
        Ok((entry, totals))
    }

    fn keep_for_good(&self, name: &Name) -> io::Result<()> {
        let kept = self.path_of(&Name { label: Some(BEFORE_LOSS.to_owned()), ..name.clone() });
        // It keeps its first name too where it can, since a restore may be about to read it.
        fs::hard_link(self.path_of(name), &kept).or_else(|_| fs::rename(self.path_of(name), &kept))?;
        tracing::warn!("much of the data has gone since the last backup, which stays as {}", kept.display());
        Ok(())
    }
}

fn has_lost_much(before: &Contents, after: &Contents) -> bool {
    after.totals().rows * 2 < before.totals().rows || after.rows_of(USERS) * 2 < before.rows_of(USERS)
}

fn remove(path: &Path) {
    if let Some(error) = fs::remove_file(path).err().filter(|error| error.kind() != ErrorKind::NotFound) {
        tracing::warn!(%error, "{} cannot be deleted", path.display());
    }
}
