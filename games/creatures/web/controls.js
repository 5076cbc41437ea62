// One trainer's moves and team: buttons for a seat that this device plays, and what has been seen for any other.

/** @import { Action, CreatureView, MoveView, SideView, View } from "./creatures.d.ts" */
import { animate, button, emblem, fill, h, icon, seatClass, set, t } from "warren/kit.js";
import { healthLook, MAX_MOVES, moveFigures, multiplier, phrase, span, tint, typeChip } from "./common.js";
import { crest } from "./crest.js";
import { verdict } from "./describe.js";
import { restriction } from "./restriction.js";

/** For the player on the left and on the right. A team's keys lie as its creatures do: two rows of three. */
export const KEYS = [{ move: "1234", switch: "QWEASD" }, { move: "7890", switch: "UIOJKL" }];

/**
 * @typedef {object} ControlsState
 * @property {SideView} side
 * @property {View["phase"]} phase
 * @property {string} trainer
 * @property {typeof KEYS[0]} [keys] Present if this device plays the seat.
 * @property {boolean} open Whether a choice can be made now.
 * @property {boolean} discreet Whether the opponent is looking at the same screen.
 * @property {boolean} over Whether choosing is over, for this turn or for good.
 */

/** @param {Action} choice */
const indexOf = (choice) => choice.type === "move" ? choice.slot : choice.member;

/** @type {(move: MoveView, user: CreatureView) => HTMLElement | null} */
function hint({ card: { id, hits, charges }, pp, forecast }, user) {
  // A move that is being charged has been paid for.
  const charging = charges && user.effects.some(({ remembered }) => remembered === id);
  if (!pp && !charging) return h("span.cr-hint.none", t("creatures.hint.no-pp"));
  if (!forecast || (!forecast.max && forecast.effectiveness)) return null;
  const { min, max, effectiveness } = forecast;
  const kind = verdict(effectiveness);
  return h(
    "span.cr-hint",
    { class: kind },
    t(`creatures.hint.${kind}`, { damage: span(min, max), times: multiplier(effectiveness) }),
    hits && !!max && ` · ${t("creatures.hint.hits", { hits: span(hits.least, hits.most), count: hits.most })}`,
  );
}

/**
 * @param {number} seat
 * @param {(choice: Action) => Promise<boolean>} send
 * @param {() => void} showDetails
 */
export function trainerControls(seat, send, showDetails) {
  const element = h("section.cr-controls", { class: seatClass(seat), "data-seat": seat });
  /** @type {ControlsState | null} */
  let state = null;
  const details = button(t("creatures.details"), showDetails, { kind: "quiet", icon: "book", small: true });
  set(details, { "aria-label": t("creatures.details") });

  /** @param {Action} choice */
  async function choose(choice) {
    if (!state?.open) return;
    // A ring left on the button would give the choice away.
    if (state.discreet && document.activeElement?.matches("button:hover")) {
      /** @type {HTMLElement} */ (document.activeElement).blur();
    }
    if (await send(choice)) animate(element.querySelector("header .badge") ?? element, { scale: [1, 1.25, 1] }, 250);
  }

  /**
   * A button where the seat is ours, and a plain box where it is not.
   * @param {ControlsState} state
   * @param {Action} choice
   * @param {import("warren/kit.js").Props} props
   * @param {import("warren/kit.js").Child[]} content
   */
  function option({ side, keys, open, discreet }, choice, props, ...content) {
    if (!keys) return h("div", props, content);
    /** @param {Action | null | undefined} other */
    const same = (other) => other?.type === choice.type && indexOf(other) === indexOf(choice);
    const [key, legal] = [keys[choice.type][indexOf(choice)], side.choices.some(same)];
    return h(
      "button",
      {
        ...props,
        type: "button",
        "data-key": key,
        "aria-keyshortcuts": key,
        "aria-disabled": !open || !legal,
        "data-barred": !legal && !!restriction(side),
        "aria-pressed": discreet ? null : same(side.choice),
        onclick: () => legal && choose(choice),
      },
      legal && h("kbd", { "aria-hidden": true }, key),
      content,
    );
  }

  /** @type {(state: ControlsState, move: MoveView | undefined, slot: number) => HTMLElement | false} */
  const moveTile = (state, move, slot) =>
    !move ? !state.keys && h("div.cr-move.unknown", t("creatures.unseen")) : option(
      state,
      { type: "move", slot },
      { class: "cr-move", style: tint(move.card.move_type.colour), title: phrase(move.card.about) },
      h("b", move.card.name),
      h("span.cr-line", typeChip(move.card.move_type), t("creatures.move.pp", { pp: move.pp, full: move.card.pp })),
      h("span.cr-figures", moveFigures(move.card)),
      hint(move, state.side.team[state.side.active]) ?? h("span.cr-about", phrase(move.card.about)),
    );

  /** @type {(state: ControlsState, creature: CreatureView | undefined, member: number) => HTMLElement} */
  function memberTile(state, creature, member) {
    if (!creature) return h("div.cr-member.unknown", t("creatures.unseen"));
    const { name, hp, max_hp: full, effects } = creature;
    const active = member === state.side.active && state.phase !== "leads";
    const status = phrase(effects.find(({ kind }) => kind === "status")?.name);
    return option(
      state,
      { type: "switch", member },
      { class: ["cr-member", active && "active", !hp && "out"] },
      crest(creature),
      h("b", name),
      h("span.meter", { style: healthLook(hp, full) }),
      h(
        "small",
        !hp ? t("creatures.out") : status || (active ? t("creatures.in-field") : t("creatures.hp", { hp, full })),
      ),
    );
  }

  /** @param {ControlsState} next */
  function draw(next) {
    state = next;
    const { side, phase, trainer, keys, open, over } = next;
    const moves = side.team[side.active]?.moves ?? {};
    const badge = side.ready
      ? h("span.badge.good", icon("check"), t(keys ? "creatures.ready.own" : "creatures.ready"))
      : h("span.badge", { class: open ? "accent" : "" }, t(open ? "creatures.choose" : "creatures.choosing"));
    const tiles = Array.from({ length: MAX_MOVES }, (_, slot) => moveTile(next, moves[slot], slot));
    const limit = keys && restriction(side);
    set(element, {
      "aria-label": trainer,
      "data-open": open,
      "data-ready": side.ready,
      "data-own": !!keys,
      "data-phase": phase,
    });
    fill(
      element,
      h("header", emblem(seat), h("h3", trainer), !over && side.asked && badge, details),
      !!limit && h("p.cr-limit", icon("lock"), limit),
      phase !== "leads" && h("div.cr-moves", tiles),
      h("div.cr-team", Array.from({ length: side.size }, (_, member) => memberTile(next, side.team[member], member))),
    );
  }

  /**
   * Takes a key if it is one of this trainer's.
   * @param {string} key
   */
  function press(key) {
    const choice = state?.side.choices.find((it) => state?.keys?.[it.type][indexOf(it)] === key);
    if (choice) choose(choice);
    return !!choice;
  }

  /** Takes no choices until it is next drawn. */
  function close() {
    if (state) draw({ ...state, open: false, over: true });
  }

  return { element, draw, press, close };
}
