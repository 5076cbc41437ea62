//! How Moodle and Canvas name what students hand in.

use std::collections::{BTreeMap, BTreeSet};

use serde::Serialize;

use super::archive::is_archive;

/// A student's number on a platform, by which it takes their mark back.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(tag = "platform", content = "id", rename_all = "kebab-case")]
pub enum Account {
    /// The participant's number in one assignment, which is not the user's id.
    Moodle(u64),
    Canvas(u64),
}

impl Account {
    pub fn id(self) -> u64 {
        let (Account::Moodle(id) | Account::Canvas(id)) = self;
        id
    }
}

/// What the name of a file or folder at the top of a download says.
#[derive(Debug, PartialEq)]
pub struct Label<'a> {
    pub student: &'a str,
    pub account: Option<Account>,
    pub late: bool,
    /// What the student called it. Empty for a folder of the platform's making.
    pub file: &'a str,
}

impl Label<'_> {
    pub fn parse(name: &str) -> Option<Label<'_>> {
        moodle(name).or_else(|| canvas(name))
    }
}

/// How a class's files are laid out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Layout {
    /// A folder or an archive for each student.
    Plain,
    Moodle,
    Canvas,
}

impl Layout {
    /// By the paths in a download. A folder's ends with `/`.
    pub fn of<'a>(paths: impl Iterator<Item = &'a str>) -> Layout {
        let top: BTreeSet<&str> = paths.filter_map(|path| path.split_inclusive('/').next()).collect();
        if top.iter().any(|name| moodle(name).is_some()) {
            Layout::Moodle
        } else if is_canvas(&top) {
            Layout::Canvas
        } else {
            Layout::Plain
        }
    }

    pub fn label(self, name: &str) -> Option<Label<'_>> {
        if self == Layout::Canvas { Label::parse(name) } else { moodle(name) }
    }
}

/// A name such as `edd_2018_201403541_p1.zip` has Canvas's form by chance, and to believe it would make one student of
/// many. So most of the class must be as Canvas makes it: files, with another name and ID for each student.
fn is_canvas(top: &BTreeSet<&str>) -> bool {
    let (mut by_id, mut others) = (BTreeMap::<_, Vec<Label>>::new(), 0);
    let stems: BTreeSet<&str> = top.iter().filter_map(|name| Some(name.rsplit_once('.')?.0)).collect();
    for name in top {
        match (name.strip_suffix('/'), canvas(name)) {
            // The grader may have unpacked an archive beside itself.
            (Some(folder), _) => others += usize::from(!stems.contains(folder) || canvas(folder).is_none()),
            (None, Some(label)) => by_id.entry(label.account.ok_or(label.student)).or_default().push(label),
            (None, None) => others += usize::from(is_archive(name)),
        }
    }
    let names: Vec<&str> = by_id.values().flatten().map(|label| label.student).collect();
    let is_one_prefix = names.len() > 1 && names.windows(2).all(|pair| pair[0] == pair[1]);
    let people = by_id.values().filter(|files| is_one_student(files)).count();
    !is_one_prefix && people > others + (by_id.len() - people)
}

/// Whether files with one ID have one student's name, which may have grown, and each a name of its own.
fn is_one_student(files: &[Label]) -> bool {
    let shortest = files.iter().map(|label| label.student).min().unwrap_or_default();
    let mut seen = BTreeSet::new();
    files.iter().all(|label| label.student.starts_with(shortest) && seen.insert(label.file))
}

/// `Full Name_ID_assignsubmission_PLUGIN`, and then `_FILE` unless it is a folder.
fn moodle(name: &str) -> Option<Label<'_>> {
    let (owner, rest) = name.split_once("_assignsubmission_")?;
    let numbered = owner.rsplit_once('_').and_then(|(student, id)| Some((student, number(id)?)));
    Some(Label {
        student: numbered.map_or(owner, |(student, _)| student),
        account: numbered.map(|(_, id)| Account::Moodle(id)),
        late: false,
        file: rest.split_once('_').map_or("", |(_, file)| file),
    })
}

