//! Reading DOT that others wrote.

/// Whether a text is meant as DOT. After any comments it has `[strict] (graph | digraph) [ID] {`
pub fn is_dot(text: &str) -> bool {
    let mut text = text.trim_start();
    let comments = [("//", "\n"), ("#", "\n"), ("/*", "*/")];
    while let Some((_, rest)) = comments.iter().find_map(|(start, end)| text.strip_prefix(start)?.split_once(end)) {
        text = rest.trim_start();
    }
    let Some((heading, _)) = text.split_once('{') else { return false };
    let mut words = heading.split_whitespace().skip_while(|word| word.eq_ignore_ascii_case("strict"));
    let is_keyword = |word: &str| word.eq_ignore_ascii_case("graph") || word.eq_ignore_ascii_case("digraph");
    words.next().is_some_and(is_keyword) && words.next().is_none_or(|id| id.starts_with('"') || words.next().is_none())
}
