//! What the species alone say of a battle, so that nothing is blamed for the creatures that carry it.
//!
//! It is a logistic regression: each species has a strength, and the log-odds of a win are the difference between the
//! two teams' sums.

use super::Study;
use super::play::Played;
use crate::battle::SEATS;

const SWEEPS: usize = 20;
/// A slight pull towards 0, without which a species that always wins would have no finite strength.
const RIDGE: f64 = 0.1;
/// Newton's method overshoots where chances are near 0 or 1.
const MAX_STEP: f64 = 1.0;

impl Study {
    /// For each battle, the first seat's chance of winning with those species.
    pub(super) fn chances(&self, battles: &[Played]) -> Vec<f64> {
        // By species: the battles that it was in, and how many more of it the first seat had than the second.
        let mut appearances: Vec<Vec<(u32, i8)>> = vec![Vec::new(); self.generation.species.len()];
        for (index, battle) in (0..).zip(battles) {
            for (team, sign) in self.teams(battle.number).iter().zip([1, -1]) {
                for member in team {
                    let of_species = &mut appearances[usize::from(member.species.0)];
                    match of_species.last_mut() {
                        Some((last, surplus)) if *last == index => *surplus += sign,
                        _ => of_species.push((index, sign)),
                    }
                }
            }
        }

        let (mut strengths, mut log_odds) = (vec![0.0; appearances.len()], vec![0.0; battles.len()]);
        for _ in 0..SWEEPS {
            for (strength, appearances) in strengths.iter_mut().zip(&appearances) {
                let rows = appearances.iter().map(|&(index, surplus)| (index as usize, f64::from(surplus)));
                let (mut slope, mut curvature) = (-RIDGE * *strength, RIDGE);
                for (index, surplus) in rows.clone() {
                    let chance = logistic(log_odds[index]);
                    slope += surplus * (battles[index].score(SEATS[0]) - chance);
                    curvature += surplus * surplus * chance * (1.0 - chance);
                }
                let step = (slope / curvature).clamp(-MAX_STEP, MAX_STEP);
                *strength += step;
                rows.for_each(|(index, surplus)| log_odds[index] += step * surplus);
            }
        }
        log_odds.into_iter().map(logistic).collect()
    }
}

fn logistic(log_odds: f64) -> f64 {
    1.0 / (1.0 + (-log_odds).exp())
}