/// `name[_LATE]_USER_FILEID_FILE`, or `[LATE_]anon_CODE_FILEID_FILE` when marking is anonymous.
fn canvas(name: &str) -> Option<Label<'_>> {
    fn file(rest: &str) -> Option<&str> {
        let uploaded = rest.split_once('_').filter(|(id, _)| number(id).is_some()).map(|(_, file)| file);
        uploaded.or(["text.html", "link.html"].contains(&rest).then_some(rest))
    }
    if let Some(rest) = name.trim_start_matches("LATE_").strip_prefix("anon_") {
        let (student, rest) = rest.split_once('_')?;
        return Some(Label { student, account: None, late: name.starts_with("LATE_"), file: file(rest)? });
    }
    name.match_indices('_').find_map(|(at, _)| {
        let (owner, rest) = name.split_at(at);
        let (id, rest) = rest.strip_prefix('_')?.split_once('_')?;
        let late = owner.strip_suffix("_LATE").or(owner.strip_suffix("_late"));
        // Canvas writes names in lower case, which tells them from such as `EDD_2018_201403541_P1.zip`.
        let student = Some(late.unwrap_or(owner)).filter(|name| !name.contains(char::is_uppercase))?;
        Some(Label { student, account: Some(Account::Canvas(number(id)?)), late: late.is_some(), file: file(rest)? })
    })
}

fn number(digits: &str) -> Option<u64> {
    digits.parse().ok().filter(|_| !digits.starts_with('+'))
}

#[cfg(test)]
mod tests {
    use super::Account::{Canvas, Moodle};
    use super::*;

    #[test]
    fn each_platform_s_names_are_read() {
        for (name, student, account, late, file) in [
            ("Estudiante Ñ_71_assignsubmission_file", "Estudiante Ñ", Some(Moodle(71)), false, ""),
            ("Student A_71_assignsubmission_file_", "Student A", Some(Moodle(71)), false, ""),
            ("Student A_71_assignsubmission_file_p_1_2_x.zip", "Student A", Some(Moodle(71)), false, "p_1_2_x.zip"),
            ("Default group_assignsubmission_onlinetext", "Default group", None, false, ""),
            ("astudent_12_3456_p_1_2_x.zip", "astudent", Some(Canvas(12)), false, "p_1_2_x.zip"),
            ("a_student_LATE_12_3456_a.dot", "a_student", Some(Canvas(12)), true, "a.dot"),
            ("astudent_12_text.html", "astudent", Some(Canvas(12)), false, "text.html"),
            ("LATE_anon_Xk3p9_3456_a.zip", "Xk3p9", None, true, "a.zip"),
        ] {
            assert_eq!(Label::parse(name), Some(Label { student, account, late, file }));
        }
        for name in ["Student A", "EDD_2018_201403541_P1.zip", "proyecto_1.zip", "_", "a_1_b_2"] {
            assert_eq!(Label::parse(name), None);
        }
    }

    #[test]
    fn names_that_have_canvas_s_form_by_chance_are_not_its_download() {
        let layout = |paths: &str| Layout::of(paths.split(' '));
        for paths in [
            "a_12_345_p.zip",
            "a_12_345_p.rar a_12_345_p/x.dot notes.txt",
            "a_12_345_x.dot a_12_346_y.dot b_13_347_x.dot added/",
            "astudent_12_345_x.zip astudentb_12_346_y.zip",
            "anon_Xk3_345_p.zip anon_Yb7_346_p.zip",
        ] {
            assert_eq!(layout(paths), Layout::Canvas, "{paths}");
        }
        for paths in [
            "edd_2018_541_a.zip edd_2018_542_b.zip",
            "edd_2018_541_a.zip edd_2019_542_b.zip",
            "edd_2018_541_a.zip edd_2018_542_b.zip C.zip",
            "edd_2018_541_p.zip edd_2018_542_p.zip proyecto_1_543_p.zip",
            "a_2018_541_x.zip b_2018_542_y.zip c_2019_543_z.zip",
            "p_1_541_a/x.dot p_1_542_b/",
            "p_1_541_a/ p_1_542_b.zip",
        ] {
            assert_eq!(layout(paths), Layout::Plain, "{paths}");
        }
        assert_eq!(layout("A_7_assignsubmission_file/x.dot p_1_2_x.zip"), Layout::Moodle);
    }
}
