// How a lesson went, and where to go from it.

/** @import { MatchDetails, Outcome } from "warren/contract.d.ts" */
/** @import { View } from "../tactics.d.ts" */
/** @import { Types } from "../game.js" */
import { t } from "warren/kit.js";
import { isPassed, LEARNER, startLesson } from "./progress.js";
import { goalOf } from "./words.js";

/**
 * @param {View} view
 * @param {MatchDetails<Types>} context
 * @returns {Outcome | null}
 */
export function outcome(view, { facts, call, seats }) {
  const { lesson, round } = view;
  if (!lesson || !seats.includes(LEARNER)) return null;
  const again = { label: t("tactics.lessons.retry"), press: () => startLesson(call, lesson) };
  const all = { label: t("tactics.lessons.all"), href: "#/game/tactics/lessons" };
  if (!isPassed(view)) {
    return { success: false, headline: t("tactics.lessons.missed"), text: goalOf(lesson), steps: [again, all] };
  }

  const next = facts.lessons.at(facts.lessons.findIndex(({ name }) => name === lesson.name) + 1);
  const onward = next
    ? { label: t("tactics.lessons.next"), press: () => startLesson(call, next) }
    : { label: t("tactics.lessons.match"), href: "#/game/tactics" };
  const against = round < lesson.par ? "under" : round > lesson.par ? "over" : "on";
  return {
    success: true,
    headline: t(`tactics.lessons.passed.${against}`),
    text: t("tactics.lessons.result", { count: round, par: lesson.par }),
    steps: [onward, again, all],
  };
}
