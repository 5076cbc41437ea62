//! Which drawing answers which of the reports that are asked for.
//!
//! A drawing named after one of an exam's saves answers that save and no other. Any other drawing answers by what it
//! shows. Nothing is ever chosen for being the best of several.

use std::collections::HashMap;

use warren_engine::text::Source;
use warren_judge::{Drawing, Judgement, Subject};
use warren_tactics::Readings;

use super::answers::{Answer, Evidence};
use super::files::Files;
use super::standard::Key;
use crate::exam::Save;
use crate::output::list;
use warren_tactics::files::paths::{named_after, spelling};

pub struct Judged {
    pub drawing: Drawing,
    pub judgement: Judgement,
    /// The save that it is named after.
    pub named: Option<usize>,
}

pub struct Matched {
    /// Those that explain all the drawings.
    pub readings: Readings,
    pub drawings: Vec<Judged>,
    /// One for each report that is asked for.
    pub answers: Vec<Answer>,
}

impl Matched {
    /// Takes the drawings from `files`, and judges those that count.
    pub fn of(files: &mut Files, key: &Key) -> Matched {
        let saves = SaveNames::of(key);
        let sources = std::mem::take(&mut files.drawings);
        let sources = files.without_copies(sources, |source| saves.find(&source.name));
        let named: Vec<Option<usize>> = sources.iter().map(|source| saves.find(&source.name)).collect();
        let open: Vec<&Save> =
            (0..).zip(&key.asked).filter(|(index, _)| !named.contains(&Some(*index))).map(|(_, save)| save).collect();

        let mut entries = Vec::new();
        for (source, &save) in sources.iter().zip(&named) {
            let rivals = sources.iter().zip(&named).filter(|(_, rival)| **rival == save);
            let Source { name: file, text } = source.clone();
            match save.map(|save| &key.asked[save]) {
                Some(_) if files.yields(&file, rivals.map(|(rival, _)| rival.name.as_str())) => {}
                Some(Save { after, .. }) => entries.push((save, Drawing { file, text, after: vec![*after] })),
                None if open.is_empty() && key.is_exam => note_unasked(files, &file),
                None => entries.push((None, Drawing { file, text, after: moments(&open, None) })),
            }
        }
        let (mut readings, mut drawings) = judge(key, entries);
        // Now that their subjects are known, those that do not count must have no say in the readings.
        if let Some(entries) = narrow(files, key, &drawings, &open) {
            (readings, drawings) = judge(key, entries);
        }
        let stand_ins = files.undrawn().filter_map(|file| Some((saves.find(file)?, file))).collect();
        let pictures = files.lone_pictures.iter().map(String::as_str).filter(|it| saves.find(it).is_none()).collect();
        let answers = Evidence { files, key, drawings: &drawings, stand_ins, pictures }.answers();
        let matched = Matched { readings, drawings, answers };
        matched.note_uses(files, key);
        matched
    }

    fn note_uses(&self, files: &mut Files, key: &Key) {
        let language = files.language;
        for (index, Judged { drawing, judgement, named }) in self.drawings.iter().enumerate() {
            let is_used = |answer: &Answer| match answer {
                Answer::Drawing(used) => *used == index,
                Answer::Doubt(_, used) => used.contains(&index),
                Answer::Missing => false,
            };
            let saves = key.asked.iter().zip(&self.answers).filter(|(_, answer)| is_used(answer));
            let saves = list(saves.map(|(save, _)| save.name.as_str()));
            let role = match (judgement.subject, named) {
                (_, Some(_)) if !saves.is_empty() => say!(language, "{saves}, by its name", "{saves}, por su nombre"),
                (None, _) => say!(language, "a drawing that is not understood", "un dibujo que no se entiende"),
                (Some(_), _) if !saves.is_empty() => {
                    say!(language, "{saves}, by what it shows", "{saves}, por lo que muestra")
                }
                (Some(subject), _) => {
                    say!(
                        language,
                        "{}: judged, but for no points",
                        "{}: evaluado, pero sin puntos",
                        subject.say(language)
                    )
                }
            };
            files.used(&drawing.file, role);
        }
    }
}

/// An exam's saves, by the spelling of their names.
struct SaveNames(HashMap<String, usize>);

impl SaveNames {
    fn of(key: &Key) -> SaveNames {
        SaveNames(key.asked.iter().filter(|_| key.is_exam).map(|save| spelling(&save.name)).zip(0..).collect())
    }

    fn find(&self, file: &str) -> Option<usize> {
        (!self.0.is_empty()).then(|| named_after(file, &self.0).copied()).flatten()
    }
}

fn judge(key: &Key, entries: Vec<(Option<usize>, Drawing)>) -> (Readings, Vec<Judged>) {
    let (named, drawings): (Vec<_>, Vec<_>) = entries.into_iter().unzip();
    let assessment = key.truth.judge(&drawings);
    let judged = drawings.into_iter().zip(assessment.drawings).zip(named);
    (assessment.readings, judged.map(|((drawing, judgement), named)| Judged { drawing, judgement, named }).collect())
}

/// When the saves of `subject`, or of any, are made.
fn moments(saves: &[&Save], subject: Option<Subject>) -> Vec<usize> {
    let wanted = saves.iter().filter(|save| subject.is_none_or(|subject| subject == save.subject));
    std::collections::BTreeSet::from_iter(wanted.map(|save| save.after)).into_iter().collect()
}

/// The drawings that count, each with only the moments that it could be of, unless that is what was judged.
fn narrow(files: &mut Files, key: &Key, judged: &[Judged], open: &[&Save]) -> Option<Vec<(Option<usize>, Drawing)>> {
    let (mut entries, mut changed) = (Vec::new(), false);
    for Judged { drawing, judgement, named } in judged {
        let Some(subject) = judgement.subject.filter(|_| named.is_none()) else {
            entries.push((*named, drawing.clone()));
            continue;
        };
        let rivals = judged.iter().filter(|rival| rival.named.is_none() && rival.judgement.subject == Some(subject));
        let after = if key.is_exam { moments(open, Some(subject)) } else { drawing.after.clone() };
        if key.is_exam && after.is_empty() {
            note_unasked(files, &drawing.file);
        } else if !files.yields(&drawing.file, rivals.map(|rival| rival.drawing.file.as_str())) {
            changed |= key.is_exam && !after.contains(&judgement.after);
            entries.push((None, Drawing { after, ..drawing.clone() }));
        }
    }
    (changed || entries.len() < judged.len()).then_some(entries)
}

fn note_unasked(files: &mut Files, file: &str) {
    let reason = files.language.pick(
        "a drawing that the exam does not ask for, or that another file has the name of",
        "un dibujo que el examen no pide, o cuyo nombre lo lleva otro archivo",
    );
    files.ignored(file, reason.to_owned());
}
