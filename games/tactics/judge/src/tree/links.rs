//! Where a drawn tree's nodes and branches depart from the true ones.

use std::collections::{HashMap, HashSet};

use warren_tactics::TroopId;

use super::Drawn;
use super::identity::Identity;
use super::shape::{Branch, Side};
use crate::finding::{Doubt, Finding};
use crate::truth::Army;

pub fn side_of(child: TroopId, parent: TroopId) -> Side {
    if child < parent { Side::Left } else { Side::Right }
}

pub fn check(drawn: &Drawn, identity: &Identity, army: &Army, findings: &mut Vec<Finding>) {
    let living: HashSet<TroopId> = army.troops.iter().map(|(troop, _)| troop.id).collect();
    let fallen: HashMap<TroopId, usize> = army.fallen.iter().map(|dead| (dead.id, dead.order)).collect();
    let mut seen = HashSet::new();
    for &node in &drawn.nodes {
        match identity.get(&node).filter(|id| living.contains(id) || fallen.contains_key(id)) {
            None => findings.push(Finding::ExtraTroop { node, text: drawn.sketch.excerpt(node) }),
            Some(&troop) if !seen.insert(troop) => findings.push(Finding::TroopTwice(troop)),
            Some(&troop) => findings.extend(fallen.get(&troop).map(|&order| Finding::NotDeleted { troop, order })),
        }
    }

    let mut above: HashMap<TroopId, Vec<&Branch>> = HashMap::new();
    for branch in &drawn.branches {
        identity.get(&branch.child).into_iter().for_each(|&child| above.entry(child).or_default().push(branch));
    }
    let mut unsaid = Vec::new();
    for &(troop, parent) in &army.troops {
        let (troop, branches) = (troop.id, above.get(&troop.id).map_or(&[][..], Vec::as_slice));
        let is_true = |branch: &Branch| {
            let parent = parent.filter(|parent| identity.get(&branch.parent) == Some(parent));
            parent.is_some_and(|parent| branch.side.is_none_or(|side| side == side_of(troop, parent)))
        };
        let true_branch = branches.iter().position(|branch| is_true(branch));
        if !seen.contains(&troop) {
            findings.push(Finding::MissingTroop(troop));
        } else if let Some((own, parent)) = true_branch.zip(parent) {
            unsaid.extend(branches[own].side.is_none().then_some((branches[own], troop, parent)));
            for (_, other) in branches.iter().enumerate().filter(|(index, _)| *index != own) {
                findings.push(match identity.get(&other.parent) {
                    Some(&same) if same == parent => Finding::SecondLink { troop, parent },
                    Some(&parent) => Finding::SecondParent { troop, parent },
                    None => Finding::Misplaced { troop, parent: Some(parent) },
                });
            }
        } else if parent.is_some() || !branches.is_empty() {
            findings.push(Finding::Misplaced { troop, parent });
        }
    }
    check_order(&unsaid, findings);
}

/// Where nothing says a child's side, its order does. That is believed against it only if it holds nearly everywhere
/// else: a program may as well write its right subtrees first.
fn check_order(unsaid: &[(&Branch, TroopId, TroopId)], findings: &mut Vec<Finding>) {
    let against = |order: usize| -> Vec<(TroopId, TroopId)> {
        let is_against = |&&(branch, troop, parent): &&(&Branch, _, _)| {
            branch.by_order[order].is_some_and(|side| side != side_of(troop, parent))
        };
        unsaid.iter().filter(is_against).map(|&(_, troop, parent)| (troop, parent)).collect()
    };
    let wrong = std::cmp::min_by_key(against(0), against(1), Vec::len);
    let is_believed = 3 * wrong.len() <= unsaid.iter().filter(|(branch, ..)| branch.by_order[0].is_some()).count();
    if is_believed {
        findings.extend(wrong.into_iter().map(|(troop, parent)| Finding::Misplaced { troop, parent: Some(parent) }));
    } else {
        findings.extend(wrong.first().map(|&(troop, parent)| Doubt::Side { troop, parent }.into()));
    }
}
