// Animates a turn, event by event. It only paints over the field: the view is drawn afresh when it is done.

/** @import { Sound } from "warren/contract.d.ts" */
/** @import { Event, View } from "./creatures.d.ts" */
/** @import { arena } from "./arena.js" */
import { animate, h, playSound, t, wait } from "warren/kit.js";
import { multiplier, phrase, signed, tint } from "./common.js";
import { verdict } from "./describe.js";

/** How long each event is shown. */
const EVENT_MS = 380;

/** @type {Partial<Record<Event["type"], Sound>>} */
const SOUNDS = { entered: "move", used: "move", hit: "hit", absorbed: "hit" };

/** @param {Event} event */
export const soundOf = (event) => SOUNDS[event.type];

/**
 * @param {ReturnType<typeof arena>} field
 * @param {Event} event
 * @param {View} view The view after the whole turn.
 * @param {View} before
 * @param {Event} [next]
 * @returns {Promise<void> | undefined}
 */
export function playEvents(field, event, view, before, next) {
  const seat = "seat" in event ? event.seat : "place" in event && "seat" in event.place ? event.place.seat : 0;
  const { element, spot, figure, shield, setCreature, setHealth, setShield } = field.corners[seat];
  const facing = element.classList.contains("far") ? -1 : 1;

  /** @type {(text: string, kind: string, colour?: string) => void} */
  const float = (text, kind, colour) => {
    const label = h("span.cr-float", { class: kind, style: colour ? tint(colour) : {} }, text);
    spot.append(label);
    const frames = { translate: ["0 10px", "0 -14px", "0 -38px"], opacity: [0, 1, 1, 0], scale: [0.7, 1.1, 1] };
    animate(label, frames, 1100).then(() => label.remove());
  };
  /** @type {(colour: string | undefined, size: number) => void} */
  const burst = (colour, size) => {
    const ring = h("span.cr-burst", { style: tint(colour) });
    spot.append(ring);
    animate(ring, { scale: [0.3, size], opacity: [0.9, 0] }, { duration: 480, easing: "ease-out" }).then(() =>
      ring.remove()
    );
  };

  /** @type {(target: Element, hit: { amount: number, effectiveness: number, critical?: boolean }) => Promise<void>} */
  const strike = (target, { amount, effectiveness, critical }) => {
    const kind = verdict(effectiveness);
    const parts = [signed(-amount), kind !== "plain" && multiplier(effectiveness), critical && t("creatures.critical")];
    float(parts.filter(Boolean).join(" "), `harm ${kind}`);
    if (critical) burst("#ffd75e", 1.7);
    const shake = [0, -1, 0.7, -0.4, 0].map((step) =>
      `${step * facing * (kind === "strong" || critical ? 22 : 10)}px 0`
    );
    return animate(target, { translate: shake, filter: ["brightness(2.2)", "none"] }, EVENT_MS);
  };
  /** @param {number} id */
  const effectNumbered = (id) =>
    [view, before].flatMap((it) => Object.values(it.sides[seat].team)).flatMap(({ effects }) => effects)
      .find((it) => it.id === id);

  const sound = soundOf(event);
  if (sound) playSound(sound);
  switch (event.type) {
    case "entered": {
      const [now, then] = [view, before].map((it) => it.sides[seat].team[event.member]);
      setCreature(then ?? { ...now, hp: now.max_hp, effects: [] });
      return animate(
        figure,
        { translate: [`${-facing * 140}px -30px`, "0 0"], opacity: [0, 1], scale: [0.4, 1] },
        EVENT_MS,
      );
    }
    case "used": {
      const known = Object.values(view.sides[seat].team).flatMap(({ moves }) => Object.values(moves));
      const card = known.find(({ card }) => card.name === event.name)?.card;
      burst(card?.move_type.colour, 1.5);
      if (card?.charges && next?.type === "began" && next.remembered === card.id) {
        return animate(figure, { scale: [1, 0.82, 1], filter: ["none", "brightness(1.8)", "none"] }, EVENT_MS * 1.4);
      }
      const lunge = { translate: ["0 0", `${-facing * 14}px 0`, `${facing * 70}px -8px`, "0 0"] };
      return animate(figure, event.category === "physical" ? lunge : { scale: [1, 0.9, 1.16, 1] }, EVENT_MS);
    }
    case "hit":
      setHealth(event.hp);
      return strike(figure, event);
    case "absorbed":
      setShield({ colour: effectNumbered(event.effect)?.colour, hp: event.hp });
      return strike(shield, event).then(() => void (shield.hidden ||= !event.hp));
    case "hits-counted":
      float(t("creatures.hint.hits", { hits: event.hits, count: event.hits }), "note");
      return wait(EVENT_MS);
    case "switch-asked":
      return animate(figure, { translate: ["0 0", `${-facing * 50}px -14px`, "0 0"] }, EVENT_MS);
    case "forced-out":
      return animate(
        figure,
        { translate: ["0 0", `${-facing * 220}px -50px`], rotate: ["0deg", `${-facing * 200}deg`], opacity: [1, 0] },
        EVENT_MS * 1.4,
      );
    case "item-triggered":
    case "item-lost":
      float(phrase(event.item), event.type === "item-lost" ? "note lost" : "note");
      return wait(EVENT_MS);
    case "hurt":
    case "healed":
      float(signed(event.type === "hurt" ? -event.amount : event.amount), event.type === "hurt" ? "harm" : "help");
      setHealth(event.hp);
      return wait(EVENT_MS);
    case "shifted":
    case "aim-shifted":
      float(`${t(`creatures.stat-short.${event.stat}`)} ${signed(event.by)}`, event.by > 0 ? "help" : "harm");
      return wait(EVENT_MS);
    case "triggered":
      float(event.ability, "note");
      return wait(EVENT_MS);
    case "blocked":
      burst("#ffffff", 1.3);
      return wait(EVENT_MS);
    case "began":
      if (event.place.type === "field") field.setField(view.field);
      else if (event.text) float(phrase(event.name), "note");
      if (effectNumbered(event.effect)?.hp) setShield({ colour: effectNumbered(event.effect)?.colour });
      return wait(event.text ? EVENT_MS : 0);
    case "knocked-out":
      return animate(
        figure,
        { rotate: ["0deg", `${-facing * 80}deg`], translate: ["0 0", "0 40px"], opacity: [1, 0] },
        EVENT_MS * 1.4,
      );
    case "failed":
    case "said":
      return wait(EVENT_MS);
  }
}
