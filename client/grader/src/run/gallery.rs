//! Every report of a match, fetched and written to a folder with the page that shows them.

use anyhow::bail;
use serde_json::{Value, json};
use warren_engine::{Refusal, ReportRequest};
use warren_protocol::MatchId;
use warren_protocol::content::BoardQuery;
use warren_protocol::reports::{Format, GetReport, Report};
use warren_sdk::{Client, Error};
use warren_tactics::{Answer, Query};

use super::{Options, Played, page, steps};
use crate::output::{Folder, extension};

pub const INDEX: &str = "index.html";
pub const STEPS: &str = "steps.html";

/// Where a match's reports go.
#[derive(Clone, Copy)]
pub struct Destination<'a> {
    pub folder: &'a Folder,
    /// Goes before each file's name: empty, or a subfolder with its slash.
    pub prefix: &'a str,
    /// The name of the page that shows them.
    pub page: &'a str,
    /// Whether there is also a page that steps through the match.
    pub with_steps: bool,
}

/// One report, and what became of it.
pub struct Figure {
    pub section: &'static str,
    pub caption: String,
    request: ReportRequest,
    /// Its files' name, without the extension.
    stem: String,
    pub source: Option<String>,
    pub picture: Option<String>,
    /// Why it is missing, or only a part.
    pub remark: Option<String>,
}

/// Writes the reports, `result.json` and the pages. Returns what there is to say of reports that fell short.
pub async fn publish(
    client: &Client,
    played: &Played,
    options: &Options,
    title: &str,
    to: Destination<'_>,
) -> anyhow::Result<Vec<String>> {
    let id = &played.outcome.id;
    let mut figures = plan(&layers(client, id).await?, options);
    let downloader = Downloader { client, id, options, to };
    let mut sources = Vec::new();
    for figure in &mut figures {
        sources.extend(downloader.source(figure).await?.map(|source| (figure, source)));
    }
    if options.format != Format::Dot {
        downloader.draw(sources).await?;
    }
    to.write("result.json", serde_json::to_string_pretty(&played.result())?.as_bytes())?;
    if to.with_steps {
        let shown = played.steps.partition_point(|step| options.at.is_none_or(|at| step.change.number <= at));
        let title = format!("{title}, {}", options.language.pick("step by step", "paso a paso"));
        to.write(STEPS, steps::page(&title, &played.setup, &played.steps[..shown], options.language)?.as_bytes())?;
    }
    to.write(to.page, page::render(title, played, &figures, options, to.with_steps).as_bytes())?;

    let mut remarks: Vec<String> = figures.into_iter().filter_map(|figure| figure.remark).collect();
    remarks.sort();
    remarks.dedup();
    Ok(remarks)
}

impl Destination<'_> {
    fn write(&self, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
        self.folder.write(&format!("{}{name}", self.prefix), bytes)
    }
}

async fn layers(client: &Client, id: &MatchId) -> anyhow::Result<Vec<u32>> {
    let query = BoardQuery { id: id.clone(), query: json!(Query::Terrain { layer: None }), at: None };
    match serde_json::from_str(client.call(&query).await?.get())? {
        Answer::Terrain { layers, .. } => Ok(layers),
        _ => bail!("the server answered another question than the one asked"),
    }
}

fn plan(layers: &[u32], options: &Options) -> Vec<Figure> {
    let say = |english, spanish| options.language.pick(english, spanish);
    let figure = |section, caption: &str, stem: &str, request: ReportRequest| {
        let request = request.with("language", json!(options.language));
        let (caption, stem) = (caption.to_owned(), stem.to_owned());
        Figure { section, caption, request, stem, source: None, picture: None, remark: None }
    };
    let matrix = |view: &str, layer: Option<u32>| {
        ReportRequest::named("matrix").with("view", view).with("layer", layer).with("window", json!(options.window))
    };
    let trees = [1, 2].map(|player| {
        let request = ReportRequest::named("army").with("player", player).with("depth", json!(options.depth));
        let caption = format!("{} {player}", say("Player", "Jugador"));
        figure(say("Army trees", "Árboles de los ejércitos"), &caption, &format!("army{player}"), request)
    });
    let views = [("functional", say("functional", "funcional")), ("logical", say("logical", "lógica"))];
    let merged = views.map(|(view, name)| {
        let caption = options.language.pick(format!("The {name} view"), format!("La vista {name}"));
        figure(say("Merged map", "Mapa unido"), &caption, view, matrix(view, None))
    });
    let caption = say("Next and previous", "Siguiente y anterior");
    let ring = figure(say("Layer ring", "Anillo de capas"), caption, "layers", ReportRequest::named("layers"));
    let alone = layers.iter().flat_map(|&layer| {
        views.map(|(view, name)| {
            let (caption, stem) = (format!("{} {layer}, {name}", say("Layer", "Capa")), format!("layer{layer}-{view}"));
            figure(say("Each layer", "Cada capa"), &caption, &stem, matrix(view, Some(layer)))
        })
    });
    trees.into_iter().chain(merged).chain([ring]).chain(alone).collect()
}

