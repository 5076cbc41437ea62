use warren_engine::{Dice, Draft, Level, Status, patch};
use warren_kit::waits;

use super::*;
use crate::reasons::NO_ASKING;

fn attacking() -> Match {
    let mut table = facing(6, 3);
    table.game.by_the_day = true;
    table
}

/// Whether any prompt has a clock, whether there is a time limit, and the number of warnings.
fn timing(draft: Draft<Options>) -> (bool, bool, usize) {
    let prepared = Invasion::prepare(draft, &mut Dice::scripted([])).unwrap();
    let status: Status = Invasion::new(prepared.setup, 3).unwrap().status();
    (status.prompts()[0].clock_ms.is_some(), status.alarm().is_some(), prepared.warnings.len())
}

#[test]
fn there_is_no_clock_or_time_limit_rated_or_not() {
    for rated in [false, true] {
        let options = Options { minute_limit: 5, clocks: Some(true), ..Options::default() };
        assert_eq!(timing(Draft { rated, by_the_day: true, ..Draft::new(options, 3) }), (false, false, 0));
    }
}

#[test]
fn a_live_match_may_do_without_clocks_unless_it_is_rated() {
    let untimed = Draft::new(Invasion::untimed_options(), 3);
    assert_eq!(timing(untimed.clone()), (false, false, 0));
    assert_eq!(timing(Draft { rated: true, ..untimed }), (true, false, 1));
}

#[test]
fn a_live_match_writes_nothing_of_it() {
    let setup = setup(ring(9));
    let written = patch::plain(&setup).to_string()
        + &patch::plain(&Invasion::new(setup, 3).unwrap().view(Seat(0).into())).to_string();
    assert!(!written.contains("by_the_day") && !written.contains("clocks"), "{written}");
}

#[test]
fn colours_are_given_and_everyone_places_at_once() {
    let table = Match::start(Setup { by_the_day: true, ..setup(ring(9)) }, 3, [1; 10]);
    let colours: Vec<_> = table.players.iter().filter_map(|player| player.colour).collect();
    assert_eq!(colours, [Colour::Red, Colour::Blue, Colour::Green]);
    assert_eq!((table.phase, table.status().prompts().len()), (Phase::Placement, 3));
}

#[test]
fn a_defender_is_never_asked_and_may_change_their_order_out_of_turn() {
    let mut table = attacking();
    assert!(table.refuse(1, Action::SetDefence { defence: Defence::Ask }).is(NO_ASKING));
    table.act(1, Action::SetDefence { defence: Defence::One });
    table.rolling([6, 6, 6, 1]).act(0, attack(2, 3, 3));
    assert_eq!(holding(&table, 3), (1, 2));
}

#[test]
fn a_whole_turn_is_one_prompt() {
    let mut table = attacking();
    let last_turn = table.prompt;
    table.act(0, Action::EndTurn);
    let asked = table.status();
    assert_ne!(asked.prompts()[0].id, last_turn);
    table.act(1, place(3, 1));
    table.rolling([1, 6, 6]).act(1, attack(3, 2, 1));
    assert_eq!(table.status(), asked);
}

/// The manual's figures: run it with `--nocapture`.
#[test]
fn bots_hand_the_match_over_less_often() {
    for seats in [3, 6] {
        let [live, by_the_day] = [false, true].map(|by_the_day| {
            waits::<Invasion>(&Draft { by_the_day, ..Draft::new(Options::default(), seats) }, Level::Casual, 0..100)
                .unwrap()
        });
        println!("{seats} seats: live {live:?}, by the day {by_the_day:?}");
        assert!(by_the_day.hand_overs < live.hand_overs);
        assert!(by_the_day.prompts <= by_the_day.hand_overs + f64::from(seats) + 1.0);
    }
}
