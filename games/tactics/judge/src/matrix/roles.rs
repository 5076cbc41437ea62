//! The logical view: which nodes are the root, the headers and the cells, and where each cell is.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use warren_tactics::Position;

use super::ranks::groups;
use crate::finding::Spot;
use crate::sketch::{Key, Label, Node, Sketch};

const ROOT: &str = "raiz root matriz matrix mt inicio head cabeza origen mapa map principal";
const COLUMN: &str = "x col columna column c cx ex";
const ROW: &str = "y fil fila row f l r linea ey";
/// How many of a label's or a name's first numbers are tried as coordinates.
const NUMBERS: usize = 4;

/// The part that each node plays. Captions are left out.
#[derive(Clone, Default, PartialEq)]
pub struct Roles {
    pub spots: BTreeMap<usize, Spot>,
    /// Nodes that have no place.
    pub strays: Vec<usize>,
}

type Cells = BTreeSet<usize>;

struct Reader<'a> {
    sketch: &'a Sketch<'a>,
    neighbours: Vec<BTreeSet<usize>>,
}

/// Every way of reading the drawing that is worth trying, with x and y either way round.
pub fn all(sketch: &Sketch) -> Vec<Roles> {
    let reader = Reader { sketch, neighbours: sketch.neighbours() };
    let written = reader.written_positions();
    let mut partitions: BTreeSet<Cells> = written.iter().map(|positions| positions.keys().copied().collect()).collect();
    partitions.extend(reader.partitions());

    let by_text = written.iter().map(|positions| reader.roles(&positions.keys().copied().collect(), Some(positions)));
    let by_links = partitions.iter().filter(|cells| !cells.is_empty()).map(|cells| reader.roles(cells, None));
    let mut all = Vec::new();
    for roles in by_text.chain(by_links).flat_map(|roles| [roles.clone(), roles.transposed()]) {
        if !all.contains(&roles) && roles.cells().next().is_some() {
            all.push(roles);
        }
    }
    all
}

/// Whether a header's own words say that it is a column's, if they say either.
pub fn says_column(label: &Label) -> Option<bool> {
    Some(label.says(COLUMN)).filter(|is_column| *is_column != label.says(ROW))
}

impl Roles {
    pub fn cells(&self) -> impl Iterator<Item = (usize, Position)> {
        self.spots.iter().filter_map(|(&node, spot)| if let Spot::Cell(at) = *spot { Some((node, at)) } else { None })
    }

    fn transposed(mut self) -> Roles {
        for spot in self.spots.values_mut() {
            *spot = match *spot {
                Spot::Column(index) => Spot::Row(index),
                Spot::Row(index) => Spot::Column(index),
                Spot::Cell(at) => Spot::Cell(Position::new(at.y, at.x)),
                other => other,
            };
        }
        self
    }
}

