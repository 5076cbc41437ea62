// Nim in the browser: mark stones from the top of a heap, then take them.

/** @import { Game } from "warren/contract.d.ts" */
import { animate, button, fill, h, onKeys, prose, set } from "warren/kit.js";

/**
 * The JSON of the types in `rules.rs`.
 * @typedef {{ heap: number, count: number }} Move
 * @typedef {object} Types
 * @property {{ heaps: number[] }} View
 * @property {{ type: "take" } & Move} Action
 * @property {{ type: "began" } | { type: "took", seat: number } & Move
 *   | { type: "timed-out" | "resigned", seat: number }} Event
 * @property {{ untimed?: boolean }} Options
 * @property {null} Facts
 * @property {null} Query
 * @property {null} Answer
 */

/** @type {Game<Types>} */
export default {
  mount(root, { send, t }) {
    /** Each heap's stones, from the top down. @type {HTMLElement[][]} */
    let stones = [];
    let marked = { heap: 0, count: 0 };

    const heaps = h("div.nim-heaps");
    const hint = h("p", { "aria-live": "polite" });
    const take = button(t("nim.take"), () => send({ type: "take", ...marked }), { kind: "primary", key: "T" });
    root.append(h("div.nim", heaps, h("div.nim-controls", hint, take)));

    /** @type {(heap: number, count: number) => void} */
    function mark(heap, count) {
      marked = { heap, count };
      for (const [index, pile] of stones.entries()) {
        pile.forEach((stone, depth) => set(stone, { "aria-pressed": index === heap && depth < count }));
      }
      hint.textContent = count ? t("nim.stones", { count, heap: heap + 1 }) : take.disabled ? "" : t("nim.hint");
    }

    /** @type {(heap: number, size: number) => HTMLElement[]} */
    const drawStones = (heap, size) =>
      Array.from({ length: size }, (_, depth) =>
        h("button.nim-stone", {
          "aria-label": t("nim.stones", { count: depth + 1, heap: heap + 1 }),
          disabled: take.disabled,
          style: { "--level": size - depth },
          onclick: () => mark(heap, depth + 1),
        }));

    const stopKeys = onKeys(({ key }) => {
      if (take.disabled) return false;
      const heap = Number(key) - 1;
      if (key.toLowerCase() === "t") take.click();
      else if (stones[heap]) mark(heap, ((heap === marked.heap ? marked.count : 0) + 1) % (stones[heap].length + 1));
      else return false;
      return true;
    });

    return {
      async update(view, events, moment) {
        take.disabled = !moment.canAct;
        if (moment.animate) {
          const taken = events.flatMap((it) => it.type === "took" ? stones[it.heap].slice(0, it.count) : []);
          await Promise.all(taken.map((stone) => animate(stone, { translate: "0 -70px", opacity: 0 }, 450)));
        }
        stones = view.heaps.map((size, heap) => drawStones(heap, size));
        fill(heaps, stones.map((pile, heap) => h("div.nim-heap", pile, h("span.nim-base", h("kbd", heap + 1)))));
        mark(0, 0);
      },
      destroy: stopKeys,
    };
  },

  describe(event, { t, name }) {
    if (event.type === "began") return null;
    const stones = event.type === "took" ? t("nim.stones", { count: event.count, heap: event.heap + 1 }) : "";
    const text = t(`nim.${event.type}`, { name: name(event.seat), stones });
    return { seat: event.seat, text, resignation: event.type === "resigned" };
  },

  rules: ({ t }) => prose(t("nim.rules")),
};
