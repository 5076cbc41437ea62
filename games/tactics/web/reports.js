// The entries of the Reports menu. Where the whole would be too large to draw, they ask for a part.

/** @import { MatchDetails, ReportEntry } from "warren/contract.d.ts" */
/** @import { MatchInfo } from "warren/protocol.d.ts" */
/** @import { View } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */
/** @import { Scene } from "./scene.js" */
import { language, t } from "warren/kit.js";
import { Ground, nameOf } from "./ground.js";

/** The most that the server draws of a logical view and of a tree, and what is asked for instead. */
const LIMITS = { cells: 10_000, troops: 300 };
const WINDOW = 30;
const DEPTH = 8;

/** Each match's map, so that a window shows what the player is looking at. @type {WeakMap<MatchInfo, Scene>} */
export const scenes = new WeakMap();

/**
 * @param {View} view
 * @param {MatchDetails<Types>} context
 * @returns {ReportEntry[]}
 */
export function reports(view, { name, about }) {
  const trees = [0, 1].map((seat) => {
    const large = Object.values(view.troops).filter((troop) => troop.seat === seat).length > LIMITS.troops;
    return {
      label: t(large ? "tactics.report.top" : "tactics.report.army", { name: name(seat) }),
      request: { report: "army", player: seat + 1, ...large && { depth: DEPTH } },
    };
  });

  const ground = new Ground(view.ground);
  const middle = scenes.get(about)?.middle ?? ground.min;
  const corner = nameOf(ground.clamp({ x: middle.x - WINDOW / 2, y: middle.y - WINDOW / 2 }));
  const large = ground.width * ground.height > LIMITS.cells;
  const matrices = [null, ...view.layers].flatMap((layer) => {
    const layers = layer === null ? t("tactics.report.merged") : t("tactics.form.layer", { layer: `${layer}` });
    const request = { report: "matrix", ...layer !== null && { layer } };
    return [
      { label: t("tactics.report.functional", { layers }), request: { ...request, view: "functional" } },
      {
        label: t("tactics.report.logical", { layers: large ? t("tactics.report.window", { layers, corner }) : layers }),
        request: { ...request, view: "logical", ...large && { window: `${corner},${WINDOW}x${WINDOW}` } },
      },
    ];
  });
  const entries = [...trees, { label: t("tactics.report.layers"), request: { report: "layers" } }, ...matrices];
  // The server draws in English and in Spanish.
  return language === "es" ? entries.map((it) => ({ ...it, request: { ...it.request, language } })) : entries;
}
