//! The command: its flags, the writing of each paper, and what it prints.

use std::num::NonZeroUsize;
use std::path::PathBuf;
use std::time::Duration;

use futures_util::{StreamExt, TryStreamExt, stream};
use indicatif::{ProgressBar, ProgressStyle};
use serde::Serialize;
use warren_cli::files::load_text;
use warren_cli::{Output, bad_input, by_name};
use warren_engine::dot::Graph;
use warren_graphviz::Graphviz;
use warren_protocol::reasons::NO_GRAPHVIZ;
use warren_protocol::reports::Format;
use warren_tactics::reports::Language;

use super::class::{HANDOUTS, KEYS};
use super::paper::{Content, Paper};
use super::{Exam, Save, seed_for, sheet, students};
use crate::output::Folder;

const TIME_LIMIT: Duration = Duration::from_secs(60);
const NO_PICTURES: &str = "warning: Graphviz is not installed, so the key has DOT and no pictures. Install it (apt \
                           install graphviz, or brew install graphviz) and run this again";

#[derive(clap::Args)]
pub struct Args {
    /// Any text. The same seed gives the same exam, so choose one that students cannot guess
    #[arg(long, allow_hyphen_values = true, value_parser = clap::builder::NonEmptyStringValueParser::new())]
    seed: String,
    /// The folder to write. An earlier exam in it is replaced, and other files are left alone
    #[arg(long, value_name = "DIR")]
    out: PathBuf,
    /// A list with an id on each line, to give each student an exam of their own
    #[arg(long, value_name = "FILE")]
    students: Option<PathBuf>,
    /// The language of the sheet and the key: en or es
    #[arg(long, value_parser = by_name::<Language>, default_value = "en")]
    language: Language,
    /// Leave the pictures out of the key, which is much quicker for a large class
    #[arg(long)]
    no_pictures: bool,
}

/// One exam, as `--json` prints it.
#[derive(Serialize)]
struct Written<'a> {
    #[serde(skip_serializing_if = "Option::is_none")]
    student: Option<&'a str>,
    seed: &'a str,
    handout: String,
    sheet: String,
    key: String,
    orders: usize,
    saves: &'a [Save],
}

/// Writes the exam, or one for each student.
pub async fn run(args: &Args, output: Output) -> anyhow::Result<()> {
    let ids = args.students.as_deref().map(|list| students::read(&load_text(list)?)).transpose()?;
    let ids: Vec<Option<&str>> =
        ids.as_ref().map_or(vec![None], |ids| ids.iter().map(|id| Some(id.as_str())).collect());
    let seeds = ids.iter().map(|id| id.map_or_else(|| args.seed.clone(), |id| seed_for(&args.seed, id)));
    let exams = seeds.map(|seed| Exam::generate(&seed)).collect::<anyhow::Result<Vec<_>>>()?;
    let papers: Vec<Paper> =
        exams.iter().zip(ids).map(|(exam, student)| Paper { exam, student, language: args.language }).collect();
    write(&papers, args).await?;

    let written: Vec<Written> = papers.iter().map(|paper| Written::new(paper, args)).collect();
    match &written[..] {
        [exam @ Written { student: None, .. }] => output.print(exam, || describe_one(exam, args)),
        _ => {
            let class = serde_json::json!({"seed": args.seed, "students": written});
            output.print(&class, || describe_class(written.len(), args))
        }
    }
}

async fn write(papers: &[Paper<'_>], args: &Args) -> anyhow::Result<()> {
    let pictures = !args.no_pictures && is_installed().await;
    let folder = Folder::open(&args.out, "exam")?;
    // The files are made twice, here only for their names, so that a class is never all in memory.
    for paper in papers {
        if let Some((path, _)) = paper.files(pictures)?.into_iter().find(|(path, _)| folder.is_taken(path)) {
            let advice = "move it, or choose another --out";
            return Err(bad_input(format!(
                "{} is already there, and warren exam did not write it: {advice}",
                args.show(&path)
            )));
        }
    }

    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {eta} left")?;
    let bar = ProgressBar::new(papers.len() as u64).with_style(style);
    let cores = std::thread::available_parallelism().map_or(1, NonZeroUsize::get);
    let write = async |paper: &Paper<'_>| {
        let mut drawings = Vec::new();
        for (path, content) in paper.files(pictures)? {
            match content {
                Content::Text(text) => folder.write(&path, text.as_bytes())?,
                Content::Picture(dot) => drawings.push((path, dot.source)),
            }
        }
        let failure = folder.draw(drawings, Format::Svg).await?.into_iter().flatten().next();
        bar.inc(1);
        failure.map_or(Ok(()), |failure| Err(anyhow::anyhow!(failure)))
    };
    stream::iter(papers).map(anyhow::Ok).try_for_each_concurrent(cores, write).await?;
    bar.finish_and_clear();
    folder.remove_stale()
}

async fn is_installed() -> bool {
    let graphviz = Graphviz::new("dot".into(), TIME_LIMIT);
    let missing = graphviz.render(Graph::pinned("").finish(), Format::Svg).await.is_err_and(|no| no.is(NO_GRAPHVIZ));
    if missing {
        eprintln!("{NO_PICTURES}");
    }
    !missing
}

impl Args {
    fn show(&self, path: &str) -> String {
        self.out.join(path).display().to_string()
    }
}

impl<'a> Written<'a> {
    fn new(paper: &Paper<'a>, args: &Args) -> Written<'a> {
        Written {
            student: paper.student,
            seed: &paper.exam.seed,
            handout: args.show(&paper.handout()),
            sheet: args.show(&format!("{}/{}", paper.handout(), sheet::file_name(paper.language))),
            key: args.show(&paper.kept("key/index.html")),
            orders: paper.exam.orders.len(),
            saves: &paper.exam.saves,
        }
    }
}

fn describe_one(Written { handout, key, orders, saves, .. }: &Written, args: &Args) -> String {
    format!(
        "Wrote an exam of {orders} orders, with {} reports to save.\n\n\
         Hand out   {handout}, which has the map, the armies and {}\n\
         Keep       all the rest; the answers are in {key}\n\
         Mark with  warren grade SUBMISSIONS --exam {}",
        saves.len(),
        sheet::file_name(args.language),
        args.out.display(),
    )
}

fn describe_class(count: usize, args: &Args) -> String {
    format!(
        "Wrote an exam for {}.\n\n\
         Hand out   to each student only their own folder of {}\n\
         Keep       {}; a student's answers are in ID/key/index.html there\n\
         Mark with  warren grade SUBMISSIONS --exam {}",
        if count == 1 { "1 student".to_owned() } else { format!("each of {count} students") },
        args.show(HANDOUTS),
        args.show(KEYS),
        args.out.display(),
    )
}
