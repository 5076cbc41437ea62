//! The folder of reports. It keeps a list of the files that Warren wrote, and removes only those.

use std::cell::RefCell;
use std::collections::BTreeSet;
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use tempfile::TempDir;

const LIST: &str = ".written-by-warren";

/// Files go by their path in the folder, with `/` between its parts.
pub struct Folder {
    root: PathBuf,
    earlier: BTreeSet<String>,
    written: RefCell<BTreeSet<String>>,
    /// Added to before each new file is written, so that an interrupted run leaves nothing unlisted.
    list: File,
}

impl Folder {
    pub fn open(root: &Path) -> anyhow::Result<Folder> {
        let path = root.join(LIST);
        let open = || io::Result::Ok((File::options().create(true).append(true).open(&path)?, fs::read(&path)?));
        let (list, listed) = open().with_context(|| format!("{} could not be written", path.display()))?;
        let is_inside = |name: &&str| Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
        let earlier = String::from_utf8_lossy(&listed).lines().filter(is_inside).map(str::to_owned).collect();
        Ok(Folder { root: root.to_owned(), earlier, written: RefCell::default(), list })
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        self.put(name, |path| fs::write(path, bytes))
    }

    pub fn copy(&self, from: &str, name: &str) -> anyhow::Result<()> {
        self.put(name, |path| fs::copy(self.root.join(from), path).map(drop))
    }

    /// A place to write files that are then adopted.
    pub fn stage(&self) -> io::Result<TempDir> {
        tempfile::tempdir_in(&self.root)
    }

    /// Moves all that is in `staged` into the folder called `name`.
    pub fn adopt(&self, staged: &Path, name: &str) -> anyhow::Result<()> {
        for entry in staged.read_dir()? {
            let entry = entry?;
            let name = format!("{name}/{}", entry.file_name().to_string_lossy());
            if entry.file_type()?.is_dir() {
                self.adopt(&entry.path(), &name)?;
            } else {
                self.put(&name, |path| fs::rename(entry.path(), path))?;
            }
        }
        Ok(())
    }

    /// Removes what earlier runs wrote and this one did not, and the folders that this leaves empty.
    pub fn remove_stale(self) -> anyhow::Result<()> {
        let written = self.written.into_inner();
        for name in self.earlier.difference(&written) {
            let path = self.root.join(name);
            if path.is_file() {
                fs::remove_file(&path).with_context(|| format!("{} could not be removed", path.display()))?;
            }
            for folder in path.ancestors().skip(1).take(name.matches('/').count()) {
                let _unless_it_has_other_files = fs::remove_dir(folder);
            }
        }
        Ok(fs::write(self.root.join(LIST), written.into_iter().map(|name| name + "\n").collect::<String>())?)
    }

    fn put(&self, name: &str, make: impl FnOnce(&Path) -> io::Result<()>) -> anyhow::Result<()> {
        let path = self.root.join(name);
        let put = || {
            if self.written.borrow_mut().insert(name.to_owned()) && !self.earlier.contains(name) {
                (&self.list).write_all(format!("{name}\n").as_bytes())?;
            }
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            make(&path)
        };
        put().with_context(|| format!("{} could not be written", path.display()))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_an_earlier_run_wrote_is_removed_even_if_it_was_interrupted() {
        let top = tempfile::tempdir().unwrap();
        let root = top.path().join("grades");
        fs::create_dir(&root).unwrap();
        fs::write(root.join(LIST), "../outside\n").unwrap();
        let interrupted = Folder::open(&root).unwrap();
        for name in ["a/old.svg", "b/steps/old.svg", "kept.html"] {
            interrupted.write(name, b"").unwrap();
        }
        for theirs in ["a/notes.txt", "../outside"] {
            fs::write(root.join(theirs), "").unwrap();
        }

        let again = Folder::open(&root).unwrap();
        again.write("kept.html", b"").unwrap();
        again.remove_stale().unwrap();
        let exists = ["a/old.svg", "b", "kept.html", "a/notes.txt", "../outside"].map(|name| root.join(name).exists());
        assert_eq!(exists, [false, false, true, true, true]);
    }
}
