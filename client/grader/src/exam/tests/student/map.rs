//! The student's layers, drawn as a table of colours, as a linked matrix, and as a ring.

use std::collections::{BTreeMap, BTreeSet};

use super::{Bug, fields, graph};

/// x, then y.
pub type Cell = (i32, i32);

const TERRAINS: [&str; 5] = ["agua", "grama", "arbol", "carretera", "montania"];
const COLOURS: [&str; 5] = ["deepskyblue", "lawngreen", "darkgreen", "gray", "saddlebrown"];

pub struct Layers {
    /// Each cell's level of terrain, in the file's order.
    layers: Vec<Vec<(Cell, usize)>>,
    visits: BTreeMap<Cell, u32>,
    bug: Option<Bug>,
}

impl Layers {
    pub fn load(files: &[String], bug: Option<Bug>) -> Layers {
        let cell = |line: &str| {
            let [x, y, name] = fields(line)[..] else { panic!("{line} is no cell") };
            ((x.parse().unwrap(), y.parse().unwrap()), TERRAINS.iter().position(|it| *it == name).unwrap())
        };
        let layers = files.iter().map(|file| file.split('\n').map(cell).collect()).collect();
        Layers { layers, visits: BTreeMap::new(), bug }
    }

    fn merged(&self) -> BTreeMap<Cell, usize> {
        let cells = self.layers.iter().flatten().copied();
        if self.bug == Some(Bug::LowerLayerOnTop) { cells.rev().collect() } else { cells.collect() }
    }

    pub fn level(&self, at: Cell) -> Option<usize> {
        self.merged().get(&at).copied()
    }

    pub fn visit(&mut self, at: Cell) {
        let count = self.visits.entry(at).or_default();
        *count = if self.bug == Some(Bug::CounterStopsAtOne) { 1 } else { *count + 1 };
    }

    pub fn picture(&self, layer: Option<u32>) -> String {
        let cells = layer.map_or_else(|| self.merged(), |layer| self.layers[layer as usize].iter().copied().collect());
        let square = |(&(x, y), &level): (&Cell, &usize)| {
            let (column, row) = if self.bug == Some(Bug::RowsForColumns) { (y, x) } else { (x, y) };
            format!("c{x}_{y} [pos=\"{column},-{row}!\", fillcolor={}];", COLOURS[level])
        };
        let style = "layout=neato; node [shape=square, style=filled, width=1, label=\"\"];".to_owned();
        graph([style].into_iter().chain(cells.iter().map(square)))
    }

    pub fn links(&self) -> String {
        let cells = self.merged();
        let (columns, rows): (BTreeSet<i32>, BTreeSet<i32>) = cells.keys().copied().unzip();
        let name = |(x, y): Cell| format!("n{x}_{y}");
        let mut lines = vec!["node [shape=box];".to_owned(), format!("{} [label=\"Raiz\"];", name((0, 0)))];
        lines.extend(columns.iter().map(|&x| format!("{} [label=\"X: {x}\", group={x}];", name((x, 0)))));
        lines.extend(rows.iter().map(|&y| format!("{} [label=\"Y: {y}\", group=0];", name((0, y)))));
        for (&(x, y), &level) in &cells {
            let (terrain, visits) = (TERRAINS[level], self.visits.get(&(x, y)).unwrap_or(&0));
            lines.push(format!("{} [label=\"({x},{y})\\n{terrain}\\nContador: {visits}\", group={x}];", name((x, y))));
        }

        let headers = columns.iter().map(|&x| (x, 0)).chain(rows.iter().map(|&y| (0, y)));
        let nodes: BTreeSet<Cell> = cells.keys().copied().chain(headers).chain([(0, 0)]).collect();
        let arrival = |at: Cell| self.layers.iter().flatten().position(|(cell, _)| *cell == at);
        for &(x, y) in &nodes {
            let right = nodes.iter().find(|next| next.1 == y && next.0 > x);
            let below = nodes.iter().find(|next| next.0 == x && next.1 > y);
            for &next in right.into_iter().chain(below) {
                lines.push(format!("{} -> {};", name((x, y)), name(next)));
                if self.bug != Some(Bug::BackLinkMissing) || next.1 != y || arrival((x, y)) <= arrival(next) {
                    lines.push(format!("{} -> {};", name(next), name((x, y))));
                }
            }
        }
        for y in rows.into_iter().chain([0]) {
            let row: Vec<String> = nodes.iter().filter(|at| at.1 == y).map(|&at| name(at)).collect();
            lines.push(format!("{{ rank=same; {} }}", row.join("; ")));
        }
        graph(lines)
    }

    pub fn ring(&self) -> String {
        let count = self.layers.len();
        let links = count - usize::from(self.bug == Some(Bug::RingOpen));
        let nodes = (0..count).map(|layer| format!("capa{layer} [label=\"Capa {layer}\"];"));
        graph(nodes.chain((0..links).map(|layer| format!("capa{layer} -> capa{} [dir=both];", (layer + 1) % count))))
    }
}
