use super::*;
use crate::refusal::*;
use crate::{Directions, Kind, Run, Visits};

#[test]
fn each_kind_enters_only_its_own_terrain() {
    let table = [
        (Kind::Infantry, "~.f=^"),
        (Kind::Mech, ".f=^"),
        (Kind::Recon, ".f="),
        (Kind::Tank, ".="),
        (Kind::Megatank, "="),
        (Kind::Artillery, "="),
    ];
    for (kind, allowed) in table {
        for symbol in "~.f=^".chars() {
            let mut table = start(setup(&format!("={symbol}="), &format!("1,1,1;{kind}"), "3,1,1;tank"));
            if allowed.contains(symbol) {
                table.act(0, go(1, 2, 1));
            } else {
                assert!(table.refuse(0, go(1, 2, 1)).is(BAD_TERRAIN), "{kind} on {symbol}");
            }
        }
    }
}

#[test]
fn a_refused_move_names_its_rule() {
    let mut table = start(setup("========/~ ======/=", "1,1,1;tank 2,1,2;tank", "3,1,1;tank"));
    let table_of_refusals = [
        (go(1, 6, 1), "Troop 1 (tank) moves at most 4 steps, and 6,1 is 5 away."),
        (go(1, 1, 2), "Troop 1 (tank) cannot enter the water at 1,2."),
        (go(1, 1, 3), "Troop 1 (tank) has no way to 1,3 in 4 steps over terrain that it may enter."),
        (go(1, 2, 2), "The map has no ground at 2,2."),
        (go(1, i32::MIN, i32::MAX), "The map has no ground at -2147483648,2147483647."),
        (go(1, 2, 1), "Another troop stands on 2,1."),
        (go(1, 3, 1), "Another troop stands on 3,1."),
        (go(9, 4, 1), "Player 1 has no troop 9."),
    ];
    for (action, message) in table_of_refusals {
        assert_eq!(table.refuse(0, action).message, message);
    }
}

#[test]
fn troops_pass_through_friends_and_enemies() {
    let mut table = start(setup("=====", "1,1,1;tank 2,1,2;tank", "3,1,1;tank"));
    table.act(0, go(1, 5, 1));
    assert_eq!(visits(&table), [(1, 1, 1), (2, 1, 1), (3, 1, 1), (5, 1, 1)]);
}

#[test]
fn a_troop_moves_once_and_not_when_spent() {
    let mut table = start(setup("======", "1,1,1;tank 2,1,2;tank", "6,1,1;megatank"));
    table.act(0, go(1, 4, 1));
    assert!(table.refuse(0, go(1, 3, 1)).is(ALREADY_MOVED));
    table.act(0, wait(2));
    assert!(table.refuse(0, go(2, 3, 1)).is(SPENT));
    table.act(0, hit(1, 1));
    assert!(table.refuse(0, hit(1, 1)).is(SPENT));
    table.act(0, Action::End);
    table.act(1, Action::End);
    table.act(0, go(1, 3, 1));
    table.act(0, go(2, 4, 1));
}

#[test]
fn a_move_of_no_steps_is_a_move_but_no_visit() {
    let mut table = start(setup("===", "1,1,1;tank", "3,1,1;tank"));
    table.act(0, go(1, 1, 1));
    assert_eq!(visits(&table), [(1, 1, 1), (3, 1, 1)]);
    assert!(table.refuse(0, go(1, 2, 1)).is(ALREADY_MOVED));
}

#[test]
fn a_troop_may_drive_off_a_hole_or_water_but_not_back() {
    let mut table = start(setup("~== ==", "1,1,1;tank 4,1,2;tank", "6,1,1;tank"));
    table.act(0, go(1, 2, 1));
    table.act(0, go(2, 3, 1));
    assert_eq!(visits(&table), [(1, 1, 1), (2, 1, 1), (3, 1, 1), (4, 1, 1), (6, 1, 1)]);
    table.act(0, Action::End);
    table.act(1, Action::End);
    assert!(table.refuse(0, go(1, 1, 1)).is(BAD_TERRAIN));
    assert!(table.refuse(0, go(2, 4, 1)).is(NO_GROUND));
    assert!(table.refuse(0, go(2, 5, 1)).is(NO_WAY));
}

