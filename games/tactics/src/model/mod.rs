//! The game's nouns.

mod content;
mod geometry;
mod id;
mod kind;
mod points;
mod readings;
mod setup;
mod terrain;

pub use content::{Army, Cell, Map, MapError, Recruit, Sheet};
pub(crate) use geometry::Grid;
pub use geometry::{Extent, Position};
pub use id::{BadId, TroopId, Word};
pub use kind::{Kind, Stats};
pub use points::Points;
pub use readings::{BonusOf, Directions, Heir, Reach, Readings, Rounding, Visits};
pub use setup::{Limits, Setup};
pub use terrain::Terrain;

/// The most cells that a map may span, in each direction.
pub const MAX_EXTENT: u32 = 256;
/// The most layers that a map may have.
pub const MAX_LAYERS: usize = 16;
/// The most troops that an army may have.
pub const MAX_TROOPS: usize = 2000;
