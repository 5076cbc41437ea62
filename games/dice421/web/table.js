// The table in a match: it plays each event out, then settles on the view.

/** @import { Board } from "warren/contract.d.ts" */
/** @import { Event, TurnView, View } from "./dice421.d.ts" */
/** @import { Context, Moment, Types } from "./types.js" */
import { emblem, fill, h, hintLine, onKeys, playSound, t, wait } from "warren/kit.js";
import { hint } from "./hints.js";
import { roundCard } from "./history.js";
import { ladder } from "./ladder.js";
import { playerArea } from "./player.js";
import { pass, pile } from "./tokens.js";
import { tray } from "./tray.js";
import { payment } from "./words.js";

const BEHIND_MS = 1200;
/** By the day one update may hold a whole charge, and the shell waits ten seconds at most. */
const MAX_SHOW_MS = 7000;
/** @type {Partial<Record<Event["type"], import("warren/contract.d.ts").Sound>>} */
const SOUNDS = { rolled: "dice", "tie-broken": "dice", paid: "move" };

/**
 * @param {HTMLElement} root
 * @param {Context} context
 * @returns {Board<Types>}
 */
export function mount(root, context) {
  const { name, about, facts } = context;
  const areas = about.players.map((_, seat) => playerArea(seat, name(seat)));
  const [pot, dice, rungs] = [pile("heap"), tray(context), ladder(facts)];
  const [phase, call, last] = [h("div.phase"), h("p.call"), h("div.last")];
  const advice = hintLine("dice421");
  const felt = h(
    "section.felt",
    h("p.goal", t("dice421.goal")),
    h("ul.places", { "data-count": areas.length }, areas.map((it) => it.element)),
    h("div.pot", h("div.bowl", pot.coins), h("p", t("dice421.pot"), " ", pot.total)),
    h("div.play", phase, call, dice.element),
  );
  root.append(h(
    "div.d421",
    felt,
    h("aside.panel", h("h3", t("dice421.ladder")), rungs.element),
    h(
      "div.under",
      advice.element,
      last,
      about.pace?.type === "daily" ? h("p.hint", t("dice421.daily")) : dice.autoRoll,
    ),
  ));

  /** @param {{ phase: string, round: number }} now */
  const showPhase = (now) =>
    fill(
      phase,
      h("b", t(`dice421.round.${now.phase}`, { round: now.round })),
      h("span", t(`dice421.aim.${now.phase}`)),
    );

  /**
   * @param {TurnView} turn
   * @param {boolean} own
   */
  function announceTurn({ seat, hand, throws, throws_left: count }, own) {
    const who = t(own && context.seats.length === 1 ? "dice421.turn.yours" : "dice421.turn", { name: name(seat) });
    const made = hand?.number ?? 0;
    const pips = Array.from({ length: made + count }, (_, index) => h("i", { class: [index < made && "spent"] }));
    const left = t(!throws ? "dice421.left.free" : made ? "dice421.left.more" : "dice421.left.exact", { count });
    fill(call, h("b", emblem(seat), who), h("span.throws", h("span", { "aria-hidden": true }, pips), left));
  }

  /**
   * @param {Event} event
   * @param {number} pace The share of their usual time that throws and pauses take.
   */
  async function play(event, pace) {
    const sound = SOUNDS[event.type];
    if (sound) playSound(sound);
    switch (event.type) {
      case "rolled":
        await dice.tumble(event, pace);
        areas[event.seat].showHand(event);
        return wait(pace * 400);
      case "tie-broken":
        fill(call, h("b", t(`dice421.tie.${event.purpose}`)));
        areas.forEach((it, seat) => it.activate(event.tosses.some((toss) => toss.seat === seat)));
        await Promise.all(event.tosses.map(({ seat, die }) => areas[seat].tieBreak(die)));
        return wait(700);
      case "judged":
        areas.forEach((it) => it.activate(false));
        areas[event.best].markAs("best");
        areas[event.worst].markAs("worst");
        return;
      case "paid": {
        fill(call, h("b", payment(event, name)));
        const from = typeof event.from === "number" ? areas[event.from].tokens : pot;
        await pass(felt, from, areas[event.to].tokens, event.tokens);
        return wait(pace * 450);
      }
      case "game-won":
        showWinner(event.seats);
        return wait(1200);
      case "round-began":
        areas.forEach((it) => it.clear());
        dice.show(null, null, true);
        showPhase(event);
    }
  }

  /** @param {number[]} seats */
  function showWinner(seats) {
    seats.forEach((seat) => areas[seat].markAs("winner"));
    fill(call, seats.map((seat) => h("b", emblem(seat), t("dice421.won", { name: name(seat) }))));
  }

  /**
   * @param {View} view
   * @param {Moment} moment
   */
  function draw(view, { canAct, seat, before, progress }) {
    const { turn, players } = view;
    const own = turn && canAct && turn.seat === seat ? turn : null;
    players.forEach((player, index) => areas[index].show(player, (view.options.wins ?? 1) > 1));
    areas.forEach((it, index) => it.activate(index === turn?.seat));
    pot.show(view.pot);
    rungs.show(players);
    showPhase(view);
    if (turn) announceTurn(turn, !!own);
    else {showWinner(players.flatMap((it, index) =>
        view.phase === "discharge" && !it.tokens && !it.left ? [index] : []
      ));}
    const lying = turn ? turn.hand : players.some((it) => it.hand) ? view.last?.throws.at(-1) : null;
    dice.show(lying, own, before?.turn !== turn);
    advice.show(context.seats.length && turn ? hint(view, own) : null);
    if (progress.result && context.seats.length && view.phase === "discharge") advice.finish();
    if (before?.last !== view.last) fill(last, view.last && roundCard(view.last, name, { brief: true }));
  }

  return {
    async update(view, events, moment) {
      // Bots throw faster than dice can be shown, so the table hurries when it falls behind.
      const pace = performance.now() - moment.receivedAt > BEHIND_MS ? 0.5 : 1;
      const end = performance.now() + MAX_SHOW_MS;
      for (const event of moment.animate ? events : []) if (performance.now() < end) await play(event, pace);
      draw(view, moment);
    },
    showChoice: dice.showChoice,
    soundOf: (event) => SOUNDS[event.type],
    destroy: onKeys(dice.press),
  };
}
