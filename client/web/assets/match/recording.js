// A finished match as one viewer saw it, ready to be shown from any step.

/** @import { Progress, ReelStep, Viewer } from "../../types/protocol.d.ts" */
/** @import { Step } from "./updates.js" */
import { patched } from "../core/patch.js";
import { call } from "../core/session.js";

/** A view is kept for every so many steps, and those between are made again when wanted. */
const KEEP_EVERY = 32;

/**
 * @param {string} match
 * @param {Viewer} viewer
 * @param {AbortSignal} signal
 */
export async function loadRecording(match, viewer, signal) {
  /** @type {ReelStep[]} */
  const steps = [];
  /** @type {unknown[]} */
  const kept = [];
  for (let more = true; more;) {
    const page = await call("match.replay", { match, viewer, from: steps.at(-1)?.seq ?? 0 });
    signal.throwIfAborted();
    let view = page.view;
    for (const step of page.steps) {
      view = patched(view, step.patch);
      if (steps.length % KEEP_EVERY === 0) kept.push(view);
      steps.push(step);
    }
    more = page.steps.length > 0 && steps[steps.length - 1].seq < page.last;
  }

  let latest = { index: 0, view: kept[0] };

  /** @param {number} index The view after this step. */
  function viewAt(index) {
    const base = index - index % KEEP_EVERY;
    // Going on from the latest view keeps its unchanged parts the very same objects.
    if (latest.index > index || latest.index < base - 1) latest = { index: base, view: kept[base / KEEP_EVERY] };
    const view = steps.slice(latest.index + 1, index + 1).reduce(
      (view, { patch }) => patched(view, patch),
      latest.view,
    );
    latest = { index, view };
    return view;
  }

  return { steps, viewAt };
}

/**
 * A moment of a finished match, for its board.
 * @param {{ view: unknown, viewer: Viewer, progress: Progress, isLast: boolean, events?: unknown[], animate?: boolean }} moment
 * @returns {Step}
 */
export const pastStep = ({ view, viewer, progress, isLast, events = [], animate = false }) => ({
  view,
  viewer,
  events,
  animate,
  progress: { ...progress, prompts: [], paused: false, stand_ins: [], result: isLast ? progress.result : null },
  receivedAt: performance.now(),
  views: new Map(),
  seat: null,
  canAct: false,
});
