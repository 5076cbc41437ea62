// A turn in a review, in words and on the map. Both dwell on the troops whose orders differ in the other turn.

/** @import { Choice, MatchDetails } from "warren/contract.d.ts" */
/** @import { Action, Position, Troop, View } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */
/** @import { Scene } from "./scene.js" */
import { fill, s, seatClass, t } from "warren/kit.js";
import { drawFigure } from "./art/figures.js";
import { keyOf, nameOf, same } from "./ground.js";
import { BRACKETS, SIGHTS } from "./marks.js";
import { statsOf, troopName } from "./words.js";

const MAX_SENTENCES = 3;
/** How far from the middle of a cell a line begins and ends, so as not to cover what stands there. */
const CLEARANCE = 34;
const ARROWHEAD = "M8 0L-24-20v40z";

/** @typedef {{ troop: Troop, to: Position, target?: Troop }} Order All that one troop does in a turn. */

/**
 * By each troop's key, in the order that they were given.
 * @param {Action[]} actions
 * @param {number} seat
 * @param {View} view
 */
function ordersOf(actions, seat, view) {
  /** @type {Map<string, Order>} */
  const orders = new Map();
  const standing = actions.filter((_, index) => actions[index + 1]?.type !== "take-back");
  for (const action of standing) {
    if (action.type !== "move" && action.type !== "attack") continue;
    const key = keyOf({ seat, id: action.troop });
    const order = orders.get(key) ?? idle(view.troops[key]);
    if (action.type === "move") order.to = action.to;
    else order.target = view.troops[keyOf({ seat: 1 - seat, id: action.target })];
    orders.set(key, order);
  }
  return orders;
}

/** @type {(troop: Troop) => Order} */
const idle = (troop) => ({ troop, to: troop.at });

/**
 * Each order of a turn beside the same troop's in the other turn. A troop that only the other uses is idle in this one.
 * @param {Choice<Types>} choice
 * @param {View} view
 */
function compare({ seat, actions, other }, view) {
  const [own, others] = [actions, other].map((it) => ordersOf(it, seat, view));
  const pairs = [...new Set([...own.keys(), ...others.keys()])].map((key) => {
    const [order, instead] = [own, others].map((orders) => orders.get(key) ?? idle(view.troops[key]));
    return { order, instead, differs: order.target !== instead.target || !same(order.to, instead.to) };
  });
  // If no troop does anything else, it is the order of the attacks that matters.
  const isReordered = !pairs.some(({ differs }) => differs);
  return isReordered ? pairs.map((pair) => ({ ...pair, differs: Boolean(pair.order.target) })) : pairs;
}

/** @param {Order} order */
function sentence({ troop, to, target }) {
  const params = { troop: troopName(troop), at: nameOf(to), target: target ? troopName(target) : "" };
  if (same(to, troop.at)) return t(target ? "tactics.choice.attacks" : "tactics.choice.stays", params);
  return t(target ? "tactics.choice.moves-attacks" : "tactics.log.moved", params);
}

/**
 * @param {Choice<Types>} choice
 * @param {MatchDetails<Types> & { view: View }} context
 */
export function describeChoice(choice, { view, facts }) {
  const pairs = compare(choice, view);
  const changed = pairs.filter(({ differs }) => differs);
  /** The same in both turns, so that both speak of the same troops. @param {typeof changed[number]} pair */
  function weight({ order: { troop, target }, instead }) {
    const { attack, full_life } = statsOf(facts, troop.kind);
    return attack * troop.life / full_life * (target === instead.target ? 1 : 3);
  }
  const ranked = [...changed].sort((a, b) =>
    weight(b) - weight(a) || keyOf(a.order.troop).localeCompare(keyOf(b.order.troop))
  );
  const told = changed.filter((pair) => ranked.indexOf(pair) < MAX_SENTENCES).map(({ order }) => sentence(order));
  const count = changed.length - told.length;
  if (count) return [...told, t("tactics.choice.more", { count })];
  return choice.better && pairs.length > changed.length ? [...told, t("tactics.choice.rest")] : told;
}

/**
 * Gives the function that draws a choice on a view, or with none clears the marks.
 * @param {Scene} scene
 */
export function choiceMarks(scene) {
  const layer = s("g.tx-choice");
  scene.over.before(layer);
  const on = (/** @type {Position} */ at) => ({ style: { translate: scene.place(at) } });
  const stroke = (/** @type {string} */ d) => [s("path.tx-edge", { d }), s("path.tx-line", { d })];

  /**
   * @param {Position} from
   * @param {Position} to
   */
  function line(from, to) {
    const [a, b] = [from, to].map((at) => scene.ground.centre(at));
    const [end, angle] = [Math.hypot(b.x - a.x, b.y - a.y) - CLEARANCE, Math.atan2(b.y - a.y, b.x - a.x)];
    return { end, style: { translate: scene.place(from), rotate: `${angle}rad` } };
  }

  /** @param {Order} order */
  function march({ troop, to, target }) {
    const { end, style } = line(troop.at, to);
    const scale = `${Math.sign((target?.at.x ?? to.x) - troop.at.x) || 1} 1`;
    return [
      s("g.tx-ghost", { class: seatClass(troop.seat), style: { ...on(to).style, scale } }, drawFigure(troop.kind)),
      s(
        "g",
        { style },
        stroke(`M${CLEARANCE / 2} 0H${end - 20}`),
        s("path.tx-arrowhead", { d: ARROWHEAD, style: { translate: `${end}px 0` } }),
      ),
    ];
  }

  /**
   * @param {Position} from
   * @param {Troop} target
   */
  function shot(from, target) {
    const { end, style } = line(from, target.at);
    return s("g.tx-shot", s("g", { style }, stroke(`M${CLEARANCE} 0H${end}`)), s("g", on(target.at), stroke(SIGHTS)));
  }

  /** @param {{ order: Order, differs: boolean }} pair */
  function draw({ order, differs }) {
    const { troop, to, target } = order;
    return s(
      "g.tx-order",
      { "data-differs": differs },
      same(to, troop.at) ? s("g.tx-shot", on(to), stroke(BRACKETS)) : march(order),
      target && shot(to, target),
    );
  }

  /**
   * @param {Choice<Types> | null} choice
   * @param {View} view
   */
  return function show(choice, view) {
    const pairs = choice ? compare(choice, view) : [];
    const changed = pairs.filter(({ differs }) => differs);
    layer.classList.toggle("tx-played", choice?.better === false);
    fill(layer, [...pairs.filter(({ differs }) => !differs), ...changed].map(draw));
    scene.reveal(...changed.flatMap(({ order: { troop, to, target } }) => [troop.at, target?.at ?? to, to]));
  };
}
