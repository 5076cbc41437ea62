// Whether a match is played live, or by the day.

/** @import { GameInfo, Pace } from "../../types/protocol.d.ts" */
import { choice, t } from "../ui/index.js";

const DAYS = [1, 3, 7, 14];

/** @param {Pace | null | undefined} pace */
export const daysOf = (pace) => pace?.type === "daily" ? pace.days : 0;

/** @param {Pace | null | undefined} pace */
export const paceName = (pace) => daysOf(pace) ? t("pace.days-a-turn", { count: daysOf(pace) }) : t("pace.live");

/**
 * Nothing for a game that runs in real time. Draw it again after a change, for its hint.
 * @param {GameInfo} info
 * @param {Pace | null | undefined} pace
 * @param {(pace: Pace) => unknown} onChange
 */
export function paceField(info, pace, onChange) {
  if (info.real_time) return null;
  const field = choice({
    label: t("pace.title"),
    options: [0, ...DAYS].map((days) => [days, days ? t("pace.days", { count: days }) : t("pace.live")]),
    value: daysOf(pace),
    hint: daysOf(pace) ? t("pace.daily-hint", { count: daysOf(pace) }) : t("pace.live-hint"),
    onChange: (days) => onChange(days ? { type: "daily", days } : { type: "live" }),
  });
  field.classList.add("pace");
  return field;
}
