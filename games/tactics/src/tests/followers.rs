//! What the services that follow a match rely on.

use serde_json::json;
use warren_engine::{Dice, Seed};

use super::*;
use crate::refusal::{ASK_ELSEWHERE, NO_SUCH_LAYER};
use crate::{Armies, Board, shipped};

#[test]
fn each_half_follows_the_events_alone() {
    let setup = &shipped::MAPS[0];
    let (mut table, mut board, mut armies) = (start(setup.clone()), Board::new(setup), Armies::new(setup));
    let mut dice = Dice::new(Seed::from_number(1), 0);
    while table.outcome.is_none() {
        let seat = table.turn.seat;
        for event in table.act(seat.0, table.sample(seat, &mut dice).unwrap()) {
            board.apply(&event);
            armies.apply(&event);
        }
    }
    for query in [Query::Visits, Query::Terrain { layer: None }, Query::Terrain { layer: Some(3) }] {
        assert_eq!(board.answer(query).unwrap(), ask(&table, query));
        assert!(armies.answer(query).unwrap_err().is(ASK_ELSEWHERE));
    }
    let query = Query::Troops { seat: None };
    assert_eq!(armies.answer(query).unwrap(), ask(&table, query));
    assert_ne!(Armies::new(setup).answer(query).unwrap(), ask(&table, query));
}

#[test]
fn answers_have_their_published_shape() {
    let table = start(setup("~. =", "2,1,alfa;tank", "4,1,1;mech"));
    let rows = |layer| json!(ask(&table, Query::Terrain { layer }))["ground"]["rows"].take();
    assert_eq!((rows(None), rows(Some(1))), (json!(["01.3"]), json!([".1.."])));
    assert!(table.board.answer(Query::Terrain { layer: Some(2) }).unwrap_err().is(NO_SUCH_LAYER));
    let troop = json!({
        "seat": 0, "id": "alfa", "kind": "tank", "x": 2, "y": 1,
        "life": 150, "full_life": 150, "movement": 4, "attack": 80, "range": 2,
    });
    assert_eq!(json!(ask(&table, Query::Troops { seat: Some(Seat(0)) })), json!({"type": "troops", "troops": [troop]}));
}

#[test]
fn patches_do_not_grow_with_the_match() {
    let patches = |setup| {
        let mut table = start(setup);
        [go(0, 1, 128), hit(0, 0), Action::End].map(|action| {
            let events = table.act(0, action);
            table.patch(Viewer::Spectator, &events)
        })
    };
    assert_eq!(patches(crowd("tank", 1000)), patches(crowd("tank", 1)));
}
