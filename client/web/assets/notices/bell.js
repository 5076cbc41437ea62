// The bell in the header, and the inbox that it opens.

import { empty } from "../parts/empty.js";
import { dialog, fill, h, icon, linkButton, set, t } from "../ui/index.js";
import { mark, notices, noticesChanged, unread } from "./inbox.js";
import { noticeItem } from "./item.js";

export function bell() {
  const element = h("button.button.quiet.icon-only.bell", { type: "button", "data-key": "bell", onclick: openInbox });
  function draw() {
    const count = unread().length;
    const label = count ? t("inbox.bell", { count }) : t("inbox.title");
    set(element, { hidden: !notices, "aria-label": label, title: label });
    fill(element, icon("bell"), count > 0 && h("span.badge.accent", count));
  }
  noticesChanged.on(draw);
  draw();
  return element;
}

/** Whatever is shown here counts as read. */
export function openInbox() {
  const [rows, open] = [h("div.inbox"), new AbortController()];
  /** @type {Set<number>} */
  const wereUnread = new Set();
  function draw() {
    for (const { number } of unread()) wereUnread.add(number);
    const items = (notices ?? []).map((notice) => noticeItem(notice, wereUnread.has(notice.number)));
    fill(rows, items.length ? items : empty(t("inbox.none")));
    if (!document.hidden) mark(unread(), "read");
  }
  const settings = linkButton(t("inbox.settings"), "#/notices", { icon: "sliders", small: true });
  const element = dialog(t("inbox.title"), h("div.stack", rows, h("div.row", settings)), {
    onClose: () => open.abort(),
  });
  // A link to the page that is already open changes no address, and would leave the dialog in the way.
  element.addEventListener(
    "click",
    ({ target }) => target instanceof Element && target.closest("a") && element.close(),
  );
  noticesChanged.on(draw, open.signal);
  draw();
}
