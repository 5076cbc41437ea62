//! A drawing's legend: which nodes it is, and which terrain it gives each colour.

use std::collections::{HashMap, HashSet};

use warren_engine::dot::read::{Cell, Graph};
use warren_engine::text::fold;
use warren_tactics::Terrain;

use super::{Label, Node, Part};

/// A title, and a swatch and a name for each terrain and for a hole.
const MAX_CELLS: usize = 16;

type Entry = (String, Terrain);

/// Marks the legend's nodes, and returns its colours. One that is not called a legend must name most terrains, once.
pub fn extract(graph: &Graph, nodes: &mut [Node]) -> HashMap<String, Terrain> {
    let is_called = |name: &str| ["legend", "leyenda", "simbologia"].iter().any(|word| fold(name).contains(word));
    let clusters = graph.clusters.iter().filter(|cluster| is_called(&cluster.title));
    let mut members: HashSet<usize> = clusters.flat_map(|cluster| cluster.nodes.iter().copied()).collect();
    members.extend((0..nodes.len()).filter(|&node| is_called(&graph.nodes[node].name)));

    let entries = |node: usize| match graph.nodes[node].cells.as_slice() {
        [_] => nodes[node].fill.clone().zip(nodes[node].label.terrain).into_iter().collect(),
        cells => table_entries(cells),
    };
    let visible = graph.edges.iter().filter(|edge| !edge.attributes.is_invisible());
    let linked: HashSet<usize> = visible.flat_map(|edge| [edge.tail, edge.head]).collect();
    let shown = (0..nodes.len()).filter(|node| nodes[*node].part == Part::Shown && !members.contains(node));
    let (swatches, others): (Vec<usize>, Vec<usize>) =
        shown.partition(|&node| !linked.contains(&node) && !entries(node).is_empty());
    let unnamed: Vec<Entry> = swatches.iter().flat_map(|&node| entries(node)).collect();
    let has_picture = others.iter().any(|&node| nodes[node].fill.is_some());
    if has_picture && unnamed.len() >= 3 && is_one_to_one(&unnamed) {
        members.extend(swatches);
    }

    let all: Vec<Entry> = members.iter().flat_map(|&node| entries(node)).collect();
    members.into_iter().for_each(|node| nodes[node].part = Part::Legend);
    if is_one_to_one(&all) { all.into_iter().collect() } else { HashMap::new() }
}

/// A name has the colour of the empty cell beside it, or else its own.
fn table_entries(cells: &[Cell]) -> Vec<Entry> {
    let cells = if cells.len() <= MAX_CELLS { cells } else { &[] };
    let entry = |cell: &Cell| {
        let (terrain, (_, row)) = (Label::read(&cell.text, &HashSet::new()).terrain?, cell.place?);
        let swatch =
            cells.iter().find(|other| other.text.is_empty() && other.place.is_some_and(|place| place.1 == row));
        Some((swatch.unwrap_or(cell).fill.clone()?, terrain))
    };
    cells.iter().filter_map(entry).collect()
}

fn is_one_to_one(entries: &[Entry]) -> bool {
    let (colours, terrains): (HashSet<&String>, HashSet<&Terrain>) =
        entries.iter().map(|(colour, terrain)| (colour, terrain)).unzip();
    colours.len() == entries.len() && terrains.len() == entries.len()
}
