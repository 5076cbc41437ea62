// A creature's five stats in a row, and its stages of accuracy and evasion.

/** @import { SideView } from "./creatures.d.ts" */
import { h, t } from "warren/kit.js";
import { signed, STATS } from "./common.js";

/**
 * @param {SideView["stats"]} base Those of its species.
 * @param {Pick<SideView, "stats" | "stages">} [now] What they have become in the field.
 */
export const statRow = (base, now) =>
  h(
    "ul.cr-stat-row",
    STATS.map((stat) => {
      const [usual, stage] = [base[stat] ?? 0, now?.stages[stat]];
      const value = now?.stats[stat] ?? usual;
      const name = [t(`creatures.stat-name.${stat}`), stage && signed(stage)].filter(Boolean).join(" ");
      const mark = value === usual ? "" : value > usual ? "▲" : "▼";
      return h(
        "li",
        { class: [value > usual && "raised", value < usual && "lowered"], "data-stat": stat },
        h("span.sr-only", `${name}: ${value}`),
        h(
          "span",
          { "aria-hidden": true },
          h("small", t(`creatures.stat-abbreviation.${stat}`)),
          h("b", value),
          h("small.cr-stage", mark, !!stage && signed(stage)),
        ),
      );
    }),
  );

/** @param {SideView} side */
export const aimChips = ({ aim = {} }) =>
  Object.entries(aim).map(([stat, stage]) =>
    h(
      "span.cr-chip.effect.cr-aim",
      { class: stage > 0 ? "raised" : "lowered" },
      `${t(`creatures.stat-name.${stat}`)} ${stage > 0 ? "▲" : "▼"}${signed(stage)}`,
    )
  );
