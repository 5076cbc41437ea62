//! Ratings by the Weng-Lin method, which ranks any number of seats in one step.

use skillratings::MultiTeamOutcome;
use skillratings::weng_lin::{WengLinConfig, WengLinRating, weng_lin_multi_team};
use warren_engine::Standing;

/// Makes a newcomer's skill of 25 a rating of 1000.
const SCALE: f64 = 40.0;
/// Without a floor, a long-standing player's rating would stop following their play.
const LEAST_UNCERTAINTY: f64 = 2.0;

/// A player's record in the rated matches of one game.
#[derive(Clone, Copy, Debug, Default)]
pub struct Record {
    pub matches: i64,
    pub wins: i64,
    pub points: i64,
    pub skill: WengLinRating,
}

impl Record {
    /// The rating that people are shown.
    pub fn rating(&self) -> i64 {
        (self.skill.rating * SCALE).round() as i64
    }
}

/// Each seat's record after a match, given its record before, its standing, and whether it won.
pub fn rate(seats: &[(Record, &Standing, bool)]) -> Vec<Record> {
    let teams: Vec<_> = seats
        .iter()
        .map(|(record, standing, _)| {
            (std::slice::from_ref(&record.skill), MultiTeamOutcome::new(standing.place.into()))
        })
        .collect();
    let skills = weng_lin_multi_team(&teams, &WengLinConfig::new()).into_iter().flatten();
    let after = |((record, standing, won), skill): (&(Record, &Standing, bool), WengLinRating)| Record {
        matches: record.matches + 1,
        wins: record.wins + i64::from(*won),
        points: record.points + i64::from(standing.points),
        skill: WengLinRating { uncertainty: skill.uncertainty.max(LEAST_UNCERTAINTY), ..skill },
    };
    seats.iter().zip(skills).map(after).collect()
}
