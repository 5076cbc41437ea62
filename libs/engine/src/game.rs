//! The trait that a game implements.

use std::fmt::{self, Debug};
use std::str::FromStr;

use schemars::JsonSchema;
use serde::de::DeserializeOwned;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use crate::review::Reviewer;
use crate::{Audience, Dice, Dot, Draft, Info, Prepared, Refusal, ReportRequest, Seat, Status, Step, Viewer};

/// A type that clients send or receive. Its JSON must be the same for equal values, so use ordered maps.
pub trait Payload: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static {}
impl<T: Clone + Debug + Serialize + DeserializeOwned + JsonSchema + Send + Sync + 'static> Payload for T {}

/// Makes the merge patch that takes a viewer's view across events that have just been applied.
pub type Patcher<G> = fn(&G, Viewer, &[<G as Game>::Event]) -> Value;

/// The rules of a game, and the state of one match of it. Pure: no I/O, no clock, no chance but the dice lent to it.
pub trait Game: Clone + Serialize + DeserializeOwned + Send + Sync + 'static {
    const INFO: Info;

    /// Whether every viewer is told every event and has the same view, so that one update serves them all.
    const OPEN: bool = false;

    /// The slots of [`Draft::content`] that the game reads. A table with an upload in any other is refused.
    const SLOTS: &'static [&'static str] = &[];

    /// Whether the game reads [`Draft::picks`]. If not, a seat that brings one is refused.
    const PICKS: bool = false;

    /// Without one, the engine compares whole views after each input, which is fine while views are small.
    const PATCHER: Option<Patcher<Self>> = None;

    /// Without one, the game's matches have no review.
    const REVIEWER: Option<Reviewer<Self>> = None;

    /// What a host may choose. `{}` must mean the defaults, which are also those of self-play.
    type Options: Payload + Default;
    /// What clients need to know before there is a match: shipped maps, tables of figures.
    type Facts: Payload;
    /// All that a match starts from, by value, so that it outlives changes to shipped content.
    type Setup: Serialize + DeserializeOwned;
    /// What a player asks for. Tagged with `type`.
    type Action: Payload;
    /// What happened, with its outcome, so that applying it needs neither dice nor rules. Tagged with `type`.
    type Event: Payload;
    /// What one viewer knows. It travels as merge patches: absent and null are the same, and arrays are sent whole.
    type View: Payload;
    type Query: Payload;
    type Answer: Payload;

    fn facts() -> Self::Facts;

    /// The default options with every turn clock off, which are those of someone alone against the computer.
    fn untimed_options() -> Self::Options {
        Self::Options::default()
    }

    /// Whether these options make an exercise, such as a lesson, whose standings are marked
    /// [`practice`](crate::Standings::practice). Its host has one at a time, and a rematch keeps the seats.
    fn is_practice(_options: &Self::Options) -> bool {
        false
    }

    /// Turns a table's choices into a set-up. The number of seats has been checked.
    fn prepare(draft: Draft<Self::Options>, dice: &mut Dice) -> Result<Prepared<Self::Setup>, Refusal>;

    /// The state before [`Input::Start`]. A set-up may come from an imported file, so it is checked again.
    fn new(setup: Self::Setup, seats: u8) -> Result<Self, Refusal>;

    /// About how many bytes this takes in memory, given its set-up's length as JSON. The server's cache goes by it.
    fn memory(&self, setup_bytes: usize) -> usize {
        8 * setup_bytes
    }

    /// Refuses, or emits at least one event. Never both.
    fn decide(step: &mut Step<'_, Self>, input: Input<Self::Action>) -> Result<(), Refusal>;

    /// Whether an action needs no prompt: an offer of a draw, a standing order.
    fn any_time(_action: &Self::Action) -> bool {
        false
    }

    /// Who is told of an event, asked just before it is applied.
    ///
    /// An input may change a viewer's view only if it tells them something, and the status only if it tells everyone.
    fn audience(&self, event: &Self::Event) -> Audience;

    /// The only change of state.
    fn apply(&mut self, event: &Self::Event);

    fn status(&self) -> Status;

    fn view(&self, viewer: Viewer) -> Self::View;

    fn query(&self, viewer: Viewer, query: Self::Query) -> Result<Self::Answer, Refusal>;

    /// Draws one of [`Info::reports`].
    fn report(&self, _viewer: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
        Err(Self::INFO.no_such_report(&request.report))
    }

    /// What a bot does about its prompt: legal actions, taken in order for as long as that prompt stands.
    ///
    /// An awaited bot is asked again until its prompt is answered, so it must plan at least one action.
    fn plan(level: Level, view: &Self::View, seat: Seat, dice: &mut Dice) -> Vec<Self::Action>;

    /// A random legal action for a seat that has a prompt. Worth overriding where making a view is slow.
    fn sample(&self, seat: Seat, dice: &mut Dice) -> Option<Self::Action> {
        Self::plan(Level::Random, &self.view(seat.into()), seat, dice).into_iter().next()
    }
}

/// What the rules are asked to decide. The match is not over, and the seat exists.
#[derive(Clone, Debug, PartialEq)]
pub enum Input<Action> {
    /// Always first, and only once.
    Start,
    /// The seat has a prompt, unless the action is for [`Game::any_time`].
    Act(Seat, Action),
    /// The clock of this seat's prompt has run out. That prompt must not be awaited afterwards.
    TimeUp(Seat),
    /// The [`Alarm`](crate::Alarm) is due. It must be gone, or have a new id, afterwards.
    Alarm,
    /// The seat resigns or has dropped out. It may be refused if the seat is already out.
    Leave(Seat),
}

/// How well a bot plays.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Level {
    Random,
    Casual,
    Strong,
}

impl Level {
    pub const ALL: [Level; 3] = [Level::Random, Level::Casual, Level::Strong];
}

impl fmt::Display for Level {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(match self {
            Level::Random => "random",
            Level::Casual => "casual",
            Level::Strong => "strong",
        })
    }
}

impl FromStr for Level {
    type Err = String;

    fn from_str(name: &str) -> Result<Level, String> {
        let found = Level::ALL.into_iter().find(|level| level.to_string().eq_ignore_ascii_case(name.trim()));
        found.ok_or_else(|| "the bots are random, casual and strong".to_owned())
    }
}
