//! Castles: two to ten players build, mine, breed and fight on a grid of zones, in real time and under fog.
//!
//! The fog rests on one rule: an event about a zone goes to those who have people in it. So no event names two zones,
//! except a player's own order, and no order is refused for anything that its giver cannot see.

mod amounts;
mod apply;
mod bots;
mod grid;
mod layout;
mod messages;
mod numbers;
mod query;
mod recent_events;
pub mod refusal;
mod report;
mod rules;
mod setup;
mod standings;
mod state;
mod terminal;
#[cfg(test)]
mod tests;
mod view;
mod zone;

pub use amounts::{Goods, Kind, People, Resource};
pub use grid::{Grid, ZoneId};
pub use messages::{Action, Blow, Event, Fate, March};
pub use numbers::{Numbers, Person};
pub use query::{Answer, Outcome, Query};
pub use recent_events::Dispatch;
pub use setup::{Facts, Options, Setup};
pub use state::Castles;
pub use view::{CampView, Command, Meter, Sight, View};
use warren_engine::{
    Alarm, Audience, Dice, Dot, Draft, Game, Info, Input, Level, Prepared, Prompt, Refusal, ReportRequest, Seat,
    Status, Step, Viewer,
};
use warren_kit::{Package, web_files};

/// The game's entry in a catalog.
pub static PACKAGE: Package = Package::new::<Castles>().with_web(web_files!()).with_terminal(terminal::TERMINAL);

impl Game for Castles {
    const INFO: Info = Info {
        name: "castles",
        title: "Castles",
        rules_version: 1,
        min_seats: 2,
        max_seats: 10,
        real_time: true,
        reasons: refusal::ALL,
        reports: &["zones"],
        formats: &[],
        calculator: None,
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

    fn prepare(draft: Draft<Options>, dice: &mut Dice) -> Result<Prepared<Setup>, Refusal> {
        let options = if draft.rated { draft.options.rated() } else { draft.options };
        let changed = [
            ("tick_ms", options.tick_ms != draft.options.tick_ms),
            ("numbers", options.numbers != draft.options.numbers),
        ];
        Ok(Prepared::from(Setup::draw(options, draft.seats, dice)?).overriding(changed))
    }

    fn new(setup: Setup, seats: u8) -> Result<Self, Refusal> {
        setup.check(Self::INFO.check_seats(seats.into())?)?;
        Ok(Castles::laid_out(setup))
    }

    fn decide(step: &mut Step<'_, Self>, input: Input<Action>) -> Result<(), Refusal> {
        rules::decide(step, input)
    }

    fn audience(&self, event: &Event) -> Audience {
        self.audience_of(event)
    }

    fn apply(&mut self, event: &Event) {
        self.recent.record(self.tick, self.audience_of(event), event);
        self.apply_event(event);
    }

    fn status(&self) -> Status {
        match self.ending {
            Some(ending) => Status::Over(self.standings(ending)),
            // One prompt lasts the match: an order that crosses a tick on its way is still good.
            None => Status::Playing {
                prompts: self.playing().map(|seat| Prompt::optional(seat, 1)).collect(),
                alarm: Some(Alarm { id: u64::from(self.tick) + 1, after_ms: self.tick_ms }),
            },
        }
    }

    fn view(&self, viewer: Viewer) -> View {
        View::of(self, viewer)
    }

    fn query(&self, viewer: Viewer, query: Query) -> Result<Answer, Refusal> {
        query.answer(self, viewer)
    }

    fn report(&self, viewer: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
        Self::INFO.check_report(&request.report)?;
        request.no_params().map(|()| report::zones(&self.view(viewer), viewer))
    }

    fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Action> {
        bots::plan(level, view, seat, dice)
    }

    fn sample(&self, seat: Seat, dice: &mut Dice) -> Option<Action> {
        let held: Vec<_> = self.camps_of(seat).collect();
        let &(id, zone, camp) = dice.pick(&held)?;
        bots::any_order(self.grid, id, &Command::of(self, zone, camp), dice)
    }
}
