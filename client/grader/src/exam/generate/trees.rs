//! The two armies' trees, and the order in which their nodes are deleted.
//!
//! A tree is grown backwards from how it ends, by undoing one deletion at a time. Only nodes with two children make
//! successor and predecessor differ. Those go last, so every deletion is of the same case under both.

use warren_engine::Dice;
use warren_tactics::TroopId;

const LEFT: usize = 0;
const RIGHT: usize = 1;

/// The ids of one army.
pub struct Roster {
    /// In the file's order, which gives the tree its shape.
    pub ids: Vec<TroopId>,
    /// In the order in which they are destroyed.
    pub doomed: Vec<TroopId>,
}

/// The winner's 13 troops, of which 5 are destroyed, and the loser's 7.
pub fn rosters(dice: &mut Dice) -> [Roster; 2] {
    let case = |side, child| Case { side, child };
    let mut only_child =
        [(LEFT, LEFT), (LEFT, RIGHT), (RIGHT, LEFT), (RIGHT, RIGHT)].map(|(side, child)| case(Some(side), Some(child)));
    dice.shuffle(&mut only_child);
    let [first, second, third, fourth] = only_child;
    let at_root = [LEFT, RIGHT].map(|child| case(None, Some(child)));
    let leaves = [LEFT, RIGHT].map(|side| case(Some(side), None));

    let winner = Shape::three_forks(dice).grow(vec![first, second], dice);
    let loser = Shape::lone_root().grow([[third, fourth], at_root, leaves].concat(), dice);
    let mut ids = Ids::new(dice);
    [winner, loser].map(|shape| shape.roster(&ids.take(shape.children.len()), dice))
}

/// The deletion of a node with at most one child.
#[derive(Clone, Copy)]
struct Case {
    /// Where the node hangs from its parent. The root has no side.
    side: Option<usize>,
    /// Where its child hangs from it.
    child: Option<usize>,
}

/// A binary tree without keys. A node is its index.
struct Shape {
    children: Vec<[Option<usize>; 2]>,
    root: usize,
    /// The next to be deleted comes last.
    doomed: Vec<usize>,
}

impl Shape {
    fn lone_root() -> Shape {
        Shape { children: vec![[None; 2]], root: 0, doomed: vec![0] }
    }

    /// Nodes 2 and 8 are deleted, and then 5. Successors and predecessors alike meet three kinds of heir: a deep leaf,
    /// the node's own child with a child, and last a deep one with a child.
    ///
    /// ```text
    ///           5
    ///       2       8
    ///     1   4   6   9
    ///    0   3     7   10
    /// ```
    fn three_forks(dice: &mut Dice) -> Shape {
        let mut children = vec![[None; 2]; 11];
        for (parent, child) in [(5, 2), (2, 1), (1, 0), (2, 4), (4, 3), (5, 8), (8, 6), (6, 7), (8, 9), (9, 10)] {
            children[parent][if child < parent { LEFT } else { RIGHT }] = Some(child);
        }
        let mut doomed = vec![5, 2, 8];
        dice.shuffle(&mut doomed[1..]);
        Shape { children, root: 5, doomed }
    }

    /// Undoes the cases in a random order. One that has no place yet waits for the others to make it one.
    fn grow(mut self, mut cases: Vec<Case>, dice: &mut Dice) -> Shape {
        dice.shuffle(&mut cases);
        while let Some(undone) = cases.iter().position(|&case| self.undo(case, dice).is_some()) {
            cases.remove(undone);
        }
        self
    }

    /// Adds a node whose deletion is this case, and gives back the tree as it is now. Below the root the node gets a
    /// sibling, so that a program which relinks the wrong side of the parent loses something.
    fn undo(&mut self, Case { side, child }: Case, dice: &mut Dice) -> Option<()> {
        let node = self.children.len();
        let below = match side {
            None => Some(std::mem::replace(&mut self.root, node)),
            Some(side) => {
                let suits =
                    |links: [Option<usize>; 2]| links[1 - side].is_some() && links[side].is_some() == child.is_some();
                let parents: Vec<usize> = (0..node).filter(|&parent| suits(self.children[parent])).collect();
                self.children[*dice.pick(&parents)?][side].replace(node)
            }
        };
        self.children.push([LEFT, RIGHT].map(|side| below.filter(|_| child == Some(side))));
        self.doomed.push(node);
        Some(())
    }

    /// Gives the nodes these keys, which are sorted.
    fn roster(&self, keys: &[u32], dice: &mut Dice) -> Roster {
        let mut ids = vec![TroopId::from(0); keys.len()];
        for (node, &key) in self.in_order(Some(self.root)).into_iter().zip(keys) {
            ids[node] = key.into();
        }
        // Any order of insertion that has each parent before its children gives this shape.
        let (mut inserted, mut ready) = (Vec::new(), vec![self.root]);
        while !ready.is_empty() {
            let node = ready.swap_remove(dice.index(ready.len()));
            inserted.push(ids[node]);
            ready.extend(self.children[node].into_iter().flatten());
        }
        Roster { ids: inserted, doomed: self.doomed.iter().rev().map(|&node| ids[node]).collect() }
    }

    fn in_order(&self, top: Option<usize>) -> Vec<usize> {
        let Some(node) = top else { return Vec::new() };
        let [left, right] = self.children[node].map(|child| self.in_order(child));
        [left, vec![node], right].concat()
    }
}

/// The ids not yet given out. No two troops share one, so that a person cannot mistake them.
struct Ids([Vec<u32>; 3]);

impl Ids {
    fn new(dice: &mut Dice) -> Ids {
        Ids([4..=9, 10..=39, 40..=99].map(|range| {
            let mut ids: Vec<u32> = range.collect();
            dice.shuffle(&mut ids);
            ids
        }))
    }

    /// In rising order. As text, the one with a single digit would come after some of the others.
    fn take(&mut self, count: usize) -> Vec<u32> {
        let shares = [1, count / 3, count - 1 - count / 3];
        let mut ids: Vec<u32> = self.0.iter_mut().zip(shares).flat_map(|(pool, share)| pool.drain(..share)).collect();
        ids.sort_unstable();
        ids
    }
}
