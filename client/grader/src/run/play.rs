//! Playing a script as any client would. The SDK resends under the same ids, so a run outlasts a restart of the server.

use std::collections::BTreeMap;

use anyhow::{Context, bail};
use serde::Serialize;
use serde_json::json;
use warren_engine::Game;
use warren_engine::text::{Fault, Source};
use warren_protocol::content::{ArmyQuery, BoardQuery, Upload};
use warren_protocol::lobby::{CreateTable, SeatPlan};
use warren_protocol::matches::{Act, Visibility};
use warren_protocol::reasons::INTERNAL;
use warren_protocol::{MatchId, Refusal, Seat};
use warren_sdk::{Client, Error, Watcher};
use warren_tactics::reports::Change;
use warren_tactics::{ARMY_SLOTS, Answer, Armies, Details, MAP_SLOT, Options, Query, Readings, Setup, Tactics};

use super::compare::Comparison;
use super::inputs::{Inputs, Script};
use super::outcome::{Outcome, Survivor};
use super::trace::Step;

/// A script, played to its end or to its first illegal order.
pub struct Played {
    pub setup: Setup,
    pub outcome: Outcome,
    pub warnings: Vec<Fault>,
    pub steps: Vec<Step>,
    /// The order that stopped it.
    pub illegal: Option<Fault>,
    /// Absent if nothing was expected, or the script did not end.
    pub comparison: Option<Comparison>,
}

/// What `--json` prints.
#[derive(Serialize)]
struct Printed<'a> {
    #[serde(flatten)]
    outcome: &'a Outcome,
    #[serde(skip_serializing_if = "Option::is_none")]
    comparison: Option<&'a Comparison>,
}

impl Played {
    /// The result, with its comparison if there was one.
    pub fn result(&self) -> impl Serialize {
        Printed { outcome: &self.outcome, comparison: self.comparison.as_ref() }
    }
}

pub async fn play(client: &Client, inputs: Inputs, options: &super::Options) -> anyhow::Result<Played> {
    let readings = options.readings();
    let setup = inputs.setup(readings)?;
    let Inputs { map, armies: [first, second], script, expected } = inputs;
    let uploads = [(MAP_SLOT, map), (ARMY_SLOTS[0], first), (ARMY_SLOTS[1], second)];
    let (id, warnings) = start(client, uploads, readings).await?;
    let mut watcher = client.watch(&id, None).await?;
    let mut steps = Vec::new();
    let illegal = follow(client, &mut watcher, &script, &setup, &mut steps).await?;
    let outcome = survey(client, &watcher, readings).await?;
    let comparison = expected
        .filter(|_| illegal.is_none())
        .map(|expected| expected.compare(&outcome, !steps.is_empty(), options.language));
    Ok(Played { setup, outcome, warnings, steps, illegal, comparison })
}

/// Uploads the files and takes both seats. The match is unlisted: whoever has its id can get its reports.
async fn start(
    client: &Client,
    uploads: [(&str, Upload); 3],
    readings: Readings,
) -> anyhow::Result<(MatchId, Vec<Fault>)> {
    let (mut content, mut warnings) = (BTreeMap::new(), Vec::new());
    for (slot, upload) in &uploads {
        let kept = client.call(upload).await?;
        content.insert((*slot).to_owned(), kept.item.id);
        warnings.extend(kept.warnings);
    }
    let request = CreateTable {
        game: Tactics::INFO.name.to_owned(),
        seats: vec![SeatPlan::Me { pick: None }; 2],
        options: json!(Options { readings, quiet_limit: false, ..Options::default() }),
        content,
        visibility: Visibility::Unlisted,
        pace: Default::default(),
        rated: false,
        stand_ins: false,
    };
    let files = uploads.iter().flat_map(|(_, upload)| &upload.files);
    let sources: Vec<Source> = files.filter_map(|file| Source::decode(&file.name, &file.data.0).ok()).collect();
    let mut table = match client.call(&request).await {
        Err(Error::Refused(Refusal { faults: Some(mut faults), .. })) => {
            faults.iter_mut().for_each(|fault| requote(fault, &sources));
            return Err((*faults).into());
        }
        table => table?,
    };
    table.warnings.iter_mut().for_each(|warning| requote(warning, &sources));
    warnings.extend(table.warnings);
    Ok((table.started.context("the server did not start the match")?, warnings))
}

/// A set-up keeps its troops' line numbers but not their text, which only this side still has.
fn requote(fault: &mut Fault, sources: &[Source]) {
    if let Some((source, line)) = sources.iter().find(|source| source.name == fault.file).zip(fault.line) {
        fault.text = source.fault(line as usize, "").text;
    }
}

/// Gives each order for the player whose turn it is, and returns the one that the rules refuse, if any.
async fn follow(
    client: &Client,
    watcher: &mut Watcher,
    script: &Script,
    setup: &Setup,
    steps: &mut Vec<Step>,
) -> anyhow::Result<Option<Fault>> {
    // The events do not say how a tree changes, so the trees are followed here too.
    let mut armies = Armies::new(setup);
    for &order in &script.orders {
        let prompt = watcher.progress.prompts.iter().find(|prompt| prompt.awaited);
        let (seat, prompt) = (prompt.map_or(Seat(0), |prompt| prompt.seat), prompt.map(|prompt| prompt.id));
        let act = Act { id: watcher.about.id.clone(), seat: Some(seat), prompt, action: json!(order.action) };
        let seq = match client.call(&act).await {
            Ok(accepted) => accepted.seq,
            Err(Error::Refused(refusal)) if !refusal.is(INTERNAL) => return Ok(Some(script.blame(order, &refusal))),
            Err(error) => return Err(error.into()),
        };
        // Both seats are told every event, so they number them alike.
        let first = watcher.seq + 1;
        let events = watcher.reach(seq).await?;
        if seq < first || watcher.rewinds > 0 {
            bail!("the server's database went back in time, and lost some of the orders; run this again");
        }
        for (event, told) in (first..).zip(events) {
            // What is not the game's is a notice of the server's, such as that it was restarted.
            if let Ok(told) = serde_json::from_str(told.get()) {
                let change = Change::new(event, told, &armies);
                armies.apply(&change.event);
                steps.push(Step { line: order.line, change });
            }
        }
    }
    Ok(None)
}

/// The trees come from the army service and the counters from the map store, not from the referee.
async fn survey(client: &Client, watcher: &Watcher, readings: Readings) -> anyhow::Result<Outcome> {
    let id = watcher.about.id.clone();
    let troops =
        client.call(&ArmyQuery { id: id.clone(), query: json!(Query::Troops { seat: None }), at: None }).await?;
    let visits = client.call(&BoardQuery { id: id.clone(), query: json!(Query::Visits), at: None }).await?;
    let (Answer::Troops { troops }, Answer::Visits { visits }) =
        (serde_json::from_str(troops.get())?, serde_json::from_str(visits.get())?)
    else {
        bail!("the server answered another question than the one asked");
    };
    let survivor = |&Details { id, kind, x, y, life, .. }: &Details| Survivor { id, kind, x, y, life };
    let armies =
        [Seat(0), Seat(1)].map(|seat| troops.iter().filter(|troop| troop.seat == seat).map(survivor).collect());
    let winner = watcher.progress.result.as_ref().and_then(|result| result.winners().pop()).map(Seat::number);
    Ok(Outcome { id, winner, over: watcher.is_over(), armies, visits, events: watcher.seq, readings })
}
