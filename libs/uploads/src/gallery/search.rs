//! Names as they are searched. Both sides are folded here, since the two databases know different letters.

use warren_engine::Refusal;
use warren_engine::text::{self, one_line};
use warren_protocol::reasons::TEXT_TOO_LONG;

const MAX_CHARS: usize = 60;
/// Further words are taken together with the last, as a phrase.
pub(super) const MAX_WORDS: usize = 4;

/// Small letters without accents. All else stays as it is.
pub(super) fn fold(name: &str) -> String {
    let plain = |letter: char| match letter {
        ' ' | '_' | '-' => letter.to_string(),
        // Unicode does not take these apart.
        'ł' => "l".to_owned(),
        'ø' => "o".to_owned(),
        'đ' => "d".to_owned(),
        'ß' => "ss".to_owned(),
        'æ' => "ae".to_owned(),
        'œ' => "oe".to_owned(),
        'ς' => "σ".to_owned(),
        _ => text::fold(&letter.to_string()),
    };
    one_line(name).to_lowercase().chars().map(plain).collect()
}

/// A pattern for `LIKE … ESCAPE '!'` for each word. The spare ones match anything.
pub(super) fn patterns(search: &str) -> Result<[String; MAX_WORDS], Refusal> {
    if search.chars().count() > MAX_CHARS {
        return Err(TEXT_TOO_LONG.with("limit", MAX_CHARS));
    }
    let escaped = fold(search).replace('!', "!!").replace('%', "!%").replace('_', "!_");
    let mut words = escaped.splitn(MAX_WORDS, ' ');
    Ok(std::array::from_fn(|_| format!("%{}%", words.next().unwrap_or_default())))
}
