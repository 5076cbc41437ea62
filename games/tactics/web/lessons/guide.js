// A lesson in play: its goal, and a hint for the moment.

/** @import { MatchContext } from "warren/contract.d.ts" */
/** @import { Lesson, Situation } from "../tactics.d.ts" */
/** @import { Types } from "../game.js" */
/** @import { Orders } from "../orders.js" */
/** @import { Scene } from "../scene.js" */
import { button, h, icon, t } from "warren/kit.js";
import { drawFlag } from "./flag.js";
import { isPassed, LEARNER, notePass, startLesson } from "./progress.js";
import { goalOf } from "./words.js";

/**
 * @param {MatchContext<Types>} context
 * @param {Lesson} lesson
 * @param {Scene} scene
 * @param {Orders} orders
 */
export function guide({ facts, call, seats, about }, lesson, scene, orders) {
  const hints = facts.lessons.find(({ name }) => name === lesson.name)?.hints ?? [];
  const learning = seats.includes(LEARNER);
  if (lesson.goal.type === "reach") scene.under.append(drawFlag(scene.ground, lesson.goal.at));

  function hint() {
    const { view, ready, selected, commanding } = orders;
    if (view.turn !== LEARNER) return t("tactics.lessons.enemy-turn");
    if (!ready.length && !commanding) return t("tactics.hint.end");
    /** @type {Situation} */
    const now = {
      turn: view.round,
      acted: Object.keys(view.acted ?? {}).length,
      enemies: Object.values(view.troops).filter(({ seat }) => seat !== LEARNER).length,
      selected,
    };
    const fitting = hints.find(({ when = {} }) =>
      Object.entries(when).every(([what, value]) =>
        value === null || value === now[/** @type {keyof Situation} */ (what)]
      )
    );
    return fitting ? t(`tactics.lesson.${lesson.name}.${fitting.say}`) : "";
  }

  const advice = h("p", { role: "status" });
  const restart = button(t("tactics.lessons.restart"), () => startLesson(call, lesson), {
    icon: "history",
    small: true,
  });
  const element = h("section.tx-guide", h("b", icon("flag"), goalOf(lesson)), restart, advice);

  function draw() {
    const guiding = learning && orders.live;
    advice.hidden = restart.hidden = !guiding;
    element.hidden = Boolean(orders.moment.progress.result) && learning;
    const words = guiding ? hint() : "";
    if (advice.textContent !== words) advice.textContent = words;
    const isEarned = learning && about.players[1 - LEARNER].bot && !about.source;
    if (isEarned && isPassed(orders.view)) notePass(lesson, orders.view.round);
  }

  return { element, draw };
}
