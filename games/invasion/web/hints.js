// What to tell someone in their first match.

/** @import { View } from "./invasion.d.ts" */
/** @import { Plan } from "./plan.js" */
import { t } from "warren/kit.js";

/** By then a player has seen every step of a turn. */
const HINTED_ROUNDS = 3;

/**
 * @param {View} view
 * @param {Plan} plan
 * @param {number} seat Who can act now.
 * @returns {string | null}
 */
export function firstHint(view, plan, seat) {
  const { phase, round, players } = view.play;
  const { hand } = players[seat];
  if (round > HINTED_ROUNDS || (phase === "reinforce" && hand?.sets.length)) return null;
  if (phase === "placement") return t("invasion.hint.goal");
  if (phase === "reinforce") return nearestRegion(view, seat);
  if (phase === "move-in") return t("invasion.hint.move-in");
  if (phase !== "attack" || plan.mode !== "attack") return null;
  if (plan.to !== null) return t("invasion.hint.odds");
  if (plan.from !== null) return t("invasion.hint.target");
  if (round === 1) return t("invasion.hint.attack");
  return t(hand && !hand.card_due ? "invasion.hint.card" : "invasion.hint.fortify");
}

/**
 * Names the region that the player lacks the fewest territories of.
 * @param {View} view
 * @param {number} seat
 */
function nearestRegion({ board, holdings }, seat) {
  const regions = board.regions.map((region) => ({ ...region, held: 0, size: 0 }));
  board.territories.forEach(({ region }, id) => {
    regions[region].size++;
    if (holdings[id].owner === seat) regions[region].held++;
  });
  const begun = regions.filter(({ held, size }) => held > 0 && held < size);
  const [nearest] = begun.sort((a, b) => (a.size - a.held) - (b.size - b.held));
  return nearest ? t("invasion.hint.region", nearest) : null;
}
