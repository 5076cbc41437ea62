//! The logical view: its headers and its links.

use std::collections::{BTreeMap, BTreeSet};

use warren_tactics::Position;
use warren_tactics::reports::MatrixView;

use super::roles::{self, Roles};
use super::squares::{Looks, Square};
use super::{Drawn, Placement, Shortlist, layout};
use crate::Field;
use crate::finding::{Doubt, Finding, Spot, Turn};
use crate::sketch::Sketch;
use crate::truth::Truth;

pub type Links = BTreeSet<(Spot, Spot)>;

pub fn read<'a>(sketch: &'a Sketch, truth: &'a Truth) -> Vec<Drawn<'a>> {
    if sketch.arrows.is_empty() {
        return Vec::new();
    }
    let mut candidates = roles::all(sketch);
    // Bare lines between squares, with no headers, only hold a picture together.
    let has_heads = sketch.arrows.iter().any(|arrow| arrow.has_head);
    candidates.retain(|roles| has_heads || roles.spots.values().any(is_header));
    let squares = |roles: &Roles| roles.cells().map(|(node, _)| Square::of_node(sketch, node)).collect::<Vec<_>>();

    let mut shortlist = Shortlist::new(sketch);
    for roles in &candidates {
        let positions = || roles.cells().map(|(_, at)| at);
        let (count, repeats) = (positions().count(), layout::repeated(positions()).len());
        if 4 * repeats > count {
            continue;
        }
        let Some(looks) = Looks::all(&squares(roles), sketch, false).into_iter().next() else { continue };
        for target in truth.targets.iter().filter(|target| 2 * count >= target.size) {
            let agreement = looks.agreement(positions(), &target.sheet);
            let unplaced = target.size.saturating_sub(agreement.present) + (agreement.drawn - agreement.present);
            let mismatches =
                if looks.count() > 1 || looks.are_named() { agreement.mismatches(target.size) } else { unplaced };
            shortlist.offer(mismatches + 2 * repeats + roles.strays.len(), target, roles);
        }
    }
    let drawn = |(target, roles): (_, &Roles)| {
        let (squares, positions) = (squares(roles), roles.cells().map(|(_, at)| at).collect());
        let looks = Looks::all(&squares, sketch, false);
        let placement = Placement { view: MatrixView::Logical, squares: squares.into(), positions };
        let mut drawn = Drawn::new(sketch, truth, target, placement, &looks)?;
        check(sketch, roles, &mut drawn);
        Some(drawn)
    };
    shortlist.best().filter_map(drawn).collect()
}

fn is_header(spot: &Spot) -> bool {
    matches!(spot, Spot::Column(_) | Spot::Row(_))
}

fn check(sketch: &Sketch, roles: &Roles, drawn: &mut Drawn) {
    let spot = |node: usize| roles.spots.get(&node).copied();
    drawn.links = sketch.arrows.iter().filter_map(|arrow| spot(arrow.from).zip(spot(arrow.to))).collect();
    drawn.links.remove(&(Spot::Root, Spot::Root));
    let findings = &mut drawn.findings;
    findings.extend(roles.strays.iter().map(|&node| Doubt::Stray { node, text: sketch.excerpt(node) }.into()));

    let mut is_exchanged = false;
    for (&node, &spot) in &roles.spots {
        if !drawn.spots.insert(spot) && is_header(&spot) {
            findings.push(Finding::Twice(spot));
        }
        let said = roles::says_column(&sketch.nodes[node].label);
        is_exchanged |= is_header(&spot) && said.is_some_and(|is_column| is_column != matches!(spot, Spot::Column(_)));
    }
    if is_exchanged && !findings.contains(&Finding::AxesExchanged) {
        findings.insert(0, Finding::AxesExchanged);
    }

    if is_turned(sketch, roles) {
        findings.insert(0, Finding::Turned(Turn::Diagonal));
    }

    let cells: BTreeSet<Position> = roles.cells().map(|(_, at)| at).collect();
    if drawn.spots.iter().any(is_header) {
        let needed: BTreeSet<Spot> = cells.iter().flat_map(|at| [Spot::Column(at.x), Spot::Row(at.y)]).collect();
        findings.extend(needed.difference(&drawn.spots).map(|&header| Finding::Missing(header)));
        let empty = drawn.spots.difference(&needed).find(|spot| is_header(spot));
        findings.extend(empty.map(|&header| Doubt::EmptyHeader(header).into()));
    } else {
        drawn.not_shown.push(Field::Headers);
        // With no headers, a root is only a pointer to the first cell.
        if drawn.links.iter().filter(|(from, _)| *from == Spot::Root).count() <= 1 {
            drawn.links.retain(|(from, to)| *from != Spot::Root && *to != Spot::Root);
        }
    }
    check_links(&drawn.spots, &drawn.links, findings);
}

