//! How long battles last.

use serde::Serialize;
use warren_engine::Ending;

use super::play::Played;

/// In turns. Each quantile is the length within which that share of the battles had ended.
#[derive(Debug, PartialEq, Serialize)]
pub struct Lengths {
    pub shortest: u16,
    pub p10: u16,
    pub p25: u16,
    pub median: u16,
    pub p75: u16,
    pub p90: u16,
    pub longest: u16,
    /// The battles that a limit ended: that on turns, or that on turns in which no HP changed.
    pub at_limit: u32,
    /// How many battles lasted each number of turns, from 0 to the longest.
    pub histogram: Vec<u32>,
}

impl Lengths {
    pub(super) fn of(battles: &[Played]) -> Lengths {
        let mut turns: Vec<u16> = battles.iter().map(|battle| battle.turns).collect();
        turns.sort_unstable();
        let [shortest, p10, p25, median, p75, p90, longest] = [0, 10, 25, 50, 75, 90, 100]
            .map(|percent| turns.get((turns.len() * percent).div_ceil(100).saturating_sub(1)).copied().unwrap_or(0));
        let mut histogram = vec![0; usize::from(longest) + 1];
        turns.into_iter().for_each(|length| histogram[usize::from(length)] += 1);
        let at_limit = battles.iter().filter(|battle| battle.outcome.ending == Ending::Limit).count() as u32;
        Lengths { shortest, p10, p25, median, p75, p90, longest, at_limit, histogram }
    }
}
