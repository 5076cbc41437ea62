//! How Moodle and Canvas name what students hand in.

use serde::Serialize;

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
}
