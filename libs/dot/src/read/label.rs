//! The text that a label shows, whether it is plain, a record or HTML.

use super::{MAX_DEPTH, Node, Value};

/// The longest entity that is read, such as `&ntilde;`.
const MAX_ENTITY_BYTES: usize = 10;

/// A plain label, a field of a record, or a cell of a table.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Cell {
    /// With its line breaks.
    pub text: String,
    pub port: Option<String>,
    /// Its `bgcolor`, in lower case.
    pub fill: Option<String>,
    /// The file that it would show.
    pub image: Option<String>,
    /// Its column and row, if it takes one place in a table or in a record that is drawn top to bottom.
    pub place: Option<(usize, usize)>,
}

pub(super) fn text(cells: &[Cell]) -> String {
    cells.iter().map(|cell| cell.text.as_str()).filter(|text| !text.is_empty()).collect::<Vec<_>>().join("\n")
}

/// How much a node's name adds to its label, which may repeat it as `\N`.
pub(super) fn name_bytes(node: &Node) -> usize {
    let once = 8 * node.name.len() + size_of::<Cell>() * node.name.matches('|').count();
    once.saturating_mul(1 + node.attributes.get("label").matches("\\N").count())
}

pub(super) fn of_node(node: &Node) -> Vec<Cell> {
    let shape = node.attributes.get("shape").to_lowercase();
    let name = Value { text: node.name.as_str().into(), is_html: false };
    let label = node.attributes.0.get("label").unwrap_or(&name);
    let mut cells =
        if shape == "point" { vec![Cell::default()] } else { cells(label, shape.ends_with("record"), &node.name) };
    let beside = Cell { text: node.attributes.text("xlabel"), ..Cell::default() };
    let image = Cell { image: Some(node.attributes.get("image").to_owned()), ..Cell::default() };
    cells.extend(Some(beside).filter(|cell| !cell.text.is_empty()));
    cells.extend(Some(image).filter(|cell| cell.image.as_deref() != Some("")));
    cells
}

pub(super) fn cells(label: &Value, is_record: bool, name: &str) -> Vec<Cell> {
    let mut cells = if label.is_html { html(&label.text) } else { escaped(&label.text, is_record, name) };
    for cell in &mut cells {
        cell.text = entities(cell.text.trim());
    }
    cells
}

fn escaped(label: &str, is_record: bool, name: &str) -> Vec<Cell> {
    let (mut cells, mut cell, mut chars) = (Vec::new(), Cell::default(), label.chars());
    // How many fields come before this one at each depth of braces. Fields run across and down by turns.
    let mut before = vec![0_usize];
    let place =
        |before: &[usize]| is_record.then(|| (before.iter().step_by(2).sum(), before.iter().skip(1).step_by(2).sum()));
    while let Some(c) = chars.next() {
        match c {
            '\\' => match chars.next() {
                Some('n' | 'l' | 'r') => cell.text.push('\n'),
                Some('N') => cell.text.push_str(name),
                other => cell.text.extend(other),
            },
            '|' if is_record => {
                cells.push(Cell { place: cell.place.or(place(&before)), ..std::mem::take(&mut cell) });
                before.last_mut().into_iter().for_each(|count| *count += 1);
            }
            '{' if is_record => before.extend((before.len() < MAX_DEPTH).then_some(0)),
            '}' if is_record => {
                cell.place = cell.place.or(place(&before));
                before.truncate(before.len().max(2) - 1);
            }
            '<' if is_record => {
                cell.port = Some(chars.by_ref().take_while(|&c| c != '>').collect::<String>().trim().to_owned());
            }
            other => cell.text.push(other),
        }
    }
    cells.push(Cell { place: cell.place.or(place(&before)), ..cell });
    cells
}

fn html(label: &str) -> Vec<Cell> {
    let (mut cells, mut cell) = (Vec::new(), Cell::default());
    let (mut column, mut row, mut table_fill) = (0_usize, 0, None);
    let mut pieces = label.split('<');
    cell.text.extend(pieces.next());
    for (tag, text) in pieces.filter_map(|piece| piece.split_once('>')) {
        let fill = || attribute(tag, "bgcolor").map(str::to_lowercase);
        match tag.split_whitespace().next().unwrap_or_default().trim_end_matches('/').to_lowercase().as_str() {
            "table" => table_fill = fill(),
            "/tr" => (column, row) = (0, row + 1),
            "td" => {
                let span = attribute(tag, "colspan").and_then(|span| span.parse().ok()).unwrap_or(1);
                let (port, place) = (attribute(tag, "port").map(str::to_owned), (span == 1).then_some((column, row)));
                let fill = fill().or_else(|| table_fill.clone().filter(|colour| colour.len() <= 32));
                let done = std::mem::replace(&mut cell, Cell { port, fill, place, ..Cell::default() });
                // What comes before the first cell is only space.
                cells.extend((column > 0 || row > 0).then_some(done));
                column = column.saturating_add(span);
            }
            "br" => cell.text.push('\n'),
            "img" => cell.image = attribute(tag, "src").map(str::to_owned),
            _ => {}
        }
        cell.text.extend(text.chars().map(|c| if c.is_whitespace() { ' ' } else { c }));
    }
    cells.push(cell);
    cells
}

fn attribute<'a>(tag: &'a str, name: &str) -> Option<&'a str> {
    let mut parts = tag.split(['"', '\'']);
    loop {
        let (before, value) = (parts.next()?, parts.next()?);
        let key = before.trim_end().trim_end_matches('=').split_whitespace().next_back()?;
        if key.eq_ignore_ascii_case(name) {
            return Some(value.trim());
        }
    }
}

/// An accented letter written as an entity loses its accent.
fn entities(text: &str) -> String {
    let mut pieces = text.split('&');
    let mut plain = String::from(pieces.next().unwrap_or_default());
    for piece in pieces {
        let named = piece.split_once(';').filter(|(name, _)| name.len() <= MAX_ENTITY_BYTES);
        let (sign, rest) = named.and_then(|(name, rest)| Some((entity(name)?, rest))).unwrap_or(('&', piece));
        plain.push(sign);
        plain.push_str(rest);
    }
    plain
}

fn entity(name: &str) -> Option<char> {
    let number = |digits, radix| char::from_u32(u32::from_str_radix(digits, radix).ok()?);
    match name {
        "amp" => Some('&'),
        "lt" => Some('<'),
        "gt" => Some('>'),
        "quot" => Some('"'),
        "nbsp" => Some(' '),
        _ if name.ends_with("acute") || name.ends_with("tilde") => name.chars().next(),
        _ => name.strip_prefix("#x").map_or_else(|| number(name.strip_prefix('#')?, 10), |digits| number(digits, 16)),
    }
}
