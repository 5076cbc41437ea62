//! From a table's choices to the two teams and the generation that a battle starts with.

use schemars::JsonSchema;
use serde::{Deserialize, Serialize};
use warren_engine::{Dice, Draft, Refusal, Seat};

use crate::battle::{Battle, SEATS, Side};
use crate::generation::Edition;
use crate::refusals::{BAD_OPTION, BAD_TEAM};
use crate::team::{MAX_MEMBERS, Team, TeamFault};

/// The content slot of an uploaded generation.
pub(crate) const GENERATION_SLOT: &str = "generation";
const TURN_SECONDS: std::ops::RangeInclusive<u32> = 10..=3600;

/// What a host may choose.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize, JsonSchema)]
#[serde(default, deny_unknown_fields)]
pub struct Options {
    /// Which shipped generation is played, unless the table has an uploaded one.
    pub generation: u32,
    /// The most creatures in a team, from 1 to 6, and the size of a random team.
    pub team_size: u8,
    /// Whether a species may be in a team only once.
    pub unique_species: bool,
    /// The time for each choice, from 10 to 3600; 0 is no clock. By the day it is not used.
    pub turn_seconds: u32,
    /// Whether a trainer chooses who comes in after a knock-out, at the end of that turn.
    pub choose_replacement: bool,
    /// Whether both teams' species are shown first, and each trainer then chooses a lead in secret.
    pub team_preview: bool,
    /// Whether every blow does three times the damage, for a battle of less than half the length.
    pub brisk: bool,
}

impl Default for Options {
    fn default() -> Options {
        Options {
            generation: 1,
            team_size: MAX_MEMBERS as u8,
            unique_species: true,
            turn_seconds: 90,
            choose_replacement: false,
            team_preview: false,
            brisk: false,
        }
    }
}

/// The optional rules that a battle is played by. Each is the option of the same name.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, JsonSchema)]
#[serde(default)]
pub struct Variants {
    /// Trainers choose who comes in after a knock-out.
    pub choose_replacement: bool,
    /// Both teams' species are known, and trainers choose their leads.
    pub team_preview: bool,
    /// Blows do more damage.
    pub brisk: bool,
}

impl Variants {
    /// What the damage of every blow is multiplied by.
    pub(crate) fn damage_factor(self) -> u8 {
        if self.brisk { 3 } else { 1 }
    }

    fn are_off(&self) -> bool {
        *self == Variants::default()
    }
}

/// All that a battle starts from.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Setup {
    pub generation: Edition,
    pub teams: [Team; 2],
    /// 0 is no clock.
    pub turn_seconds: u32,
    #[serde(default, skip_serializing_if = "Variants::are_off")]
    pub variants: Variants,
}

fn in_range(option: &str, value: u32, range: std::ops::RangeInclusive<u32>) -> Result<(), Refusal> {
    if range.contains(&value) {
        return Ok(());
    }
    Err(BAD_OPTION.with("option", option).with("min", range.start()).with("max", range.end()))
}

fn check_clock(turn_seconds: u32) -> Result<(), Refusal> {
    if turn_seconds == 0 { Ok(()) } else { in_range("turn_seconds", turn_seconds, TURN_SECONDS) }
}

fn bad_team(seat: Seat, fault: TeamFault) -> Refusal {
    BAD_TEAM.with("player", seat.number()).with("cause", fault)
}

impl Setup {
    pub(crate) fn prepare(draft: &Draft<Options>, dice: &mut Dice) -> Result<Setup, Refusal> {
        let Options { generation, team_size, mut unique_species, mut turn_seconds, .. } = draft.options;
        let Options { choose_replacement, team_preview, brisk, .. } = draft.options;
        let shipped = Edition::shipped()?;
        in_range("generation", generation, 1..=shipped.len() as u32)?;
        in_range("team_size", team_size.into(), 1..=MAX_MEMBERS as u32)?;
        check_clock(turn_seconds)?;
        if draft.rated {
            unique_species = true;
            turn_seconds = if turn_seconds == 0 { Options::default().turn_seconds } else { turn_seconds };
        }
        if draft.by_the_day {
            turn_seconds = 0;
        }
        let generation = draft.content(GENERATION_SLOT)?.unwrap_or_else(|| shipped[generation as usize - 1].clone());
        let [first, second] = SEATS.map(|seat| {
            let mut team: Team = draft.pick(seat)?.unwrap_or_default();
            if team.members.is_empty() {
                team.members = Team::draw(&generation, team_size.into(), dice);
            }
            team.recruit(&generation, team_size.into(), unique_species).map_err(|fault| bad_team(seat, fault))?;
            Ok::<Team, Refusal>(team)
        });
        let variants = Variants { choose_replacement, team_preview, brisk };
        Ok(Setup { teams: [first?, second?], generation, turn_seconds, variants })
    }

    pub(crate) fn battle(&self) -> Result<Battle, Refusal> {
        check_clock(self.turn_seconds)?;
        let [first, second] = SEATS.map(|seat| {
            let team = &self.teams[seat.index()];
            let creatures = team.recruit(&self.generation, MAX_MEMBERS, false).map_err(|fault| bad_team(seat, fault));
            creatures.map(|creatures| Side::new(team.trainer.clone(), creatures))
        });
        Ok(Battle { variants: self.variants, ..Battle::new([first?, second?]) })
    }
}
