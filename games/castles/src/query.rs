//! The orders that change nothing: look, ping, and a forecast.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Refusal, Viewer};

use crate::refusal::{NOBODY_THERE, TOO_FEW_PEOPLE};
use crate::rules::battle;
use crate::{Castles, Dispatch, People, Sight, ZoneId};

/// What a viewer may ask.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Query {
    /// A zone where the asker has people.
    Look { zone: ZoneId },
    /// What has happened since an earlier ping.
    Ping {
        /// The `cursor` of that ping's answer; 0 for the first.
        #[serde(default)]
        since: u64,
    },
    /// How some of the asker's people would fare in a zone, going by what the asker last saw of it.
    Forecast { from: ZoneId, to: ZoneId, people: People },
}

/// The answer to the query of the same type.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Answer {
    /// The zone as it is now.
    Look { sight: Box<Sight> },
    /// The news.
    Ping {
        /// The ticks played so far.
        tick: u32,
        /// The asker's events since, oldest first, without the ticks themselves.
        news: Vec<Dispatch>,
        /// How many earlier ones are no longer kept, being more than 20 ticks old. The view makes up for them.
        missed: u64,
        /// What to send as `since` next time.
        cursor: u64,
    },
    /// `outcome` is absent if the asker knows of no other player there.
    Forecast { outcome: Option<Outcome> },
}

/// How a battle ends if nobody else comes or goes.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Outcome {
    /// How many of the asker's people are left; 0 if they lose.
    pub survivors: u32,
    /// How many of the others are left.
    pub enemies: u32,
}

impl Query {
    pub(crate) fn answer(self, game: &Castles, viewer: Viewer) -> Result<Answer, Refusal> {
        match self {
            Query::Look { zone } => {
                let sight = Sight::known(game, zone, viewer).filter(|sight| sight.seen.is_none());
                Ok(Answer::Look { sight: Box::new(sight.ok_or(NOBODY_THERE)?) })
            }
            Query::Ping { since } => {
                let (dropped, kept) = game.recent.read(viewer);
                let cursor = dropped + kept.clone().count() as u64;
                let news = (dropped..).zip(kept).filter(|&(number, _)| number >= since).map(|(_, new)| new.clone());
                Ok(Answer::Ping {
                    tick: game.tick,
                    news: news.collect(),
                    missed: dropped.saturating_sub(since),
                    cursor,
                })
            }
            Query::Forecast { from, to, people } => {
                let camp = viewer.seat().and_then(|seat| game.zone(from).camp(seat)).ok_or(NOBODY_THERE)?;
                TOO_FEW_PEOPLE.unless(camp.people.covers(people))?;
                let sight = Sight::known(game, to, viewer).filter(|sight| sight.others(camp.seat).next().is_some());
                let outcome = sight.map(|sight| battle::forecast(&game.numbers, &sight, camp.seat, people));
                Ok(Answer::Forecast { outcome })
            }
        }
    }
}
