//! A picture that leaves its layout to Graphviz, and holds it square with `rank=same` and invisible edges.

use std::collections::{BTreeMap, HashSet};

use super::layout::Placed;
use super::squares::Square;
use crate::sketch::{Part, Sketch};

/// Each way in which its rows may be meant to line up: one for one, or by the coordinates in their names.
pub fn layouts(sketch: &Sketch) -> Vec<Vec<Placed>> {
    let Some(rows) = rows(sketch).filter(|rows| rows.iter().flatten().count() > 1) else { return Vec::new() };
    let place = |node: usize, along: f64, rank: f64| {
        let is_shown = sketch.nodes[node].part == Part::Shown;
        let rank = if sketch.runs("RL") || sketch.runs("BT") { -rank } else { rank };
        let centre = if sketch.is_sideways() { [rank, along] } else { [along, rank] };
        (if is_shown { Square::of_node(sketch, node) } else { Square::default() }, centre)
    };
    let mut layouts = Vec::new();
    if rows.windows(2).all(|pair| pair[0].len() == pair[1].len()) {
        let places = rows.iter().enumerate().flat_map(|(rank, row)| row.iter().enumerate().map(move |it| (rank, it)));
        layouts.push(places.map(|(rank, (along, &node))| place(node, along as f64, rank as f64)).collect());
    }
    layouts.extend(by_names(sketch, &rows).map(|it| it.map(|(node, along, rank)| place(node, along, rank)).collect()));
    layouts
}

/// The coordinate that is the same throughout each row numbers the rows.
fn by_names(sketch: &Sketch, rows: &[Vec<usize>]) -> Option<impl Iterator<Item = (usize, f64, f64)> + use<>> {
    let pair = |&node: &usize| {
        let [label, name] = [&sketch.nodes[node].label, &sketch.nodes[node].name];
        let two = |numbers: Vec<i32>| numbers.last_chunk::<2>().copied();
        Some((node, two(name.coordinates().collect()).or_else(|| two(label.coordinates().take(2).collect()))?))
    };
    let shown =
        |row: &Vec<usize>| row.iter().filter(|&&node| sketch.nodes[node].part == Part::Shown).map(pair).collect();
    let mut rows: Vec<Vec<(usize, [i32; 2])>> = rows.iter().map(shown).collect::<Option<_>>()?;
    rows.retain(|row| !row.is_empty());
    let axis =
        [1, 0].into_iter().find(|&axis| rows.iter().all(|row| row.iter().all(|it| it.1[axis] == row[0].1[axis])))?;
    let heading = if rows.first()?[0].1[axis] <= rows.last()?[0].1[axis] { 1.0 } else { -1.0 };
    Some(
        rows.into_iter()
            .flatten()
            .map(move |(node, at)| (node, f64::from(at[1 - axis]), heading * f64::from(at[axis]))),
    )
}

/// The nodes that edges or ranks hold in place, rank by rank.
fn rows(sketch: &Sketch) -> Option<Vec<Vec<usize>>> {
    let (graph, count) = (&sketch.graph, sketch.nodes.len());
    let groups = groups(count, graph.ranks.iter().flat_map(|rank| rank.iter().map(|&node| (rank[0], node))));
    let ends = || graph.edges.iter().map(|edge| (edge.tail, edge.head));
    let binding = graph.edges.iter().filter(|edge| edge.attributes.get("constraint") != "false");
    let ranks = depths(count, binding.map(|edge| (groups[edge.tail], groups[edge.head])))?;
    let rank = |node: usize| ranks[groups[node]];
    let along = depths(count, ends().filter(|&(tail, head)| rank(tail) == rank(head)))?;

    let held: HashSet<usize> =
        ends().flat_map(<[usize; 2]>::from).chain(graph.ranks.iter().flatten().copied()).collect();
    let mut rows: BTreeMap<usize, Vec<usize>> = BTreeMap::new();
    for node in (0..count).filter(|node| held.contains(node) && sketch.nodes[*node].part != Part::Legend) {
        rows.entry(rank(node)).or_default().push(node);
    }
    rows.values_mut().for_each(|row| row.sort_by_key(|&node| along[node]));
    Some(rows.into_values().collect())
}

/// For each node, the least that pairs join it to, however indirectly.
pub fn groups(count: usize, pairs: impl Iterator<Item = (usize, usize)>) -> Vec<usize> {
    fn leader(leaders: &mut [usize], mut node: usize) -> usize {
        while leaders[node] != node {
            leaders[node] = leaders[leaders[node]];
            node = leaders[node];
        }
        node
    }
    let mut leaders: Vec<usize> = (0..count).collect();
    for (a, b) in pairs {
        let (a, b) = (leader(&mut leaders, a), leader(&mut leaders, b));
        leaders[a.max(b)] = a.min(b);
    }
    (0..count).map(|node| leader(&mut leaders, node)).collect()
}

/// The longest path to each node. Of two edges between a pair the first counts; any other cycle gives nothing.
fn depths(count: usize, edges: impl Iterator<Item = (usize, usize)>) -> Option<Vec<usize>> {
    let (mut below, mut waiting, mut seen) = (vec![Vec::new(); count], vec![0; count], HashSet::new());
    for (tail, head) in edges.filter(|&(tail, head)| tail != head && seen.insert((tail.min(head), tail.max(head)))) {
        below[tail].push(head);
        waiting[head] += 1;
    }
    let mut depths = vec![0; count];
    let mut ready: Vec<usize> = (0..count).filter(|&node| waiting[node] == 0).collect();
    while let Some(node) = ready.pop() {
        for &next in &below[node] {
            depths[next] = depths[next].max(depths[node] + 1);
            waiting[next] -= 1;
            ready.extend((waiting[next] == 0).then_some(next));
        }
    }
    waiting.iter().all(|&left| left == 0).then_some(depths)
}
