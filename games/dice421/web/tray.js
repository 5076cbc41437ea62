// The three dice in play, and the controls of whoever has them.

/** @import { Action, Throw, TurnView } from "./dice421.d.ts" */
/** @import { Choice } from "warren/contract.d.ts" */
/** @import { Context, Types } from "./types.js" */
import { button, die, fill, h, icon, recall, remember, set, t, toggle } from "warren/kit.js";
import { title } from "./words.js";

const AUTO_ROLL = "dice421.auto-roll";

/** @param {Context} context */
export function tray({ send, ask, seats }) {
  /** The turn, while it is this device's to play. @type {TurnView | null} */
  let mine = null;
  let keep = [false, false, false];
  let oddsAsked = 0;
  /** Whether the focus was on the controls when they were last disabled, and so should come back to them. */
  let hadFocus = false;

  const dice = keep.map(() => die(0));
  const slots = dice.map(({ element }, index) =>
    h(
      "button.slot",
      { type: "button", onclick: () => flip(index) },
      element,
      h("span.tag", icon("lock"), t("dice421.kept")),
      h("kbd", { "aria-hidden": true }, index + 1),
    )
  );
  const [worth, odds] = [h("p.worth"), h("p.odds")];
  const roll = button(t("dice421.roll"), throwDice, { kind: "primary", key: "R" });
  const stand = button(t("dice421.stand"), keepAll, { key: "S" });
  const controls = h("div.controls", { hidden: !seats.length }, h("div.row", roll, stand), odds);
  const element = h("div.tray", h("div.slots", slots), worth, controls);
  const autoRoll = toggle({
    label: t("dice421.auto"),
    value: recall(AUTO_ROLL, false),
    onChange(on) {
      remember(AUTO_ROLL, on);
      // The game's keys are not heard while the focus is on a field.
      autoRoll.querySelector("input")?.blur();
      if (on && mine && !mine.hand) throwDice();
    },
  });
  autoRoll.hidden = !seats.length;

  /** @param {Action} action */
  async function play(action) {
    const turn = mine;
    offer(null);
    if (!await send(action) && !mine) offer(turn);
  }

  function throwDice() {
    if (mine && !roll.disabled) play(mine.hand ? { type: "reroll", keep } : { type: "roll" });
  }

  function keepAll() {
    if (mine?.may_stand) play({ type: "stand" });
  }

  /** @param {number} index */
  function flip(index) {
    if (!mine?.hand) return throwDice();
    keep = keep.with(index, !keep[index]);
    offer(mine);
  }

  function drawKeeps() {
    slots.forEach((slot, index) => set(slot, { "aria-pressed": keep[index] }));
  }

  /**
   * Enables the controls for a turn, or disables them.
   * @param {TurnView | null} turn
   */
  function offer(turn) {
    if (mine && !turn) hadFocus = element.contains(document.activeElement);
    mine = turn;
    const thrown = keep.filter((kept) => !kept).length;
    slots.forEach((slot) => slot.disabled = !turn);
    drawKeeps();
    roll.disabled = !turn || (!!turn.hand && thrown === 0);
    stand.disabled = !turn?.may_stand;
    element.classList.toggle("live", !!turn?.hand);
    if (turn) {
      roll.firstChild?.replaceWith(h("span", t(turn.hand ? "dice421.reroll" : "dice421.roll", { count: thrown })));
    }
    if (turn && hadFocus && document.activeElement === document.body) roll.focus({ preventScroll: true });
    showOdds(turn, thrown);
  }

  /**
   * @param {TurnView | null} turn
   * @param {number} thrown
   */
  async function showOdds(turn, thrown) {
    const asked = ++oddsAsked;
    if (!turn?.hand) return fill(odds);
    if (thrown === 0) return fill(odds, t(turn.may_stand ? "dice421.all-kept" : "dice421.must-throw"));
    // The odds are optional, and the turn may well have ended by the time they are asked for.
    const answer = await ask({ type: "odds", keep }).catch(() => null);
    if (asked !== oddsAsked || answer?.type !== "odds") return;
    const chance = (/** @type {string} */ key, /** @type {number} */ ways) =>
      h("span", t(key), " ", h("b", t("dice421.percent", { value: 100 * ways / answer.ways })));
    fill(
      odds,
      chance("dice421.odds.better", answer.better),
      typeof answer.lead === "number" && chance("dice421.odds.lead", answer.lead),
      chance("dice421.odds.top", answer.four_two_one),
    );
  }

  /** @param {Throw | null | undefined} hand */
  function lay(hand) {
    dice.forEach((it, index) => it.show(hand?.dice[index] ?? 0));
    const combination = hand?.combination;
    element.classList.toggle("blank", !hand);
    set(worth, { "data-kind": combination?.kind });
    fill(
      worth,
      combination &&
        [h("b", title(combination)), h("span", h("i.coin"), t("dice421.tokens", { count: combination.tokens }))],
    );
  }

  /**
   * @param {Throw | null | undefined} hand What lies on the table.
   * @param {TurnView | null} turn The turn, if this device is to play it.
   * @param {boolean} fresh Whether the dice may have changed, so that a choice of keeps is out of date.
   */
  function show(hand, turn, fresh) {
    if (fresh) keep = hand?.kept ?? [false, false, false];
    lay(hand);
    offer(turn);
    if (turn && !turn.hand && autoRoll.querySelector(":checked")) throwDice();
  }

  /**
   * @param {Throw} hand
   * @param {number} pace The share of its usual time that the throw takes.
   */
  async function tumble(hand, pace) {
    keep = hand.kept;
    offer(null);
    fill(worth);
    element.classList.remove("blank");
    await Promise.all(dice.map((it, index) => keep[index] || it.roll(hand.dice[index], pace * (460 + 60 * index))));
    lay(hand);
  }

  /** @param {KeyboardEvent} event */
  function press({ key, repeat }) {
    if (!mine || repeat) return false;
    if (["1", "2", "3"].includes(key)) flip(Number(key) - 1);
    else if (["r", " "].includes(key.toLowerCase())) throwDice();
    else if (key.toLowerCase() === "s") keepAll();
    else return false;
    return true;
  }

  /** @param {Choice<Types> | null} choice */
  function showChoice(choice) {
    const action = choice?.actions[0];
    keep = action?.type === "reroll" ? action.keep : keep.map(() => action?.type === "stand");
    drawKeeps();
    set(element, { "data-choice": choice && (choice.better ? "better" : "played") });
  }

  return { element, autoRoll, showChoice, show, tumble, press };
}
