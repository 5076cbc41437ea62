//! A drawing read as the circular doubly linked list of layers.

use std::collections::{BTreeMap, BTreeSet};

use warren_tactics::{MAX_LAYERS, Map};

use crate::Subject;
use crate::finding::{Doubt, Finding, Spot};
use crate::interpretation::Fit;
use crate::sketch::{Key, Label, Node, Sketch};

pub struct Drawn {
    /// The layer of each node that is one.
    pub layers: BTreeMap<usize, i32>,
    pub fit: Fit,
}

type Source = fn(&Node) -> Option<i32>;

/// Where a node may say which layer it is, and whether that says that it is a layer at all.
const SOURCES: [(Source, bool); 5] = [
    (|node| node.label.whole(Key::Layer), true),
    (|node| only_number(&node.label), false),
    (|node| node.label.terrain.map(|terrain| terrain.level() as i32), false),
    (|node| node.label.whole(Key::Id), false),
    (|node| node.name.whole(Key::Layer).filter(|_| node.label.values.is_empty()), true),
];

fn only_number(label: &Label) -> Option<i32> {
    let [(slot, value)] = label.values.as_slice() else { return None };
    value.whole().filter(|_| slot.key == Key::Unknown)
}

impl Drawn {
    pub fn read(sketch: &Sketch, map: &Map) -> Option<Drawn> {
        let shown: Vec<usize> = sketch.shown().take(2 * MAX_LAYERS + 1).collect();
        if shown.len() > 2 * MAX_LAYERS {
            return None;
        }
        let first = map.layers().first()?.0 as i32;
        // Layers may be counted from 1 on the page, though the first is layer 0.
        let shifts = if first == 0 { &[0, 1][..] } else { &[0] };
        let says_layer = shown.iter().filter(|&&node| sketch.nodes[node].label.whole(Key::Layer).is_some()).count();
        let sources = if 2 * says_layer > shown.len() { &SOURCES[..1] } else { &SOURCES };
        let candidates = sources.iter().flat_map(|source| shifts.iter().map(move |shift| (source, shift)));
        let fits = candidates.filter_map(|(&(source, is_named), shift)| {
            let numbered =
                shown.iter().filter_map(|&node| Some((node, source(&sketch.nodes[node])?.saturating_sub(*shift))));
            let layers: BTreeMap<usize, i32> = numbered.collect();
            let is_whole = layers.values().copied().collect::<BTreeSet<_>>() == numbers(map);
            (!layers.is_empty() && (*shift == 0 || is_whole))
                .then(|| Drawn { fit: fit(sketch, map, &layers, is_named), layers })
        });
        fits.min_by_key(|drawn| drawn.fit.cost())
    }
}

fn numbers(map: &Map) -> BTreeSet<i32> {
    map.layers().iter().map(|(number, _)| *number as i32).collect()
}

fn fit(sketch: &Sketch, map: &Map, layers: &BTreeMap<usize, i32>, is_named: bool) -> Fit {
    let (truth, mut drawn, mut findings) = (numbers(map), BTreeSet::new(), Vec::new());
    for (&node, &layer) in layers {
        let sheet = map.layers().iter().find(|(number, _)| *number as i32 == layer).map(|(_, sheet)| sheet);
        match (sheet, sketch.nodes[node].label.terrain) {
            _ if !drawn.insert(layer) => findings.push(Finding::Twice(Spot::Layer(layer))),
            (None, _) => findings.push(Finding::ExtraLayer(layer)),
            (Some(sheet), Some(terrain)) if sheet.cells().all(|cell| cell.1 != terrain) => {
                findings.push(Finding::LayerLacks { layer, terrain });
            }
            _ => {}
        }
    }
    findings.extend(truth.difference(&drawn).map(|&layer| Finding::Missing(Spot::Layer(layer))));
    let closes = links(sketch, layers, &drawn, &mut findings);

    // A node that only points at the ring, such as "head", is a caption.
    let pointed_at = sketch.arrows.iter().filter(|arrow| layers.contains_key(&arrow.from)).map(|arrow| arrow.to);
    let strays: BTreeSet<usize> = pointed_at.filter(|node| !layers.contains_key(node)).collect();
    let size = truth.len().max(sketch.shown().count().saturating_sub(2)).max(layers.len() + strays.len());
    findings.extend(strays.into_iter().map(|node| Doubt::Stray { node, text: sketch.excerpt(node) }.into()));
    let share = truth.intersection(&drawn).count() as f64 / size as f64;
    // Bare numbers may as well be a tree's ids.
    let explained = if is_named {
        share.max(drawn.len() as f64 / size as f64)
    } else if closes {
        share * 0.95
    } else {
        share * 0.7
    };
    Fit { subject: Subject::Layers, findings, not_shown: Vec::new(), explained, size }
}

/// Checks the links among the layers that are drawn, and says whether the ring closes.
fn links(sketch: &Sketch, layers: &BTreeMap<usize, i32>, drawn: &BTreeSet<i32>, findings: &mut Vec<Finding>) -> bool {
    let arrows =
        sketch.arrows.iter().filter_map(|it| Some((*layers.get(&it.from)?, *layers.get(&it.to)?, it.has_head)));
    let (mut counts, mut headless) = (BTreeMap::new(), false);
    for (from, to, has_head) in arrows {
        *counts.entry((from, to)).or_insert(0_usize) += 1;
        headless |= !has_head;
    }
    let count = |from, to| counts.get(&(from, to)).copied().unwrap_or(0);
    let ring: Vec<(i32, i32)> = drawn.iter().copied().zip(drawn.iter().copied().cycle().skip(1)).collect();
    let Some(&(last, first)) = ring.last() else { return false };

    let closes = count(last, first) + count(first, last) > 0;
    let linked = &ring[..ring.len() - usize::from(!closes)];
    let is_one_way = |ways: &dyn Fn(i32, i32) -> usize| linked.iter().all(|&(from, to)| ways(from, to) == 0);
    let (no_next, no_previous) = (is_one_way(&count), is_one_way(&|from, to| count(to, from)));
    findings.extend((!closes).then_some(Finding::RingOpen { last, first }));
    if no_next != no_previous {
        findings.push(Finding::OneWay);
    }
    for &(from, to) in linked {
        let (ahead, back) = (count(from, to), count(to, from));
        let (tail, head) = (Spot::Layer(from), Spot::Layer(to));
        match (ahead, back) {
            (0, 0) => findings.push(Finding::MissingLink(tail, head)),
            _ if no_next != no_previous => {}
            (0, _) => findings.push(Finding::MissingLink(tail, head)),
            // Of two layers, each is both the other's next and its previous.
            _ if back == 0 || (ring.len() == 2 && back < ahead) => findings.push(Finding::NoLinkBack(head, tail)),
            _ => {}
        }
    }
    let extra = counts.keys().filter(|&&(from, to)| !ring.contains(&(from, to)) && !ring.contains(&(to, from)));
    findings.extend(extra.map(|&(from, to)| Finding::ExtraLink(Spot::Layer(from), Spot::Layer(to))));
    findings.extend(headless.then_some(Doubt::NoArrows.into()));
    closes
}
