//! 421: two to four players share out a pot of tokens with three dice, then race to be rid of them.

mod bots;
mod calculator;
mod combination;
mod evaluation;
mod messages;
mod odds;
mod options;
mod query;
pub mod refusal;
mod report;
mod review;
mod rules;
mod standings;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod view;

pub use combination::{Combination, Faces, Keep, Kind};
pub use messages::{Action, Cause, Event, Payment, Phase, Purpose, Throw, TieBreak, Toss, Verdict};
pub use options::{Facts, Options, Setup};
pub use query::{Answer, Query};
pub use state::{Dice421, Round};
pub use view::{PlayerView, TurnView, View};
use warren_engine::review::Reviewer;
use warren_engine::{
    Audience, Dice, Dot, Draft, Game, Info, Input, Level, Prepared, Prompt, Refusal, ReportRequest, Seat, Status, Step,
    Viewer,
};
use warren_kit::{Package, web_files};

/// The game's entry in a catalog.
pub static PACKAGE: Package = Package::new::<Dice421>().with_web(web_files!()).with_terminal(terminal::TERMINAL);

impl Game for Dice421 {
    const OPEN: bool = true;
    const REVIEWER: Option<Reviewer<Self>> = Some(review::REVIEWER);
    const INFO: Info = Info {
        name: "dice421",
        title: "421",
        rules_version: 1,
        min_seats: 2,
        max_seats: 4,
        real_time: false,
        reasons: refusal::ALL,
        reports: &["tokens"],
        formats: &[],
        calculator: Some(calculator::CALCULATOR),
    };

    type Options = Options;
    type Facts = Facts;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Query = Query;
    type Answer = Answer;

    fn facts() -> Facts {
        Facts::new()
    }

    fn untimed_options() -> Options {
        Options { clocks: Some(false), ..Options::default() }
    }

    fn prepare(draft: Draft<Options>, _: &mut Dice) -> Result<Prepared<Setup>, Refusal> {
        Setup::prepare(&draft)
    }

    fn new(setup: Setup, seats: u8) -> Result<Self, Refusal> {
        setup.options.check()?;
        Ok(Dice421::seated(setup, Self::INFO.check_seats(seats.into())?))
    }

    fn decide(step: &mut Step<'_, Self>, input: Input<Action>) -> Result<(), Refusal> {
        rules::decide(step, input)
    }

    fn audience(&self, _: &Event) -> Audience {
        Audience::EVERYONE
    }

    fn apply(&mut self, event: &Event) {
        self.apply_event(event);
    }

    fn status(&self) -> Status {
        match self.ending {
            Some(ending) => Status::Over(self.standings(ending)),
            // One prompt lasts a whole turn, so that a reroll does not wind the clock back.
            None => {
                Status::asking(self.turn.map(|turn| Prompt::awaited(turn.seat, self.turns, self.options.clock_ms())))
            }
        }
    }

    fn view(&self, _: Viewer) -> View {
        View::of(self)
    }

    fn query(&self, _: Viewer, query: Query) -> Result<Answer, Refusal> {
        query.answer(self)
    }

    fn report(&self, _: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
        Self::INFO.check_report(&request.report)?;
        request.no_params().map(|()| report::tokens(self))
    }

    fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Action> {
        bots::choose(level, view, seat, dice).into_iter().collect()
    }

    fn sample(&self, seat: Seat, dice: &mut Dice) -> Option<Action> {
        TurnView::of(self).filter(|turn| turn.seat == seat).map(|turn| bots::random(&turn, dice))
    }
}
