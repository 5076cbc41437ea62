// One zone on the board.

/** @import { CampView, Meter, Sight, View } from "./castles.d.ts" */
/** @import { Name } from "./words.js" */
import { animate, emblem, fill, h, icon, seatClass, set } from "warren/kit.js";
import { chips, landscape, outline, sign } from "./art.js";
import { camps, RESOURCES, total, zoneName } from "./model.js";
import { duration, zoneLabel } from "./words.js";

/** Each kind of work, and its sign. */
export const WORK = /** @type {const} */ ([["building", "castle"], ["mining", "worker"], ["births", "commoner"]]);

/**
 * How full a bar is. Work that is done anew every tick shows as a full bar, not as a flicker.
 * @param {Meter} meter
 * @param {boolean} repeats
 */
export const fullness = ({ done, of, rate }, repeats) => repeats && rate >= of ? 1 : done / of;

/** @param {CampView} camp */
const banner = ({ seat, people, wounds }) =>
  h(
    "span.banner",
    { class: seatClass(seat) },
    emblem(seat),
    total(people),
    wounds && h("span.meter", { style: { "--value": 1 - wounds.done / wounds.of } }),
  );

/**
 * @param {number} zone
 * @param {Name} name
 */
export function tile(zone, name) {
  const [picture, banners, label, deposits, holdings] = ["picture", "banners", "tag", "deposits", "holdings"]
    .map((part) => h("span", { class: part }));
  const bars = WORK.map(([work, mark]) => ({
    work,
    bar: h("span.meter"),
    row: h("span", { class: work }, sign(mark)),
  }));
  bars.forEach(({ row, bar }) => row.append(bar));
  const foot = h("span.foot", holdings, h("span.gauges", bars.map((it) => it.row)));
  const element = h(
    "button",
    { type: "button", "data-zone": zone },
    picture,
    deposits,
    banners,
    label,
    h("span.clash", sign("battle")),
    foot,
  );
  /** @type {Sight | undefined | null} */
  let drawn = null;
  let painted = "";

  /**
   * @param {View} view
   * @param {number | null} seat
   */
  function show(view, seat) {
    const sight = /** @type {Sight | undefined} */ (view.zones[zone]);
    const age = typeof sight?.seen === "number" ? view.tick - sight.seen : null;
    if (sight !== drawn || age !== null) {
      fill(label, age !== null && h("span.age", icon("eye"), duration(view, age)), zoneName(view.grid, zone));
    }
    if (sight === drawn) return;
    drawn = sight;
    const present = camps(sight);
    const own = present.find((camp) => camp.seat === seat);
    const holder = age === null && present[0];
    set(element, {
      class: [
        "zone",
        !sight && "fog",
        age !== null && "stale",
        holder && `held ${seatClass(holder.seat)}`,
        own && "own",
      ],
      "data-battle": present.length > 1 && age === null,
      "aria-label": zoneLabel(view, zone, name),
    });

    const shown = sight ? outline(sight) : null;
    if (JSON.stringify(shown) !== painted) fill(picture, landscape(zone, shown));
    painted = JSON.stringify(shown);
    fill(banners, present.map(banner));
    fill(
      deposits,
      RESOURCES.map((it) => sight?.deposits[it] ? h("span", { class: it }, sign(it), sight.deposits[it]) : null),
    );
    const camp = own ?? present[0];
    fill(
      holdings,
      camp && h("span.folk", chips(camp.people)),
      h("span.stores", chips(camp?.stores ?? sight?.loose ?? {})),
    );
    for (const { work, row, bar } of bars) {
      const meter = age === null || work === "building" ? sight?.[work] : null;
      row.hidden = !meter;
      if (meter) set(bar, { style: { "--value": fullness(meter, work !== "building") } });
    }
    foot.hidden = !holdings.querySelector(".chip") && bars.every(({ row }) => row.hidden);
  }

  /**
   * A few words that drift up from the zone.
   * @param {string} kind
   * @param {import("warren/contract.d.ts").Child} content
   */
  async function float(kind, content) {
    const puff = element.appendChild(h("span.puff", { class: kind }, content));
    const path = [{ opacity: 0 }, { opacity: 1, offset: 0.2 }, { opacity: 1, offset: 0.6 }, {
      opacity: 0,
      translate: "0 -170%",
    }];
    await animate(puff, path, { duration: 1100, easing: "ease-out" });
    puff.remove();
  }

  return { element, show, float };
}
