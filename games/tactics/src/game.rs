//! Tactics' implementation of `Game`.

use warren_engine::refusal::NO_SUCH_SEAT;
use warren_engine::review::Reviewer;
use warren_engine::{
    Audience, Dice, Dot, Draft, Game, Info, Input, Level, Patcher, Prepared, Refusal, ReportRequest, Seat, Status,
    Step, Viewer,
};

use crate::{
    Action, Answer, Event, Facts, Options, Query, Setup, Tactics, View, bots, files, options, refusal, reports, rules,
};

impl Game for Tactics {
    const INFO: Info = Info {
        name: "tactics",
        title: "Tactics",
        rules_version: 3,
        min_seats: 2,
        max_seats: 2,
        real_time: false,
        reasons: refusal::ALL,
        reports: &["matrix", "layers", "army"],
        formats: files::FORMATS,
        calculator: None,
    };

    const OPEN: bool = true;
    const PATCHER: Option<Patcher<Self>> = Some(Tactics::patch);
    const REVIEWER: Option<Reviewer<Self>> = Some(bots::review::REVIEWER);

    const SLOTS: &'static [&'static str] =
        &[crate::MAP_SLOT, crate::ARMY_SLOTS[0], crate::ARMY_SLOTS[1], crate::BATTLEFIELD_SLOT];

    type Options = Options;
    type Facts = Facts;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Query = Query;
    type Answer = Answer;

    fn facts() -> Facts {
        Facts::gather()
    }

    fn is_practice(options: &Options) -> bool {
        options.lesson.is_some()
    }

    fn prepare(draft: Draft<Options>, dice: &mut Dice) -> Result<Prepared<Setup>, Refusal> {
        options::prepare(&draft, dice)
    }

    fn new(setup: Setup, seats: u8) -> Result<Tactics, Refusal> {
        NO_SUCH_SEAT.unless(setup.first.0 < Self::INFO.check_seats(seats.into())?)?;
        files::check_setup(&setup)?;
        Ok(Tactics::set_up(&setup))
    }

    fn memory(&self, _: usize) -> usize {
        self.board.memory() + self.armies.memory()
    }

    fn decide(step: &mut Step<'_, Tactics>, input: Input<Action>) -> Result<(), Refusal> {
        rules::decide(step, input)
    }

    fn any_time(action: &Action) -> bool {
        matches!(action, Action::OfferDraw | Action::AcceptDraw | Action::DeclineDraw)
    }

    fn audience(&self, _: &Event) -> Audience {
        Audience::EVERYONE
    }

    fn apply(&mut self, event: &Event) {
        self.apply_event(event);
    }

    fn status(&self) -> Status {
        self.standing()
    }

    fn view(&self, _: Viewer) -> View {
        self.whole_view()
    }

    fn query(&self, _: Viewer, query: Query) -> Result<Answer, Refusal> {
        self.answer(query)
    }

    fn report(&self, _: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
        reports::draw(self, request, None)
    }

    fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Action> {
        bots::plan(level, view, seat, dice)
    }

    fn sample(&self, seat: Seat, dice: &mut Dice) -> Option<Action> {
        self.any_action(seat, dice)
    }
}
