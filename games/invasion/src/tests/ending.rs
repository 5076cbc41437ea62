use warren_engine::{Alarm, Dice, Draft, Ending};

use super::*;
use crate::reasons::*;

fn result(table: &Match) -> (Ending, Vec<(u8, u32)>) {
    let standings = table.standings();
    (standings.ending, standings.seats.iter().map(|seat| (seat.place, seat.points)).collect())
}

#[test]
fn the_winner_and_the_last_one_eliminated_score() {
    for (seats, first, second) in [(3, 16, 4), (4, 24, 6), (5, 32, 8), (6, 40, 10)] {
        let mut table = arranged(&(0..seats).map(|seat| (seat, 1)).collect::<Vec<_>>());
        for from in 0..u16::from(seats) - 1 {
            table.game.holdings[usize::from(from)].armies = 2;
            table.rolling([6, 1]).act(0, attack(from, from + 1, 1));
        }
        let mut expected: Vec<_> = (0..seats).map(|seat| (seats + 1 - seat, 0)).collect();
        (expected[0], expected[usize::from(seats) - 1]) = ((1, first), (2, second));
        assert_eq!(result(&table), (Ending::Goal, expected));
        assert_eq!(table.standings().seats[0].stats["eliminations"], i64::from(seats) - 1);
    }
}

#[test]
fn one_who_resigns_is_placed_then_and_their_armies_stay_and_defend() {
    let mut table = arranged(&[(0, 9), (1, 2), (2, 1), (3, 1)]);
    table.act(1, Action::SetDefence { defence: Defence::Ask });
    resign(&mut table, 1);
    assert!(table.refuse(1, Action::SetDefence { defence: Defence::One }).is(ALREADY_OUT));
    table.rolling([6, 1]).act(0, attack(0, 3, 1));
    let events = table.rolling([6, 6, 1, 1]).act(0, attack(0, 1, 2));
    assert!(matches!(events[..], [Event::Rolled { .. }, Event::Conquered { .. }]));
    table.act(0, Action::EndTurn);
    assert_eq!(table.turn, Seat(2));
    resign(&mut table, 0);
    assert_eq!(result(&table), (Ending::Resignation, vec![(2, 6), (4, 0), (1, 24), (3, 0)]));
}

#[test]
fn at_the_limit_of_rounds_territories_and_then_armies_rank_those_left() {
    let mut table = arranged(&[(0, 50), (1, 1), (1, 1), (2, 1), (2, 2), (3, 1), (3, 1), (3, 1)]);
    table.game.options.round_limit = 1;
    resign(&mut table, 3);
    table.act(0, Action::EndTurn);
    for seat in [1, 1, 2, 2] {
        time_up(&mut table, seat);
    }
    assert_eq!(result(&table), (Ending::Limit, vec![(3, 0), (2, 6), (1, 24), (4, 0)]));
    assert_eq!(table.standings().stats["rounds"], 1);
}

#[test]
fn a_limit_of_minutes_is_an_alarm() {
    let mut table = facing(2, 1);
    assert_eq!(table.status().alarm(), None);
    table.game.options.minute_limit = 20;
    assert_eq!(table.status().alarm(), Some(Alarm { id: 0, after_ms: 1_200_000 }));
    table.put(Input::Alarm);
    assert_eq!(result(&table), (Ending::Limit, vec![(1, 16), (2, 2), (2, 2)]));
}

#[test]
fn options_are_checked_and_a_rated_match_has_a_limit() {
    let prepare = |round_limit, minute_limit, rated| {
        let draft = Draft { rated, ..Draft::new(Options { round_limit, minute_limit, ..Options::default() }, 3) };
        Invasion::prepare(draft, &mut Dice::scripted([])).map(|prepared| prepared.setup.options.round_limit)
    };
    assert_eq!([prepare(0, 0, false), prepare(0, 0, true), prepare(1, 0, true)], [Ok(0), Ok(150), Ok(150)]);
    assert!(prepare(1_001, 0, false).unwrap_err().is(OPTION_RANGE));
    assert!(prepare(0, 1_441, false).unwrap_err().is(OPTION_RANGE));
}
