//! The chances of a roll and of a whole assault, counted from the rules' own comparison of dice.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};

use crate::combat::{Losses, MAX_ATTACK, MAX_DEFENCE, SIDES, highest_first, losses};

/// Assaults of up to this many armies a side are worked out once and kept.
const KEPT: u32 = 100;
/// The largest product of the two sides that is worked out exactly.
const MAX_EXACT: u64 = 4_000_000;
/// Smaller chances count as none, because arithmetic on subnormal numbers is very slow.
const NEGLIGIBLE: f64 = 1e-100;

/// How likely an assault is to take its target.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct Chance {
    /// From 0 to 1.
    pub win: f64,
    /// False if the armies are so large that `win` is a close estimate.
    pub exact: bool,
}

/// Each way that a roll of so many dice can end, with its chance.
pub(crate) fn roll(red: u32, blue: u32) -> &'static [(Losses, f64)] {
    type Outcomes = Vec<(Losses, f64)>;
    static ROLLS: LazyLock<Vec<Vec<Outcomes>>> = LazyLock::new(|| {
        (0..=MAX_ATTACK).map(|red| (0..=MAX_DEFENCE).map(|blue| count(red, blue)).collect()).collect()
    });
    &ROLLS[red.min(MAX_ATTACK) as usize][blue.min(MAX_DEFENCE) as usize]
}

fn count(red: u32, blue: u32) -> Vec<(Losses, f64)> {
    let throws = SIDES.pow(red + blue);
    let mut counts: BTreeMap<Losses, u32> = BTreeMap::new();
    for throw in 0..throws {
        let face = |die| throw / SIDES.pow(die) % SIDES + 1;
        let (red, blue) = (highest_first((0..red).map(face)), highest_first((red..red + blue).map(face)));
        *counts.entry(losses(&red, &blue)).or_default() += 1;
    }
    counts.into_iter().map(|(losses, count)| (losses, f64::from(count) / f64::from(throws))).collect()
}

/// The chance that `attackers` beat `defenders` who roll up to `blue` dice: exact, unless the armies are huge.
pub(crate) fn assault(attackers: u32, defenders: u32, blue: u32) -> Chance {
    let quick = quick_assault(attackers, defenders, blue);
    if quick.exact || u64::from(attackers) * u64::from(defenders) > MAX_EXACT {
        return quick;
    }
    let mut win = 0.0;
    work_out(attackers, defenders, blue, |row| win = row[defenders as usize]);
    Chance { win, exact: true }
}

/// As [`assault`], in constant time: exact only for armies of the usual sizes.
pub(crate) fn quick_assault(attackers: u32, defenders: u32, blue: u32) -> Chance {
    static TABLES: LazyLock<[Vec<Vec<f64>>; 2]> = LazyLock::new(|| {
        [1, MAX_DEFENCE].map(|blue| {
            let mut table = Vec::new();
            work_out(KEPT, KEPT, blue, |row| table.push(row.to_vec()));
            table
        })
    });
    match TABLES[usize::from(blue > 1)].get(attackers as usize).and_then(|row| row.get(defenders as usize)) {
        Some(&win) => Chance { win, exact: true },
        None if attackers == 0 || defenders == 0 => Chance { win: f64::from(attackers > 0), exact: true },
        None => Chance { win: estimate(attackers, defenders, blue), exact: false },
    }
}

/// Hands out, for each number of attackers from 0, the chances against each number of defenders from 0.
fn work_out(attackers: u32, defenders: u32, blue: u32, mut each: impl FnMut(&[f64])) {
    // A roll costs the attacker at most two armies, so three rows are enough: the newest first.
    let mut rows = [(); 3].map(|()| vec![0.0; defenders as usize + 1]);
    each(&rows[0]);
    for red in 1..=attackers {
        rows.rotate_right(1);
        rows[0][0] = 1.0;
        for left in 1..=defenders {
            let after =
                |(lost, chance): &(Losses, f64)| chance * rows[lost.attacker as usize][(left - lost.defender) as usize];
            let win: f64 = roll(red, left.min(blue)).iter().map(after).sum();
            rows[0][left as usize] = if win < NEGLIGIBLE { 0.0 } else { win.min(1.0) };
        }
        each(&rows[0]);
    }
}

/// In a long assault nearly every roll has the most dice, and the attacker's losses are nearly normal.
fn estimate(attackers: u32, defenders: u32, blue: u32) -> f64 {
    let moment = |power| roll(MAX_ATTACK, blue).iter().map(|(lost, p)| p * f64::from(lost.attacker.pow(power))).sum();
    let (mean, square): (f64, f64) = (moment(1), moment(2));
    let rolls = (f64::from(attackers) + f64::from(defenders)) / f64::from(blue);
    let z = (f64::from(attackers) - rolls * mean - 0.5) / (rolls * (square - mean * mean)).sqrt();
    // Page's logistic form of the normal distribution function.
    1.0 / (1.0 + (-1.5976 * z * (1.0 + 0.04417 * z * z)).exp())
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn single_rolls_have_the_counted_chances() {
        let in_throws = |red, blue| -> Vec<(u32, f64)> {
            let throws = f64::from(SIDES.pow(red + blue));
            roll(red, blue).iter().map(|(lost, chance)| (lost.attacker, (chance * throws).round())).collect()
        };
        assert_eq!(in_throws(1, 1), [(0, 15.0), (1, 21.0)]);
        assert_eq!(in_throws(1, 2), [(0, 55.0), (1, 161.0)]);
        assert_eq!(in_throws(3, 2), [(0, 2890.0), (1, 2611.0), (2, 2275.0)]);
    }

    #[test]
    fn assaults_are_exact_beyond_the_kept_table() {
        assert!((assault(10, 10, 2).win - 0.5676).abs() < 5e-5);
        assert!((assault(1, 2, 1).win - (15.0_f64 / 36.0).powi(2)).abs() < 1e-12);
        let (inside, outside) = (assault(100, 100, 2), assault(101, 100, 2));
        assert!(outside.exact && (0.0..0.03).contains(&(outside.win - inside.win)));
        assert_eq!([assault(0, 500, 2).win, assault(500, 0, 2).win, assault(0, 0, 2).win], [0.0, 1.0, 0.0]);
    }

    #[test]
    fn huge_assaults_are_estimated_closely() {
        for (attackers, defenders, blue) in [(330, 400, 2), (345, 400, 2), (370, 400, 2), (200, 400, 1)] {
            let (exact, estimate) = (assault(attackers, defenders, blue), quick_assault(attackers, defenders, blue));
            assert!(
                exact.exact && !estimate.exact && (exact.win - estimate.win).abs() < 0.02,
                "{exact:?} {estimate:?}"
            );
        }
        assert_eq!(assault(u32::MAX, u32::MAX, 2), Chance { win: 1.0, exact: false });
    }
}
