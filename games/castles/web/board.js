// The grid of zones: choosing one, dragging people out of it, and what moves across it.

/** @import { Event, Grid, View } from "./castles.d.ts" */
/** @import { Direction } from "./model.js" */
/** @import { Name } from "./words.js" */
import { animate, emblem, fill, h, icon, s, seatClass, set, t } from "warren/kit.js";
import { chips, sign } from "./art.js";
import { beside, camps, DIRECTIONS, place, total } from "./model.js";
import { tile } from "./tile.js";

/** Faster than this, routine work is not animated. */
const SLOW_TICK_MS = 200;

/**
 * @param {Grid} grid
 * @param {object} hands
 * @param {Name} hands.name
 * @param {(zone: number) => void} hands.select
 * @param {(zone: number | null) => void} hands.aim Where the chosen zone's people would go.
 * @param {(zone: number) => void} hands.send
 */
export function board(grid, { name, select, aim, send }) {
  const tiles = Array.from({ length: grid.columns * grid.rows }, (_, zone) => tile(zone, name));
  const arrows = s("svg.arrows", { viewBox: `0 0 ${grid.columns} ${grid.rows}`, "aria-hidden": true });
  let chosen = 0;
  const ways = /** @type {Direction[]} */ (Object.keys(DIRECTIONS)).map((direction) => {
    const target = () => beside(grid, chosen, direction);
    const label = t(`castles.send.${direction}`);
    const way = h("button.way", { type: "button", class: direction, "aria-label": label, title: label }, icon("up"));
    way.addEventListener("click", () => send(target() ?? chosen));
    for (const type of ["pointerenter", "focus"]) way.addEventListener(type, () => aim(target()));
    for (const type of ["pointerleave", "blur"]) way.addEventListener(type, () => aim(null));
    return { way, target };
  });
  const cursor = h("div.cursor", ways.map((it) => it.way));
  const zones = h(
    "div.zones",
    { role: "group", "aria-label": t("castles.board") },
    tiles.map((it) => it.element),
    arrows,
    cursor,
  );

  /** @param {PointerEvent} event */
  function zoneAt({ clientX, clientY }) {
    const found = document.elementsFromPoint(clientX, clientY).find((it) => it.hasAttribute("data-zone"));
    return found ? Number(found.getAttribute("data-zone")) : null;
  }

  tiles.forEach(({ element }, zone) => {
    element.addEventListener("click", () => select(zone));
    element.addEventListener("pointerdown", (event) => {
      if (event.button !== 0 || !element.classList.contains("own")) return;
      select(zone);
      element.setPointerCapture(event.pointerId);
    });
    element.addEventListener(
      "pointermove",
      (event) => element.hasPointerCapture(event.pointerId) && aim(zoneAt(event)),
    );
    element.addEventListener("pointerup", (event) => {
      if (element.hasPointerCapture(event.pointerId)) send(zoneAt(event) ?? zone);
    });
    element.addEventListener("lostpointercapture", () => aim(null));
  });

  /** @param {number} zone */
  function centre(zone) {
    const { x, y } = place(grid, zone);
    return { x: x + 0.5, y: y + 0.5 };
  }

  /** @param {{ route: number[], seat: number, planned?: boolean }} march */
  function arrow({ route, seat, planned }) {
    const points = route.map(centre);
    const [before, end] = points.slice(-2);
    const turn = Math.atan2(end.y - before.y, end.x - before.x) * 180 / Math.PI;
    return s(
      "g",
      { class: [seatClass(seat), planned && "planned"] },
      ["edge", "line"].map((part) => s("polyline", { class: part, points: points.map(({ x, y }) => `${x},${y}`) })),
      s("path", { d: "M-.07-.11L.1 0-.07.11z", transform: `translate(${end.x} ${end.y}) rotate(${turn})` }),
    );
  }

  /**
   * @param {View} view
   * @param {{ seat: number | null, zone: number, commands: boolean, routes: number[][] }} now
   */
  function show(view, { seat, zone, commands, routes }) {
    const moved = zone !== chosen;
    chosen = zone;
    tiles.forEach((it, index) => {
      it.show(view, seat);
      set(it.element, { tabindex: index === zone ? 0 : -1, "aria-pressed": index === zone });
    });
    if (moved && document.activeElement?.hasAttribute("data-zone")) tiles[zone].element.focus();
    set(cursor, { style: { "--x": place(grid, zone).x, "--y": place(grid, zone).y } });
    ways.forEach(({ way, target }) => way.hidden = !commands || target() === null);
    const ordered = Object.entries(view.zones).flatMap(([from, sight]) =>
      camps(sight).flatMap(({ seat, command }) =>
        command?.marches?.map(({ to }) => ({ route: [+from, to], seat })) ?? []
      )
    );
    const planned = routes.filter((it) => it.length > 1).map((route) => ({ route, seat: seat ?? 0, planned: true }));
    fill(arrows, [...planned, ...ordered].map(arrow));
  }

  /** Orders confirmed in this tick: a departure does not say where to. @type {(Event & { type: "ordered" })[]} */
  let orders = [];

  /** @param {Event & { type: "ordered" }} order */
  async function walk({ zone, seat, march }) {
    const party = zones.appendChild(
      h("span.banner.walking", { class: seatClass(seat) }, emblem(seat), total(march.people)),
    );
    const at = (/** @type {{ x: number, y: number }} */ { x, y }) => ({
      left: `${100 * x / grid.columns}%`,
      top: `${100 * y / grid.rows}%`,
    });
    await animate(party, [at(centre(zone)), at(centre(march.to))], 480);
    party.remove();
  }

  /**
   * @param {Event[]} events
   * @param {View} view
   */
  function play(events, view) {
    const leisurely = view.tick_ms >= SLOW_TICK_MS;
    for (const event of events) {
      const float = "zone" in event ? tiles[event.zone].float : () => {};
      if (event.type === "ordered") orders.push(event);
      else if (event.type === "departed") {
        orders.filter((it) => it.zone === event.zone && it.seat === event.seat).forEach(walk);
      } else if (event.type === "born" && leisurely && (event.count === 1 || view.tick % 2 === 1)) {
        float("born", ["+", event.count, sign("commoner")]);
      } else if (event.type === "mined" && leisurely && view.tick % 2 === 0) float("mined", chips(event.goods));
      else if (event.type === "trained") float("news", ["+", event.count, sign(event.kind)]);
      else if (event.type === "castle-built") float("news", t("castles.puff.castle"));
      else if (event.type === "turned-back") tiles[event.to].float("news", t("castles.puff.truce"));
      else if (event.type === "battle-won") float("news", [emblem(event.seat), t("castles.puff.won")]);
      else if (event.type === "fought") {
        const losses = event.blows.filter((blow) => total(blow.dead));
        if (losses.length) float("dead", losses.map(({ seat, dead }) => [emblem(seat), `−${total(dead)} `]));
      }
    }
    if (events.some((event) => event.type === "tick")) orders = [];
  }

  return { element: h("div.board", { style: { "--columns": grid.columns, "--rows": grid.rows } }, zones), show, play };
}
