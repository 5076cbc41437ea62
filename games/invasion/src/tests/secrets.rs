//! The conformance suite changes the cards in hand, and looks for a difference. These tests show that it would find
//! one, and cover the draw itself.

use serde::{Deserialize, Serialize};
use warren_engine::testing::{Testable, conform};
use warren_engine::{
    Audience, Dice, Dot, Draft, Info, Level, Prepared, Refusal, ReportRequest, Status, Step, Viewer, play,
};

use super::*;
use crate::reasons::{CARDS_NOT_HELD, NOT_A_SET};

#[test]
fn only_its_owner_is_told_anything_that_depends_on_the_card_drawn() {
    let told = |face, viewer: Viewer| {
        let mut table = facing(9, 1);
        table.game.options.cards = true;
        table.rolling([6, 6, 6, 1]).act(0, assault(2, 3, 1));
        let events = table.rolling([face]).act(0, Action::EndTurn);
        (table.told(viewer), table.patch(viewer, &events), table.status())
    };
    for viewer in Viewer::live(3).chain([Viewer::Hindsight]) {
        let learns = (2..=22).any(|face| told(face, viewer) != told(1, viewer));
        assert_eq!(learns, viewer.knows(Seat(0)), "{viewer}");
    }
}

const BY_VIEW: u8 = 0;
const BY_QUERY: u8 = 1;
const BY_REPORT: u8 = 2;
const BY_PROMPT: u8 = 3;
const BY_REFUSAL: u8 = 4;

/// Invasion, except that it gives away in one way whether seat 0 holds cavalry.
#[derive(Clone, Serialize, Deserialize)]
struct Leaky<const WAY: u8>(Invasion);

impl<const WAY: u8> Leaky<WAY> {
    fn leaks(&self, way: u8) -> bool {
        way == WAY && self.0.cards(Seat(0)).contains(&Card::Cavalry)
    }
}

impl<const WAY: u8> Game for Leaky<WAY> {
    const INFO: Info = Invasion::INFO;
    type Options = Options;
    type Facts = Facts;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type View = (Play, bool);
    type Query = Query;
    type Answer = bool;

    fn facts() -> Facts {
        Invasion::facts()
    }

    fn prepare(draft: Draft<Options>, dice: &mut Dice) -> Result<Prepared<Setup>, Refusal> {
        Invasion::prepare(draft, dice)
    }

    fn new(setup: Setup, seats: u8) -> Result<Self, Refusal> {
        Invasion::new(setup, seats).map(Leaky)
    }

    fn decide(step: &mut Step<'_, Self>, input: Input<Action>) -> Result<(), Refusal> {
        let hint = if step.leaks(BY_REFUSAL) { NOT_A_SET } else { CARDS_NOT_HELD };
        let events = play(&mut step.0.clone(), input, step.dice).map_err(|_| hint)?;
        events.into_iter().for_each(|event| step.emit(event));
        Ok(())
    }

    fn any_time(action: &Action) -> bool {
        Invasion::any_time(action)
    }

    fn audience(&self, event: &Event) -> Audience {
        self.0.audience(event)
    }

    fn apply(&mut self, event: &Event) {
        self.0.apply(event);
    }

    fn status(&self) -> Status {
        Invasion { prompt: 2 * self.0.prompt + u64::from(self.leaks(BY_PROMPT)), ..self.0.clone() }.status()
    }

    fn view(&self, viewer: Viewer) -> (Play, bool) {
        (self.0.view(viewer).play, self.leaks(BY_VIEW))
    }

    fn query(&self, _: Viewer, _: Query) -> Result<bool, Refusal> {
        Ok(self.leaks(BY_QUERY))
    }

    fn report(&self, viewer: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
        NOT_A_SET.unless(!self.leaks(BY_REPORT))?;
        self.0.report(viewer, request)
    }

    fn plan(_: Level, _: &Self::View, _: Seat, _: &mut Dice) -> Vec<Action> {
        unreachable!("the suite only samples")
    }

    fn sample(&self, seat: Seat, dice: &mut Dice) -> Option<Action> {
        self.0.sample(seat, dice)
    }
}

impl<const WAY: u8> Testable for Leaky<WAY> {
    fn arbitrary_action(&self, seat: Seat, dice: &mut Dice) -> Action {
        self.0.arbitrary_action(seat, dice)
    }

    fn is_offered(&self, seat: Seat, action: &Action) -> bool {
        self.0.is_offered(seat, action)
    }

    fn queries(&self, viewer: Viewer, dice: &mut Dice) -> Vec<Query> {
        self.0.queries(viewer, dice)
    }

    fn scramble(&mut self, viewer: Viewer, dice: &mut Dice) {
        self.0.scramble(viewer, dice);
    }
}

fn complaint<const WAY: u8>() -> String {
    let suite = || conform::<Leaky<WAY>>(&Draft::new(Options { round_limit: 9, ..classic() }, 3), 0..2);
    *std::panic::catch_unwind(suite).expect_err("the leak is missed").downcast().unwrap()
}

#[test]
fn the_suite_catches_a_card_that_leaks() {
    let ways = [
        complaint::<BY_VIEW>,
        complaint::<BY_QUERY>,
        complaint::<BY_REPORT>,
        complaint::<BY_PROMPT>,
        complaint::<BY_REFUSAL>,
    ];
    for complaint in ways.map(|way| way()) {
        assert!(complaint.contains("hidden state shows"), "{complaint}");
    }
}
