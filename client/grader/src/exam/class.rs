//! A folder with an exam for each student: `handouts/ID` is what the student gets, and `keys/ID` a whole exam's folder.

use std::path::{Path, PathBuf};

use super::files::INDEX;

pub(super) const HANDOUTS: &str = "handouts";
pub(super) const KEYS: &str = "keys";

/// The seed of one student's exam.
pub fn seed_for(seed: &str, student: &str) -> String {
    format!("{seed}/{student}")
}

/// Each student's id with the folder for [`Exam::load`](super::Exam::load), by id. `folder` is what `--students` wrote,
/// or its `keys`. There are none in a folder that is one exam for everyone.
pub fn by_student(folder: &Path) -> Vec<(String, PathBuf)> {
    if folder.join(INDEX).exists() {
        return Vec::new();
    }
    let entries = folder.join(KEYS).read_dir().or_else(|_| folder.read_dir()).into_iter().flatten().flatten();
    let exams = entries.filter(|entry| entry.path().join(INDEX).is_file());
    let mut exams: Vec<_> =
        exams.filter_map(|entry| Some((entry.file_name().into_string().ok()?, entry.path()))).collect();
    exams.sort();
    exams
}
