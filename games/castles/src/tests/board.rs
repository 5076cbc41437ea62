use serde_json::json;
use warren_engine::{Alarm, Dice, Draft, Refusal, Seed};

use super::*;
use crate::refusal::{BAD_BOARD, BOARD_TOO_SMALL};

fn prepare(options: serde_json::Value, seats: u8, rated: bool) -> Result<Setup, Refusal> {
    let draft = Draft { rated, ..Draft::new(serde_json::from_value(options)?, seats) };
    Ok(Castles::prepare(draft, &mut Dice::new(Seed::from_number(seats.into()), 0))?.setup)
}

fn nearest(setup: &Setup) -> u32 {
    let pairs = setup.starts.iter().enumerate().flat_map(|(n, &a)| setup.starts[..n].iter().map(move |&b| (a, b)));
    pairs.map(|(a, b)| setup.grid.distance(a, b)).min().unwrap()
}

#[test]
fn the_board_grows_with_the_table_and_players_start_far_apart_on_equal_deposits() {
    let expected = [(9, 4), (9, 2), (9, 2), (16, 2), (16, 2), (25, 2), (25, 2), (25, 2), (25, 2)];
    for (seats, expected) in (2..).zip(expected) {
        let setup = prepare(json!({}), seats, false).unwrap();
        assert_eq!((setup.deposits.len(), nearest(&setup)), expected, "{seats} players");
        assert!(setup.starts.iter().all(|start| setup.deposits[start.index()] == Goods::each(150)));
    }
    let mut corners = prepare(json!({}), 4, false).unwrap().starts;
    corners.sort();
    assert_eq!(corners, [0, 2, 6, 8].map(ZoneId));
}

#[test]
fn the_dice_choose_the_layout_the_seats_and_deposits_of_60_to_240() {
    let faces = [1, 2].into_iter().chain([1, 181, 41].repeat(7));
    let setup = Setup::draw(Options::default(), 2, &mut Dice::scripted(faces)).unwrap();
    assert_eq!((setup.starts, setup.deposits[1]), (vec![ZoneId(8), ZoneId(0)], goods(60, 240, 100)));
}

#[test]
fn any_size_with_a_zone_for_each_player_may_be_chosen() {
    assert_eq!(nearest(&prepare(json!({"columns": 5, "rows": 2}), 10, false).unwrap()), 1);
    assert_eq!(nearest(&prepare(json!({"columns": 10}), 2, false).unwrap()), 18);
    assert!(prepare(json!({"rows": 3}), 10, false).unwrap_err().is(BOARD_TOO_SMALL));
    assert_eq!(prepare(json!({"columns": 11}), 2, false).unwrap_err().message, "columns must be between 1 and 10.");
}

#[test]
fn each_player_starts_with_four_people_and_twenty_of_everything() {
    assert_eq!(has(&board(&[0, 8], Numbers::default()), 8, 1), Some((People::each(1), Goods::each(20))));
}

#[test]
fn each_tick_is_a_new_alarm_at_the_speed_of_the_table() {
    let mut table: Match = Table::start(prepare(json!({"tick_ms": 250}), 2, false).unwrap(), 2, []);
    assert_eq!(table.status().alarm(), Some(Alarm { id: 1, after_ms: 250 }));
    ticks(&mut table, 1);
    assert_eq!(table.status().alarm(), Some(Alarm { id: 2, after_ms: 250 }));
    assert_eq!(Options::default().tick_ms, 500);
}

#[test]
fn numbers_can_be_overridden_within_bounds_unless_the_match_is_rated() {
    let options = json!({"tick_ms": 20, "numbers": {"crowd": 30}});
    assert_eq!(prepare(options.clone(), 2, false).unwrap().numbers, Numbers { crowd: 30, ..Numbers::default() });
    let rated = prepare(options, 2, true).unwrap();
    assert_eq!((rated.tick_ms, rated.numbers), (250, Numbers::default()));
    for bad in
        [json!({"mining_work": 0}), json!({"min_deposit": 241}), json!({"start_people": {}}), json!({"crowds": 1})]
    {
        assert!(prepare(json!({"numbers": bad}), 2, false).is_err(), "{bad}");
    }
}

#[test]
fn an_imported_set_up_is_checked_again() {
    let good = prepare(json!({}), 2, false).unwrap();
    let starting = |starts: &[u8]| Setup { starts: starts.iter().copied().map(ZoneId).collect(), ..good.clone() };
    for bad in [starting(&[0, 0]), starting(&[0, 9]), starting(&[0]), Setup { deposits: Vec::new(), ..good.clone() }] {
        assert!(Castles::new(bad, 2).unwrap_err().is(BAD_BOARD));
    }
}
