//! Battles with scripted dice, read as short transcripts.

mod abilities;
mod booster;
mod bots;
mod conformance;
mod examples;
mod field;
mod files;
mod hits;
mod hostile;
mod items;
mod language;
mod locks;
mod moves;
mod mutations;
mod released;
mod review;
mod showdown;
mod statuses;
mod switches;
mod turns;
mod variants;

use std::sync::LazyLock;

use warren_engine::testing::Table;
use warren_engine::text::Source;

use crate::battle::{Creature, Item, Slot};
use crate::generation::{Id, MoveId};
use crate::*;

/// The damage die's best face: the random factor is 100 %.
const FULL: u32 = 16;
/// A face of the percent die on which no chance comes true.
const NO: u32 = 100;
/// And one on which every chance does.
const YES: u32 = 1;

/// Two creatures with round numbers: a move of power P takes P × 2/5 + 3 of 960 HP, and a sixteenth is 60.
const SPARRING: &str = r#"generation 3 "Sparring" extends 2
type Plain
type Beast
move Wait { type Plain, status; pp 99; target self; on success { say "waits" } }
move Tap { type Plain, physical; power 100; pp 99; tags Contact }
move Beam { type Plain, special; power 100; pp 99 }
move Growl { type Plain, status; pp 99; on success { lower foe attack, speed by 1 } }
ability Nothing
creature Hare { type Beast; stats 960 500 50 500 50 100; weight 5; gender male; abilities Nothing; moves Wait }
creature Snail { type Beast; stats 960 500 50 500 50 60; weight 5; gender female; abilities Nothing; moves Wait }
"#;

fn compile(text: &str) -> Edition {
    Edition::read([&Source::new("test.gen", text)]).unwrap_or_else(|faults| panic!("{faults}"))
}

fn all_variants() -> Options {
    Options { choose_replacement: true, team_preview: true, brisk: true, ..Options::default() }
}

fn id<I: Id>(generation: &Edition, name: &str) -> I {
    team::find(generation, name).unwrap()
}

/// A battle in which any creature may have any ability, and learns whatever move it is told to use.
struct TestBattle {
    table: Table<Creatures>,
    /// What happened before the first choices.
    opening: String,
}

/// Teams are written like `Hare with Guts, Pikachu`. A creature has no ability unless it is given one.
fn fight(first: &str, second: &str) -> TestBattle {
    static EDITION: LazyLock<Edition> = LazyLock::new(|| compile(SPARRING));
    TestBattle::new(&EDITION, first, second, &[])
}

/// The same in generation 3, but with no critical hits. `more` is added to the generation.
fn third_fight(more: &str, first: &str, second: &str) -> TestBattle {
    let text = SPARRING.replace("generation 3", "generation 4").replace("extends 2", "extends 3");
    let calm = if more.contains("critical hits") { "" } else { "critical hits { chance 0; damage 1 }" };
    TestBattle::new(&compile(&format!("{text}{calm}\n{more}")), first, second, &[])
}

impl TestBattle {
    fn give(&mut self, seat: u8, item: &str) {
        self.creature(seat).item = Some(Item::fresh(id(&self.table.generation, item)));
    }

    #[track_caller]
    fn new(generation: &Edition, first: &str, second: &str, faces: &[u32]) -> TestBattle {
        let creature = |text: &str| {
            let (species, ability) = text.split_once(" with ").map_or((text, None), |(a, b)| (a, Some(b)));
            let usual = Creature::usual(generation, id(generation, species));
            Creature { ability: ability.map(|name| id(generation, name)), slots: [None; 4], ..usual }
        };
        let battle = Battle::new([first, second].map(|team| Side::new(None, team.split(", ").map(creature).collect())));
        let mut table = Table::at(Creatures { generation: generation.clone(), clock_ms: Some(1000), battle });
        let opening = transcript(&table.rolling(faces.to_vec()).put(Input::Start)[2..]);
        TestBattle { table, opening }
    }

