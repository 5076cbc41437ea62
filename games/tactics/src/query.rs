//! What clients ask, so that they need no rules.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::refusal::NO_SUCH_SEAT;
use warren_engine::{Refusal, Seat};

use crate::refusal::{ASK_ELSEWHERE, NO_SUCH_LAYER, NO_SUCH_TROOP};
use crate::structures::SparseMatrix;
use crate::{Armies, Board, Kind, Points, Position, Sheet, Square, Stats, Tactics, Troop, TroopId, Visit};

/// A question about a match. The match answers all of them; map-store also answers `terrain` and `visits`, and army
/// `troops` and `troop`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Query {
    /// The terrain of one layer, or without one, of all layers merged.
    Terrain { layer: Option<u32> },
    /// The visit counters above 0.
    Visits,
    /// A seat's troops, or without one, those of both.
    Troops { seat: Option<Seat> },
    /// One troop.
    Troop { seat: Seat, id: TroopId },
    /// What a troop can still do in this turn, or if it is not its turn, what it could do were it ready.
    Reach { seat: Seat, id: TroopId },
    /// Where a troop could strike in its next turn, or without an id, where any troop of the seat could.
    Threat { seat: Seat, id: Option<TroopId> },
}

/// The answer to the query of the same type.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Answer {
    Terrain {
        /// The numbers of all the map's layers, lowest first.
        layers: Vec<u32>,
        ground: Sheet,
    },
    Visits {
        /// By y, then x.
        visits: Vec<Visit>,
    },
    Troops {
        /// The first seat's tree in pre-order, then the second's.
        troops: Vec<Details>,
    },
    Troop {
        troop: Details,
    },
    Reach {
        /// Nearest first, beginning with its own cell. Only that once it has moved, and none once it is spent.
        stands: Vec<Stand>,
    },
    Threat {
        /// By y, then x. Troops in the way are not counted, since they may yet move or fall.
        runs: Vec<Run>,
    },
}

/// All that a node of an army's tree holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Details {
    pub seat: Seat,
    pub id: TroopId,
    pub kind: Kind,
    pub x: i32,
    pub y: i32,
    pub life: Points,
    #[serde(flatten)]
    pub stats: Stats,
}

/// A cell where a troop may stop.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Stand {
    pub at: Position,
    /// Each cell stepped on, ending with this one. Empty for the troop's own cell.
    pub path: Vec<Position>,
    /// Whom it can attack from here.
    pub targets: Vec<Forecast>,
}

/// What an attack will do. There is no chance in it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Forecast {
    pub target: TroopId,
    pub damage: Points,
    /// The bonus in that damage, in percent.
    pub bonus: i32,
    /// The target's life afterwards.
    pub target_life: Points,
    /// The damage of the counter-attack, or 0 if there is none.
    pub counter: Points,
    /// The attacker's life afterwards.
    pub own_life: Points,
}

/// Cells side by side in one row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Run {
    /// The leftmost cell.
    pub from: Position,
    pub length: u32,
}

impl From<&Troop> for Details {
    fn from(&Troop { seat, id, kind, at, life }: &Troop) -> Details {
        Details { seat, id, kind, x: at.x, y: at.y, life, stats: kind.stats() }
    }
}

impl Board {
    /// Answers [`Query::Terrain`] and [`Query::Visits`].
    pub fn answer(&self, query: Query) -> Result<Answer, Refusal> {
        match query {
            Query::Terrain { layer } => {
                let ground = match layer {
                    None => self.sheet(),
                    Some(number) => {
                        let nodes = self.require_layer(number)?.iter();
                        Sheet::draw(self.extent(), nodes.map(|node| (node.at(), node.value().terrain)))
                    }
                };
                Ok(Answer::Terrain { layers: self.layers().iter().map(|layer| layer.number()).collect(), ground })
            }
            Query::Visits => Ok(Answer::Visits { visits: self.visits() }),
            _ => Err(ASK_ELSEWHERE.into()),
        }
    }

    /// A layer's matrix, or a refusal that lists the layers.
    pub fn require_layer(&self, number: u32) -> Result<&SparseMatrix<Square>, Refusal> {
        self.layers().find(number).map(|layer| layer.value()).ok_or_else(|| {
            let numbers: Vec<String> = self.layers().iter().map(|layer| layer.number().to_string()).collect();
            NO_SUCH_LAYER.with("layer", number).with("layers", numbers.join(", "))
        })
    }
}

impl Armies {
    /// Answers [`Query::Troops`] and [`Query::Troop`].
    pub fn answer(&self, query: Query) -> Result<Answer, Refusal> {
        match query {
            Query::Troops { seat: wanted } => {
                NO_SUCH_SEAT.unless(wanted.is_none_or(|seat| self.tree(seat).is_some()))?;
                let seats = Seat::all(2).filter(|&seat| wanted.is_none_or(|wanted| wanted == seat));
                Ok(Answer::Troops { troops: seats.flat_map(|seat| self.troops(seat)).map(Details::from).collect() })
            }
            Query::Troop { seat, id } => Ok(Answer::Troop { troop: Details::from(&self.require(seat, id)?) }),
            _ => Err(ASK_ELSEWHERE.into()),
        }
    }

    pub(crate) fn require(&self, seat: Seat, id: TroopId) -> Result<Troop, Refusal> {
        self.troop(seat, id).copied().ok_or_else(|| NO_SUCH_TROOP.with("player", seat.number()).with("troop", id))
    }
}

impl Tactics {
    pub(crate) fn answer(&self, query: Query) -> Result<Answer, Refusal> {
        match query {
            Query::Terrain { .. } | Query::Visits => self.board.answer(query),
            Query::Troops { .. } | Query::Troop { .. } => self.armies.answer(query),
            Query::Reach { seat, id } => Ok(Answer::Reach { stands: self.stands(&self.armies.require(seat, id)?) }),
            Query::Threat { seat, id: Some(id) } => {
                Ok(Answer::Threat { runs: self.threat([&self.armies.require(seat, id)?]) })
            }
            Query::Threat { seat, id: None } => {
                Ok(Answer::Threat { runs: self.threat(self.armies.tree(seat).ok_or(NO_SUCH_SEAT)?.values()) })
            }
        }
    }
}
