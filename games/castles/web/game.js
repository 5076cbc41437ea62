// Castles: how it plugs into the shell.

/** @import { Game } from "warren/contract.d.ts" */
/** @import { Types } from "./types.js" */
import { dataTable, prose, t } from "warren/kit.js";
import { sign } from "./art.js";
import { mount } from "./match.js";
import { KINDS, numbersOf } from "./model.js";
import { options, summary } from "./options.js";
import { holdings } from "./status.js";
import { describe, listed } from "./words.js";

/** @type {Game<Types>} */
export default {
  mount,
  describe,
  options,
  summary,
  sharedDevice: false,

  caption(view, seat, { seats }) {
    if (view.out[seat]) return t(`castles.fate.${view.out[seat]}`);
    const fogless = Object.values(view.zones).some(({ holder }) => holder?.seat === seat && holder.command);
    return seats.includes(seat) || fogless ? t("castles.people", { count: holdings(view, seat).people }) : "";
  },

  rules({ facts }) {
    const numbers = numbersOf(facts);
    const figures = Object.fromEntries(
      Object.entries(numbers).flatMap(([key, it]) => typeof it === "number" ? [[key, it]] : []),
    );
    const people = dataTable(
      ["person", "cost", "attack", "defence"].map((column) => t(`castles.column.${column}`)),
      KINDS.map((kind) => {
        const { cost, attack, defence } = numbers[kind];
        return [
          [sign(kind), " ", t(`castles.name.${kind}`)],
          kind === "commoner" ? t("castles.born") : listed(cost),
          attack,
          defence,
        ];
      }),
    );
    return prose(t("castles.rules", figures), people, t("castles.rules.more", figures));
  },
};
