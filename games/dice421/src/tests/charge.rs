use super::*;
use crate::refusal::ROLL_FIRST;

#[test]
fn everyone_rolls_once_in_seat_order_and_the_worst_takes_what_the_best_is_worth() {
    let mut table = charging(3);
    assert_eq!(table.pot, 21);
    assert!(table.refuse(0, Action::Stand).is(ROLL_FIRST));
    for (seat, digits) in [(0, "632"), (1, "115"), (2, "631")] {
        assert_eq!(active(&table), seat);
        roll(&mut table, digits);
    }
    assert_eq!((holdings(&table), table.pot, active(&table)), (vec![0, 0, 5], 16, 0));
}

#[test]
fn those_tied_for_worst_roll_one_die_until_one_is_lowest() {
    let mut table = charging(4);
    let events = round(&mut table, &["532", "666", "235", "352 2 2 5 4 3"]);
    assert_eq!(tie_breaks(&events), [(Purpose::Worst, vec![0, 2, 3]), (Purpose::Worst, vec![0, 2])]);
    assert_eq!(holdings(&table), [0, 0, 6, 0]);
}

#[test]
fn a_tie_for_best_needs_no_die() {
    let mut table = charging(3);
    assert_eq!(tie_breaks(&round(&mut table, &["421", "124", "665"])), []);
    assert_eq!(holdings(&table), [0, 0, 10]);
}

#[test]
fn each_nenette_takes_two_more_whoever_loses() {
    let mut table = charging(3);
    round(&mut table, &["221", "333", "122 6 1"]);
    assert_eq!(holdings(&table), [2, 0, 5]);
}

#[test]
fn nenettes_are_paid_first_in_seat_order_and_never_more_than_the_pot_holds() {
    let mut table = charging(3);
    table.game.pot = 3;
    round(&mut table, &["221", "421", "221 1 6  3 2 1"]);
    assert_eq!((holdings(&table), table.pot), (vec![2, 0, 1], 0));
}

#[test]
fn an_empty_pot_starts_the_discharge_with_the_highest_die_and_nobody_has_won_yet() {
    let mut table = charging(3);
    round(&mut table, &["421", "665", "664"]);
    round(&mut table, &["421", "665", "664"]);
    let events = round(&mut table, &["421", "665", "664  2 5 5  3 4"]);
    assert_eq!(tie_breaks(&events), [(Purpose::Start, vec![0, 1, 2]), (Purpose::Start, vec![1, 2])]);
    assert_eq!((holdings(&table), table.round.phase, active(&table)), (vec![0, 0, 21], Phase::Discharge, 2));
}

#[test]
fn a_late_player_has_the_roll_made_for_them() {
    let mut table = charging(2);
    let events = table.rolling([6, 5, 2]).put(Input::TimeUp(Seat(0)));
    assert_eq!((&events[0], active(&table)), (&Event::TimedOut { seat: Seat(0) }, 1));
}
