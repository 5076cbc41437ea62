//! The first deletion that explains a wrong tree.

use std::collections::{HashMap, HashSet};

use warren_tactics::reports::Language;
use warren_tactics::structures::SearchTree;
use warren_tactics::{Deletion, Heir, Setup, Troop, TroopId};

use super::Drawn;
use super::buggy::{Links, Tree};
use crate::finding::Finding;
use crate::sketch::Value;
use crate::truth::{Fallen, State};
use crate::{Field, Subject};

/// Where a tree went wrong.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Blame {
    /// The order that destroyed the troop, counted from 1.
    pub order: usize,
    pub troop: TroopId,
    /// The bug that gives exactly this tree, if it is a known one.
    pub bug: Option<Bug>,
    /// What should have happened.
    deletion: Deletion,
}

/// A usual bug in deleting from a search tree.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum Bug {
    RootStays,
    TwoChildrenStay,
    LeafStays,
    OverwritesSibling,
    HeirsChildLost,
    HeirStays,
    OnlyIdCopied,
    OnlyChildLost,
    SubtreeLost,
    NeverDeletes,
}

impl Bug {
    /// Those that show in a tree's links, the narrowest first.
    const OF_LINKS: [Bug; 9] = [
        Bug::RootStays,
        Bug::TwoChildrenStay,
        Bug::LeafStays,
        Bug::OverwritesSibling,
        Bug::HeirsChildLost,
        Bug::HeirStays,
        Bug::OnlyChildLost,
        Bug::SubtreeLost,
        Bug::NeverDeletes,
    ];

    pub fn say(self, language: Language) -> &'static str {
        let (english, spanish) = match self {
            Bug::RootStays => ("the root is never removed", "la raíz nunca se elimina"),
            Bug::TwoChildrenStay => ("a node with two children stays", "un nodo con dos hijos no se elimina"),
            Bug::LeafStays => ("a leaf stays", "una hoja no se elimina"),
            Bug::OverwritesSibling => (
                "removing a left child that has only a left child overwrites its parent's right subtree",
                "eliminar un hijo izquierdo que solo tiene hijo izquierdo sobrescribe el subárbol derecho de su padre",
            ),
            Bug::HeirsChildLost => {
                ("the node that moves up loses its own child", "el nodo que sube pierde a su propio hijo")
            }
            Bug::HeirStays => {
                ("the node that moves up also stays where it was", "el nodo que sube también se queda donde estaba")
            }
            Bug::OnlyIdCopied => (
                "only the id moves up, and not the troop's other fields",
                "solo sube el id, y no los demás datos de la tropa",
            ),
            Bug::OnlyChildLost => ("an only child is lost with its parent", "un hijo único se pierde con su padre"),
            Bug::SubtreeLost => ("a node's subtrees are lost with it", "los subárboles de un nodo se pierden con él"),
            Bug::NeverDeletes => ("no node is ever removed", "ningún nodo se elimina"),
        };
        language.pick(english, spanish)
    }
}

impl Blame {
    /// In whole sentences.
    pub fn say(&self, language: Language) -> String {
        let (Blame { order, troop, .. }, case) = (self, self.deletion.say(language));
        let first = say!(
            language,
            "The first deletion that explains it is that of troop {troop}, at order {order}. {case}",
            "La primera eliminación que lo explica es la de la tropa {troop}, en la orden {order}. {case}",
        );
        match self.bug.map(|bug| bug.say(language)) {
            Some(bug) => say!(language, "{first} It is drawn as if {bug}.", "{first} El dibujo sugiere que {bug}."),
            None => first,
        }
    }
}

