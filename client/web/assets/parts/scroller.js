import { onAbort } from "../core/topic.js";
import { h } from "../ui/dom.js";

/** Nearer to the end than this many pixels counts as being there. */
const SLACK = 40;

/**
 * A list that stays scrolled to its newest line, unless the reader has gone back.
 * @param {string} label
 * @param {AbortSignal} signal
 */
export function scroller(label, signal) {
  const element = h("ol.scroller", { tabindex: 0, "aria-label": label });
  let pinned = true;
  let lastTop = 0;
  const follow = () => pinned && element.scrollTo(0, element.scrollHeight);
  element.addEventListener("scroll", () => {
    const atEnd = element.scrollHeight - element.scrollTop - element.clientHeight < SLACK;
    pinned = atEnd || (pinned && element.scrollTop >= lastTop);
    lastTop = element.scrollTop;
  });
  const observer = new ResizeObserver(follow);
  observer.observe(element);
  onAbort(signal, () => observer.disconnect());
  return {
    element,
    /** @param {(list: HTMLElement) => unknown} edit */
    change(edit) {
      edit(element);
      requestAnimationFrame(follow);
    },
  };
}
