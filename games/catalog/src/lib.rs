//! The one list of games. Only the binary and the schema generator import it.

use warren_engine::Catalog;

/// Every game that Warren hosts, in the order that players see them.
pub const GAMES: Catalog = Catalog(&[
    warren_engine::rules::<warren_tactics::Tactics>(),
    warren_engine::rules::<warren_invasion::Invasion>(),
    warren_engine::rules::<warren_castles::Castles>(),
    warren_engine::rules::<warren_creatures::Creatures>(),
    warren_engine::rules::<warren_dice421::Dice421>(),
]);
