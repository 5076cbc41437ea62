//! The folder of `--out`, which may hold an earlier exam and the user's own files.
//!
//! A hidden list names each file that was written there. Only those are ever replaced or removed.

use std::collections::BTreeSet;
use std::fs;
use std::io::ErrorKind;
use std::path::{Component, Path};

use anyhow::Context;
use warren_cli::bad_input;

const LIST: &str = ".exam-files";

pub struct Folder<'a>(&'a Path);

impl<'a> Folder<'a> {
    /// Removes the earlier exam, to make room for these files. If one would replace the user's, nothing is changed.
    pub fn prepare(root: &'a Path, files: &[String]) -> anyhow::Result<Folder<'a>> {
        if root.exists() && !root.is_dir() {
            return Err(bad_input(format!("{} is a file, and --out needs a folder", root.display())));
        }
        let list = fs::read_to_string(root.join(LIST)).unwrap_or_default();
        let earlier: BTreeSet<&str> = list.lines().filter(|file| is_inside(root, Path::new(file))).collect();
        let is_taken = |file: &&String| !earlier.contains(file.as_str()) && root.join(file).symlink_metadata().is_ok();
        if let Some(file) = files.iter().find(is_taken) {
            let path = root.join(file);
            return Err(bad_input(format!(
                "{} is already there, and warren exam did not write it: move it, or choose another --out",
                path.display()
            )));
        }
        earlier.into_iter().try_for_each(|file| remove(root, Path::new(file)))?;
        // The list comes first, so that what an interrupted run leaves is known to the next.
        let folder = Folder(root);
        folder.write(LIST, files.join("\n").as_bytes())?;
        Ok(folder)
    }

    pub fn write(&self, file: &str, bytes: &[u8]) -> anyhow::Result<()> {
        let path = self.0.join(file);
        let written = path.parent().map_or(Ok(()), fs::create_dir_all).and_then(|()| fs::write(&path, bytes));
        written.with_context(|| format!("{} could not be written", path.display()))
    }
}

/// The list may have been edited, or a subfolder replaced by a link.
fn is_inside(root: &Path, file: &Path) -> bool {
    let is_plain = file.components().all(|part| matches!(part, Component::Normal(_)));
    is_plain && file.file_name().is_some() && !subfolders(file).any(|folder| root.join(folder).is_symlink())
}

/// Those that lead to a file, the innermost first.
fn subfolders(file: &Path) -> impl Iterator<Item = &Path> {
    file.ancestors().skip(1).filter(|folder| folder.file_name().is_some())
}

/// Also removes the subfolders that this leaves empty.
fn remove(root: &Path, file: &Path) -> anyhow::Result<()> {
    let path = root.join(file);
    match fs::remove_file(&path) {
        Err(error) if error.kind() != ErrorKind::NotFound => {
            return Err(error).with_context(|| format!("{} could not be removed", path.display()));
        }
        _ => {}
    }
    let _not_empty = subfolders(file).try_for_each(|folder| fs::remove_dir(root.join(folder)));
    Ok(())
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(root: &Path, files: &[&str]) -> anyhow::Result<()> {
        let files: Vec<String> = files.iter().map(|file| file.to_string()).collect();
        let folder = Folder::prepare(root, &files)?;
        files.iter().try_for_each(|file| folder.write(file, b"ours"))
    }

    #[test]
    fn writing_again_removes_what_was_written_and_nothing_else() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        fill(root, &["a", "key/b", "old/deep/c"]).unwrap();
        fs::write(root.join("key/notes"), "theirs").unwrap();
        fill(root, &["a", "d"]).unwrap();
        let left = ["a", "d", "key/notes", "key/b", "old"].map(|file| root.join(file).exists());
        assert_eq!(left, [true, true, true, false, false]);
    }

    #[test]
    fn a_file_of_the_user_s_stops_everything() {
        let root = tempfile::tempdir().unwrap();
        let root = root.path();
        fill(root, &["a"]).unwrap();
        fs::write(root.join("b"), "theirs").unwrap();
        assert!(fill(root, &["b"]).unwrap_err().to_string().contains("already there"));
        assert_eq!(["a", "b"].map(|file| fs::read_to_string(root.join(file)).unwrap()), ["ours", "theirs"]);
    }

    #[test]
    fn an_edited_list_removes_nothing_outside() {
        let parent = tempfile::tempdir().unwrap();
        let (root, outside) = (parent.path().join("exam"), parent.path().join("outside"));
        fill(&root, &["a"]).unwrap();
        fs::write(&outside, "theirs").unwrap();
        fs::write(root.join(LIST), format!("a\n\n../outside\n{}", outside.display())).unwrap();
        fill(&root, &["a"]).unwrap();
        assert!(outside.exists());
    }
}
