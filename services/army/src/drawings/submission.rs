//! From a student's files to the verdicts on their drawings.

use serde_json::json;
use warren_engine::refusal::MALFORMED;
use warren_engine::text::{Fault, Faults};
use warren_engine::{Catalog, Dot, Refusal};
use warren_judge::{Drawing, Judgement, Truth};
use warren_protocol::drawings::{self, Comparison, FileUse, SubmittedFile};
use warren_tactics::reports::Language;

use super::exam::Exam;
use super::limits;
use super::truth::{self, History, Played};
use super::uses::{self, ARMIES, DRAWING, EXAM, File, MAP, ORDERS};

/// A comparison, with all that its pictures need.
pub(super) struct Judged {
    pub comparison: Comparison,
    language: Language,
    truth: Option<Truth>,
    drawings: Vec<(Drawing, Judgement)>,
}

/// Faults are part of the answer and not a refusal, since they may come of a file's use, which the student can correct.
pub(super) fn judge(
    catalog: Catalog,
    history: Option<History>,
    submitted: Vec<SubmittedFile>,
    language: drawings::Language,
) -> Result<Judged, Refusal> {
    let language = if language == drawings::Language::Es { Language::Es } else { Language::En };
    let mut files = uses::assign(catalog, submitted, history.is_some());
    let mut judged = Judged { comparison: Comparison::default(), language, truth: None, drawings: Vec::new() };
    match judged.fill(history, &mut files) {
        Ok(()) => {}
        Err(Refusal { faults: Some(faults), .. }) => judged.comparison.faults = *faults,
        Err(refusal) => return Err(refusal),
    }
    judged.comparison.files = files.iter().map(|file| file.used).collect();
    Ok(judged)
}

impl Judged {
    pub fn picture(self, index: usize) -> Result<Dot, Refusal> {
        self.comparison.faults.or_ok(())?;
        let (Some(truth), Some((drawing, judgement))) = (self.truth, self.drawings.get(index)) else {
            return Err(MALFORMED.with("cause", format!("no drawing {index} was judged; the first is number 0")));
        };
        Ok(truth.picture(drawing, judgement, self.language))
    }

    /// Goes as far as the files allow.
    fn fill(&mut self, history: Option<History>, files: &mut [File]) -> Result<(), Refusal> {
        let comparison = &mut self.comparison;
        comparison.missing = missing(files, history.is_some());
        check_uses(files)?;
        let Played { truth, moments_allowed, warnings } = match history {
            Some(history) => history.played()?,
            None if comparison.missing.iter().any(|used| *used != DRAWING) => return Ok(()),
            None => truth::of_files(files)?,
        };
        (comparison.orders, comparison.warnings) = (truth.orders(), warnings);

        let index = files.iter().find(|file| file.used == EXAM).and_then(|file| file.source.as_ref().ok());
        let exam = index.map(Exam::parse).transpose().map_err(Faults::from)?.unwrap_or_default();
        let drawings = drawings(files, &exam, truth.orders())?;
        limits::check_drawings(&drawings, moments_allowed)?;
        let judgements = truth.judge(&drawings).drawings;

        for (file, judgement) in files.iter_mut().filter(|file| file.is_like(DRAWING)).zip(&judgements) {
            file.used = FileUse::Drawing { after: Some(judgement.after), or_later: false };
        }
        comparison.warnings.splice(..0, exam.warnings(&judgements, self.language));
        comparison.drawings = judgements.iter().map(|judgement| json!(judgement.summary(self.language))).collect();
        (self.truth, self.drawings) = (Some(truth), drawings.into_iter().zip(judgements).collect());
        Ok(())
    }
}

fn missing(files: &[File], has_match: bool) -> Vec<FileUse> {
    let has = |used: FileUse| match used {
        FileUse::Army { .. } => files.iter().any(|file| file.used == used),
        _ => files.iter().any(|file| file.is_like(used)),
    };
    let of_match = [MAP, ARMIES[0], ARMIES[1]].into_iter().chain(has(EXAM).then_some(ORDERS));
    of_match.filter(|_| !has_match).chain([DRAWING]).filter(|used| !has(*used)).collect()
}

/// Each file that is used must be text, and have its place to itself.
fn check_uses(files: &[File]) -> Result<(), Faults> {
    let mut faults = Faults::new();
    for (index, file) in files.iter().enumerate().filter(|(_, file)| !matches!(file.used, FileUse::Unused { .. })) {
        faults.append(file.source.as_ref().err().cloned().unwrap_or_default());
        if file.is_like(ARMIES[0]) && !ARMIES.contains(&file.used) {
            faults.push(Fault::in_file(&file.name, "an army is that of player 1 or 2"));
        } else if !file.is_like(MAP) && !file.is_like(DRAWING) {
            let rival = files.iter().take(index).find(|other| other.used == file.used);
            faults.extend(rival.map(|it| Fault::in_file(&file.name, format!("{} is already used as this", it.name))));
        }
    }
    faults.or_ok(())
}

/// The drawings, each with the moments at which it may have been saved.
fn drawings(files: &[File], exam: &Exam, orders: usize) -> Result<Vec<Drawing>, Faults> {
    let (mut drawings, mut faults) = (Vec::new(), Faults::new());
    for file in files {
        let (FileUse::Drawing { after, or_later }, Ok(source)) = (file.used, &file.source) else { continue };
        let first = after.or_else(|| Some(exam.save_for(&file.name)?.after)).unwrap_or(orders);
        if first > orders {
            faults
                .push(source.fault_in_file(format!("this was saved after order {first}, and there are only {orders}")));
        }
        let after = (first..=if or_later { orders } else { first }).collect();
        drawings.push(Drawing { file: file.name.clone(), text: source.text.clone(), after });
    }
    faults.or_ok(drawings)
}
