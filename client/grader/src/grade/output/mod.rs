//! Everything that `warren grade` writes.

mod class_page;
mod gradescope;
mod import;
mod mistakes;
mod overwriting;
mod sheet;
mod student_page;
mod widgets;
mod worksheet;

use std::cell::Cell;
use std::time::{Duration, Instant};

use warren_tactics::reports::Language;

pub use self::import::Import;
pub use self::overwriting::check_reports;
use super::examine::Picture;
use super::input::Layout;
use super::marking::ByHand;
use super::result::{Grade, Status};
use super::{Args, Class};
use crate::output::{Folder, list};

/// Whose list of written files the folder keeps.
const COMMAND: &str = "grade";
/// How often the class's page is brought up to date while it is being graded.
const REFRESH: Duration = Duration::from_secs(5);

pub struct Writer<'a> {
    pub folder: Folder,
    class: &'a Class,
    args: &'a Args,
    refreshed: Cell<Instant>,
}

/// What the terminal is told at the end.
pub struct Summary {
    pub text: String,
    pub warnings: Vec<String>,
}

impl<'a> Writer<'a> {
    pub fn open(class: &'a Class, args: &'a Args) -> anyhow::Result<Writer<'a>> {
        Ok(Writer { folder: Folder::open(&args.reports, COMMAND)?, class, args, refreshed: Cell::new(Instant::now()) })
    }

    /// Writes a student's folder, and notes in `grade` where its pictures are.
    pub async fn student(&self, grade: &mut Grade, pictures: Vec<Picture>) -> anyhow::Result<()> {
        let Class { language, rubric, .. } = self.class;
        self.pictures(grade, pictures).await?;
        let page = student_page::render(grade, *language);
        self.folder.write(&format!("{}/index.html", grade.reports), page.as_bytes())?;
        let results = gradescope::results(grade, rubric.visibility, *language)?;
        if self.args.student.is_some() {
            self.folder.write(gradescope::FILE, &results)?;
        }
        self.folder.write(&format!("{}/{}", grade.reports, gradescope::FILE), &results)
    }

    async fn pictures(&self, grade: &mut Grade, pictures: Vec<Picture>) -> anyhow::Result<()> {
        let (mut places, mut drawings) = (Vec::new(), Vec::new());
        for Picture { place, marked, handed_in } in pictures {
            // As text, and with a byte order mark, so that a browser shows it as it is.
            let source = grade.drawings[place].source.insert(format!("handed-in-{}.txt", place + 1));
            self.folder.write(&format!("{}/{source}", grade.reports), format!("\u{feff}{handed_in}").as_bytes())?;
            places.push(place);
            drawings.push((format!("{}/marked-{}", grade.reports, place + 1), marked.source));
        }
        let drawn = self.folder.write_and_draw(drawings, self.args.options.format).await?;
        for (place, (extension, failure)) in places.into_iter().zip(drawn) {
            grade.drawings[place].picture = Some(format!("marked-{}.{extension}", place + 1));
            grade.remarks.extend(failure);
        }
        Ok(())
    }

    /// So that an interrupted class keeps what was done.
    pub fn class_now_and_then(&self, grades: &[Grade]) -> anyhow::Result<()> {
        if self.refreshed.get().elapsed() >= REFRESH {
            self.class(grades)?;
            self.refreshed.set(Instant::now());
        }
        Ok(())
    }

    /// Writes the class's page and its spreadsheet.
    pub fn class(&self, grades: &[Grade]) -> anyhow::Result<()> {
        let language = self.class.language;
        let about = class_page::About {
            language,
            readings: self.class.readings,
            layout: self.layout(language),
            standard: self.standard(grades, language),
            rubric: self.args.rubric_path().display().to_string(),
            import: self.import(grades).map(Import::file),
            warnings: self.warnings(grades, language),
            has_own_exams: !self.class.standard.exams().is_empty(),
        };
        self.folder.write(sheet::FILE, &sheet::csv(grades)?)?;
        self.folder.write(class_page::FILE, class_page::render(grades, &about).as_bytes())
    }

    /// Writes the platform's file, and removes what only an earlier run wrote.
    pub fn finish(self, grades: &[Grade]) -> anyhow::Result<Summary> {
        let path = |name: &str| self.args.reports.join(name).display().to_string();
        let mut lines = vec![format!("{}.", tally(grades))];
        lines.extend(self.layout(Language::En).map(str::to_owned));
        lines.push(self.standard(grades, Language::En));
        let queued = grades.iter().filter(|grade| grade.marks.provisional).count();
        if queued > 0 && has_marks(grades) {
            lines.push(format!("Provisional marks: {queued}. Settle them in {}, and grade again.", path(ByHand::FILE)));
        }
        if let Some(import) = self.import(grades) {
            self.folder.write(import.file(), &import.csv(grades, self.class.language)?)?;
            lines.push(format!("Final marks: {}. Import them from {}.", grades.len() - queued, path(import.file())));
        }
        lines.push(format!("See {} and {}", path(class_page::FILE), path(sheet::FILE)));
        let warnings = self.warnings(grades, Language::En);
        self.folder.remove_stale()?;
        Ok(Summary { text: lines.join("\n"), warnings })
    }

    fn import(&self, grades: &[Grade]) -> Option<&'a Import> {
        self.class.import.as_ref().filter(|_| has_marks(grades) && grades.len() == self.class.download.students.len())
    }

    /// How the students were told apart.
    fn layout(&self, language: Language) -> Option<&'static str> {
        let (english, spanish) = match self.class.download.layout? {
            Layout::Plain => {
                ("Read as a folder or a zip for each student.", "Se leyó una carpeta o un zip por estudiante.")
            }
            Layout::Moodle => ("Read as a download from Moodle.", "Se leyó como una descarga de Moodle."),
            Layout::Canvas => (
                "Read as a download from Canvas: the files with one ID are one student's.",
                "Se leyó como una descarga de Canvas: los archivos con un mismo ID son de un estudiante.",
            ),
        };
        Some(language.pick(english, spanish))
    }

    /// What the class was held to.
    fn standard(&self, grades: &[Grade], language: Language) -> String {
        let pick = |english, spanish| language.pick::<&str>(english, spanish).to_owned();
        let compared = grades.iter().filter_map(|grade| grade.comparison.as_ref()).find(|comparison| !comparison.own);
        self.args.truth(language).or(compared.map(ToString::to_string)).unwrap_or_else(|| match self.args.expect {
            Some(_) => pick(
                "No match got as far as being compared with the --expect file.",
                "Ninguna partida llegó a compararse con el archivo de --expect.",
            ),
            None => pick(
                "Each student is held to their own files. No --expect file was given, so their result passes only by a \
                 complete expected.json of their own.",
                "Cada estudiante se evalúa con sus propios archivos. No se dio --expect, así que su resultado solo se \
                 aprueba con un expected.json propio y completo.",
            ),
        })
    }

    fn warnings(&self, grades: &[Grade], language: Language) -> Vec<String> {
        let download = &self.class.download;
        let mut warnings = Vec::new();
        if let (Some(top), Some(Layout::Plain)) = (&download.top_folder, download.layout) {
            warnings.push(say!(
                language,
                "the zip's only folder, {top}, was taken for the class, and each folder or zip in it for a student. \
                 If it is one student's work, grade it with --student NAME",
                "la única carpeta del zip, {top}, se tomó como la clase, y cada carpeta o zip en ella como un estudiante. \
                 Si es la entrega de un solo estudiante, califíquela con --student NOMBRE"
            ));
        }
        let strays = list(download.strays.iter().map(String::as_str));
        if !strays.is_empty() {
            warnings.push(say!(
                language,
                "these files are in no student's folder, and were not read: {strays}",
                "estos archivos no están en la carpeta de ningún estudiante, y no se leyeron: {strays}"
            ));
        }
        if let Some(import) = self.import(grades) {
            let file = import.file();
            warnings.extend(import.unlisted().map(|place| &download.students[place].name).map(|name| {
                say!(
                    language,
                    "{name} is left out of {file}: no row on the platform is known to be theirs",
                    "{name} no va en {file}: no se sabe cuál es su fila en la plataforma"
                )
            }));
        }
        warnings
    }
}

/// A class that was only played, with not one drawing, has none.
fn has_marks(grades: &[Grade]) -> bool {
    grades.iter().any(|grade| grade.is_marked)
}

/// How many students have each status.
fn statuses(grades: &[Grade]) -> Vec<(Status, usize)> {
    let mut statuses: Vec<Status> = grades.iter().map(|grade| grade.status).collect();
    statuses.sort();
    statuses.chunk_by(PartialEq::eq).filter_map(|same| Some((*same.first()?, same.len()))).collect()
}

/// Such as "30 students (as expected: 27, faults: 3)".
fn tally(grades: &[Grade]) -> String {
    let counts: Vec<String> = statuses(grades).iter().map(|(status, count)| format!("{status}: {count}")).collect();
    format!("{} ({})", students(grades.len(), Language::En), counts.join(", "))
}

fn students(count: usize, language: Language) -> String {
    format!("{count} {}{}", language.pick("student", "estudiante"), if count == 1 { "" } else { "s" })
}
