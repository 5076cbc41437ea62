//! A file's text, and faults that point into it.

use std::ops::Range;

use crate::{DecodeError, Fault, Faults, MAX_FILE_BYTES, decode};

/// A decoded file, whose lines all end in `\n`.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Source {
    /// What messages call the file.
    pub name: String,
    /// Its whole text.
    pub text: String,
}

/// One line of a [`Source`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Line<'a> {
    /// Counted from 1.
    pub number: usize,
    /// Without the line end.
    pub text: &'a str,
    /// The byte of the source's text at which the line starts.
    pub start: usize,
}

impl Source {
    /// Text that is already decoded. Every kind of line end becomes `\n`.
    pub fn new(name: impl Into<String>, text: impl Into<String>) -> Source {
        let mut text: String = text.into();
        if text.contains('\r') {
            // The first is what a Windows program writes when it adds its own `\r` to a `\r\n`.
            text = text.replace("\r\r\n", "\n").replace("\r\n", "\n").replace('\r', "\n");
        }
        if !text.is_ascii() {
            // Files joined together carry zero-width spaces, which were their byte order marks.
            text = text.replace(['\u{85}', '\u{2028}', '\u{2029}'], "\n").replace('\u{feff}', "");
        }
        Source { name: name.into(), text }
    }

    /// Reads a file in any encoding that [`decode()`] knows.
    pub fn decode(name: &str, bytes: &[u8]) -> Result<Source, Faults> {
        if bytes.len() > MAX_FILE_BYTES {
            let message = format!("the file is larger than the limit of {} MiB", MAX_FILE_BYTES >> 20);
            return Err(Fault::in_file(name, message).into());
        }
        let text = decode(bytes).ok().filter(|text| !is_binary(text));
        let text = text.ok_or_else(|| Fault::in_file(name, DecodeError.to_string()))?;
        // DOS tools end a file with Ctrl-Z.
        Ok(Source::new(name, text.trim_end_matches('\u{1a}')))
    }

    /// Every line, blank ones too.
    pub fn lines(&self) -> impl Iterator<Item = Line<'_>> {
        self.text.split_terminator('\n').zip(1..).scan(0, |next, (text, number)| {
            let start = std::mem::replace(next, *next + text.len() + 1);
            Some(Line { number, text, start })
        })
    }

    /// A fault in the whole of a line, counted from 1. This searches for the line: in a loop over
    /// [`lines`](Self::lines), prefer [`Fault::on_line`].
    pub fn fault(&self, line: usize, message: impl Into<String>) -> Fault {
        let text = self.text.split('\n').nth(line.saturating_sub(1)).unwrap_or_default();
        Fault::on_line(&self.name, line, text, None, message)
    }

    /// A fault with a caret under these bytes of the text, as far as they lie on one line.
    pub fn fault_at(&self, bytes: Range<usize>, message: impl Into<String>) -> Fault {
        // What is missing at the end of the file is shown after the last thing written.
        let at = self.text.floor_char_boundary(bytes.start.min(self.text.trim_end().len()));
        let (before, _) = self.text.split_at(at);
        let start = before.rfind('\n').map_or(0, |end| end + 1);
        let text = self.text.split_at(start).1.split('\n').next().unwrap_or_default();
        let caret = at - start..bytes.end.saturating_sub(start);
        Fault::on_line(&self.name, before.matches('\n').count() + 1, text, Some(caret), message)
    }

    /// A fault of the file as a whole.
    pub fn fault_in_file(&self, message: impl Into<String>) -> Fault {
        Fault::in_file(&self.name, message)
    }
}

/// A stray control character is left for the parser to point at; a zero or many of them are not text.
fn is_binary(text: &str) -> bool {
    let controls = text.chars().filter(|c| c.is_control() && !c.is_whitespace()).count();
    text.contains('\0') || controls > 8 + text.len() / 20
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Span;

    const TEXT: &str = "1,1;montaña\n2,1;árbol\n";

    fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
        text.encode_utf16().flat_map(bytes).collect()
    }

    #[test]
    fn every_encoding_and_line_end_gives_the_same_text() {
        let marked = format!("\u{feff}{TEXT}");
        let saved = [
            marked.clone().into_bytes(),
            utf16(&marked, u16::to_le_bytes),
            utf16(&marked, u16::to_be_bytes),
            marked.replace("\n2", "\n\u{feff}2").into_bytes(),
            b"1,1;monta\xf1a\r\n2,1;\xe1rbol\r\n\x1a".to_vec(),
            TEXT.replace('\n', "\r").into_bytes(),
            TEXT.replace('\n', "\r\r\n").into_bytes(),
        ];
        for bytes in saved {
            assert_eq!(Source::decode("a.map", &bytes).unwrap().text, TEXT, "{bytes:?}");
        }
    }

    #[test]
    fn binary_and_oversized_files_are_refused() {
        let refusal = |bytes: &[u8]| Source::decode("a.map", bytes).unwrap_err().to_string();
        assert!(refusal(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").contains("not a text file"));
        assert!(refusal(b"1\0,\x001\0").contains("UTF-16 with a byte order mark"));
        assert!(refusal(&vec![b'a'; MAX_FILE_BYTES + 1]).contains("8 MiB"));
    }

    #[test]
    fn a_caret_counts_characters_within_its_line() {
        let source = Source::new("a.map", TEXT);
        let line = source.lines().last().unwrap();
        let fault = source.fault_at(line.start + 4..line.start + line.text.len(), "no");
        assert_eq!((fault.line, fault.text.as_str()), (Some(2), "2,1;árbol"));
        assert_eq!(fault.span, Some(Span { start: 4, end: 9 }));
    }

    #[test]
    fn any_range_can_be_shown() {
        let source = Source::new("a.map", TEXT);
        for start in 0..30 {
            for end in 0..30 {
                assert!(source.fault_at(start..end, "no").to_string().contains("a.map"));
            }
        }
    }
}
