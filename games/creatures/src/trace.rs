//! A trace: which rules were read, how their conditions came out, how the dice fell, and what happened.

use std::cell::RefCell;
use std::collections::HashSet;

use warren_engine::text::{Source, printable};
use warren_engine::{Seat, Viewer, to_json};
use warren_kit::terminal::phrases::count;
use warren_kit::terminal::{Names, Words};

use crate::battle::{Battle, Creature, Side};
use crate::event::Event;
use crate::generation::{Condition, Edition, EffectId, Generation, Move, Span, SpeciesId, Text, Value};
use crate::ratio::Ratio;
use crate::rules::{Context, Die, LEAST_LUCK, Observer, Purpose};
use crate::{Creatures, Place, View};

/// Lines of one trace. The rest are left out.
pub const MAX_LINES: usize = 1000;
/// What examples and traces call the two seats.
pub const SIDES: [&str; 2] = ["self", "foe"];

/// The files of a generation, oldest first, each with where its lines start.
pub struct Files(Vec<(Source, Vec<usize>)>);

impl Files {
    /// Those that are not among `given` are shipped.
    pub fn new(generation: &Generation, given: &[&Source]) -> Files {
        let file = |text: &str| {
            let source = given.iter().find(|source| source.text == text).map(|source| Source::clone(source));
            let source = source.unwrap_or_else(|| Edition::shipped_source(text));
            let starts = source.lines().map(|line| line.start).collect();
            (source, starts)
        };
        Files(generation.sources.iter().map(|text| file(text)).collect())
    }

    /// The generation's own file.
    pub fn own(&self) -> &Source {
        &self.0[self.0.len() - 1].0
    }

    /// Such as `marsh.gen:12`.
    pub fn place(&self, span: &Span) -> String {
        let (source, starts) = &self.0[span.file];
        format!("{}:{}", source.name, starts.partition_point(|start| *start <= span.bytes.start))
    }

    /// On one line, and without comments.
    pub fn text(&self, span: &Span) -> String {
        crate::language::one_line(self.raw(span))
    }

    fn raw(&self, span: &Span) -> &str {
        self.0[span.file].0.text.get(span.bytes.clone()).unwrap_or_default()
    }

    /// The `if`, `fails if` or the like that starts before the first of these tests and ends with the last.
    fn clause(&self, first: &Span, last: &Span) -> Span {
        let text = &self.0[first.file].0.text;
        let start = text[..first.bytes.start].rfind(['\n', ';', '{', '}']).map_or(0, |end| end + 1);
        let closing = text[last.bytes.end..].bytes().take_while(|byte| b" )".contains(byte)).count();
        Span { file: first.file, bytes: start..last.bytes.end + closing }
    }
}

/// Such as "foe's Gengar".
pub fn whose(generation: &Generation, battle: &Battle, seat: Seat) -> String {
    format!("{}'s {}", SIDES[seat.index()], generation[battle.active(seat).species].name)
}

/// The tests of a condition, as they are written.
fn written(condition: &Condition) -> Vec<(&Span, &Condition)> {
    match condition {
        Condition::All(parts) | Condition::Any(parts) => parts.iter().flat_map(written).collect(),
        Condition::Not(inner) => written(inner),
        Condition::Test(span, test) => vec![(span, test)],
        _ => Vec::new(),
    }
}

/// Each test of a condition with its value: "foe is Ghost: no; self hp < 1/3: yes, it is 20%".
pub fn tests(files: &Files, context: Context<'_>, condition: &Condition) -> String {
    let describe = |(span, test): (&Span, &Condition)| {
        let figure = match *test {
            Condition::Compare(value @ Value::Hp(_), ..) => format!(", it is {}", percent(context.value(value))),
            Condition::Compare(value, ..) => format!(", it is {}", rounded(context.value(value).approximate())),
            _ => String::new(),
        };
        format!("{}: {}{figure}", files.text(span), if context.holds(test) { "yes" } else { "no" })
    };
    written(condition).into_iter().map(describe).collect::<Vec<_>>().join("; ")
}

/// The move or effect that has this as a line of its own, such as `never if`, and not in a rule.
fn declared_in(generation: &Generation, condition: &Condition) -> Option<Text> {
    let is_it = |other: &Condition| std::ptr::eq(other, condition);
    let has_it = |it: &&Move| it.fails.iter().chain(it.powers.iter().map(|(_, when)| when)).any(is_it);
    let effect = || generation.effects.iter().find(|it| it.never.iter().any(is_it)).map(|it| it.name.clone());
    generation.moves.iter().find(has_it).map(|it| it.name.clone()).or_else(effect)
}

fn rounded(number: f64) -> f64 {
    (number * 1000.0).round() / 1000.0
}

fn percent(share: Ratio) -> String {
    format!("{}%", (share.approximate() * 1000.0).round() / 10.0)
}

/// Writes down what it observes.
pub struct Trace<'a> {
    files: &'a Files,
    /// Words events as the terminal client does.
    narrator: View,
    lines: RefCell<Vec<String>>,
    /// The `scale`s shown under this heading, for whom, and whether they held. They are read again and again.
    scales: RefCell<HashSet<(Span, Seat, bool)>>,
}

