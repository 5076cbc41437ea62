//! Whether a matrix shows each cell's terrain rightly.

use std::collections::HashSet;

use warren_tactics::reports::MatrixView;
use warren_tactics::{Sheet, Terrain};

use super::squares::{Agreement, Looks, Shown, Square};
use super::{Placement, Target};
use crate::finding::{Doubt, Finding};

/// Whether the likeliest looks are meant as terrain. Linked nodes may be coloured for other reasons.
pub fn is_told(
    placement: &Placement,
    looks: &Looks,
    agreement: &Agreement,
    sheet: &Sheet,
    findings: &mut Vec<Finding>,
) -> bool {
    let is_uniform = || sheet.cells().map(|(_, terrain)| terrain).collect::<HashSet<_>>().len() == 1;
    let is_told = match looks.count() {
        _ if placement.view == MatrixView::Functional || looks.are_named() => true,
        1 => placement.squares.iter().any(Square::is_coloured) && is_uniform(),
        _ => !is_uniform() && 5 * agreement.right >= 3 * agreement.present,
    };
    // Two colours may well mark the cells that were visited.
    if !is_told && (looks.count() > 2 || (looks.count() == 2 && is_uniform())) {
        findings.push(Doubt::UnknownColours.into());
    }
    is_told
}

/// Checks the `common` squares against `truth`, by the first looks and by any others that nearly always agree with them.
pub fn check(
    placement: &Placement,
    common: &[usize],
    all: &[Looks],
    target: &Target,
    truth: &Sheet,
    findings: &mut Vec<Finding>,
) {
    let Placement { squares, positions, .. } = placement;
    let agreements = all.iter().map(|looks| (looks, looks.agreement(positions.iter().copied(), &target.sheet)));
    let counted = agreements.enumerate().filter(|(rank, (looks, agreement))| {
        *rank == 0 || looks.are_named() || (looks.count() > 2 && 5 * agreement.right >= 4 * common.len())
    });
    let counted: Vec<_> = counted.map(|(_, both)| both).collect();
    findings.extend(target.lowest_on_top.then_some(Finding::LowestOnTop));
    let mut examples = [None; Terrain::ALL.len()];
    for (square, at, truth) in common.iter().filter_map(|&it| Some((it, positions[it], truth.terrain(positions[it])?)))
    {
        match counted
            .iter()
            .map(|(looks, agreement)| looks.shown(agreement, square))
            .find(|it| *it != Shown::Terrain(truth))
        {
            Some(Shown::Terrain(shown)) => findings.push(Finding::WrongTerrain { at, shown: Some(shown), truth }),
            Some(_) => findings.push(Finding::WrongTerrain { at, shown: None, truth }),
            None => examples[truth.level() as usize] = Some(&squares[square]),
        }
    }
    if !counted.iter().any(|(looks, _)| looks.are_named()) && (has_odd_colours(examples) || has_odd_initials(examples))
    {
        findings.push(Doubt::UnknownColours.into());
    }
}

/// A square of each terrain that there is, by level.
type Examples<'a> = [Option<&'a Square>; Terrain::ALL.len()];

/// Any colour may stand for any terrain. But with green grass and something blue, water that is not blue is odd.
fn has_odd_colours(examples: Examples) -> bool {
    let [water, grass, forest, road, mountain] = examples.map(|square| square?.fill.as_deref().map(hue));
    let is_natural = ![grass, forest].contains(&Some(Hue::Other)) && [water, grass, forest].contains(&Some(Hue::Green));
    is_natural && water.is_some_and(|it| it != Hue::Blue) && [grass, forest, road, mountain].contains(&Some(Hue::Blue))
}

/// So is a terrain's initial on another, where all the letters are initials.
fn has_odd_initials(examples: Examples) -> bool {
    const INITIALS: [&str; 5] = ["a w", "g h p", "a b f t", "c r", "m"];
    let pairs = || examples.iter().zip(INITIALS).filter_map(|(square, own)| Some((&(*square)?.label, own)));
    let are_initials = pairs().all(|(label, _)| label.words.len() == 1 && INITIALS.iter().any(|any| label.says(any)));
    let are_alike = pairs().map(|(label, _)| &label.words).collect::<HashSet<_>>().len() == 1;
    are_initials && !are_alike && pairs().any(|(label, own)| !label.says(own))
}

#[derive(Clone, Copy, PartialEq)]
enum Hue {
    Blue,
    Green,
    Other,
}

fn hue(colour: &str) -> Hue {
    let channel = |at: usize| i32::from_str_radix(colour.strip_prefix('#')?.get(at..at + 2)?, 16).ok();
    match [0, 2, 4].map(channel) {
        [Some(red), Some(green), Some(blue)] if blue > red + 60 && blue >= green => Hue::Blue,
        [Some(red), Some(green), Some(blue)] if green > red + 20 && green > blue + 20 => Hue::Green,
        _ if ["blue", "cyan", "navy"].iter().any(|name| colour.contains(name)) => Hue::Blue,
        _ if ["green", "lime", "chartreuse"].iter().any(|name| colour.contains(name)) => Hue::Green,
        _ => Hue::Other,
    }
}