struct Downloader<'a> {
    client: &'a Client,
    id: &'a MatchId,
    options: &'a Options,
    to: Destination<'a>,
}

impl Downloader<'_> {
    /// Writes a report's DOT, and returns it. A refusal spoils only its own report. What is too large is drawn in the
    /// window that the refusal advises.
    async fn source(&self, figure: &mut Figure) -> anyhow::Result<Option<String>> {
        let mut fetched = self.fetch(figure, Format::Dot).await?;
        if let Some((refusal, (field, value))) = fetched.as_ref().err().and_then(|no| Some((no, advice(no)?))) {
            figure.remark = Some(format!("Only a part is drawn; choose it with --{field}. {refusal}"));
            figure.request.params.insert(field.to_owned(), value);
            fetched = self.fetch(figure, Format::Dot).await?;
        }
        let Ok(report) = fetched.inspect_err(|refusal| figure.remark = Some(refusal.to_string())) else {
            return Ok(None);
        };
        self.to.write(figure.source.insert(format!("{}.dot", figure.stem)), &report.data.0)?;
        Ok(Some(String::from_utf8(report.data.0)?))
    }

    /// A throw-away server would run this machine's Graphviz once for each picture, so they are drawn here in one go.
    async fn draw(&self, sources: Vec<(&mut Figure, String)>) -> anyhow::Result<()> {
        let format = self.options.format;
        let name = |figure: &Figure| format!("{}.{}", figure.stem, extension(format));
        let (figures, sources): (Vec<_>, Vec<_>) = sources.into_iter().unzip();
        let mut failures = Vec::new();
        if self.options.server.is_some() {
            for figure in &figures {
                failures.push(match self.fetch(figure, format).await? {
                    Ok(picture) => self.to.write(&name(figure), &picture.data.0).map(|()| None)?,
                    Err(refusal) => Some(refusal.to_string()),
                });
            }
        } else {
            let paths = figures.iter().map(|figure| format!("{}{}", self.to.prefix, name(figure)));
            failures = self.to.folder.draw(paths.zip(sources).collect(), format).await?;
        }
        for (figure, failure) in figures.into_iter().zip(failures) {
            figure.picture = failure.is_none().then(|| name(figure));
            figure.remark = failure.or(figure.remark.take());
        }
        Ok(())
    }

    /// The report, or why the server would not draw it.
    async fn fetch(&self, figure: &Figure, format: Format) -> anyhow::Result<Result<Report, Refusal>> {
        let (id, request) = (self.id.clone(), figure.request.clone());
        match self.client.call(&GetReport { id, format, at: self.options.at, viewer: None, request }).await {
            Ok(report) => Ok(Ok(report)),
            Err(Error::Refused(refusal)) => Ok(Err(refusal)),
            Err(error) => Err(error.into()),
        }
    }
}

/// The field that would make a report small enough, and its value.
fn advice(refusal: &Refusal) -> Option<(&'static str, Value)> {
    if refusal.is(warren_tactics::refusal::MATRIX_TOO_LARGE) {
        Some(("window", refusal.params.get("window")?.as_str().into()))
    } else if refusal.is(warren_tactics::refusal::TREE_TOO_LARGE) {
        Some(("depth", refusal.params.get("depth")?.parse::<u32>().ok()?.into()))
    } else {
        None
    }
}
