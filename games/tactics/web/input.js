// The mouse, fingers and the keyboard, turned into pointing and pressing.

/** @import { Position } from "./tactics.d.ts" */
/** @import { Orders } from "./orders.js" */
/** @import { Scene } from "./scene.js" */
import { announce, onKeys } from "warren/kit.js";
import { same } from "./ground.js";

/** @type {Record<string, [number, number]>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };
/** Cells for an arrow with Shift. */
const STRIDE = 5;

/**
 * Gives the function that stops listening.
 * @param {Scene} scene
 * @param {Orders} orders
 * @param {() => string} spoken
 */
export function listen(scene, orders, spoken) {
  const { svg, ground } = scene;
  let byFinger = false;
  svg.addEventListener("pointerdown", (event) => byFinger = event.pointerType !== "mouse");
  svg.addEventListener("pointermove", (event) => {
    if (event.pointerType === "mouse" && !event.buttons) orders.point(scene.cellUnder(event));
  });
  svg.addEventListener("pointerleave", (event) => event.pointerType === "mouse" && orders.point(undefined));
  svg.addEventListener("click", (event) => {
    const at = scene.cellUnder(event);
    if (at) orders.press(at, !byFinger || same(at, orders.cursor));
    else orders.select(undefined);
  });
  svg.addEventListener("contextmenu", (event) => {
    if (!orders.troop) return;
    event.preventDefault();
    orders.select(undefined);
  });

  /** @param {Position | undefined} at */
  function goTo(at) {
    if (!at) return;
    svg.focus({ preventScroll: true });
    orders.point(at);
    scene.reveal(at);
    announce(spoken());
  }

  /**
   * The one after that at `from`, going round.
   * @template {{ at: Position }} T
   * @param {T[]} troops
   * @param {Position | undefined} from
   */
  const after = (troops, from) => troops.at((troops.findIndex(({ at }) => same(at, from)) + 1) % troops.length);

  /** @type {Record<string, () => unknown>} */
  const keys = {
    n() {
      const next = after(orders.ready, orders.troop?.at);
      orders.select(next);
      goTo(next?.at);
    },
    a: () => goTo(after(orders.shots().map((shot) => shot.target), orders.cursor)?.at),
    w: () => orders.commanding && orders.troop && orders.give({ type: "wait", troop: orders.troop.id }),
    u: () => orders.view.take_back !== undefined && orders.give({ type: "take-back" }),
    t: () => orders.toggleThreat(),
    e: () => orders.endTurn(),
    escape: () => orders.select(undefined),
  };

  svg.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const [dx, dy] = arrow.map((step) => step * (event.shiftKey ? STRIDE : 1));
      const from = orders.cursor ?? orders.troop?.at;
      goTo(from ? ground.clamp({ x: from.x + dx, y: from.y + dy }) : orders.ready[0]?.at ?? ground.min);
    } else if (event.key === "Enter" || event.key === " ") {
      if (orders.cursor && !event.repeat) orders.press(orders.cursor, true);
    } else return;
    event.preventDefault();
  });
  return onKeys((event) => {
    const key = event.key.toLowerCase();
    if (!Object.hasOwn(keys, key) || event.repeat) return false;
    keys[key]();
    return true;
  });
}
