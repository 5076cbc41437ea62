mod bugs;
mod coverage;
mod files;
mod student;

use warren_engine::Seat;
use warren_judge::Subject;
use warren_tactics::{BonusOf, Directions, Heir, Reach, Readings, Rounding, Troop, Visits};

use super::Exam;
use super::replay::Step;

fn exams(count: usize) -> impl Iterator<Item = Exam> {
    (0..count).map(|seed| Exam::generate(&seed.to_string()).unwrap())
}

fn all_readings() -> Vec<Readings> {
    let readings = |bits: usize| Readings {
        bonus: [BonusOf::Striker, BonusOf::Target][bits & 1],
        deletion: [Heir::Successor, Heir::Predecessor][bits >> 1 & 1],
        visits: [Visits::Stopping, Visits::Passing][bits >> 2 & 1],
        rounding: [Rounding::Down, Rounding::Nearest, Rounding::Up, Rounding::Exact][bits >> 3 & 3],
        directions: [Directions::Four, Directions::Eight][bits >> 5 & 1],
        range: [Reach::Around, Reach::Straight][bits >> 6 & 1],
    };
    (0..128).map(readings).collect()
}

/// The troops that this step's save shows with less than their full life.
fn wounded(step: &Step) -> Vec<Troop> {
    let Subject::Army { player } = step.save.subject else { return Vec::new() };
    let troops = step.game.armies().troops(Seat(player - 1));
    troops.filter(|troop| troop.life < troop.kind.stats().full_life.into()).copied().collect()
}
