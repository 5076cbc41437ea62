//! What is wrong with a file, and how that is shown.

use std::fmt;
use std::ops::Range;

use annotate_snippets::{AnnotationKind, Group, Level, Origin, Renderer, Snippet};
use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

/// How many faults are kept; the rest are only counted.
pub const MAX_FAULTS: usize = 50;
const MAX_LINE_CHARS: usize = 120;
const MAX_MESSAGE_CHARS: usize = 400;
const MAX_QUOTED_CHARS: usize = 40;

/// Something wrong with a file. Warnings have the same shape.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Fault {
    /// The file's name.
    pub file: String,
    /// Counted from 1; absent when the fault is in the file as a whole.
    pub line: Option<u32>,
    /// The line, clipped if it is long.
    pub text: String,
    /// The part of `text` at fault.
    pub span: Option<Span>,
    /// What is wrong.
    pub message: String,
    /// The word that was probably meant.
    pub suggestion: Option<String>,
}

/// A run of characters, counted from 0.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Span {
    /// The first character.
    pub start: u16,
    /// The character after the last.
    pub end: u16,
}

impl Fault {
    /// A fault of a file as a whole.
    pub fn in_file(file: &str, message: impl Into<String>) -> Fault {
        let message = clip(&message.into(), MAX_MESSAGE_CHARS);
        Fault { file: printable(file), line: None, text: String::new(), span: None, message, suggestion: None }
    }

    /// A fault in line `number`, which reads `text`, with a caret under the given bytes of that line.
    pub fn on_line(
        file: &str,
        number: usize,
        text: &str,
        caret: Option<Range<usize>>,
        message: impl Into<String>,
    ) -> Fault {
        let column = |byte| text.split_at(text.floor_char_boundary(byte)).0.chars().count();
        let caret = caret.map(|bytes| (column(bytes.start), column(bytes.end.max(bytes.start))));
        // A long line is shown from a little before the caret.
        let far = |(start, _): &(usize, usize)| *start > MAX_LINE_CHARS - MAX_QUOTED_CHARS;
        let skipped = caret.filter(far).map_or(0, |(start, _)| start - MAX_QUOTED_CHARS);
        let shown = text.chars().skip(skipped).enumerate().map(|(i, c)| if i == 0 && skipped > 0 { '…' } else { c });
        let text = clip(&shown.take(MAX_LINE_CHARS + 1).collect::<String>(), MAX_LINE_CHARS);
        let shown_column = |column: usize| MAX_LINE_CHARS.min(column - skipped) as u16;
        let span = caret.map(|(start, end)| Span { start: shown_column(start), end: shown_column(end) });
        Fault { line: u32::try_from(number).ok(), text, span, ..Fault::in_file(file, message) }
    }

    /// Adds the word that was probably meant, as [`suggest`](crate::suggest) gives it.
    #[must_use]
    pub fn suggesting(self, suggestion: Option<&str>) -> Fault {
        Fault { suggestion: suggestion.map(printable), ..self }
    }

    /// The fault as text for a terminal, headed "warning" instead of "error".
    pub fn as_warning(&self) -> String {
        self.render(Level::WARNING)
    }

    /// The fault in one line: `a.map:3: unknown terrain gramma: did you mean grama?`
    pub fn summary(&self) -> String {
        let line = self.line.map(|line| format!(":{line}")).unwrap_or_default();
        format!("{}{line}: {}", printable(&self.file), self.headline())
    }

    fn headline(&self) -> String {
        printable(&match &self.suggestion {
            Some(word) => format!("{}: did you mean {word}?", self.message),
            None => self.message.clone(),
        })
    }

    // A fault may have come over the wire, so nothing in it is trusted to be printable or in range.
    fn render(&self, level: Level<'static>) -> String {
        let (file, text) = (printable(&self.file), printable(&self.text));
        let group = Group::with_title(level.primary_title(self.headline()));
        let group = match self.line.map(|line| line as usize) {
            None => group.element(Origin::path(file)),
            Some(line) if text.trim().is_empty() => group.element(Origin::path(file).line(line)),
            Some(line) => {
                let byte = |column: u16| text.char_indices().nth(column.into()).map_or(text.len(), |(byte, _)| byte);
                let caret = self.span.map_or(0..text.len(), |span| byte(span.start)..byte(span.end.max(span.start)));
                let snippet = Snippet::source(text.as_str()).path(file).line_start(line);
                group.element(snippet.annotation(AnnotationKind::Primary.span(caret)))
            }
        };
        Renderer::plain().render(&[group])
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.render(Level::ERROR))
    }
}

impl std::error::Error for Fault {}

/// All the faults of a file, so that they can be mended in one go.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Faults {
    /// The first 50.
    faults: Vec<Fault>,
    /// How many more were found.
    more: usize,
}

impl Faults {
    /// None yet.
    pub fn new() -> Faults {
        Faults::default()
    }

    /// Keeps the fault, or only counts it once there are 50.
    pub fn push(&mut self, fault: Fault) {
        self.push_with(|| fault);
    }

