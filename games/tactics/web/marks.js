// What is drawn on the map to help with an order: reach, threats, the way there, targets and the cursor.

/** @import { Position, Run, Stand } from "./tactics.d.ts" */
/** @import { Orders, Shot } from "./orders.js" */
/** @import { Scene } from "./scene.js" */
import { fill, s, seatClass, t, uniqueId } from "warren/kit.js";
import { drawFigure } from "./art/figures.js";
import { outline } from "./art/outline.js";
import { keyOf, nameOf } from "./ground.js";

export const BRACKETS = "M-46-24v-22h22M24-46h22v22M46 24v22h-22M-24 46h-22v-22";
export const SIGHTS = "M0-54v16M0 54v-16M-54 0h16M54 0h-16M-45 0a45 45 0 1 0 90 0a45 45 0 1 0-90 0";

/**
 * Gives the function that redraws the marks.
 * @param {Scene} scene
 * @param {Orders} orders
 */
export function marks(scene, orders) {
  const { ground } = scene;
  const hatch = uniqueId();
  const [threat, reach, way] = [s("path.tx-threat", { fill: `url(#${hatch})` }), s("g"), s("g")];
  const stripes = { id: hatch, width: 25, height: 25, patternUnits: "userSpaceOnUse" };
  const pattern = s(
    "pattern.tx-hatch",
    stripes,
    s("rect", { width: 25, height: 25 }),
    s("path", { d: "M-5 5L5-5M0 25L25 0M20 30l10-10" }),
  );
  scene.under.append(pattern, threat, reach, way);
  /** @type {{ threat?: Run[], stands?: Stand[] }} */
  const drawn = {};
  const on = (/** @type {Position} */ at) => ({ translate: scene.place(at) });

  /** @param {Shot} shot */
  function target({ target, forecast }) {
    const aimed = orders.aim?.target === target;
    return s(
      "g.tx-target",
      {
        class: [aimed && "aimed", !forecast.target_life && "fatal"],
        "data-target": keyOf(target),
        style: on(target.at),
      },
      s("path.tx-halo", { d: SIGHTS }),
      s("path.tx-sights", { d: SIGHTS }),
      s("rect.tx-tag", { x: -38, y: -74, width: 76, height: 33, rx: 16 }),
      s("text", { y: -49 }, forecast.target_life ? `−${Math.ceil(forecast.damage)}` : t("tactics.fatal")),
    );
  }

  /** @param {Position[]} cells */
  function arrow(cells) {
    const points = cells.map((at) => ground.centre(at));
    const d = `M${points.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    return [s("path.tx-way-edge", { d }), s("path.tx-way", { d })];
  }

  return function draw() {
    const { troop, cursor, aim } = orders;
    if (drawn.threat !== orders.threat) {
      const cells = orders.threat.flatMap(({ from, length }) =>
        Array.from({ length }, (_, step) => ground.locate({ x: from.x + step, y: from.y }))
      );
      threat.setAttribute("d", outline(cells, 14));
    }
    if (drawn.stands !== orders.stands) {
      const d = outline(orders.stands.map((stand) => ground.locate(stand.at)), 22);
      const dots = orders.stands.filter((stand) => stand.path.length).map(({ at }) =>
        s("circle.tx-stand", { r: 9, "data-stand": nameOf(at), style: on(at) })
      );
      fill(reach, s("path.tx-reach-edge", { d }), s("path.tx-reach", { d }), dots);
    }
    Object.assign(drawn, { threat: orders.threat, stands: orders.stands });

    const stand = aim?.stand ?? orders.standAt(cursor);
    const going = troop && stand?.path.length ? stand : undefined;
    fill(
      way,
      troop && going && [
        arrow([troop.at, ...going.path]),
        s(
          "g.tx-ghost",
          {
            class: seatClass(troop.seat),
            style: { ...on(going.at), scale: `${Math.sign((aim?.target.at.x ?? going.at.x) - troop.at.x) || 1} 1` },
          },
          drawFigure(troop.kind),
        ),
      ],
    );
    /** @type {(at: Position, paint: string) => SVGElement} */
    const brackets = (at, paint) =>
      s("g", { style: on(at) }, s("path.tx-halo", { d: BRACKETS }), s("path", { class: paint, d: BRACKETS }));
    fill(
      scene.over,
      cursor && !aim && brackets(cursor, "tx-cursor"),
      troop && brackets(troop.at, "tx-selected"),
      orders.shots(going && !aim ? [going] : undefined).map(target),
    );
  };
}
