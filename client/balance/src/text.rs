//! The report for a terminal. It leaves the unremarkable rows to the page.

use std::path::Path;

use warren_cli::columns;
use warren_creatures::balance::{Kind, Report, UnfiredRule, WinRate};
use warren_engine::text::printable;

use crate::words::{self, Bar, percent};

/// A kind with no more rows than this is shown whole.
const FEW_ROWS: usize = 12;
/// Of the others, so many of the best and of the worst are shown, with the author's and those that have a verdict.
const EXTREME_ROWS: usize = 2;
const MAX_ROWS: usize = 20;
const MAX_RULES: usize = 15;
const MAX_BARS: usize = 10;
const BAR_CELLS: u64 = 40;

pub fn render(report: &Report, page: Option<&Path>) -> String {
    let mut parts = vec![format!("{}\n{}", printable(&words::title(report)), words::conditions(report))];
    parts.extend(words::by_kind(report).map(|(kind, rows)| table(kind, rows)));
    let mut key =
        "win rate: of the team that had more of it. without: an estimate for the same teams without it.".to_owned();
    if words::marks_own(report) {
        key += "\n* is new or changed in this generation.";
    }
    parts.extend([key, lengths(report), rules(report)]);
    let whole = match page {
        Some(path) => printable(&format!("The whole report, with charts, is in {}.", path.display())),
        None => "--out page.html writes the whole report, with charts.".to_owned(),
    };
    parts.push([words::advice(report), vec![&whole]].concat().join("\n"));
    parts.join("\n\n")
}

fn table(kind: Kind, rows: &[WinRate]) -> String {
    // By the near end of the interval, or else rows of a few battles would be the best and the worst.
    let extreme = |end: fn(&WinRate) -> Option<f64>| {
        let mut ends: Vec<(usize, f64)> = (0..).zip(rows).filter_map(|(rank, row)| Some((rank, end(row)?))).collect();
        ends.sort_by(|one, other| other.1.total_cmp(&one.1));
        ends.into_iter().take(EXTREME_ROWS).map(|(rank, _)| rank)
    };
    let extremes: Vec<usize> = extreme(|row| row.low).chain(extreme(|row| Some(-row.high?))).collect();
    let mut shown: Vec<(usize, &WinRate)> = rows.iter().enumerate().collect();
    if rows.len() > FEW_ROWS {
        shown.retain(|&(rank, row)| row.own || row.verdict.is_some() || row.holders == 0 || extremes.contains(&rank));
        let distance = |row: &WinRate| row.rate.map_or(1.0, |rate| (rate - 0.5).abs());
        shown.sort_by(|(_, one), (_, other)| distance(other).total_cmp(&distance(one)));
        shown.sort_by_key(|(_, row)| (row.verdict.is_none(), !row.own));
        shown.truncate(MAX_ROWS);
        shown.sort_by_key(|(rank, _)| *rank);
    }
    let shown: Vec<[String; 6]> = shown.into_iter().map(|(_, row)| cells(row)).collect();
    let without = if kind == Kind::Creature { "" } else { "without" };
    let table = columns([words::nouns(kind).0, "win rate", "95% interval", "battles", without, ""], &shown);
    match rows.len() - shown.len() {
        0 => table,
        rest => format!("{table}\nand {rest} more"),
    }
}

fn cells(row: &WinRate) -> [String; 6] {
    let share = |share: Option<f64>| format!("{:>8}", share.map(percent).unwrap_or_default());
    let remarks = row.verdict.map(|verdict| words::verdict(verdict).to_owned()).into_iter().chain(words::caveat(row));
    [
        printable(&row.name) + if row.own { " *" } else { "" },
        share(row.rate),
        format!("{:>12}", words::interval(row).unwrap_or_default()),
        row.battles.to_string(),
        share(row.without),
        printable(&remarks.collect::<Vec<_>>().join(", ")),
    ]
}

fn lengths(report: &Report) -> String {
    let bars = words::bars(&report.lengths, MAX_BARS);
    let tallest = bars.iter().map(|bar| u64::from(bar.battles)).max().unwrap_or(0).max(1);
    let row = |bar: &Bar| {
        let cells = (u64::from(bar.battles) * BAR_CELLS + tallest / 2) / tallest;
        [bar.label(), bar.battles.to_string(), "█".repeat(cells as usize)]
    };
    format!("{}\n{}", columns(["turns", "battles", ""], &Vec::from_iter(bars.iter().map(row))), words::lengths(report))
}

/// An author is shown their own rules, and only told of those that they inherit.
fn rules(report: &Report) -> String {
    let marks_own = words::marks_own(report);
    let own: Vec<_> = report.never_fired.iter().filter(|rule| rule.own || !marks_own).collect();
    let entry = |rule: &UnfiredRule| {
        let heading = printable(&format!("{}:{}: {}", rule.file, rule.line, words::reason(rule)));
        format!("\n{heading}\n    {}", printable(&rule.text))
    };
    let mut text = words::never_fired(report);
    text.extend(own.iter().copied().take(MAX_RULES).map(entry));
    if own.len() > MAX_RULES {
        text += &format!("\nand {} more", own.len() - MAX_RULES);
    }
    text
}