    /// As [`push`](Self::push), but a fault that would only be counted is never built.
    pub fn push_with(&mut self, fault: impl FnOnce() -> Fault) {
        if self.is_full() {
            self.more = self.more.saturating_add(1);
        } else {
            self.faults.push(fault());
        }
    }

    /// Adds another file's faults, and its count of those not kept.
    pub fn append(&mut self, other: Faults) {
        self.more = self.more.saturating_add(other.more);
        self.extend(other.faults);
    }

    /// Whether nothing is wrong.
    pub fn is_empty(&self) -> bool {
        self.faults.is_empty()
    }

    /// Whether further faults would only be counted.
    pub fn is_full(&self) -> bool {
        self.faults.len() >= MAX_FAULTS
    }

    /// How many were found, kept or not.
    pub fn len(&self) -> usize {
        self.faults.len().saturating_add(self.more)
    }

    /// Those that were kept.
    pub fn iter(&self) -> std::slice::Iter<'_, Fault> {
        self.faults.iter()
    }

    /// Those that were kept, to be amended.
    pub fn iter_mut(&mut self) -> std::slice::IterMut<'_, Fault> {
        self.faults.iter_mut()
    }

    /// `value` if nothing is wrong.
    pub fn or_ok<T>(self, value: T) -> Result<T, Faults> {
        if self.is_empty() { Ok(value) } else { Err(self) }
    }

    /// These as a list of warnings, whose last says how many were left out.
    pub fn into_warnings(mut self) -> Vec<Fault> {
        if let Some(last) = self.faults.last().filter(|_| self.more > 0) {
            self.faults.push(Fault::in_file(&last.file, format!("{} more warnings are not shown", self.more)));
        }
        self.faults
    }
}

impl From<Fault> for Faults {
    fn from(fault: Fault) -> Faults {
        Faults { faults: vec![fault], more: 0 }
    }
}

impl Extend<Fault> for Faults {
    fn extend<I: IntoIterator<Item = Fault>>(&mut self, faults: I) {
        faults.into_iter().for_each(|fault| self.push(fault));
    }
}

impl FromIterator<Fault> for Faults {
    fn from_iter<I: IntoIterator<Item = Fault>>(faults: I) -> Faults {
        let mut all = Faults::new();
        all.extend(faults);
        all
    }
}

impl fmt::Display for Faults {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut parts: Vec<String> = self.iter().map(Fault::to_string).collect();
        if self.more > 0 {
            parts.push(format!("… and {} more", self.more));
        }
        f.write_str(&parts.join("\n\n"))
    }
}

impl std::error::Error for Faults {}

/// `text` with a harmless character in place of each one that could control a terminal.
pub fn printable(text: &str) -> String {
    let harmless = |c: char| match c {
        '\t' | '\n' => ' ',
        '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}' => char::REPLACEMENT_CHARACTER,
        c if c.is_control() => char::REPLACEMENT_CHARACTER,
        c => c,
    };
    text.chars().map(harmless).collect()
}

/// A piece of someone's file, in quotation marks and short enough for a message.
pub fn quote(word: &str) -> String {
    format!("\"{}\"", clip(word, MAX_QUOTED_CHARS))
}

fn clip(text: &str, limit: usize) -> String {
    match text.char_indices().nth(limit) {
        Some((end, _)) => printable(text.split_at(end).0) + "…",
        None => printable(text),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_fault_shows_file_line_text_and_suggestion() {
        let fault = Fault::on_line("a.map", 3, "1,2;gramma", Some(4..10), "unknown terrain gramma");
        let expected =
            "error: unknown terrain gramma: did you mean grama?\n --> a.map:3:5\n  |\n3 | 1,2;gramma\n  |     ^^^^^^";
        assert_eq!(fault.suggesting(Some("grama")).to_string(), expected);
    }

    #[test]
    fn a_long_line_is_clipped_around_its_caret() {
        let line = format!("{}here{}", "é".repeat(500), "z".repeat(500));
        let fault = Fault::on_line("a", 1, &line, Some(1000..1004), "no");
        let span = fault.span.unwrap();
        assert_eq!(fault.text.chars().take(span.end.into()).skip(span.start.into()).collect::<String>(), "here");
        assert_eq!(fault.text.chars().count(), MAX_LINE_CHARS + 1);
    }

    #[test]
    fn control_characters_never_reach_the_terminal() {
        let evil = || "\u{1b}[2J\u{9b}".to_owned();
        let span = Some(Span { start: 90, end: 2 });
        let fault =
            Fault { file: evil(), line: Some(1), text: evil(), span, message: evil(), suggestion: Some(evil()) };
        assert!(!(fault.to_string() + &fault.summary()).contains(['\u{1b}', '\u{9b}']));
    }

    #[test]
    fn fifty_are_kept_and_the_rest_counted() {
        let faults: Faults = (1..=70).map(|line| Fault::on_line("a", line, "x", None, "no")).collect();
        assert_eq!((faults.iter().count(), faults.len()), (50, 70));
        assert!(faults.to_string().ends_with("and 20 more"));
        assert_eq!(faults.into_warnings().last().unwrap().message, "20 more warnings are not shown");
    }
}
