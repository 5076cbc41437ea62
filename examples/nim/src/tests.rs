use warren::engine::testing::{Table, Testable, conform};
use warren::engine::{Dice, Draft, Ending, Game, Input, Seat, Viewer};

use crate::rules::{Action, Event, NO_STONES, NO_SUCH_HEAP, Nim, Options, Setup};

impl Testable for Nim {
    fn arbitrary_action(&self, _: Seat, dice: &mut Dice) -> Action {
        Action::Take { heap: dice.index(4), count: dice.index(8) as u8 }
    }

    fn is_offered(&self, seat: Seat, &Action::Take { heap, count }: &Action) -> bool {
        self.status().prompt(seat).is_some() && self.heaps.get(heap).is_some_and(|&left| (1..=left).contains(&count))
    }

    fn queries(&self, _: Viewer, _: &mut Dice) -> Vec<()> {
        Vec::new()
    }

    fn scramble(&mut self, _: Viewer, _: &mut Dice) {}
}

#[test]
fn it_conforms() {
    conform::<Nim>(&Draft::new(Options::default(), 2), 0..100);
}

#[test]
fn whoever_takes_the_last_stone_wins() {
    let mut table = Table::<Nim>::start(Setup { timed: true }, 2, []);
    table.act(0, Action::Take { heap: 0, count: 3 });
    table.act(1, Action::Take { heap: 1, count: 5 });
    table.act(0, Action::Take { heap: 2, count: 7 });
    assert_eq!(table.standings().winners(), [Seat(0)]);
}

#[test]
fn a_move_takes_stones_that_are_there() {
    let mut table = Table::<Nim>::start(Setup { timed: true }, 2, []);
    assert!(table.refuse(0, Action::Take { heap: 3, count: 1 }).is(NO_SUCH_HEAP));
    assert!(table.refuse(0, Action::Take { heap: 0, count: 0 }).is(NO_STONES));
    let refusal = table.refuse(0, Action::Take { heap: 0, count: 4 });
    assert_eq!(refusal.message, "You cannot take more than the 3 in that heap.");
}

#[test]
fn a_time_out_takes_one_stone_from_the_first_heap_that_has_any() {
    let mut table = Table::at(Nim { heaps: [0, 2, 4], moves: 3, resigned: None, timed: true });
    let seat = Seat(1);
    assert_eq!(table.put(Input::TimeUp(seat)), [Event::TimedOut { seat }, Event::Took { seat, heap: 1, count: 1 }]);
}

#[test]
fn a_player_may_resign_out_of_turn() {
    let mut table = Table::<Nim>::start(Setup { timed: true }, 2, []);
    table.put(Input::Leave(Seat(1)));
    assert_eq!((table.standings().ending, table.standings().winners()), (Ending::Resignation, vec![Seat(0)]));
}

#[test]
fn there_is_no_clock_by_the_day_or_in_the_untimed_options() {
    let timed = |draft| Nim::prepare(draft, &mut Dice::scripted([])).unwrap().setup.timed;
    let untimed = Draft::new(Nim::untimed_options(), 2);
    assert!(!timed(Draft { rated: true, by_the_day: true, ..Draft::new(Options::default(), 2) }));
    assert!(!timed(untimed.clone()) && timed(Draft { rated: true, ..untimed }));
}
