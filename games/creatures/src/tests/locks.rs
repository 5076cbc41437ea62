//! Charging, and being locked into a move.

use super::*;
use crate::refusals::{LOCKED_IN, TRAPPED};

/// The first seat knows Tap and then another move, and has a bench.
fn knowing(name: &str) -> TestBattle {
    let mut fight = third_fight("", "Hare, Snail", "Snail, Hare");
    fight.choice(0, "Tap");
    fight.choice(0, name);
    fight
}

fn choices(fight: &TestBattle) -> Vec<Choice> {
    fight.table.view(Seat(0).into()).sides[&Seat(0)].choices.clone()
}

const ONLY: [Choice; 1] = [Choice::Move { slot: 1 }];

#[test]
fn a_charging_creature_has_one_choice_and_pays_once() {
    let mut fight = knowing("Solar Beam");
    fight.creature(0).slots[1].as_mut().unwrap().pp = 1;
    assert_eq!(fight.turn("Solar Beam", "Wait", &[]), "A uses Solar Beam; A gets Gathering Light");
    assert_eq!(choices(&fight), ONLY);
    assert!(fight.table.refuse(0, Choice::Move { slot: 0 }).is(LOCKED_IN));
    assert!(fight.table.refuse(0, Choice::Switch { member: 1 }).is(TRAPPED));
    let answer = |viewer| serde_json::to_value(fight.table.query(viewer, Query::Choices).unwrap()).unwrap();
    assert_eq!(answer(Seat(0).into()), serde_json::json!({"type": "choices", "choices": ONLY}));
    assert_eq!(answer(Viewer::Spectator)["choices"], serde_json::json!([]));
    for level in [Level::Random, Level::Casual, Level::Strong] {
        let mut dice = Dice::new(warren_engine::Seed::from_number(1), 0);
        assert_eq!(Creatures::plan(level, &fight.table.view(Seat(0).into()), Seat(0), &mut dice), ONLY);
    }

    fight.table.put(Input::TimeUp(Seat(0)));
    assert_eq!(transcript(&fight.table.rolling([FULL]).put(Input::TimeUp(Seat(1)))), "A uses Solar Beam; B -76");
    assert_eq!(choices(&fight).len(), 3);
    assert_eq!(fight.turn("Solar Beam", "Wait", &[]), "A uses Solar Beam; NoPp");
}

#[test]
fn a_move_whose_charge_cannot_begin_is_carried_out_at_once() {
    let mut fight = third_fight("", "Hare", "Snail with Drought");
    assert_eq!(fight.turn("Solar Beam", "Wait", &[FULL]), "A uses Solar Beam; B -76");
}

#[test]
fn a_charge_is_lost_by_one_that_cannot_act() {
    let mut fight = knowing("Solar Beam");
    fight.turn("Solar Beam", "Sleep Powder", &[YES, 1]);
    assert_eq!(fight.turn("Solar Beam", "Wait", &[]), "Sleep blocks; A loses Sleep");
    assert_eq!(choices(&fight).len(), 3);
}

#[test]
fn a_charge_may_put_its_user_out_of_reach() {
    let mut fight = knowing("Fly");
    assert_eq!(fight.turn("Fly", "Surf", &[]), "A uses Fly; A gets Airborne; B uses Surf; Missed");
    assert_eq!(fight.turn("Fly", "Surf", &[YES, FULL, FULL]), "A uses Fly; B -39; B uses Surf; A -39");
}

#[test]
fn a_rampage_runs_its_course_and_ends_in_confusion() {
    let mut fight = knowing("Outrage");
    assert_eq!(fight.turn("Outrage", "Wait", &[FULL, 1]), "A uses Outrage; B -51; A gets Rampage");
    assert_eq!(choices(&fight), ONLY);
    assert_eq!(fight.turn("Outrage", "Wait", &[FULL, 1]), "A uses Outrage; B -51; A gets Confusion; A loses Rampage");
    assert_eq!(choices(&fight).len(), 3);
}

#[test]
fn a_rampage_ends_early_on_a_failure_with_no_pp_or_in_sleep() {
    let raging = |pp| {
        let mut fight = knowing("Outrage");
        fight.creature(0).slots[1].as_mut().unwrap().pp = pp;
        fight.turn("Outrage", "Wait", &[FULL, 2]);
        fight
    };
    assert_eq!(raging(1).turn("Outrage", "Wait", &[]), "A uses Outrage; NoPp; A loses Rampage");
    assert!(raging(5).turn("Outrage", "Protect", &[]).ends_with("Blocked; A loses Rampage"));
    assert!(raging(5).turn("Outrage", "Sleep Powder", &[FULL, YES, 3]).ends_with("A gets Sleep; A loses Rampage"));
}

#[test]
fn only_a_hit_costs_the_next_turn() {
    let mut fight = knowing("Hyper Beam");
    assert_eq!(fight.turn("Hyper Beam", "Wait", &[NO]), "A uses Hyper Beam; Missed");
    assert_eq!(fight.turn("Hyper Beam", "Wait", &[YES, FULL]), "A uses Hyper Beam; B -94");
    assert_eq!(choices(&fight), ONLY);
    assert_eq!(fight.turn("Hyper Beam", "Wait", &[]), "Exhaustion blocks");
    assert_eq!((choices(&fight).len(), fight.creature(0).slot(1).unwrap().pp), (3, 3));
}

#[test]
fn a_lock_into_a_move_that_its_holder_does_not_know_leaves_it_free() {
    let more = "move Goad { type Plain, status; pp 5; on success { inflict Single-Minded on foe } }";
    let mut fight = third_fight(more, "Hare", "Snail");
    fight.give(0, "Scope Lens");
    fight.choice(0, "Tap");
    assert_eq!(fight.turn("Wait", "Goad", &[]), "B uses Goad; A gets Single-Minded");
    assert_eq!(choices(&fight).len(), 2);
}

#[test]
fn a_random_move_is_never_one_that_charges() {
    let mut fight = knowing("Fly");
    let told = fight.turn("Sleep Talk", "Sleep Powder", &[YES, 3]);
    assert!(told.ends_with("A gets Sleep"));
    assert_eq!(fight.turn("Sleep Talk", "Wait", &[FULL]), "A uses Sleep Talk; A uses Tap; B -43");
}
