// "While you were away": what came when nobody was looking, until it is opened or dismissed.

import { button, fill, h, t } from "../ui/index.js";
import { openInbox } from "./bell.js";
import { mark, missedNotices, noticesChanged } from "./inbox.js";
import { noticeItem } from "./item.js";

/** On a phone they are one under the other, and three would fill half the screen. */
const MAX_SHOWN = matchMedia("(max-width: 759.9px)").matches ? 1 : 3;

export function awayPanel() {
  const element = h("aside.while-away", { "aria-label": t("inbox.away") });
  noticesChanged.on(() => {
    const missed = missedNotices();
    const more = missed.length - MAX_SHOWN;
    const dismiss = () => mark(missed, "read");
    fill(
      element,
      missed.length > 0 && h(
        "div.panel",
        h(
          "header.spread",
          h("h2", t("inbox.away")),
          button(t("inbox.dismiss"), dismiss, { kind: "quiet", icon: "close", iconOnly: true, small: true }),
        ),
        h("div.inbox", missed.slice(0, MAX_SHOWN).map((notice) => noticeItem(notice))),
        more > 0 && h("div.row", button(t("inbox.more", { count: more }), openInbox, { kind: "quiet", small: true })),
      ),
    );
  });
  return element;
}
