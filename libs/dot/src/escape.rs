//! The only way that text enters a drawing; `graphviz-rust` itself escapes nothing.

use graphviz_rust::dot_structures::{Attribute, Id};

/// Graphviz refuses a quoted string of more than 16 KiB, and an escaped character takes up to five bytes.
const MAX_CHARS: usize = 3000;
const KEYWORDS: [&str; 6] = ["node", "edge", "graph", "digraph", "subgraph", "strict"];

/// `text` as a DOT identifier, quoted unless it is a plain word. A line end stays a line break.
pub(crate) fn id(text: &str) -> Id {
    let plain = text.starts_with(|c: char| c.is_ascii_alphabetic())
        && text.len() <= MAX_CHARS
        && text.bytes().all(|byte| byte.is_ascii_alphanumeric() || byte == b'_')
        && !KEYWORDS.iter().any(|keyword| keyword.eq_ignore_ascii_case(text));
    if plain {
        return Id::Plain(text.to_owned());
    }
    let mut quoted = String::from('"');
    for c in text.chars().take(MAX_CHARS) {
        match c {
            '\\' => quoted.push_str("\\\\"),
            '"' => quoted.push_str("\\\""),
            '&' => quoted.push_str("&amp;"),
            '\n' => quoted.push_str("\\n"),
            // The last two may not appear in XML, and so not in SVG.
            c if c.is_control() || matches!(c, '\u{fffe}' | '\u{ffff}') => {}
            c => quoted.push(c),
        }
    }
    quoted.push('"');
    Id::Escaped(quoted)
}

/// Sets an attribute, in place of any earlier value.
pub(crate) fn set(attributes: &mut Vec<Attribute>, name: &'static str, value: &str) {
    attributes.retain(|Attribute(key, _)| !matches!(key, Id::Plain(key) if key == name));
    attributes.push(Attribute(Id::Plain(name.to_owned()), id(value)));
}

pub(crate) fn attributes(pairs: &[(&'static str, &str)]) -> Vec<Attribute> {
    pairs.iter().map(|(name, value)| Attribute(Id::Plain((*name).to_owned()), id(value))).collect()
}
