// Hands a game its updates one at a time, and joins them into one when their animations have fallen behind.

/** @import { Board, Moment, Types } from "../../contract.d.ts" */
/** @import { NoticeEvent } from "../../types/protocol.d.ts" */
import { reducedMotion, showError } from "../ui/index.js";
import { soundEvents } from "./sound.js";

/**
 * `seq` numbers the last of the events. A step that is `past` is shown again, on the board alone.
 * @typedef {Omit<Moment<Types>, "before"> & { view: unknown, events: unknown[], seq?: number }} Step
 */

const MAX_ANIMATION_MS = 10_000;
const MAX_LAG_MS = 12_000;
const MAX_REAL_TIME_LAG_MS = 1000;
/** The share of a player's running clock that animations may use up. */
const CLOCK_SHARE = 1 / 8;

/** @type {(event: unknown) => event is NoticeEvent} */
export const isNotice = (event) => /** @type {{ type: string }} */ (event).type === "notice";

/** @param {unknown[]} events */
export const gameEvents = (events) => events.filter((event) => !isNotice(event));

/**
 * @param {Board<Types>} board
 * @param {{ realTime: boolean, signal: AbortSignal, onStart: (step: Step) => void, onShown: (step: Step) => void }} how
 * @returns {(step: Step) => Promise<void>} Queues a step, and resolves once the queue is empty.
 */
export function updateQueue(board, { realTime, signal, onStart, onShown }) {
  /** @type {Step[]} */
  const queue = [];
  /** @type {Promise<void> | null} */
  let playing = null;
  /** @type {unknown} */
  let before = null;

  function next() {
    const [first, last] = [queue[0], queue[queue.length - 1]];
    const clocks = last.progress.prompts.filter(({ seat }) => last.views.has(seat)).map((it) =>
      it.clock_ms ?? Infinity
    );
    const maxLag = Math.min(realTime ? MAX_REAL_TIME_LAG_MS : MAX_LAG_MS, ...clocks.map((ms) => ms * CLOCK_SHARE));
    const late = queue.length > 1 && performance.now() - first.receivedAt > maxLag;
    if (!late && first.animate && !reducedMotion()) return queue.splice(0, 1)[0];
    const isLive = !late && queue.every((step) => step.animate);
    const events = queue.splice(0).flatMap(({ events }) => events);
    if (isLive) soundEvents(board, gameEvents(events));
    return { ...last, events, animate: false };
  }

  async function play() {
    while (queue.length && !signal.aborted) {
      const step = next();
      const { view, events, ...moment } = step;
      /** @type {ReturnType<typeof setTimeout> | undefined} */
      let timer;
      try {
        onStart(step);
        const shown = board.update(view, gameEvents(events), { ...moment, before });
        await Promise.race([shown, new Promise((done) => timer = setTimeout(done, MAX_ANIMATION_MS))]);
        if (!signal.aborted) onShown(step);
      } catch (error) {
        if (!signal.aborted) showError(error);
      }
      clearTimeout(timer);
      before = view;
    }
    playing = null;
  }

  return (step) => {
    queue.push(step);
    return playing ??= Promise.resolve().then(play);
  };
}
