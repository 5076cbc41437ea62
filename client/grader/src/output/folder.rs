//! A folder that a command writes into. It keeps a list of the files that Warren wrote, and removes only those.

use std::cell::RefCell;
use std::collections::{BTreeSet, HashMap};
use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Component, Path, PathBuf};

use anyhow::Context;
use warren_cli::bad_input;

/// Files go by their path in the folder, with `/` between its parts.
pub struct Folder {
    root: PathBuf,
    /// Added to before each new file is written, so that an interrupted run leaves nothing unlisted.
    list_path: PathBuf,
    earlier: BTreeSet<String>,
    written: RefCell<BTreeSet<String>>,
    /// Where each picture was written, by the hash of its DOT.
    pub(super) pictures: RefCell<HashMap<[u8; 32], String>>,
}

impl Folder {
    /// Each command has a list of its own, so that none removes what another wrote.
    pub fn open(root: &Path, command: &str) -> anyhow::Result<Folder> {
        if root.exists() && !root.is_dir() {
            return Err(bad_input(format!("{} is a file, and a folder is needed", root.display())));
        }
        fs::create_dir_all(root).with_context(|| format!("the folder {} could not be made", root.display()))?;
        let path = root.join(format!(".written-by-warren-{command}"));
        let listed = match fs::read(&path) {
            Err(error) if error.kind() == io::ErrorKind::NotFound => Vec::new(),
            read => read.with_context(|| format!("{} could not be read", path.display()))?,
        };
        let earlier =
            String::from_utf8_lossy(&listed).lines().filter(|name| is_inside(root, name)).map(str::to_owned).collect();
        let (written, pictures) = Default::default();
        Ok(Folder { root: root.to_owned(), list_path: path, earlier, written, pictures })
    }

    /// What earlier runs wrote, all of which this one will replace or remove.
    pub fn earlier(&self) -> impl Iterator<Item = &str> {
        self.earlier.iter().map(String::as_str)
    }

    /// Whether writing this file would replace one that the command did not write.
    pub fn is_taken(&self, name: &str) -> bool {
        !self.earlier.contains(name) && self.root.join(name).symlink_metadata().is_ok()
    }

    pub fn write(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        self.put(name, |path| fs::write(path, bytes))
    }

    pub(super) fn copy(&self, from: &str, name: &str) -> anyhow::Result<()> {
        self.put(name, |path| fs::copy(self.root.join(from), path).map(drop))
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
        Ok(fs::write(&self.list_path, written.into_iter().map(|name| name + "\n").collect::<String>())?)
    }

    fn put(&self, name: &str, make: impl FnOnce(&Path) -> io::Result<()>) -> anyhow::Result<()> {
        let path = self.root.join(name);
        let put = || {
            if self.written.borrow_mut().insert(name.to_owned()) && !self.earlier.contains(name) {
                let mut list = File::options().create(true).append(true).open(&self.list_path)?;
                list.write_all(format!("{name}\n").as_bytes())?;
            }
            fs::create_dir_all(path.parent().unwrap_or(&self.root))?;
            make(&path)
        };
        put().with_context(|| format!("{} could not be written", path.display()))
    }
}

/// The list may have been edited, or a subfolder replaced by a link.
fn is_inside(root: &Path, name: &str) -> bool {
    let is_plain = !name.is_empty() && Path::new(name).components().all(|part| matches!(part, Component::Normal(_)));
    let mut subfolders = Path::new(name).ancestors().skip(1).filter(|folder| folder.file_name().is_some());
    is_plain && !subfolders.any(|folder| root.join(folder).is_symlink())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_what_an_earlier_run_wrote_is_removed_even_if_it_was_interrupted() {
        let top = tempfile::tempdir().unwrap();
        let root = top.path().join("grades");
        fs::create_dir(&root).unwrap();
        fs::write(root.join(".written-by-warren-grade"), "../outside\nlink/outside\n").unwrap();
        std::os::unix::fs::symlink(top.path(), root.join("link")).unwrap();
        let interrupted = Folder::open(&root, "grade").unwrap();
        for name in ["a/old.svg", "b/steps/old.svg", "kept.html"] {
            interrupted.write(name, b"").unwrap();
        }
        for theirs in ["a/notes.txt", "../outside"] {
            fs::write(root.join(theirs), "").unwrap();
        }

        let again = Folder::open(&root, "grade").unwrap();
        assert_eq!(["kept.html", "a/notes.txt", "new"].map(|name| again.is_taken(name)), [false, true, false]);
        Folder::open(&root, "run").unwrap().remove_stale().unwrap();
        assert!(root.join("a/old.svg").exists());
        again.write("kept.html", b"").unwrap();
        again.remove_stale().unwrap();
        let exists = ["a/old.svg", "b", "kept.html", "a/notes.txt", "../outside"].map(|name| root.join(name).exists());
        assert_eq!(exists, [false, false, true, true, true]);
    }
}
