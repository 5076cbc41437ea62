//! `warren roster`

use std::fs::{self, File};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};

use anyhow::Context;
use warren_cli::{bad_input, columns};
use warren_engine::text::{Faults, MAX_FILE_BYTES};
use warren_protocol::Blob;
use warren_protocol::admission::{Enrol, EnrolledStudent, Enrolment, EnrolmentStatus};
use warren_protocol::reasons::UNAVAILABLE;
use warren_runtime::Failure;

use super::signup_code::{Site, open};
use crate::settings::Settings;
use crate::{App, private};

/// Each with its name in a preview, and in the count.
const STATUSES: [(EnrolmentStatus, &str); 5] = [
    (EnrolmentStatus::New, "new"),
    (EnrolmentStatus::Renewed, "renewed"),
    (EnrolmentStatus::Waiting, "waiting"),
    (EnrolmentStatus::Active, "active"),
    (EnrolmentStatus::Withheld, "withheld"),
];

#[derive(clap::Args)]
pub struct Args {
    /// A CSV from Moodle, Canvas or Blackboard, or a list with a student a line; - for standard input
    file: PathBuf,
    /// A new file for the links; - for standard output [default: links.csv, or standard output if FILE is -]
    #[arg(long, value_name = "FILE")]
    out: Option<PathBuf>,
    /// Also replace the links of those who have not set a password yet
    #[arg(long)]
    renew: bool,
    /// List what would be done, and change nothing
    #[arg(long)]
    dry_run: bool,
    #[command(flatten)]
    site: Site,
    /// Why, for the audit log
    #[arg(long, value_name = "TEXT")]
    reason: Option<String>,
}

pub async fn run(Args { file, out, renew, dry_run, site, reason }: Args, app: &App) -> anyhow::Result<()> {
    let settings = Settings::load(app)?;
    let (name, data) = load(&file)?;
    let (operator, site) = (open(&settings).await?, site.address(&settings)?);
    let request = Enrol { name, file: data, site, renew, dry_run, reason };
    if dry_run {
        let enrolment = operator.enrol(request).await?;
        let preview = || format!("{}\n\n{}\nNothing was changed.", table(&enrolment.students), summary(&enrolment));
        return app.output.print(&enrolment, preview);
    }
    if !settings.accounts.members_only {
        eprintln!("warning: anyone can read these students' nicknames, unless the server has accounts.members_only");
    }

    // Opened first: a link that cannot be written is lost.
    let is_piped = is_dash(out.as_ref().unwrap_or(&file));
    let sheet_file = if is_piped { None } else { Some(create(out)?) };
    let enrolled = operator.enrol(request).await;
    let sheet = enrolled.as_ref().ok().and_then(|it| it.sheet.as_ref());
    let written = write(sheet, sheet_file, app.output.json);
    let enrolment = enrolled.map_err(|failure| match failure {
        Failure::Refused(refusal) if !refusal.is(UNAVAILABLE) => anyhow::Error::from(refusal),
        failure => anyhow::Error::from(failure).context(START_AGAIN),
    })?;
    let report = format!("{}\n{}", summary(&enrolment), written.context(START_AGAIN)?);
    if is_piped && !app.output.json {
        eprintln!("{report}");
        return Ok(());
    }
    app.output.print(&enrolment, || report)
}

const START_AGAIN: &str = "accounts may have been made whose links are lost; run this again with --renew";

fn is_dash(path: &Path) -> bool {
    path.as_os_str() == "-"
}

fn load(path: &Path) -> anyhow::Result<(String, Blob)> {
    if !is_dash(path) {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        return Ok((name, warren_cli::files::load(path).map_err(Faults::from)?.data));
    }
    let mut bytes = Vec::new();
    io::stdin().take(MAX_FILE_BYTES as u64 + 1).read_to_end(&mut bytes)?;
    Ok(("standard input".to_owned(), Blob(bytes)))
}

/// Never an existing file, which may hold links that are still to be sent.
fn create(out: Option<PathBuf>) -> anyhow::Result<(PathBuf, File)> {
    let numbered = (2..).map(|number: u32| format!("links-{number}.csv"));
    let unused = || ["links.csv".to_owned()].into_iter().chain(numbered).map(PathBuf::from).find(|it| !it.exists());
    let path = out.or_else(unused).unwrap_or_default();
    match private::for_owner().create_new(true).open(&path) {
        Ok(file) => Ok((path, file)),
        Err(error) => Err(bad_input(format!("{}: {error}; name a new file with --out", path.display()))),
    }
}

/// Says where the links are. With `--json` and no file, they are only in the JSON.
fn write(sheet: Option<&Blob>, file: Option<(PathBuf, File)>, json: bool) -> anyhow::Result<String> {
    let Some(Blob(sheet)) = sheet else {
        file.map(|(path, _)| fs::remove_file(path)).transpose()?;
        return Ok("There are no new links.".to_owned());
    };
    let advice = "Each works once, and cannot be shown again.";
    let Some((path, mut file)) = file else {
        private::close_output();
        if !json {
            io::stdout().write_all(sheet).map_err(|error| anyhow::anyhow!("standard output: {error}"))?;
        }
        return Ok(format!("The links are on standard output. {advice}"));
    };
    file.write_all(sheet).and_then(|()| file.sync_all()).with_context(|| path.display().to_string())?;
    Ok(format!("The links are in {}. {advice}", path.display()))
}

fn summary(Enrolment { students, skipped, .. }: &Enrolment) -> String {
    let count = |status| students.iter().filter(|it| it.status == status).count();
    let counts = STATUSES.iter().filter(|(status, _)| count(*status) > 0);
    let counts: Vec<String> = counts.map(|(status, word)| format!("{} {word}", count(*status))).collect();
    let mut lines = vec![format!("Students: {}.", counts.join(", "))];
    lines.extend(skipped.iter().map(|name| format!("Left out as a test student: {name}")));
    let withheld = students.iter().filter(|it| it.status == EnrolmentStatus::Withheld);
    lines.extend(withheld.map(|it| format!("Withheld, as banned or unclear: {}", it.name)));
    if count(EnrolmentStatus::Waiting) > 0 {
        lines.push("Those who are waiting have not used their links. For new ones, add --renew.".to_owned());
    }
    lines.join("\n")
}

fn table(students: &[EnrolledStudent]) -> String {
    let row = |EnrolledStudent { name, id, email, nickname, status, .. }: &EnrolledStudent| {
        let status = STATUSES.iter().find(|(known, _)| known == status).map(|(_, word)| *word);
        [Some(name.as_str()), id.as_deref(), email.as_deref(), Some(nickname.as_str()), status]
            .map(|cell| cell.unwrap_or_default().to_owned())
    };
    columns(["name", "id", "email", "nickname", "status"], &students.iter().map(row).collect::<Vec<_>>())
}
