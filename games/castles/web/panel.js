// The chosen zone in detail, with the controls for training and for choosing who goes.

/** @import { CampView, Kind, Resource, Sight, View } from "./castles.d.ts" */
/** @import { Party, Preset } from "./parties.js" */
/** @import { Name } from "./words.js" */
import { button, emblem, fill, h, set, t } from "warren/kit.js";
import { chips, sign } from "./art.js";
import { camps, KINDS, numbersOf, RESOURCES, total, zoneName } from "./model.js";
import { availableParty, PRESETS } from "./parties.js";
import { fullness, WORK } from "./tile.js";
import { duration, listed, state } from "./words.js";

/** The key that trains each kind. @type {Partial<Record<Kind, string>>} */
export const TRAINING_KEYS = { worker: "Z", attacker: "X", defender: "C" };

/**
 * @param {object} hands
 * @param {Name} hands.name
 * @param {(kind: Kind, most: number) => void} hands.train
 * @param {(choice: Preset | Party) => void} hands.choose
 */
export function zonePanel({ name, train, choose }) {
  /** @type {Party} */
  let party = { people: {}, carry: {} };

  /**
   * @param {"people" | "carry"} part
   * @param {Kind | Resource} sort
   * @param {Node[]} extra
   */
  function row(part, sort, ...extra) {
    const label = t(`castles.name.${sort}`);
    const input = h("input", {
      type: "number",
      inputmode: "numeric",
      min: 0,
      "aria-label": t(`castles.${part}.of`, { label }),
    });
    input.addEventListener("input", () => {
      choose({ ...party, [part]: { ...party[part], [sort]: Math.max(0, Math.floor(input.valueAsNumber) || 0) } });
    });
    // The game's keys are not heard while the focus is on a field.
    input.addEventListener("keydown", ({ key }) => ["Enter", "Escape"].includes(key) && input.blur());
    const [heading, count, more] = [h("th", { scope: "row" }, sign(sort), label), h("td.count"), h("td.more", extra)];
    return { element: h("tr", heading, count, more, h("td.order", input)), heading, count, more, input };
  }

  const people = KINDS.map((kind) => {
    const buttons = (TRAINING_KEYS[kind] ? [1, 5, Infinity] : []).map((most) => {
      const props = {
        "aria-label": t(`castles.train.${kind}`, { count: most === Infinity ? t("castles.most") : most }),
      };
      return button(most === Infinity ? t("castles.all") : `+${most}`, () => train(kind, most), { small: true, props });
    });
    const cells = row("people", kind, ...buttons.length ? buttons : [h("span.hint", t("castles.price.commoner"))]);
    return { kind, buttons, price: buttons.length > 0 && cells.heading.appendChild(h("span.price")), ...cells };
  });
  const goods = RESOURCES.map((resource) => ({ resource, ...row("carry", resource) }));
  const presets = /** @type {Preset[]} */ (Object.keys(PRESETS)).map((preset, index) => {
    const look = { small: true, key: `${index + 1}` };
    return { preset, element: button(t(`castles.preset.${preset}`), () => choose(preset), look) };
  });
  const work = WORK.map(([key]) => {
    const [bar, pace] = [h("span.meter"), h("span.muted")];
    return { key, bar, pace, element: h("li", { class: key }, h("b", t(`castles.work.${key}`)), bar, pace) };
  });

  /** @param {string[]} keys */
  const heads = (...keys) =>
    h(
      "tr.heads",
      h("td"),
      keys.map((key, index) => h("th", { scope: "col", class: ["count", "more", "order"][index] }, t(key))),
    );
  const crowd = h("tbody", heads("castles.here", "castles.train", "castles.send"), people.map((it) => it.element));
  const table = h(
    "table",
    crowd,
    h("tbody", heads("castles.stores", "castles.deposits", "castles.carry"), goods.map((it) => it.element)),
  );
  const [title, note, others] = [h("header.spread"), h("p.muted.small"), h("ul.others")];
  const works = h("ul.work", work.map((it) => it.element));
  const element = h(
    "section.panel.details",
    title,
    h("div.presets", { role: "group", "aria-label": t("castles.presets") }, presets.map((it) => it.element)),
    table,
    others,
    works,
    note,
  );

  /**
   * @param {HTMLInputElement} input
   * @param {number | undefined} value
   */
  function offer(input, value) {
    if (input !== document.activeElement) input.value = `${value ?? 0}`;
  }

  /**
   * @param {View} view
   * @param {Sight | undefined} sight
   * @param {CampView | undefined} own
   */
  function remark(view, sight, own) {
    if (!sight) return t("castles.note.unexplored");
    if (typeof sight.seen === "number") {
      return t("castles.note.stale", { time: duration(view, view.tick - sight.seen) });
    }
    if (sight.loose) return t("castles.note.loose", { goods: listed(sight.loose) });
    if (!own || sight.rivals) return "";
    const { castle_cost: cost, crowd } = numbersOf(view);
    if (!sight.castle) {
      return sight.building?.rate ? "" : t(sight.building ? "castles.note.halted" : "castles.note.open", { cost });
    }
    return total(own.people) >= crowd ? t("castles.note.crowded", { crowd }) : "";
  }

  /**
   * @param {View} view
   * @param {{ seat: number | null, zone: number, commands: boolean, choice: Preset | Party }} now
   */
  function show(view, { seat, zone, commands, choice }) {
    const sight = /** @type {Sight | undefined} */ (view.zones[zone]);
    const own = camps(sight).find((camp) => camp.seat === seat);
    const camp = own ?? camps(sight)[0];
    party = own ? availableParty(choice, own, view) : { people: {}, carry: {} };
    element.classList.toggle("commands", commands);
    fill(
      title,
      h("h3", zoneName(view.grid, zone), " · ", state(sight)),
      camp && h("b.owner", emblem(camp.seat), h("bdi", name(camp.seat))),
    );
    [table.hidden, crowd.hidden] = [!sight, !camp];
    for (const { kind, count, input, buttons, price } of people) {
      count.textContent = `${camp?.people[kind] ?? 0}`;
      offer(input, party.people[kind]);
      const { cost } = numbersOf(view)[kind];
      if (price && !price.hasChildNodes()) {
        const goods = h("span", { role: "img", "aria-label": listed(cost) }, chips(cost));
        fill(price, t("castles.price"), total(cost) ? goods : ` ${listed(cost)}`);
      }
      buttons.forEach((it) => set(it, { "aria-disabled": !own?.command?.trainable[kind] }));
    }
    for (const { resource, count, more, input } of goods) {
      count.textContent = `${camp?.stores[resource] ?? 0}`;
      more.textContent = `${sight?.deposits[resource] ?? 0}`;
      offer(input, party.carry[resource]);
    }
    presets.forEach(({ preset, element }) => set(element, { "aria-pressed": preset === choice }));
    fill(
      others,
      camps(sight).filter((it) => it !== camp).map((it) =>
        h("li.row", emblem(it.seat), h("b", name(it.seat)), chips(it.people), h("span.sr-only", listed(it.people)))
      ),
    );
    for (const { key, element, bar, pace } of work) {
      const meter = typeof sight?.seen !== "number" || key === "building" ? sight?.[key] : null;
      element.hidden = !meter;
      if (!meter) continue;
      set(bar, { style: { "--value": fullness(meter, key !== "building") } });
      if (key !== "building") {
        pace.textContent = t("castles.per-minute", {
          count: Math.round(60_000 / view.tick_ms * meter.rate / meter.of),
        });
      } else pace.textContent = meter.rate ? duration(view, (meter.of - meter.done) / meter.rate) : t("castles.halted");
    }
    works.hidden = work.every((it) => it.element.hidden);
    note.textContent = remark(view, sight, own);
    note.hidden = !note.textContent;
  }

  return { element, show };
}
