//! A small picture of a board: its territories as dots, and the borders between them.

use std::collections::BTreeSet;

use serde::Deserialize;
use serde_json::{Value, json};
use warren_engine::Preview;

use crate::board::Board;

/// A larger board shows an even sample of its territories.
const MAX_DOTS: usize = 150;
/// A board with more is shown without its borders.
const MAX_LINES: usize = 320;
/// Dots lie from 0 to this, along the board's longer side.
const SIDE: i64 = 999;

pub(super) const BOARD: Preview =
    Preview { make: |content| Ok(picture(&Board::deserialize(content)?)), publishable: true };

fn picture(Board { territories, regions, .. }: &Board) -> Value {
    let points = || territories.iter().map(|it| [it.at.x, it.at.y].map(i64::from));
    let [left, top] = [0, 1].map(|axis| points().map(|point| point[axis]).min().unwrap_or(0));
    let span = points().map(|[x, y]| (x - left).max(y - top)).max().unwrap_or(0).max(1);
    let step = territories.len().div_ceil(MAX_DOTS).max(1);
    let dot = |([x, y], region): ([i64; 2], usize)| json!([(x - left) * SIDE / span, (y - top) * SIDE / span, region]);
    let dots: Vec<Value> = points().zip(territories.iter().map(|it| it.region)).step_by(step).map(dot).collect();

    let links =
        territories.iter().enumerate().flat_map(|(from, it)| it.neighbours.iter().map(move |to| (from, to.index())));
    let mut lines: BTreeSet<_> = links.map(|(from, to)| [from.min(to), from.max(to)]).collect();
    if step > 1 || lines.len() > MAX_LINES {
        lines.clear();
    }
    json!({"territories": territories.len(), "regions": regions.len(), "dots": dots, "lines": lines})
}
