//! What a student handed in for one report: a drawing, nothing, or something that a person must look at.

use std::collections::HashMap;

use warren_judge::{Judgement, Subject, Verdict};
use warren_tactics::reports::MatrixView;

use super::files::Files;
use super::matching::Judged;
use super::standard::Key;
use crate::exam::Save;
use crate::output::list;
use warren_tactics::files::paths::file_name;

/// Drawings go by their place among the student's.
pub enum Answer {
    Drawing(usize),
    Missing,
    /// Why a person must look, and at which drawings.
    Doubt(String, Vec<usize>),
}

/// All that a student's answers are drawn from.
pub struct Evidence<'a> {
    pub files: &'a Files,
    pub key: &'a Key,
    pub drawings: &'a [Judged],
    /// For each save, a file that has its name and is no drawing.
    pub stand_ins: HashMap<usize, &'a str>,
    /// Pictures that may be of any report.
    pub pictures: Vec<&'a str>,
}

impl Evidence<'_> {
    pub fn answers(&self) -> Vec<Answer> {
        let answer = |(index, save)| match &self.candidates(index, save)[..] {
            [] => self.absent(index, save),
            all @ &[first, ..] => match self.doubt(save, first, all) {
                Some(doubt) => Answer::Doubt(doubt, all.to_vec()),
                None => Answer::Drawing(first),
            },
        };
        self.key.asked.iter().enumerate().map(answer).collect()
    }

    fn candidates(&self, index: usize, save: &Save) -> Vec<usize> {
        let showing = |subject: Subject| {
            self.those(|Judged { judgement, named, .. }| {
                let is_then = judgement.after == save.after || judgement.fits.contains(&save.after);
                named.is_none() && is_then && judgement.subject.map(|shown| self.key.plain(shown)) == Some(subject)
            })
        };
        let in_other_view = match save.subject {
            // Without an exam's sheet to go by, a layer's report may be in either view.
            Subject::Matrix { layer: layer @ Some(_), .. } if !self.key.is_exam => {
                showing(Subject::Matrix { view: MatrixView::Logical, layer })
            }
            _ => Vec::new(),
        };
        let by_rank = [self.those(|judged| judged.named == Some(index)), showing(save.subject), in_other_view];
        by_rank.into_iter().find(|found| !found.is_empty()).unwrap_or_default()
    }

    /// A report is missing only if nothing else that was handed in could be it.
    fn absent(&self, index: usize, save: &Save) -> Answer {
        let language = self.files.language;
        if let Some((file, cause)) = self.files.unread.first() {
            return Answer::Doubt(format!("{file}: {cause}"), Vec::new());
        }
        if let Some(file) = self.stand_ins.get(&index) {
            let doubt = say!(language, "{file} is not a drawing in DOT", "{file} no es un dibujo en DOT");
            return Answer::Doubt(doubt, Vec::new());
        }
        let unplaced = self.those(|Judged { judgement, named, .. }| {
            // A wrong drawing may have been taken for another step's.
            let may_be = |subject| self.key.is_exam && subject == save.subject && judgement.verdict != Verdict::Right;
            named.is_none() && judgement.subject.is_none_or(may_be)
        });
        let files = list(self.names(&unplaced).chain(self.pictures.iter().copied()));
        if files.is_empty() {
            return Answer::Missing;
        }
        Answer::Doubt(
            say!(language, "not found, but it may be {files}", "no se encontró, pero podría ser {files}"),
            unplaced,
        )
    }

    /// Why the `first` of `all` the candidates cannot simply count.
    fn doubt(&self, save: &Save, first: usize, all: &[usize]) -> Option<String> {
        let (language, Judged { judgement, named, .. }) = (self.files.language, &self.drawings[first]);
        let (file, Judgement { subject, verdict, differences, .. }) = (self.short(&judgement.file), judgement);
        let earnings = |it: &Judgement| (it.subject, it.verdict, it.credit, it.not_shown.len());
        if all.iter().any(|&place| earnings(&self.drawings[place].judgement) != earnings(judgement)) {
            let files = list(self.names(all));
            return Some(say!(language, "there are versions that differ: {files}", "hay versiones distintas: {files}"));
        }
        if *verdict == Verdict::Unclear {
            let why = differences.first().map_or_else(|| verdict.say(language).to_owned(), |why| why.say(language));
            return Some(format!("{file}: {why}"));
        }
        let shown = subject.filter(|shown| named.is_some() && *shown != save.subject)?.say(language);
        let asked = save.subject.say(language);
        Some(say!(language, "{file} shows {shown}, and not {asked}", "{file} muestra «{shown}», y no «{asked}»"))
    }

    fn those(&self, test: impl Fn(&Judged) -> bool) -> Vec<usize> {
        (0..).zip(self.drawings).filter(|(_, judged)| test(judged)).map(|(place, _)| place).collect()
    }

    fn names(&self, places: &[usize]) -> impl Iterator<Item = &str> {
        places.iter().map(|&place| self.short(&self.drawings[place].drawing.file))
    }

    /// A drawing's name, with its path only if another has that name too.
    fn short<'a>(&self, path: &'a str) -> &'a str {
        let namesakes = self.drawings.iter().filter(|other| file_name(&other.drawing.file) == file_name(path));
        if namesakes.count() > 1 { path } else { file_name(path) }
    }
}
