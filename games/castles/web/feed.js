// The news, with all that comes tick after tick added up by zone.

/** @import { Event, Goods, People, View } from "./castles.d.ts" */
/** @import { Name } from "./words.js" */
import { fill, h, t } from "warren/kit.js";
import { plus, total, zoneName } from "./model.js";
import { describe, duration, listed } from "./words.js";

/** A zone's sums start afresh after this many ticks. */
const SPAN_TICKS = 60;
const MAX_ENTRIES = 40;
const MAX_EVENTS = 1000;

/**
 * @typedef {object} Sums
 * @property {number} since
 * @property {HTMLElement} text
 * @property {number} born
 * @property {Goods} mined
 * @property {Map<number, People>} trained
 * @property {Map<number, People>} dead
 */

/** @type {(sums: Map<number, People>, seat: number, more: People) => unknown} */
const addTo = (sums, seat, more) => sums.set(seat, plus(sums.get(seat) ?? {}, more));

/**
 * @param {Name} name
 * @param {(zone: number) => void} select
 */
export function feed(name, select) {
  const list = h("ol", { tabindex: 0, "aria-label": t("castles.feed") });
  /** @type {Map<number, Sums>} */
  const open = new Map();
  /** When the event being read happened. After a reload they come all at once, long after. */
  let tick = 0;

  /**
   * @param {View} view
   * @param {number | null} zone
   * @param {string} kind
   */
  function entry(view, zone, kind) {
    const text = h("span", { class: kind });
    const link = zone !== null &&
      h("button", { type: "button", tabindex: -1, onclick: () => select(zone) }, zoneName(view.grid, zone));
    list.prepend(h("li", h("time.muted", duration(view, tick)), link || h("span"), text));
    if (list.childElementCount > MAX_ENTRIES) list.lastElementChild?.remove();
    return text;
  }

  /**
   * @param {View} view
   * @param {number} zone
   * @param {(sums: Sums) => unknown} add
   */
  function count(view, zone, add) {
    let sums = open.get(zone);
    if (!sums || tick - sums.since > SPAN_TICKS || !sums.text.isConnected) {
      sums = { since: tick, text: entry(view, zone, "sums"), born: 0, mined: {}, trained: new Map(), dead: new Map() };
      open.set(zone, sums);
    }
    add(sums);
    sums.text.textContent = [
      sums.born && t("castles.feed.born", { count: sums.born }),
      total(sums.mined) && t("castles.feed.mined", { goods: listed(sums.mined) }),
      ...[...sums.trained].map(([seat, it]) => t("castles.feed.trained", { name: name(seat), people: listed(it) })),
      ...[...sums.dead].map(([seat, dead]) => t("castles.feed.dead", { name: name(seat), people: listed(dead) })),
    ].filter(Boolean).join(" ");
  }

  /**
   * @param {Event[]} events
   * @param {View} view
   */
  function add(events, view) {
    if (view.tick < tick) fill(list);
    const recent = events.slice(-MAX_EVENTS);
    tick = view.tick - recent.filter((event) => event.type === "tick").length;
    for (const event of recent) {
      if (event.type === "tick") tick = event.tick;
      if (event.type === "born") count(view, event.zone, (it) => it.born += event.count);
      else if (event.type === "mined") count(view, event.zone, (it) => it.mined = plus(it.mined, event.goods));
      else if (event.type === "trained") {
        count(view, event.zone, (it) => addTo(it.trained, event.seat, { [event.kind]: event.count }));
      } else if (event.type === "fought") {
        for (const { seat, dead } of event.blows.filter((blow) => total(blow.dead))) {
          count(view, event.zone, (it) => addTo(it.dead, seat, dead));
        }
      } else {
        const line = describe(event, { name, view });
        const zone = "zone" in event ? event.zone : null;
        if (line) entry(view, zone, event.type).textContent = line.text;
        if (line && zone !== null) open.delete(zone);
      }
    }
  }

  return { element: h("section.panel.feed", h("h3", t("castles.feed")), list), add };
}
