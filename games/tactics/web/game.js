// Tactics, as the shell sees it.

/** @import { Game } from "warren/contract.d.ts" */
/** @import * as Tactics from "./tactics.d.ts" */
/** @typedef {{ View: Tactics.View, Event: Tactics.Event, Action: Tactics.Action, Query: Tactics.Query,
 *    Answer: Tactics.Answer, Options: Tactics.Options, Facts: Tactics.Facts }} Types */
import { dataTable, h, prose, t } from "warren/kit.js";
import { swatch } from "./art/picture.js";
import { portrait } from "./art/token.js";
import { describeChoice } from "./choice.js";
import { options, summary } from "./form.js";
import { gallery } from "./gallery.js";
import { outcome } from "./lessons/outcome.js";
import { mount } from "./match.js";
import { reports } from "./reports.js";
import { describe, percent, terrainName } from "./words.js";

const FIGURES = /** @type {const} */ (["movement", "full_life", "attack", "range"]);

/** @type {Game<Types>} */
export default {
  mount,
  describe,
  describeChoice,
  options,
  summary,
  gallery,
  reports,
  outcome,
  pages: {
    lessons: { from: "game", mount: async (root, context) => (await import("./lessons/page.js")).mount(root, context) },
    editor: { from: "game", mount: async (root, context) => (await import("./editor/page.js")).mount(root, context) },
    compare: { from: "game", mount: async (root, context) => (await import("./compare/page.js")).mount(root, context) },
  },

  rules({ facts }) {
    const troops = dataTable(
      ["troop", ...FIGURES, "enters"].map((figure) => t(`tactics.figure.${figure}`)),
      facts.kinds.map((it) => [
        h("span.tx-entry", portrait(it.kind, 0), t(`tactics.kind.${it.kind}`)),
        ...FIGURES.map((figure) => it[figure]),
        it.enters.length === facts.terrains.length ? t("tactics.anywhere") : it.enters.map(terrainName).join(", "),
      ]),
    );
    const terrains = facts.terrains.map(({ terrain, bonus }) =>
      h("span.tx-entry", swatch(terrain), h("span", h("b", terrainName(terrain)), h("br"), percent(bonus)))
    );
    return prose(
      t("tactics.rules.turn"),
      troops,
      t("tactics.rules.damage"),
      h("div.tx-terrains", terrains),
      t("tactics.rules.rest"),
    );
  },

  caption(view, seat) {
    const troops = Object.values(view.troops).filter((troop) => troop.seat === seat);
    return t("tactics.caption", { count: troops.length, life: troops.reduce((sum, troop) => sum + troop.life, 0) });
  },
};
