//! From bytes to text. Every file that Warren reads is decoded here, by the libraries that Firefox uses.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Tells the detector to expect Western European text. Without it, short files are often taken for another code page.
const WESTERN_DOMAIN: &[u8] = b"es";
/// The detector is slow, so it sees only this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

/// Why bytes could not be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum DecodeError {
    #[error("this is not a text file, or is UTF-16 with no byte order mark; save it as plain text in UTF-8")]
    Binary,
    #[error("some of this is not valid {0}, so it is damaged or was saved in another encoding")]
    Malformed(&'static str),
    #[error("this looks like {0}; save it as UTF-8")]
    Unsupported(&'static str),
}

/// Reads what an editor or a spreadsheet saved: UTF-8, UTF-16 with a byte order mark, or Windows-1252.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    let sample = bytes.get(..Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES).unwrap_or(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    // A byte order mark overrides the guess, and is left out.
    match detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes) {
        (text, ..) if is_binary(&text) => Err(DecodeError::Binary),
        (_, encoding, true) => Err(DecodeError::Malformed(encoding.name())),
        (text, encoding, _) if [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252].contains(&encoding) => Ok(text),
        // Rows of dashes or bullets in Windows-1252 can look like Cyrillic, so no such guess is believed.
        (_, encoding, _) => Err(DecodeError::Unsupported(encoding.name())),
    }
}

/// Reads the JSON that Warren wrote itself, whose damage must not pass for another encoding. An editor may have added
/// a byte order mark.
pub fn decode_utf8(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    match UTF_8.decode(bytes) {
        (_, encoding, true) => Err(DecodeError::Malformed(encoding.name())),
        (text, ..) => Ok(text),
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

    #[test]
    fn a_short_file_with_few_accents_is_windows_1252() {
        for word in ["montaña", "ÁRBOL", "Île", "Œuvre", "Süd", "São", "più", "Þórshöfn", "Nº1", "“agua”", "é"]
        {
            for text in [word.to_owned(), format!("1,1;{word}\n"), format!("1,1;{word}\n").repeat(10_000)] {
                assert_eq!(decode(&WINDOWS_1252.encode(&text).0).as_deref(), Ok(&*text));
            }
        }
    }

    #[test]
    fn accents_count_wherever_they_are() {
        let late = "1,1;agua\n".repeat(SAMPLE_BYTES) + "2,1;montaña";
        assert_eq!(decode(&WINDOWS_1252.encode(&late).0).as_deref(), Ok(&*late));
        // The sample ends in the middle of a character.
        let long = "€".repeat(SAMPLE_BYTES);
        assert_eq!(decode(long.as_bytes()).as_deref(), Ok(&*long));
    }

    #[test]
    fn what_cannot_be_read_is_refused_with_its_cause() {
        let russian = encoding_rs::WINDOWS_1251.encode("1 Москва\n2 Сибирь\n3 Урал\n").0;
        assert_eq!(decode(&russian), Err(DecodeError::Unsupported("windows-1251")));
        assert_eq!(decode(b"1\0,\x001\0"), Err(DecodeError::Binary));
        assert_eq!(decode(b"\xff\xfe1\0,"), Err(DecodeError::Malformed("UTF-16LE")));
        assert_eq!(decode(b"\xef\xbb\xbfmonta\xf1a"), Err(DecodeError::Malformed("UTF-8")));
        assert_eq!(decode_utf8(b"\"monta\xf1a\""), Err(DecodeError::Malformed("UTF-8")));
    }
}
