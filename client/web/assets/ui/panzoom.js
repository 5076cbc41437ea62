import { t } from "../core/text.js";
import { button } from "./controls.js";
import { h } from "./dom.js";

/** @typedef {{ x: number, y: number, width: number, height: number }} Box */

/** A press that travels further than this many pixels is a drag, and not a click. */
const SLOP = 6;
const STEP = 1.4;

/**
 * Puts an SVG in a frame where it can be dragged, pinched, and zoomed by wheel, buttons or the keys + − 0.
 * It owns the SVG's `viewBox`. Give `element` a height. A drag never clicks, nor starts on a `[data-no-pan]`.
 * @param {SVGSVGElement} svg
 * @param {Box} bounds All that there is to see, in the SVG's units.
 * @param {{ maxScale?: number, onChange?: (visible: Box, scale: number) => unknown }} [how] Scale is pixels per unit.
 */
export function panZoom(svg, bounds, { maxScale = 4, onChange } = {}) {
  const tools = h(
    "div.pan-zoom-tools",
    button(t("ui.zoom.in"), () => zoomBy(STEP), { icon: "plus", iconOnly: true, small: true }),
    button(t("ui.zoom.out"), () => zoomBy(1 / STEP), { icon: "minus", iconOnly: true, small: true }),
    button(t("ui.zoom.fit"), () => fit(), { icon: "fit", iconOnly: true, small: true }),
  );
  const element = h("div.pan-zoom", svg, tools);
  /** @type {Map<number, { x: number, y: number }>} */
  const pointers = new Map();
  const centre = { x: 0, y: 0 };
  const size = { width: 0, height: 0 };
  /** How many times larger than when everything fits. */
  let zoom = 1;
  let travelled = 0;

  const fitScale = () => Math.min(size.width / bounds.width, size.height / bounds.height);
  const scale = () => fitScale() * zoom;
  /** @type {(value: number, low: number, high: number) => number} */
  const clamp = (value, low, high) => low > high ? (low + high) / 2 : Math.min(high, Math.max(low, value));
  /** @param {number} wanted */
  const allowed = (wanted) => clamp(wanted, 1, Math.max(1, maxScale / fitScale()));

  function draw() {
    if (!size.width || !size.height) return;
    zoom = allowed(zoom);
    const [width, height] = [size.width / scale(), size.height / scale()];
    centre.x = clamp(centre.x, bounds.x + width / 2, bounds.x + bounds.width - width / 2);
    centre.y = clamp(centre.y, bounds.y + height / 2, bounds.y + bounds.height - height / 2);
    const [x, y] = [centre.x - width / 2, centre.y - height / 2];
    svg.setAttribute("viewBox", `${x} ${y} ${width} ${height}`);
    element.classList.toggle("zoomed", zoom > 1);
    onChange?.({ x, y, width, height }, scale());
  }

  /**
   * @param {number} factor
   * @param {{ x: number, y: number }} [about] The point of the window that stays still.
   */
  function zoomBy(factor, about) {
    if (!size.width || !size.height) return;
    const [before, frame] = [scale(), svg.getBoundingClientRect()];
    zoom = allowed(zoom * factor);
    if (about) {
      centre.x += (about.x - frame.x - frame.width / 2) * (1 / before - 1 / scale());
      centre.y += (about.y - frame.y - frame.height / 2) * (1 / before - 1 / scale());
    }
    draw();
  }

  /** Shows everything, within new bounds if they are given. */
  function fit(next = bounds) {
    bounds = next;
    zoom = 1;
    svg.setAttribute("viewBox", `${bounds.x} ${bounds.y} ${bounds.width} ${bounds.height}`);
    draw();
  }

  function measure() {
    Object.assign(size, { width: element.clientWidth, height: element.clientHeight });
    draw();
  }

  /**
   * Centres on a point, at a scale if one is given. The frame must be on the page.
   * @param {number} x
   * @param {number} y
   * @param {number} [toScale]
   */
  function centreOn(x, y, toScale) {
    measure();
    Object.assign(centre, { x, y });
    if (toScale && fitScale()) zoom = toScale / fitScale();
    draw();
  }

  /**
   * Pans just enough to bring a box into sight.
   * @param {Box} box
   */
  function reveal({ x, y, width, height }) {
    if (!size.width || !size.height) return;
    const [reachX, reachY] = [size.width / scale() / 2, size.height / scale() / 2];
    centre.x = clamp(centre.x, x + width - reachX, x + reachX);
    centre.y = clamp(centre.y, y + height - reachY, y + reachY);
    draw();
  }

  svg.addEventListener("pointerdown", (event) => {
    if (event.isPrimary) {
      pointers.clear();
      travelled = 0;
    }
    if (event.button || /** @type {Element} */ (event.target).closest("[data-no-pan]")) return;
    pointers.set(event.pointerId, { x: event.clientX, y: event.clientY });
  });
  svg.addEventListener("pointermove", (event) => {
    const from = pointers.get(event.pointerId);
    if (!from || !event.buttons) return;
    const to = { x: event.clientX, y: event.clientY };
    pointers.set(event.pointerId, to);
    travelled += Math.hypot(to.x - from.x, to.y - from.y);
    if (travelled <= SLOP) return;
    svg.setPointerCapture(event.pointerId);
    const other = [...pointers.values()].find((pointer) => pointer !== to);
    if (other) {
      const reach = (/** @type {typeof to} */ point) => Math.hypot(point.x - other.x, point.y - other.y) || 1;
      return zoomBy(reach(to) / reach(from), other);
    }
    centre.x -= (to.x - from.x) / scale();
    centre.y -= (to.y - from.y) / scale();
    draw();
  });
  svg.addEventListener("pointerup", (event) => pointers.delete(event.pointerId));
  svg.addEventListener("pointercancel", (event) => pointers.delete(event.pointerId));
  svg.addEventListener("click", (event) => event.detail && travelled > SLOP && event.stopImmediatePropagation(), true);
  svg.addEventListener("wheel", (event) => {
    if (zoom === 1 && event.deltaY > 0) return;
    event.preventDefault();
    zoomBy(Math.exp(-event.deltaY * (event.deltaMode ? 0.05 : 0.002)), { x: event.clientX, y: event.clientY });
  }, { passive: false });
  element.addEventListener("keydown", (event) => {
    const factor = { "+": STEP, "=": STEP, "-": 1 / STEP, "0": Number.EPSILON }[event.key];
    if (factor && !event.ctrlKey && !event.metaKey) zoomBy(factor);
  });

  const observer = new ResizeObserver(measure);
  observer.observe(element);
  fit();
  return { element, fit, zoomBy, centreOn, reveal, destroy: () => observer.disconnect() };
}
