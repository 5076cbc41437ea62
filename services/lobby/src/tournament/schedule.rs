//! Who meets whom. Entrants are known by their seeds, from 0.

use std::collections::BTreeSet;

use super::fixture::Fixture;

/// A knockout's fixtures, round by round, at tables of up to `seats` whose winners go on.
///
/// It has the fewest rounds that can hold everyone. Only first-round tables can have fewer than `min_seats`, and the
/// best seeds get the byes.
pub fn knockout(entrants: usize, min_seats: usize, seats: usize) -> Vec<Fixture> {
    let mut rounds: Vec<Vec<Vec<usize>>> = vec![vec![(0..entrants).collect()]];
    let mut feeders: Vec<Vec<usize>> = Vec::new();
    // Backwards from the final: the field that leads to each table is dealt out among the tables before it.
    for depth in (1..=(entrants.max(2) - 1).ilog(seats.max(2))).rev() {
        let room = seats.pow(depth);
        let fields = rounds.last().into_iter().flatten();
        let dealt: Vec<_> = fields.map(|field| deal(field, field.len().div_ceil(room).max(min_seats))).collect();
        feeders.push(dealt.iter().map(Vec::len).collect());
        rounds.push(dealt.concat());
    }
    let mut fixtures: Vec<Fixture> =
        rounds.pop().into_iter().flatten().map(|table| Fixture::between(0, table)).collect();
    let mut earlier = 0..;
    for (round, tables) in (1..).zip(feeders.iter().rev()) {
        fixtures.extend(tables.iter().map(|&seats| Fixture::after(round, earlier.by_ref().take(seats))));
    }
    fixtures
}

/// Deals seeds to and fro into groups of even strength.
fn deal(field: &[usize], groups: usize) -> Vec<Vec<usize>> {
    let mut dealt = vec![Vec::new(); groups];
    for (pass, seeds) in field.chunks(groups).enumerate() {
        for (index, &seed) in seeds.iter().enumerate() {
            dealt[if pass % 2 == 1 { groups - 1 - index } else { index }].push(seed);
        }
    }
    dealt
}

/// A round robin's fixtures, round by round. Everyone meets everyone, and all play equally often.
pub fn round_robin(entrants: usize, seats: usize) -> Vec<Fixture> {
    let rounds = match seats {
        _ if entrants <= seats => vec![vec![(0..entrants).collect()]],
        2 => pairs(entrants),
        _ => into_rounds(tables(entrants, seats)),
    };
    let fixtures = |(round, tables): (usize, Vec<_>)| tables.into_iter().map(move |it| Fixture::between(round, it));
    rounds.into_iter().enumerate().flat_map(fixtures).collect()
}

/// The circle method: all but one turn around a ring. With an odd number, whoever would meet that one rests.
fn pairs(entrants: usize) -> Vec<Vec<Vec<usize>>> {
    let ring = entrants - (entrants + 1) % 2;
    let pair = |round: usize, step: usize| {
        let (one, other) = ((round + step) % ring, if step == 0 { ring } else { (round + ring - step) % ring });
        // So that the first seat goes to each about half of the time.
        let swapped = if step == 0 { round % 2 == 1 } else { step % 2 == 1 };
        (other < entrants).then(|| if swapped { vec![other, one] } else { vec![one, other] })
    };
    (0..ring).map(|round| (0..=ring / 2).filter_map(|step| pair(round, step)).collect()).collect()
}

/// Tables of several. With the entrants in a ring, a table turned to every position brings together all who are as
/// far apart as two of its players, and gives everyone each seat once. Tables are added until no distance is left.
fn tables(entrants: usize, seats: usize) -> Vec<Vec<usize>> {
    let distance = |a: usize, b: usize| a.abs_diff(b).min(entrants - a.abs_diff(b));
    let mut unmet: BTreeSet<usize> = (1..=entrants / 2).collect();
    let mut tables = Vec::new();
    while !unmet.is_empty() {
        let mut table = vec![0];
        for _ in 1..seats {
            let met = |next: usize| table.iter().map(|&seated| distance(seated, next)).collect::<BTreeSet<_>>();
            let free = (1..entrants).rev().filter(|next| !table.contains(next));
            let Some(next) = free.max_by_key(|&next| met(next).intersection(&unmet).count()) else { break };
            unmet = &unmet - &met(next);
            table.push(next);
        }
        tables.extend((0..entrants).map(|turn| table.iter().map(|seed| (seed + turn) % entrants).collect()));
    }
    tables
}

