//! Looking back on a finished match: who was ahead, and which choices cost most.
//!
//! A game gives a [`Reviewer`], and the rest is the same for all. Each choice is judged quickly, and the worst few once
//! more with care, since the worst of many rough estimates is too often just the roughest.

mod choices;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use serde_json::Value;

use self::choices::Choices;
use crate::refusal::{NEWER_FILE, NO_REVIEW};
use crate::{Command, Dice, Ending, Entry, Game, Origin, Refusal, Seat, Seed, Status, patch};

/// How many mistakes are given for each seat, and how many of them all are the match's turning points.
pub const TURNING_POINTS: usize = 3;
/// How many of a seat's choices are judged a second time.
const SUSPECTS: usize = 5;
/// A choice that cost less than this chance of winning is no mistake.
const MIN_LOSS: f32 = 0.01;
const MAX_GRAPH_POINTS: usize = 200;

/// What a game must say for its matches to be reviewed.
pub struct Reviewer<G: Game> {
    /// Each seat's chance of winning a match that is under way. They add up to 1.
    pub chances: fn(&G) -> Vec<f32>,
    /// Whether the player learns something by this action, such as a roll, so that what follows is a new choice. A choice
    /// also ends with its prompt.
    pub ends_choice: fn(&G::Action) -> bool,
    pub judge: Judge<G>,
}

/// Finds what would have been better, if anything. It is not given the match, so it cannot peek at secrets or later dice.
pub type Judge<G> = fn(&Choice<G>, Effort, &mut Dice) -> Option<Advice<<G as Game>::Action>>;

/// What a player did, and all that they knew.
pub struct Choice<G: Game> {
    pub seat: Seat,
    /// As it was before the first action.
    pub view: G::View,
    /// At least one, and none of those for [`Game::any_time`]. If the clock ran out, they are those made by then.
    pub actions: Vec<G::Action>,
}

/// How long a [`Judge`] may think.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Effort {
    /// For every choice of a match.
    Quick,
    /// For a handful of them.
    Careful,
}

/// A better choice.
#[derive(Clone, Debug, PartialEq)]
pub struct Advice<Action> {
    /// Legal in this order, from the choice's view.
    pub better: Vec<Action>,
    /// How much likelier it would have made a win, from 0 to 1.
    pub loss: f32,
}

/// A finished match, looked back on.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Review {
    pub graph: Vec<Chances>,
    /// The costliest first, and at most three of each seat. The first three are the turning points.
    pub mistakes: Vec<Mistake>,
    /// How many choices the players made.
    pub choices: u32,
    /// How many of them were judged. It is fewer, evenly through the match, if time ran short.
    pub judged: u32,
}

/// Who was ahead at one moment.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Chances {
    /// The number of the last event, in hindsight.
    pub at: u64,
    /// An estimate of each seat's chance of winning, from 0 to 1.
    pub seats: Vec<f32>,
}

/// A choice, and a better one.
#[derive(Clone, Debug, Serialize, Deserialize, JsonSchema)]
pub struct Mistake {
    pub seat: Seat,
    /// The number of the last event before it, in hindsight.
    pub at: u64,
    /// The same, among the events that the seat was told.
    pub seat_at: u64,
    /// The chance of winning that it gave away, by what the player could see.
    pub loss: f32,
    /// The game's actions.
    pub played: Vec<Value>,
    pub better: Vec<Value>,
}

/// A choice, with its place in the match.
struct Placed<G: Game> {
    choice: Choice<G>,
    at: u64,
    seat_at: u64,
}

