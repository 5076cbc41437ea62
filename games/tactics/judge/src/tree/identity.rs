//! Which troop each node of a drawn tree is: by its id, by its position, or else by where it hangs.

use std::cmp::Reverse;
use std::collections::{BTreeMap, HashMap, HashSet};

use warren_tactics::{Position, TroopId};

use super::Drawn;
use super::shape::Side;
use crate::sketch::{Key, Node, Slot};
use crate::truth::Army;

/// How many of the likeliest ways of telling are tried in full.
const TRIED: usize = 3;

/// The troop of each node of the sketch that has one. It may be a dead troop, or one that never was.
pub type Identity = BTreeMap<usize, TroopId>;

pub fn candidates(drawn: &Drawn, army: &Army) -> Vec<Identity> {
    let tell = |by: &dyn Fn(&Node) -> Option<TroopId>| -> Identity {
        drawn.nodes.iter().filter_map(|&node| Some((node, by(&drawn.sketch.nodes[node])?))).collect()
    };
    let id = Slot::first(Key::Id);
    if drawn.slots.contains(&id) {
        // An edge to a node that was never declared leaves only a name.
        let only_number = |node: &Node| match node.label.values.as_slice() {
            [(_, value)] => Some(*value),
            _ => None,
        };
        return vec![tell(&|node| node.label.get(id).or_else(|| only_number(node))?.id())];
    }

    let fallen = army.fallen.iter().map(|dead| (dead.at, dead.id));
    let everyone: Vec<_> = fallen.chain(army.troops.iter().map(|(troop, _)| (troop.at, troop.id))).collect();
    let known: HashSet<TroopId> = everyone.iter().map(|(_, id)| *id).collect();
    let by_position: HashMap<Position, TroopId> = everyone.into_iter().collect();
    let at = |x: Option<i32>, y: Option<i32>| by_position.get(&Position::new(x?, y?)).copied();

    let mut by_id = Vec::new();
    let mut by_place = Vec::new();
    let places: Vec<Slot> = drawn.slots.iter().copied().filter(|slot| slot.key.may_locate()).collect();
    for &slot in places.iter().filter(|slot| slot.key == Key::Unknown) {
        by_id.push(tell(&|node| node.label.get(slot)?.id()));
    }
    for (&first, &second) in places.iter().zip(places.iter().skip(1)).flat_map(|(a, b)| [(a, b), (b, a)]) {
        by_place.push(tell(&|node| at(node.label.get(first)?.whole(), node.label.get(second)?.whole())));
    }
    by_id.push(tell(&|node| node.name.values.last()?.1.id()));
    for (x, y) in [(0, 1), (1, 0)] {
        by_place.push(tell(&|node| at(node.name.coordinates().nth(x), node.name.coordinates().nth(y))));
    }

    let told = |identity: &Identity| identity.values().filter(|id| known.contains(id)).collect::<HashSet<_>>().len();
    let mut all: Vec<Identity> =
        by_id.into_iter().chain(by_place).filter(|it| 2 * told(it) >= drawn.nodes.len()).collect();
    all.sort_by_cached_key(|identity| Reverse(told(identity)));
    all.truncate(TRIED);
    all.push(Identity::new());
    all.into_iter().map(|identity| complete(identity, drawn, army)).collect()
}

/// Takes a node that is still unknown for the troop that belongs in its place, if no other node is that troop.
fn complete(mut identity: Identity, drawn: &Drawn, army: &Army) -> Identity {
    let mut children: HashMap<Option<TroopId>, Vec<TroopId>> = HashMap::new();
    army.troops.iter().for_each(|(troop, parent)| children.entry(*parent).or_default().push(troop.id));
    let mut taken: HashSet<TroopId> = identity.values().copied().collect();
    for (node, branch) in drawn.descent() {
        let Some(parent) = branch.map_or(Some(None), |branch| identity.get(&branch.parent).copied().map(Some)) else {
            continue;
        };
        let mut free = children.get(&parent).into_iter().flatten().filter(|id| !taken.contains(id));
        let on_right = branch.and_then(|branch| branch.side.or(branch.by_order[0])) == Some(Side::Right);
        if let Some(&id) = (if on_right { free.next_back() } else { free.next() })
            && !identity.contains_key(&node)
        {
            identity.insert(node, id);
            taken.insert(id);
        }
    }
    identity
}
