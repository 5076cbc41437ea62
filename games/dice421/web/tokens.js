// Piles of tokens, and tokens in flight between them.

import { animate, fill, h, t } from "warren/kit.js";

/** @typedef {ReturnType<typeof pile>} Pile */

const GOLDEN_ANGLE = 2.39996;

/**
 * A heap in the pot, or a row before a player.
 * @param {"heap" | "rack"} shape
 */
export function pile(shape) {
  const coins = h("div.coins", { class: shape, "aria-hidden": true });
  const total = h("b.total", { role: "img" });
  let held = -1;

  /** @param {number} index */
  function coin(index) {
    const [turn, reach] = [index * GOLDEN_ANGLE, Math.sqrt(index)];
    return h("i.coin", { style: { "--x": Math.cos(turn) * reach, "--y": Math.sin(turn) * reach } });
  }

  /** @param {number} count */
  function show(count) {
    if (count === held) return;
    held = count;
    fill(coins, Array.from({ length: count }, (_, index) => coin(index)));
    total.textContent = `${count}`;
    total.setAttribute("aria-label", t("dice421.tokens", { count }));
  }

  /** Where the top token lies, on the screen. */
  function top() {
    const { x, y, width, height } = (coins.lastElementChild ?? coins).getBoundingClientRect();
    return { x: x + (held > 0 || shape === "heap" ? width / 2 : 0), y: y + height / 2 };
  }

  return { coins, total, show, top, add: (/** @type {number} */ more) => show(Math.max(0, held + more)) };
}

/**
 * Throws tokens from one pile to another, one after the other.
 * @param {HTMLElement} table What both piles lie on.
 * @param {Pile} from
 * @param {Pile} to
 * @param {number} count
 */
export function pass(table, from, to, count) {
  const corner = table.getBoundingClientRect();
  const [start, end] = [from.top(), to.top()].map(({ x, y }) => ({ x: x - corner.x, y: y - corner.y }));
  const at = (/** @type {number} */ share, lift = 0) =>
    `${start.x + (end.x - start.x) * share}px ${start.y + (end.y - start.y) * share - lift}px`;
  from.add(-count);
  return Promise.all(Array.from({ length: count }, async (_, index) => {
    const coin = table.appendChild(h("i.coin.flying"));
    const path = [{ translate: at(0) }, { translate: at(0.5, 46), scale: 1.5 }, { translate: at(1) }];
    await animate(coin, path, { duration: 520, delay: index * 60, fill: "both" });
    coin.remove();
    to.add(1);
  }));
}
