//! The frame of the pages that `run` and `grade` write. They need no network.

use maud::{DOCTYPE, Markup, PreEscaped, Render, html};
use warren_tactics::reports::Language;

/// A whole page around `body`.
pub fn page_in(language: Language, title: &str, body: Markup) -> String {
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
