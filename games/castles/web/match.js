// Castles in a match: what is chosen and aimed at, and the orders that come of it.

/** @import { Board } from "warren/contract.d.ts" */
/** @import { Kind, View } from "./castles.d.ts" */
/** @import { Direction } from "./model.js" */
/** @import { Party, Preset } from "./parties.js" */
/** @import { Context, Moment, Types } from "./types.js" */
import { h, onKeys, playSound, t, toast } from "warren/kit.js";
import { board } from "./board.js";
import { feed } from "./feed.js";
import { beside, campOf, KINDS, least, total, zoneName, zonesOf } from "./model.js";
import { TRAINING_KEYS, zonePanel } from "./panel.js";
import { availableParty, journeys, PRESETS, route } from "./parties.js";
import { sounds } from "./sound.js";
import { status } from "./status.js";
import { listed } from "./words.js";

/** @type {Record<string, Direction | undefined>} */
const LOOK_KEYS = { ArrowUp: "north", ArrowLeft: "west", ArrowDown: "south", ArrowRight: "east" };
/** By position, so that they form a cross on any keyboard. @type {Record<string, Direction | undefined>} */
const SEND_KEYS = { KeyW: "north", KeyA: "west", KeyS: "south", KeyD: "east" };

/**
 * The board's size comes with the first view, so nothing is built before it.
 * @param {HTMLElement} root
 * @param {Context} context
 * @returns {Board<Types>}
 */
export function mount(root, context) {
  /** @type {Board<Types> | undefined} */
  let opened;
  const soundOf = sounds(context.seats);
  return {
    update(view, events, moment) {
      if (moment.animate) events.flatMap((event) => soundOf(event) ?? []).forEach((sound) => playSound(sound));
      return (opened ??= open(root, context, view, moment)).update(view, events, moment);
    },
    soundOf,
    destroy: () => opened?.destroy?.(),
  };
}

/**
 * @param {HTMLElement} root
 * @param {Context} context
 * @param {View} view
 * @param {Moment} moment
 * @returns {Board<Types>}
 */
