//! What happened, a sentence for each event.

use warren_engine::Seat;
use warren_kit::terminal::Names;
use warren_kit::terminal::phrases::count;

use super::words::{aim_name, stat_name};
use crate::{Event, Failure, Place};

pub fn describe(event: Event, names: &Names) -> Option<String> {
    let whose = |seat: Seat, creature: &str| format!("{}'s {creature}", &names[seat]);
    Some(match event {
        Event::Entered { seat, creature, switched, .. } => {
            format!("{} {} {creature}.", &names[seat], if switched { "switches to" } else { "sends in" })
        }
        Event::Used { seat, creature, name, .. } => format!("{} uses {name}.", whose(seat, &creature)),
        Event::Failed { why, .. } => failure(why)?.to_owned(),
        Event::Hit { creature, amount, hp, effectiveness, critical, .. } => blow(
            critical,
            match effectiveness {
                101.. => format!("It hits a weak spot: {creature} loses {amount} HP, leaving {hp}."),
                100 => format!("{creature} loses {amount} HP, leaving {hp}."),
                _ => format!("{creature} resists, and loses {amount} HP, leaving {hp}."),
            },
        ),
        Event::Absorbed { creature, by, amount, hp, critical, .. } => {
            blow(critical, format!("{by} takes the hit for {creature}, and loses {amount} HP, leaving {hp}."))
        }
        Event::Hurt { seat, creature, amount, cause, .. } => {
            format!("{} loses {amount} HP to {cause}.", whose(seat, &creature))
        }
        Event::Healed { seat, creature, amount, cause, .. } => {
            format!("{} regains {amount} HP from {cause}.", whose(seat, &creature))
        }
        Event::Shifted { seat, creature, stat, by, stage } => shift(whose(seat, &creature), stat_name(stat), by, stage),
        Event::AimShifted { seat, creature, stat, by, stage } => {
            shift(whose(seat, &creature), aim_name(stat), by, stage)
        }
        Event::Sapped { seat, creature, name, pp, .. } => {
            format!("{}: {name} is down to {pp} PP.", whose(seat, &creature))
        }
        Event::Triggered { seat, creature, ability } => {
            format!("{}: {ability} takes effect.", whose(seat, &creature))
        }
        Event::Began { place, creature, text, .. } | Event::Lifted { place, creature, text, .. } => match place {
            Place::Creature { seat, .. } => text?.replace("{name}", &whose(seat, &creature?)),
            Place::Side { seat } => text?.replace("{name}", &names[seat]),
            Place::Field => text?.replace("{name}", &creature.unwrap_or_default()),
        },
        Event::Blocked { seat, creature, text, .. } | Event::Said { seat, creature, text } => {
            text.replace("{name}", &whose(seat, &creature))
        }
        Event::KnockedOut { seat, creature } => format!("{} is knocked out!", whose(seat, &creature)),
        Event::TeamsShown => "The trainers show their teams, and choose who starts.".to_owned(),
        Event::ReplacementsAsked { .. } | Event::TurnResumed => return None,
        Event::SwitchAsked { seat, creature, .. } => format!("{} turns back.", whose(seat, &creature)),
        Event::ForcedOut { seat, creature } => format!("{} is driven from the field.", whose(seat, &creature)),
        Event::HitsCounted { hits, .. } => format!("It hit {}.", count(hits, "time", "times")),
        Event::ItemTriggered { seat, creature, item } => {
            format!("{}: {item} takes effect.", whose(seat, &creature))
        }
        Event::ItemLost { seat, creature, item, used } => {
            format!("{} {} its {item}.", whose(seat, &creature), if used { "uses up" } else { "loses" })
        }
        // A choice is not repeated, since the other player may be at the same screen.
        Event::Chose { .. } | Event::Ready { .. } => return None,
        Event::TurnBegan { .. } | Event::Timed { .. } | Event::Counted { .. } | Event::Ended { .. } => return None,
    })
}

fn failure(why: Failure) -> Option<&'static str> {
    match why {
        Failure::NoPp => Some("It has no PP left, and fails."),
        Failure::Missed => Some("It misses."),
        Failure::Immune => Some("The target is immune."),
        Failure::NoEffect => Some("Nothing comes of it."),
        Failure::Blocked => None,
    }
}

fn blow(critical: bool, sentence: String) -> String {
    if critical { format!("A critical hit! {sentence}") } else { sentence }
}

fn shift(whose: String, stat: &str, by: i8, stage: i8) -> String {
    format!("{whose}: {stat} {} to {stage:+}.", if by > 0 { "rises" } else { "falls" })
}
