use serde_json::json;
use warren_engine::{Dice, Draft, Level, Seed, patch, play};
use warren_kit::waits;

use super::*;

fn started(draft: Draft<Options>) -> Dice421 {
    let (seats, dice) = (draft.seats, &mut Dice::new(Seed::from_number(1), 0));
    let mut game = Dice421::new(Dice421::prepare(draft, dice).unwrap().setup, seats).unwrap();
    play(&mut game, Input::Start, dice).unwrap();
    game
}

/// Three players by the day. Seat 0 starts the discharge, and has rolled 654.
fn first_choice() -> Match {
    let mut table = discharging(Options::default(), &[7, 7, 7]);
    roll(&mut table, "654");
    table.game.by_the_day = true;
    table
}

#[test]
fn the_match_starts_at_its_first_choice() {
    let game = started(Draft { by_the_day: true, ..Draft::new(Options::default(), 3) });
    let turn = TurnView::of(&game).unwrap();
    assert_eq!((game.round.phase, game.pot, turn.throws_left, turn.may_stand), (Phase::Discharge, 0, 2, true));
}

#[test]
fn followers_with_one_throw_are_not_asked() {
    let mut table = first_choice();
    table.rolling([6, 5, 3, 6, 4, 2, 5, 5, 1]).act(0, Action::Stand);
    assert_eq!((holdings(&table), table.round.number, active(&table)), (vec![5, 7, 9], 2, 2));
    assert_eq!(table.round.hand(Seat(2)).unwrap().dice, [5, 5, 1]);
}

#[test]
fn a_follower_with_a_reroll_chooses_what_to_keep() {
    let mut table = first_choice();
    table.rolling([3]).act(0, Action::Reroll { keep: [true, true, false] });
    table.rolling([4, 2, 2]).act(0, Action::Stand);
    let turn = TurnView::of(&table).unwrap();
    assert_eq!((turn.seat, turn.hand.unwrap().dice, turn.throws_left), (Seat(1), [4, 2, 2], 1));
}

#[test]
fn the_dice_are_rolled_for_whoever_follows_one_who_leaves() {
    let mut table = first_choice();
    table.rolling([6, 5, 3]).put(Input::Leave(Seat(0)));
    assert_eq!((active(&table), table.round.hand(Seat(1)).unwrap().dice), (1, [6, 5, 3]));
}

#[test]
fn a_turn_has_no_clock_by_the_day_and_need_have_none_unless_rated() {
    let clock = |options, rated, by_the_day| {
        started(Draft { rated, by_the_day, ..Draft::new(options, 2) }).status().prompts()[0].clock_ms
    };
    let (usual, untimed) = (Options::default(), Dice421::untimed_options());
    assert_eq!([clock(usual, false, true), clock(usual, true, true), clock(untimed, false, false)], [None; 3]);
    assert_eq!([clock(usual, false, false), clock(untimed, true, false)], [Some(30_000); 2]);
}

#[test]
fn a_live_set_up_is_its_options() {
    let setup = Setup { options: Options::default(), by_the_day: false };
    assert_eq!(patch::plain(&setup), json!({"wins": 1, "followers_may_stand": false}));
}

/// The manual's figures: run it with `--nocapture`.
#[test]
fn bots_hand_the_match_over_less_often() {
    for seats in 2..=4 {
        let [live, by_the_day] = [false, true].map(|by_the_day| {
            waits::<Dice421>(&Draft { by_the_day, ..Draft::new(Options::default(), seats) }, Level::Casual, 0..1000)
                .unwrap()
        });
        println!("{seats} seats: live {live:?}, by the day {by_the_day:?}");
        assert!(by_the_day.hand_overs < 0.8 * live.hand_overs);
    }
}
