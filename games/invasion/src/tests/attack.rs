use warren_engine::Viewer;
use warren_engine::refusal::{NO_CHANGE, NOT_YOUR_TURN};

use super::*;
use crate::reasons::*;

/// The armies in territories 2 and 3.
fn sides(table: &Match) -> (u32, u32) {
    (holding(table, 2).1, holding(table, 3).1)
}

fn ordered(mut table: Match, defence: Defence) -> Match {
    table.act(1, Action::SetDefence { defence });
    table
}

#[test]
fn an_attack_crosses_a_border_with_one_to_three_armies_and_leaves_one_behind() {
    let mut table = facing(3, 1);
    assert!(table.refuse(0, attack(2, 3, 3)).is(ATTACK_COUNT) && table.refuse(0, attack(2, 3, 0)).is(ATTACK_COUNT));
    assert!(facing(9, 1).refuse(0, attack(2, 3, 4)).is(ATTACK_COUNT));
    assert!(facing(1, 1).refuse(0, attack(2, 3, 1)).is(LAST_ARMY));
    assert!(table.refuse(0, attack(2, 4, 1)).is(NO_BORDER));
    assert!(table.refuse(0, attack(2, 1, 1)).is(OWN_TERRITORY));
    assert!(table.refuse(0, attack(3, 2, 1)).is(NOT_YOURS));
    assert!(table.refuse(1, attack(3, 2, 1)).is(NOT_YOUR_TURN));
}

#[test]
fn dice_are_compared_highest_first_and_ties_go_to_the_defender() {
    let after = |red: &[u32], blue: [u32; 2]| {
        let mut table = facing(9, 9);
        table.rolling(red.iter().copied().chain(blue)).act(0, attack(2, 3, red.len() as u32));
        sides(&table)
    };
    assert_eq!(after(&[1, 4, 6], [3, 5]), (9, 7));
    assert_eq!(after(&[5, 1, 4], [3, 5]), (8, 8));
    assert_eq!(after(&[3, 3], [3, 3]), (7, 9));
    assert_eq!(after(&[6], [5, 5]), (9, 8));
}

#[test]
fn exactly_the_survivors_of_the_last_roll_move_in() {
    for armies in 1..=3 {
        let mut table = facing(9, 1);
        table.rolling(vec![6; armies as usize].into_iter().chain([5])).act(0, attack(2, 3, armies));
        assert_eq!((holding(&table, 2), holding(&table, 3)), ((0, 9 - armies), (0, armies)));
        assert_eq!(clocks(&table), [(0, 30)]);
    }
}

#[test]
fn an_assault_is_ordinary_rolls_until_it_wins() {
    let mut table = facing(9, 3);
    let events = table.rolling([6, 1, 1, 5, 1, 6, 6, 1, 2, 2]).act(0, assault(2, 3, 1));
    assert!(matches!(events[..], [Event::Rolled { .. }, Event::Rolled { .. }, Event::Conquered { armies: 3, .. }]));
    assert_eq!((holding(&table, 2), holding(&table, 3)), ((0, 5), (0, 3)));
}

#[test]
fn an_assault_never_risks_the_armies_that_it_keeps_back() {
    let mut table = facing(7, 9);
    assert!(table.refuse(0, assault(2, 3, 7)).is(KEEP_COUNT) && table.refuse(0, assault(2, 3, 0)).is(KEEP_COUNT));
    table.rolling([1, 1, 1, 6, 6, 1, 6, 6]).act(0, assault(2, 3, 4));
    assert_eq!(sides(&table), (4, 9));
}

#[test]
fn a_huge_assault_halts_after_five_hundred_rolls() {
    let mut table = facing(5_000, 5_000);
    assert_eq!(table.rolling([1; 5 * 500]).act(0, assault(2, 3, 1)).len(), 500);
    assert_eq!(sides(&table), (4_000, 5_000));
}

