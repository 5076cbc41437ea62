//! Small pictures of maps and battlefields.

use serde::Deserialize;
use serde_json::{Value, json};
use warren_engine::Preview;

use super::battlefield::Battlefield;
use crate::{Army, Extent, Map, Position, Recruit, Sheet};

/// The most cells across or down. A larger map shows one cell of each square.
const MAX_SIDE: u32 = 48;
/// For each army.
const MAX_TROOPS: usize = 24;

pub(super) const MAP: Preview =
    Preview { make: |content| Ok(picture(&Map::deserialize(content)?, &[])), publishable: false };

pub(super) const BATTLEFIELD: Preview = Preview {
    make: |content| Battlefield::deserialize(content).map(|it| picture(&it.map, &it.armies)),
    publishable: true,
};

fn picture(map: &Map, armies: &[Army]) -> Value {
    let (min, width, height) = (map.extent().min, map.extent().width(), map.extent().height());
    let step = width.max(height).div_ceil(MAX_SIDE);
    let shrink =
        |at: Position| Position::new((at.x.abs_diff(min.x) / step) as i32, (at.y.abs_diff(min.y) / step) as i32);
    let small = Extent { min: Position::new(0, 0), max: shrink(map.extent().max) };
    let sheet = Sheet::draw(small, map.merged().cells().map(|(at, terrain)| (shrink(at), terrain)));
    let piece = |troop: &Recruit| json!({"kind": troop.kind, "at": shrink(troop.at())});
    let sample = |Army { troops, .. }: &Army| -> Vec<Value> {
        troops.iter().step_by(troops.len().div_ceil(MAX_TROOPS).max(1)).map(piece).collect()
    };
    json!({
        "width": width,
        "height": height,
        "troops": armies.iter().map(|army| army.troops.len()).collect::<Vec<_>>(),
        "sheet": sheet,
        "armies": armies.iter().map(sample).collect::<Vec<_>>(),
    })
}
