//! Refusing a folder of reports in which grading would destroy something.

use std::collections::HashSet;
use std::path::Path;

use warren_cli::bad_input;

use super::{COMMAND, Import, class_page, gradescope, sheet};
use crate::grade::{Args, Class};
use crate::output::Folder;

/// Fails if grading would replace or remove one of its inputs, a file that is not Warren's, or with `--student` the
/// reports of others. It writes no file.
pub fn check_reports(class: &Class, args: &Args) -> anyhow::Result<()> {
    let (root, is_single) = (&args.reports, args.student.is_some());
    let folder = Folder::open(root, COMMAND)?;
    let refuse = |path: &Path, cause: &str| Err(bad_input(format!("{} {cause}", path.display())));
    let keys: HashSet<&str> = class.download.students.iter().map(|student| student.key.as_str()).collect();
    let graded = sheet::students_in(root);

    let mut subfolders = folder.earlier().filter_map(|name| Some(name.split_once('/')?.0));
    if is_single && (graded > Some(1) || subfolders.any(|key| !keys.contains(key))) {
        let cause = "has other students' reports, which --student would remove: choose another --reports, \
                     or grade the whole class again";
        return refuse(root, cause);
    }

    let pages = [class_page::FILE, sheet::FILE];
    let for_platform = class.import.as_ref().map(Import::file).into_iter().chain(is_single.then_some(gradescope::FILE));
    let mut names: Vec<String> = for_platform.map(str::to_owned).collect();

    let ours: HashSet<&str> =
        folder.earlier().chain(keys.iter().copied()).chain(pages).chain(names.iter().map(String::as_str)).collect();
    let is_ours = |input: &Path| {
        let (input, root) = (input.canonicalize().ok()?, root.canonicalize().ok()?);
        Some(ours.contains(input.strip_prefix(root).ok()?.to_str()?))
    };
    if let Some(input) = args.inputs().find(|input| is_ours(input) == Some(true)) {
        return refuse(input, "is to be read, and grading would write over it: move it, or choose another --reports");
    }

    // Warren's own sheet vouches for the pages beside it, even where the hidden list of written files is missing.
    if graded.is_none() {
        names.extend(pages.map(str::to_owned));
        for student in &class.download.students {
            let files = root.join(&student.key).read_dir().into_iter().flatten().flatten();
            names.extend(files.map(|file| format!("{}/{}", student.key, file.file_name().display())));
        }
    }
    match names.iter().find(|name| folder.is_taken(name)) {
        Some(name) => refuse(
            &root.join(name),
            "is already there, and warren grade did not write it: move it, or choose another --reports",
        ),
        None => Ok(()),
    }
}
