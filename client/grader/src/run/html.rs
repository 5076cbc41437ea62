//! The frame of the pages that `run` and `grade` write. They need no network and hold no script.

use std::fmt::Display;

/// `text`, safe both between tags and inside a quoted attribute.
pub fn escape(text: impl Display) -> String {
    text.to_string().replace('&', "&amp;").replace('<', "&lt;").replace('>', "&gt;").replace('"', "&quot;")
}

/// A whole page around `body`, which is HTML.
pub fn page(title: &str, body: &str) -> String {
    let (title, style) = (escape(title), include_str!("page.css"));
    format!(
        "<!doctype html>\n<html lang=\"en\">\n<meta charset=\"utf-8\">\n\
         <meta name=\"viewport\" content=\"width=device-width, initial-scale=1\">\n\
         <title>{title}</title>\n<style>\n{style}</style>\n<main>\n<h1>{title}</h1>\n{body}</main>\n</html>\n"
    )
}

/// A table whose cells are HTML.
pub fn table<const N: usize>(headings: [&str; N], rows: impl IntoIterator<Item = [String; N]>) -> String {
    let head = headings.map(|heading| format!("<th>{heading}</th>")).concat();
    let row = |cells: [String; N]| format!("<tr>{}</tr>\n", cells.map(|cell| format!("<td>{cell}</td>")).concat());
    let body: String = rows.into_iter().map(row).collect();
    format!("<table>\n<thead><tr>{head}</tr></thead>\n<tbody>\n{body}</tbody>\n</table>\n")
}

/// A titled box of text as a terminal would show it. `tone` is `good`, `plain`, `odd` or `bad`.
pub fn notice(tone: &str, title: &str, text: &str) -> String {
    let text = if text.is_empty() { String::new() } else { format!("<pre>{}</pre>", escape(text)) };
    format!("<section class=\"notice {tone}\"><h2>{}</h2>{text}</section>\n", escape(title))
}
