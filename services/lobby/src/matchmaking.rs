//! Whom quick match brings together. Nothing here touches the database or the bus.

use warren_protocol::Millis;

use crate::SECOND;

/// How far apart ratings may be at first, and how much farther with each second of waiting.
const WINDOW: u64 = 100;
const WIDENING: u64 = 10;
/// After this long, any opponent is better than none.
const ANY_RATING_AFTER: Millis = 60 * SECOND;

/// Someone who waits.
#[derive(Clone, Copy, Debug)]
pub struct Candidate {
    pub rating: i64,
    pub waited: Millis,
}

impl Candidate {
    fn window(self) -> u64 {
        if self.waited >= ANY_RATING_AFTER {
            u64::MAX
        } else {
            WINDOW + WIDENING * (self.waited.max(0) / SECOND) as u64
        }
    }
}

/// Fills tables of `seats`, as places in `queue`. Whoever has waited longest is served first, with the nearest in
/// rating of those within their window. No table has two who are kept `apart`.
pub fn tables(queue: &[Candidate], seats: usize, apart: impl Fn(usize, usize) -> bool) -> Vec<Vec<usize>> {
    let mut waiting: Vec<usize> = (0..queue.len()).collect();
    waiting.sort_by_key(|&index| -queue[index].waited);
    let mut tables = Vec::new();
    for first in waiting.clone() {
        let gap = |other: &usize| queue[first].rating.abs_diff(queue[*other].rating);
        let mut near: Vec<usize> = waiting.iter().copied().filter(|it| gap(it) <= queue[first].window()).collect();
        near.sort_by_key(|other| (*other != first, gap(other)));
        let mut table: Vec<usize> = Vec::new();
        for other in near {
            if table.len() < seats && !table.iter().any(|seated| apart(*seated, other)) {
                table.push(other);
            }
        }
        if table.len() == seats && table.contains(&first) {
            waiting.retain(|index| !table.contains(index));
            tables.push(table);
        }
    }
    tables
}

#[cfg(test)]
mod tests {
    use super::*;

    /// Each is a rating, and the seconds waited.
    fn paired(queue: &[(i64, Millis)], seats: usize) -> Vec<Vec<usize>> {
        let queue = queue.iter().map(|&(rating, seconds)| Candidate { rating, waited: seconds * SECOND });
        tables(&queue.collect::<Vec<_>>(), seats, |_, _| false)
    }

    #[test]
    fn the_window_widens_until_anyone_will_do() {
        assert_eq!(paired(&[(1000, 0), (1100, 0)], 2), [[0, 1]]);
        assert!(paired(&[(1000, 19), (1300, 0)], 2).is_empty());
        assert_eq!(paired(&[(1000, 20), (1300, 0)], 2), [[0, 1]]);
        assert!(paired(&[(0, 59), (3000, 59)], 2).is_empty());
        assert_eq!(paired(&[(0, 0), (3000, 60)], 2), [[1, 0]]);
    }

    #[test]
    fn the_longest_wait_is_served_first_with_the_nearest_and_nobody_twice() {
        assert_eq!(paired(&[(1010, 1), (1090, 2), (1000, 9), (1080, 0), (1005, 0)], 2), [[2, 4], [1, 3]]);
        assert_eq!(paired(&[(2000, 30), (1000, 0), (1000, 0)], 2), [[1, 2]], "an outlier holds nobody up");
    }

    #[test]
    fn those_who_are_kept_apart_play_others() {
        let queue = [1000, 1000, 1010, 1020].map(|rating| Candidate { rating, waited: 0 });
        assert_eq!(tables(&queue, 2, |one, other| one + other == 1), [[0, 2], [1, 3]]);
        assert_eq!(tables(&queue, 3, |one, other| one.min(other) == 1 && one.max(other) == 2), [[0, 1, 3]]);
    }

    #[test]
    fn a_table_of_several_waits_until_it_is_full() {
        assert!(paired(&[(1000, 99), (1000, 99)], 3).is_empty());
        assert_eq!(paired(&[(1000, 5), (1500, 4), (1020, 3), (990, 2)], 3), [[0, 3, 2]]);
    }
}
