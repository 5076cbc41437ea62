//! `warren grade`: a run for each student's folder, and a table of how they went.

mod folder;
mod sheet;

use std::collections::HashSet;
use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use indicatif::{ProgressBar, ProgressStyle};
use warren_engine::text::{Faults, printable};
use warren_engine::{Catalog, Game, Refusal};
use warren_sdk::{Client, Error};
use warren_tactics::Tactics;

use self::folder::Common;
use self::sheet::{Grade, Status};
use crate::run::{Options, Played, html, play, publish, read_common, write};
use warren_cli::Output;
use warren_cli::bad_input;

/// A server bounds the unfinished matches of one user, and most scripts leave theirs unfinished.
const STUDENTS_PER_GUEST: usize = 100;

#[derive(clap::Args)]
pub struct Args {
    /// A folder with a folder for each student, holding their maps and two armies
    #[arg(value_name = "DIR")]
    class: PathBuf,
    /// The orders for every student [default: each one's own script, if there is one]
    #[arg(long, value_name = "FILE")]
    script: Option<PathBuf>,
    /// The result that every student should get. Without it, only a complete expected.json of their own passes them
    #[arg(long, value_name = "FILE")]
    expect: Option<PathBuf>,
    /// Assign each map file to the layer of the last number in its name, such as capa3.map to 3
    #[arg(long)]
    layers_from_names: bool,
    /// Where to write grades.csv, index.html and each student's reports
    #[arg(long, value_name = "DIR", default_value = "grades")]
    reports: PathBuf,
    #[command(flatten)]
    pub options: Options,
}

/// The students' folders.
pub struct Class {
    students: Vec<PathBuf>,
    catalog: Catalog,
}

impl Args {
    /// Finds the students, and makes the folder for their reports.
    pub fn read(&self, catalog: Catalog) -> anyhow::Result<Class> {
        catalog.get(Tactics::INFO.name)?;
        // A fault in the grader's own files is nobody's grade.
        read_common(catalog, self.script.as_deref(), self.expect.as_deref())?;
        let students = students(self)?;
        let made = std::fs::create_dir_all(&self.reports);
        made.with_context(|| format!("the folder {} could not be made", self.reports.display()))?;
        Ok(Class { students, catalog })
    }
}

/// Grades the class, and prints the tally.
pub async fn run(client: &Client, class: &Class, args: &Args, output: Output) -> anyhow::Result<()> {
    args.options.change_guest(client).await?;
    let grades = grade_all(client, class, args).await?;
    output.print(&serde_json::json!({"students": grades}), || {
        let [page, csv] = ["index.html", "grades.csv"].map(|name| args.reports.join(name));
        format!(
            "{}.\n{}\nSee {} and {}",
            sheet::tally(&grades),
            sheet::standard(&grades, args.expect.is_some()),
            page.display(),
            csv.display()
        )
    })?;
    match grades.iter().filter(|grade| grade.status == Status::NotGraded).count() {
        0 => Ok(()),
        count => bail!("{count} could not be graded, through no fault of their files; run the command again"),
    }
}

fn students(args: &Args) -> anyhow::Result<Vec<PathBuf>> {
    let class = args.class.display();
    let mut students = folder::entries(&args.class).map_err(|error| bad_input(format!("{class}: {error}")))?;
    let reports = args.reports.canonicalize().ok();
    if reports.is_some() && reports == args.class.canonicalize().ok() {
        return Err(bad_input("--reports must not be the students' own folder"));
    }
    // An archive is listed too, so that whoever handed it in is not passed over in silence.
    students.retain(|path| (path.is_dir() || folder::is_archive(path)) && path.canonicalize().ok() != reports);
    if students.is_empty() {
        return Err(bad_input(format!("{class} has no folders; give each student's files a folder of their own")));
    }
    Ok(students)
}

async fn grade_all(client: &Client, class: &Class, args: &Args) -> anyhow::Result<Vec<Grade>> {
    let Class { students, catalog } = class;
    let style = ProgressStyle::with_template("{bar:30} {pos}/{len} {wide_msg} {eta} left")?;
    let bar = ProgressBar::new(students.len() as u64).with_style(style);
    let (mut grades, mut said) = (Vec::new(), HashSet::new());
    for student in students {
        if (grades.len() + 1) % STUDENTS_PER_GUEST == 0 {
            args.options.change_guest(client).await?;
        }
        let name = printable(&folder::name(student));
        bar.set_message(name.clone());
        // Numbered, so that the folder's name is safe in a link and unique whatever the student's is.
        let safe: String = name.chars().map(|c| if c.is_alphanumeric() { c } else { '-' }).take(40).collect();
        let place = format!("{:03}-{safe}", grades.len() + 1);
        let grade = match grade(client, *catalog, student, &name, &args.reports.join(&place), args).await {
            Ok((played, remarks)) => {
                for remark in remarks.iter().filter(|remark| said.insert((*remark).clone())) {
                    bar.suspend(|| eprintln!("warning: {remark}"));
                }
                Grade::of(name, place, &played, remarks)
            }
            // The SDK has waited minutes already, and would wait as long for every other student.
            Err(error) if matches!(error.downcast_ref(), Some(Error::Unreachable(_))) => {
                return Err(error.context(format!("grading stopped at {name}")));
            }
            Err(error) => Grade::failed(name, place, &error, &args.reports)?,
        };
        bar.suspend(|| eprintln!("[{}/{}] {}: {}", grades.len() + 1, students.len(), grade.student, grade.status));
        bar.inc(1);
        grades.push(grade);
        // After each student, so that an interrupted class keeps what was done.
        write(&args.reports, "grades.csv", &sheet::csv(&grades)?)?;
        write(
            &args.reports,
            "index.html",
            sheet::index(&grades, args.expect.is_some(), args.options.readings()).as_bytes(),
        )?;
    }
    bar.finish_and_clear();
    Ok(grades)
}

async fn grade(
    client: &Client,
    catalog: Catalog,
    student: &Path,
    name: &str,
    out: &Path,
    args: &Args,
) -> anyhow::Result<(Played, Vec<String>)> {
    let (script, expect) = (args.script.as_deref(), args.expect.as_deref());
    let common = Common { script, expect, layers_from_names: args.layers_from_names };
    let inputs = folder::find(student, common, catalog)?.read(catalog)?;
    let mut played = play(client, inputs, args.options.readings()).await?;
    if let Some(comparison) = &mut played.comparison {
        comparison.own = expect.is_none();
    }
    let remarks = publish(client, &played, &args.options, name, out, false).await?;
    Ok((played, remarks))
}

impl Grade {
    /// A student whose match was not played. Their page says why.
    fn failed(student: String, place: String, error: &anyhow::Error, reports: &Path) -> anyhow::Result<Grade> {
        let faults = match error.downcast_ref() {
            Some(Error::Refused(Refusal { faults: Some(faults), .. })) => Some(&**faults),
            _ => error.downcast_ref::<Faults>(),
        };
        let (status, details) = match faults {
            Some(faults) => (Status::Faults, faults.iter().map(|fault| fault.summary()).collect()),
            None => (Status::NotGraded, vec![printable(&format!("{error:#}"))]),
        };
        let page = html::page(&student, html::notice("bad", "The match was not played", &format!("{error:#}")));
        let folder = reports.join(&place);
        std::fs::create_dir_all(&folder)
            .with_context(|| format!("the folder {} could not be made", folder.display()))?;
        write(&folder, "index.html", page.as_bytes())?;
        Ok(Grade { student, status, details, warnings: Vec::new(), reports: place, result: None, comparison: None })
    }
}
