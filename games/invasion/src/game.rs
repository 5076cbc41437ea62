//! Invasion's implementation of `Game`.

use warren_engine::review::Reviewer;
use warren_engine::{
    Audience, Dice, Dot, Draft, Game, Info, Input, Level, Patcher, Prepared, Refusal, ReportRequest, Seat, Status,
    Step, Viewer,
};

use crate::calculator::CALCULATOR;
use crate::{
    Action, Answer, Board, Event, Facts, Invasion, Options, Query, Setup, ShippedBoard, View, bots, files, reasons,
    report, review, rules,
};

impl Game for Invasion {
    const INFO: Info = Info {
        name: "invasion",
        title: "Invasion",
        rules_version: 2,
        min_seats: 3,
        max_seats: 6,
        real_time: false,
        reasons: reasons::ALL,
        reports: &["board"],
        formats: &[files::FORMAT],
        calculator: Some(CALCULATOR),
    };

    const SLOTS: &'static [&'static str] = &["board"];

    const PATCHER: Option<Patcher<Self>> = Some(Invasion::patch);

    const REVIEWER: Option<Reviewer<Self>> = Some(review::REVIEWER);

    type Options = Options;
    type Facts = Facts;
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type View = View;
    type Query = Query;
    type Answer = Answer;

    fn facts() -> Facts {
        let others = ShippedBoard::ALL.into_iter().filter(|&it| it != ShippedBoard::default());
        Facts { board: Board::shipped(), other_boards: others.map(|it| (it, it.board())).collect() }
    }

    fn untimed_options() -> Options {
        Options { clocks: Some(false), ..Options::default() }
    }

    fn prepare(draft: Draft<Options>, _: &mut Dice) -> Result<Prepared<Setup>, Refusal> {
        Setup::from_draft(&draft)
    }

    fn new(setup: Setup, seats: u8) -> Result<Self, Refusal> {
        setup.check(Self::INFO.check_seats(seats.into())?)?;
        Ok(Invasion::before_start(setup, seats))
    }

    fn decide(step: &mut Step<'_, Self>, input: Input<Action>) -> Result<(), Refusal> {
        rules::decide(step, input)
    }

    fn any_time(action: &Action) -> bool {
        matches!(action, Action::SetDefence { .. })
    }

    fn audience(&self, event: &Event) -> Audience {
        match *event {
            Event::CardDrawn { seat, .. } => Audience::only(seat),
            _ => Audience::EVERYONE,
        }
    }

    fn apply(&mut self, event: &Event) {
        self.apply_event(event);
    }

    fn status(&self) -> Status {
        self.standing()
    }

    fn view(&self, viewer: Viewer) -> View {
        self.seen_by(viewer)
    }

    fn query(&self, _: Viewer, query: Query) -> Result<Answer, Refusal> {
        self.answer(query)
    }

    fn report(&self, _: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
        Self::INFO.check_report(&request.report)?;
        request.no_params().map(|()| report::board(&self.seen_by(Viewer::Spectator)))
    }

    fn plan(level: Level, view: &View, seat: Seat, dice: &mut Dice) -> Vec<Action> {
        bots::plan(level, view, seat, dice)
    }

    fn sample(&self, seat: Seat, dice: &mut Dice) -> Option<Action> {
        bots::sample(self, seat, dice)
    }
}
