//! `warren grade`: from what a class handed in to marks, feedback, and the files that its platform takes back.

mod args;
mod examine;
mod input;
mod marking;
mod output;
mod replay;
mod result;

use std::collections::HashSet;
use std::pin::pin;
use std::sync::Arc;

use anyhow::bail;
use futures_util::{StreamExt, stream};
use indicatif::{ProgressBar, ProgressStyle};
use warren_cli::Output;
use warren_engine::Catalog;
use warren_sdk::Client;
use warren_tactics::Readings;
use warren_tactics::reports::Language;

pub use self::args::Args;
use self::examine::Examined;
use self::input::Download;
use self::marking::{ByHand, Rubric, Standard};
use self::output::{Import, Writer};
use self::replay::{Replayer, Run};
use self::result::{Grade, Status};

/// A class, and all that it is graded by.
pub struct Class {
    download: Download,
    standard: Standard,
    /// Which of the standard's exams each student took.
    exams: Vec<Option<usize>>,
    rubric: Rubric,
    by_hand: ByHand,
    import: Option<Import>,
    /// The preferred ones.
    readings: Readings,
    language: Language,
    catalog: Catalog,
}

/// Grades the class, and prints the tally. `client` is for students' own files, if [`Args::needs_server`].
pub async fn run(client: Option<&Client>, class: Class, args: &Args, output: Output) -> anyhow::Result<()> {
    let class = Arc::new(class);
    let writer = Writer::open(&class, args)?;
    let replayer = client.map(|client| Replayer::new(client, &args.options, args.expect.is_some()));
    let mut grades = Vec::new();
    let graded = grade_all(&class, replayer.as_ref(), &writer, &mut grades).await;
    // A class that was cut short keeps what was done, but gives its platform nothing.
    writer.class(&grades)?;
    graded?;
    let summary = writer.finish(&grades)?;
    summary.warnings.iter().for_each(|warning| eprintln!("warning: {warning}"));
    output.print(&serde_json::json!({"students": grades}), || summary.text)?;
    match grades.iter().filter(|grade| grade.status == Status::NotGraded).count() {
        0 => Ok(()),
        count => bail!("{count} could not be graded, through no fault of their files; run the command again"),
    }
}

async fn grade_all(
    class: &Arc<Class>,
    replayer: Option<&Replayer<'_>>,
    writer: &Writer<'_>,
    grades: &mut Vec<Grade>,
) -> anyhow::Result<()> {
    let students = class.download.students.len();
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg} {eta} left")?;
    let bar = ProgressBar::new(students as u64).with_style(style);
    // Students come out in order, so with some to spare no core waits for a slow one.
    let at_once = std::thread::available_parallelism().map_or(1, usize::from) + 2;
    let mut graded =
        pin!(stream::iter(0..students).map(|place| grade(class, place, replayer, writer)).buffered(at_once));
    let mut said = HashSet::new();
    while let Some(grade) = graded.next().await {
        let grade = grade?;
        bar.suspend(|| {
            let new = grade.remarks.iter().filter(|remark| said.insert((*remark).clone()));
            new.for_each(|remark| eprintln!("warning: {remark}"));
            eprintln!("[{}/{students}] {}: {}", grades.len() + 1, grade.student, grade.status);
        });
        bar.set_message(grade.student.clone());
        bar.inc(1);
        grades.push(grade);
        writer.class_now_and_then(grades)?;
    }
    bar.finish_and_clear();
    Ok(())
}

async fn grade(
    class: &Arc<Class>,
    place: usize,
    replayer: Option<&Replayer<'_>>,
    writer: &Writer<'_>,
) -> anyhow::Result<Grade> {
    let (student, shared) = (&class.download.students[place], Arc::clone(class));
    let (mut examined, mut run) = match tokio::task::spawn_blocking(move || shared.examine(place)).await {
        Ok(examined) => (examined, None),
        Err(failure) => (Examined::failed(class, student), Some(Run::failed(&failure.into()))),
    };
    if let Some((inputs, replayer)) = examined.own_match.take().zip(replayer) {
        run = Some(replayer.play(inputs, student, &writer.folder).await?);
    }
    let pictures = std::mem::take(&mut examined.pictures);
    let mut grade = Grade::new(student, examined, run, class.language);
    writer.student(&mut grade, pictures).await?;
    Ok(grade)
}
