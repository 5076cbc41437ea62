// The bar under the map: what is being waited for, and the player's controls.

/** @import { MatchContext } from "warren/contract.d.ts" */
/** @import { ButtonStyle, Child } from "warren/kit.js" */
/** @import { Action, Battle, Hand, RollOdds, View } from "./invasion.d.ts" */
/** @import { Plan } from "./plan.js" */
/** @import { Types } from "./common.js" */
import { button, choice, emblem, groupBy, h, seatClass, t } from "warren/kit.js";
import { cardFace } from "./cards.js";
import { COLOURS, percent } from "./common.js";

/** @typedef {{ title: string, hint?: string, controls?: Child }} Orders */
/** @typedef {{ view: View, plan: Plan, context: MatchContext<Types> }} OrdersState */

/**
 * A button that a key presses too.
 * @param {string} name Names it for its key, and keeps the focus on it when its label changes.
 * @param {string} label
 * @param {() => unknown} onPress
 * @param {ButtonStyle} look
 */
const command = (name, label, onPress, look) =>
  button(label, onPress, {
    ...look,
    props: { "data-key": name, "aria-keyshortcuts": look.key === "Esc" ? "Escape" : look.key, ...look.props },
  });

/** @type {(state: OrdersState, action: Action) => () => Promise<boolean>} */
const sending = ({ context }, action) => () => context.send(action);

/**
 * @param {OrdersState} state
 * @param {number | null} seat Who can act now.
 * @returns {Orders}
 */
export function orders(state, seat) {
  const { phase, battle, players } = state.view.play;
  if (seat === null) return { title: waitingFor(state) };
  if (phase === "colours") return colours(state);
  if (battle) return phase === "defend" ? defence(state, battle) : movingIn(state, battle);
  const { hand, reserve } = players[seat];
  if (phase === "reinforce" && hand?.sets.length) return trading(state, hand, reserve);
  if (phase !== "attack") return placing(state, reserve);
  const { from, to, mode } = state.plan;
  if (from === null || to === null) return picking(state);
  return mode === "attack" ? attacking(state, from, to) : fortifying(state, from, to);
}

/** @param {OrdersState} state */
function waitingFor({ view: { board, play: { phase, turn, battle } }, context: { name } }) {
  if (battle) {
    const chooser = name(phase === "defend" ? battle.defender : battle.attacker);
    return t(`invasion.waiting.${phase}`, { name: chooser, to: board.territories[battle.to].name });
  }
  return t(`invasion.waiting.${phase}`, { name: name(turn ?? 0) });
}

/** @type {(state: OrdersState) => Orders} */
const colours = (state) => ({
  title: t("invasion.colours.title"),
  controls: COLOURS.map((colour, index) => {
    const look = { disabled: !state.view.play.free_colours.includes(colour), key: `${index + 1}` };
    const swatch = command(
      colour,
      t(`invasion.colour.${colour}`),
      sending(state, { type: "choose-colour", colour }),
      look,
    );
    swatch.classList.add("swatch", seatClass(index));
    swatch.prepend(emblem(index));
    return swatch;
  }),
});

/** @type {(state: OrdersState, reserve: number) => Orders} */
const placing = (state, reserve) => ({
  title: t("invasion.place.title", { count: reserve }),
  hint: t(
    state.view.options.clocks === false
      ? "invasion.place.untimed"
      : state.view.play.phase === "placement"
      ? "invasion.place.opening"
      : "invasion.place.hint",
  ),
  controls: [
    choice({
      label: t("invasion.place.handful"),
      options: [[1, "1"], [3, "3"], [5, "5"], [Infinity, t("invasion.place.all")]],
      value: state.plan.handful,
      onChange: (handful) => state.plan.handful = handful,
    }),
    command("spread", t("invasion.place.spread"), sending(state, { type: "spread" }), { key: "S" }),
  ],
});

/** @type {(state: OrdersState, hand: Hand, reserve: number) => Orders} */
function trading(state, { sets, full }, reserve) {
  const { plan, view: { play } } = state;
  const cards = sets[plan.set % sets.length];
  const label = t("invasion.trade", { armies: play.next_set ?? 0 });
  const trade = command("trade", label, sending(state, { type: "trade", cards }), { kind: "primary", key: "T" });
  trade.prepend(h("span.faces", cards.map(cardFace)));
  const another = sets.length > 1 &&
    command("another-set", t("invasion.trade.another"), () => plan.offerNextSet(), { icon: "redo", iconOnly: !full });
  if (full) return { title: t("invasion.trade.title"), hint: t("invasion.trade.full"), controls: [trade, another] };
  const { title, controls } = placing(state, reserve);
  return { title, hint: t("invasion.trade.hint"), controls: [trade, another, controls] };
}

/** @type {(state: OrdersState, battle: Battle) => Orders} */
function movingIn({ view: { board, holdings }, context }, { from, to, keep, assault }) {
  const [home, there] = [from, to].map((id) => holdings[id].armies);
  // The armies that an assault kept back were meant to stay.
  let armies = Math.max(1, home - (assault ? keep : 1));
  const split = (/** @type {number} */ moved) =>
    [[from, home - moved], [to, there + moved]].map(([id, count]) =>
      t("invasion.force", { name: board.territories[id].name, count })
    ).join(" → ");
  const move = (/** @type {number} */ armies) => context.send({ type: "move-in", armies });
  return {
    title: t("invasion.move-in.title", { to: board.territories[to].name }),
    hint: t("invasion.move-in.hint"),
    controls: [
      slider("more", armies, home - 1, (value) => armies = value, split),
      command("move-in", t("invasion.move-in"), () => move(armies), { kind: "primary", icon: "flag", key: "M" }),
      command("stay", t("invasion.move-in.none"), () => move(0), { key: "N" }),
    ],
  };
}

