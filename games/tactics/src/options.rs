//! From a table's choices to a set-up.

use std::ops::RangeInclusive;

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::text::Fault;
use warren_engine::{Dice, Draft, Game, Prepared, Refusal, Seat};

use crate::files::battlefield::Battlefield;
use crate::refusal::{ARMY_NEEDED, BAD_LIMIT, LESSON_AS_IT_IS, NO_SUCH_SLOT, UNEQUAL_ARMIES};
use crate::{Army, Limits, Map, Readings, Setup, Tactics, files, lessons, shipped};

/// The content slot of a map with both its armies. The other slots replace parts of it.
pub const BATTLEFIELD_SLOT: &str = "battlefield";
/// The content slot of the map.
pub const MAP_SLOT: &str = "map";
/// The content slots of the armies, in seat order.
pub const ARMY_SLOTS: [&str; 2] = ["army1", "army2"];

const TURN_SECONDS: RangeInclusive<u32> = 10..=7 * 24 * 3600;
const MAX_ROUNDS: RangeInclusive<u32> = 1..=10_000;
const QUIET_ROUNDS: u32 = 30;
const RATED_TURN_SECONDS: u32 = 180;
const RATED_ROUNDS: u32 = 60;

/// What the host of a table may choose. Files go in the content slots `battlefield`, `map`, `army1` and `army2`.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// The name of a shipped map, which brings its armies. Without one, or a map file, it is drawn by lot.
    pub map: Option<String>,
    /// A rated match always has the usual readings.
    pub readings: Readings,
    /// How long a player has for a turn, from 10 seconds to a week. A rated match has 180 unless this is set. By the
    /// day it is not used.
    pub turn_seconds: Option<u32>,
    /// After how many rounds total life decides, up to 10,000. A rated match has 60 unless this is set.
    pub max_rounds: Option<u32>,
    /// Whether total life decides after 30 rounds without damage. Always in a rated match.
    pub quiet_limit: bool,
    /// Whether a move may be taken back. Never in a rated match.
    pub take_back: bool,
    /// The name of a lesson, which the first seat takes. It goes with no other option, and with no files.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub lesson: Option<String>,
}

impl Default for Options {
    fn default() -> Self {
        Options {
            map: None,
            readings: Readings::default(),
            turn_seconds: None,
            max_rounds: None,
            quiet_limit: true,
            take_back: true,
            lesson: None,
        }
    }
}

impl Options {
    fn limits(&self, rated: bool, by_the_day: bool) -> Result<Limits, Refusal> {
        let turn_seconds = in_range("turn_seconds", self.turn_seconds, TURN_SECONDS)?;
        let max_rounds = in_range("max_rounds", self.max_rounds, MAX_ROUNDS)?;
        Ok(Limits {
            turn_seconds: turn_seconds.or(rated.then_some(RATED_TURN_SECONDS)).filter(|_| !by_the_day),
            max_rounds: max_rounds.or(rated.then_some(RATED_ROUNDS)),
            quiet_rounds: (rated || self.quiet_limit).then_some(QUIET_ROUNDS),
            moves_stand: rated || !self.take_back,
        })
    }
}

fn in_range(option: &str, value: Option<u32>, range: RangeInclusive<u32>) -> Result<Option<u32>, Refusal> {
    if value.is_some_and(|value| !range.contains(&value)) {
        return Err(BAD_LIMIT.with("option", option).with("min", range.start()).with("max", range.end()));
    }
    Ok(value)
}

pub(crate) fn prepare(draft: &Draft<Options>, dice: &mut Dice) -> Result<Prepared<Setup>, Refusal> {
    if let Some(name) = &draft.options.lesson {
        let only_the_lesson = Options { lesson: None, ..draft.options.clone() } == Options::default();
        LESSON_AS_IT_IS.unless(only_the_lesson && draft.content.is_empty() && !draft.rated && !draft.by_the_day)?;
        return lessons::set_up(name).map(Prepared::from);
    }
    let limits = draft.options.limits(draft.rated, draft.by_the_day)?;
    let mut setup = Setup { limits, ..gather(draft, dice)? };
    if draft.rated {
        UNEQUAL_ARMIES.unless(are_equal(&setup.armies))?;
        setup.first = Seat(dice.index(2) as u8);
    } else {
        setup.readings = draft.options.readings;
    }
    let mut warnings = files::check_setup(&setup)?;
    if draft.options.map.is_some() && [BATTLEFIELD_SLOT, MAP_SLOT].iter().any(|slot| draft.content.contains_key(*slot))
    {
        warnings.push(Fault::in_file("options", "the uploaded map is played, and not the shipped one that map names"));
    }
    let changed = [
        ("readings", setup.readings != draft.options.readings),
        ("quiet_limit", draft.rated && !draft.options.quiet_limit),
    ];
    Ok(Prepared { setup, warnings }.overriding(changed))
}

fn gather(draft: &Draft<Options>, dice: &mut Dice) -> Result<Setup, Refusal> {
    if let Some(slot) = draft.content.keys().find(|slot| !Tactics::SLOTS.contains(&slot.as_str())) {
        return Err(NO_SUCH_SLOT.with("slot", slot));
    }
    let (map, [first, second]) = match (draft.content(BATTLEFIELD_SLOT)?, draft.content::<Map>(MAP_SLOT)?) {
        (Some(Battlefield { map, armies }), other) => (other.unwrap_or(map), armies.map(Some)),
        (None, Some(map)) => (map, [None, None]),
        (None, None) => {
            let Setup { map, armies, .. } = shipped::choose(draft.options.map.as_deref(), dice)?;
            (map, armies.map(Some))
        }
    };
    let army = |seat: Seat, shipped: Option<Army>| {
        draft.content(ARMY_SLOTS[seat.index()])?.or(shipped).ok_or_else(|| ARMY_NEEDED.with("player", seat.number()))
    };
    Ok(Setup::new(map, [army(Seat(0), first)?, army(Seat(1), second)?]))
}

fn are_equal(armies: &[Army; 2]) -> bool {
    let [first, second] = armies.each_ref().map(|army| {
        let mut kinds: Vec<_> = army.troops.iter().map(|troop| troop.kind).collect();
        kinds.sort();
        kinds
    });
    first == second
}
