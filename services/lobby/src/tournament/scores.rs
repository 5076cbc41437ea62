//! The points of a round robin or a Swiss.

use std::cmp::{Ordering, Reverse};

use warren_protocol::tournaments::{Decision, PairingSystem, Showing, TournamentScore};

use super::Tournament;
use super::fixture::Fixture;

const WIN: u32 = 2;
pub const TIE: u32 = 1;

impl Tournament {
    /// Best first: by points, in a Swiss then by the opponents' points, then by points against those who have as many,
    /// then by wins, then by seed. Whoever has withdrawn comes last.
    pub fn scores(&self) -> Vec<TournamentScore> {
        let blank = |entrant| TournamentScore { entrant, played: 0, wins: 0, points: 0, buchholz: None };
        let mut scores: Vec<_> = (0..self.entrants.len()).map(blank).collect();
        let decided = || self.fixtures.iter().filter(|fixture| fixture.is_decided());
        let slots = || decided().flat_map(|fixture| fixture.entrants().map(move |entrant| (fixture, entrant)));
        for (fixture, entrant) in slots() {
            scores[entrant].played += 1;
            scores[entrant].wins += u32::from(fixture.winner() == Some(entrant));
            scores[entrant].points += earned(fixture, entrant);
        }
        let (mut opponents, mut among_equals) = (vec![0; scores.len()], vec![0; scores.len()]);
        for (fixture, entrant) in slots() {
            for other in fixture.entrants().filter(|&other| other != entrant) {
                opponents[entrant] += scores[other].points;
                if scores[other].points == scores[entrant].points {
                    among_equals[entrant] += points_at(fixture, entrant, other).unwrap_or(0);
                }
            }
        }
        for (score, opponents) in scores.iter_mut().zip(opponents) {
            score.buchholz = (self.terms.system == PairingSystem::Swiss).then_some(opponents);
        }
        scores.sort_by_key(|it| {
            (self.entrants[it.entrant].withdrawn, Reverse((it.points, it.buchholz, among_equals[it.entrant], it.wins)))
        });
        scores
    }

    /// What one entrant has earned against another, if they have met.
    pub fn points(&self, entrant: usize, other: usize) -> Option<u32> {
        let decided = self.fixtures.iter().filter(|fixture| fixture.is_decided() && entrant != other);
        decided.filter_map(|fixture| points_at(fixture, entrant, other)).reduce(|sum, points| sum + points)
    }
}

/// An entrant's points from a fixture that is decided.
pub fn earned(fixture: &Fixture, entrant: usize) -> u32 {
    if fixture.decided_by() == Some(Decision::Bye) {
        return WIN;
    }
    fixture.entrants().filter(|&other| other != entrant).filter_map(|other| points_at(fixture, entrant, other)).sum()
}

fn points_at(fixture: &Fixture, entrant: usize, other: usize) -> Option<u32> {
    Some(match (fixture.showing(entrant)?, fixture.showing(other)?) {
        (Showing::Placed { place }, Showing::Placed { place: others }) => match place.cmp(&others) {
            Ordering::Less => WIN,
            Ordering::Equal => TIE,
            Ordering::Greater => 0,
        },
        (Showing::Placed { .. }, _) => WIN,
        _ => 0,
    })
}
