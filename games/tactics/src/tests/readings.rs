//! Damage rounded up or not at all, and range along a row or column.

use serde_json::json;
use warren_engine::Level;
use warren_engine::selfplay::{playout, series};

use super::*;
use crate::refusal::{NOT_IN_LINE, OUT_OF_RANGE};
use crate::rules::combat::{Exchange, Fighter};
use crate::{Directions, Kind, Options, Reach, Readings, Rounding, Run};

fn rounded(rounding: Rounding) -> Readings {
    Readings { rounding, ..Readings::default() }
}

fn straight() -> Readings {
    Readings { range: Reach::Straight, ..Readings::default() }
}

fn exact_lives(game: &Tactics) -> String {
    let troops = Seat::all(2).flat_map(|seat| game.armies.troops(seat));
    troops.map(|troop| troop.life.to_string()).collect::<Vec<_>>().join(" ")
}

#[test]
fn each_rounding_has_its_own_result() {
    // 30 × 0.95 = 28.5, and what is left strikes back from a mountain.
    let cases = [(Rounding::Down, "34 22"), (Rounding::Up, "34 21"), (Rounding::Exact, "33.875 21.5")];
    for (rounding, expected) in cases {
        let setup = setup("~^", "1,1,1;infantry", "2,1,1;infantry");
        let mut table = start(Setup { readings: rounded(rounding), ..setup });
        table.act(0, hit(1, 1));
        assert_eq!(exact_lives(&table), expected, "{rounding:?}");
    }
}

#[test]
fn rounding_up_takes_any_fraction_and_leaves_a_whole_number_alone() {
    let setup = setup(".=", "1,1,1;tank", "2,1,1;tank");
    let mut table = start(Setup { readings: rounded(Rounding::Up), ..setup });
    table.act(0, hit(1, 1));
    // 80 × 1.10 = 88, and 80 × 62/150 = 33.07.
    assert_eq!(exact_lives(&table), "116 62");
}

#[test]
fn exact_damage_may_be_less_than_one() {
    let weakest = Fighter { kind: Kind::Infantry, life: 1.into(), at: Position::new(1, 1), ground: None };
    let exchange = Exchange::between(weakest, weakest, rounded(Rounding::Exact)).unwrap();
    assert_eq!(
        (exchange.blow.damage.to_string(), exchange.counter_damage().to_string()),
        ("0.6".into(), "0.24".into())
    );
}

#[test]
fn a_straight_range_reaches_only_along_a_row_or_column() {
    for directions in [Directions::Four, Directions::Eight] {
        let setup = setup("====/====/====", "1,1,1;tank", "2,2,1;tank 1,3,2;tank 4,1,3;tank");
        let mut table = start(Setup { readings: Readings { directions, ..straight() }, ..setup });
        assert!(table.refuse(0, hit(1, 1)).is(NOT_IN_LINE));
        assert!(table.refuse(0, hit(1, 3)).is(OUT_OF_RANGE));
        let Answer::Reach { stands } = ask(&table, Query::Reach { seat: Seat(0), id: 1.into() }) else { panic!() };
        assert_eq!(stands[0].targets.iter().map(|it| it.target).collect::<Vec<_>>(), [2.into()]);
        table.act(0, hit(1, 2));
        assert_eq!(exact_lives(&table), "113 150 70 150");
    }
}

#[test]
fn a_straight_threat_is_a_cross() {
    let table = start(Setup { readings: straight(), ..setup("~~~/~=~/~~~", "2,2,1;tank", "1,1,1;infantry") });
    let runs = [(2, 1, 1), (1, 2, 3), (2, 3, 1)].map(|(x, y, length)| Run { from: Position { x, y }, length });
    assert_eq!(ask(&table, Query::Threat { seat: Seat(0), id: None }), Answer::Threat { runs: runs.into() });
}

#[test]
fn bots_finish_matches_under_these_readings() {
    let readings = Readings { rounding: Rounding::Exact, ..straight() };
    let options = Options { map: Some("millbrook".to_owned()), readings, ..Options::default() };
    for level in [Level::Strong, Level::Casual] {
        let play = |seated: &[Level], seed| playout::<Tactics>(options.clone(), seated, seed, false);
        assert_eq!(series(&[level, Level::Random], 2, 1, play).unwrap().finished, 2, "{level}");
    }
}

#[test]
fn the_usual_range_is_not_written() {
    assert_eq!(json!(Readings::default()).get("range"), None);
    assert_eq!(json!(straight())["range"], "straight");
}
