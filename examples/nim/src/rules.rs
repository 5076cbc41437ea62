//! Nim: two players in turn take any number of stones from one heap. Whoever takes the last stone wins.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren::engine::refusal::STALE_PROMPT;
use warren::engine::{
    Audience, Dice, Draft, Ending, Game, Info, Input, Level, Prepared, Prompt, Refusal, Seat, Standings, Status, Step,
    Viewer, reasons,
};

const HEAPS: [u8; 3] = [3, 5, 7];
const CLOCK_MS: u32 = 60_000;

reasons! {
    NO_SUCH_HEAP = "no-such-heap": "There is no such heap.";
    NO_STONES = "no-stones": "Take at least one stone.";
    TOO_MANY = "too-many": "You cannot take more than the {left} in that heap.";
}

/// The state of a match. None of it is secret, so it is also the view.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Nim {
    pub heaps: [u8; 3],
    pub moves: u8,
    pub resigned: Option<Seat>,
    pub timed: bool,
}

/// What a host may choose.
#[derive(Clone, Debug, Default, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Whether a move may take any time. A rated match has its clock all the same.
    pub untimed: bool,
}

/// All that a match starts from.
#[derive(Serialize, Deserialize)]
pub struct Setup {
    pub timed: bool,
}

#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Action {
    /// Takes stones from a heap. The first heap is 0.
    Take { heap: usize, count: u8 },
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Event {
    Began,
    Took { seat: Seat, heap: usize, count: u8 },
    TimedOut { seat: Seat },
    Resigned { seat: Seat },
}

impl Nim {
    fn to_play(&self) -> Seat {
        Seat(self.moves % 2)
    }

    /// Each legal move, as a heap and a count.
    fn legal_moves(&self) -> impl Iterator<Item = (usize, u8)> {
        self.heaps.into_iter().enumerate().flat_map(|(heap, left)| (1..=left).map(move |count| (heap, count)))
    }

    /// Whoever leaves heaps whose exclusive or is 0 can always do so again, down to the last stone.
    fn wins(&self, heap: usize, count: u8) -> bool {
        let mut heaps = self.heaps;
        heaps[heap] -= count;
        heaps.iter().fold(0, |sum, left| sum ^ left) == 0
    }
}

impl Game for Nim {
    const INFO: Info = Info {
        name: "nim",
        title: "Nim",
        rules_version: 1,
        min_seats: 2,
        max_seats: 2,
        real_time: false,
        reasons: ALL,
        reports: &[],
        formats: &[],
        calculator: None,
    };
    const OPEN: bool = true;

    type Options = Options;
    type Facts = ();
    type Setup = Setup;
    type Action = Action;
    type Event = Event;
    type View = Nim;
    type Query = ();
    type Answer = ();

    fn facts() {}

    fn untimed_options() -> Options {
        Options { untimed: true }
    }

    fn prepare(draft: Draft<Options>, _: &mut Dice) -> Result<Prepared<Setup>, Refusal> {
        Ok(Setup { timed: !draft.by_the_day && (draft.rated || !draft.options.untimed) }.into())
    }

    fn new(Setup { timed }: Setup, _seats: u8) -> Result<Nim, Refusal> {
        Ok(Nim { heaps: HEAPS, moves: 0, resigned: None, timed })
    }

    fn decide(step: &mut Step<'_, Nim>, input: Input<Action>) -> Result<(), Refusal> {
        match input {
            Input::Start => step.emit(Event::Began),
            Input::Act(seat, Action::Take { heap, count }) => {
                let left = *step.heaps.get(heap).ok_or(NO_SUCH_HEAP)?;
                NO_STONES.unless(count > 0)?;
                if count > left {
                    return Err(TOO_MANY.with("left", left));
                }
                step.emit(Event::Took { seat, heap, count });
            }
            Input::TimeUp(seat) => {
                let (heap, count) = step.legal_moves().next().ok_or(NO_STONES)?;
                step.emit(Event::TimedOut { seat });
                step.emit(Event::Took { seat, heap, count });
            }
            Input::Leave(seat) => step.emit(Event::Resigned { seat }),
            Input::Alarm => return Err(STALE_PROMPT.into()),
        }
        Ok(())
    }

    fn apply(&mut self, event: &Event) {
        match *event {
            Event::Took { heap, count, .. } => {
                self.heaps[heap] -= count;
                self.moves += 1;
            }
            Event::Resigned { seat } => self.resigned = Some(seat),
            Event::Began | Event::TimedOut { .. } => {}
        }
    }

    fn status(&self) -> Status {
        let clock_ms = self.timed.then_some(CLOCK_MS);
        let (ending, loser) = match self.resigned {
            Some(seat) => (Ending::Resignation, seat),
            None if self.heaps == [0; 3] => (Ending::Goal, self.to_play()),
            None => return Status::asking([Prompt::awaited(self.to_play(), self.moves.into(), clock_ms)]),
        };
        Status::Over(Standings::ranked(ending, Seat::all(2).map(|seat| seat != loser)))
    }

    fn audience(&self, _: &Event) -> Audience {
        Audience::EVERYONE
    }

    fn view(&self, _: Viewer) -> Nim {
        self.clone()
    }

    fn query(&self, _: Viewer, (): ()) -> Result<(), Refusal> {
        Ok(())
    }

    fn plan(level: Level, view: &Nim, _: Seat, dice: &mut Dice) -> Vec<Action> {
        let careful = match level {
            Level::Random => false,
            Level::Casual => dice.chance(50),
            Level::Strong => true,
        };
        let moves: Vec<_> = view.legal_moves().collect();
        let winning = moves.iter().find(|&&(heap, count)| careful && view.wins(heap, count));
        let chosen = winning.or_else(|| dice.pick(&moves));
        Vec::from_iter(chosen.map(|&(heap, count)| Action::Take { heap, count }))
    }
}
