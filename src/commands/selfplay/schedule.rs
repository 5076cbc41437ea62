//! Who sits where in each match.

const MAX_ENTRANTS: usize = 32;
const MAX_TABLES: usize = 10_000;

/// Every table that the entrants can make up plays in turn. Then they all play again, each player moved on one seat.
pub struct Schedule {
    tables: Vec<Vec<usize>>,
    pub seats: usize,
}

impl Schedule {
    pub fn new(entrants: usize, seats: usize) -> Result<Schedule, String> {
        if entrants < seats {
            return Err(format!("{seats} seats need at least {seats} bots"));
        }
        if entrants > MAX_ENTRANTS {
            return Err(format!("a league has at most {MAX_ENTRANTS} bots"));
        }
        let mut tables = vec![Vec::new()];
        for left in (0..seats).rev() {
            let with_one_more = |table: Vec<usize>| {
                let first = table.last().map_or(0, |last| last + 1);
                (first..entrants - left).map(move |next| [table.as_slice(), &[next]].concat())
            };
            tables = tables.into_iter().flat_map(with_one_more).take(MAX_TABLES + 1).collect();
        }
        if tables.len() > MAX_TABLES {
            return Err(format!("{entrants} bots make over {MAX_TABLES} tables of {seats}: take fewer bots or seats"));
        }
        Ok(Schedule { tables, seats })
    }

    pub fn is_league(&self) -> bool {
        self.tables.len() > 1
    }

    /// After this many matches, everyone has had each seat at each of their tables.
    pub fn round(&self) -> u64 {
        (self.tables.len() * self.seats) as u64
    }

    /// The entrant in each seat of a match, which is counted from 0.
    pub fn seating(&self, number: u64) -> Vec<usize> {
        let place = (number % self.round()) as usize;
        let mut seating = self.tables[place % self.tables.len()].clone();
        seating.rotate_right(place / self.tables.len());
        seating
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn round(entrants: usize, seats: usize) -> Vec<Vec<usize>> {
        let schedule = Schedule::new(entrants, seats).unwrap();
        (0..schedule.round()).map(|number| schedule.seating(number)).collect()
    }

    #[test]
    fn one_table_moves_on_a_seat_after_each_match() {
        assert_eq!(round(3, 3), [[0, 1, 2], [2, 0, 1], [1, 2, 0]]);
    }

    #[test]
    fn in_a_league_each_pair_meets_both_ways() {
        assert_eq!(round(3, 2), [[0, 1], [0, 2], [1, 2], [1, 0], [2, 0], [2, 1]]);
        assert_eq!(round(6, 3).len(), 20 * 3);
    }

    #[test]
    fn a_league_too_large_to_play_is_refused() {
        assert!(Schedule::new(32, 10).is_err() && Schedule::new(33, 2).is_err() && Schedule::new(2, 3).is_err());
    }
}
