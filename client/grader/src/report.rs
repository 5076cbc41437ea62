//! `warren report`

use std::io::{IsTerminal, Write, stdout};
use std::path::PathBuf;
use std::str::FromStr;

use anyhow::{Context, anyhow};
use serde_json::{Value, json};
use warren_engine::ReportRequest;
use warren_protocol::reasons::{DRAWING_FAILED, NO_GRAPHVIZ, REPORTS_BUSY};
use warren_protocol::reports::{Format, GetReport};
use warren_protocol::tournaments::GetBracket;
use warren_protocol::{MatchId, TournamentId};
use warren_sdk::Client;
use warren_tactics::reports::{Language, MatrixView, Window};

use warren_cli::Output;
use warren_cli::bad_input;
use warren_cli::by_name;

#[derive(clap::Args)]
pub struct Args {
    /// The match's id, as `warren run` prints it, or a tournament's
    #[arg(value_name = "MATCH")]
    id: Subject,
    /// For Tactics: matrix, layers or army. Other games have their own. For a tournament: bracket
    report: String,
    /// The server, as http://… or amqp://…
    #[arg(long, value_name = "URL", default_value = "http://127.0.0.1:8080")]
    pub server: String,
    /// A login's token, to see a private match or your own secrets [default: a spectator]
    #[arg(long)]
    pub token: Option<String>,
    /// The file to write [default: standard output]
    #[arg(long, short, value_name = "FILE")]
    out: Option<PathBuf>,
    /// dot, svg, png or pdf [default: the extension of --out, or svg]
    #[arg(long, value_parser = by_name::<Format>)]
    format: Option<Format>,
    /// Draw the match as it was after this event. Tactics names the event, and marks what it changed
    #[arg(long, value_name = "EVENT")]
    at: Option<u64>,
    /// army: whose tree, 1 or 2
    #[arg(long)]
    player: Option<u8>,
    /// army: only the subtree of this troop
    #[arg(long, value_name = "ID")]
    root: Option<String>,
    /// army: only this many levels
    #[arg(long, value_name = "LEVELS")]
    depth: Option<u32>,
    /// matrix: functional or logical [default: functional]
    #[arg(long, value_parser = by_name::<MatrixView>)]
    view: Option<MatrixView>,
    /// matrix: one layer alone [default: all merged]
    #[arg(long)]
    layer: Option<u32>,
    /// matrix: only these cells, such as 1,1,40x30
    #[arg(long, value_name = "X,Y,WxH", allow_hyphen_values = true)]
    window: Option<Window>,
    /// Tactics: en or es [default: en]
    #[arg(long, value_parser = by_name::<Language>)]
    language: Option<Language>,
}

/// What a report is of.
#[derive(Clone)]
enum Subject {
    Match(MatchId),
    Tournament(TournamentId),
}

impl FromStr for Subject {
    type Err = &'static str;

    fn from_str(id: &str) -> Result<Subject, Self::Err> {
        id.parse().map(Subject::Tournament).or_else(|_| id.parse().map(Subject::Match))
    }
}

impl Args {
    /// Finds the mistakes that need no server.
    pub fn check(&self) -> anyhow::Result<()> {
        let format = self.format()?;
        if self.out.is_none() && matches!(format, Format::Png | Format::Pdf) && stdout().is_terminal() {
            return Err(bad_input("that format cannot be shown in a terminal; name a file with --out"));
        }
        let is_plain_bracket = self.request() == ReportRequest::named("bracket") && self.at.is_none();
        if matches!(self.id, Subject::Tournament(_)) && !is_plain_bracket {
            return Err(bad_input("a tournament has one report, bracket, which is drawn whole and as it stands now"));
        }
        Ok(())
    }

    fn format(&self) -> anyhow::Result<Format> {
        match (self.format, self.out.as_ref().and_then(|out| out.extension())) {
            (Some(format), _) => Ok(format),
            (None, None) => Ok(Format::default()),
            (None, Some(extension)) => by_name(&extension.to_string_lossy())
                .map_err(|_| bad_input("name the file .dot, .svg, .png or .pdf, or say which with --format")),
        }
    }

    fn request(&self) -> ReportRequest {
        let fields = [
            ("player", json!(self.player)),
            ("root", json!(self.root)),
            ("depth", json!(self.depth)),
            ("view", json!(self.view)),
            ("layer", json!(self.layer)),
            ("window", json!(self.window)),
            ("language", json!(self.language)),
        ];
        let given = fields.into_iter().filter(|(_, value)| *value != Value::Null);
        given.fold(ReportRequest::named(&self.report), |request, (name, value)| request.with(name, value))
    }
}

/// Fetches the report, and writes it where it was asked for.
pub async fn run(client: &Client, args: &Args, output: Output) -> anyhow::Result<()> {
    let format = args.format()?;
    let report = match args.id.clone() {
        Subject::Match(id) => {
            client.call(&GetReport { id, format, at: args.at, viewer: None, request: args.request() }).await
        }
        Subject::Tournament(tournament) => client.call(&GetBracket { tournament, format }).await,
    };
    let report = report.map_err(|error| {
        // Nothing was wrong with the request, so these are not bad input.
        if [NO_GRAPHVIZ, REPORTS_BUSY, DRAWING_FAILED].into_iter().any(|reason| error.is(reason)) {
            anyhow!("{error}")
        } else {
            error.into()
        }
    })?;

    let Some(out) = &args.out else { return Ok(stdout().write_all(&report.data.0)?) };
    let name = out.display().to_string();
    std::fs::write(out, &report.data.0).with_context(|| format!("{name} could not be written"))?;
    let written = json!({"file": name, "content_type": report.content_type, "bytes": report.data.0.len()});
    output.print(&written, || format!("Wrote {name}"))
}
