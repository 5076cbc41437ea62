// The strip above the board: the clock, the player's totals, and a line of advice.

/** @import { View } from "./castles.d.ts" */
import { fill, h, hintLine, icon, t } from "warren/kit.js";
import { sign } from "./art.js";
import { campOf, numbersOf, total, zonesOf } from "./model.js";
import { duration } from "./words.js";

/** Hints go on a little beyond the first minute, as that is when there is first something to train. */
const HINT_TICKS = 200;

/**
 * @param {View} view
 * @param {number} seat
 */
export function holdings(view, seat) {
  const zones = zonesOf(view, seat);
  return {
    people: zones.reduce((sum, zone) => sum + total(campOf(view, zone, seat)?.people), 0),
    castles: zones.filter((zone) => view.zones[zone].castle && view.zones[zone].holder?.seat === seat).length,
  };
}

/**
 * @param {View} view
 * @param {number} seat
 */
function hint(view, seat) {
  const sights = zonesOf(view, seat).map((zone) => view.zones[zone]);
  if (sights.some((sight) => sight.castle)) return view.tick < 150 ? "castles.hint.train" : "castles.hint.settle";
  if (view.tick > 1 && !sights.some((sight) => sight.building?.rate)) return "castles.hint.halted";
  return `castles.hint.${["build", "move", "fog", "truce"][Math.min(3, Math.floor(view.tick / 25))]}`;
}

export function status() {
  const [figures, advice] = [h("div.totals"), hintLine("castles")];

  /**
   * @param {View} view
   * @param {number | null} seat
   * @param {string} notice What to say instead of a hint.
   */
  function show(view, seat, notice) {
    const { truce_ticks: truce, tick_limit: limit } = numbersOf(view);
    const own = seat === null ? null : holdings(view, seat);
    fill(
      figures,
      own && h("b", sign("commoner"), t("castles.people", { count: own.people })),
      own && h("b", sign("castle"), t("castles.castles", { count: own.castles })),
      view.tick < truce &&
        h("span.badge.good", icon("shield"), t("castles.truce", { time: duration(view, truce - view.tick) })),
      h("span.clock", icon("clock"), h("span.hint", t("castles.time-left")), duration(view, limit - view.tick)),
    );
    const hinted = !notice && seat !== null && view.tick < HINT_TICKS;
    advice.show(hinted ? t(hint(view, seat), { cost: numbersOf(view).castle_cost }) : null, notice || t("castles.how"));
  }

  return { element: h("div.status", figures, advice.element), show };
}
