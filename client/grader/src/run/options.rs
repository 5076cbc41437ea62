//! The flags that `run` and `grade` share.

use std::num::NonZeroUsize;

use warren_protocol::reports::Format;
use warren_sdk::Client;
use warren_tactics::Readings;
use warren_tactics::reports::{Language, Window};

use super::ReadingFlags;
use warren_cli::by_name;

const REPORTS: &str = "Reports";

#[derive(clap::Args)]
pub struct Options {
    /// Play on this server, http://… or amqp://… [default: a throw-away one, in this process]
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
    /// A login's token, for a server that admits no guests
    #[arg(long, requires = "server")]
    pub token: Option<String>,

    #[command(flatten)]
    readings: ReadingFlags,

    /// The language of the reports and pages: en or es
    #[arg(long, help_heading = REPORTS, value_parser = by_name::<Language>, default_value = "en")]
    pub language: Language,
    /// The pictures' format: svg, png or pdf, or dot for none. The DOT is always written
    #[arg(long, help_heading = REPORTS, value_parser = by_name::<Format>, default_value = "svg")]
    pub(crate) format: Format,
    /// Draw the match as it was after this event; the trace numbers them
    #[arg(long, help_heading = REPORTS, value_name = "EVENT")]
    pub(super) at: Option<u64>,
    /// Draw only these cells of the matrices, such as 1,1,40x30
    #[arg(long, help_heading = REPORTS, value_name = "X,Y,WxH", allow_hyphen_values = true)]
    pub(super) window: Option<Window>,
    /// Draw only this many levels of the trees
    #[arg(long, help_heading = REPORTS, value_name = "LEVELS")]
    pub(super) depth: Option<NonZeroUsize>,
}

impl Options {
    pub fn readings(&self) -> Readings {
        self.readings.readings()
    }

    pub(super) fn shapes_reports(&self) -> bool {
        self.at.is_some() || self.window.is_some() || self.depth.is_some()
    }

    /// Comes in as a new guest, unless a token was given.
    pub(crate) async fn change_guest(&self, client: &Client) -> anyhow::Result<()> {
        if self.token.is_none() {
            client.guest().await?;
        }
        Ok(())
    }
}