impl<'a> Trace<'a> {
    pub fn new(edition: &Edition, files: &'a Files) -> Trace<'a> {
        let side = || Side::new(None, vec![Creature::usual(edition, SpeciesId::default())]);
        let game = Creatures { generation: edition.clone(), clock_ms: None, battle: Battle::new([side(), side()]) };
        Trace {
            files,
            narrator: game.view_for(Viewer::Spectator),
            lines: RefCell::default(),
            scales: RefCell::default(),
        }
    }

    pub fn heading(&self, heading: String) {
        self.scales.borrow_mut().clear();
        self.push(heading);
    }

    pub fn note(&self, line: String) {
        self.push(format!("  {line}"));
    }

    pub fn lines(self) -> Vec<String> {
        self.lines.into_inner()
    }

    fn is_full(&self) -> bool {
        self.lines.borrow().len() > MAX_LINES
    }

    fn push(&self, line: String) {
        let mut lines = self.lines.borrow_mut();
        match lines.len() {
            ..MAX_LINES => lines.push(printable(&line)),
            MAX_LINES => lines.push(format!("… a trace stops after {MAX_LINES} lines")),
            _ => {}
        }
    }

    /// A rule or a clause, marked by whether it holds, and its tests below it.
    fn reading(&self, context: Context<'_>, at: &Span, condition: &Condition, holds: bool) -> Vec<String> {
        let holder = whose(context.generation, context.battle, context.seat);
        let origin = context.origin.map(|origin| origin.name(context.generation));
        let origin = origin.or_else(|| declared_in(context.generation, condition)).unwrap_or_default();
        let (mark, place, text) = (if holds { '+' } else { '-' }, self.files.place(at), self.files.text(at));
        let tests = Some(tests(self.files, context, condition)).filter(|tests| !tests.is_empty());
        let lines = [format!("  {mark} {place} {origin} ({holder}): {text}")].into_iter();
        lines.chain(tests.map(|tests| format!("      {tests}"))).collect()
    }
}

impl Observer for Trace<'_> {
    fn rolled(&self, Die { purpose, seat, sides }: Die, face: u32) {
        let chance = |chance: Ratio, [yes, no]: [&str; 2]| {
            format!("{} (odds {})", if u64::from(face) <= chance.odds().0 { yes } else { no }, percent(chance))
        };
        let (seat, roll) = match purpose {
            Purpose::Accuracy(odds) => (seat, chance(odds, ["hit", "miss"])),
            Purpose::Chance(odds) => (seat, chance(odds, ["chance", "no chance"])),
            Purpose::Damage => (seat, format!("{}% damage", u32::from(LEAST_LUCK) - 1 + face)),
            Purpose::Order => (Seat(u8::from(face > 1)), "first, at equal Speed".to_owned()),
            Purpose::Critical(odds) => (seat, chance(odds, ["critical", "no critical"])),
            Purpose::Hits { least } => (seat, count(u32::from(least) + face - 1, "hit", "hits")),
            Purpose::Duration { least } => (seat, count(u32::from(least) + face - 1, "turn", "turns")),
            Purpose::Pick => (seat, format!("pick {face} (of {sides})")),
        };
        self.note(format!("  {} rolls {roll}", SIDES[seat.index()]));
    }

    fn rule(&self, context: Context<'_>, at: &Span, when: &Condition, holds: bool) {
        let is_scale = self.files.raw(at).starts_with("scale");
        if !self.is_full() && (!is_scale || self.scales.borrow_mut().insert((at.clone(), context.seat, holds))) {
            self.reading(context, at, when, holds).into_iter().for_each(|line| self.note(line));
        }
    }

    fn condition(&self, context: Context<'_>, condition: &Condition, holds: bool) {
        let tests = written(condition);
        let Some(((first, _), (last, _))) = tests.first().zip(tests.last()).filter(|_| !self.is_full()) else { return };
        let lines = self.reading(context, &self.files.clause(first, last), condition, holds);
        let lines: Vec<String> = lines.iter().map(|line| printable(&format!("  {line}"))).collect();
        // `never if` is read both before and after the guards.
        if !self.lines.borrow().ends_with(&lines) {
            lines.into_iter().for_each(|line| self.push(line));
        }
    }

    fn event(&self, event: &Event) {
        let on = |place: &Place| match *place {
            Place::Creature { seat, .. } | Place::Side { seat } => SIDES[seat.index()],
            Place::Field => "the field",
        };
        let name = |effect: EffectId| &self.narrator.generation[effect].name;
        let names = Names(SIDES.map(str::to_owned).to_vec());
        let told = self.narrator.describe_event(&to_json(event), &names);
        let fact = match event {
            Event::Triggered { .. } | Event::ItemTriggered { .. } => return,
            Event::Began { place, name, layers: 1, .. } => Some(format!("[{name} begins on {}]", on(place))),
            Event::Began { place, name, layers, .. } => Some(format!("[{name} has {layers} layers on {}]", on(place))),
            Event::Lifted { place, name, .. } => Some(format!("[{name} ends on {}]", on(place))),
            Event::Timed { place, effect, turns } => {
                Some(format!("[{} on {}, turns left: {turns}]", name(*effect), on(place)))
            }
            Event::Counted { place, effect, count } => {
                Some(format!("[{} on {}, count: {count}]", name(*effect), on(place)))
            }
            Event::Ended { winner: Some(seat), .. } => Some(format!("{} wins.", SIDES[seat.index()])),
            Event::Ended { winner: None, .. } => Some("It is a draw.".to_owned()),
            _ => None,
        };
        if let Some(line) = told.into_iter().chain(fact).reduce(|told, fact| format!("{told} {fact}")) {
            self.note(line);
        }
    }
}
