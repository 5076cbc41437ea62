//! The numbers in a matrix's cells: which are coordinates, which a level, and which the visit counter.

use std::collections::{BTreeSet, HashMap};

use warren_tactics::{Map, Position};

use super::Target;
use crate::finding::{Doubt, Finding};
use crate::sketch::{Key, Label, Slot, Value};

const ZERO: Value = Value::Number { value: 0.0, decimals: 0 };

/// A cell that both the drawing and the map have.
pub type Cell<'a> = (&'a Label, Position);

/// The slots that are still to be explained when all that never changes has been checked.
pub struct Spare {
    slots: Vec<Slot>,
    expectation: Expectation,
    pub shows_level: bool,
}

fn agreement(cells: &[Cell], slot: Slot, truth: impl Fn(Position) -> Option<i32>) -> usize {
    cells.iter().filter(|(label, at)| label.get(slot).is_some_and(|value| value.whole() == truth(*at))).count()
}

/// Checks the coordinates and the levels.
pub fn check_fixed(
    cells: &[Cell],
    target: &Target,
    map: &Map,
    expectation: Expectation,
    findings: &mut Vec<Finding>,
) -> Spare {
    let all: BTreeSet<Slot> = cells.iter().flat_map(|(label, _)| &label.values).map(|(slot, _)| *slot).collect();
    let mut slots: Vec<Slot> = all.into_iter().collect();
    check_coordinates(cells, &mut slots, findings);

    let level = |at| target.sheet.terrain(at).map(|terrain| terrain.level() as i32);
    let top = |at| map.layers().iter().rfind(|(_, sheet)| sheet.terrain(at).is_some()).map(|(number, _)| *number);
    let layer = |at| target.layer.or_else(|| top(at)).map(|number| number as i32);
    let from_one = |at| layer(at).map(|number| number.saturating_add(1));
    let truths: [&dyn Fn(Position) -> Option<i32>; 3] = [&from_one, &level, &layer];
    let has_others = slots.iter().filter(|slot| matches!(slot.key, Key::Unknown | Key::Counter)).count() > 1;
    let is_level = |slot: Slot, score: usize| match slot.key {
        Key::Layer => true,
        Key::Unknown => {
            // Zeros and ones, or just a few numbers, are more likely counters.
            let exceeds =
                |most: i32| cells.iter().any(|(label, _)| label.get(slot).and_then(Value::whole) > Some(most));
            let is_likely = if has_others {
                exceeds(0)
            } else {
                exceeds(1) && cells.len() > 4 && expectation != Expectation::Announced
            };
            is_likely && 10 * score >= 9 * cells.len()
        }
        _ => false,
    };
    let options = slots.iter().flat_map(|&slot| truths.map(|truth| (agreement(cells, slot, truth), slot, truth)));
    let best = options.filter(|&(score, slot, _)| is_level(slot, score)).max_by_key(|(score, ..)| *score);
    if let Some((_, slot, truth)) = best {
        for &(label, at) in cells {
            let (shown, truth) = (label.get(slot), truth(at).unwrap_or_default());
            let wrong = shown.filter(|shown| shown.whole() != Some(truth));
            findings.extend(wrong.map(|shown| Finding::WrongLevel { at, shown, truth: truth as u32 }));
        }
        slots.retain(|other| *other != slot);
    }
    slots.retain(|slot| !matches!(slot.key, Key::Id | Key::Aside));
    Spare { slots, expectation, shows_level: best.is_some() }
}

/// Coordinates come as a pair. One that is called x must be x; of two with no names, either may be.
fn check_coordinates(cells: &[Cell], slots: &mut Vec<Slot>, findings: &mut Vec<Finding>) {
    let is_at = |&(label, at): &Cell, (x, y): (Slot, Slot)| {
        label.get(x).and_then(Value::whole) == Some(at.x) && label.get(y).and_then(Value::whole) == Some(at.y)
    };
    let score = |pair: (Slot, Slot)| cells.iter().filter(|cell| is_at(cell, pair)).count();
    let find = |keys: [Key; 2]| slots.iter().copied().find(|slot| keys.contains(&slot.key));
    let pair = match find([Key::X, Key::Column]).zip(find([Key::Y, Key::Row])) {
        Some((x, y)) if score((y, x)) > score((x, y)) => {
            findings.push(Finding::AxesExchanged);
            Some((y, x))
        }
        Some(named) => Some(named),
        None => {
            let free: Vec<Slot> = slots.iter().copied().filter(|slot| slot.key.may_locate()).collect();
            let pairs = free.windows(2).rev().flat_map(|pair| [(pair[1], pair[0]), (pair[0], pair[1])]);
            pairs.max_by_key(|&pair| score(pair)).filter(|&pair| 5 * score(pair) >= 4 * cells.len())
        }
    };
    if let Some(pair @ (x, y)) = pair {
        let labelled = cells.iter().filter(|(label, _)| label.get(x).is_some() || label.get(y).is_some());
        findings.extend(labelled.filter(|cell| !is_at(cell, pair)).map(|(_, at)| Finding::Mislabelled(*at)));
        slots.retain(|slot| *slot != x && *slot != y);
    }
}

/// How readily a number with no name is taken for the counter.
#[derive(Clone, Copy, PartialEq)]
pub enum Expectation {
    /// The legend says that the cells show it.
    Announced,
    /// The specification asks for it in this view.
    Required,
    /// It may as well be a troop.
    Optional,
}

impl Spare {
    /// Checks the counters, and says whether there are any. A cell that shows none shows 0.
    pub fn check_counters(&self, cells: &[Cell], visits: &HashMap<Position, u32>, findings: &mut Vec<Finding>) -> bool {
        let truth = |at: &Position| visits.get(at).copied().unwrap_or(0);
        let values = |slot: Slot| cells.iter().filter_map(move |(label, at)| Some((label.get(slot)?, truth(at))));
        let right = |slot: Slot| values(slot).filter(|(shown, truth)| shown.is((*truth).into())).count();
        let is_likely = |slot: Slot| match self.expectation {
            Expectation::Announced => true,
            Expectation::Required => {
                2 * values(slot).filter(|&(shown, truth)| truth > 0 || shown == ZERO).count() > values(slot).count()
            }
            Expectation::Optional => 2 * right(slot) > values(slot).count(),
        };
        let unnamed = self.slots.iter().copied().filter(|&slot| slot.key == Key::Unknown && is_likely(slot));
        let named = self.slots.iter().copied().find(|slot| slot.key == Key::Counter);
        let unwritten = (self.expectation == Expectation::Announced).then_some(Slot::first(Key::Counter));
        let counter = named.or_else(|| unnamed.max_by_key(|&slot| right(slot))).or(unwritten);

        for &(label, at) in cells {
            let shown =
                counter.map(|slot| label.get(slot).unwrap_or(ZERO)).filter(|shown| !shown.is(truth(&at).into()));
            findings.extend(shown.map(|shown| Finding::WrongCounter { at, shown, truth: truth(&at) }));
        }
        // A number that is the same in every cell says nothing, unless it is all that there is of a counter.
        let unexplained = self.slots.iter().filter(|slot| Some(**slot) != counter).find_map(|&slot| {
            let (first, _) = values(slot).next()?;
            let varies = cells.len() < 3 || cells.iter().any(|(label, _)| label.get(slot) != Some(first));
            (varies || (counter.is_none() && slot.key == Key::Unknown)).then_some(first)
        });
        findings.extend(unexplained.map(|value| Doubt::UnknownNumber(value).into()));
        counter.is_some()
    }
}
