// What changed while the player was away: the territories that were taken, and the armies that came and went.

/** @import { View } from "./invasion.d.ts" */
/** @import { GameMap } from "./map.js" */
import { fill, s } from "warren/kit.js";

const FLAG = "M-4 6V-7l10 4-10 4";

/**
 * Marks how one view differs from an earlier one, or with no earlier one clears the marks.
 * @param {GameMap} map
 * @param {View | undefined} before
 * @param {View} view
 */
export function markChanges({ territories, changes }, before, view) {
  const changed = territories.flatMap(({ d, point }, id) => {
    const [then, now] = [before?.holdings[id], view.holdings[id]];
    if (!then || !now || (then.owner === now.owner && then.armies === now.armies)) return [];
    return [{ id, d, point, taken: then.owner !== now.owner, gain: now.armies - then.armies }];
  });
  fill(changes.outlines, changed.map(({ d, taken }) => taken && [s("path.casing", { d }), s("path", { d })]));
  fill(
    changes.tags,
    changed.map(({ id, point, taken, gain }) => {
      const sign = taken
        ? [s("circle", { cy: -23, r: 11 }), s("path", { d: FLAG, transform: "translate(0 -23)" })]
        : s("text", { class: gain > 0 ? "gain" : "loss", y: -17 }, gain > 0 ? `+${gain}` : `−${-gain}`);
      return s("g", { transform: `translate(${point.x} ${point.y})`, "data-changed": id }, s("g.change", sign));
    }),
  );
}
