//! Legal moves and odds, for clients that hold no rule. Anyone may ask about any territory.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Refusal;

use crate::combat::MAX_ATTACK;
use crate::{Chance, Invasion, TerritoryId, odds};

/// A question about the position.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case", deny_unknown_fields)]
pub enum Query {
    /// What the armies in a territory could do on their owner's turn.
    Moves { from: TerritoryId },
    /// The odds of an attack, and of an assault that keeps `keep` armies back.
    Odds { from: TerritoryId, to: TerritoryId, keep: u32 },
}

/// The answer to the [`Query`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Answer {
    /// Up to `spare` armies can fortify along `routes`, or attack `targets`.
    Moves { spare: u32, targets: Vec<Target>, routes: Vec<Route> },
    /// The defender's standing order gives `blue` dice; one who will be asked is taken to choose the most.
    Odds { assault: Chance, blue: u32, rolls: Vec<RollOdds> },
}

/// A territory that can be attacked.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Target {
    /// Which one.
    pub to: TerritoryId,
    /// For an assault with every spare army. Estimated above 100 armies a side, where `odds` is still exact.
    pub chance: Chance,
}

/// A territory that can be fortified.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Route {
    /// Which one.
    pub to: TerritoryId,
    /// The one before it on the shortest path.
    pub via: TerritoryId,
}

/// One way that a single roll can end.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct RollOdds {
    /// The attacking armies; every legal number is listed.
    pub armies: u32,
    /// What the attacker would lose.
    pub attacker_lost: u32,
    /// What the defender would lose.
    pub defender_lost: u32,
    /// From 0 to 1.
    pub chance: f64,
}

impl Invasion {
    pub(crate) fn answer(&self, query: Query) -> Result<Answer, Refusal> {
        match query {
            Query::Moves { from } => self.moves(from),
            Query::Odds { from, to, keep } => self.odds(from, to, keep),
        }
    }

    fn moves(&self, from: TerritoryId) -> Result<Answer, Refusal> {
        self.known(from)?;
        let position = self.position();
        let spare = position.spare(from);
        if spare == 0 {
            return Ok(Answer::Moves { spare, targets: Vec::new(), routes: Vec::new() });
        }
        let target = |to| {
            let blue = self.blue_dice(position.owner(to)?);
            Some(Target { to, chance: odds::quick_assault(spare, position.armies(to), blue) })
        };
        let walk = position.routes(from);
        let routes = walk.ends().filter_map(|to| Some(Route { to, via: walk.previous(to)? })).collect();
        Ok(Answer::Moves { spare, targets: position.enemies(from).filter_map(target).collect(), routes })
    }

    fn odds(&self, from: TerritoryId, to: TerritoryId, keep: u32) -> Result<Answer, Refusal> {
        let position = self.position();
        let battle = self.battle(position.owner(from).unwrap_or_default(), from, to, keep)?;
        let blue = self.blue_dice(battle.defender).min(position.armies(to));
        let rolls = (1..=position.spare(from).min(MAX_ATTACK)).flat_map(|armies| {
            odds::roll(armies, blue).iter().map(move |&(lost, chance)| RollOdds {
                armies,
                attacker_lost: lost.attacker,
                defender_lost: lost.defender,
                chance,
            })
        });
        let assault = odds::assault(position.armies(from) - keep, position.armies(to), blue);
        Ok(Answer::Odds { assault, blue, rolls: rolls.collect() })
    }
}
