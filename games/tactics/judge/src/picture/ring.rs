//! A drawn ring of layers and the true one.

use std::collections::BTreeSet;
use std::f64::consts::TAU;

use warren_tactics::Map;
use warren_tactics::reports::Language;

use super::panel::{Line, Mark, Panel, Tile};
use crate::finding::{Finding, Spot};
use crate::ring::Drawn;
use crate::sketch::Sketch;

type Links = BTreeSet<(i32, i32)>;

pub fn panels(drawn: &Drawn, sketch: &Sketch, map: &Map, language: Language) -> [Panel; 2] {
    let own: BTreeSet<i32> = drawn.layers.values().copied().collect();
    let truth: BTreeSet<i32> = map.layers().iter().map(|(number, _)| *number as i32).collect();
    let layer = |node: usize| drawn.layers.get(&node).copied();
    let links: Links = sketch.arrows.iter().filter_map(|arrow| layer(arrow.from).zip(layer(arrow.to))).collect();
    let next = truth.iter().zip(truth.iter().cycle().skip(1));
    let true_links: Links = next.flat_map(|(&from, &to)| [(from, to), (to, from)]).collect();

    let all: Vec<i32> = own.union(&truth).copied().collect();
    let is_faulty = |layer: i32| {
        let names = |finding: &Finding| match *finding {
            Finding::Twice(Spot::Layer(it)) | Finding::LayerLacks { layer: it, .. } => it == layer,
            _ => false,
        };
        own.contains(&layer) != truth.contains(&layer) || drawn.fit.findings.iter().any(names)
    };
    let panel = |layers: &BTreeSet<i32>, links: &Links, others: &Links| {
        let radius = 30.0 + 16.0 * all.len() as f64;
        let placed = all.iter().enumerate().filter(|(_, layer)| layers.contains(layer));
        let tiles = placed.map(|(place, &layer)| {
            let (across, down) = (TAU * place as f64 / all.len() as f64).sin_cos();
            let label = say!(language, "Layer {layer}", "Capa {layer}");
            Tile::new(label, (radius * across, -radius * down), (64.0, 34.0), Mark::when(is_faulty(layer)))
        });
        let index = |layer: i32| layers.iter().position(|&other| other == layer);
        let line = |link @ &(from, to): &(i32, i32)| {
            Some(Line {
                from: index(from)?,
                to: index(to)?,
                mark: Mark::when(!others.contains(link)),
                keeps_side: true,
            })
        };
        Panel { tiles: tiles.collect(), lines: links.iter().filter_map(line).collect() }
    };
    [panel(&own, &links, &true_links), panel(&truth, &true_links, &links)]
}
