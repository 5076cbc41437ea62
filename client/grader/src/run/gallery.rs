//! Every report of a match, fetched and written to a folder with the page that shows them.

use std::fs::read_to_string;
use std::path::Path;
use std::time::Duration;

use anyhow::{Context, bail};
use serde_json::{Value, json};
use warren_engine::{Refusal, ReportRequest};
use warren_graphviz::Graphviz;
use warren_protocol::MatchId;
use warren_protocol::content::BoardQuery;
use warren_protocol::reasons::NO_GRAPHVIZ;
use warren_protocol::reports::{Format, GetReport, Report};
use warren_sdk::{Client, Error};
use warren_tactics::reports::Language;
use warren_tactics::{Answer, Query};

use super::{Options, Played, page, stale, steps};

pub const INDEX: &str = "index.html";
pub const STEPS: &str = "steps.html";

const TIME_LIMIT: Duration = Duration::from_secs(25);
const HOW_TO_DRAW: &str = "the server has no Graphviz, so the reports are DOT only. Install it (apt install graphviz, \
                           or brew install graphviz) and run again, or draw one with: dot -Tsvg -O FILE.dot";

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

/// Writes the reports, `result.json` and `index.html` in place of any earlier run's, and `with_steps` the page that steps
/// through the match. Returns what there is to say of reports that fell short.
pub async fn publish(
    client: &Client,
    played: &Played,
    options: &Options,
    title: &str,
    folder: &Path,
    with_steps: bool,
) -> anyhow::Result<Vec<String>> {
    std::fs::create_dir_all(folder).with_context(|| format!("the folder {} could not be made", folder.display()))?;
    let id = &played.outcome.id;
    let mut figures = plan(&layers(client, id).await?, options);
    stale::remove(folder)?;
    let downloader = Downloader { client, id, options, folder };
    for figure in &mut figures {
        downloader.obtain(figure).await?;
    }
    downloader.draw(&mut figures).await?;
    write(folder, "result.json", serde_json::to_string_pretty(&played.result())?.as_bytes())?;
    if with_steps {
        let shown = played.steps.partition_point(|step| options.at.is_none_or(|at| step.change.number <= at));
        let title = format!("{title}, {}", options.language.pick("step by step", "paso a paso"));
        write(folder, STEPS, steps::page(&title, &played.setup, &played.steps[..shown], options.language)?.as_bytes())?;
    }
    write(folder, INDEX, page::render(title, played, &figures, options, with_steps).as_bytes())?;

    let mut remarks: Vec<String> = figures.into_iter().filter_map(|figure| figure.remark).collect();
    remarks.sort();
    remarks.dedup();
    Ok(remarks)
}

/// Writes one of a folder's files.
fn write(folder: &Path, name: &str, bytes: &[u8]) -> anyhow::Result<()> {
    let path = folder.join(name);
    std::fs::write(&path, bytes).with_context(|| format!("{} could not be written", path.display()))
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
        // A server of an earlier release knows no `language`, and can still draw in English.
        let language = (options.language != Language::En).then(|| json!(options.language));
        let request = language.into_iter().fold(request, |request, language| request.with("language", language));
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
    folder: &'a Path,
}

impl Downloader<'_> {
    /// A refusal spoils only its own report. What is too large is drawn in the window that the refusal advises.
    async fn obtain(&self, figure: &mut Figure) -> anyhow::Result<()> {
        let mut source = self.save(figure, Format::Dot).await?;
        if let Some((refusal, (field, value))) = source.as_ref().err().and_then(|no| Some((no, advice(no)?))) {
            figure.remark = Some(format!("Only a part is drawn; choose it with --{field}. {refusal}"));
            figure.request.params.insert(field.to_owned(), value);
            source = self.save(figure, Format::Dot).await?;
        }
        match source {
            Ok(name) => figure.source = Some(name),
            Err(refusal) => figure.remark = Some(refusal.to_string()),
        }
        Ok(())
    }

    /// A throw-away server would run this machine's Graphviz once for each picture, so they are drawn here in one go.
    async fn draw(&self, figures: &mut [Figure]) -> anyhow::Result<()> {
        let format = self.options.format;
        let mut figures: Vec<_> =
            figures.iter_mut().filter(|it| it.source.is_some() && format != Format::Dot).collect();
        let mut pictures = Vec::new();
        if self.options.server.is_some() {
            for figure in &figures {
                pictures.push(self.save(figure, format).await?);
            }
        } else {
            let sources = figures.iter().flat_map(|it| &it.source).map(|name| read_to_string(self.folder.join(name)));
            let drawn =
                Graphviz::new("dot".into(), TIME_LIMIT).render_all(sources.collect::<Result<_, _>>()?, format).await;
            for (figure, report) in figures.iter().zip(drawn) {
                pictures.push(self.keep(figure, format, report)?);
            }
        }
        for (figure, picture) in figures.iter_mut().zip(pictures) {
            match picture {
                Ok(name) => figure.picture = Some(name),
                Err(refusal) if refusal.is(NO_GRAPHVIZ) => figure.remark = Some(HOW_TO_DRAW.to_owned()),
                Err(refusal) => figure.remark = Some(refusal.to_string()),
            }
        }
        Ok(())
    }

    /// The name of the file written, or why the server would not draw it.
    async fn save(&self, figure: &Figure, format: Format) -> anyhow::Result<Result<String, Refusal>> {
        let request = figure.request.clone();
        match self
            .client
            .call(&GetReport { id: self.id.clone(), format, at: self.options.at, viewer: None, request })
            .await
        {
            Ok(report) => self.keep(figure, format, Ok(report)),
            Err(Error::Refused(refusal)) => Ok(Err(refusal)),
            Err(error) => Err(error.into()),
        }
    }

    fn keep(
        &self,
        figure: &Figure,
        format: Format,
        drawn: Result<Report, Refusal>,
    ) -> anyhow::Result<Result<String, Refusal>> {
        let name = format!("{}.{}", figure.stem, json!(format).as_str().unwrap_or_default());
        if let Ok(report) = &drawn {
            write(self.folder, &name, &report.data.0)?;
        }
        Ok(drawn.map(|_| name))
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
