// The list of lessons, with the player's best result in each.

/** @import { Context } from "warren/contract.d.ts" */
/** @import { ShippedLesson } from "../tactics.d.ts" */
/** @import { Types } from "../game.js" */
import { button, h, icon, t } from "warren/kit.js";
import { picture } from "../art/picture.js";
import { Ground } from "../ground.js";
import { drawFlag } from "./flag.js";
import { bestOf, startLesson } from "./progress.js";
import { titleOf } from "./words.js";

/**
 * @param {HTMLElement} root
 * @param {Context<Types>} context
 */
export function mount(root, { facts: { lessons }, call }) {
  const waiting = lessons.filter((lesson) => bestOf(lesson) === undefined);
  const passed = lessons.length - waiting.length;

  /**
   * @param {ShippedLesson} lesson
   * @param {number} index
   */
  function card(lesson, index) {
    const [best, title] = [bestOf(lesson), titleOf(lesson)];
    const label = t(best === undefined ? "tactics.lessons.start" : "tactics.lessons.again");
    const inPar = best !== undefined && best <= lesson.par;
    return h(
      "li.tx-lesson-card",
      { "data-lesson": lesson.name, class: [lesson === waiting[0] && "next"] },
      h("div.tx-thumb", preview(lesson)),
      h("div", h("h2", `${index + 1}. ${title}`), h("p.muted.small", t(`tactics.lesson.${lesson.name}.idea`))),
      h(
        "div.tx-lesson-result",
        h("span.badge", t("tactics.lessons.par", { count: lesson.par })),
        best !== undefined &&
          h(
            "span.badge",
            { class: inPar ? "good" : "warn" },
            icon(inPar ? "star" : "check"),
            t("tactics.lessons.best", { count: best }),
          ),
        button(label, () => startLesson(call, lesson), {
          kind: lesson === waiting[0] ? "primary" : "plain",
          small: true,
          props: { "aria-label": `${title}: ${label}` },
        }),
      ),
    );
  }

  root.append(h(
    "div.stack",
    h("p", t("tactics.lessons.about")),
    h(
      "div.tx-lesson-progress",
      h("b", t("tactics.lessons.progress", { passed, all: lessons.length })),
      h("div.meter", { style: { "--value": passed / lessons.length } }),
    ),
    h("ol.tx-lessons", lessons.map(card)),
  ));
}

/** @param {ShippedLesson} lesson */
function preview({ ground, armies, goal }) {
  const troops = armies.flatMap(({ troops }, seat) =>
    troops.map(({ id, kind, x, y }) => ({ seat, id, kind, at: { x, y } }))
  );
  const drawing = picture(ground, troops);
  if (goal.type === "reach") drawing.append(drawFlag(new Ground(ground), goal.at));
  return drawing;
}