/** @type {(state: OrdersState, battle: Battle) => Orders} */
function defence(state, { attacker, from, to, assault }) {
  const { board, holdings } = state.view;
  const places = { from: board.territories[from].name, to: board.territories[to].name };
  return {
    title: t(assault ? "invasion.defend.assault" : "invasion.defend.attack", {
      name: state.context.name(attacker),
      ...places,
    }),
    hint: t("invasion.defend.hint", { ...places, theirs: holdings[from].armies, yours: holdings[to].armies }),
    controls: [2, 1].map((dice) =>
      command(`defend-${dice}`, t("invasion.defend.dice", { count: dice }), sending(state, { type: "defend", dice }), {
        kind: dice === 2 ? "primary" : "plain",
        icon: "shield",
        key: `${dice}`,
      })
    ),
  };
}

/** @type {(state: OrdersState) => Orders} */
function picking(state) {
  const { plan, view } = state;
  const ends = plan.mode === "attack" ? plan.moves?.targets : plan.moves?.routes;
  const step = plan.from === null ? "from" : ends?.length === 0 ? "nowhere" : "to";
  /** @type {(mode: Plan["mode"], icon: ButtonStyle["icon"], key: string) => HTMLElement} */
  const modeButton = (mode, icon, key) =>
    command(mode, t(`invasion.${mode}`), () => plan.switchTo(mode), {
      icon,
      key,
      props: { "aria-pressed": plan.mode === mode },
    });
  return {
    title: t(`invasion.${plan.mode}.${step}`, { from: view.board.territories[plan.from ?? 0].name }),
    hint: t(`invasion.${plan.mode}.hint`),
    controls: [modeButton("attack", "sword", "A"), modeButton("fortify", "flag", "F"), endTurn(state)],
  };
}

/** @param {OrdersState} state */
const endTurn = (state) =>
  command("end-turn", t("invasion.end-turn"), sending(state, { type: "end-turn" }), { icon: "check", key: "E" });

/** @param {Plan} plan */
const backButton = (plan) =>
  command("back", t("invasion.back"), () => plan.back(), { kind: "quiet", icon: "close", iconOnly: true, key: "Esc" });

/**
 * A number from 1 to `max`, with a slider.
 * @param {string} name
 * @param {number} value
 * @param {number} max
 * @param {(value: number) => unknown} onChange
 * @param {(value: number) => string} [words]
 */
function slider(name, value, max, onChange, words = (count) => t(`invasion.${name}`, { count })) {
  const label = h("span.label", words(value));
  const input = h("input", { type: "range", min: 1, max, value, disabled: max < 2, "data-key": name });
  input.addEventListener("input", () => label.textContent = words(input.valueAsNumber));
  input.addEventListener("change", () => onChange(input.valueAsNumber));
  return h("label.field.slider", { class: `slider-${name}` }, label, input);
}

/** @type {(state: OrdersState, from: number, to: number) => Orders} */
function attacking(state, from, to) {
  const { plan, view: { board, holdings } } = state;
  const { odds, moves, keep } = plan;
  const [source, target] = [from, to].map((id) =>
    t("invasion.force", { name: board.territories[id].name, count: holdings[id].armies })
  );
  const title = t("invasion.attack.title", { from: source, to: target });
  if (!odds || !moves) return { title, controls: backButton(plan) };
  const chance = percent(odds.assault.win, 1);
  const assault = sending(state, { type: "assault", from, to, keep });
  const rolls = [...groupBy(odds.rolls, ({ armies }) => armies)].map(([armies, outcomes]) => {
    const roll = sending(state, { type: "attack", from, to, armies });
    const element = command(`roll-${armies}`, t("invasion.roll", { count: armies }), roll, { key: `${armies}` });
    element.classList.add("roll");
    element.title = outcomes.map((it) => t(`invasion.outcome.${verdict(it)}`, { chance: percent(it.chance, 1) })).join(
      ", ",
    );
    element.append(
      h(
        "small",
        outcomes.map((it) =>
          h("span", { class: verdict(it) }, t(`invasion.outcome.short.${verdict(it)}`, { chance: percent(it.chance) }))
        ),
      ),
    );
    return element;
  });
  return {
    title,
    hint: t(odds.assault.exact ? "invasion.odds" : "invasion.odds.about", { chance, count: odds.blue }),
    controls: [
      command("assault", t("invasion.assault", { chance }), assault, { kind: "primary", icon: "sword", key: "A" }),
      slider("keep", keep, moves.spare, (value) => plan.keepBack(value)),
      h("div.rolls", rolls),
      backButton(plan),
    ],
  };
}

/** @param {RollOdds} outcome */
const verdict = ({ attacker_lost, defender_lost }) => !attacker_lost ? "win" : defender_lost ? "split" : "lose";

/** @type {(state: OrdersState, from: number, to: number) => Orders} */
function fortifying({ plan, view: { board }, context }, from, to) {
  const move = () => context.send({ type: "fortify", from, to, armies: plan.armies });
  return {
    title: t("invasion.fortify.title", { from: board.territories[from].name, to: board.territories[to].name }),
    hint: t("invasion.fortify.hint"),
    controls: [
      slider("move", plan.armies, plan.moves?.spare ?? 1, (value) => plan.armies = value),
      command("march", t("invasion.fortify.go"), move, { kind: "primary", icon: "flag", key: "F" }),
      backButton(plan),
    ],
  };
}