    /// A move's name, or `>N` to switch to member N.
    fn choice(&mut self, seat: u8, text: &str) -> Choice {
        if let Some(member) = text.strip_prefix('>') {
            return Choice::Switch { member: member.parse().unwrap() };
        }
        let generation = self.table.generation.clone();
        let (wanted, slots): (MoveId, _) = (id(&generation, text), &mut self.creature(seat).slots);
        let slot = slots.iter().position(|slot| slot.is_none_or(|slot| slot.id == wanted)).expect("a fifth move");
        slots[slot].get_or_insert(Slot::fresh(&generation, wanted));
        Choice::Move { slot: slot as u8 }
    }

    /// Plays a turn that must roll exactly these faces.
    #[track_caller]
    fn turn(&mut self, first: &str, second: &str, faces: &[u32]) -> String {
        let (first, second) = (self.choice(0, first), self.choice(1, second));
        self.table.act(0, first);
        transcript(&self.table.rolling(faces.to_vec()).act(1, second))
    }

    #[track_caller]
    fn wait(&mut self) -> String {
        self.turn("Wait", "Wait", &[])
    }

    fn creature(&mut self, seat: u8) -> &mut Creature {
        self.table.game.battle.side_mut(Seat(seat)).active_mut()
    }

    /// The most damage that the first seat's creature would do with a move now.
    fn most(&self, name: &str) -> u16 {
        self.context(0).forecast(id(&self.table.generation, name)).max
    }

    fn stat(&self, seat: u8, stat: Stat) -> f64 {
        self.context(seat).stat(stat).approximate()
    }

    fn context(&self, seat: u8) -> rules::Context<'_> {
        rules::Context::new(&self.table.generation, &self.table.battle, Seat(seat))
    }
}

/// `A` is the first seat and `B` the second. Book-keeping and waiting are left out.
fn transcript(events: &[Event]) -> String {
    let who = |seat: &Seat| ["A", "B"][seat.index()];
    let on = |place: &Place| match place {
        Place::Creature { seat, .. } | Place::Side { seat } => who(seat),
        Place::Field => "field",
    };
    let line = |event: &Event| match event {
        Event::Used { name, .. } if &**name == "Wait" => None,
        Event::Used { seat, name, .. } => Some(format!("{} uses {name}", who(seat))),
        Event::Entered { seat, creature, .. } => Some(format!("{} sends {creature}", who(seat))),
        Event::Failed { why, .. } => Some(format!("{why:?}")),
        Event::Hit { seat, amount, critical: true, .. } => Some(format!("{} -{amount}!", who(seat))),
        Event::Absorbed { by, amount, .. } => Some(format!("{by} -{amount}")),
        Event::HitsCounted { hits, .. } => Some(format!("{hits} hits")),
        Event::AimShifted { seat, stat, stage, .. } => Some(format!("{} {stat:?} {stage:+}", who(seat))),
        Event::SwitchAsked { seat, .. } => Some(format!("{} is asked", who(seat))),
        Event::ForcedOut { seat, .. } => Some(format!("{} is forced out", who(seat))),
        Event::ItemLost { seat, item, .. } => Some(format!("{} loses {item}", who(seat))),
        Event::Hit { seat, amount, .. } => Some(format!("{} -{amount}", who(seat))),
        Event::Hurt { seat, amount, cause, .. } => Some(format!("{} -{amount} {cause}", who(seat))),
        Event::Healed { seat, amount, cause, .. } => Some(format!("{} +{amount} {cause}", who(seat))),
        Event::Shifted { seat, stat, stage, .. } => Some(format!("{} {stat:?} {stage:+}", who(seat))),
        Event::Sapped { seat, name, pp, .. } => Some(format!("{} {name} {pp} PP", who(seat))),
        Event::Began { place, name, text: Some(_), .. } => Some(format!("{} gets {name}", on(place))),
        Event::Lifted { place, name, text: Some(_), .. } => Some(format!("{} loses {name}", on(place))),
        Event::Blocked { by, .. } => Some(format!("{by} blocks")),
        Event::KnockedOut { seat, .. } => Some(format!("{} is out", who(seat))),
        Event::Ended { ending, winner } => Some(format!("{ending:?} for {}", winner.as_ref().map_or("nobody", who))),
        _ => None,
    };
    events.iter().filter_map(line).collect::<Vec<_>>().join("; ")
}
