//! Names as people type them.

use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

/// Longer words are not typing mistakes, and comparing them would be slow.
const MAX_SUGGESTED_BYTES: usize = 200;

/// The form in which names are compared: case, accents, spaces, `_` and `-` are ignored.
pub fn fold(name: &str) -> String {
    let kept = |c: &char| !c.is_whitespace() && !matches!(c, '_' | '-');
    if name.is_ascii() {
        return name.chars().filter(kept).map(|c| c.to_ascii_lowercase()).collect();
    }
    name.nfkd().filter(|c| !is_combining_mark(*c)).filter(kept).flat_map(char::to_lowercase).collect()
}

/// What someone typed, fit to show to others: one line, single spaces, and no control characters.
pub fn one_line(typed: &str) -> String {
    typed.split_whitespace().map(crate::printable).collect::<Vec<_>>().join(" ")
}

/// The known name that `word` was most likely meant to be, if any is close. The first wins a tie.
pub fn suggest<'a>(word: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    if word.len() > MAX_SUGGESTED_BYTES {
        return None;
    }
    let word = fold(word);
    let length = word.chars().count();
    let tolerated = (length + 1) / 3;
    known
        .into_iter()
        .filter(|name| name.len() <= MAX_SUGGESTED_BYTES)
        .filter_map(|name| {
            let folded = fold(name);
            let distance = strsim::osa_distance(&word, &folded);
            let shortened = length >= 3 && folded.starts_with(&word);
            (distance <= tolerated || shortened).then_some((distance, name))
        })
        .min_by_key(|(distance, _)| *distance)
        .map(|(_, name)| name)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn folding_ignores_case_accents_and_separators() {
        assert_eq!(fold(" Infantería_Meca-nizada\u{a0}"), "infanteriamecanizada");
        assert_eq!(fold("MONTAN\u{303}A"), fold("montaña"));
        assert_eq!(fold("Mega Tank"), "megatank");
    }

    #[test]
    fn a_line_cannot_break_or_turn_around() {
        assert_eq!(one_line(" a\r\n\u{2028}b\0\u{202e}c "), "a b\u{fffd}\u{fffd}c");
    }

    #[test]
    fn only_close_names_are_suggested() {
        let known = ["agua", "grama", "carretera"];
        assert_eq!(suggest("gramma", known), Some("grama"));
        assert_eq!(suggest("AUGA", known), Some("agua"));
        assert_eq!(suggest("carr", known), Some("carretera"));
        assert_eq!(suggest("lava", known), None);
        assert_eq!(suggest("", known), None);
    }
}