impl Reader<'_> {
    /// The cells by each two numbers of their labels or names. Headers may have both too, with 0 or -1 for the other.
    fn written_positions(&self) -> Vec<BTreeMap<usize, Position>> {
        let mut found = Vec::new();
        for source in [(|node| &node.label) as fn(&Node) -> &Label, |node| &node.name] {
            let numbers =
                |node: usize| source(&self.sketch.nodes[node]).coordinates().take(NUMBERS).collect::<Vec<_>>();
            let numbers: Vec<(usize, Vec<i32>)> = self.sketch.shown().map(|node| (node, numbers(node))).collect();
            for (first, second) in (0..NUMBERS).flat_map(|second| (0..second).map(move |first| (first, second))) {
                let pairs = numbers
                    .iter()
                    .filter_map(|(node, it)| Some((*node, Position::new(*it.get(first)?, *it.get(second)?))));
                for none in [None, Some(-1), Some(0)] {
                    let cells: BTreeMap<_, _> =
                        pairs.clone().filter(|(_, at)| none != Some(at.x) && none != Some(at.y)).collect();
                    if 5 * cells.len() >= numbers.len() && !cells.is_empty() && !found.contains(&cells) {
                        found.push(cells);
                    }
                }
            }
        }
        found
    }

    /// The cells as those that name a terrain, or that name no row or column, or that look unlike the root's neighbours.
    fn partitions(&self) -> Vec<Cells> {
        let (sketch, nodes) = (self.sketch, &self.sketch.nodes);
        let those = |is_cell: &dyn Fn(usize) -> bool| sketch.shown().filter(|&node| is_cell(node)).collect::<Cells>();
        let is_root = |node: usize| nodes[node].label.says(ROOT) || nodes[node].name.says(ROOT);
        let mut partitions = vec![
            those(&|node| nodes[node].label.terrain.is_some() && !is_root(node)),
            those(&|node| !is_root(node) && self.worded_axis(node).is_none()),
        ];
        let pointed_at: HashSet<usize> = sketch.arrows.iter().map(|arrow| arrow.to).collect();
        let mut roots: Vec<usize> = sketch.shown().filter(|&node| self.neighbours[node].len() == 2).collect();
        roots.sort_by_key(|&node| (!is_root(node), pointed_at.contains(&node)));
        for (&root, by_name) in roots.iter().take(2).flat_map(|root| [(root, false), (root, true)]) {
            let look = |index: usize| {
                let (node, shape) = (&nodes[index], sketch.graph.nodes[index].attributes.get("shape"));
                let slots: Vec<_> = node.label.values.iter().map(|(slot, _)| *slot).collect();
                (slots, node.label.terrain, &node.fill, shape, by_name.then_some(&node.name.words))
            };
            let headers: Vec<_> = self.neighbours[root].iter().map(|&node| look(node)).collect();
            partitions.push(those(&|node| {
                node != root && !self.neighbours[node].is_empty() && !headers.contains(&look(node))
            }));
        }
        partitions
    }

    fn worded_axis(&self, node: usize) -> Option<bool> {
        says_column(&self.sketch.nodes[node].label).or_else(|| says_column(&self.sketch.nodes[node].name))
    }

    /// A header's number. Of a pair, it is the one that is not -1, or else not 0.
    fn index(&self, node: usize) -> Option<i32> {
        let label = &self.sketch.nodes[node].label;
        match label.coordinates().take(2).collect::<Vec<_>>().as_slice() {
            [] => label.whole(Key::Id),
            [index] | [index, -1] | [-1, index] | [index, 0] | [0, index] => Some(*index),
            _ => None,
        }
    }

    fn roles(&self, cells: &Cells, written: Option<&BTreeMap<usize, Position>>) -> Roles {
        let mut roles = Roles::default();
        let (others, alone): (Vec<usize>, Vec<usize>) = self
            .sketch
            .shown()
            .filter(|node| !cells.contains(node))
            .partition(|&node| !self.neighbours[node].is_empty());
        let label = |node: usize| &self.sketch.nodes[node].label;
        let is_caption = |&node: &usize| label(node).terrain.is_none() && label(node).coordinates().next().is_none();
        let (loose_roots, alone): (Vec<usize>, Vec<usize>) =
            alone.into_iter().partition(|&node| label(node).says(ROOT));
        roles.strays.extend(alone.into_iter().filter(|node| !is_caption(node)));

        // A root may have a number, but it never heads a list of cells.
        let heads_cells = |node: &usize| self.neighbours[*node].iter().any(|other| cells.contains(other));
        let (mut headers, mut roots): (Vec<usize>, Vec<usize>) =
            others.into_iter().partition(|&node| self.index(node).is_some());
        let numbered_root = headers
            .iter()
            .copied()
            .filter(|node| !heads_cells(node))
            .min_by_key(|&node| (!label(node).says(ROOT), self.index(node)));
        if let Some(root) = numbered_root.filter(|&node| roots.is_empty() || label(node).says(ROOT)) {
            headers.retain(|&node| node != root);
            roots.push(root);
        }
        // With headers and no root, what looks like a title may be a root that is linked to nothing.
        roles.strays.extend(loose_roots.into_iter().filter(|_| roots.is_empty() && !headers.is_empty()));
        for root in roots {
            if label(root).coordinates().nth(1).is_some() && heads_cells(&root) {
                roles.strays.push(root);
            } else {
                roles.spots.insert(root, Spot::Root);
            }
        }

        roles.spots.extend(self.headers(&headers, written));
        match written {
            Some(positions) => roles.spots.extend(positions.iter().map(|(&node, &at)| (node, Spot::Cell(at)))),
            None => self.follow_links(cells, &mut roles),
        }
        roles
    }

    /// Headers that are linked to each other are of one axis. Their cells say which, or their words, or their order.
    fn headers(&self, headers: &[usize], written: Option<&BTreeMap<usize, Position>>) -> Vec<(usize, Spot)> {
        let is_header: HashSet<usize> = headers.iter().copied().collect();
        let links = self.sketch.arrows.iter().map(|arrow| (arrow.from, arrow.to));
        let lists = groups(
            self.sketch.nodes.len(),
            links.filter(|(from, to)| is_header.contains(from) && is_header.contains(to)),
        );
        let mut votes: BTreeMap<usize, (i32, i32)> = BTreeMap::new();
        for &header in headers {
            let (by_cells, by_words) = votes.entry(lists[header]).or_default();
            let index = self.index(header);
            for at in self.neighbours[header].iter().filter_map(|cell| written?.get(cell)) {
                *by_cells += i32::from(Some(at.x) == index) - i32::from(Some(at.y) == index);
            }
            *by_words += self.worded_axis(header).map_or(0, |is_column| if is_column { 1 } else { -1 });
        }
        let first = votes.first_key_value().map(|(list, vote)| (*list, *vote));
        let is_column = |list: usize| match (votes[&list], first) {
            ((0, 0), Some((first, vote))) if first != list => vote < (0, 0),
            ((0, 0), _) => votes.values().all(|vote| *vote <= (0, 0)),
            (vote, _) => vote > (0, 0),
        };
        let axes: HashMap<usize, bool> = votes.keys().map(|&list| (list, is_column(list))).collect();
        let spot = |header: usize, index| if axes[&lists[header]] { Spot::Column(index) } else { Spot::Row(index) };
        headers.iter().filter_map(|&header| Some((header, spot(header, self.index(header)?)))).collect()
    }

    /// A cell is linked to one node before it in its row and one above it in its column, and to nothing else that can
    /// be placed before it is. It has the greater x and the greater y of those two.
    fn follow_links(&self, cells: &Cells, roles: &mut Roles) {
        let mut ready: Vec<(usize, Position)> = Vec::new();
        for (&node, spot) in &roles.spots {
            match *spot {
                Spot::Column(x) => ready.push((node, Position::new(x, i32::MIN))),
                Spot::Row(y) => ready.push((node, Position::new(i32::MIN, y))),
                _ => {}
            }
        }
        let mut half_placed: HashMap<usize, Position> = HashMap::new();
        while let Some((node, at)) = ready.pop() {
            for &next in self.neighbours[node].iter().filter(|next| cells.contains(next)) {
                if !roles.spots.contains_key(&next)
                    && let Some(other) = half_placed.insert(next, at)
                {
                    let at = Position::new(at.x.max(other.x), at.y.max(other.y));
                    roles.spots.insert(next, Spot::Cell(at));
                    ready.push((next, at));
                }
            }
        }
        roles.strays.extend(cells.iter().filter(|cell| !roles.spots.contains_key(cell)));
    }
}
