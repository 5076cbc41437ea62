// Whether someone is looking at this page. One left open on a desk must not swallow the notices meant for a phone.

import { Topic } from "../core/topic.js";

const IDLE_MS = 120_000;

export const attentionReturned = new Topic();

let activeAt = Date.now();

export const isLooking = () => !document.hidden && Date.now() - activeAt < IDLE_MS;

/** @param {Event} event */
function noteActivity({ type }) {
  const hasReturned = type === "visibilitychange" || !isLooking();
  activeAt = Date.now();
  if (hasReturned && isLooking()) attentionReturned.emit();
}

for (const type of ["visibilitychange", "pointerdown", "pointermove", "keydown", "wheel"]) {
  document.addEventListener(type, noteActivity, { capture: true, passive: true });
}
