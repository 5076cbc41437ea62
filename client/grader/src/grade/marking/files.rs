//! A submission's files, and the record of what became of each.

use std::collections::{HashMap, HashSet};
use std::hash::Hash;

use serde::Serialize;
use warren_engine::dot::is_dot;
use warren_engine::text::Source;
use warren_tactics::reports::Language;

use crate::grade::input::{File, Submission};
use warren_tactics::files::paths::{extension, file_name, folder, is_set_aside, precedence, sort_key};

/// Of the files that were passed over unread, so many are named.
const MAX_NAMED_OTHERS: usize = 30;
/// What a person can look at, and Warren cannot.
const PICTURES: [&str; 10] = ["png", "jpg", "jpeg", "gif", "bmp", "svg", "pdf", "doc", "docx", "odt"];

/// What a file was used as, or why it was not.
#[derive(Debug, Serialize)]
pub struct FileNote {
    pub file: String,
    pub used: bool,
    pub note: String,
}

/// Each stage takes the files that it wants, and says what it made of them.
pub struct Files {
    pub language: Language,
    /// Likely originals come before their copies, here and in `texts`.
    pub drawings: Vec<Source>,
    /// The files that were read, and are not drawings.
    pub texts: Vec<File>,
    /// The names of the files that were not read, since they are code, pictures or the like.
    others: Vec<String>,
    /// The pictures that lie beside drawings, have none of their name, and so may be all there is of a report.
    pub lone_pictures: Vec<String>,
    /// What may hold drawings and could not be read, each with the cause.
    pub unread: Vec<(String, String)>,
    notes: Vec<FileNote>,
}

impl Files {
    pub fn sort(Submission { mut files, others, unread }: Submission, language: Language) -> Files {
        let mut unread: Vec<_> = unread.into_iter().map(|it| (it.name.clone(), it.cause(language))).collect();
        let (mut drawings, mut texts) = (Vec::new(), Vec::new());
        files.sort_by_cached_key(|file| precedence(&file.name));
        for file in files {
            let is_declared = matches!(extension(&file.name).as_str(), "dot" | "gv");
            match Source::decode(&file.name, &file.bytes) {
                Ok(source) if is_declared || is_dot(source.text.trim_start()) => drawings.push(source),
                Err(faults) if is_declared => {
                    unread.extend(faults.iter().map(|it| (file.name.clone(), it.message.clone())))
                }
                _ => texts.push(file),
            }
        }
        let lone_pictures = lone_pictures(&others, &drawings);
        Files { language, drawings, texts, others, lone_pictures, unread, notes: Vec::new() }
    }

    pub fn used(&mut self, file: &str, role: String) {
        self.notes.push(FileNote { file: file.to_owned(), used: true, note: role });
    }

    pub fn ignored(&mut self, file: &str, reason: String) {
        self.notes.push(FileNote { file: file.to_owned(), used: false, note: reason });
    }

    /// The names of the texts and pictures that are not drawings.
    pub fn undrawn(&self) -> impl Iterator<Item = &str> {
        self.texts.iter().map(|file| file.name.as_str()).chain(self.pictures())
    }

    pub fn pictures(&self) -> impl Iterator<Item = &str> {
        self.others.iter().map(String::as_str).filter(|name| is_picture(name))
    }

    /// Keeps the first of the files that have the same text and the same `role`.
    pub fn without_copies<R: Hash + Eq>(&mut self, files: Vec<Source>, role: impl Fn(&Source) -> R) -> Vec<Source> {
        let mut originals = HashMap::new();
        let is_original = |file: &Source| {
            let first = originals.entry((role(file), file.text.trim().to_owned())).or_insert_with(|| file.name.clone());
            let (first, is_original) = (first.clone(), *first == file.name);
            if !is_original {
                self.ignored(&file.name, say!(self.language, "a copy of {first}", "una copia de {first}"));
            }
            is_original
        };
        files.into_iter().filter(is_original).collect()
    }

    /// Whether `file` is set aside by its name while one of its `rivals` is not. If so, that is noted.
    pub fn yields<'a>(&mut self, file: &str, rivals: impl IntoIterator<Item = &'a str>) -> bool {
        let yields = is_set_aside(file) && !rivals.into_iter().all(is_set_aside);
        if yields {
            let reason = self.language.pick(
                "by its name or folder, an old version or a trial",
                "por su nombre o carpeta, una versión vieja o una prueba",
            );
            self.ignored(file, reason.to_owned());
        }
        yields
    }

    /// Every file, the used ones first. `spare` is said of the texts that no stage took.
    pub fn into_notes(mut self, spare: &str) -> Vec<FileNote> {
        let language = self.language;
        std::mem::take(&mut self.texts).iter().for_each(|file| self.ignored(&file.name, spare.to_owned()));
        std::mem::take(&mut self.unread).into_iter().for_each(|(file, cause)| self.ignored(&file, cause));
        self.notes.sort_by_cached_key(|note| (!note.used, sort_key(&note.file)));

        let mut others = std::mem::take(&mut self.others);
        others.sort_by_cached_key(|name| !is_picture(name));
        for name in others.iter().take(MAX_NAMED_OTHERS) {
            let reason = match is_picture(name) {
                true => language.pick(
                    "a picture or a document: only DOT is judged",
                    "una imagen o un documento: solo se evalúa DOT",
                ),
                false => language.pick("not a drawing", "no es un dibujo"),
            };
            self.ignored(name, reason.to_owned());
        }
        if let more @ 1.. = others.len().saturating_sub(MAX_NAMED_OTHERS) {
            self.ignored("…", say!(language, "{more} more that are not drawings", "{more} más que no son dibujos"));
        }
        self.notes
    }
}

fn lone_pictures(others: &[String], drawings: &[Source]) -> Vec<String> {
    // Graphviz draws `a.dot` as `a.dot.png`.
    fn base(path: &str) -> Option<&str> {
        file_name(path).split('.').next()
    }
    let folders: HashSet<&str> = drawings.iter().map(|drawing| folder(&drawing.name)).collect();
    let drawn: HashSet<_> = drawings.iter().map(|drawing| base(&drawing.name)).collect();
    let is_lone = |name: &&String| is_picture(name) && folders.contains(folder(name)) && !drawn.contains(&base(name));
    others.iter().filter(is_lone).cloned().collect()
}

fn is_picture(name: &str) -> bool {
    PICTURES.contains(&extension(name).as_str())
}
