use super::*;
use crate::reasons::{ATTACK_OR_MOVE, MOVE_IN_COUNT, MOVE_IN_FIRST};

/// Seat 0 has just taken territory 3 with three of the `attackers` in territory 2.
fn conquered(attackers: u32, by_the_day: bool) -> Match {
    let mut table = facing(attackers, 1);
    (table.game.options.move_in, table.game.by_the_day) = (true, by_the_day);
    table.rolling([6, 6, 6, 1]).act(0, assault(2, 3, 1));
    table
}

#[test]
fn any_number_may_follow_as_long_as_one_stays() {
    for armies in [0, 10, 25] {
        let mut table = conquered(29, false);
        assert_eq!((table.phase, clocks(&table)), (Phase::MoveIn, vec![(0, 30)]));
        assert!(table.refuse(0, Action::MoveIn { armies: 26 }).is(MOVE_IN_COUNT));
        assert!(table.refuse(0, Action::EndTurn).is(MOVE_IN_FIRST));
        table.act(0, Action::MoveIn { armies });
        assert_eq!([holding(&table, 2), holding(&table, 3)], [(0, 26 - armies), (0, 3 + armies)]);
        assert!(table.refuse(0, Action::MoveIn { armies: 0 }).is(ATTACK_OR_MOVE));
    }
}

#[test]
fn nobody_is_asked_with_no_army_to_spare_or_after_the_last_conquest() {
    assert_eq!(conquered(4, false).phase, Phase::Attack);
    let mut table = arranged(&[(0, 9), (1, 1), (2, 1)]);
    table.game.options.move_in = true;
    resign(&mut table, 2);
    table.rolling([6, 6, 6, 1]).act(0, assault(0, 1, 1));
    assert_eq!(table.standings().winners(), [Seat(0)]);
}

#[test]
fn when_the_clock_runs_out_no_more_move_and_the_turn_goes_on() {
    let mut table = conquered(9, false);
    time_up(&mut table, 0);
    assert_eq!((table.phase, table.turn, holding(&table, 3)), (Phase::Attack, Seat(0), (0, 3)));
}

#[test]
fn the_conquerors_resignation_passes_the_turn_and_the_losers_changes_nothing() {
    let mut table = conquered(9, false);
    resign(&mut table, 0);
    assert_eq!((table.phase, table.turn, table.battle), (Phase::Reinforce, Seat(1), None));
    let mut table = conquered(9, false);
    resign(&mut table, 1);
    assert_eq!(table.phase, Phase::MoveIn);
}

#[test]
fn by_the_day_it_is_part_of_the_turns_one_prompt() {
    let mut table = conquered(9, true);
    table.act(0, Action::MoveIn { armies: 2 });
    assert_eq!(table.prompt, facing(9, 1).prompt);
}
