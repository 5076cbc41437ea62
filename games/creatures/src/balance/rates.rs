//! Win rates, their margins of error, and which of them are out of line.

use serde::Serialize;

use super::Study;
use super::coverage::Coverage;
use super::play::Played;
use super::roster::Kind;
use super::statistics::{Share, Z_95, corrected_z, odds};
use super::sums::Totals;
use crate::generation::Text;

/// With enough battles nothing is exactly even. An edge counts from these odds on.
const NOTABLE_ODDS: f64 = 55.0 / 45.0;

/// How the teams that had something fared against teams that had less of it.
#[derive(Debug, PartialEq, Serialize)]
pub struct WinRate {
    pub kind: Kind,
    pub name: Text,
    /// Whether the author declares or amends it, in a generation that extends another.
    pub own: bool,
    /// How many species may have it.
    pub holders: usize,
    /// The battles in which one team had more of it than the other.
    pub battles: u32,
    /// From 0 to 1, with a draw as half a win. Absent with no battles, as are the next three.
    pub rate: Option<f64>,
    /// The ends of the 95% interval.
    pub low: Option<f64>,
    pub high: Option<f64>,
    /// What the same teams would have scored without it. A creature has none, nor has what is `tied_to` some.
    pub without: Option<f64>,
    /// The species that may have it, if they never came without it, so that its part cannot be told from theirs.
    pub tied_to: Vec<Text>,
    /// The turns that a move was used in, in all battles. One that charges takes two.
    pub uses: Option<u64>,
    pub verdict: Option<Verdict>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "kebab-case")]
pub enum Verdict {
    TooStrong,
    TooWeak,
}

impl Study {
    pub(super) fn win_rates(&self, battles: &[Played], coverage: &Coverage) -> Vec<WinRate> {
        let totals = Totals::new(self, battles);
        let z = corrected_z(totals.iter().filter(|(_, sums)| sums.battles > 0).count());
        let rows = totals.iter().zip(self.roster.holders.values()).map(|((subject, sums), holders)| {
            let ((name, file), kind, rate) = (subject.declaration(&self.generation), subject.kind(), sums.rate());
            let (low, high) = rate.map(|rate| rate.interval(Z_95)).unzip();
            let expected = rate.and_then(|_| totals.expected(sums, holders));
            let is_tied = rate.is_some() && expected.is_none() && kind != Kind::Creature;
            WinRate {
                kind,
                name: name.clone(),
                own: file >= self.first_own_file,
                holders: holders.len(),
                battles: sums.battles,
                rate: rate.map(|rate| rate.value),
                low,
                high,
                without: expected.map(|expected| expected.value),
                tied_to: holders.iter().filter(|_| is_tied).map(|id| self.generation[*id].name.clone()).collect(),
                uses: (kind == Kind::Move).then(|| coverage.uses.get(name).copied().unwrap_or(0)),
                verdict: rate.and_then(|rate| verdict(rate, expected.unwrap_or(Share::EVEN), z)),
            }
        });
        let (mut rows, rank): (Vec<_>, _) = (rows.collect(), |row: &WinRate| row.rate.unwrap_or(-1.0));
        rows.sort_by(|one, other| one.kind.cmp(&other.kind).then(rank(other).total_cmp(&rank(one))));
        rows
    }
}

/// A rate is out of line if its whole interval lies notably beyond both an even chance and what was expected, and clear
/// of the interval of that.
pub(super) fn verdict(rate: Share, expected: Share, z: f64) -> Option<Verdict> {
    let is_above = |rate: Share, expected: Share| {
        let ((low, _), (_, most_expected)) = (rate.interval(z), expected.interval(z));
        odds(low) > odds(expected.value.max(0.5)) * NOTABLE_ODDS && low > most_expected
    };
    if is_above(rate, expected) {
        Some(Verdict::TooStrong)
    } else {
        is_above(rate.complement(), expected.complement()).then_some(Verdict::TooWeak)
    }
}
