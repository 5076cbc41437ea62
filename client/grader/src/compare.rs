//! `warren compare`: students' drawings held against the truth. It needs no server.

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};

use maud::html;
use serde_json::json;
use warren_cli::files::load_text;
use warren_cli::{Exit, Output, bad_input, by_name};
use warren_engine::Catalog;
use warren_engine::dot::is_dot;
use warren_engine::text::{Faults, Source, printable};
use warren_judge::{Assessment, Drawing, Summary, Truth, Verdict};
use warren_protocol::reports::Format;
use warren_tactics::files::paths::file_name;
use warren_tactics::reports::Language;

use crate::output::Folder;
use crate::output::html::page;
use crate::output::verdict::{figure, moment, not_shown, readings_sentence};
use crate::run::{FileFlags, ReadingFlags};

/// The status when a drawing is not right.
const NOT_RIGHT: u8 = 3;
const INDEX: &str = "index.html";

#[derive(clap::Args)]
pub struct Args {
    /// One student's drawings, as DOT, whatever the files are called
    #[arg(value_name = "DRAWING", required = true)]
    drawings: Vec<PathBuf>,
    #[command(flatten)]
    files: FileFlags,
    /// How many of the orders had been played. Of several, such as 0,12,30, each drawing takes its best [default: all]
    #[arg(long, value_name = "ORDERS", value_delimiter = ',')]
    after: Vec<usize>,
    /// Draw each beside the truth, with the differences marked, into this folder, with an index.html
    #[arg(long, value_name = "DIR")]
    reports: Option<PathBuf>,
    /// The pictures' format: svg, png or pdf, or dot for none
    #[arg(long, value_parser = by_name::<Format>, default_value = "svg", requires = "reports")]
    format: Format,
    /// The language of the differences and pictures: en or es
    #[arg(long, value_parser = by_name::<Language>, default_value = "en")]
    language: Language,
    #[command(flatten)]
    readings: ReadingFlags,
}

impl Args {
    fn truth(&self, catalog: Catalog) -> anyhow::Result<Truth> {
        let inputs = self.files.paths(None)?.read(catalog)?;
        let truth = inputs.truth(inputs.setup(self.readings.readings())?)?;
        if self.after.iter().any(|&after| after > truth.orders()) {
            return Err(bad_input(format!("--after can be at most {}, the number of orders", truth.orders())));
        }
        Ok(truth)
    }

    fn drawings(&self, catalog: Catalog) -> Result<Vec<Drawing>, Faults> {
        let check = |source: Source| match is_dot(&source.text) {
            true => Ok(Drawing { file: source.name, text: source.text, after: self.after.clone() }),
            false => {
                let advice =
                    "this is not DOT, which begins with digraph or graph; give the text that Graphviz was given";
                Err(catalog
                    .mistaken(&source, "a drawing in DOT")
                    .unwrap_or_else(|| source.fault_in_file(advice))
                    .into())
            }
        };
        let mut faults = Faults::new();
        let read = self.drawings.iter().map(|path| load_text(path).and_then(check));
        let drawings = read.filter_map(|drawing| drawing.map_err(|found| faults.append(found)).ok()).collect();
        faults.or_ok(drawings)
    }
}

/// Judges the drawings, and prints the verdicts.
pub async fn run(args: &Args, catalog: Catalog, output: Output) -> anyhow::Result<()> {
    let (drawings, truth, language) = (args.drawings(catalog)?, args.truth(catalog)?, args.language);
    let assessment = truth.judge(&drawings);
    let summaries: Vec<Summary> = assessment.drawings.iter().map(|judgement| judgement.summary(language)).collect();
    if let Some(root) = &args.reports {
        write_reports(root, &truth, &drawings, &assessment, args).await?;
        eprintln!("The pictures are in {}\n", root.join(INDEX).display());
    }
    output.print(&json!({"drawings": summaries}), || {
        let verdicts: String = summaries.iter().map(|summary| describe(summary, args)).collect();
        verdicts + &readings_sentence(assessment.readings, language)
    })?;
    match summaries.iter().filter(|summary| summary.verdict != Verdict::Right).count() {
        0 => Ok(()),
        count => Err(Exit { status: NOT_RIGHT, message: format!("not right: {count} of {}", summaries.len()) }.into()),
    }
}

fn describe(summary: &Summary, Args { after, language, .. }: &Args) -> String {
    let mut heading = format!("{}: {}", printable(&summary.file), summary.verdict.say(*language));
    heading.extend(summary.subject.map(|subject| format!(" · {}", subject.say(*language))));
    heading.extend((after.len() > 1).then(|| format!(" · {}", moment(summary.after, *language))));
    let lines = summary.differences.iter().cloned().chain(not_shown(&summary.not_shown, *language));
    let lines = lines.map(|line| format!("- {line}")).chain(summary.blame.clone());
    format!("{heading}\n{}\n", lines.map(|line| format!("  {line}\n")).collect::<String>())
}

async fn write_reports(
    root: &Path,
    truth: &Truth,
    drawings: &[Drawing],
    assessment: &Assessment,
    args: &Args,
) -> anyhow::Result<()> {
    let (folder, language) = (Folder::open(root, "compare")?, args.language);
    let stem = |place: usize| format!("marked-{}", place + 1);
    let pictures = drawings
        .iter()
        .zip(&assessment.drawings)
        .map(|(drawing, judged)| truth.picture(drawing, judged, language).source);
    let drawn = folder.write_and_draw((0..).map(stem).zip(pictures).collect(), args.format).await?;
    let failures: BTreeSet<&String> = drawn.iter().filter_map(|(_, failure)| failure.as_ref()).collect();
    failures.into_iter().for_each(|failure| eprintln!("warning: {failure}"));

    let body = html! {
        p.aside { (readings_sentence(assessment.readings, language)) }
        @for (place, (judged, (extension, _))) in assessment.drawings.iter().zip(&drawn).enumerate() {
            @let tone = match judged.verdict { Verdict::Right => "good", Verdict::Wrong => "bad", Verdict::Unclear => "odd" };
            h2 { (file_name(&judged.file)) " " span.badge.(tone) { (judged.verdict.say(language)) } }
            (figure(&judged.summary(language), None, Some(&format!("{}.{extension}", stem(place))), language))
        }
    };
    folder.write(INDEX, page(language, language.pick("Drawings", "Dibujos"), body).as_bytes())?;
    folder.remove_stale()
}
