//! The shape that map and army files share: rows of a few cells, under an optional title and header.

use warren_engine::text::{Fault, Faults, Line, Source, quote};

use super::header::{Column, Header};
use super::{SAMPLED_LINES, names};
use crate::Position;

const SEPARATORS: [char; 4] = [',', ';', '\t', '|'];
const QUOTES: [char; 6] = ['"', '\'', '“', '”', '‘', '’'];
/// More text than this above the first row is not a title.
const MAX_TITLE_LINES: usize = 12;
/// No row has this many cells, so the rest of such a line need not be read.
const MAX_CELLS: usize = 32;

/// The rows that a format expects.
pub(super) struct Shape<const N: usize> {
    /// In the order that they have without a header.
    pub columns: [Column; N],
    /// How a row is written, for messages.
    pub pattern: &'static str,
}

/// The text between two separators, without the spaces and quotation marks around it.
#[derive(Clone, Copy)]
pub(super) struct Cell<'a> {
    pub text: &'a str,
    start: usize,
    /// How many separators come before it.
    pub column: usize,
    line: Line<'a>,
    file: &'a str,
}

impl Cell<'_> {
    /// A fault with its caret under this cell.
    pub fn fault(&self, message: impl Into<String>) -> Fault {
        let caret = self.start..self.start + self.text.len();
        Fault::on_line(self.file, self.line.number, self.line.text, Some(caret), message)
    }

    /// A fault in this cell's whole line.
    pub fn line_fault(&self, message: impl Into<String>) -> Fault {
        Fault::on_line(self.file, self.line.number, self.line.text, None, message)
    }

    pub fn line(&self) -> usize {
        self.line.number
    }

    /// The cell as quoted in a message.
    pub fn quoted(&self) -> String {
        quote(self.text)
    }

    /// The cell's digits, if it is a whole number. A spreadsheet may have added `.0` to it.
    pub fn whole_number(&self) -> Option<&str> {
        let text = self.text.strip_suffix(".0").or_else(|| self.text.strip_suffix(".00")).unwrap_or(self.text);
        let digits = text.strip_prefix(['-', '+']).unwrap_or(text);
        (!digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit())).then_some(text)
    }

    fn coordinate(&self) -> Option<i32> {
        self.whole_number()?.parse().ok()
    }
}

/// The position that two cells give. Each that is no coordinate adds a fault.
pub(super) fn position(x: Cell, y: Cell, faults: &mut Faults) -> Option<Position> {
    let mut read = |axis: &str, cell: Cell| {
        let value = cell.coordinate();
        if value.is_none() {
            let why = if cell.whole_number().is_some() { "is too large" } else { "is not a whole number" };
            faults.push_with(|| cell.fault(format!("{axis} {} {why}", cell.quoted())));
        }
        value
    };
    let (x, y) = (read("x", x), read("y", y));
    Some(Position::new(x?, y?))
}

/// The cells of each line that has any.
///
/// Quotation marks protect no separator: a spreadsheet that splits at `;` saves `"1,2";agua`, which is three cells.
pub(super) fn lines(source: &Source) -> impl Iterator<Item = Vec<Cell<'_>>> {
    let padding = |c: char| c.is_whitespace() || QUOTES.contains(&c) || c == '\u{200b}';
    let cells = move |line: Line<'_>| -> Vec<(usize, (usize, usize))> {
        let pieces = uncommented(line.text).split(SEPARATORS).scan(0, |next, piece| {
            let start = std::mem::replace(next, *next + piece.len() + 1);
            let text = piece.trim_start_matches(padding);
            Some((start + piece.len() - text.len(), text.trim_end_matches(padding).len()))
        });
        pieces.enumerate().filter(|(_, (_, length))| *length > 0).take(MAX_CELLS).collect()
    };
    let rows = source.lines().filter(|line| !line.text.is_empty()).map(move |line| {
        let cell = |(column, (start, length))| {
            Some(Cell { text: line.text.get(start..start + length)?, start, column, line, file: &source.name })
        };
        cells(line).into_iter().filter_map(cell).collect::<Vec<_>>()
    });
    rows.filter(|cells| !cells.is_empty())
}

/// A spreadsheet's error, such as `#N/A` or `#REF!`, starts no comment: that would drop its row in silence.
fn uncommented(line: &str) -> &str {
    let is_error = |rest: &str| {
        let word = rest.split(|c| SEPARATORS.contains(&c) || QUOTES.contains(&c)).next().unwrap_or_default().trim_end();
        let shouted = !word.contains(|c: char| c.is_lowercase() || c.is_whitespace());
        shouted && (word.ends_with(['!', '?']) || word.starts_with("N/"))
    };
    let line = line.split("//").next().unwrap_or_default();
    line.split_once('#').filter(|(_, rest)| !is_error(rest)).map_or(line, |(before, _)| before)
}

