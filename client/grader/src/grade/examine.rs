//! The part of grading a student that needs only a core: reading, judging and marking.

use warren_engine::Dot;
use warren_engine::text::Faults;
use warren_judge::{Bug, Summary, Verdict};
use warren_tactics::Readings;

use super::Class;
use super::input::Student;
use super::marking::{FileNote, Files, Judged, Key, Marks, Matched, Override, Standard, no_drawings, own_match};
use crate::run::Inputs;

/// Of one student's drawings.
const MAX_PICTURES: usize = 40;

pub struct Examined {
    pub marks: Marks,
    /// Whether they handed in any, judged or not.
    pub has_drawings: bool,
    pub drawings: Vec<Checked>,
    pub pictures: Vec<Picture>,
    pub readings: Option<Readings>,
    /// The id of their exam, if each has their own.
    pub exam: Option<String>,
    pub files: Vec<FileNote>,
    /// Still to be played, if they are held to their own files.
    pub own_match: Option<Result<Inputs, Faults>>,
}

/// A drawing that has been judged.
#[derive(serde::Serialize)]
pub struct Checked {
    #[serde(flatten)]
    pub summary: Summary,
    #[serde(skip)]
    pub bug: Option<Bug>,
    /// The file, in the student's folder, that shows it beside the truth.
    pub picture: Option<String>,
    /// The file that has its text.
    pub source: Option<String>,
}

/// What is kept of a drawing that someone will want to look at.
pub struct Picture {
    /// Its place among the student's drawings.
    pub place: usize,
    pub marked: Dot,
    pub handed_in: String,
}

impl Class {
    pub(super) fn examine(&self, place: usize) -> Examined {
        let (student, language) = (&self.download.students[place], self.language);
        let set = self.by_hand.of(&student.key);
        let mut files = Files::sort(self.download.read(student), language);
        let mut spare = language.pick(
            "not a drawing: the grader's own files are used",
            "no es un dibujo: se usan los archivos de quien califica",
        );
        let mut examined = match &self.standard {
            Standard::Shared(key) => self.judge(Ok(key), &mut files, set),
            Standard::Personal(exams) => {
                let chosen = set.exam().and_then(|chosen| exams.iter().position(|(id, _)| id == chosen));
                let exam = chosen.or(self.exams[place]).map(|exam| &exams[exam]);
                let unknown =
                    || say!(language, "it is not known whose exam this is", "no se sabe de quién es este examen");
                let key = exam
                    .ok_or_else(unknown)
                    .and_then(|(_, it)| Key::of_exam(it, self.readings).map_err(|why| why.to_string()));
                Examined { exam: exam.map(|(id, _)| id.clone()), ..self.judge(key.as_ref(), &mut files, set) }
            }
            Standard::Own(common) => {
                spare = language.pick(
                    "not a drawing, a map, an army or a script",
                    "no es un dibujo, un mapa, un ejército ni un guion",
                );
                let inputs = own_match(&mut files, &student.name, common, self.catalog);
                let key = self.own_key(&inputs, &files);
                Examined { own_match: Some(inputs), ..self.judge(key.as_ref(), &mut files, set) }
            }
        };
        examined.files = files.into_notes(spare);
        examined
    }

    fn own_key(&self, inputs: &Result<Inputs, Faults>, files: &Files) -> Result<Key, String> {
        if files.drawings.is_empty() {
            return Err(no_drawings(files));
        }
        let key = inputs
            .as_ref()
            .map_err(Faults::clone)
            .and_then(|it| Key::of_match(it, self.readings, &self.rubric.required));
        key.map_err(|faults| {
            let fault = faults.iter().next().map(|fault| fault.summary()).unwrap_or_default();
            say!(
                self.language,
                "the drawings cannot be judged, since the student's own files make no match ({fault})",
                "no se pueden evaluar los dibujos, porque los archivos del estudiante no forman una partida ({fault})"
            )
        })
    }

    /// Without a key, there is the reason.
    fn judge(&self, key: Result<&Key, &String>, files: &mut Files, set: &Override) -> Examined {
        let has_drawings = !files.drawings.is_empty();
        let key = match key {
            Ok(key) => key,
            Err(doubt) => {
                let reason =
                    self.language.pick("a drawing that could not be judged", "un dibujo que no se pudo evaluar");
                std::mem::take(&mut files.drawings).iter().for_each(|it| files.ignored(&it.name, reason.to_owned()));
                let unused = self.language.pick(
                    "; a report's mark set by hand cannot count, so set the whole mark",
                    "; la nota puesta a mano a un reporte no puede contar, así que hay que poner la nota entera (mark)",
                );
                let doubt = format!("{doubt}{}", if set.has_reports() { unused } else { "" });
                return Examined { has_drawings, ..Examined::new(Marks::unknown(doubt, &self.rubric, set)) };
            }
        };
        let matched = Matched::of(files, key);
        let marks = Marks::of(&key.asked, &matched, files, &self.rubric, set);
        let is_doubted = |place| marks.items.iter().any(|item| item.doubt.is_some() && item.drawings.contains(&place));
        let notable = (0..)
            .zip(&matched.drawings)
            .filter(|(place, it)| it.judgement.verdict != Verdict::Right || is_doubted(*place));
        let picture = |(place, Judged { drawing, judgement, .. }): (usize, &Judged)| Picture {
            place,
            marked: key.truth.picture(drawing, judgement, self.language),
            handed_in: drawing.text.clone(),
        };
        let check = |Judged { judgement, .. }: &Judged| Checked {
            summary: judgement.summary(self.language),
            bug: judgement.blame.as_ref().and_then(|blame| blame.bug),
            picture: None,
            source: None,
        };
        Examined {
            has_drawings,
            pictures: notable.take(MAX_PICTURES).map(picture).collect(),
            drawings: matched.drawings.iter().map(check).collect(),
            readings: has_drawings.then_some(matched.readings),
            ..Examined::new(marks)
        }
    }
}

impl Examined {
    fn new(marks: Marks) -> Examined {
        let (drawings, pictures, files) = Default::default();
        Examined { marks, has_drawings: false, drawings, pictures, readings: None, exam: None, files, own_match: None }
    }

    /// Of a student on whose files Warren itself failed.
    pub fn failed(class: &Class, student: &Student) -> Examined {
        let doubt = say!(class.language, "Warren failed on these files", "Warren falló con estos archivos");
        Examined::new(Marks::unknown(doubt, &class.rubric, class.by_hand.of(&student.key)))
    }
}
