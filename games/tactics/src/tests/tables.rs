//! From a table's choices to a set-up.

use serde_json::{Value, json};
use warren_engine::refusal::{FAULTY_FILES, NO_SUCH_SEAT};
use warren_engine::{Dice, Draft, Prepared, Refusal};

use super::*;
use crate::refusal::*;
use crate::{Limits, Readings};

fn draft(options: Value) -> Draft<crate::Options> {
    Draft::new(serde_json::from_value(options).unwrap(), 2)
}

fn with_files(setup: &Setup) -> Draft<crate::Options> {
    let content = json!({"map": setup.map, "army1": setup.armies[0], "army2": setup.armies[1]});
    Draft { content: serde_json::from_value(content).unwrap(), ..draft(json!({})) }
}

fn prepare(draft: Draft<crate::Options>, faces: &[u32]) -> Result<Prepared<Setup>, Refusal> {
    Tactics::prepare(draft, &mut Dice::scripted(faces.iter().copied()))
}

#[test]
fn a_shipped_map_is_named_or_drawn_by_lot() {
    assert_eq!(prepare(draft(json!({"map": "High Pass"})), &[]).unwrap().setup.map.name, "high-pass");
    let setup = prepare(draft(json!({})), &[2]).unwrap().setup;
    assert_eq!((setup.map.name.as_str(), setup.first), ("twin-isles", Seat(0)));
    assert_eq!(setup.limits, Limits { quiet_rounds: Some(30), ..Limits::default() });
    assert!(prepare(draft(json!({"map": "moon"})), &[]).unwrap_err().message.contains("millbrook, twin-isles"));
}

#[test]
fn a_rated_match_is_fair_and_ends_whatever_the_options() {
    let options = json!({"map": "millbrook", "quiet_limit": false, "readings": {"directions": "eight"}});
    let setup = prepare(Draft { rated: true, ..draft(options) }, &[2]).unwrap().setup;
    let limits = Limits { turn_seconds: Some(180), max_rounds: Some(60), quiet_rounds: Some(30), moves_stand: true };
    assert_eq!((setup.limits, setup.readings, setup.first), (limits, Readings::default(), Seat(1)));
    let mut table = start(setup);
    table.act(1, go(3, 11, 5));
    assert!(table.refuse(1, Action::TakeBack).is(MOVES_STAND));

    let unequal = with_files(&super::setup("==", "1,1,1;tank", "2,1,1;mech"));
    assert!(prepare(Draft { rated: true, ..unequal }, &[]).unwrap_err().is(UNEQUAL_ARMIES));
}

#[test]
fn limits_are_checked() {
    for options in [json!({"turn_seconds": 9}), json!({"turn_seconds": u32::MAX}), json!({"max_rounds": 0})] {
        assert!(prepare(draft(options), &[]).unwrap_err().is(BAD_LIMIT));
    }
}

#[test]
fn files_fill_their_slots_and_are_checked_together() {
    let odd = setup("~==", "1,1,1;tank", "3,1,1;tank");
    let prepared = prepare(with_files(&odd), &[]).unwrap();
    assert_eq!(
        (prepared.setup.map, prepared.setup.armies, prepared.warnings.len()),
        (odd.map.clone(), odd.armies.clone(), 1)
    );

    let mut draft = with_files(&odd);
    let army = draft.content.remove("army2").unwrap();
    assert!(prepare(draft.clone(), &[]).unwrap_err().is(ARMY_NEEDED));
    draft.content.insert("army3".to_owned(), army);
    assert!(prepare(draft, &[]).unwrap_err().is(NO_SUCH_SLOT));

    let refusal = prepare(with_files(&setup("==", "1,1,1;tank", "1,1,1;tank")), &[]).unwrap_err();
    assert!(refusal.to_string().contains("a.army:1") && refusal.to_string().contains("b.army:1"), "{refusal}");
}

#[test]
fn an_imported_set_up_is_not_trusted() {
    let sound = setup("==", "1,1,1;tank", "2,1,1;tank");
    assert!(Tactics::new(Setup { first: Seat(2), ..sound.clone() }, 2).unwrap_err().is(NO_SUCH_SEAT));
    assert!(Tactics::new(setup("==", "1,1,1;tank", "9,1,1;tank"), 2).unwrap_err().is(FAULTY_FILES));
    for (pointer, value) in [
        ("/layers", json!([])),
        ("/layers/0/1/rows", json!(["3"])),
        ("/layers/0/1/rows", json!(["3x"])),
        ("/layers/0/1/extent/max/x", json!(0)),
        ("/layers/0/1/extent/max/y", json!(i32::MAX)),
    ] {
        let mut map = json!(sound.map);
        *map.pointer_mut(pointer).unwrap() = value;
        assert!(serde_json::from_value::<Map>(map).is_err(), "{pointer}");
    }
}

#[test]
fn a_choice_that_is_not_used_gets_a_warning() {
    let mut draft = with_files(&setup("====", "1,1,1;tank", "4,1,1;tank"));
    draft.rated = true;
    draft.options.map = Some("millbrook".into());
    draft.options.readings.rounding = crate::Rounding::Nearest;
    assert_eq!(
        prepare(draft, &[1]).unwrap().warnings.iter().map(|warning| warning.message.as_str()).collect::<Vec<_>>(),
        [
            "the uploaded map is played, and not the shipped one that map names",
            "a rated match does not use this choice of readings"
        ]
    );
}

#[test]
fn by_the_day_there_is_no_clock_and_a_rated_match_keeps_its_rounds() {
    let limits = |rated, faces: &[u32]| {
        let options = json!({"map": "millbrook", "turn_seconds": 30});
        let limits = prepare(Draft { rated, by_the_day: true, ..draft(options) }, faces).unwrap().setup.limits;
        (limits.turn_seconds, limits.max_rounds)
    };
    assert_eq!([limits(false, &[]), limits(true, &[1])], [(None, None), (None, Some(60))]);
}
