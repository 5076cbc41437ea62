// What is delivered, and when: the parts of the settings screen that change the preferences.

/** @import { Language, NewsKind, Preferences, QuietHours } from "../../types/protocol.d.ts" */
import { time } from "../core/format.js";
import { LANGUAGES } from "../core/text.js";
import { h, select, t, toggle } from "../ui/index.js";

/** @typedef {(change: Partial<Preferences>) => unknown} Change */

/** @type {NewsKind[]} */
const KINDS = ["your-turn", "time-low", "invitation", "result", "round"];

/**
 * @param {Preferences} preferences
 * @param {Change} change
 */
export const kindFields = ({ muted = [], language = "en" }, change) => [
  KINDS.map((kind) =>
    toggle({
      label: t(`inbox.kind.${kind}`),
      value: !muted.includes(kind),
      onChange: (on) => change({ muted: on ? muted.filter((it) => it !== kind) : [...muted, kind] }),
    })
  ),
  select({
    label: t("inbox.language"),
    options: /** @type {[Language, string][]} */ ([...LANGUAGES]),
    value: language,
    onChange: (language) => change({ language }),
  }),
];

/**
 * @param {Preferences} preferences
 * @param {Change} change
 */
export function quietFields({ quiet }, change) {
  const here = Intl.DateTimeFormat().resolvedOptions().timeZone;
  const enabled = toggle({
    label: t("inbox.quiet.on"),
    hint: t("inbox.quiet.hint"),
    value: Boolean(quiet),
    onChange: (on) => change({ quiet: on ? { from: 22 * 60, to: 8 * 60, zone: here } : null }),
  });
  if (!quiet) return enabled;
  const adjust = (/** @type {Partial<QuietHours>} */ part) => change({ quiet: { ...quiet, ...part } });
  const zones = [...new Set([quiet.zone, here, ...Intl.supportedValuesOf("timeZone")])].sort();
  return [
    enabled,
    h(
      "div.row.bottom",
      timeField(t("inbox.quiet.from"), quiet.from, (from) => adjust({ from })),
      timeField(t("inbox.quiet.to"), quiet.to, (to) => adjust({ to })),
    ),
    select({
      label: t("inbox.quiet.zone"),
      options: zones.map((zone) => [zone, zone.replaceAll("_", " ")]),
      value: quiet.zone,
      onChange: (zone) => adjust({ zone }),
    }),
  ];
}

/**
 * A list of half hours. A field to type in would be saved, and drawn again, at each digit.
 * @param {string} label
 * @param {number} value In minutes after midnight.
 * @param {(value: number) => unknown} onChange
 */
function timeField(label, value, onChange) {
  const times = [...new Set([value, ...Array.from({ length: 48 }, (_, half) => 30 * half)])].sort((a, b) => a - b);
  const shown = (/** @type {number} */ minutes) => time(new Date(2001, 0, 1, 0, minutes).getTime());
  return select({ label, options: times.map((minutes) => [minutes, shown(minutes)]), value, onChange });
}
