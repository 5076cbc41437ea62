//! What an assault costs on average, when it wins and when it loses.

use std::sync::LazyLock;

use crate::combat::{Losses, MAX_DEFENCE};
use crate::odds;

/// Assaults of up to this many armies a side are worked out. Larger ones are scaled down to it.
const KEPT: u32 = 60;

/// The average win and the average loss, each with its chance. `rounding`, from 0 to 1, is added before rounding down.
pub(super) fn of_assault(attackers: u32, defenders: u32, blue: u32, rounding: f64) -> [(Losses, f64); 2] {
    static SURVIVORS: LazyLock<[Vec<Vec<[f64; 2]>>; 2]> = LazyLock::new(|| [1, MAX_DEFENCE].map(survivors));
    let scale = (f64::from(attackers.max(defenders)) / f64::from(KEPT)).max(1.0);
    let [few_attackers, few_defenders] =
        [attackers, defenders].map(|it| ((f64::from(it) / scale).ceil() as u32).min(KEPT));
    let [red, blues] = SURVIVORS[usize::from(blue > 1)][few_attackers as usize][few_defenders as usize];
    let win = odds::quick_assault(few_attackers, few_defenders, blue).win;
    let lost = |had: u32, survivors: f64, chance: f64| {
        had.saturating_sub(((scale * survivors / chance.max(1e-9) + rounding) as u32).max(1))
    };
    [
        (Losses { attacker: lost(attackers, red, win), defender: defenders }, win),
        (Losses { attacker: attackers, defender: lost(defenders, blues, 1.0 - win) }, 1.0 - win),
    ]
}

/// For each number of attackers and of defenders, how many of each are left on average.
fn survivors(blue: u32) -> Vec<Vec<[f64; 2]>> {
    let mut table = vec![vec![[0.0; 2]; KEPT as usize + 1]; KEPT as usize + 1];
    for attackers in 0..=KEPT {
        for defenders in 0..=KEPT {
            let left = |side: usize| {
                let after = |&(lost, chance): &(Losses, f64)| {
                    chance * table[(attackers - lost.attacker) as usize][(defenders - lost.defender) as usize][side]
                };
                odds::roll(attackers, defenders.min(blue)).iter().map(after).sum()
            };
            let is_over = attackers == 0 || defenders == 0;
            table[attackers as usize][defenders as usize] =
                if is_over { [attackers, defenders].map(f64::from) } else { [0, 1].map(left) };
        }
    }
    table
}
