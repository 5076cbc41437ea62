import { time } from "../core/format.js";
import { ignoreRefusal, live } from "../core/live.js";
import { call } from "../core/session.js";
import { onAbort } from "../core/topic.js";
import { announce, button, fill, h, recall, remember, showError, t } from "../ui/index.js";
import { mayEnter } from "./login.js";
import { scroller } from "./scroller.js";

/**
 * The chat of a match, or of the lobby.
 * @param {string | null} match
 * @param {AbortSignal} signal
 * @param {(count: number) => void} [onUnseen] Hears of lines that came after the first look.
 */
export function chat(match, signal, onUnseen) {
  const channel = match ? `chat.${match}` : "chat";
  const lines = scroller(t("chat.title"), signal);
  const box = h("input", {
    name: "chat",
    maxlength: 500,
    autocomplete: "off",
    placeholder: t("chat.prompt"),
    "aria-label": t("chat.prompt"),
    value: recall(channel, "", "tab"),
  });
  const keepDraft = () => remember(channel, box.value || undefined, "tab");
  addEventListener("pagehide", keepDraft, { signal });
  onAbort(signal, keepDraft);

  /** @type {Set<string> | null} */
  let seen = null;
  let refresh = () => {};
  live({
    signal,
    channels: [channel],
    ask: () => call("chat.list", { match }),
    draw(chat) {
      const said = chat.lines.map((line) => ({ ...line, name: line.name ?? t("player.deleted") }));
      const unseen = said.filter(({ id }) => seen && !seen.has(id));
      seen = new Set(said.map(({ id }) => id));
      const items = said.map(({ at, name, text }) =>
        h("li", { title: time(at) }, h("b", h("bdi", name)), " ", h("bdi", text))
      );
      lines.change((list) => fill(list, items.length ? items : h("li.muted", t("chat.empty"))));
      for (const { name, text } of unseen) announce(t("chat.said", { name, text }));
      if (unseen.length) onUnseen?.(unseen.length);
    },
  }).then((again) => refresh = again, ignoreRefusal);

  /** @param {SubmitEvent} event */
  async function say(event) {
    event.preventDefault();
    const text = box.value.trim();
    if (!text || !await mayEnter()) return;
    box.value = "";
    await call("chat.say", { match, text }).then(refresh, (error) => {
      box.value ||= text;
      showError(error);
    });
  }

  const send = button(t("chat.send"), () => {}, { icon: "send", iconOnly: true, props: { type: "submit" } });
  return h("div.chat", lines.element, h("form.row.bottom", { onsubmit: say }, box, send));
}
