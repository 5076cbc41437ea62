//! The flags that `run` and `grade` share.

use std::num::NonZeroUsize;

use warren_protocol::reports::Format;
use warren_sdk::Client;
use warren_tactics::reports::Window;
use warren_tactics::{BonusOf, Directions, Heir, Readings, Rounding, Visits};

use warren_cli::by_name;

const READINGS: &str = "Readings of the specification";
const REPORTS: &str = "Reports";

#[derive(clap::Args)]
pub struct Options {
    /// Play on this server, http://… or amqp://… [default: a throw-away one, in this process]
    #[arg(long, value_name = "URL")]
    pub server: Option<String>,
    /// A login's token, for a server that admits no guests
    #[arg(long, requires = "server")]
    pub token: Option<String>,

    /// Whose cell gives a strike its bonus: striker or target
    #[arg(long, help_heading = READINGS, value_parser = by_name::<BonusOf>, default_value = "striker")]
    bonus: BonusOf,
    /// How damage is rounded: down or nearest
    #[arg(long, help_heading = READINGS, value_parser = by_name::<Rounding>, default_value = "down")]
    rounding: Rounding,
    /// For steps and range: four or eight
    #[arg(long, help_heading = READINGS, value_parser = directions, default_value = "four")]
    directions: Directions,
    /// Where a move counts a visit: stopping or passing
    #[arg(long, help_heading = READINGS, value_parser = by_name::<Visits>, default_value = "stopping")]
    visits: Visits,
    /// What replaces a node with two children: successor or predecessor
    #[arg(long, help_heading = READINGS, value_parser = by_name::<Heir>, default_value = "successor")]
    deletion: Heir,

    /// The pictures' format: svg, png or pdf, or dot for none. The DOT is always written
    #[arg(long, help_heading = REPORTS, value_parser = by_name::<Format>, default_value = "svg")]
    pub(super) format: Format,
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

fn directions(name: &str) -> Result<Directions, String> {
    match name {
        "4" => Ok(Directions::Four),
        "8" => Ok(Directions::Eight),
        name => by_name(name),
    }
}

impl Options {
    pub fn readings(&self) -> Readings {
        let Options { bonus, rounding, directions, visits, deletion, .. } = *self;
        Readings { bonus, rounding, directions, visits, deletion }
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
