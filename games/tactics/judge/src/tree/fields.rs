//! Which part of a tree's labels is which field, and where a field is wrong.

use std::cmp::Reverse;
use std::collections::BTreeMap;

use warren_tactics::{Troop, TroopId};

use crate::Field;
use crate::finding::{Doubt, Finding};
use crate::sketch::{Key, Label, Slot, Value};

/// What the specification wants in each node.
const FIELDS: [Field; 7] = [Field::Id, Field::X, Field::Y, Field::Life, Field::Movement, Field::Attack, Field::Range];

/// A node, and the living troop that it is.
pub type Pair<'a> = (&'a Label, &'a Troop);

pub struct Fields {
    slots: BTreeMap<Field, Slot>,
    are_exchanged: bool,
}

fn truth(troop: &Troop, field: Field) -> Value {
    let stats = troop.kind.stats();
    let value = match (field, troop.id) {
        (Field::Id, TroopId::Word(_)) => return Value::Word(troop.id),
        (Field::Id, TroopId::Number(number)) => number as f64,
        (Field::X, _) => troop.at.x.into(),
        (Field::Y, _) => troop.at.y.into(),
        (Field::Life, _) => troop.life.as_f64(),
        (Field::Movement, _) => stats.movement.into(),
        (Field::Attack, _) => stats.attack.into(),
        _ => stats.range.into(),
    };
    Value::Number { value, decimals: 0 }
}

fn agrees(shown: Option<Value>, troop: &Troop, field: Field) -> bool {
    match (shown, truth(troop, field)) {
        (Some(shown), Value::Number { value, .. }) => shown.is(value),
        (shown, word) => shown == Some(word),
    }
}

fn agreement(pairs: &[Pair], slot: Slot, field: Field) -> usize {
    pairs.iter().filter(|(label, troop)| agrees(label.get(slot), troop, field)).count()
}

fn is_full_life((label, troop): &Pair, slot: Slot) -> bool {
    label.get(slot).is_some_and(|shown| shown.is(troop.kind.stats().full_life.into()))
}

/// The fields that a key allows, the likeliest first.
fn choices(slot: Slot) -> &'static [Field] {
    match slot.key {
        Key::Id => &[Field::Id],
        Key::X | Key::Column => &[Field::X],
        Key::Y | Key::Row => &[Field::Y],
        Key::Life => &[Field::Life],
        Key::Movement => &[Field::Movement],
        Key::Attack => &[Field::Attack],
        Key::Range => &[Field::Range],
        Key::Place => &[Field::X, Field::Y],
        Key::Reach => &[Field::Range, Field::Movement],
        Key::Unknown => &FIELDS,
        Key::FullLife | Key::Counter | Key::Layer | Key::Player | Key::Aside => &[],
    }
}

impl Fields {
    /// A slot with a key is what its key says, whatever it holds. One without must agree with most troops.
    pub fn assign(slots: &[Slot], pairs: &[Pair]) -> Fields {
        let mut options = Vec::new();
        for &slot in slots {
            let scored = choices(slot).iter().map(|&field| (field, agreement(pairs, slot, field)));
            // A life that never falls is still meant as the life.
            let is_like_life = |pair: &&Pair| agrees(pair.0.get(slot), pair.1, Field::Life) || is_full_life(pair, slot);
            let support =
                |field, score| if field == Field::Life { pairs.iter().filter(is_like_life).count() } else { score };
            let admitted =
                |&(field, score): &(Field, usize)| slot.key != Key::Unknown || 2 * support(field, score) > pairs.len();
            let fields: Vec<_> = scored.filter(admitted).collect();
            let rank = |score| (choices(slot).len(), Reverse(score), fields.len());
            options.extend(fields.iter().map(|&(field, score)| (rank(score), slot, field)));
        }
        options.sort_by_key(|(rank, ..)| *rank);
        let mut chosen = BTreeMap::new();
        for (_, slot, field) in options {
            if !chosen.values().any(|taken| *taken == slot) {
                chosen.entry(field).or_insert(slot);
            }
        }

        let all = |of: Field, is: Field| chosen.get(&of).is_some_and(|&slot| agreement(pairs, slot, is) == pairs.len());
        let are_exchanged =
            pairs.len() > 1 && all(Field::X, Field::Y) && all(Field::Y, Field::X) && !all(Field::X, Field::X);
        Fields { slots: chosen, are_exchanged }
    }

    pub fn not_shown(&self) -> Vec<Field> {
        FIELDS.into_iter().filter(|field| !self.slots.contains_key(field)).collect()
    }

    /// How many nodes show something that tells troops apart, and show it rightly.
    pub fn recognised(&self, pairs: &[Pair]) -> usize {
        let has = |(label, troop): &Pair, field| {
            self.slots.get(&field).is_some_and(|&it| agrees(label.get(it), troop, field))
        };
        let by_position = |pair: &Pair| self.are_exchanged || (has(pair, Field::X) && has(pair, Field::Y));
        let by_figures = |pair: &Pair| self.slots.keys().all(|&field| has(pair, field)) && !self.slots.is_empty();
        pairs.iter().filter(|pair| has(pair, Field::Id) || by_position(pair) || by_figures(pair)).count()
    }

    pub fn check(&self, slots: &[Slot], pairs: &[Pair], findings: &mut Vec<Finding>) {
        findings.extend(self.are_exchanged.then_some(Finding::AxesExchanged));
        for pair @ &(label, troop) in pairs {
            for (&field, &slot) in &self.slots {
                let shown = label.get(slot);
                let is_told_already = self.are_exchanged && matches!(field, Field::X | Field::Y);
                if !is_told_already && !agrees(shown, troop, field) {
                    findings.push(Finding::WrongField { troop: troop.id, field, shown, truth: truth(troop, field) });
                }
            }
            if let Some(shown) =
                label.get(Slot::first(Key::FullLife)).filter(|_| !is_full_life(pair, Slot::first(Key::FullLife)))
            {
                findings.push(Finding::WrongFullLife { troop: troop.id, shown, truth: troop.kind.stats().full_life });
            }
            if let Some(shown) = label.kind.filter(|kind| *kind != troop.kind) {
                findings.push(Finding::WrongKind { troop: troop.id, shown, truth: troop.kind });
            }
        }

        // A number that is not understood may be a field that seems left out, and be wrong.
        let is_spare = |slot: &&Slot| slot.key == Key::Unknown && !self.slots.values().any(|taken| taken == *slot);
        let is_harmless = |slot: Slot| pairs.iter().all(|pair| is_full_life(pair, slot));
        let unknown = slots.iter().filter(is_spare).find(|slot| !is_harmless(**slot));
        if let Some(&slot) = unknown.filter(|_| self.slots.len() < FIELDS.len()) {
            findings
                .extend(pairs.iter().find_map(|(label, _)| label.get(slot)).map(|it| Doubt::UnknownNumber(it).into()));
        }
    }
}
