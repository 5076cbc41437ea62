//! The one list of games.

use std::sync::LazyLock;

use warren_engine::Catalog;
use warren_kit::Games;

/// Every game that Warren hosts, in the order that players see them.
pub static GAMES: Games = &[
    &warren_tactics::PACKAGE,
    &warren_invasion::PACKAGE,
    &warren_castles::PACKAGE,
    &warren_creatures::PACKAGE,
    &warren_dice421::PACKAGE,
];

/// Their rules alone.
pub static RULES: LazyLock<Catalog> = LazyLock::new(|| warren_kit::catalog(GAMES));
