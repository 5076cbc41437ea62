//! From bytes to text. Every file that Warren reads is decoded here, by the libraries that Firefox uses.

use std::borrow::Cow;

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// The detector can take a row of bullets for Cyrillic, so a guess of any other encoding might garble names in silence.
static ENCODINGS: [&Encoding; 4] = [UTF_8, UTF_16LE, UTF_16BE, WINDOWS_1252];
/// Tells the detector to expect Western European text. Without it, short files are often taken for another code page.
const WESTERN_DOMAIN: &[u8] = b"es";
/// The detector is slow, so it sees only this much from the first byte that is not ASCII.
const SAMPLE_BYTES: usize = 64 << 10;

/// Why bytes could not be read as text.
#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("this is not a text file in UTF-8, Windows-1252, or UTF-16 with a byte order mark; save it as plain UTF-8")]
pub struct DecodeError;

/// Reads a file as an editor or a spreadsheet saved it. A byte order mark decides the encoding, and is left out.
pub fn decode(bytes: &[u8]) -> Result<Cow<'_, str>, DecodeError> {
    let sample = bytes.get(..Encoding::ascii_valid_up_to(bytes) + SAMPLE_BYTES).unwrap_or(bytes);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(sample, sample.len() == bytes.len());
    let (text, encoding, malformed) = detector.guess(Some(WESTERN_DOMAIN), Utf8Detection::Allow).decode(bytes);
    (ENCODINGS.contains(&encoding) && !malformed).then_some(text).ok_or(DecodeError)
}

/// Reads a line of a stream in UTF-8, less any byte order mark. What is not UTF-8 becomes U+FFFD.
pub fn decode_line(bytes: &[u8]) -> Cow<'_, str> {
    UTF_8.decode_with_bom_removal(bytes).0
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
    fn other_encodings_and_damage_are_refused() {
        let russian = encoding_rs::WINDOWS_1251.encode("1 Москва\n2 Сибирь\n3 Урал\n").0;
        for bytes in [&*russian, b"\xff\xfe1\0,", b"\xef\xbb\xbfmonta\xf1a"] {
            assert_eq!(decode(bytes), Err(DecodeError), "{bytes:?}");
        }
    }

    #[test]
    fn a_line_loses_its_mark_and_shows_its_damage() {
        assert_eq!(decode_line(b"\xef\xbb\xbfmonta\xf1a"), "monta\u{fffd}a");
    }
}
