// A reviewed choice, in words and on the map.

/** @import { Choice, Game } from "warren/contract.d.ts" */
/** @import { Action, View } from "./invasion.d.ts" */
/** @import { GameMap } from "./map.js" */
/** @import { Types } from "./common.js" */
import { fill, s, set } from "warren/kit.js";
import { arrow } from "./map.js";

/**
 * The armies that a choice places, added up for each territory.
 * @param {Action[]} actions
 */
function placements(actions) {
  /** @type {Map<number, number>} */
  const placed = new Map();
  for (const it of actions) {
    if (it.type === "place") placed.set(it.territory, (placed.get(it.territory) ?? 0) + it.armies);
  }
  return placed;
}

/** @type {NonNullable<Game<Types>["describeChoice"]>} */
export function describeChoice({ actions }, { t, view: { board, holdings, play: { battle } } }) {
  const placed = placements(actions);
  const name = (/** @type {number} */ id) => board.territories[id].name;
  /** @param {number} id */
  const force = (id) => t("invasion.force", { name: name(id), count: holdings[id].armies + (placed.get(id) ?? 0) });

  /** @param {Action} action */
  function words(action) {
    switch (action.type) {
      case "spread":
        return t("invasion.choice.spread");
      case "attack":
        return t("invasion.choice.attack", { from: force(action.from), to: force(action.to), dice: action.armies });
      case "assault": {
        const assault = t("invasion.choice.assault", { from: force(action.from), to: force(action.to) });
        return action.keep > 1 ? [assault, t("invasion.choice.keep", { keep: action.keep })] : assault;
      }
      case "move-in": {
        const to = name(battle?.to ?? 0);
        return t(action.armies ? "invasion.choice.move-in" : "invasion.choice.stay", { to, armies: action.armies });
      }
      case "fortify":
        return t("invasion.choice.fortify", { from: name(action.from), to: name(action.to), armies: action.armies });
      case "end-turn":
        return t("invasion.choice.end-turn");
      default:
        return [];
    }
  }

  const list = [...placed].map(([id, armies]) => `${name(id)}\u00a0+${armies}`).join(", ");
  return [...list ? [t("invasion.choice.place", { list })] : [], ...actions.flatMap(words)];
}

/**
 * Outlines where a choice sends armies, with their number and an arrow. No choice clears the marks.
 * @param {GameMap} map
 * @param {Choice<Types> | null} choice
 * @param {View} view
 * @returns {number[]} The territories concerned.
 */
export function markChoice({ territories, advice }, choice, { play: { battle } }) {
  const actions = choice?.actions ?? [];
  /** @type {{ from?: number, to: number, armies?: number }[]} */
  const moves = [...placements(actions)].map(([to, armies]) => ({ to, armies }));
  for (const action of actions) {
    if (action.type === "attack" || action.type === "assault") moves.push({ from: action.from, to: action.to });
    else if (action.type === "fortify") moves.push(action);
    else if (action.type === "move-in" && battle) moves.push({ ...battle, armies: action.armies });
  }
  for (const layer of Object.values(advice)) set(layer, { class: ["choice", choice?.better ? "better" : "played"] });
  fill(
    advice.lines,
    moves.map(({ to }) => ["casing", "line"].map((part) => s("path", { class: part, d: territories[to].d }))),
    moves.map(({ from, to }) => from !== undefined && arrow([territories[from].point, territories[to].point])),
  );
  fill(
    advice.tags,
    moves.map(({ to, armies }) => {
      const { x, y } = territories[to].point;
      return armies !== undefined &&
        s("g", { transform: `translate(${x} ${y})` }, s("g.change", s("text", { y: -17 }, `+${armies}`)));
    }),
  );
  return moves.flatMap(({ from, to }) => from === undefined ? [to] : [from, to]);
}
