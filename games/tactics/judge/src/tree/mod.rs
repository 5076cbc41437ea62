//! A drawing read as an army's search tree.

pub mod blame;
mod buggy;
mod fields;
mod identity;
mod links;
mod shape;

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

pub use identity::Identity;
pub use links::side_of;
pub use shape::{Branch, Side};
use warren_tactics::MAX_TROOPS;

use self::fields::{Fields, Pair};
use crate::Subject;
use crate::finding::{Doubt, Finding};
use crate::interpretation::Fit;
use crate::sketch::{Key, Label, Sketch, Slot};
use crate::truth::{Army, State};

/// What is written in place of a tree that has no troops.
const EMPTY: &str = "vacio vacia empty sin no ninguna raiz root jugador player abb bst";

/// A label with more numbers is a table of something else.
const MAX_SLOTS: usize = 16;

pub struct Drawn<'a> {
    pub sketch: &'a Sketch<'a>,
    /// The nodes that stand for troops.
    pub nodes: Vec<usize>,
    pub branches: Vec<Branch>,
    /// The parts of a label that most of them have.
    slots: Vec<Slot>,
    /// What is no troop, and yet hangs from one, points at one below the root, or looks like an id.
    strays: BTreeSet<usize>,
}

fn slots(label: &Label) -> impl Iterator<Item = Slot> {
    label.values.iter().map(|(slot, _)| *slot).filter(|slot| !matches!(slot.key, Key::Player | Key::Layer | Key::Aside))
}