/// Puts each table in the first round in which all its players are free.
fn into_rounds(tables: Vec<Vec<usize>>) -> Vec<Vec<Vec<usize>>> {
    let mut rounds: Vec<Vec<Vec<usize>>> = Vec::new();
    for table in tables {
        match rounds.iter_mut().find(|round| round.iter().flatten().all(|busy| !table.contains(busy))) {
            Some(round) => round.push(table),
            None => rounds.push(vec![table]),
        }
    }
    rounds
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::tournament::{MAX_KNOCKOUT, MAX_ROUND_ROBIN};

    fn first_round(fixtures: &[Fixture]) -> Vec<Vec<usize>> {
        fixtures.iter().filter(|it| it.round == 0).map(|it| it.entrants().collect()).collect()
    }

    #[test]
    fn the_best_seeds_get_the_byes_and_meet_last() {
        assert_eq!(first_round(&knockout(8, 2, 2)), [[0, 7], [3, 4], [1, 6], [2, 5]]);
        assert_eq!(first_round(&knockout(6, 2, 2)), [vec![0], vec![3, 4], vec![1], vec![2, 5]]);
        assert_eq!(first_round(&knockout(6, 2, 4)), [[0, 3, 4], [1, 2, 5]].map(Vec::from).to_vec());
        assert_eq!(first_round(&knockout(9, 3, 3)), [[0, 5, 6], [1, 4, 7], [2, 3, 8]]);
    }

    #[test]
    fn every_knockout_seats_everyone_once_and_leads_to_one_final() {
        for (min, seats) in [(2, 2), (2, 3), (2, 4), (2, 10), (3, 3), (3, 4), (3, 6)] {
            for entrants in min..=MAX_KNOCKOUT {
                let fixtures = knockout(entrants, min, seats);
                let mut seated = first_round(&fixtures).concat();
                seated.sort();
                assert_eq!(seated, Vec::from_iter(0..entrants));
                let fed: Vec<_> = fixtures.iter().flat_map(|it| &it.slots).filter_map(|slot| slot.from).collect();
                assert_eq!(fed, Vec::from_iter(0..fixtures.len() - 1));
                for fixture in &fixtures {
                    assert!((if fixture.round == 0 { 1 } else { min }..=seats).contains(&fixture.slots.len()));
                    assert!(seats.pow(fixture.round as u32) < entrants, "a round too many");
                }
                if seats == 2 {
                    let mut byes = first_round(&fixtures).into_iter().filter(|table| table.len() == 1);
                    assert!(byes.all(|bye| bye[0] < entrants.next_power_of_two() - entrants), "{entrants}");
                }
            }
        }
    }

    #[test]
    fn in_every_round_robin_all_meet_and_play_equally_often() {
        for (seats, entrants) in (2..=10).flat_map(|seats| (2..=MAX_ROUND_ROBIN).map(move |n| (seats, n))) {
            let fixtures = round_robin(entrants, seats);
            let of = |seed| fixtures.iter().filter(move |it| it.has(seed));
            assert!(fixtures.iter().all(|it| it.slots.len() == seats.min(entrants)));
            for seed in 0..entrants {
                let rounds: BTreeSet<_> = of(seed).map(|it| it.round).collect();
                assert_eq!((rounds.len(), of(seed).count()), (of(0).count(), of(0).count()));
                assert!((0..entrants).all(|other| of(seed).any(|it| it.has(other))));
                if seats == 2 {
                    let first = of(seed).filter(|it| it.slots[0].entrant == Some(seed)).count();
                    assert!(of(seed).count() == entrants - 1 && (2 * first).abs_diff(entrants - 1) <= 1);
                }
            }
        }
        assert_eq!(round_robin(7, 3).len(), 7, "seven can meet once each at tables of three");
    }
}
