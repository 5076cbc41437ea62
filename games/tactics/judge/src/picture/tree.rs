//! A drawn tree and the true one.

use std::collections::{HashMap, HashSet};

use warren_engine::text::one_line;
use warren_tactics::reports::Language;
use warren_tactics::{Troop, TroopId};

use super::panel::{Line, Mark, Panel, Tile};
use crate::Field;
use crate::finding::{Doubt, Finding};
use crate::tree::{Drawn, Identity, Side, side_of};
use crate::truth::Army;

/// The first nodes in pre-order are drawn, and no more.
pub const MAX_NODES: usize = 100;
const WIDTH: f64 = 118.0;
const MAX_LINES: usize = 9;
const MAX_LINE_CHARS: usize = 30;

/// A node in pre-order, with the index of its parent.
struct Entry {
    label: String,
    mark: Mark,
    parent: Option<(usize, Side)>,
}

pub fn panels(drawn: &Drawn, identity: &Identity, army: &Army, findings: &[Finding], language: Language) -> [Panel; 2] {
    let (mut troops, mut links, mut nodes, mut doubted) =
        (HashSet::new(), HashSet::new(), HashSet::new(), HashSet::new());
    for finding in findings {
        match *finding {
            Finding::ExtraTroop { node, .. } => _ = nodes.insert(node),
            Finding::Doubt(Doubt::Side { troop, .. }) => _ = doubted.insert(troop),
            Finding::Misplaced { troop, .. } | Finding::SecondLink { troop, .. } | Finding::MissingTroop(troop) => {
                troops.insert(troop);
                links.insert(troop);
            }
            Finding::NotDeleted { troop, .. }
            | Finding::TroopTwice(troop)
            | Finding::WrongField { troop, .. }
            | Finding::WrongFullLife { troop, .. }
            | Finding::WrongKind { troop, .. } => _ = troops.insert(troop),
            _ => {}
        }
    }

    let descent = drawn.descent();
    let descent = descent.get(..MAX_NODES).unwrap_or(&descent);
    let index: HashMap<usize, usize> = descent.iter().enumerate().map(|(index, (node, _))| (*node, index)).collect();
    let is_in = |set: &HashSet<TroopId>, node: usize| identity.get(&node).is_some_and(|id| set.contains(id));
    let mut left = layout(descent.iter().map(|&(node, branch)| Entry {
        label: excerpt(&drawn.sketch.graph.nodes[node].text()),
        mark: if is_in(&doubted, node) {
            Mark::Doubt
        } else {
            Mark::when(nodes.contains(&node) || is_in(&troops, node))
        },
        parent: branch.and_then(|branch| {
            // Where nothing says the side, it is drawn on the one that its id calls for.
            let by_id = || Some(side_of(*identity.get(&node)?, *identity.get(&branch.parent)?));
            let by_order = branch.by_order[0].filter(|_| is_in(&doubted, node) || is_in(&links, node));
            let side = branch.side.or(by_order).or_else(by_id).or(branch.by_order[0]).unwrap_or(Side::Left);
            Some((*index.get(&branch.parent)?, side))
        }),
    }));
    let extra = |parent: usize, child: usize| {
        let pair = identity.get(&child).zip(identity.get(&parent));
        pair.is_some_and(|(&troop, &parent)| findings.contains(&Finding::SecondParent { troop, parent }))
    };
    left.lines.extend(drawn.branches.iter().filter_map(|branch| {
        let (from, to) = (*index.get(&branch.parent)?, *index.get(&branch.child)?);
        let mark = Mark::when(is_in(&links, branch.child) || extra(branch.parent, branch.child));
        Some(Line { from, to, mark, keeps_side: false })
    }));

    let shown = army.troops.get(..MAX_NODES).unwrap_or(&army.troops);
    let index = |id: TroopId| shown.iter().position(|(troop, _)| troop.id == id);
    let mut right = layout(shown.iter().map(|(troop, parent)| Entry {
        label: describe(troop, language),
        mark: Mark::when(troops.contains(&troop.id)),
        parent: parent.and_then(|parent| Some((index(parent)?, side_of(troop.id, parent)))),
    }));
    right.lines.extend(shown.iter().enumerate().filter_map(|(to, (troop, parent))| {
        Some(Line { from: index((*parent)?)?, to, mark: Mark::when(links.contains(&troop.id)), keeps_side: false })
    }));
    [left, right].map(|mut panel| {
        if panel.tiles.is_empty() {
            let empty = language.pick("no troops", "sin tropas").to_owned();
            panel.tiles.push(Tile::new(empty, (0.0, 0.0), (WIDTH, 40.0), Mark::None));
        }
        panel
    })
}

