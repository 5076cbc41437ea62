//! Telling what a file is, so that nobody is shown the faults of a format that it was never meant to have.

use std::cmp::Reverse;

use serde::de::IgnoredAny;
use warren_dot::is_dot;
use warren_text::{Fault, Faults, Source};

use crate::{Catalog, Format, Upload};

/// How files that no game reads begin, in lower case.
const OPENINGS: [(&str, &str); 7] = [
    ("<?xml", "an XML document"),
    ("<!doctype", "a web page"),
    ("<html", "a web page"),
    ("<svg", "an SVG picture"),
    ("%pdf", "a PDF document"),
    ("{\\rtf", "a word processor's document (RTF)"),
    ("{\"warren_backup\"", "a backup"),
];

impl Format {
    /// Such as "an army".
    pub fn noun(&self) -> String {
        format!("{} {}", if self.kind.starts_with(['a', 'e', 'i', 'o', 'u']) { "an" } else { "a" }, self.kind)
    }
}

impl Catalog {
    pub fn formats(self) -> impl Iterator<Item = &'static Format> + Clone {
        self.iter().flat_map(|rules| rules.info().formats)
    }

    /// The format that files look most like. A faint likeness counts only if they can be read without fault.
    pub fn identify(self, uploads: &[Upload]) -> Result<&'static Format, Faults> {
        let scored = self.formats().map(|format| {
            (format, uploads.iter().map(|upload| (format.likeness)(&upload.source)).collect::<Vec<u8>>())
        });
        // Of equals, the minimum is the first in the catalog.
        let best = scored.min_by_key(|(_, scores)| Reverse(scores.iter().copied().map(u32::from).sum::<u32>()));
        let found = best.filter(|(format, scores)| {
            scores.iter().any(|&score| score >= Format::LIKELY || (score > 0 && (format.read)(uploads).is_ok()))
        });
        match found {
            Some((format, _)) if !uploads.iter().all(|upload| foreign(&upload.source).is_some()) => Ok(format),
            _ => Err(uploads.iter().map(|upload| self.unknown(&upload.source)).collect()),
        }
    }

    /// Refuses each file that is plainly not of `format`, and says what it is.
    pub fn require(self, format: &Format, uploads: &[Upload]) -> Result<(), Faults> {
        let sources = uploads.iter().map(|upload| &upload.source);
        let doubtful = sources.filter(|source| (format.likeness)(source) < Format::LIKELY || foreign(source).is_some());
        doubtful.filter_map(|source| self.mistaken(source, &format.noun())).collect::<Faults>().or_ok(())
    }

    /// What a file that was given as `wanted`, and is not that, is instead, if that is plain.
    pub fn mistaken(self, source: &Source, wanted: &str) -> Option<Fault> {
        let likely = || {
            let scored = self.formats().map(|format| ((format.likeness)(source), format));
            let (score, format) = scored.min_by_key(|(score, _)| Reverse(*score))?;
            (score >= Format::LIKELY).then(|| format.noun())
        };
        let found = foreign(source).map(str::to_owned).or_else(likely).or_else(|| json(source).map(str::to_owned))?;
        (found != wanted).then(|| source.fault_in_file(format!("this is {found}, and {wanted} was expected")))
    }

    fn unknown(self, source: &Source) -> Fault {
        let kinds = self.formats().map(|format| format.kind).collect::<Vec<_>>().join(", ");
        source.fault_in_file(match foreign(source).or_else(|| json(source)) {
            Some(found) => format!("this is {found}, which is none of the known kinds: {kinds}"),
            None if source.text.trim().is_empty() => "this file is empty".to_owned(),
            None => format!("this file is of no known kind; the kinds are {kinds}"),
        })
    }
}

/// What a file is that no game reads, however much some of its lines look like a game's.
fn foreign(source: &Source) -> Option<&'static str> {
    let text = source.text.trim_start();
    let begins = |opening: &str| text.get(..opening.len()).is_some_and(|start| start.eq_ignore_ascii_case(opening));
    let is_record = || text.starts_with('{') && text.contains("\"seed_hash\"");
    let named = OPENINGS.iter().find(|(opening, _)| begins(opening)).map(|(_, name)| *name);
    named.or(is_dot(text).then_some("a Graphviz drawing (DOT)")).or(is_record().then_some("an exported match"))
}

fn json(source: &Source) -> Option<&'static str> {
    let is_document = source.text.trim_start().starts_with(['{', '[']);
    (is_document && serde_json::from_str::<IgnoredAny>(&source.text).is_ok()).then_some("a JSON document")
}
