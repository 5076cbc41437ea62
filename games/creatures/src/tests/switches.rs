//! Switching out after a hit, and forcing the foe out.

use warren_engine::refusal::NOT_YOUR_TURN;

use super::*;
use crate::refusals::{CANNOT_SWITCH, SEND_IN_FIRST};

const THREE_HARES: &str = "Hare, Snorlax, Lapras";

fn send(fight: &mut TestBattle, seat: u8, member: u8, faces: &[u32]) -> String {
    // The battle may have been stored and read back while it waited.
    fight.table.game = serde_json::from_value(serde_json::to_value(&fight.table.game).unwrap()).unwrap();
    transcript(&fight.table.rolling(faces.to_vec()).act(seat, Choice::Switch { member }))
}

#[test]
fn the_turn_waits_for_the_trainer_and_the_foes_secret_move_meets_the_newcomer() {
    let mut fight = third_fight("", THREE_HARES, "Snail, Hare");
    assert_eq!(fight.turn("U-turn", "Seismic Toss", &[FULL]), "A uses U-turn; B -31; A is asked");
    let view = fight.table.view(Seat(0).into());
    let (own, other) = (&view.sides[&Seat(0)], &view.sides[&Seat(1)]);
    assert!(view.phase == Phase::Replacements && own.leaving && own.choices.len() == 2);
    assert!(other.to_act && !other.asked && other.choice.is_none() && other.team[&0].moves.is_empty());
    assert!(fight.table.refuse(1, Choice::Move { slot: 0 }).is(NOT_YOUR_TURN));
    assert!(fight.table.refuse(0, Choice::Move { slot: 0 }).is(SEND_IN_FIRST));
    assert!(fight.table.refuse(0, Choice::Switch { member: 0 }).is(CANNOT_SWITCH));
    for level in [Level::Random, Level::Casual, Level::Strong] {
        let plan = Creatures::plan(level, &view, Seat(0), &mut Dice::new(warren_engine::Seed::from_number(1), 0));
        assert!(own.choices.contains(&plan[0]));
    }
    assert_eq!(send(&mut fight, 0, 2, &[]), "A sends Lapras; B uses Seismic Toss; A -10");
    assert_eq!((fight.table.battle.turn, fight.table.battle.phase), (2, Phase::Turn));
}

#[test]
fn both_may_switch_out_in_one_turn_each_with_a_prompt_of_its_own() {
    let mut fight = third_fight("", THREE_HARES, "Snail, Snorlax, Lapras");
    let prompt = |fight: &TestBattle| fight.table.battle.prompt_id();
    let turn = prompt(&fight);
    fight.turn("U-turn", "U-turn", &[FULL]);
    let first = prompt(&fight);
    let told = transcript(&fight.table.rolling([FULL]).put(Input::TimeUp(Seat(0))));
    assert_eq!(told, "A sends Snorlax; B uses U-turn; A -24; B is asked");
    assert!(turn != first && first != prompt(&fight));
    assert_eq!(send(&mut fight, 1, 2, &[]), "B sends Lapras");
    assert_eq!(fight.table.battle.turn, 2);
}

#[test]
fn nobody_is_asked_with_fewer_than_two_on_the_bench_or_after_a_failure() {
    assert_eq!(third_fight("", "Hare", "Snail").turn("U-turn", "Wait", &[FULL]), "A uses U-turn; B -31");
    let told = third_fight("", "Hare, Lapras", "Snail").turn("U-turn", "Wait", &[FULL]);
    assert_eq!(told, "A uses U-turn; B -31; A sends Lapras");
    assert_eq!(third_fight("", THREE_HARES, "Garchomp").turn("Volt Switch", "Wait", &[]), "A uses Volt Switch; Immune");
}

#[test]
fn knock_outs_are_settled_before_the_switch() {
    let mut fight = third_fight("", THREE_HARES, "Snail with Rough Skin");
    fight.creature(0).hp = 1;
    assert!(fight.turn("U-turn", "Wait", &[FULL]).ends_with("A is out; A sends Snorlax"));

    let mut fight = third_fight("", THREE_HARES, "Snail");
    fight.creature(1).hp = 1;
    assert!(fight.turn("U-turn", "Tap", &[FULL]).ends_with("B is out; Goal for A"));

    let mut fight = third_fight("", THREE_HARES, "Snail, Snorlax, Lapras");
    fight.table.game.battle.variants.choose_replacement = true;
    fight.creature(1).hp = 1;
    assert!(fight.turn("U-turn", "Tap", &[FULL]).ends_with("B is out; A is asked"));
    assert!(fight.table.refuse(1, Choice::Switch { member: 1 }).is(NOT_YOUR_TURN));
    assert_eq!(send(&mut fight, 0, 1, &[]), "A sends Snorlax");
    assert_eq!(send(&mut fight, 1, 2, &[]), "B sends Lapras");
    assert_eq!(fight.table.battle.turn, 2);
}

#[test]
fn a_pause_takes_no_turn_off_an_effect_for_which_the_turn_does_not_count() {
    let more =
        "move Lull { type Plain, status; pp 5; on success { inflict Sleep on foe for 1 turn; switch self out } }";
    let mut fight = third_fight(more, "Hare", "Snail, Snorlax, Lapras");
    fight.turn("Wait", "Lull", &[]);
    assert_eq!(send(&mut fight, 1, 1, &[]), "B sends Snorlax");
    assert_eq!(fight.turn("Tap", "Wait", &[]), "Sleep blocks; A loses Sleep");
}

#[test]
fn one_that_is_forced_out_makes_way_for_any_teammate_who_meets_the_hazards() {
    let mut fight = third_fight("", "Hare", "Snail, Snorlax, Lapras");
    fight.turn("Spikes", "Wait", &[]);
    assert_eq!(fight.turn("Roar", "Wait", &[2]), "A uses Roar; B is forced out; B sends Lapras; B -16 Spikes");
    fight.table.game.battle.sides[1].team[0].hp = 1;
    let expected = "A uses Roar; B is forced out; B sends Snail; B -1 Spikes; B is out; B sends Snorlax; B -20 Spikes";
    assert_eq!(fight.turn("Roar", "Wait", &[1]), expected);
    assert_eq!(fight.table.battle.sides[1].tally.switches, 0);
}

#[test]
fn the_newcomer_does_not_take_over_a_choice_and_an_empty_bench_makes_the_move_fail() {
    let told = third_fight("", "Hare, Lapras", "Snail, Snorlax").turn("Roar", "Roar", &[]);
    assert_eq!(told, "A uses Roar; B is forced out; B sends Snorlax");
    let mut fight = third_fight("", "Hare", "Snail");
    assert_eq!(fight.context(0).forecast(id(&fight.table.generation, "Roar")).effectiveness, 0);
    assert_eq!(fight.turn("Roar", "Wait", &[]), "A uses Roar; NoEffect");
    assert_eq!(fight.turn("Dragon Tail", "Wait", &[YES, FULL]), "A uses Dragon Tail; B -27");
}

#[test]
fn of_two_departures_the_later_takes_place() {
    let more = "item Eject Button { on damaged { switch self out; discard self item } }";
    let mut fight = third_fight(more, THREE_HARES, "Snail, Snorlax, Lapras");
    fight.give(1, "Eject Button");
    assert_eq!(fight.turn("U-turn", "Tap", &[FULL]), "A uses U-turn; B -31; B loses Eject Button; B is asked");
    assert_eq!(send(&mut fight, 1, 1, &[]), "B sends Snorlax");
    assert_eq!(fight.table.battle.turn, 2);
}