impl<'a> Drawn<'a> {
    pub fn read(sketch: &'a Sketch) -> Option<Drawn<'a>> {
        let label = |node: usize| &sketch.nodes[node].label;
        let (mut nodes, others): (Vec<usize>, Vec<usize>) =
            sketch.shown().partition(|&node| slots(label(node)).next().is_some() || label(node).kind.is_some());
        if nodes.len() > 2 * MAX_TROOPS || sketch.arrows.len() > 4 * nodes.len() + 4 {
            return None;
        }
        let mut counts: BTreeMap<Slot, usize> = BTreeMap::new();
        nodes.iter().flat_map(|&node| slots(label(node))).for_each(|slot| *counts.entry(slot).or_default() += 1);
        let mut common: Vec<Slot> =
            counts.into_iter().filter(|(_, count)| 2 * count >= nodes.len()).map(|it| it.0).collect();

        let are_layers = !nodes.is_empty() && nodes.iter().all(|&node| label(node).says("capa layer"));
        if common.len() > MAX_SLOTS || (are_layers && common.iter().all(|slot| slot.key == Key::Unknown)) {
            return None;
        }
        // A caption, such as "ABB 1", has few of these, and nothing points at it.
        let is_full = |&node: &usize| 3 * slots(label(node)).count() > common.len() || label(node).kind.is_some();
        let mut troops: HashSet<usize> = nodes.iter().copied().filter(is_full).collect();
        let (branches, others_below): (Vec<Branch>, Vec<Branch>) = shape::branches(sketch, &troops)
            .into_iter()
            .partition(|branch| slots(label(branch.child)).next().is_some() || troops.contains(&branch.child));
        troops.extend(branches.iter().map(|branch| branch.child));
        let is_bare_id = |&node: &usize| {
            let is_undeclared = sketch.graph.nodes[node].attributes.get("label").is_empty();
            (is_undeclared || label(node).words.is_empty() || label(node).says("id")) && !label(node).says(EMPTY)
        };
        let mut strays: BTreeSet<usize> =
            nodes.extract_if(.., |node| !troops.contains(node)).filter(is_bare_id).collect();
        strays.extend(others_below.iter().map(|branch| branch.child));
        let children: HashSet<usize> = branches.iter().map(|branch| branch.child).collect();
        let into_the_tree = sketch.arrows.iter().filter(|it| !troops.contains(&it.from) && children.contains(&it.to));
        strays.extend(into_the_tree.map(|arrow| arrow.from));
        // A field that is named is checked, however few nodes show it.
        let named =
            nodes.iter().flat_map(|&node| slots(label(node))).filter(|slot| slot.key != Key::Unknown && slot.nth == 0);
        common = common.into_iter().chain(named).collect::<BTreeSet<_>>().into_iter().collect();

        let says_empty =
            !sketch.is_named_as_a_map() && others.len() <= 2 && others.iter().all(|&node| label(node).says(EMPTY));
        (!nodes.is_empty() || says_empty).then_some(Drawn { sketch, nodes, branches, slots: common, strays })
    }

    /// Each node once, a parent before its children, with the branch by which it was reached.
    pub fn descent(&self) -> Vec<(usize, Option<&Branch>)> {
        let mut below: HashMap<usize, Vec<&Branch>> = HashMap::new();
        self.branches.iter().for_each(|branch| below.entry(branch.parent).or_default().push(branch));
        let (mut seen, mut order) = (HashSet::new(), Vec::new());
        for top in self.roots().into_iter().chain(self.nodes.iter().copied()) {
            let mut pending = vec![(top, None)];
            while let Some((node, branch)) = pending.pop() {
                if seen.insert(node) {
                    order.push((node, branch));
                    pending.extend(below.get(&node).into_iter().flatten().rev().map(|&it| (it.child, Some(it))));
                }
            }
        }
        order
    }

    fn roots(&self) -> Vec<usize> {
        let children: HashSet<usize> = self.branches.iter().map(|branch| branch.child).collect();
        self.nodes.iter().copied().filter(|node| !children.contains(node)).collect()
    }

    /// The best fit to either player's tree.
    pub fn fit(&self, state: &State) -> Option<(Fit, Identity)> {
        let hinted = self.sketch.hint(Key::Player);
        let mut players: Vec<(u8, &Army)> = (1..).zip(state.armies.iter()).collect();
        players.sort_by_key(|(player, _)| hinted != Some(i32::from(*player)));
        if self.nodes.is_empty() {
            // Only its title or its name can make an empty drawing the tree of an army that has troops.
            let titled = self.sketch.title.whole(Key::Player).or(hinted.filter(|_| self.sketch.is_named_as_a_tree()));
            players.retain(|(player, army)| titled.map_or(army.troops.is_empty(), |it| it == i32::from(*player)));
        }
        let fits = players.into_iter().flat_map(|(player, army)| {
            identity::candidates(self, army).into_iter().map(move |it| (self.check(player, army, &it), it))
        });
        let (mut fit, identity) = fits.min_by_key(|(fit, _)| (fit.explained < 0.5, fit.cost()))?;
        let [first, second] = state.armies.each_ref().map(|army| army.troops.len());
        if self.is_evident() && self.roots().len() == 2 && first.min(second) > 0 && self.nodes.len() == first + second {
            fit.findings = vec![Doubt::BothArmies.into()];
        }
        Some((fit, identity))
    }

    fn check(&self, player: u8, army: &Army, identity: &Identity) -> Fit {
        let living: HashMap<_, _> = army.troops.iter().map(|(troop, _)| (troop.id, troop)).collect();
        let pairs = identity.iter().filter_map(|(&node, id)| Some((&self.sketch.nodes[node].label, *living.get(id)?)));
        let pairs: Vec<Pair> = pairs.collect();
        let fields = Fields::assign(&self.slots, &pairs);
        let mut findings = Vec::new();
        links::check(self, identity, army, &mut findings);
        let dead = findings.iter().filter(|finding| matches!(finding, Finding::NotDeleted { .. })).count();
        fields.check(&self.slots, &pairs, &mut findings);
        findings.extend(self.strays.iter().map(|&node| Doubt::Stray { node, text: self.sketch.excerpt(node) }.into()));

        let recognised = (fields.recognised(&pairs) + dead) as f64 / self.nodes.len().max(1) as f64;
        let explained = if self.is_evident() { 1.0 } else { recognised * 0.9 };
        if recognised < 0.25 && self.nodes.len() > 3 && !findings.is_empty() {
            findings.insert(0, Finding::OtherArmy);
        }
        let not_shown = if pairs.is_empty() { Vec::new() } else { fields.not_shown() };
        let size = army.troops.len().max(self.nodes.len());
        Fit { subject: Subject::Army { player }, findings, not_shown, explained, size }
    }

    /// Whether it can be nothing else. A map may have a few troops drawn on it.
    pub fn is_unmistakable(&self) -> bool {
        self.is_evident() && 2 * self.nodes.len() >= self.sketch.shown().count().max(1)
    }

    /// Whether its own words say that it is an army's tree.
    fn is_evident(&self) -> bool {
        let of_troops =
            |slot: &Slot| matches!(slot.key, Key::Life | Key::Movement | Key::Attack | Key::Range | Key::Reach);
        self.nodes.is_empty() || self.slots.iter().any(of_troops)
    }
}
