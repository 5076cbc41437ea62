//! Reading what people type.

use warren_engine::text::{fold, quote, suggest};

use super::phrases::list;
use super::{Result, Usage};

/// A line's first word, in small letters, and the rest of it.
pub fn verb(line: &str) -> (String, &str) {
    let (first, rest) = line.trim().split_once(char::is_whitespace).unwrap_or((line.trim(), ""));
    (first.to_lowercase(), rest.trim())
}

/// A line's words. Quotation marks hold one with spaces together.
pub fn split(line: &str) -> Vec<String> {
    split_quoted(line).map(|word| word.replace('"', "")).collect()
}

/// The same words, with their quotation marks.
pub fn split_quoted(line: &str) -> impl Iterator<Item = &str> {
    let mut quoted = false;
    let parts = line.split(move |c: char| {
        quoted ^= c == '"';
        c.is_whitespace() && !quoted
    });
    parts.filter(|word| !word.is_empty())
}

/// The thing that has this name, or the only one whose name begins so. `what` is such as "territory".
pub fn find<T, N: AsRef<str>>(typed: &str, what: &str, known: impl IntoIterator<Item = (N, T)>) -> Result<T> {
    let (names, mut things): (Vec<N>, Vec<T>) = known.into_iter().unzip();
    let (wanted, names) = (fold(typed), names.iter().map(AsRef::as_ref));
    if wanted.is_empty() {
        return Err(format!("Say which {what}.").into());
    }
    let mut like: Vec<_> = names.clone().enumerate().filter(|(_, name)| fold(name).starts_with(&wanted)).collect();
    if let Some(&exact) = like.iter().find(|(_, name)| fold(name) == wanted) {
        like = vec![exact];
    }
    let typed_name = quote(typed);
    Err(match like[..] {
        [(index, _)] => return Ok(things.swap_remove(index)),
        [] => match suggest(typed, names.clone()) {
            Some(meant) => format!("There is no {what} {typed_name}. Did you mean {meant}?"),
            None if (1..=8).contains(&things.len()) => {
                format!("There is no {what} {typed_name}. Choose {}.", list(names, "or"))
            }
            None => format!("There is no {what} {typed_name}."),
        },
        _ => format!("{typed_name} could be {}.", list(like.iter().take(8).map(|(_, name)| name), "or")),
    }
    .into())
}

/// The error for a first word that is none of these commands, with a suggestion if one is close.
pub fn unknown<T>(word: &str, usages: &[Usage]) -> Result<T> {
    let verbs = usages.iter().flat_map(|(usage, _)| usage.split(", ")).filter_map(|usage| usage.split(' ').next());
    let hint = suggest(word, verbs.filter(|verb| verb.starts_with(char::is_lowercase)));
    let hint = hint.map_or("Type help to see what you can do.".to_owned(), |meant| format!("Did you mean {meant}?"));
    Err(format!("{} means nothing here. {hint}", quote(word)).into())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_name_may_be_cut_short_until_it_could_be_another() {
        let found = |typed| find(typed, "place", [("Kiln", 0), ("Kingsgate", 1), ("Kilnmouth", 2), ("Ochre Bay", 3)]);
        assert_eq!(["KILN", "kin", "ochre-bay"].map(|typed| found(typed).unwrap()), [0, 1, 3]);
        let problem = |typed| found(typed).unwrap_err().to_string();
        assert_eq!(problem("kil"), r#""kil" could be Kiln or Kilnmouth."#);
        assert_eq!(problem("Kinsgate"), r#"There is no place "Kinsgate". Did you mean Kingsgate?"#);
        assert_eq!(problem(" "), "Say which place.");
    }

    #[test]
    fn quotation_marks_hold_a_word_together() {
        assert_eq!(split(r#" "@Ana Sol"  map="my maps/a.map" rated"#), ["@Ana Sol", "map=my maps/a.map", "rated"]);
    }
}
