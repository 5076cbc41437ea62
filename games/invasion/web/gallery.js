// Boards in the gallery.

/** @import { Gallery } from "warren/contract.d.ts" */
/** @import { Types } from "./common.js" */
import { s, t } from "warren/kit.js";
import { hueOf } from "./common.js";

/**
 * What `files/preview.rs` makes: a dot is x, y and its region, and a line joins two dots.
 * @typedef {{ territories: number, regions: number, dots: number[][], lines: number[][] }} Preview
 */

/** @param {Preview} preview */
function picture({ dots, lines }) {
  const [width, height] = [0, 1].map((axis) => Math.max(...dots.map((dot) => dot[axis])));
  const radius = Math.min(70, 260 / Math.sqrt(dots.length));
  const margin = 2.2 * radius;
  const d = lines.map((ends) => `M${ends.map((end) => dots[end].slice(0, 2)).join(" ")}`).join("");
  /** @type {(scale: number) => Node[]} */
  const discs = (scale) =>
    dots.map(([cx, cy, region]) => s("circle", { cx, cy, r: scale * radius, style: { "--hue": hueOf(region) } }));
  return s(
    "svg.invasion-sketch",
    { viewBox: `${-margin} ${-margin} ${width + 2 * margin} ${height + 2 * margin}`, "stroke-width": radius / 7 },
    s("g.lands", discs(1.7)),
    s("path", { d }),
    s("g.towns", discs(0.6)),
  );
}

/** @type {Gallery<Types>} */
export const gallery = {
  kind: "board",
  preview(data) {
    const preview = /** @type {Preview} */ (data);
    const caption = t("invasion.gallery.size", { territories: preview.territories, regions: preview.regions });
    return { picture: picture(preview), caption };
  },
  choose(draft, id) {
    draft.content.board = id;
  },
};
