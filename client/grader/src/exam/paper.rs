//! The files of one exam, as one student or a whole class sits it, and where each goes.

use maud::{Markup, PreEscaped, html};
use warren_engine::Dot;
use warren_tactics::reports::Language;

use super::class::{HANDOUTS, KEYS};
use super::generate::digest;
use super::{Exam, key, sheet};
use crate::output::html;
use crate::run::{Step, steps};

/// How many hexadecimal digits tell one exam's pages from another's.
const CODE_DIGITS: usize = 6;

#[derive(Clone, Copy)]
pub struct Paper<'a> {
    pub exam: &'a Exam,
    /// Absent if everyone sits this exam.
    pub student: Option<&'a str>,
    pub language: Language,
}

pub enum Content {
    Text(String),
    /// An SVG that is yet to be drawn.
    Picture(Dot),
}

impl Paper<'_> {
    /// The folder that the student gets.
    pub fn handout(&self) -> String {
        self.student.map_or_else(|| "handout".to_owned(), |id| format!("{HANDOUTS}/{id}"))
    }

    /// A path in the folder that [`Exam::load`] reads.
    pub fn kept(&self, name: &str) -> String {
        self.student.map_or_else(|| name.to_owned(), |id| format!("{KEYS}/{id}/{name}"))
    }

    /// Each with its path in the folder of `--out`.
    pub fn files(&self, pictures: bool) -> anyhow::Result<Vec<(String, Content)>> {
        let steps = self.exam.replay(self.exam.setup.readings)?;
        let inputs = self.exam.inputs();
        let handed_out = inputs.iter().cloned().chain([(sheet::file_name(self.language), sheet::render(self, &steps))]);
        let handed_out = handed_out.map(|(name, text)| (format!("{}/{name}", self.handout()), text));
        let page = ("key/index.html", key::render(self, &steps, pictures)?);
        let title = self.language.pick("The exam, step by step", "El examen, paso a paso");
        let events = Step::all(&self.exam.setup, &self.exam.orders)?;
        let stepping = ("key/steps.html", steps::page(title, &self.exam.setup, &events, self.language)?);
        let kept = inputs.iter().cloned().chain(self.exam.records()?).chain([page, stepping]);
        let texts = handed_out.chain(kept.map(|(name, text)| (self.kept(name), text)));

        let mut files: Vec<_> = texts.map(|(path, text)| (path, Content::Text(text))).collect();
        for step in &steps {
            let (stem, dot) = (self.kept(&format!("key/{}", step.save.name)), key::drawing(step, self.language)?);
            files.push((format!("{stem}.dot"), Content::Text(dot.source.clone())));
            files.extend(pictures.then(|| (format!("{stem}.svg"), Content::Picture(dot))));
        }
        Ok(files)
    }

    /// The sheet and the key have the same code under their titles. It tells nothing of the seed.
    pub fn page(&self, title: &str, class: &str, body: Markup) -> String {
        let code: String = digest(&self.exam.seed).hash().chars().take(CODE_DIGITS).collect();
        let body = html! {
            style { (PreEscaped(include_str!("page.css"))) }
            p.aside {
                @if let Some(id) = self.student { (self.language.pick("Student ", "Estudiante ")) b { (id) } " · " }
                (self.language.pick("Version ", "Versión ")) (code)
            }
            .{ "exam-" (class) } { (body) }
        };
        html::page(self.language, title, body)
    }
}
