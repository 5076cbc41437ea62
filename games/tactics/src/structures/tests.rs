//! Each structure against a collection of the standard library.

use std::collections::{BTreeMap, BTreeSet};
use std::iter::successors;

use proptest::collection::vec;
use proptest::prelude::*;

use super::{Ring, SearchTree, SparseMatrix};
use crate::{Heir, Position};

/// The textbook's deletion, on a tree written as its keys in pre-order.
fn delete(pre_order: &[u8], key: u8, heir: Heir) -> Vec<u8> {
    let Some((&root, rest)) = pre_order.split_first() else { return Vec::new() };
    let (left, right) = rest.split_at(rest.partition_point(|&other| other < root));
    let root = match (left.iter().max(), right.iter().min()) {
        _ if root != key => return [&[root], &delete(left, key, heir)[..], &delete(right, key, heir)].concat(),
        (Some(&before), Some(&after)) => [after, before][usize::from(heir == Heir::Predecessor)],
        _ => return rest.to_vec(),
    };
    [&[root], &delete(left, root, heir)[..], &delete(right, root, heir)].concat()
}

fn pre_order(tree: &SearchTree<u8, usize>) -> Vec<u8> {
    tree.pre_order().map(|node| *node.key()).collect()
}

proptest! {
    #![proptest_config(ProptestConfig { cases: 64, failure_persistence: None, ..ProptestConfig::default() })]

    #[test]
    fn a_matrix_is_a_map_linked_four_ways(cells in vec((-5..5, -5..5, any::<u8>()), 0..60)) {
        let cells = cells.into_iter().map(|(x, y, value)| (Position { x, y }, value));
        let (matrix, model): (SparseMatrix<u8>, BTreeMap<_, _>) = (cells.clone().collect(), cells.collect());
        prop_assert_eq!(matrix.len(), model.len());
        prop_assert!(matrix.iter().map(|node| (node.at(), *node.value())).eq(model.clone()));

        let columns: BTreeSet<i32> = model.keys().map(|at| at.x).collect();
        let backwards = successors(matrix.columns().last(), |column| column.previous());
        prop_assert!(backwards.map(|column| column.index()).eq(columns.into_iter().rev()));
        for column in matrix.columns() {
            prop_assert!(column.nodes().map(|node| node.at()).eq(model.keys().copied().filter(|at| at.x == column.index())));
        }
        for &at in model.keys() {
            let node = matrix.find(at).unwrap();
            let nearest = |(dx, dy)| (1..10).filter_map(|n| at.offset(n * dx, n * dy)).find(|at| model.contains_key(at));
            let links = [node.left(), node.right(), node.up(), node.down()].map(|link| link.map(|node| node.at()));
            prop_assert_eq!(links, [(-1, 0), (1, 0), (0, -1), (0, 1)].map(nearest));
        }
    }

    #[test]
    fn a_ring_is_a_map_that_goes_round_both_ways(items in vec((0..12_u32, any::<u8>()), 1..30)) {
        let (mut ring, mut model) = (Ring::default(), BTreeMap::new());
        for (number, value) in items {
            let key = ring.insert(number, value);
            model.insert(number, value);
            prop_assert_eq!(ring.get(key), Some(&value));
            prop_assert!(ring.iter().map(|link| (link.number(), *link.value())).eq(model.clone()));
            let backwards = successors(ring.head(), |link| Some(link.previous())).skip(1).map(|link| link.number());
            prop_assert!(backwards.take(2 * model.len()).eq(model.keys().rev().chain(model.keys().rev()).copied()));
        }
    }

    #[test]
    fn a_tree_is_a_map_with_the_textbooks_shape(
        changes in vec((0..24_u8, prop::bool::weighted(0.6)), 0..120),
        heir in prop::sample::select(&[Heir::Successor, Heir::Predecessor]),
    ) {
        let (mut tree, mut model) = (SearchTree::default(), BTreeMap::new());
        for (value, (key, adding)) in changes.into_iter().enumerate() {
            if adding {
                prop_assert_eq!(tree.insert(key, value).is_some(), !model.contains_key(&key));
                model.entry(key).or_insert(value);
            } else {
                let expected = delete(&pre_order(&tree), key, heir);
                prop_assert_eq!(tree.remove(key, heir), model.remove(&key));
                prop_assert_eq!(pre_order(&tree), expected);
            }
            prop_assert!(tree.in_order().map(|node| (*node.key(), *node.value())).eq(model.clone()));
            prop_assert_eq!(tree.find(key).and_then(|node| tree.get(node)), model.get(&key));
        }
        for node in tree.pre_order() {
            for child in node.left().into_iter().chain(node.right()) {
                prop_assert_eq!(child.parent().map(|parent| parent.key()), Some(node.key()));
            }
        }
    }
}

#[test]
fn the_deepest_tree_needs_no_stack() {
    let work = || {
        let mut tree = SearchTree::default();
        (0..crate::MAX_TROOPS).for_each(|key| _ = tree.insert(key, ()));
        tree.remove(crate::MAX_TROOPS - 1, Heir::Successor);
        (tree.clone().pre_order().count(), tree.in_order().count())
    };
    let counts = std::thread::Builder::new().stack_size(32 << 10).spawn(work).unwrap().join().unwrap();
    assert_eq!(counts, (1999, 1999));
}
