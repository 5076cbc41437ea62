// What draws the eye and the ear to a notice: the count in the title, a toast, and a chime.

import { setTitleCount, turnBegan } from "../core/router.js";
import { recall, remember, toast } from "../ui/index.js";
import { playAlert } from "../ui/sound.js";
import { isLooking } from "./attention.js";
import { isAboutThisPage, noticesArrived, noticesChanged, routeOf, unread } from "./inbox.js";
import { sentence } from "./item.js";

/** Several tabs hear of the same notice. */
const CHIME_GAP_MS = 3000;

function chimeOnce() {
  if (Math.abs(Date.now() - recall("chimed", 0)) > CHIME_GAP_MS && playAlert("turn")) {
    remember("chimed", Date.now());
  }
}

export function startAlerts() {
  noticesChanged.on(() => setTitleCount(unread().length));
  noticesArrived.on((arrived) => {
    chimeOnce();
    // The header tells of invitations, also on a server with no notices service.
    const [latest] = arrived.filter((notice) => notice.news.type !== "invitation" && !isAboutThisPage(notice));
    if (latest && isLooking()) toast(`${sentence(latest.news)} →`, { href: routeOf(latest.news) });
  });
  // A live turn becomes a notice only after a while, which is too late for someone in the next tab.
  turnBegan.on(() => document.hidden && chimeOnce());
}