#[test]
fn a_standing_order_of_one_die_is_followed_and_shows_in_the_odds() {
    let mut table = ordered(facing(2, 2), Defence::One);
    assert!(table.refuse(1, Action::SetDefence { defence: Defence::One }).is(NO_CHANGE));
    let answer = table.query(Viewer::Spectator, Query::Odds { from: id(2), to: id(3), keep: 1 });
    let Ok(Answer::Odds { assault, blue: 1, rolls }) = answer else { panic!("{answer:?}") };
    assert!((assault.win - (15.0_f64 / 36.0).powi(2)).abs() < 1e-12 && rolls.len() == 2);
    table.rolling([6, 1]).act(0, attack(2, 3, 1));
    assert_eq!(sides(&table), (2, 1));
}

#[test]
fn a_defender_is_asked_once_for_an_action_while_the_attackers_clock_waits() {
    let mut table = ordered(facing(9, 2), Defence::Ask);
    table.act(0, assault(2, 3, 1));
    assert_eq!(clocks(&table), [(1, 10)]);
    assert!(table.refuse(1, Action::Defend { dice: 3 }).is(DEFEND_COUNT));
    assert!(table.refuse(1, Action::EndTurn).is(DEFEND_FIRST));
    table.rolling([6, 6, 6, 1, 6, 6, 6, 1]).act(1, Action::Defend { dice: 1 });
    assert_eq!((holding(&table, 3), clocks(&table)), ((0, 3), vec![(0, 30)]));
}

#[test]
fn a_defender_who_is_silent_or_resigns_rolls_the_most() {
    for give_up in [time_up, resign] {
        let mut table = ordered(facing(9, 5), Defence::Ask);
        table.act(0, attack(2, 3, 2));
        give_up(table.rolling([6, 6, 1, 1]), 1);
        assert_eq!((sides(&table), clocks(&table)), ((9, 3), vec![(0, 30)]));
    }
}

#[test]
fn a_lone_defender_is_not_asked() {
    let mut table = ordered(facing(3, 1), Defence::Ask);
    table.rolling([1, 6]).act(0, attack(2, 3, 1));
    assert_eq!(sides(&table), (2, 1));
}

#[test]
fn an_attack_is_called_off_if_the_attacker_resigns() {
    let mut table = ordered(facing(9, 5), Defence::Ask);
    table.act(0, attack(2, 3, 2));
    resign(&mut table, 0);
    assert_eq!((sides(&table), table.battle, table.phase, table.turn), ((9, 5), None, Phase::Reinforce, Seat(1)));
}

#[test]
fn an_unanswered_question_to_the_defender_is_no_missed_turn() {
    use warren_engine::{Command, Dice, Draft, Level, Match, Origin, Seed, rules};
    let (rules, seed) = (rules::<Invasion>(), Seed::from_number(1));
    let setup = rules.prepare(Draft::new(serde_json::Value::Null, 3), &mut Dice::new(seed, 0)).unwrap().setup;
    let origin = Origin { game: "invasion".to_owned(), rules_version: 1, seats: 3, setup, seed };
    let mut played = Match::open(rules, &origin).unwrap();
    played.decide(Command::Start).unwrap();
    let act = |seat, action| Command::Act { seat, prompt: None, action };
    for seat in Seat::all(3) {
        played.decide(act(seat, serde_json::json!({"type": "set-defence", "defence": "ask"}))).unwrap();
    }
    let asked = loop {
        let prompt = played.status().prompts()[0];
        if prompt.out_of_turn {
            break prompt;
        }
        let plan = rules.plan(Level::Casual, &played.view_for_bot(prompt.seat), prompt.seat, &mut Dice::new(seed, 0));
        played.decide(act(prompt.seat, plan.unwrap().remove(0))).unwrap();
    };
    played.decide(Command::TimeUp { seat: asked.seat, prompt: asked.id }).unwrap();
    assert!(played.conditions().missed.is_empty());
}