/// Reviews a match. `on_time` is told the share of the log that has been read, and says whether there is time to judge.
pub fn review<G: Game>(origin: &Origin, entries: &[Entry], on_time: &dyn Fn(f32) -> bool) -> Result<Review, Refusal> {
    let reviewer = G::REVIEWER.ok_or_else(|| NO_REVIEW.with("game", G::INFO.title))?;
    NEWER_FILE.unless(origin.rules_version <= G::INFO.rules_version)?;
    // The judge's dice have nothing to do with the match's, and are the same for every reader.
    let judge = |placed: &Placed<G>, effort| {
        let mut dice = Dice::new(Seed::from_number(placed.seat_at), u64::from(effort == Effort::Careful));
        (reviewer.judge)(&placed.choice, effort, &mut dice).filter(|advice| advice.loss >= MIN_LOSS)
    };
    let mut review = Review { graph: Vec::new(), mistakes: Vec::new(), choices: 0, judged: 0 };
    let mut suspects: Vec<Vec<(f32, Placed<G>)>> = Seat::all(origin.seats).map(|_| Vec::new()).collect();
    let mut choices = Choices::<G>::open(origin, reviewer.ends_choice)?;
    let mut next_point = 0;
    // What a match has taken over from an earlier one was not its players' doing.
    let own_from = entries.iter().rposition(|entry| matches!(entry.input, Command::PlayOn { .. })).unwrap_or(0);
    for (index, entry) in entries.iter().enumerate() {
        let ended = choices.apply(entry, index >= own_from && on_time(index as f32 / entries.len() as f32))?;
        if index >= next_point && (index == 0 || !ended.is_empty()) && choices.game.status().standings().is_none() {
            review.graph.push(Chances { at: choices.seq, seats: (reviewer.chances)(&choices.game) });
            next_point = index + entries.len().div_ceil(MAX_GRAPH_POINTS);
        }
        for placed in ended.into_iter().filter(|_| index >= own_from) {
            review.choices += 1;
            let Some(placed) = placed else { continue };
            review.judged += 1;
            if let (Some(advice), Some(worst)) =
                (judge(&placed, Effort::Quick), suspects.get_mut(placed.choice.seat.index()))
            {
                worst.insert(worst.partition_point(|(loss, _)| *loss >= advice.loss), (advice.loss, placed));
                worst.truncate(SUSPECTS);
            }
        }
    }
    review.graph.extend(outcome(&choices.game.status()).map(|seats| Chances { at: choices.seq, seats }));

    for worst in suspects {
        let effort = || if on_time(1.0) { Effort::Careful } else { Effort::Quick };
        let mistakes = worst.iter().filter_map(|(_, placed)| Some(placed.mistake(&judge(placed, effort())?)));
        review.mistakes.extend(costliest_first(mistakes.collect()).into_iter().take(TURNING_POINTS));
    }
    Ok(Review { mistakes: costliest_first(review.mistakes), ..review })
}

fn costliest_first(mut mistakes: Vec<Mistake>) -> Vec<Mistake> {
    mistakes.sort_by(|one, other| other.loss.total_cmp(&one.loss));
    mistakes
}

/// The chances of a match that was played out. One that was given up says nothing of who was ahead.
fn outcome(status: &Status) -> Option<Vec<f32>> {
    let standings = status.standings().filter(|it| matches!(it.ending, Ending::Goal | Ending::Limit))?;
    Some(shares(standings.seats.iter().map(|seat| f32::from(seat.place == 1))))
}

/// Scales weights so that they add up to 1. If all are 0, the shares are equal.
pub fn shares(weights: impl IntoIterator<Item = f32>) -> Vec<f32> {
    let weights: Vec<f32> = weights.into_iter().collect();
    let total: f32 = weights.iter().sum();
    weights.iter().map(|weight| if total > 0.0 { weight / total } else { 1.0 / weights.len() as f32 }).collect()
}

impl<G: Game> Placed<G> {
    fn mistake(&self, advice: &Advice<G::Action>) -> Mistake {
        let encode = |actions: &[G::Action]| actions.iter().map(patch::plain).collect();
        let Placed { choice: Choice { seat, ref actions, .. }, at, seat_at } = *self;
        Mistake {
            seat,
            at,
            seat_at,
            loss: advice.loss.min(1.0),
            played: encode(actions),
            better: encode(&advice.better),
        }
    }
}
