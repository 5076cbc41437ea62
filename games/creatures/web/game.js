/** @import { Game } from "warren/contract.d.ts" */
/** @import { Types } from "./common.js" */
import { prose, t } from "warren/kit.js";
import { describeChoice } from "./choice.js";
import { MAX_MEMBERS, SEATS, VARIANTS } from "./common.js";
import { describe, trainer } from "./describe.js";
import { clockText, options, pick, titleOf } from "./form.js";
import { gallery } from "./gallery.js";
import { mount } from "./match.js";
import { generations, teams } from "./pages.js";

/** @type {Game<Types>} */
export default {
  mount,
  describe,
  describeChoice,
  options,
  pick,
  gallery,
  pages: { teams, generations },
  rules: () => prose(t("creatures.rules")),

  reports: (view, context) => [
    { label: t("creatures.report.types"), request: { report: "types" } },
    ...SEATS.map((seat) => ({
      label: t("creatures.report.coverage", { trainer: trainer(view, seat, context) }),
      request: { report: "coverage", player: seat + 1 },
    })),
  ],

  caption(view, seat) {
    const { size, team, trainer } = view.sides[seat];
    const able = size - Object.values(team).filter(({ hp }) => !hp).length;
    return [trainer, t("creatures.caption", { able, size })].filter(Boolean).join(" · ");
  },

  summary: ({ options, content, pace }, { facts }) => [
    content.generation ? t("creatures.option.own") : titleOf(facts.generations[(options.generation ?? 1) - 1]),
    t("creatures.option.teams-of", { count: options.team_size ?? MAX_MEMBERS }),
    ...VARIANTS.filter((name) => options[name]).map((name) => t(`creatures.variant.${name}`)),
    ...pace?.type === "daily" ? [] : [clockText(options.turn_seconds ?? 0)],
  ],
};
