import { t } from "../core/text.js";
import { fill, s, set } from "./dom.js";
import { animate, reducedMotion, wait } from "./motion.js";

/** The pips of each face, as places on a 3×3 grid. Face 0 is blank. */
const PIPS = [[], [4], [2, 6], [2, 4, 6], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];
const TUMBLES = 6;

/**
 * A die, as large as `--die-size`. `--die`, `--die-edge` and `--die-pip` recolour it.
 * @param {number} value 1 to 6, or 0 for a blank face.
 * @param {"ivory" | "red" | "blue"} [colour]
 */
export function die(value, colour = "ivory") {
  const pips = s("g.pips");
  const element = s(
    "svg.die",
    { class: colour, viewBox: "0 0 60 60", role: "img" },
    s("rect.edge", { x: 2, y: 4, width: 56, height: 55, rx: 13 }),
    s("rect.face", { x: 2, y: 1, width: 56, height: 54, rx: 13 }),
    pips,
  );

  /** @param {number} face */
  const draw = (face) =>
    fill(
      pips,
      PIPS[face]?.map((at) => s("circle", { cx: 16 + at % 3 * 14, cy: 14 + Math.floor(at / 3) * 14, r: 5.2 })),
    );

  /** @param {number} face */
  function show(face) {
    value = face;
    draw(face);
    set(element, { "aria-label": face ? t("ui.die", { value: face }) : t("ui.die.blank") });
  }

  /**
   * Tumbles, and lands on a face.
   * @param {number} face
   * @param {number} [ms]
   */
  async function roll(face, ms = 600) {
    show(face);
    if (reducedMotion()) return;
    const turn = Math.random() < 0.5 ? 360 : -360;
    const flight = animate(element, [
      { transform: `translateY(-45%) rotate(${turn}deg) scale(.75)` },
      { transform: `translateY(6%) rotate(${turn / 4}deg) scale(1.08)`, offset: 0.5 },
      { transform: `translateY(-12%) rotate(${turn / 18}deg)`, offset: 0.75 },
      { transform: "none" },
    ], { duration: ms, easing: "ease-out" });
    for (let tumble = 0; tumble < TUMBLES; tumble++) {
      draw(1 + Math.floor(Math.random() * 6));
      await wait(ms * 0.7 / TUMBLES);
    }
    draw(value);
    await flight;
  }

  show(value);
  return { element, show, roll };
}
