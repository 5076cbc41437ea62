//! The points of a round robin.

use std::cmp::{Ordering, Reverse};

use warren_protocol::tournaments::{Showing, TournamentScore};

use super::Tournament;
use super::fixture::Fixture;

impl Tournament {
    /// Best first: by points, then by points against those who have as many, then by wins, then by seed. Whoever has
    /// withdrawn comes last.
    pub fn scores(&self) -> Vec<TournamentScore> {
        let everyone = 0..self.entrants.len();
        let score = |entrant| {
            let decided = || self.fixtures.iter().filter(|fixture| fixture.is_decided());
            TournamentScore {
                entrant,
                played: decided().filter(|fixture| fixture.has(entrant)).count() as u32,
                wins: decided().filter(|fixture| fixture.winner() == Some(entrant)).count() as u32,
                points: everyone.clone().filter_map(|other| self.points(entrant, other)).sum(),
            }
        };
        let unsorted: Vec<_> = everyone.clone().map(score).collect();
        let mut scores = unsorted.clone();
        scores.sort_by_cached_key(|score| {
            let equals = unsorted.iter().filter(|other| other.points == score.points);
            let among_equals: u32 = equals.filter_map(|other| self.points(score.entrant, other.entrant)).sum();
            (self.entrants[score.entrant].withdrawn, Reverse((score.points, among_equals, score.wins)))
        });
        scores
    }

    /// What one entrant has earned against another, if they have met.
    pub fn points(&self, entrant: usize, other: usize) -> Option<u32> {
        let decided = self.fixtures.iter().filter(|fixture| fixture.is_decided() && entrant != other);
        decided.filter_map(|fixture| points_at(fixture, entrant, other)).reduce(|sum, points| sum + points)
    }
}

fn points_at(fixture: &Fixture, entrant: usize, other: usize) -> Option<u32> {
    Some(match (fixture.showing(entrant)?, fixture.showing(other)?) {
        (Showing::Placed { place }, Showing::Placed { place: others }) => match place.cmp(&others) {
            Ordering::Less => 2,
            Ordering::Equal => 1,
            Ordering::Greater => 0,
        },
        (Showing::Placed { .. }, _) => 2,
        _ => 0,
    })
}
