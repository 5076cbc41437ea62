// The field: the two creatures, what is on them, the weather, and a line of commentary.

/** @import { CreatureView, EffectView, SideView, View } from "./creatures.d.ts" */
import { fill, h, seatClass, set, t } from "warren/kit.js";
import { genderMark, healthLook, phrase, SEATS, shieldOf, tint, typeChip } from "./common.js";
import { crest } from "./crest.js";
import { itemLine } from "./items.js";
import { aimChips, statRow } from "./stats.js";

/** The limit is mentioned once it is this near. */
const WARN_TURNS = 4;
const FIELD_KINDS = ["weather", "terrain", "room"];

/** @param {EffectView} effect */
const effectChip = ({ name, about, colour, layers, turns, hp }) =>
  h(
    "span.cr-chip.effect",
    { style: tint(colour), title: phrase(about) },
    layers > 1 ? `${phrase(name)} ×${layers}` : phrase(name),
    !!turns && h("small", t("creatures.turns-left", { count: turns })),
    !!hp && h("small", t("creatures.hint.plain", { damage: hp })),
  );

/** @param {CreatureView} creature */
const portrait = (creature) =>
  h("li", crest(creature), h("b", creature.name), h("span.cr-types", creature.types.map(typeChip)));

/** @param {number} seat */
function corner(seat) {
  const [card, figure, conditions] = [h("div.cr-card"), h("div.cr-figure"), h("div.cr-conditions")];
  const [meter, health, marks] = [h("span.meter"), h("b.cr-hp"), h("div.cr-marks")];
  const [held, shield] = [h("div.cr-holding"), h("b.cr-shield", { "aria-hidden": true, hidden: true })];
  const spot = h("div.cr-spot", figure, shield);
  const [stats, preview, note] = [h("div"), h("ul.cr-preview"), h("div.cr-note")];
  const element = h(
    "div.cr-corner",
    { class: seatClass(seat), "data-seat": seat },
    card,
    spot,
    conditions,
    preview,
    note,
  );
  let [full, shown] = [1, ""];

  /** @param {number} hp */
  function setHealth(hp) {
    set(meter, { style: healthLook(hp, full) });
    health.textContent = t("creatures.hp", { hp, full });
    figure.classList.toggle("out", hp === 0);
  }

  /** @param {Pick<EffectView, "colour" | "hp">} [effect] What takes hits in the creature's place, if anything. */
  function setShield(effect) {
    shield.hidden = !effect;
    if (effect) fill(set(shield, { style: tint(effect.colour) }), effect.hp);
  }

  /** @param {CreatureView} creature */
  function setCreature(creature) {
    const { name, gender, types, ability } = creature;
    full = creature.max_hp;
    set(element, { "data-preview": false });
    if (shown !== `${name} ${gender} ${ability?.name}`) {
      shown = `${name} ${gender} ${ability?.name}`;
      fill(figure, crest(creature));
      fill(
        card,
        h("div.cr-title", h("h3", name, genderMark(gender)), h("span.cr-types", types.map(typeChip))),
        h("div.cr-health", meter, health),
        stats,
        h(
          "div.cr-qualities",
          ability && h("p.cr-ability", h("b", ability.name), " ", h("span", phrase(ability.about))),
          held,
          marks,
        ),
      );
    }
    setHealth(creature.hp);
    setShield(shieldOf(creature));
    set(figure, { "data-effects": creature.effects.map(({ name }) => `(${name})`).join("") });
    fill(held, itemLine(creature));
    fill(stats, statRow(creature.stats));
    fill(marks, creature.effects.map(effectChip));
  }

  /**
   * @param {SideView} side
   * @param {View["phase"]} phase
   */
  function draw(side, phase) {
    const creature = side.team[side.active];
    element.hidden = !creature;
    set(element, { "data-preview": phase === "leads" });
    if (phase === "leads") return void fill(preview, Object.values(side.team).map(portrait));
    if (!creature) return;
    setCreature(creature);
    fill(stats, statRow(creature.stats, side));
    marks.append(...aimChips(side));
    fill(conditions, side.conditions.map(effectChip));
  }

  return { element, card, spot, figure, shield, note, draw, setCreature, setHealth, setShield };
}

/** @param {HTMLElement} hint Lies over the commentary while it has something to say. */
export function arena(hint) {
  const corners = SEATS.map(corner);
  const [turn, field, caption] = [h("b.cr-turn"), h("div.cr-field"), h("p.cr-caption", { "aria-hidden": true })];
  const scene = h("div.cr-scene", h("div.cr-ground"), h("div.cr-sky"), corners.map(({ element }) => element));
  const element = h("section.cr-arena", h("header", turn, field), scene, hint, caption);

  /** @param {EffectView[]} effects */
  function setField(effects) {
    const inForce = FIELD_KINDS.map((kind) => /** @type {const} */ ([kind, effects.find((it) => it.kind === kind)]));
    for (const [kind, effect] of inForce) {
      set(scene, {
        [`data-${kind}`]: effect?.name,
        style: { [`--${kind}`]: effect ? tint(effect.colour)["--tint-rgb"] : null },
      });
    }
    fill(
      field,
      inForce.map(([kind, effect]) =>
        h(
          "span",
          { class: effect ? "" : "vacant" },
          h("small", t(`creatures.kind.${kind}`)),
          effect ? effectChip(effect) : "–",
        )
      ),
    );
  }

  /** @param {View} view */
  function draw(view) {
    const ending = !view.outcome && view.turns_left <= WARN_TURNS;
    fill(
      turn,
      view.phase === "leads" ? t("creatures.log.teams-shown") : t("creatures.turn", { turn: view.turn }),
      ending && h("span.badge.bad", t("creatures.limit-near", { count: view.turns_left })),
    );
    setField(view.field);
    corners.forEach(({ draw }, seat) => draw(view.sides[seat], view.phase));
  }

  return { element, corners, caption, draw, setField };
}
