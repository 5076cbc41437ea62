// 421: how it plugs into the shell.

/** @import { Game } from "warren/contract.d.ts" */
/** @import { Types } from "./types.js" */
import { choice, clocksOption, clocksSummary, h, prose, t, toggle } from "warren/kit.js";
import { history } from "./history.js";
import { ladder } from "./ladder.js";
import { mount } from "./table.js";
import { describe, describeChoice } from "./words.js";

const SERIES = [1, 2, 3, 5];

/** @type {Game<Types>} */
export default {
  mount,
  describe,
  describeChoice,
  rules: ({ facts }) =>
    prose(t("dice421.rules"), ladder(facts).element, t("dice421.rules.more"), t("dice421.rules.daily")),
  caption: (view, seat) => t("dice421.tokens", { count: view.players[seat].tokens }),
  pages: { rolls: { from: "match", mount: history } },

  options(root, { draft }) {
    const { options } = draft;
    const clocks = clocksOption(draft, t("dice421.option.clocks"));
    const series = choice({
      label: t("dice421.option.wins"),
      options: SERIES.map((count) => [count, t("dice421.option.wins.value", { count })]),
      value: options.wins ?? 1,
      onChange: (wins) => options.wins = wins,
      hint: t("dice421.option.wins.hint"),
    });
    const lenient = toggle({
      label: t("dice421.option.stand"),
      value: options.followers_may_stand ?? false,
      onChange: (on) => options.followers_may_stand = on,
      hint: t("dice421.option.stand.hint"),
    });
    root.append(h("div.stack", series, lenient, clocks.element));
    let chosen = options.wins;
    return {
      update(table) {
        clocks.update(table);
        if (!series.hidden) chosen = options.wins;
        series.hidden = table.seats < 3;
        options.wins = series.hidden ? 1 : chosen;
      },
    };
  },

  summary: ({ options: { wins = 1, followers_may_stand, clocks }, pace }) => [
    ...wins > 1 ? [t("dice421.option.wins.value", { count: wins })] : [],
    ...followers_may_stand ? [t("dice421.option.stand")] : [],
    ...clocksSummary({ options: { clocks }, pace }),
  ],
};
