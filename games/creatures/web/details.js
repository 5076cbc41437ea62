// All that is known of one team, to be read at leisure: abilities, items, stats, moves and effects, with what each does.

/** @import { CreatureView, EffectView, MoveView, SideView } from "./creatures.d.ts" */
import { dialog, h, t } from "warren/kit.js";
import { genderMark, MAX_MOVES, moveFigures, phrase, tint, typeChip } from "./common.js";
import { crest } from "./crest.js";
import { itemLine } from "./items.js";
import { aimChips, statRow } from "./stats.js";

/** @type {(name: string, about: string) => HTMLElement} */
const explained = (name, about) => h("p.cr-explained", h("b", name), " ", phrase(about));

/** @param {EffectView} effect */
const effectLine = ({ name, about, hp }) =>
  explained(hp ? `${phrase(name)} (${t("creatures.hint.plain", { damage: hp })})` : phrase(name), about);

/** @param {MoveView} move */
const moveCard = ({ card, pp }) =>
  h(
    "div.cr-move",
    { style: tint(card.move_type.colour) },
    h("b", card.name),
    h("span.cr-line", typeChip(card.move_type), t("creatures.move.pp", { pp, full: card.pp })),
    h("span.cr-line", moveFigures(card)),
    h("span.muted", phrase(card.about)),
  );

/**
 * @param {CreatureView} creature
 * @param {SideView | undefined} side Given if the creature is in the field.
 * @param {boolean} own
 */
function entry(creature, side, own) {
  const { name, gender, types, hp, max_hp: full, ability, stats, effects } = creature;
  const moves = Object.values(creature.moves);
  return h(
    "article.cr-entry",
    h(
      "header",
      crest(creature),
      h(
        "div",
        h("h3", name, genderMark(gender)),
        h("span.cr-line", types.map(typeChip), hp ? t("creatures.hp", { hp, full }) : t("creatures.out")),
      ),
      side && h("span.badge", t("creatures.in-field")),
    ),
    statRow(stats, side),
    side?.aim && h("div.cr-marks", aimChips(side)),
    ability && explained(ability.name, ability.about),
    itemLine(creature),
    effects.map(effectLine),
    moves.length > 0 && h("div.cr-moves", moves.map(moveCard)),
    !own && moves.length < MAX_MOVES && h("p.hint", t("creatures.details.hidden-moves")),
  );
}

/**
 * @param {string} trainer
 * @param {SideView} side
 * @param {EffectView[]} field
 * @param {boolean} own Whether all of the team is known.
 */
export function showDetails(trainer, side, field, own) {
  const inField = side.stats.speed === undefined ? undefined : side.team[side.active];
  const team = Object.values(side.team).sort((one, other) => Number(other === inField) - Number(one === inField));
  const unseen = side.size - team.length;
  const content = h(
    "div.game-creatures.stack.cr-details",
    [...field, ...side.conditions].map(effectLine),
    h("div.cr-entries", team.map((creature) => entry(creature, creature === inField ? side : undefined, own))),
    unseen > 0 && h("p.hint", t("creatures.details.unseen", { count: unseen })),
  );
  dialog(t("creatures.details.title", { trainer }), content, { wide: true });
}
