use std::collections::BTreeSet;

use serde_json::json;
use warren_engine::{Dice, Ending, Seed, Standings};
use warren_protocol::{Level, Role, User, UserId};

use super::*;
use crate::tournament::MAX_SWISS;
use crate::tournament::terms::MAX_SWISS_ROUNDS;

fn swiss(entrants: usize, rounds: Option<usize>) -> Tournament {
    let host = User { id: UserId::random(), name: "Ana".to_owned(), guest: false, role: Role::Player, owner: None };
    let terms = json!({
        "name": "Cup", "game": "hunch", "system": "swiss", "seats": 2, "options": null, "unlisted": false,
        "rated": false, "wait_minutes": 5, "rounds": rounds,
    });
    let mut tournament = Tournament::new(host, serde_json::from_value(terms).unwrap(), 0);
    tournament.set_bots(Level::Casual, entrants as u8).unwrap();
    tournament.start(2).unwrap();
    tournament
}

/// Plays it to its end. `play` gives the scores of two seeds, and may change the tournament.
fn run(tournament: &mut Tournament, mut play: impl FnMut(&mut Tournament, &[usize]) -> [usize; 2]) {
    while tournament.advance(0, true).is_some() {
        for index in 0..tournament.fixtures.len() {
            if tournament.fixtures[index].is_due() {
                let seating = tournament.fixtures[index].seating();
                let result = Standings::ranked(Ending::Goal, play(tournament, &seating));
                tournament.fixtures[index].finish(Some(&result), &[], PairingSystem::Swiss, |_| false);
            }
        }
    }
    assert_eq!(tournament.stage, TournamentStage::Over);
    let tables = tournament.fixtures.iter().map(|it| BTreeSet::from_iter(it.entrants()));
    assert_eq!(BTreeSet::from_iter(tables).len(), tournament.fixtures.len(), "a pairing or a bye came twice");
}

fn seated_in(tournament: &Tournament, round: usize) -> Vec<Vec<usize>> {
    tournament.fixtures.iter().filter(|it| it.round == round).map(|it| it.entrants().collect()).collect()
}

#[test]
fn the_top_half_meets_the_bottom_half_and_then_winners_meet_winners() {
    let mut tournament = swiss(9, None);
    run(&mut tournament, |_, seeds| [seeds[1], seeds[0]]);
    assert_eq!(seated_in(&tournament, 0), [vec![0, 4], vec![5, 1], vec![2, 6], vec![7, 3], vec![8]]);
    assert_eq!(seated_in(&tournament, 1)[..2], [[3, 0], [1, 2]]);
    assert_eq!((tournament.round_count(), tournament.champion()), (4, Some(0)));
}

#[test]
fn equals_are_parted_by_their_opponents_points() {
    let mut tournament = swiss(4, Some(2));
    // Seed 2 beats 0 and then 1, who has beaten 3. Seed 0 beats 3.
    run(&mut tournament, |_, seeds| [seeds[0], seeds[1]].map(|seed| [1, 2, 3, 0][seed]));
    let scores: Vec<_> = tournament.scores().iter().map(|it| (it.entrant, it.points, it.buchholz.unwrap())).collect();
    assert_eq!(scores, [(2, 4, 4), (0, 2, 4), (1, 2, 4), (3, 0, 4)]);

    let mut dice = Dice::new(Seed([7; 32]), 0);
    let mut tournament = swiss(16, None);
    run(&mut tournament, |_, _| [dice.index(3), dice.index(3)]);
    let order: Vec<_> = tournament.scores().iter().map(|it| (it.points, it.buchholz)).collect();
    assert!(order.is_sorted_by(|one, next| one >= next));
    assert!(order.windows(2).any(|two| two[0].0 == two[1].0 && two[0].1 > two[1].1));
}

#[test]
fn at_every_size_all_rounds_are_paired_with_no_repeat_and_the_first_seat_is_shared() {
    for (entrants, seed) in
        (2..=MAX_SWISS).flat_map(|size| (0..if size <= 12 { 8 } else { 1 }).map(move |it| (size, it)))
    {
        for rounds in [None, Some(MAX_SWISS_ROUNDS)] {
            let (mut tournament, mut dice) = (swiss(entrants, rounds), Dice::new(Seed([seed; 32]), 0));
            let planned = tournament.round_count();
            run(&mut tournament, |_, _| [dice.index(4), dice.index(4)]);
            assert_eq!(tournament.round_count(), planned, "{entrants} entrants, seed {seed}");
            for round in 0..planned {
                let mut seated = seated_in(&tournament, round).concat();
                seated.sort();
                assert_eq!(seated, Vec::from_iter(0..entrants));
            }
            for entrant in 0..entrants {
                let pairs = tournament.fixtures.iter().filter(|it| it.slots.len() == 2 && it.has(entrant));
                let lead: i32 = pairs.map(|it| if it.slots[0].entrant == Some(entrant) { 1 } else { -1 }).sum();
                // Where nearly all must meet, there is no choice of opponent left to even it out with.
                let most = if 2 * planned <= entrants { 2 } else { 3 };
                assert!(lead.abs() <= most, "{entrants} entrants, {planned} rounds, seed {seed}: a lead of {lead}");
            }
        }
    }
}

#[test]
fn whoever_withdraws_is_paired_no_more_and_the_rest_go_on_while_they_can() {
    for (entrants, seed) in (2..=20).flat_map(|size| (0..4).map(move |seed| (size, seed))) {
        let (mut tournament, mut dice) = (swiss(entrants, Some(7)), Dice::new(Seed([seed; 32]), 0));
        let mut gone = Vec::new();
        run(&mut tournament, |tournament, seeds| {
            if dice.index(8) == 0 {
                tournament.entrants[seeds[0]].withdraw();
                gone.push((seeds[0], tournament.rounds_drawn()));
            }
            [dice.index(2), dice.index(2)]
        });
        assert!(
            gone.iter().all(|&(seed, since)| tournament.fixtures.iter().all(|it| it.round < since || !it.has(seed)))
        );
        assert!(tournament.round_count() == 7 || entrants - gone.len() < 14, "{entrants} entrants, seed {seed}");
    }
}
