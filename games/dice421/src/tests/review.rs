use warren_engine::review::{Review, review};
use warren_engine::testing::blunders_found;
use warren_engine::{Command, Dice, Level, Record, Seed, selfplay};

use super::*;

/// Throws all three dice again, from a hand worth at least four tokens that could have stood or been built on.
fn throws_a_good_hand_away(view: &View, _: Seat, _: &mut Dice) -> Option<Vec<Action>> {
    let turn = view.turn?;
    let hand = turn.hand.filter(|hand| hand.combination.tokens >= 4 && (turn.may_stand || hand.dice.contains(&1)));
    hand.map(|_| vec![Action::Reroll { keep: [false; 3] }])
}

#[test]
fn a_blunder_is_among_the_turning_points() {
    for bots in [&[Level::Casual; 2][..], &[Level::Casual, Level::Strong, Level::Casual]] {
        let found = blunders_found::<Dice421>(&Options::default(), bots, 50, throws_a_good_hand_away).unwrap();
        println!("{found} of 50 among {bots:?}");
        assert!(found >= 40, "{found} of 50 among {bots:?}");
    }
}

fn played(bots: [Level; 2], seed: u64) -> Record {
    selfplay::playout::<Dice421>(Options::default(), &bots, Seed::from_number(seed), true).unwrap().record.unwrap()
}

fn reviewed(record: &Record, on_time: impl Fn(f32) -> bool) -> Review {
    review::<Dice421>(&record.origin, &record.entries, &on_time).unwrap()
}

#[test]
fn bad_luck_is_no_mistake() {
    for seed in 0..10 {
        let review = reviewed(&played([Level::Strong, Level::Random], seed), |_| true);
        assert!(review.mistakes.iter().all(|mistake| mistake.seat == Seat(1)), "{:?}", review.mistakes);
        assert!(review.mistakes.len() <= 3 && review.mistakes.is_sorted_by(|one, next| one.loss >= next.loss));
    }
}

#[test]
fn the_graph_runs_from_level_to_the_result() {
    let record = played([Level::Casual; 2], 1);
    let Review { graph, choices, judged, .. } = reviewed(&record, |_| true);
    let actions = record.entries.iter().filter(|entry| matches!(entry.input, Command::Act { .. })).count() as u32;
    assert_eq!((choices, judged), (actions, actions));
    assert_eq!(graph[0].seats, [0.5, 0.5]);
    assert!(graph.is_sorted_by(|one, next| one.at < next.at));
    let end = graph.last().unwrap();
    assert!(end.seats == [1.0, 0.0] || end.seats == [0.0, 1.0]);
    assert_eq!(end.at, record.entries.iter().map(|entry| entry.events.len() as u64).sum::<u64>());
}

#[test]
fn short_of_time_it_judges_fewer_choices_and_draws_the_whole_graph() {
    let record = played([Level::Random; 2], 2);
    let (whole, hurried) = (reviewed(&record, |_| true), reviewed(&record, |share| share < 0.5));
    assert!(0 < hurried.judged && hurried.judged < hurried.choices);
    assert_eq!((hurried.choices, hurried.graph.len()), (whole.choices, whole.graph.len()));
}

#[test]
fn the_side_that_is_given_the_better_chance_wins_about_that_often() {
    let (mut promised, mut won, mut moments) = (0.0, 0.0, 0.0);
    for seed in 0..200 {
        let graph = reviewed(&played([Level::Casual; 2], seed), |_| false).graph;
        let (middle, end) = (&graph[graph.len() / 2].seats, &graph[graph.len() - 1].seats);
        let leader = usize::from(middle[1] > middle[0]);
        (promised, won, moments) = (promised + middle[leader], won + end[leader], moments + 1.0);
    }
    println!("promised {promised}, won {won}");
    assert!((promised - won).abs() / moments < 0.08, "promised {promised}, won {won}");
}
