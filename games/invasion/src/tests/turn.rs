use super::*;
use crate::reasons::*;

#[test]
fn reinforcements_are_a_third_rounded_up_with_no_minimum_plus_whole_regions() {
    let income = |owners: &[u8]| {
        let mut table = arranged(&owners.iter().map(|&owner| (owner, 1)).collect::<Vec<_>>());
        let foretold = table.view(Seat(0).into()).play.players[1].income;
        table.act(0, Action::EndTurn);
        assert_eq!(table.reserve(Seat(1)), foretold);
        foretold
    };
    assert_eq!(income(&[0, 1, 2, 2, 2, 2, 2, 2, 2]), 1);
    assert_eq!(income(&[0, 1, 1, 1, 2, 2, 2, 2, 2]), 1);
    assert_eq!(income(&[0, 1, 1, 1, 1, 2, 2, 2, 2]), 2);
    assert_eq!(income(&[1, 1, 0, 2, 2, 2, 2, 2, 2]), 1 + 2);
    assert_eq!(income(&[0, 2, 1, 1, 1, 1, 1, 1, 1]), 3 + 7);
}

#[test]
fn reinforcements_not_placed_in_thirty_seconds_are_lost() {
    let mut table = arranged(&[(1, 1), (1, 1), (0, 1), (2, 1)]);
    table.act(0, Action::EndTurn);
    let before = table.status();
    table.act(1, place(0, 1));
    assert_eq!((table.status(), clocks(&table)), (before, vec![(1, 30)]));
    assert!(table.refuse(1, attack(0, 3, 1)).is(PLACE_FIRST));
    assert_eq!(time_up(&mut table, 1), [Event::Reinforced { seat: Seat(1), lost: 2 }]);
    assert_eq!(
        (table.phase, table.view(Seat(0).into()).play.players[1].armies, table.reserve(Seat(1))),
        (Phase::Attack, 3, 0)
    );
}

#[test]
fn thirty_idle_seconds_pass_the_turn_and_an_attack_starts_them_again() {
    let mut table = facing(3, 3);
    let before = table.status();
    table.rolling([1, 6, 6]).act(0, attack(2, 3, 1));
    assert!(table.status() != before && clocks(&table) == [(0, 30)]);
    assert_eq!(time_up(&mut table, 0)[0], Event::TurnPassed { seat: Seat(0), timed_out: true });
    assert_eq!(table.turn, Seat(1));
}

#[test]
fn fortifying_follows_own_territories_leaves_one_behind_and_ends_the_turn() {
    let mut table = arranged(&[(0, 4), (0, 1), (0, 1), (1, 1), (0, 1), (2, 1)]);
    assert!(table.refuse(0, fortify(0, 4, 1)).is(NO_PATH) && table.refuse(0, fortify(0, 0, 1)).is(NO_PATH));
    assert!(table.refuse(0, fortify(0, 3, 1)).is(NOT_YOURS));
    assert!(table.refuse(0, fortify(0, 2, 4)).is(MOVE_COUNT));
    assert!(table.refuse(0, fortify(1, 2, 1)).is(LAST_ARMY));
    let events = table.act(0, fortify(0, 2, 3));
    assert_eq!(events[0], Event::Fortified { seat: Seat(0), path: vec![id(0), id(1), id(2)], armies: 3 });
    assert_eq!((holding(&table, 0), holding(&table, 2), table.turn), ((0, 1), (0, 4), Seat(1)));
}

#[test]
fn a_one_way_border_carries_armies_one_way() {
    let mut table = facing(3, 1);
    let board = std::sync::Arc::make_mut(&mut table.game.board);
    board.territories[2].neighbours = vec![id(1)];
    board.territories[0].neighbours = vec![id(8)];
    assert!(table.refuse(0, attack(2, 3, 1)).is(NO_BORDER));
    assert!(table.refuse(0, fortify(0, 2, 1)).is(NO_PATH));
    table.act(0, fortify(2, 0, 1));
}