/// Nothing if no deletion had a part in what is wrong with the tree. Those up to the order `cleared` are known
/// to have gone well.
pub(crate) fn find(drawn: &Drawn, setup: &Setup, state: &State, heir: Heir, cleared: usize) -> Option<Blame> {
    let (fit, identity) = drawn.fit(state)?;
    let Subject::Army { player } = fit.subject else { return None };
    let seat = usize::from(player - 1);
    let (army, ids) = (state.armies.get(seat)?, setup.armies.get(seat)?.troops.iter().map(|troop| troop.id));

    let branches = drawn.branches.iter().map(|branch| (branch.child, identity.get(&branch.parent).copied()));
    let links = branches.chain(drawn.roots().into_iter().map(|root| (root, None)));
    let links: Links = links.filter_map(|(node, parent)| Some((*identity.get(&node)?, parent))).collect();
    let start = Tree::new(ids.clone());
    let is_true = links == army.troops.iter().map(|(troop, parent)| (troop.id, *parent)).collect();
    let heirs = [heir, if heir == Heir::Successor { Heir::Predecessor } else { Heir::Successor }];
    let mut suspects = Bug::OF_LINKS.into_iter().flat_map(|bug| heirs.map(|heir| (bug, heir))).filter(|_| !is_true);
    let first = army.fallen.partition_point(|dead| dead.order <= cleared);
    let known = suspects.find_map(|(bug, heir)| {
        let index = first_misstep(&start, &army.fallen, heir, bug, &links).filter(|&index| index >= first)?;
        Some((index, bug, heir))
    });

    let heir = known.map_or(heir, |(.., heir)| heir);
    let mut tree = SearchTree::default();
    ids.for_each(|id| _ = tree.insert(id, ()));
    let delete = |dead: &Fallen| Deletion::of(&tree, dead.id, heir).inspect(|_| _ = tree.remove(dead.id, heir));
    let deletions: Vec<Deletion> = army.fallen.iter().map_while(delete).collect();
    let (deletions_since, fallen_since) = (deletions.get(first..)?, army.fallen.get(first..)?);
    let copied =
        half_copied(&fit.findings, deletions_since, fallen_since).map(|index| (first + index, Some(Bug::OnlyIdCopied)));
    let other = first_involved(&fit.findings, deletions_since, &army.troops).map(|index| (first + index, None));
    let known = known.map(|(index, bug, _)| (index, Some(bug)));
    let (index, bug) = known.or_else(|| copied.into_iter().chain(other).min_by_key(|(index, _)| *index))?;
    let Fallen { id: troop, order, .. } = *army.fallen.get(index)?;
    Some(Blame { order, troop, bug, deletion: *deletions.get(index)? })
}

/// The first deletion whose heir is drawn where the destroyed troop stood.
fn half_copied(findings: &[Finding], deletions: &[Deletion], fallen: &[Fallen]) -> Option<usize> {
    let copied = |finding: &Finding| {
        let Finding::WrongField { troop, field: field @ (Field::X | Field::Y), shown, .. } = *finding else {
            return None;
        };
        deletions.iter().zip(fallen).position(|(deletion, Fallen { at, .. })| {
            deletion.heir == Some(troop)
                && shown.and_then(Value::whole) == Some(if field == Field::X { at.x } else { at.y })
        })
    };
    findings.iter().filter_map(copied).min()
}

/// If a bug gives exactly the links that are drawn, the first deletion in which it shows.
fn first_misstep(start: &Tree, fallen: &[Fallen], heir: Heir, bug: Bug, drawn: &Links) -> Option<usize> {
    let mut tree = start.clone();
    let missteps: Vec<bool> = fallen.iter().map(|dead| tree.delete(dead.id, heir, Some(bug))).collect();
    missteps.iter().position(|&misstep| misstep).filter(|_| tree.links() == *drawn)
}

/// The first deletion that should have removed a node that stayed, or made a link that is not there.
fn first_involved(findings: &[Finding], deletions: &[Deletion], troops: &[(Troop, Option<TroopId>)]) -> Option<usize> {
    let parents: HashMap<TroopId, Option<TroopId>> = troops.iter().map(|(troop, parent)| (troop.id, *parent)).collect();
    let missing = findings.iter().filter_map(|it| if let Finding::MissingTroop(id) = it { Some(*id) } else { None });
    let missing: HashSet<TroopId> = missing.collect();
    let placed = |troop: TroopId| {
        let parent = *parents.get(&troop)?;
        let made = |it: &Deletion| match parent {
            Some(parent) => it.makes_link(parent, troop),
            None => it.parent.is_none() && it.heir == Some(troop),
        };
        deletions.iter().rposition(made)
    };
    // A subtree that no deletion moved may still be overwritten by one beside it.
    let beside =
        |troop: TroopId| deletions.iter().position(|it| it.parent.is_some() && parents.get(&troop) == Some(&it.parent));
    let involved = |finding: &Finding| match *finding {
        Finding::NotDeleted { troop, .. } => deletions.iter().position(|it| it.troop == troop),
        Finding::TroopTwice(troop) | Finding::SecondLink { troop, .. } | Finding::SecondParent { troop, .. } => {
            deletions.iter().position(|it| it.heir == Some(troop))
        }
        Finding::MissingTroop(troop) if parents.get(&troop)?.is_some_and(|it| missing.contains(&it)) => None,
        Finding::MissingTroop(troop) => deletions
            .iter()
            .position(|it| [it.heir, it.heir_child].contains(&Some(troop)))
            .or_else(|| placed(troop))
            .or_else(|| beside(troop)),
        Finding::Misplaced { troop, .. } => placed(troop),
        _ => None,
    };
    findings.iter().filter_map(involved).min()
}