/// Whether `rank=same` lays the columns out across the page, with no header's words to say that this is meant.
fn is_turned(sketch: &Sketch, roles: &Roles) -> bool {
    let mut headers = roles.spots.iter().filter(|(_, spot)| is_header(spot));
    if headers.any(|(&node, _)| roles::says_column(&sketch.nodes[node].label).is_some()) {
        return false;
    }
    let (mut columns, mut rows) = (0, 0);
    for pair in sketch.graph.ranks.iter().flat_map(|rank| rank.windows(2)) {
        match (roles.spots.get(&pair[0]), roles.spots.get(&pair[1])) {
            (Some(Spot::Cell(a)), Some(Spot::Cell(b))) if a.x == b.x => columns += 1,
            (Some(Spot::Cell(_)), Some(Spot::Cell(_))) | (Some(Spot::Column(_)), Some(Spot::Column(_))) => rows += 1,
            (Some(Spot::Row(_)), Some(Spot::Row(_))) => columns += 1,
            _ => {}
        }
    }
    let (across, down) = if sketch.is_sideways() { (rows, columns) } else { (columns, rows) };
    across > 0 && down == 0
}

/// From each node to the next in its list, among the nodes that there are.
pub fn forward_links(spots: &BTreeSet<Spot>) -> Vec<(Spot, Spot)> {
    let mut lists: BTreeMap<(Spot, bool), Vec<Spot>> = BTreeMap::new();
    for &spot in spots {
        let owners: &[(Spot, bool)] = match spot {
            Spot::Column(_) => &[(Spot::Root, true)],
            Spot::Row(_) => &[(Spot::Root, false)],
            Spot::Cell(at) => &[(Spot::Column(at.x), true), (Spot::Row(at.y), false)],
            _ => &[],
        };
        for &owner in owners {
            let first = || spots.get(&owner.0).copied().into_iter().collect();
            lists.entry(owner).or_insert_with(first).push(spot);
        }
    }
    lists.values().flat_map(|list| list.windows(2).map(|pair| (pair[0], pair[1]))).collect()
}

/// The specification does not say that anything links back, so each kind of link may do so everywhere or nowhere.
fn check_links(spots: &BTreeSet<Spot>, links: &Links, findings: &mut Vec<Finding>) {
    let forward = forward_links(spots);
    let kind = |&(from, to): &(Spot, Spot)| (from == Spot::Root, is_header(&from), is_header(&to));
    let (among_cells, to_header) = ((false, false, false), (false, true, false));
    let mut linked_back: BTreeSet<_> =
        forward.iter().filter(|(from, to)| links.contains(&(*to, *from))).map(kind).collect();
    if linked_back.contains(&to_header) {
        linked_back.insert(among_cells);
    }
    for link @ &(from, to) in &forward {
        if !links.contains(link) {
            findings.push(Finding::MissingLink(from, to));
        } else if linked_back.contains(&kind(link)) && !links.contains(&(to, from)) {
            findings.push(Finding::NoLinkBack(to, from));
        }
    }
    let allowed: Links = forward.iter().flat_map(|&(from, to)| [(from, to), (to, from)]).collect();
    findings.extend(links.difference(&allowed).map(|&(from, to)| Finding::ExtraLink(from, to)));
}
