//! Any game behind one object, in JSON, for code that serves every game alike.

use std::any::Any;
use std::marker::PhantomData;

use schemars::{Schema, SchemaGenerator};
use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::Value;
use serde_json::value::RawValue;

use crate::refusal::BROKEN_RULES;
use crate::review::{self, Review};
use crate::selfplay::{self, Player, Playout, Rerun, Terms};
use crate::{
    Dice, Dot, Draft, Entry, Game, Info, Input, Level, Logged, Origin, Prepared, Refusal, ReportRequest, Seat, Seed,
    Status, Viewer, patch, step, strict,
};

/// JSON that is passed along without being read.
pub type Json = Box<RawValue>;

/// Encodes a value. Only a map with keys that are not text can fail to encode; it comes out as `null`.
pub fn to_json(value: &impl Serialize) -> Json {
    serde_json::value::to_raw_value(value).unwrap_or_default()
}

/// Decodes a value through its text. A large type that is also read from text then has its decoder compiled only once.
pub fn from_value<T: DeserializeOwned>(value: &Value) -> serde_json::Result<T> {
    serde_json::from_str(&value.to_string())
}

/// The schema of each of a game's payloads, by its name in [`Game`].
pub type Schemas = Vec<(&'static str, Schema)>;

/// A [`Game`] with its types erased. Made by [`rules`].
pub trait Rules: Send + Sync {
    fn info(&self) -> Info;
    /// See [`Game::SLOTS`].
    fn slots(&self) -> &'static [&'static str];
    /// See [`Game::PICKS`].
    fn has_picks(&self) -> bool;
    /// See [`Game::REVIEWER`].
    fn has_review(&self) -> bool;
    fn facts(&self) -> Value;
    /// A host's options, checked, with every default filled in.
    fn options(&self, chosen: &Value) -> Result<Value, Refusal>;
    /// See [`Game::is_practice`].
    fn is_practice(&self, chosen: &Value) -> bool;
    /// See [`Game::untimed_options`].
    fn untimed_options(&self) -> Result<Value, Refusal>;
    fn prepare(&self, draft: Draft<Value>, dice: &mut Dice) -> Result<Prepared<Json>, Refusal>;
    fn plan(&self, level: Level, view: &RawValue, seat: Seat, dice: &mut Dice) -> Result<Vec<Value>, Refusal>;
    /// See [`review::review`].
    fn review(&self, origin: &Origin, entries: &[Entry], on_time: &dyn Fn(f32) -> bool) -> Result<Review, Refusal>;
    /// Plays one match between bots, one for each seat, and keeps its record if asked to.
    fn playout(&self, bots: &[Level], seed: Seed, record: bool) -> Result<Playout, Refusal>;
    /// Plays one match with a table's options and files. See [`selfplay::play`].
    fn play(&self, draft: Draft<Value>, players: &mut [Player<'_>], terms: Terms) -> Result<Playout, Refusal>;
    /// Plays one match at random, to be played again for timing.
    fn rerun(&self, seed: Seed) -> Result<Rerun, Refusal>;
    fn schemas(&self, generator: &mut SchemaGenerator) -> Schemas;
    #[doc(hidden)]
    fn open(&self, setup: &RawValue, seats: u8) -> Result<Box<dyn State>, Refusal>;
    #[doc(hidden)]
    fn restore(&self, checkpoint: &RawValue) -> Result<Box<dyn State>, Refusal>;
}

/// A game's entry for a [`Catalog`](crate::Catalog).
pub const fn rules<G: Game>() -> &'static dyn Rules {
    &Erased::<G>(PhantomData)
}

struct Erased<G>(PhantomData<fn() -> G>);

fn options<G: Game>(chosen: &Value) -> Result<G::Options, Refusal> {
    Ok(if chosen.is_null() { G::Options::default() } else { strict::read(chosen)? })
}

fn typed<G: Game>(draft: Draft<Value>) -> Result<Draft<G::Options>, Refusal> {
    let Draft { options: chosen, seats, rated, by_the_day, content, picks } = draft;
    Ok(Draft { options: options::<G>(&chosen)?, seats, rated, by_the_day, content, picks })
}

impl<G: Game> Rules for Erased<G> {
    fn info(&self) -> Info {
        G::INFO
    }

    fn slots(&self) -> &'static [&'static str] {
        G::SLOTS
    }

    fn has_picks(&self) -> bool {
        G::PICKS
    }

    fn has_review(&self) -> bool {
        G::REVIEWER.is_some()
    }

    fn facts(&self) -> Value {
        patch::plain(&G::facts())
    }

    fn options(&self, chosen: &Value) -> Result<Value, Refusal> {
        Ok(serde_json::to_value(options::<G>(chosen)?)?)
    }

    fn is_practice(&self, chosen: &Value) -> bool {
        options::<G>(chosen).is_ok_and(|options| G::is_practice(&options))
    }

    fn untimed_options(&self) -> Result<Value, Refusal> {
        Ok(serde_json::to_value(G::untimed_options())?)
    }

    fn prepare(&self, draft: Draft<Value>, dice: &mut Dice) -> Result<Prepared<Json>, Refusal> {
        G::INFO.check_seats(draft.seats.into())?;
        let prepared = G::prepare(typed::<G>(draft)?, dice)?;
        Ok(Prepared { setup: to_json(&prepared.setup), warnings: prepared.warnings })
    }

    fn plan(&self, level: Level, view: &RawValue, seat: Seat, dice: &mut Dice) -> Result<Vec<Value>, Refusal> {
        let actions = G::plan(level, &serde_json::from_str(view.get())?, seat, dice);
        Ok(actions.iter().map(serde_json::to_value).collect::<Result<_, _>>()?)
    }

    fn review(&self, origin: &Origin, entries: &[Entry], on_time: &dyn Fn(f32) -> bool) -> Result<Review, Refusal> {
        review::review::<G>(origin, entries, on_time)
    }

    fn playout(&self, bots: &[Level], seed: Seed, record: bool) -> Result<Playout, Refusal> {
        selfplay::playout::<G>(G::Options::default(), bots, seed, record)
    }

    fn play(&self, draft: Draft<Value>, players: &mut [Player<'_>], terms: Terms) -> Result<Playout, Refusal> {
        selfplay::play::<G>(typed::<G>(draft)?, players, terms)
    }

    fn rerun(&self, seed: Seed) -> Result<Rerun, Refusal> {
        selfplay::rerun::<G>(seed)
    }

    fn schemas(&self, generator: &mut SchemaGenerator) -> Schemas {
        vec![
            ("Options", generator.subschema_for::<G::Options>()),
            ("Facts", generator.subschema_for::<G::Facts>()),
            ("Action", generator.subschema_for::<G::Action>()),
            ("Event", generator.subschema_for::<G::Event>()),
            ("View", generator.subschema_for::<G::View>()),
            ("Query", generator.subschema_for::<G::Query>()),
            ("Answer", generator.subschema_for::<G::Answer>()),
        ]
    }

    fn open(&self, setup: &RawValue, seats: u8) -> Result<Box<dyn State>, Refusal> {
        let game = G::new(serde_json::from_str(setup.get())?, G::INFO.check_seats(seats.into())?)?;
        Ok(Box::new(Typed { game, latest: Vec::new() }))
    }

    fn restore(&self, checkpoint: &RawValue) -> Result<Box<dyn State>, Refusal> {
        Ok(Box::new(Typed::<G> { game: serde_json::from_str(checkpoint.get())?, latest: Vec::new() }))
    }
}

/// The state of one match of some game. [`Match`](crate::Match) is its only user.
pub trait State: Send + Sync {
    /// Reads an action, and rewrites it as the game itself would. One with a field that the game does not know is refused.
    fn read(&self, action: &mut Value) -> Result<ReadAction, Refusal>;
    fn decide(&mut self, input: Input<ReadAction>, dice: &mut Dice) -> Result<Vec<Logged>, Refusal>;
    fn apply(&mut self, events: &[Logged]) -> Result<(), Refusal>;
    fn status(&self) -> Status;
    fn view(&self, viewer: Viewer) -> Value;
    fn encoded_view(&self, viewer: Viewer) -> Json;
    fn is_open(&self) -> bool;
    fn makes_patches(&self) -> bool;
    /// The game's own patch across the events last decided or applied.
    fn patch(&self, viewer: Viewer) -> Option<Value>;
    fn query(&self, viewer: Viewer, query: &Value) -> Result<Json, Refusal>;
    fn report(&self, viewer: Viewer, request: &ReportRequest) -> Result<Dot, Refusal>;
    fn checkpoint(&self) -> Json;
    fn memory(&self, setup_bytes: usize) -> usize;
}

/// An action in its game's own type.
pub struct ReadAction {
    typed: Box<dyn Any>,
    /// See [`Game::any_time`].
    pub any_time: bool,
}

struct Typed<G: Game> {
    game: G,
    latest: Vec<G::Event>,
}

impl<G: Game> State for Typed<G> {
    fn read(&self, action: &mut Value) -> Result<ReadAction, Refusal> {
        let typed;
        (typed, *action) = strict::read_and_write::<G::Action>(action)?;
        Ok(ReadAction { any_time: G::any_time(&typed), typed: Box::new(typed) })
    }

    fn decide(&mut self, input: Input<ReadAction>, dice: &mut Dice) -> Result<Vec<Logged>, Refusal> {
        let input = match input {
            Input::Start => Input::Start,
            Input::Act(seat, action) => Input::Act(seat, *action.typed.downcast().map_err(|_| BROKEN_RULES)?),
            Input::TimeUp(seat) => Input::TimeUp(seat),
            Input::Alarm => Input::Alarm,
            Input::Leave(seat) => Input::Leave(seat),
        };
        let told = step::decide(&mut self.game, input, dice)?;
        self.latest = told.events;
        Ok(self.latest.iter().zip(told.audiences).map(|(event, to)| Logged { to, event: to_json(event) }).collect())
    }

    fn apply(&mut self, events: &[Logged]) -> Result<(), Refusal> {
        self.latest = events.iter().map(|logged| serde_json::from_str(logged.event.get())).collect::<Result<_, _>>()?;
        self.latest.iter().for_each(|event| self.game.apply(event));
        Ok(())
    }

    fn status(&self) -> Status {
        self.game.status()
    }

    fn view(&self, viewer: Viewer) -> Value {
        patch::plain(&self.game.view(viewer))
    }

    fn encoded_view(&self, viewer: Viewer) -> Json {
        to_json(&self.game.view(viewer))
    }

    fn is_open(&self) -> bool {
        G::OPEN
    }

    fn makes_patches(&self) -> bool {
        G::PATCHER.is_some()
    }

    fn patch(&self, viewer: Viewer) -> Option<Value> {
        G::PATCHER.map(|patcher| patcher(&self.game, viewer, &self.latest))
    }

    fn query(&self, viewer: Viewer, query: &Value) -> Result<Json, Refusal> {
        Ok(to_json(&self.game.query(viewer, strict::read(query)?)?))
    }

    fn report(&self, viewer: Viewer, request: &ReportRequest) -> Result<Dot, Refusal> {
        self.game.report(viewer, request)
    }

    fn checkpoint(&self) -> Json {
        to_json(&self.game)
    }

    fn memory(&self, setup_bytes: usize) -> usize {
        self.game.memory(setup_bytes)
    }
}