/// A table's heading and value go on one line.
fn excerpt(text: &str) -> String {
    let mut lines: Vec<String> = Vec::new();
    for line in text.lines().map(one_line).filter(|line| !line.is_empty()).take(4 * MAX_LINES) {
        let has_digit = |text: &str| text.contains(|c: char| c.is_ascii_digit());
        match lines.last_mut().filter(|last| !has_digit(last) && !line.starts_with(char::is_alphabetic)) {
            Some(heading) => heading.extend([" ", &line]),
            None => lines.push(line),
        }
    }
    let wrapped = lines.iter().flat_map(|line| {
        let chars: Vec<char> = line.chars().take(MAX_LINES * MAX_LINE_CHARS).collect();
        chars.chunks(MAX_LINE_CHARS).map(String::from_iter).collect::<Vec<_>>()
    });
    wrapped.take(MAX_LINES).collect::<Vec<_>>().join("\n")
}

fn describe(&Troop { id, kind, at, life, .. }: &Troop, language: Language) -> String {
    let stats = kind.stats();
    let [life_is, movement, attack, range] =
        [Field::Life, Field::Movement, Field::Attack, Field::Range].map(|field| field.say(language));
    format!(
        "id {id} · {}\nx {}   y {}\n{life_is} {}\n{movement} {}\n{attack} {}   {range} {}",
        kind.say(language),
        at.x,
        at.y,
        life.rounded(2),
        stats.movement,
        stats.attack,
        stats.range,
    )
}

/// A node's column is its place in order: after its left subtrees, and before its right ones.
fn layout(entries: impl Iterator<Item = Entry>) -> Panel {
    let entries: Vec<Entry> = entries.collect();
    let mut paths: Vec<Vec<(u8, usize)>> = Vec::new();
    for (index, entry) in entries.iter().enumerate() {
        let above = entry.parent.and_then(|(parent, side)| Some((paths.get(parent)?.clone(), side)));
        let (mut path, side) = above.unwrap_or((Vec::new(), Side::Left));
        path.push((if side == Side::Left { 0 } else { 2 }, index));
        paths.push(path);
    }
    let mut order: Vec<usize> = (0..entries.len()).collect();
    order.sort_by_cached_key(|&index| [paths[index].as_slice(), &[(1, 0)]].concat());
    let (mut columns, mut last_of_level, mut x) = (vec![0.0; entries.len()], HashMap::new(), 0.0_f64);
    for index in order {
        let clear = last_of_level.get(&paths[index].len()).map_or(0.0, |last| last + WIDTH + 12.0);
        x = (x + WIDTH * 0.4).max(clear);
        last_of_level.insert(paths[index].len(), x);
        columns[index] = x;
    }
    let height = entries.iter().map(|entry| entry.label.lines().count()).max().unwrap_or(0).max(2) as f64 * 12.0 + 14.0;
    let tile = |(index, entry): (usize, Entry)| {
        Tile::new(
            entry.label,
            (columns[index], paths[index].len() as f64 * (height + 30.0)),
            (WIDTH, height),
            entry.mark,
        )
    };
    Panel { tiles: entries.into_iter().enumerate().map(tile).collect(), lines: Vec::new() }
}
