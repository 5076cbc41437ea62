// What happened while the player was away: where troops went, what they lost, and where they fell.

/** @import { Event, March, Piece, View } from "./tactics.d.ts" */
/** @import { Scene } from "./scene.js" */
import { fill, s, seatClass } from "warren/kit.js";
import { keyOf } from "./ground.js";
import { points } from "./words.js";

const CROSS = "M-22-22L22 22M22-22L-22 22";

/**
 * Each troop's last move that stood, and the life that each lost.
 * @param {Event[]} events
 */
function gather(events) {
  /** @type {Map<string, March>} */
  const moves = new Map();
  /** @type {Map<string, { troop: Piece, damage: number }>} */
  const losses = new Map();
  for (const event of events) {
    if (event.type === "moved" && event.path.length) moves.set(keyOf(event.troop), event);
    else if (event.type === "taken-back") moves.delete(keyOf(event.troop));
    else if (event.type === "struck") {
      const key = keyOf(event.target);
      losses.set(key, { troop: event.target, damage: (losses.get(key)?.damage ?? 0) + event.blow.damage });
    }
  }
  return { moves: [...moves.values()], losses: [...losses.values()] };
}

/**
 * Gives the function that marks some events on a view, or with none clears the marks.
 * @param {Scene} scene
 */
export function missedMarks(scene) {
  const [ways, wounds] = [s("g.tx-missed"), s("g.tx-missed")];
  scene.under.before(ways);
  scene.over.before(wounds);

  /** @param {March} march */
  function way({ troop, path }) {
    const cells = [troop.at, ...path].map((at) => scene.ground.centre(at));
    const d = `M${cells.map(({ x, y }) => `${x} ${y}`).join("L")}`;
    const start = s("circle", { cx: cells[0].x, cy: cells[0].y, r: 17 });
    return s("g.tx-trail", { class: seatClass(troop.seat) }, s("path.tx-edge", { d }), s("path", { d }), start);
  }

  /**
   * @param {Event[]} events
   * @param {View} view
   */
  return function mark(events, view) {
    const { moves, losses } = gather(events);
    const hurt = losses.map(({ troop, damage }) => ({ troop, damage, now: view.troops[keyOf(troop)] }));
    fill(ways, moves.map(way));
    fill(
      wounds,
      hurt.map(({ troop, damage, now }) =>
        s(
          "g.tx-wound",
          { class: seatClass(troop.seat), style: { translate: scene.place((now ?? troop).at) } },
          now
            ? s("text", { y: -30 }, `−${points(damage)}`)
            : [s("path.tx-edge", { d: CROSS }), s("path", { d: CROSS })],
        )
      ),
    );
    scene.reveal(...moves.flatMap(({ path }) => path.slice(-1)), ...hurt.map(({ troop, now }) => (now ?? troop).at));
  };
}
