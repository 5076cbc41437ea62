// One creature of a team being built: its figures, and the choice of its ability, gender, item and moves.

/** @import { Dex, Member, MoveCard, SpeciesCard } from "./creatures.d.ts" */
import { choice, h, t } from "warren/kit.js";
import { MAX_MOVES, moveFigures, phrase, STATS, tint, typeChip } from "./common.js";
import { crest } from "./crest.js";
import { itemField } from "./items.js";

/** The stat that fills a bar. */
const HIGH_STAT = 160;

/** @param {SpeciesCard} species */
function statBars(species) {
  const rows = [["hp", species.hp], ...STATS.map((stat) => [stat, species.stats[stat] ?? 0])];
  return h(
    "dl.cr-stats",
    { style: { "--meter": species.types[0].colour } },
    rows.map(([stat, value]) => [
      h("dt", t(`creatures.stat-name.${stat}`)),
      h("dd", h("b", value), h("span.meter", { style: { "--value": Math.min(1, Number(value) / HIGH_STAT) } })),
    ]),
  );
}

/**
 * @param {Dex} dex
 * @param {SpeciesCard} species
 * @param {Member} member
 * @param {(change: Partial<Member>) => void} change
 * @param {Node} tools
 */
export function memberEditor(dex, species, member, change, tools) {
  const known = member.moves ?? [];
  /** @param {MoveCard} card */
  function moveOption(card) {
    const chosen = known.includes(card.name);
    const box = h("input", {
      type: "checkbox",
      checked: chosen,
      disabled: chosen ? known.length === 1 : known.length >= MAX_MOVES,
      "data-key": `move-${card.name}`,
      onchange: () => change({ moves: chosen ? known.filter((name) => name !== card.name) : [...known, card.name] }),
    });
    return h(
      "label.cr-option",
      { class: [chosen && "chosen"], style: tint(card.move_type.colour) },
      box,
      h("span.cr-line", h("b", card.name), typeChip(card.move_type)),
      h("small", `${moveFigures(card)} · ${t("creatures.move.uses", { pp: card.pp })}`),
      card.about && h("small.muted", phrase(card.about)),
    );
  }
  const offered = [...new Set([...species.moves, ...species.learns])].map((id) => dex.moves[id]);
  return h(
    "section.cr-editor",
    { "aria-label": species.name },
    h(
      "header",
      crest(species),
      h(
        "div",
        h("h3", species.name),
        h("div.cr-line", species.types.map(typeChip), t("creatures.weight", { kg: species.weight })),
      ),
      tools,
    ),
    statBars(species),
    h(
      "div.cr-traits",
      choice({
        label: t("creatures.ability"),
        options: species.abilities.map(({ name }) => [name, name]),
        value: member.ability,
        hint: phrase(species.abilities.find(({ name }) => name === member.ability)?.about),
        onChange: (ability) => change({ ability }),
      }),
      choice({
        label: t("creatures.gender"),
        options: species.genders.map((gender) => [gender, t(`creatures.gender.${gender}`)]),
        value: member.gender,
        onChange: (gender) => change({ gender }),
      }),
    ),
    dex.items && h("div.cr-item-field", itemField(dex.items, member.item, (item) => change({ item }))),
    h(
      "fieldset",
      h("legend.label", t("creatures.builder.moves", { count: known.length, most: MAX_MOVES })),
      h("div.cr-options", offered.map(moveOption)),
    ),
  );
}