function open(root, { name, send, ask }, view, moment) {
  /** The player whose fog this is; in a replay, too. */
  const viewerSeat = () => typeof moment.viewer === "number" ? moment.viewer : null;
  let zone = zonesOf(view, viewerSeat())[0] ?? 0;
  /** @type {Preset | Party} */
  let choice = "one";
  /** @type {{ to: number, forecast: string } | null} */
  let aimed = null;
  /** Whether the choice has just been made, and so is put into words. */
  let justChosen = false;

  const travel = journeys(send);
  const map = board(view.grid, { name, select, aim, send: dispatch });
  const [details, news, strip] = [zonePanel({ name, train, choose }), feed(name, select), status()];
  root.append(h("div.realm", strip.element, map.element, details.element, news.element));

  const commanded = () => moment.canAct ? campOf(view, zone, moment.seat) : undefined;

  function draw() {
    const [seat, commands] = [viewerSeat(), !!commanded()];
    const routes = [...travel.routes(), ...aimed && commands ? [route(view, seat, zone, aimed.to)] : []];
    map.show(view, { seat, zone, commands, routes });
    details.show(view, { seat, zone, commands, choice });
    strip.show(view, seat, notice());
  }

  function notice() {
    const camp = commanded();
    if (aimed && camp) {
      const { people, carry } = availableParty(choice, camp, view);
      const params = { people: listed(people), goods: listed(carry), zone: zoneName(view.grid, aimed.to) };
      const order = total(people)
        ? t(total(carry) ? "castles.aim.carrying" : "castles.aim", params)
        : t("castles.nobody");
      return `${order} ${aimed.forecast}`;
    }
    if (justChosen && typeof choice === "string") return t(`castles.preset.${choice}.hint`);
    if (moment.viewer === "spectator") return t("castles.spectating");
    if (moment.viewer === "hindsight") return t("castles.hindsight");
    return view.out[moment.viewer] ? t("castles.out") : "";
  }

  /** @param {number} next */
  function select(next) {
    if (next !== zone) aimed = null;
    zone = next;
    justChosen = false;
    draw();
  }

  /** @param {Preset | Party} next */
  function choose(next) {
    choice = next;
    justChosen = Boolean(commanded());
    draw();
  }

  /** @param {number | null} to */
  async function aim(to) {
    if (to === aimed?.to) return;
    const camp = commanded();
    const target = aimed = to === null || to === zone ? null : { to, forecast: "" };
    draw();
    if (!target || !camp || !view.zones[target.to]?.holder) return;
    // A forecast is optional, and the people that it is about may be gone by the time it is asked for.
    const query = { from: zone, to: target.to, people: availableParty(choice, camp, view).people };
    const answer = await ask({ type: "forecast", ...query }).catch(() => null);
    if (answer?.type !== "forecast" || !answer.outcome) return;
    const { survivors, enemies } = answer.outcome;
    target.forecast = t(survivors ? "castles.forecast.win" : "castles.forecast.loss", { count: survivors || enemies });
    draw();
  }

  /** @param {number} to */
  function dispatch(to) {
    const camp = commanded();
    if (!camp || to === zone) return;
    const party = availableParty(choice, camp, view);
    justChosen = false;
    if (!total(party.people)) return toast(t("castles.nobody"));
    // Those fleeing a battle do not wait for the rest of their party.
    const fleeing = view.zones[zone].rivals ? least(party.people, camp.command?.ready ?? {}) : {};
    travel.begin(total(fleeing) ? { ...party, people: fleeing } : party, route(view, camp.seat, zone, to));
    travel.advance(view, camp.seat);
    draw();
  }

  /**
   * @param {Kind} kind
   * @param {number} most
   */
  function train(kind, most) {
    const command = commanded()?.command;
    // With none to be had, asking for one has the server say why.
    if (command) send({ type: "train", zone, kind, count: Math.min(most, command.trainable[kind] ?? 1) });
  }

  /** @param {KeyboardEvent} event */
  function press({ key, code, shiftKey, repeat }) {
    const [look, march] = [LOOK_KEYS[key], SEND_KEYS[code] ?? (shiftKey ? LOOK_KEYS[key] : undefined)];
    const preset = /** @type {Preset[]} */ (Object.keys(PRESETS))[Number(code.replace("Digit", "")) - 1];
    const kind = KINDS.find((it) => TRAINING_KEYS[it] === key.toUpperCase());
    const own = zonesOf(view, viewerSeat());
    // For those who only watch, the arrows go on scrolling the page unless the focus is on the board.
    if (moment.seat === null && !map.element.contains(document.activeElement)) return false;
    if (march) !repeat && dispatch(beside(view.grid, zone, march) ?? zone);
    else if (look) select(beside(view.grid, zone, look) ?? zone);
    else if (preset) choose(preset);
    else if (kind) !repeat && train(kind, shiftKey ? Infinity : 1);
    else if (key.toLowerCase() === "n") select(own.find((it) => it > zone) ?? own[0] ?? zone);
    else if (key === "Escape") travel.halt();
    else return false;
    return true;
  }

  return {
    update(next, events, now) {
      const wasThere = campOf(view, zone, viewerSeat());
      [view, moment] = [next, now];
      if (wasThere && !campOf(view, zone, viewerSeat())) {
        // When the last person leaves, the choice goes with them.
        const march = wasThere.command?.marches?.at(-1);
        if (march) [zone, aimed] = [march.to, null];
      }
      if (moment.seat !== null) travel.follow(events, view, moment.seat);
      if (moment.seat !== null && moment.canAct) travel.advance(view, moment.seat);
      draw();
      news.add(events, view);
      if (moment.animate) map.play(events, view);
    },
    destroy: onKeys(press),
  };
}
