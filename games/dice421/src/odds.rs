//! Exact probabilities: where a throw can lead, and the keeps that make the most of a turn.

use std::sync::LazyLock;

use crate::combination::{COUNT, KEEPS, outcomes};
use crate::{Combination, Faces, Keep};

/// A number for each combination, best first: its chance, or what it is worth to end on.
pub type PerCombination = [f64; COUNT];

/// The combinations that a throw can make, with the chance of each.
type Chances = Vec<(usize, f64)>;

/// For each combination with its faces highest first, and each of [`KEEPS`].
static THROWS: LazyLock<Vec<[Chances; 7]>> = LazyLock::new(|| {
    Combination::all().iter().map(|combination| KEEPS.map(|keep| chances(combination.faces, keep))).collect()
});

fn chances(faces: Faces, keep: Keep) -> Chances {
    let mut ways = [0.0; COUNT];
    outcomes(faces, keep).for_each(|faces| ways[Combination::of(faces).index()] += 1.0);
    let all: f64 = ways.iter().sum();
    ways.into_iter().map(|ways| ways / all).enumerate().filter(|&(_, chance)| chance > 0.0).collect()
}

fn expected(chances: &Chances, worth: &PerCombination) -> f64 {
    chances.iter().map(|&(index, chance)| chance * worth[index]).sum()
}

/// The throw from a combination that has the highest expected worth, and that worth.
fn best_throw(from: usize, worth: &PerCombination) -> (&'static Chances, f64) {
    let [first, others @ ..] = &THROWS[from];
    let weighed = others.iter().map(|chances| (chances, expected(chances, worth)));
    weighed.fold((first, expected(first, worth)), |best, next| if next.1 > best.1 { next } else { best })
}

pub fn worth_of_keep(faces: Faces, keep: Keep, worth: &PerCombination) -> f64 {
    expected(&chances(faces, keep), worth)
}

/// The dice to keep, as they lie, for the highest expected worth, and that worth.
pub fn best_keep(faces: Faces, worth: &PerCombination) -> (Keep, f64) {
    let weighed = KEEPS.into_iter().map(|keep| (keep, worth_of_keep(faces, keep, worth)));
    weighed.fold((KEEPS[0], f64::MIN), |best, next| if next.1 > best.1 { next } else { best })
}

/// What each combination is worth one throw earlier, to a player who must throw or may `stand` for that much.
pub fn before_throw(worth: &PerCombination, stand: Option<&PerCombination>) -> PerCombination {
    std::array::from_fn(|from| best_throw(from, worth).1.max(stand.map_or(f64::MIN, |stand| stand[from])))
}

/// The chance of ending on each combination, for a player who makes the most of `worth` in so many throws.
pub fn ending(worth: &PerCombination, throws: u8, may_stand: bool) -> PerCombination {
    let mut ahead = vec![*worth];
    for earlier in 1..usize::from(throws).saturating_sub(1) {
        ahead.push(before_throw(&ahead[earlier - 1], may_stand.then_some(worth)));
    }
    let (mut stood, mut lying) = ([0.0; COUNT], [0.0; COUNT]);
    THROWS[0][0].iter().for_each(|&(index, chance)| lying[index] = chance);
    for after in ahead.iter().take(usize::from(throws).saturating_sub(1)).rev() {
        for (from, here) in std::mem::replace(&mut lying, [0.0; COUNT]).into_iter().enumerate() {
            match best_throw(from, after) {
                (_, hope) if may_stand && worth[from] >= hope => stood[from] += here,
                (chances, _) => chances.iter().for_each(|&(index, chance)| lying[index] += here * chance),
            }
        }
    }
    std::array::from_fn(|index| stood[index] + lying[index])
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_chance_of_421_is_the_known_one() {
        let only_421: PerCombination = std::array::from_fn(|index| f64::from(u8::from(index == 0)));
        let chance = |throws| ending(&only_421, throws, true)[0];
        assert!((chance(1) - 6.0 / 216.0).abs() < 1e-12);
        assert!((chance(2) - 0.1154).abs() < 1e-4, "{}", chance(2));
        assert!((chance(3) - 0.2281).abs() < 1e-4, "{}", chance(3));
        assert!(ending(&only_421, 3, false)[0] < chance(3), "having to throw costs something");
        assert!((ending(&only_421, 3, false).iter().sum::<f64>() - 1.0).abs() < 1e-12);
    }
}