/// A line that cannot be read as a row.
pub(super) struct BadRow<'a> {
    cells: Vec<Cell<'a>>,
    pattern: &'static str,
    /// The cell that the header leaves in doubt. Without one, there are too few cells or too many.
    doubt: Option<Cell<'a>>,
}

impl BadRow<'_> {
    pub fn fault(&self, source: &Source) -> Fault {
        if let Some(cell) = self.doubt {
            return cell.fault("the header does not say which column holds the type; call that one tipo or type");
        }
        let found = match self.cells.len() {
            1 => "1 value".to_owned(),
            MAX_CELLS => "many values".to_owned(),
            count => format!("{count} values"),
        };
        let message = format!("expected {}, but this line has {found}", self.pattern);
        self.cells.first().map_or_else(|| source.fault_in_file(&message), |cell| cell.line_fault(&message))
    }
}

impl<const N: usize> Shape<N> {
    /// Each row's cells, in the shape's order. A header may put the columns in another order, and add others.
    pub fn rows<'a>(&'a self, source: &'a Source) -> impl Iterator<Item = Result<[Cell<'a>; N], BadRow<'a>>> {
        let mut header = None;
        let mut title_lines = MAX_TITLE_LINES;
        lines(source).filter_map(move |cells| {
            if let Some(found) = Header::read(self.columns, &cells) {
                header = Some(found);
                return None;
            }
            if title_lines > 0 && !is_meant_as_row(&cells) {
                title_lines -= 1;
                return None;
            }
            title_lines = 0;
            let row = match &header {
                Some(header) => header.arrange(&cells),
                None => <[Cell; N]>::try_from(cells.as_slice()).ok(),
            };
            let doubt = header.as_ref().zip(row).and_then(|(header, row)| header.doubt(row));
            Some(row.filter(|_| doubt.is_none()).ok_or(BadRow { cells, pattern: self.pattern, doubt }))
        })
    }

    /// If none of a file's first lines is meant as a row, how many of them are not a header either.
    pub fn text_lines(&self, source: &Source) -> Option<usize> {
        let mut others = lines(source).take(SAMPLED_LINES).filter(|cells| Header::read(self.columns, cells).is_none());
        others.try_fold(0, |count, cells| (!is_meant_as_row(&cells)).then_some(count + 1))
    }

    /// A warning for each column of the header that is not read.
    pub fn ignored_columns(&self, source: &Source) -> Vec<Fault> {
        let warning = |cell: &Cell| cell.fault(format!("the column {} is ignored", cell.quoted()));
        self.header(source).iter().flat_map(Header::ignored).map(warning).collect()
    }

    /// The header at the top of a file, if it has one for this shape.
    pub fn header<'a>(&self, source: &'a Source) -> Option<Header<'a, N>> {
        lines(source).take(MAX_TITLE_LINES + 1).find_map(|cells| Header::read(self.columns, &cells))
    }
}

/// Tells a row, however mistyped, from a title: `l,1;agua` and `1 1 agua` from `Capa 0` and `Proyecto 1, 2024`.
pub(super) fn is_meant_as_row(cells: &[Cell]) -> bool {
    let (Some(first), Some(last)) = (cells.first(), cells.last()) else { return false };
    let is_number = |text: &str| text.bytes().all(|byte| byte.is_ascii_digit());
    if cells.len() == 1 {
        let after_numbers = first.text.trim_start_matches(|c: char| !c.is_alphabetic());
        let spaced_numbers = first.text.split_whitespace().take_while(|word| is_number(word)).count() >= 2;
        return spaced_numbers || (after_numbers.len() < first.text.len() && names::resembles_one(after_numbers));
    }
    let starts_with_words = first.text.chars().filter(|c| c.is_alphabetic()).count() >= 3;
    let numbers = cells.iter().filter(|cell| cell.whole_number().is_some()).count();
    let ends_in_name = names::resembles_one(last.text);
    let before =
        |cell: &Cell, separator| cell.line.text.get(..cell.start).is_some_and(|text| text.ends_with(separator));
    let usual_separators = cells.len() >= 3 && before(&cells[1], ',') && before(last, ';');
    numbers + usize::from(ends_in_name) + usize::from(!starts_with_words || (usual_separators && ends_in_name)) >= 2
}
