//! From bytes to text, for the encodings that editors and spreadsheets save.

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The text of `bytes`, or `None` if they are not text.
pub(crate) fn decode(bytes: &[u8]) -> Option<String> {
    let (encoding, body) = match Encoding::for_bom(bytes) {
        Some((encoding, mark)) => (encoding, bytes.get(mark..)?),
        None => (unmarked_utf16(bytes).unwrap_or(UTF_8), bytes),
    };
    let text = match encoding.decode_without_bom_handling_and_without_replacement(body) {
        Some(text) => text,
        None if encoding == UTF_8 => WINDOWS_1252.decode_without_bom_handling(body).0,
        None => return None,
    };
    // DOS tools end a file with Ctrl-Z, and files joined together carry marks in the middle.
    let text = text.trim_end_matches('\u{1a}').replace('\u{feff}', "");
    (!is_binary(&text)).then_some(text)
}

/// Mostly Latin text in UTF-16 has a zero in every other byte, which no other text has.
fn unmarked_utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    let (units, _) = bytes.as_chunks::<2>();
    let mostly = |is: fn(&[u8; 2]) -> bool| units.iter().filter(|unit| is(unit)).count() > units.len() / 2;
    if mostly(|unit| matches!(unit, [1..=255, 0])) {
        Some(UTF_16LE)
    } else if mostly(|unit| matches!(unit, [0, 1..=255])) {
        Some(UTF_16BE)
    } else {
        None
    }
}

/// A stray control character is left for the parser to point at; a zero or many of them are not text.
fn is_binary(text: &str) -> bool {
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    text.contains('\0') || controls > 8 + text.len() / 20
}
