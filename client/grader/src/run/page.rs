//! The page of one match: its result, its reports and its events.

use warren_engine::text::Fault;

use super::Played;
use super::gallery::Exhibit;
use super::html::{self, escape, notice, table};
use super::outcome::Survivor;

pub fn render(title: &str, played: &Played, exhibits: &[Exhibit], at: Option<u64>) -> String {
    let Played { outcome, warnings, steps, illegal, comparison } = played;
    let mut sections: Vec<(&str, String)> = exhibits
        .chunk_by(|a, b| a.section == b.section)
        .filter_map(|group| Some((group.first()?.section, cards(group.iter().map(figure)))))
        .collect();
    let army = |(player, army): (u8, &Vec<Survivor>)| {
        let rows = table(Survivor::HEADINGS, army.iter().map(|troop| troop.cells().map(escape)));
        let rows = if army.is_empty() { "<p>No troops are left.</p>".to_owned() } else { rows };
        format!("<div class=\"sheet\"><b>Player {player}, in pre-order</b>\n{rows}</div>\n")
    };
    sections.push(("Troops at the end", cards((1..).zip(&outcome.armies).map(army))));
    if !steps.is_empty() {
        let rows = steps.iter().map(|step| [step.event.to_string(), step.line.to_string(), escape(&step.text)]);
        sections.push(("Events", format!("<div class=\"sheet\">{}</div>\n", table(["event", "line", "what"], rows))));
    }

    let mut body = format!("<p><b>{}</b> after event {}.", outcome.verdict(), outcome.events);
    if let Some(at) = at {
        body += &format!(" The drawings show the match as it was after event {at}.");
    }
    body += &format!("</p>\n<p class=\"aside\">Readings: {}.</p>\n", escape(outcome.readings()));
    body += &format!("<p class=\"aside\">{} · <a href=\"result.json\">result.json</a></p>\n", outcome.id);
    let link = |(place, (name, _)): (usize, &(&str, String))| format!("<a href=\"#s{place}\">{name}</a>");
    body += &format!("<nav>{}</nav>\n", sections.iter().enumerate().map(link).collect::<String>());
    if let Some(fault) = illegal {
        body += &notice("bad", "An illegal order stopped the script", &fault.to_string());
    }
    if let Some(comparison) = comparison {
        let (tone, title) = match (comparison.differences.is_empty(), comparison.can_pass()) {
            (true, true) => ("good", "The result is as expected"),
            (true, false) => {
                ("plain", "The student's own file is no pass: it must be complete, and orders must be played")
            }
            (false, _) => ("bad", "The result is not the one expected"),
        };
        let lines = [comparison.to_string()].into_iter().chain(comparison.differences.iter().cloned());
        body += &notice(tone, title, &lines.collect::<Vec<_>>().join("\n"));
    }
    if !warnings.is_empty() {
        body += &notice("odd", "Warnings", &warnings.iter().map(Fault::summary).collect::<Vec<_>>().join("\n"));
    }
    for (place, (name, content)) in sections.iter().enumerate() {
        body += &format!("<h2 id=\"s{place}\">{name}</h2>\n{content}");
    }
    html::page(title, &body)
}

fn cards(cards: impl Iterator<Item = String>) -> String {
    format!("<div class=\"cards\">\n{}</div>\n", cards.collect::<String>())
}

fn figure(Exhibit { caption, source, picture, remark, .. }: &Exhibit) -> String {
    let link = |file: &String| {
        format!("<a href=\"{file}\">{}</a>", file.rsplit('.').next().unwrap_or_default().to_uppercase())
    };
    let links: String = picture.iter().chain(source).map(link).collect();
    let remark: String = remark.iter().map(|remark| format!("<p class=\"aside\">{}</p>", escape(remark))).collect();
    let picture = match picture {
        None => String::new(),
        Some(file) if file.ends_with(".pdf") => format!("<object data=\"{file}\" title=\"{caption}\"></object>"),
        Some(file) => format!("<a href=\"{file}\"><img src=\"{file}\" alt=\"{caption}\"></a>"),
    };
    format!("<figure><figcaption><b>{caption}</b>{links}</figcaption>{remark}{picture}</figure>\n")
}
