//! Graphviz reports.

use warren_engine::{Dot, ReportRequest};

use crate::request::{messages, table};
use crate::{Blob, MatchId, Refusal, Route, Viewer};

table! {
    "report.get": GetReport => Report, Anyone, Slow, |_| Route::Reports;
    "report.draw": Draw => Dot, Internal, Slow, |it| Route::referee(&it.id);
}

/// The routing key of the report queue, on the exchange `warren.reports`.
pub const QUEUE_KEY: &str = "request";

messages! {
    /// Asks for a report.
    pub struct GetReport {
        #[serde(rename = "match")]
        pub id: MatchId,
        #[serde(default)]
        pub format: Format,
        /// The state after this event of the asker's; by default the latest.
        pub at: Option<u64>,
        /// By default your first seat, or else a spectator.
        pub viewer: Option<Viewer>,
        #[serde(flatten)]
        pub request: ReportRequest,
    }

    /// What to draw a report as.
    #[derive(Copy, PartialEq, Eq, Default)]
    #[serde(rename_all = "kebab-case")]
    pub enum Format {
        Dot,
        #[default]
        Svg,
        Png,
        Pdf,
    }

    /// A drawn report.
    pub struct Report {
        pub content_type: String,
        pub data: Blob,
    }

    /// A message to the report queue. The reply's body is the file itself.
    pub struct QueueRequest {
        /// Without one, the asker is a spectator.
        pub token: Option<String>,
        #[serde(flatten)]
        pub report: GetReport,
    }

    /// The report queue's reply when there is no file, as `application/json`.
    pub struct QueueFailure {
        pub error: Refusal,
    }

    /// Reports asks a report's owner for the DOT, on behalf of the asker.
    pub struct Draw {
        #[serde(rename = "match")]
        pub id: MatchId,
        pub at: Option<u64>,
        pub viewer: Option<Viewer>,
        pub request: ReportRequest,
    }
}

/// Reports of one game that a service draws from its own copy of a match. Combat draws all others.
pub struct ReportOwner {
    pub route: Route,
    pub game: &'static str,
    pub reports: &'static [&'static str],
}

impl Draw {
    /// Where to send this.
    pub fn route_among(&self, owners: &[ReportOwner]) -> Route {
        let draws = |it: &&ReportOwner| it.game == self.id.game() && it.reports.contains(&self.request.report.as_str());
        owners.iter().find(draws).map_or_else(|| Route::referee(&self.id), |owner| owner.route.clone())
    }
}
