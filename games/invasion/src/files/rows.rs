//! A board file as sections of rows, and pieces of rows that know where they stand.

use warren_engine::text::{Fault, Line, Source, fold};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Section {
    /// Whatever comes before the first heading.
    Preamble,
    Map,
    Files,
    Continents,
    Countries,
    Territories,
    Borders,
    Unknown,
}

/// A piece of a line.
#[derive(Clone, Copy)]
pub(super) struct Word<'a> {
    line: Line<'a>,
    /// Always a slice of the line's text.
    pub text: &'a str,
}

/// Spreadsheets pad short rows with separators, and quote what they please. Quotation marks that do not enclose the
/// whole text are part of it.
fn unpadded(text: &str) -> &str {
    let is_padding = |c: char| c.is_whitespace() || matches!(c, ',' | ';');
    let bare = text.trim_matches(|c| is_padding(c) || c == '"');
    if bare.contains('"') { text.trim_matches(is_padding) } else { bare }
}

impl<'a> Word<'a> {
    /// A slice of the same line, without its padding.
    pub fn part(self, text: &'a str) -> Word<'a> {
        Word { text: unpadded(text), ..self }
    }

    /// The pieces between separators, empty ones too.
    pub fn split(self, separator: impl Fn(char) -> bool) -> impl Iterator<Item = Word<'a>> {
        self.text.split(separator).map(move |text| self.part(text))
    }

    /// The pieces between spaces, as they stand.
    pub fn words(self) -> impl Iterator<Item = Word<'a>> {
        self.text.split_whitespace().map(move |text| Word { text, ..self })
    }

    /// From the start of this word to the end of a later one.
    pub fn through(self, last: Word<'a>) -> Word<'a> {
        self.part(self.line.text.get(self.start()..last.start() + last.text.len()).unwrap_or(self.text))
    }

    pub fn line_number(self) -> usize {
        self.line.number
    }

    pub fn number(self) -> Option<f64> {
        self.text.parse().ok().filter(|number: &f64| number.is_finite())
    }

    pub fn fault(self, source: &Source, message: impl Into<String>) -> Fault {
        let caret = self.start()..self.start() + self.text.len();
        Fault::on_line(&source.name, self.line.number, self.line.text, Some(caret), message)
    }

    fn start(self) -> usize {
        self.text.as_ptr().addr().saturating_sub(self.line.text.as_ptr().addr())
    }

    /// The section that this row opens, if it is a heading.
    fn heading(self) -> Option<Section> {
        let (name, rest) = self.text.strip_prefix('[')?.split_once(']')?;
        let section = match fold(name).as_str() {
            "map" => Section::Map,
            "files" => Section::Files,
            "continents" => Section::Continents,
            "countries" => Section::Countries,
            "territories" => Section::Territories,
            "borders" => Section::Borders,
            _ => Section::Unknown,
        };
        (rest.is_empty() || rest.trim_start().starts_with(';')).then_some(section)
    }
}

/// Reads the file again for each question, so that a huge one costs no memory.
pub(super) struct Sections<'a>(&'a Source);

impl<'a> Sections<'a> {
    pub fn new(source: &'a Source) -> Sections<'a> {
        Sections(source)
    }

    /// The lines that are neither blank nor comments.
    fn content(&self) -> impl Iterator<Item = Word<'a>> + use<'a> {
        let is_comment = |line: &Line<'_>| {
            let text = line.text.trim_start().trim_start_matches('"');
            [";", "//", "# "].iter().any(|mark| text.starts_with(mark))
        };
        let rows = self.0.lines().filter(move |line| !is_comment(line));
        rows.map(|line| Word { line, text: unpadded(line.text) }).filter(|row| !row.text.is_empty())
    }

    pub fn headings(&self) -> impl Iterator<Item = Section> {
        self.content().filter_map(Word::heading)
    }

    /// The headings of all but the `known` sections.
    pub fn other_than(&self, known: &'static [Section]) -> impl Iterator<Item = Word<'a>> {
        self.content().filter(move |row| row.heading().is_some_and(|section| !known.contains(&section)))
    }

    pub fn rows(&self, wanted: Section) -> impl Iterator<Item = Word<'a>> {
        let mut section = Section::Preamble;
        self.content().filter(move |row| {
            let heading = row.heading();
            section = heading.unwrap_or(section);
            heading.is_none() && section == wanted
        })
    }
}
