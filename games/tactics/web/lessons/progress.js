// Starting a lesson, and how well each has been done in this browser.

/** @import { Call } from "warren/contract.d.ts" */
/** @import { Lesson, View } from "../tactics.d.ts" */
import { goToTable, mayEnter, recall, remember } from "warren/kit.js";

const KEY = "tactics.lessons";
/** The seat that takes a lesson. */
export const LEARNER = 0;

/** @returns {Record<string, number | undefined>} */
const results = () => recall(KEY, {});

/**
 * The fewest turns in which a lesson has been passed.
 * @param {Lesson} lesson
 */
export const bestOf = ({ name }) => results()[name];

/**
 * Whether the goal has been met. An opponent's resignation does not do that.
 * @param {View} view
 */
export const isPassed = ({ outcome }) => outcome?.winner === LEARNER && outcome.verdict !== "resignation";

/**
 * @param {Lesson} lesson
 * @param {number} turns
 */
export function notePass(lesson, turns) {
  remember(KEY, { ...results(), [lesson.name]: Math.min(turns, bestOf(lesson) ?? turns) });
}

/**
 * The server ends any lesson that the player has left unfinished.
 * @param {Call} call
 * @param {Lesson} lesson
 */
export async function startLesson(call, { name }) {
  if (!await mayEnter()) return;
  goToTable(
    await call("table.create", {
      game: "tactics",
      seats: [{ type: "me" }, { type: "bot", level: "casual" }],
      options: { lesson: name },
      visibility: "unlisted",
    }),
  );
}
