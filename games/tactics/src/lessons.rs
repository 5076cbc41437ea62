//! Short missions that each teach one idea. They are data: docs/games/tactics.md says what files a lesson has.

use std::sync::LazyLock;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::text::fold;
use warren_engine::{Refusal, Seat};

use crate::refusal::NO_SUCH_LESSON;
use crate::shipped::{Files, shipped};
use crate::{Army, Limits, Position, Setup, Sheet};

/// A lesson is lost if its goal is not met in this many rounds.
const MAX_ROUNDS: u32 = 20;

macro_rules! lessons {
    ($($name:literal),*) => {
        const FILES: &[Files] = &shipped!("lessons": $($name),*);
        const DEFINITIONS: &[&str] = &[$(include_str!(concat!("../lessons/", $name, ".json"))),*];
    };
}

lessons!("moving", "terrain", "striking-back", "range", "focus", "battle");

/// In order. A test sees to it that all of them can be read.
static LESSONS: LazyLock<Vec<(Setup, ShippedLesson)>> =
    LazyLock::new(|| FILES.iter().zip(DEFINITIONS).filter_map(|(files, json)| read(files, json)).collect());

/// What makes a match a lesson.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
pub struct Lesson {
    /// What the option `lesson` calls it.
    pub name: String,
    pub goal: Goal,
    /// In how many turns a player who has understood it meets the goal.
    pub par: u32,
    pub opponent: Opponent,
}

impl Lesson {
    /// The seat that takes the lesson.
    pub const LEARNER: Seat = Seat(0);
}

/// What player 1 has to do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Goal {
    /// End any troop's move on the flag.
    Reach { at: Position },
    /// Destroy every enemy troop.
    Rout,
    /// Destroy every enemy troop, and lose none.
    RoutWithoutLoss,
}

/// How a bot of any level plays player 2. It leaves nothing to chance, so the same orders always get the same reply.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(rename_all = "kebab-case")]
pub enum Opponent {
    /// Its troops never move, and attack what is in range.
    Hold,
    /// They move only to attack.
    Guard,
    /// They attack if they can, and otherwise head for the player's.
    Advance,
}

/// A lesson that comes with the game, with enough to draw it and to guide its player.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
pub struct ShippedLesson {
    #[serde(flatten)]
    pub lesson: Lesson,
    pub ground: Sheet,
    /// In seat order.
    pub armies: [Army; 2],
    /// The first that fits is shown.
    pub hints: Vec<Hint>,
}

/// A piece of advice, and when to give it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Hint {
    #[serde(default)]
    pub when: Situation,
    /// Its words are the web view's text `tactics.lesson.LESSON.SAY`.
    pub say: String,
}

/// A moment of the player's turn. What is left out may be anything.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(deny_unknown_fields)]
pub struct Situation {
    /// Counted from 1.
    pub turn: Option<u32>,
    /// How many of the player's troops have done something in this turn.
    pub acted: Option<u32>,
    /// How many enemy troops are left.
    pub enemies: Option<u32>,
    /// The selected troop, as `seat:id`.
    pub selected: Option<String>,
}

/// A lesson's `.json` file.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Definition {
    goal: Goal,
    par: u32,
    opponent: Opponent,
    hints: Vec<Hint>,
}

fn read(files: &Files, json: &str) -> Option<(Setup, ShippedLesson)> {
    let Definition { goal, par, opponent, hints } = serde_json::from_str(json).ok()?;
    let lesson = Lesson { name: files.name.to_owned(), goal, par, opponent };
    let limits = Limits { max_rounds: Some(MAX_ROUNDS), ..Limits::default() };
    let setup = Setup { limits, lesson: Some(lesson.clone()), ..files.read().ok()? };
    let shipped = ShippedLesson { lesson, ground: setup.map.merged(), armies: setup.armies.clone(), hints };
    Some((setup, shipped))
}

pub(crate) fn all() -> Vec<ShippedLesson> {
    LESSONS.iter().map(|(_, shipped)| shipped.clone()).collect()
}

/// In order.
pub(crate) fn names() -> impl Iterator<Item = &'static str> {
    FILES.iter().map(|files| files.name)
}

pub(crate) fn set_up(name: &str) -> Result<Setup, Refusal> {
    let found = LESSONS.iter().find(|(_, shipped)| fold(&shipped.lesson.name) == fold(name));
    let unknown = || NO_SUCH_LESSON.with("lessons", names().collect::<Vec<_>>().join(", ")).with("lesson", name);
    found.map(|(setup, _)| setup.clone()).ok_or_else(unknown)
}
