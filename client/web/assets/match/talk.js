// The box that a match's log and its chat share.

/** @import { ChatLine } from "../../types/protocol.d.ts" */
import { onAbort } from "../core/topic.js";
import { chat, nameOf } from "../parts/chat.js";
import { button, choice, fill, h, icon, t } from "../ui/index.js";

/**
 * Lines that come while the chat is out of sight are counted on its tab. On a phone that tab is below the board, so the
 * newest is also shown at the top of the screen, and leads there.
 * @param {HTMLElement} log
 * @param {string} match
 * @param {AbortSignal} signal
 */
export function logAndChat(log, match, signal) {
  let [unread, isInSight] = [0, false];
  const badge = h("span.badge.accent", { hidden: true });
  const newest = h("button.newest", { type: "button", onclick: goToChat });
  const close = button(t("ui.close"), () => preview.hidden = true, { kind: "quiet", icon: "close", iconOnly: true });
  const preview = h("div.chat-preview", { hidden: true }, newest, close);
  const talk = chat(match, signal, onUnseen);
  talk.hidden = true;
  const tabs = choice({
    label: t("match.log-or-chat"),
    options: [[log, t("match.log")], [talk, [t("chat.title"), badge]]],
    value: log,
    onChange: (chosen) => [log, talk].forEach((part) => part.hidden = part !== chosen),
  });

  /** @param {number} count */
  function setUnread(count) {
    fill(badge, unread = count);
    badge.hidden = preview.hidden = !count;
  }

  /** @param {ChatLine[]} lines */
  function onUnseen(lines) {
    if (isInSight) return;
    setUnread(unread + lines.length);
    const line = lines[lines.length - 1];
    const words = h("span.what", h("b", h("bdi", nameOf(line))), h("bdi", line.text));
    fill(newest, icon("chat"), words, unread > 1 && h("span.badge.accent", unread));
  }

  function goToChat() {
    tabs.querySelectorAll("input")[1].click();
    talk.scrollIntoView({ block: "center" });
  }

  // The newest line is at the foot, so most of the chat must show.
  const observer = new IntersectionObserver((changes) => {
    isInSight = changes[changes.length - 1].intersectionRatio > 0.7;
    if (isInSight) setUnread(0);
  }, { threshold: 0.75 });
  observer.observe(talk);
  onAbort(signal, () => observer.disconnect());
  return [tabs, log, talk, preview];
}
