//! How much is judged for one request. Judging cannot be stopped once it has begun, so it is bounded by size.

use warren_engine::Refusal;
use warren_engine::text::MAX_FILE_BYTES;
use warren_judge::Drawing;
use warren_protocol::drawings::SubmittedFile;
use warren_protocol::reasons::{FILE_COUNT, TOO_LARGE, TOO_MANY};
use warren_tactics::Setup;

const MAX_FILES: usize = 100;
const MAX_DRAWING_BYTES: usize = 2 << 20;
const MAX_CELLS: usize = 10_000;
const MAX_TROOPS: usize = 300;
pub(super) const MAX_ORDERS: usize = 2_000;
/// An order seldom has more than four.
pub(super) const MAX_EVENTS: usize = 5 * MAX_ORDERS;
const MAX_MOMENTS: usize = 5_000;
/// Of each drawing's bytes times the moments that it is held against.
const MAX_SEARCHED_BYTES: usize = 16 << 20;
/// Of the match's size, in cells, times the moments of all drawings.
const MAX_SEARCHED_CELLS: usize = 2_000_000;
/// A troop's state is worked out again under each reading, so it costs more than a cell.
const CELLS_PER_TROOP: usize = 10;

pub(super) fn check_files(files: &[SubmittedFile]) -> Result<(), Refusal> {
    if !(1..=MAX_FILES).contains(&files.len()) {
        return Err(FILE_COUNT.with("limit", MAX_FILES));
    }
    if files.iter().map(|file| file.data.0.len()).sum::<usize>() > MAX_FILE_BYTES {
        return Err(TOO_LARGE.with("limit", format_args!("{} MiB", MAX_FILE_BYTES >> 20)));
    }
    Ok(())
}

/// How many moments may be tried, by all drawings together, in a match that is not too large.
pub(super) fn moments_allowed(setup: &Setup) -> Result<usize, Refusal> {
    let cells = setup.map.layers().iter().map(|(_, sheet)| sheet.cells().count()).sum();
    let [first, second] = setup.armies.each_ref().map(|army| army.troops.len());
    at_most(cells, MAX_CELLS, "cells")?;
    at_most(first.max(second), MAX_TROOPS, "troops in an army")?;
    Ok(MAX_MOMENTS.min(MAX_SEARCHED_CELLS / (cells + CELLS_PER_TROOP * (first + second)).max(1)))
}

pub(super) fn check_drawings(drawings: &[Drawing], moments_allowed: usize) -> Result<(), Refusal> {
    if drawings.iter().map(|drawing| drawing.text.len()).sum::<usize>() > MAX_DRAWING_BYTES {
        return Err(TOO_LARGE.with("limit", format_args!("{} MiB of drawings", MAX_DRAWING_BYTES >> 20)));
    }
    if drawings.iter().map(|drawing| drawing.text.len() * drawing.after.len()).sum::<usize>() > MAX_SEARCHED_BYTES {
        return Err(TOO_MANY.with("limit", format_args!("{} MiB of drawings × moments", MAX_SEARCHED_BYTES >> 20)));
    }
    at_most(drawings.iter().map(|drawing| drawing.after.len()).sum(), moments_allowed, "moments to try in this match")
}

pub(super) fn at_most(count: usize, limit: usize, what: &str) -> Result<(), Refusal> {
    if count <= limit { Ok(()) } else { Err(TOO_MANY.with("limit", format_args!("{limit} {what}"))) }
}
