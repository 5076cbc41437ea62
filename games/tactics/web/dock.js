// The cards under the map: the troop in hand, then what an attack would do or else the ground that is pointed at.

/** @import { MatchContext } from "warren/contract.d.ts" */
/** @import { Position, Troop } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */
/** @import { Ground } from "./ground.js" */
/** @import { Orders, Shot } from "./orders.js" */
import { button, emblem, fill, h, seatClass, t } from "warren/kit.js";
import { swatch } from "./art/picture.js";
import { portrait } from "./art/token.js";
import { keyOf, nameOf } from "./ground.js";
import { health } from "./scene.js";
import { bonusOf, brief, percent, points, statsOf, terrainName, troopName } from "./words.js";

/**
 * @param {MatchContext<Types>} context
 * @param {Ground} ground
 * @param {Orders} orders
 */
export function dock({ facts, name }, ground, orders) {
  const [left, right] = [h("div.tx-card"), h("div.tx-card")];
  const fire = () => orders.cursor && orders.press(orders.cursor, true);
  const halt = () => orders.troop && orders.give({ type: "wait", troop: orders.troop.id });
  const attack = button(t("tactics.attack"), fire, { kind: "primary", icon: "sword", props: { "data-act": "attack" } });
  const wait = button(t("tactics.wait"), halt, { key: "W", props: { "data-act": "wait" } });

  /**
   * @param {Troop} troop
   * @param {number} after The life that an attack would leave.
   */
  function lifeBar(troop, after = troop.life) {
    const full = statsOf(facts, troop.kind).full_life;
    const style = { "--life": troop.life / full, "--after": after / full };
    const figures = after === troop.life ? `${points(after)} / ${full}` : `${points(troop.life)} → ${points(after)}`;
    return h("div.tx-gauge", h("i", { style, "data-health": health(after / full) }), h("b", figures));
  }

  /**
   * @param {Troop} troop
   * @param {number} [after]
   * @param {Node} [note] In place of its figures.
   */
  function troopCard(troop, after, note) {
    const selected = keyOf(troop) === orders.selected;
    const stats = selected && orders.details || statsOf(facts, troop.kind);
    const stage = orders.view.acted?.[keyOf(troop)];
    const figures = /** @type {const} */ (["attack", "range", "movement"]).map((figure) =>
      h("span", t(`tactics.figure.${figure}`), " ", h("b", stats[figure]))
    );
    return [
      h("div.tx-frame", { class: seatClass(troop.seat) }, portrait(troop.kind, troop.seat)),
      h(
        "div.tx-facts",
        h("h3", emblem(troop.seat), troopName(troop), stage && h("span.badge", t(`tactics.stage.${stage}`))),
        lifeBar(troop, after),
        note ?? h("p", figures),
      ),
    ];
  }

  /** @param {Position} at */
  function groundCard(at) {
    const terrain = ground.terrainAt(at);
    const bonus = bonusOf(facts, terrain);
    const able = facts.kinds.filter(({ enters }) => terrain && enters.includes(terrain));
    const kinds = able.map(({ kind }) => t(`tactics.kind.${kind}`)).join(", ");
    const effect = t(orders.view.readings.bonus === "target" ? "tactics.bonus.target" : "tactics.bonus.striker");
    return [
      h("div.tx-frame", swatch(terrain)),
      h(
        "div.tx-facts",
        h("h3", terrainName(terrain), h("span.muted.small", nameOf(at))),
        h(
          "p",
          h("span", h("span.badge", { class: [bonus > 0 && "good", bonus < 0 && "bad"] }, percent(bonus)), " ", effect),
        ),
        h("p", able.length === facts.kinds.length ? t("tactics.open.all") : kinds || t("tactics.open.none")),
      ),
    ];
  }

  /** @param {Shot} shot */
  const dealt = ({ forecast: { damage, bonus, target_life } }) =>
    t(target_life ? "tactics.forecast.hit" : "tactics.forecast.kill", { damage: brief(damage), bonus: percent(bonus) });

  /** @param {Shot} shot */
  const taken = ({ forecast: { counter, own_life } }) =>
    t(!counter ? "tactics.forecast.safe" : own_life ? "tactics.forecast.counter" : "tactics.forecast.dies", {
      counter: brief(counter),
    });

  function hint() {
    const { moment, troop, view } = orders;
    if (!moment.canAct) return t("tactics.hint.watch");
    if (troop && troop.seat !== view.turn) return t("tactics.hint.threat");
    if (troop && view.acted?.[keyOf(troop)] !== "spent") return t("tactics.hint.order");
    return t(orders.ready.length ? "tactics.hint.select" : "tactics.hint.end");
  }

  /** A side at a glance. @param {number} seat */
  function armyCard(seat) {
    const troops = Object.values(orders.view.troops).filter((troop) => troop.seat === seat);
    const counts = facts.kinds.map(({ kind }) => ({
      kind,
      count: troops.filter((troop) => troop.kind === kind).length,
    }));
    const roster = counts.filter(({ count }) => count).map(({ kind, count }) =>
      h(
        "span",
        { role: "img", "aria-label": `${t(`tactics.kind.${kind}`)}: ${count}` },
        portrait(kind, seat),
        `×${count}`,
      )
    );
    return h("div.tx-facts", h("h3", emblem(seat), h("bdi", name(seat))), h("div.tx-roster", roster));
  }

  function draw() {
    const { troop, cursor, aim } = orders;
    const pointed = orders.occupant(cursor);
    const first = troop ?? pointed;
    if (troop && aim) {
      fill(left, troopCard(troop, aim.forecast.own_life, h("p.tx-forecast", taken(aim))));
      fill(right, troopCard(aim.target, aim.forecast.target_life, h("p.tx-forecast", dealt(aim))));
    } else {
      const at = cursor ?? troop?.at;
      fill(left, first ? troopCard(first) : armyCard(0));
      fill(right, pointed && pointed !== first ? troopCard(pointed) : at ? groundCard(at) : armyCard(1));
    }
    attack.hidden = !orders.commanding || !aim;
    wait.hidden = !orders.commanding || !attack.hidden;
    advice.hidden = orders.commanding;
    advice.textContent = hint();
  }

  /** What is under the cursor, for those who cannot see it. */
  function spoken() {
    const { cursor, aim } = orders;
    if (!cursor) return "";
    const [terrain, troop] = [ground.terrainAt(cursor), orders.occupant(cursor)];
    const stage = troop && orders.view.acted?.[keyOf(troop)];
    return [
      troop && t("tactics.spoken.troop", { name: name(troop.seat), troop: troopName(troop), life: brief(troop.life) }),
      stage && t(`tactics.stage.${stage}`),
      aim && `${dealt(aim)}. ${taken(aim)}`,
      orders.standAt(cursor)?.path.length && t("tactics.spoken.reachable"),
      orders.threat.some(({ from, length }) =>
        from.y === cursor.y && cursor.x >= from.x && cursor.x < from.x + length
      ) &&
      t("tactics.spoken.threatened"),
      `${terrainName(terrain)} ${percent(bonusOf(facts, terrain))}`,
      nameOf(cursor),
    ].filter(Boolean).join(". ");
  }

  const advice = h("p.muted.small");
  return { element: h("div.tx-dock", left, right, h("div.tx-deeds", advice, attack, wait)), draw, spoken };
}
