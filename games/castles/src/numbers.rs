//! Every number of the game, in one table that a match can override.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::Refusal;

use crate::refusal::NUMBER_RANGE;
use crate::{Goods, Kind, People};

/// The rates, costs and limits of a match. Any that are left out keep their standard value.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Numbers {
    /// Whom each player starts with.
    pub start_people: People,
    /// What each player starts with.
    pub start_goods: Goods,
    /// The deposit of each resource in a starting zone.
    pub start_deposit: u32,
    /// The least deposit of each resource in any other zone.
    pub min_deposit: u32,
    /// The greatest.
    pub max_deposit: u32,
    /// A commoner's figures. Commoners are born, so their cost is never paid.
    pub commoner: Person,
    /// A worker's figures.
    pub worker: Person,
    /// An attacker's figures.
    pub attacker: Person,
    /// A defender's figures.
    pub defender: Person,
    /// A person dies for this many wounds for each point of defence.
    pub toughness: u32,
    /// How much of each resource goes into a castle.
    pub castle_cost: u32,
    /// The worker-ticks that a castle takes.
    pub castle_work: u32,
    /// The worker-ticks that mine one of each resource.
    pub mining_work: u32,
    /// The person-ticks that give a birth.
    pub birth_work: u32,
    /// Nobody is born in a zone that holds this many.
    pub crowd: u32,
    /// How long those who arrive must stay.
    pub rest_ticks: u32,
    /// For how many ticks nobody may enter a zone that another player holds.
    pub truce_ticks: u32,
    /// The tick after which castles and people rank those left.
    pub tick_limit: u32,
}

/// The figures of one kind of person.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Person {
    /// What it costs to train a commoner as one.
    pub cost: Goods,
    /// The wounds dealt in each tick of a battle.
    pub attack: u32,
    /// With `toughness`, the wounds that kill one.
    pub defence: u32,
}

impl Default for Numbers {
    fn default() -> Self {
        Numbers {
            start_people: People::each(1),
            start_goods: Goods::each(20),
            start_deposit: 150,
            min_deposit: 60,
            max_deposit: 240,
            commoner: Person { cost: Goods::NONE, attack: 1, defence: 1 },
            worker: Person { cost: Goods { wood: 1, gold: 0, iron: 0 }, attack: 1, defence: 2 },
            attacker: Person { cost: Goods { wood: 0, gold: 1, iron: 1 }, attack: 6, defence: 3 },
            defender: Person { cost: Goods { wood: 1, gold: 0, iron: 1 }, attack: 2, defence: 8 },
            toughness: 5,
            castle_cost: 10,
            castle_work: 100,
            mining_work: 10,
            birth_work: 50,
            crowd: 100,
            rest_ticks: 4,
            truce_ticks: 120,
            tick_limit: 1800,
        }
    }
}

impl Numbers {
    pub(crate) const MAX_DEPOSIT: u32 = 100_000;

    pub fn person(&self, kind: Kind) -> Person {
        match kind {
            Kind::Commoner => self.commoner,
            Kind::Worker => self.worker,
            Kind::Attacker => self.attacker,
            Kind::Defender => self.defender,
        }
    }

    /// These ranges keep every count of a whole match within 32 bits.
    pub(crate) fn check(&self) -> Result<(), Refusal> {
        within("start_people", self.start_people.total(), 1..=500)?;
        within("start_goods", self.start_goods.total(), 0..=30_000)?;
        within("start_deposit", self.start_deposit, 0..=Numbers::MAX_DEPOSIT)?;
        within("max_deposit", self.max_deposit, 0..=Numbers::MAX_DEPOSIT)?;
        within("min_deposit", self.min_deposit, 0..=self.max_deposit)?;
        for &kind in Kind::ALL {
            let Person { cost, attack, defence } = self.person(kind);
            within(&format!("{kind}.cost"), cost.total(), 0..=300)?;
            within(&format!("{kind}.attack"), attack, 1..=100)?;
            within(&format!("{kind}.defence"), defence, 1..=100)?;
        }
        within("toughness", self.toughness, 1..=100)?;
        within("castle_cost", self.castle_cost, 0..=1000)?;
        within("castle_work", self.castle_work, 1..=10_000)?;
        within("mining_work", self.mining_work, 1..=10_000)?;
        within("birth_work", self.birth_work, 1..=10_000)?;
        within("crowd", self.crowd, 1..=500)?;
        within("rest_ticks", self.rest_ticks, 0..=100)?;
        within("truce_ticks", self.truce_ticks, 0..=10_000)?;
        within("tick_limit", self.tick_limit, 1..=10_000)
    }
}

pub(crate) fn within(name: &str, value: u32, range: RangeInclusive<u32>) -> Result<(), Refusal> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(NUMBER_RANGE.with("name", name).with("min", range.start()).with("max", range.end()))
}
