//! An exam's `exam.json`: what each drawing is called, when it is saved and what it must show.

use std::collections::HashMap;

use serde::Deserialize;
use warren_engine::text::{Fault, Faults, Source};
use warren_judge::{Judgement, Subject};
use warren_tactics::files::paths;
use warren_tactics::reports::Language;

const MAX_BYTES: usize = 64 << 10;

/// Without the file, nothing is asked for.
#[derive(Default, Deserialize)]
pub(super) struct Exam {
    #[serde(skip)]
    file: String,
    saves: Vec<Save>,
    #[serde(skip)]
    by_spelling: HashMap<String, usize>,
}

#[derive(Deserialize)]
pub(super) struct Save {
    name: String,
    pub after: usize,
    #[serde(flatten)]
    subject: Subject,
}

pub(super) fn is_index(source: &Source) -> bool {
    source.text.trim_start().starts_with('{') && source.text.contains("\"saves\"")
}

impl Exam {
    pub fn parse(source: &Source) -> Result<Exam, Fault> {
        if source.text.len() > MAX_BYTES {
            return Err(source.fault_in_file(format!("an exam.json has at most {} KiB", MAX_BYTES >> 10)));
        }
        let exam: Exam = serde_json::from_str(&source.text)
            .map_err(|error| source.fault(error.line(), format!("this is not what warren exam writes: {error}")))?;
        let by_spelling = exam.saves.iter().map(|save| paths::spelling(&save.name)).zip(0..).collect();
        Ok(Exam { file: source.name.clone(), by_spelling, ..exam })
    }

    /// The save that a drawing is named after. Of `paso1-capa` and `paso1-capa-3`, the longer says more.
    pub fn save_for(&self, drawing: &str) -> Option<&Save> {
        self.saves.get(*paths::named_after(drawing, &self.by_spelling)?)
    }

    /// What would cost marks however right each drawing is: one that shows something else, and a save that is missing.
    pub fn warnings(&self, judgements: &[Judgement], language: Language) -> Vec<Fault> {
        let (mut warnings, mut given) = (Faults::new(), Vec::new());
        for Judgement { file, subject, .. } in judgements {
            let Some(save) = self.save_for(file) else { continue };
            given.push(save.name.as_str());
            if let Some(shown) = subject.filter(|shown| *shown != save.subject) {
                let (shown, wanted) = (shown.say(language), save.subject.say(language));
                let message = language.pick(
                    format!("the exam asks here for {wanted}, and this shows {shown}"),
                    format!("el examen pide aquí: {wanted}; esto muestra: {shown}"),
                );
                warnings.push(Fault::in_file(file, message));
            }
        }
        let absent: Vec<&str> =
            self.saves.iter().map(|save| &*save.name).filter(|name| !given.contains(name)).collect();
        if !absent.is_empty() {
            let opening = language.pick("no drawing is called", "ningún grafo se llama");
            warnings.push(Fault::in_file(&self.file, format!("{opening} {}", absent.join(", "))));
        }
        warnings.into_warnings()
    }
}
