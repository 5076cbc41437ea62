// The map in its frame: panning, picking, and moving between territories by keyboard.

/** @import { GameMap } from "./map.js" */
import { panZoom, set } from "warren/kit.js";

/** Below this many pixels for each unit, names cannot be read. A map that would be smaller opens zoomed in. */
const LEGIBLE = 0.52;
/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {GameMap} map
 * @param {{ onPick(id: number): unknown, onPoint(id: number | null): unknown }} handlers
 */
export function viewport({ svg, bounds, territories }, { onPick, onPoint }) {
  let opened = false;
  const frame = panZoom(svg, bounds, {
    maxScale: 2,
    onChange(_, scale) {
      if (!opened) {
        opened = true;
        if (scale < LEGIBLE) return frame.centreOn(bounds.x + bounds.width / 2, bounds.y + bounds.height / 2, LEGIBLE);
      }
      svg.classList.toggle("far", scale < LEGIBLE * 0.8);
      svg.classList.toggle("middling", scale < LEGIBLE * 1.15);
    },
  });
  // The whole map is one tab stop.
  let current = 0;
  set(territories[current].piece, { tabindex: 0 });

  /** @param {Event} event */
  function idOf({ target }) {
    const id = target instanceof Element && target.closest("[data-territory]")?.getAttribute("data-territory");
    return id ? Number(id) : null;
  }

  /** @param {number[]} ids */
  function reveal(ids) {
    for (const { x, y } of ids.map((id) => territories[id].point)) {
      frame.reveal({ x: x - 80, y: y - 70, width: 160, height: 150 });
    }
  }

  /** @param {number} id */
  function focus(id) {
    set(territories[current].piece, { tabindex: -1 });
    current = id;
    set(territories[id].piece, { tabindex: 0 }).focus({ preventScroll: true });
  }

  /**
   * The nearest territory in a direction, counting a step aside as worse than a step ahead.
   * @param {[number, number]} direction
   */
  function beyond([dx, dy]) {
    const here = territories[current].point;
    const costs = territories.map(({ point: { x, y } }) => {
      const [ahead, aside] = [(x - here.x) * dx + (y - here.y) * dy, (x - here.x) * dy - (y - here.y) * dx];
      return ahead > 0 ? Math.hypot(ahead, aside) + 1.5 * Math.abs(aside) : Infinity;
    });
    const least = Math.min(...costs);
    return least === Infinity ? current : costs.indexOf(least);
  }

  set(svg, {
    onclick(event) {
      const id = idOf(event);
      if (id === null) return;
      focus(id);
      onPick(id);
    },
    onpointerover: (event) => onPoint(idOf(event)),
    onpointerleave: () => onPoint(null),
    onkeydown(event) {
      if (event.key === "Enter" || event.key === " ") onPick(current);
      else if (event.key in ARROWS) {
        focus(beyond(ARROWS[event.key]));
        reveal([current]);
        onPoint(current);
      } else return;
      event.preventDefault();
    },
  });
  return { element: frame.element, reveal, focus, refocus: () => focus(current), destroy: frame.destroy };
}
