//! Making a report, whether its request came from a client or from the report queue.

use std::sync::Arc;

use warren_protocol::drawings::{DrawMarked, GetMarked};
use warren_protocol::reasons::{NO_SUCH_MATCH, REPORTS_BUSY};
use warren_protocol::reports::{Draw, GetReport, Report};
use warren_protocol::tournaments::{DrawBracket, GetBracket};
use warren_runtime::{Call, Outcome, Permit, Share};

use crate::{Reports, TIME_LIMIT};

/// The owner is asked with the caller's rights, and decides what they may see.
pub(crate) async fn get(reports: Arc<Reports>, call: Call, request: GetReport) -> Outcome<Report> {
    let GetReport { id, format, at, viewer, request } = request;
    let game = reports.catalog.get(id.game()).map_err(|_| NO_SUCH_MATCH)?;
    game.info().check_report(&request.report)?;
    let _permit = wait_for_turn(&reports, &call).await?;
    let draw = Draw { id, at, viewer, request };
    let dot = reports.runtime.call_as(&call, draw.route_among(&reports.owners), &draw).await?;
    Ok(reports.graphviz.render(dot, format).await?)
}

pub(crate) async fn bracket(reports: Arc<Reports>, call: Call, request: GetBracket) -> Outcome<Report> {
    let _permit = wait_for_turn(&reports, &call).await?;
    let dot = reports.runtime.call_for(&call, &DrawBracket { tournament: request.tournament }).await?;
    Ok(reports.graphviz.render(dot, request.format).await?)
}

/// The DOT is the judge's own. The student's never comes near Graphviz.
pub(crate) async fn marked(reports: Arc<Reports>, call: Call, request: GetMarked) -> Outcome<Report> {
    let GetMarked { compare, drawing, format } = request;
    let _permit = wait_for_turn(&reports, &call).await?;
    let dot = reports.runtime.call_for(&call, &DrawMarked { compare, drawing }).await?;
    Ok(reports.graphviz.render(dot, format).await?)
}

async fn wait_for_turn(reports: &Reports, call: &Call) -> Outcome<Permit> {
    let turn = tokio::time::timeout(TIME_LIMIT, reports.drawing.enter(Share::of(call))).await;
    Ok(turn.ok().and_then(Result::ok).ok_or(REPORTS_BUSY)?)
}
