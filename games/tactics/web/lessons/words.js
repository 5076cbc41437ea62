// A lesson in words.

/** @import { Lesson } from "../tactics.d.ts" */
import { hasText, t } from "warren/kit.js";
import { nameOf } from "../ground.js";

/** An imported match may be of a lesson that this server does not have. @param {Lesson} lesson */
export const titleOf = ({ name }) => hasText(`tactics.lesson.${name}.title`) ? t(`tactics.lesson.${name}.title`) : name;

/** @param {Lesson} lesson */
export const goalOf = ({ goal }) =>
  t(`tactics.goal.${goal.type}`, goal.type === "reach" ? { at: nameOf(goal.at) } : {});
