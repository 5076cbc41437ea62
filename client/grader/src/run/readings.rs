//! The flags that choose how the specification is read.

use warren_cli::by_name;
use warren_tactics::{BonusOf, Directions, Heir, Reach, Readings, Rounding, Visits};

const READINGS: &str = "Readings of the specification";

#[derive(Clone, Copy, clap::Args)]
pub struct ReadingFlags {
    /// Whose cell gives a strike its bonus: striker or target
    #[arg(long, help_heading = READINGS, value_parser = by_name::<BonusOf>, default_value = "striker")]
    bonus: BonusOf,
    /// How damage is rounded: down, nearest or up, or exact for fractional life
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
    /// Where a troop strikes: around, or straight along its row or column
    #[arg(long, help_heading = READINGS, value_parser = by_name::<Reach>, default_value = "around")]
    range: Reach,
}

fn directions(name: &str) -> Result<Directions, String> {
    match name {
        "4" => Ok(Directions::Four),
        "8" => Ok(Directions::Eight),
        name => by_name(name),
    }
}

impl ReadingFlags {
    pub fn readings(&self) -> Readings {
        let ReadingFlags { bonus, rounding, directions, visits, deletion, range } = *self;
        Readings { bonus, rounding, directions, visits, deletion, range }
    }
}
