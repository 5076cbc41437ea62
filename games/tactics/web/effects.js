// Events, animated on the map. The view that follows them sets everything in its place.

/** @import { Sound } from "warren/contract.d.ts" */
/** @import { Event, Piece, Position } from "./tactics.d.ts" */
/** @import { Scene } from "./scene.js" */
import { animate, playSound, s, set, wait } from "warren/kit.js";
import { points } from "./words.js";

const STEP_MS = 95;
const BURST = "M0-44L9-17 31-31 19-8 45-2 19 9 30 33 7 19 0 44-9 19-33 30-19 7-45 0-18-9-29-33-8-19z";

/** @type {Partial<Record<Event["type"], Sound>>} */
const SOUNDS = { moved: "move", "taken-back": "move", struck: "hit" };

/** @param {Event} event */
export const soundOf = (event) => SOUNDS[event.type];

/**
 * @param {Scene} scene
 * @param {Event} event
 */
export async function playEvents(scene, event) {
  if (event.type === "moved") await march(scene, event.troop, [event.troop.at, ...event.path], STEP_MS);
  if (event.type === "taken-back") {
    await march(scene, event.troop, [event.troop.at, ...event.path].reverse(), STEP_MS / 2);
  }
  if (event.type === "struck") await strike(scene, event);
  if (event.type === "destroyed") await destroy(scene, event.troop);
}

/**
 * @param {Scene} scene
 * @param {Piece} troop
 * @param {Position[]} cells
 * @param {number} stepMs
 */
async function march(scene, troop, cells, stepMs) {
  const end = cells[cells.length - 1];
  scene.reveal(cells[0], end);
  const token = scene.token(troop);
  if (!token || cells.length < 2) return;
  token.parentNode?.append(token);
  face(token, cells[0], end);
  playSound("move");
  token.style.translate = scene.place(end);
  await animate(token, cells.map((at) => ({ translate: scene.place(at) })), stepMs * (cells.length + 0.5));
}

/**
 * @param {Scene} scene
 * @param {Event & { type: "struck" }} event
 */
async function strike(scene, { striker, target, blow, life_left }) {
  scene.reveal(striker.at, target.at);
  const [from, to] = [striker.at, target.at].map((at) => scene.ground.centre(at));
  const distance = Math.hypot(to.x - from.x, to.y - from.y);
  const gunner = scene.token(striker);
  if (gunner) {
    face(gunner, striker.at, target.at);
    jolt(gunner, (from.x - to.x) / distance * 12, (from.y - to.y) / distance * 12);
  }
  const height = distance * (striker.kind === "artillery" ? 0.4 : 0.1);
  const arc = Array.from({ length: 11 }, (_, tenth) => {
    const share = tenth / 10;
    const lift = 12 + 4 * height * share * (1 - share);
    return { translate: `${from.x + (to.x - from.x) * share}px ${from.y + (to.y - from.y) * share - lift}px` };
  });
  await flash(scene, striker.at, s("circle.tx-shell", { r: 9 }), arc, {
    duration: 150 + distance / 2.5,
    easing: "linear",
  });

  playSound("hit");
  const victim = scene.token(target);
  if (victim) jolt(victim, (to.x - from.x) / distance * 14, (to.y - from.y) / distance * 14);
  scene.setLife(target, life_left);
  flash(scene, target.at, s("path.tx-burst", { d: BURST }), { scale: [0.3, 1, 1.1], opacity: [1, 1, 0] }, {
    duration: 300,
  });
  const rise = { transform: [-20, -58, -64, -76].map((y) => `translateY(${y}px)`), opacity: [0, 1, 1, 0] };
  flash(scene, target.at, s("text.tx-damage", `−${points(blow.damage)}`), rise, { duration: 1100, easing: "ease-out" });
  await wait(life_left ? 340 : 140);
}

/**
 * @param {Scene} scene
 * @param {Piece} troop
 */
async function destroy(scene, troop) {
  scene.token(troop)?.remove();
  for (let puff = 0; puff < 7; puff++) {
    const [x, y] = [Math.cos(puff * 0.9) * 44, Math.sin(puff * 0.9) * 30 - 24];
    const drift = { transform: ["scale(0.4)", `translate(${x}px, ${y}px) scale(1.3)`], opacity: [0.9, 0] };
    flash(scene, troop.at, s("circle.tx-smoke", { r: 20 }), drift, { duration: 900, easing: "ease-out" });
  }
  const blast = { scale: [0.6, 1.6, 1.8], rotate: ["0deg", "25deg"], opacity: [1, 1, 0] };
  await flash(scene, troop.at, s("path.tx-burst", { d: BURST }), blast, { duration: 420, easing: "ease-out" });
}

/**
 * @param {SVGElement} token
 * @param {Position} from
 * @param {Position} to
 */
function face(token, from, to) {
  if (to.x !== from.x) set(token, { style: { "--facing": Math.sign(to.x - from.x) } });
}

/**
 * @param {SVGElement} token
 * @param {number} x
 * @param {number} y
 */
function jolt(token, x, y) {
  animate(token, { transform: ["none", `translate(${x}px, ${y}px)`, "none"] }, { duration: 240, easing: "ease-out" });
}

/**
 * Shows something at a cell for the length of an animation.
 * @param {Scene} scene
 * @param {Position} at
 * @param {SVGElement} element
 * @param {Keyframe[] | PropertyIndexedKeyframes} keyframes
 * @param {KeyframeAnimationOptions} timing
 */
async function flash(scene, at, element, keyframes, timing) {
  scene.effects.append(set(element, { style: { translate: scene.place(at) } }));
  await animate(element, keyframes, timing);
  element.remove();
}
