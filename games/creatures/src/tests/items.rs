//! Held items, and who knows of them.

use serde_json::{Value, json};

use super::*;

fn seen_by(fight: &TestBattle, seat: u8) -> Value {
    warren_engine::patch::plain(&fight.table.view(Seat(seat).into()).sides)
}

#[test]
fn no_stat_or_forecast_gives_away_an_item_that_has_not_shown_itself() {
    let more = "item Vest { scale special-defence by 2; scale speed by 2 }";
    let mut fight = third_fight(more, "Hare", "Snail");
    fight.turn("Beam", "Wait", &[FULL]);
    let before = seen_by(&fight, 0);
    fight.give(1, "Vest");
    assert_eq!(seen_by(&fight, 0), before);
    let own = seen_by(&fight, 1);
    assert_eq!((&own["1"]["team"]["0"]["item"]["name"], &own["1"]["stats"]["speed"]), (&json!("Vest"), &json!(120)));
    assert_eq!(fight.turn("Beam", "Wait", &[FULL]), "A uses Beam; B -23");
}

#[test]
fn an_item_shows_itself_when_it_does_something() {
    let mut fight = third_fight("", "Hare", "Snail");
    fight.give(1, "Leftovers");
    fight.wait();
    assert_eq!(seen_by(&fight, 0)["1"]["team"]["0"]["item"], Value::Null);
    assert_eq!(fight.turn("Tap", "Wait", &[FULL]), "A uses Tap; B -43; B +30 Leftovers");
    assert_eq!(seen_by(&fight, 0)["1"]["team"]["0"]["item"]["name"], "Leftovers");
}

#[test]
fn an_item_that_is_used_up_stays_gone() {
    let mut fight = third_fight("", "Hare", "Snail, Snorlax");
    fight.give(1, "Sitrus Berry");
    fight.creature(1).hp = 100;
    let expected = "A uses Double Kick; B -15; B +240 Sitrus Berry; B loses Sitrus Berry; B -15; 2 hits";
    assert_eq!(fight.turn("Double Kick", "Wait", &[FULL, FULL]), expected);
    fight.turn("Wait", ">1", &[]);
    assert_eq!(fight.turn("Wait", ">0", &[]), "B sends Snail");
    let snail = &seen_by(&fight, 0)["1"]["team"]["0"];
    assert_eq!((&snail["item"], &snail["lost_item"]["name"]), (&Value::Null, &json!("Sitrus Berry")));
}

#[test]
fn an_item_that_spares_its_holder_does_so_for_one_hit() {
    let mut fight = third_fight("", "Hare", "Snail");
    fight.give(1, "Focus Sash");
    fight.creature(1).hp = 10;
    let expected =
        "A uses Double Kick; Focus Sash blocks; B loses Focus Sash; B -9; B -1; 2 hits; B is out; Goal for A";
    assert_eq!(fight.turn("Double Kick", "Wait", &[FULL, FULL]), expected);
}

#[test]
fn a_choice_item_allows_a_switch_and_its_lock_goes_with_it() {
    let mut fight = third_fight("", "Hare, Snail", "Snail");
    fight.give(0, "Choice Band");
    fight.choice(0, "Beam");
    assert_eq!(fight.turn("Tap", "Wait", &[FULL]), "A uses Tap; B -63; A gets Single-Minded");
    assert_eq!(fight.table.choices(Seat(0)), [Choice::Move { slot: 1 }, Choice::Switch { member: 1 }]);
    assert_eq!(
        fight.turn("Tap", "Knock Off", &[FULL, FULL]),
        "A uses Tap; B -63; B uses Knock Off; A -42; A loses Choice Band"
    );
    assert_eq!(fight.table.choices(Seat(0)).len(), 3);
}

#[test]
fn a_team_may_hold_only_its_generations_items() {
    let [first, _, third] = Edition::shipped().unwrap() else { panic!() };
    let holding = |item: &str| Member { species: "Pikachu".into(), item: Some(item.into()), ..Member::default() };
    assert!(holding("leftovers").recruit(third).unwrap().held_item().is_some());
    let fault = |item, generation| holding(item).recruit(generation).unwrap_err().to_string();
    assert_eq!(fault("Leftover", third), "generation 3 has no item called \"Leftover\" (did you mean Leftovers?)");
    assert_eq!(fault("Levitate", third), "generation 3 has no item called \"Levitate\"");
    assert_eq!(fault("Leftovers", first), "generation 1 has no item called \"Leftovers\"");
}

#[test]
fn the_dex_is_answered_bare_and_names_items_only_where_there_are_some() {
    let answer =
        |fight: TestBattle| serde_json::to_value(fight.table.query(Viewer::Spectator, Query::Dex).unwrap()).unwrap();
    let keys: Vec<String> = answer(fight("Hare", "Snail")).as_object().unwrap().keys().cloned().collect();
    assert_eq!(keys, ["chart", "moves", "number", "species", "teams", "title", "types"]);
    assert_eq!(answer(third_fight("", "Hare", "Snail"))["items"][0]["name"], "Leftovers");
}