#[test]
fn the_highest_layer_counts_and_every_layer_is_visited() {
    let cells = [(1, Terrain::Road, 0), (2, Terrain::Road, 0), (3, Terrain::Road, 0), (2, Terrain::Water, 7)];
    let cells = cells.map(|(x, terrain, layer)| Cell { at: Position::new(x, 1), terrain, layer });
    let map = Map::new("flood", cells).unwrap();
    let mut table = start(Setup { map, ..setup("=", "1,1,1;infantry", "3,1,1;tank") });
    table.act(0, go(1, 2, 1));
    let nodes = table.board.layers().iter().map(|layer| *layer.value().find(Position::new(2, 1)).unwrap().value());
    assert_eq!(nodes.map(|square| square.visits).collect::<Vec<_>>(), [1, 1]);
    assert_eq!(table.board.terrain(Position::new(2, 1)), Some(Terrain::Water));
}

#[test]
fn a_map_may_lie_at_the_end_of_the_numbers() {
    let (x, y) = (i32::MAX - 2, i32::MIN);
    let cells = (0..3).map(|dx| Cell { at: Position::new(x + dx, y), terrain: Terrain::Road, layer: 0 });
    let mut setup = Setup { map: Map::new("edge", cells).unwrap(), ..setup("=", "1,1,1;tank", "1,1,1;tank") };
    for (army, x) in setup.armies.iter_mut().zip([x, x + 1]) {
        (army.troops[0].x, army.troops[0].y) = (x, y);
    }
    let mut table = start(setup);
    table.act(0, go(1, i32::MAX, y));
    let runs = vec![Run { from: Position::new(x, y), length: 3 }];
    assert_eq!(ask(&table, Query::Threat { seat: Seat(0), id: None }), Answer::Threat { runs });
}

#[test]
fn a_move_can_be_taken_back_until_something_else_happens() {
    let mut table = start(setup("======", "1,1,1;tank 2,1,2;tank", "6,1,1;tank"));
    assert!(table.refuse(0, Action::TakeBack).is(NOTHING_TO_TAKE_BACK));
    let before = (table.view(Viewer::Spectator), visits(&table));
    table.act(0, go(1, 4, 1));
    table.act(0, Action::TakeBack);
    assert_eq!((table.view(Viewer::Spectator), visits(&table)), before);
    table.act(0, go(1, 4, 1));
    table.act(0, go(2, 1, 1));
    table.act(0, Action::TakeBack);
    assert!(table.refuse(0, Action::TakeBack).is(NOTHING_TO_TAKE_BACK));
    table.act(0, go(2, 3, 1));
    table.act(0, hit(1, 1));
    assert!(table.refuse(0, Action::TakeBack).is(NOTHING_TO_TAKE_BACK));
}

#[test]
fn a_grader_can_allow_diagonals() {
    let mut setup = setup("=   / =  /  = /   =", "1,1,1;tank", "4,4,1;tank");
    assert!(start(setup.clone()).refuse(0, go(1, 2, 2)).is(NO_WAY));
    setup.readings.directions = Directions::Eight;
    let mut table = start(setup);
    table.act(0, go(1, 2, 2));
    table.act(0, hit(1, 1));
}

#[test]
fn a_grader_can_count_cells_passed_through() {
    let mut setup = setup("====", "1,1,1;tank", "2,1,1;tank");
    setup.readings.visits = Visits::Passing;
    let mut table = start(setup);
    table.act(0, go(1, 4, 1));
    assert_eq!(visits(&table), [(1, 1, 1), (2, 1, 2), (3, 1, 1), (4, 1, 1)]);
    table.act(0, Action::TakeBack);
    assert_eq!(visits(&table), [(1, 1, 1), (2, 1, 1)]);
}

#[test]
fn a_threat_is_a_move_and_then_a_shot() {
    let table = start(setup("==~=======/~~~~~~~~~~", "1,1,1;tank 10,2,2;infantry", "5,1,1;tank"));
    let run = |x, y, length| Run { from: Position::new(x, y), length };
    let threat = |id| ask(&table, Query::Threat { seat: Seat(0), id });
    assert_eq!(threat(Some(1.into())), Answer::Threat { runs: vec![run(1, 1, 4), run(1, 2, 3)] });
    assert_eq!(threat(None), Answer::Threat { runs: vec![run(1, 1, 4), run(7, 1, 4), run(1, 2, 3), run(6, 2, 5)] });
}
