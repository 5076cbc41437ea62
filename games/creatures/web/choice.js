// A choice in a review: what was played, or what would have been better.

/** @import { Choice, MatchDetails } from "warren/contract.d.ts" */
/** @import { View } from "./creatures.d.ts" */
/** @import { Types } from "./common.js" */
import { h, t } from "warren/kit.js";
import { phrase, shieldOf, span, typeChip } from "./common.js";
import { crest } from "./crest.js";

/**
 * The move or the creature that was chosen. A choice that was changed counts as its last.
 * @param {Choice<Types>} choice
 * @param {View} view
 */
function chosen({ seat, actions }, view) {
  const [action, { team, active }] = [actions.at(-1), view.sides[seat]];
  return {
    user: team[active],
    move: action?.type === "move" ? team[active]?.moves[action.slot] : undefined,
    entrant: action?.type === "switch" ? team[action.member] : undefined,
  };
}

/**
 * @param {Choice<Types>} choice
 * @param {MatchDetails<Types> & { view: View }} context
 */
export function describeChoice(choice, { view }) {
  const { user, move, entrant } = chosen(choice, view);
  if (entrant) return [t(`creatures.choice.${view.phase}`, { creature: entrant.name })];
  if (!move) return [];
  const { card, forecast, pp } = move;
  const used = t("creatures.choice.move", { creature: user.name, move: card.name });
  if (!pp || forecast?.effectiveness === 0) return [used, t("creatures.choice.no-effect")];
  if (!forecast?.max) return [used, phrase(card.about)].filter(Boolean);
  const damage = span(forecast.min, forecast.max);
  const foe = view.sides[1 - choice.seat];
  const { name: creature, hp } = foe.team[foe.active];
  const shield = shieldOf(foe.team[foe.active]);
  const outcome = shield?.hp
    ? t("creatures.choice.shielded", { damage, creature, effect: phrase(shield.name), hp: shield.hp })
    : t("creatures.choice.damage", { damage, creature, hp });
  return [used, outcome, card.hits || card.charges ? phrase(card.about) : ""].filter(Boolean);
}

/**
 * A label for the chooser's corner of the field.
 * @param {Choice<Types>} choice
 * @param {View} view
 */
export function choiceLabel(choice, view) {
  const { move, entrant } = chosen(choice, view);
  return h(
    "div.cr-choice",
    { class: choice.better ? "better" : "played" },
    h("small", t(choice.better ? "creatures.choice.better" : "creatures.choice.played")),
    move && h("b", move.card.name, typeChip(move.card.move_type)),
    entrant && h("b", "⇄", crest(entrant), entrant.name),
  );
}
