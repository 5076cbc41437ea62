//! The frame of the pages that the commands write. They need no network.

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};
use warren_tactics::reports::Language;

/// A whole page around `body`.
pub fn page(language: Language, title: &str, body: Markup) -> String {
    let page = html! {
        (DOCTYPE)
        html lang=(language.pick("en", "es")) {
            meta charset="utf-8";
            meta name="viewport" content="width=device-width, initial-scale=1";
            title { (title) }
            style { (PreEscaped(include_str!("page.css"))) }
            main { h1 { (title) } (body) }
        }
    };
    page.into_string()
}

pub fn table<const N: usize>(headings: [&str; N], rows: impl Iterator<Item = [impl Render; N]>) -> Markup {
    html! {
        table {
            thead { tr { @for heading in headings { th { (heading) } } } }
            tbody { @for row in rows { tr { @for cell in row { td { (cell) } } } } }
        }
    }
}

/// A titled box of text as a terminal would show it. `tone` is `good`, `plain`, `odd` or `bad`.
pub fn notice(tone: &str, title: &str, text: &str) -> Markup {
    html! { section.notice.(tone) { h2 { (title) } pre { (text) } } }
}

/// The first `shown` lines, with the rest folded away.
pub fn lines(lines: &[String], shown: usize, language: Language) -> Markup {
    // A fold for one line would take as much room as the line.
    let (first, rest) = lines.split_at(if lines.len() <= shown + 1 { lines.len() } else { shown });
    let items = |lines: &[String]| html! { @if !lines.is_empty() { ul { @for line in lines { li { (line) } } } } };
    html! {
        (items(first))
        @if !rest.is_empty() { details { summary { (say!(language, "{} more", "{} más", rest.len())) } (items(rest)) } }
    }
}
