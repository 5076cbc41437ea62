//! A student's marks. What is unclear earns neither nothing nor everything: its points wait for a person.

use serde::{Serialize, Serializer};
use warren_judge::{Subject, Verdict};

use super::answers::Answer;
use super::by_hand::Override;
use super::files::Files;
use super::matching::Matched;
use super::rubric::Rubric;
use crate::exam::Save;
use crate::output::list;

#[derive(Serialize)]
pub struct Marks {
    /// While it is provisional, only the points that are certain.
    #[serde(serialize_with = "rounded")]
    pub mark: f64,
    pub out_of: f64,
    /// The points that wait for a person.
    #[serde(serialize_with = "rounded")]
    pub pending: f64,
    pub provisional: bool,
    /// Why it is provisional.
    pub queue: Vec<String>,
    /// Whether the whole mark was set by hand.
    pub by_hand: bool,
    pub comment: Option<String>,
    pub items: Vec<Item>,
}

/// One of the reports that are asked for.
#[derive(Serialize)]
pub struct Item {
    pub name: String,
    #[serde(flatten)]
    pub subject: Subject,
    /// How many orders had been given.
    pub after: usize,
    pub outcome: Outcome,
    /// Absent while it waits for a person.
    #[serde(serialize_with = "rounded_if_any")]
    pub points: Option<f64>,
    #[serde(serialize_with = "rounded")]
    pub out_of: f64,
    pub doubt: Option<String>,
    pub by_hand: bool,
    pub comment: Option<String>,
    /// Places among the student's drawings.
    pub drawings: Vec<usize>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Outcome {
    Right,
    /// Right in what it shows, which is not all that is required.
    Incomplete,
    Wrong,
    Missing,
    Unclear,
}

/// To two decimals, as every output gives points.
pub fn points(exact: f64) -> f64 {
    // An empty sum is -0.
    (exact * 100.0).round() / 100.0 + 0.0
}

fn rounded<S: Serializer>(exact: &f64, serializer: S) -> Result<S::Ok, S::Error> {
    points(*exact).serialize(serializer)
}

fn rounded_if_any<S: Serializer>(exact: &Option<f64>, serializer: S) -> Result<S::Ok, S::Error> {
    exact.map(points).serialize(serializer)
}

impl Marks {
    pub fn of(asked: &[Save], matched: &Matched, files: &Files, rubric: &Rubric, set: &Override) -> Marks {
        let language = files.language;
        let nothing = matched.drawings.is_empty().then(|| no_drawings(files));
        let reports = asked.iter().zip(&matched.answers).zip(rubric.worths(asked));
        let items: Vec<Item> = reports
            .map(|((save, answer), worth)| {
                Item::new(save, worth, answer, matched, rubric).or_doubt(&nothing).amend(set)
            })
            .collect();
        if items.iter().all(|item| item.out_of == 0.0) {
            let doubt =
                say!(language, "the rubric gives no points to any report", "la rúbrica no da puntos a ningún reporte");
            return Marks { items, ..Marks::unknown(doubt, rubric, set) };
        }
        let waiting: Vec<&Item> = items.iter().filter(|item| item.points.is_none()).collect();
        let mut doubts: Vec<&String> = Vec::new();
        for doubt in waiting.iter().filter_map(|item| item.doubt.as_ref()) {
            if !doubts.contains(&doubt) {
                doubts.push(doubt);
            }
        }
        let line = |doubt: &String| {
            let names = waiting.iter().filter(|item| item.doubt.as_ref() == Some(doubt)).map(|item| item.name.as_str());
            if names.clone().count() == items.len() { doubt.clone() } else { format!("{}: {doubt}", list(names)) }
        };
        let queue = doubts.into_iter().map(line).collect();
        let pending = waiting.iter().map(|item| item.out_of).sum();
        Marks::new(items.iter().filter_map(|item| item.points).sum(), pending, queue, items, rubric, set)
    }

    /// Of a student whose drawings could not be judged at all.
    pub fn unknown(doubt: String, rubric: &Rubric, set: &Override) -> Marks {
        Marks::new(0.0, rubric.total, vec![doubt], Vec::new(), rubric, set)
    }

    fn new(mark: f64, pending: f64, queue: Vec<String>, items: Vec<Item>, rubric: &Rubric, set: &Override) -> Marks {
        let (mark, pending, queue) = set.mark().map_or((mark, pending, queue), |mark| (mark, 0.0, Vec::new()));
        let (provisional, by_hand, comment) = (!queue.is_empty(), set.mark().is_some(), set.comment.clone());
        Marks { mark, out_of: rubric.total, pending, provisional, queue, by_hand, comment, items }
    }
}

/// Someone who hands in no drawing at all has more likely misunderstood than done nothing.
pub fn no_drawings(files: &Files) -> String {
    match (files.unread.first(), list(files.pictures())) {
        (Some((file, cause)), _) => format!("{file}: {cause}"),
        (None, pictures) if pictures.is_empty() => {
            say!(files.language, "no drawing in DOT was found", "no se encontró ningún dibujo en DOT")
        }
        (None, pictures) => say!(
            files.language,
            "no drawing in DOT was found, only pictures or documents: {pictures}",
            "no se encontró ningún dibujo en DOT, solo imágenes o documentos: {pictures}"
        ),
    }
}

impl Item {
    fn new(save: &Save, worth: f64, answer: &Answer, matched: &Matched, rubric: &Rubric) -> Item {
        let (outcome, share, doubt, drawings) = match answer {
            Answer::Missing => (Outcome::Missing, Some(0.0), None, Vec::new()),
            Answer::Doubt(doubt, drawings) => (Outcome::Unclear, None, Some(doubt.clone()), drawings.clone()),
            Answer::Drawing(place) => {
                let judgement = &matched.drawings[*place].judgement;
                let outcome = match judgement.verdict {
                    Verdict::Right if judgement.not_shown.is_empty() => Outcome::Right,
                    Verdict::Right => Outcome::Incomplete,
                    Verdict::Wrong => Outcome::Wrong,
                    Verdict::Unclear => Outcome::Unclear,
                };
                (outcome, rubric.share(judgement), None, vec![*place])
            }
        };
        let (Save { name, after, subject }, points) = (save.clone(), share.map(|share| share * worth));
        // A layer may have been handed in in its other view.
        let counted = drawings.first().filter(|_| doubt.is_none());
        let subject = counted.and_then(|&place| matched.drawings[place].judgement.subject).unwrap_or(subject);
        Item { name, subject, after, outcome, points, out_of: worth, doubt, by_hand: false, comment: None, drawings }
    }

    fn or_doubt(self, doubt: &Option<String>) -> Item {
        if doubt.is_none() {
            self
        } else {
            Item { outcome: Outcome::Unclear, points: None, doubt: doubt.clone(), ..self }
        }
    }

    fn amend(self, set: &Override) -> Item {
        match set.report(&self.name) {
            Some((share, comment)) => Item { points: Some(share * self.out_of), by_hand: true, comment, ..self },
            // Nobody need look at what is worth nothing.
            None if self.out_of == 0.0 => Item { points: Some(0.0), ..self },
            None => self,
        }
    }
}
