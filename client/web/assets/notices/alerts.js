// What draws the eye and the ear to a notice: the count in the title, a toast, and a chime.

import { setTitleCount, turnBegan } from "../core/router.js";
import { recall, remember, toast } from "../ui/index.js";
import { isLooking } from "./attention.js";
import { isAboutThisPage, noticesArrived, noticesChanged, routeOf, unread } from "./inbox.js";
import { sentence } from "./item.js";

/** Each note's pitch in hertz, and its start in seconds. */
const NOTES = [[587.33, 0], [880, 0.13]];
const NOTE_SECONDS = 0.6;
/** Several tabs hear of the same notice. */
const CHIME_GAP_MS = 3000;

export const hasSound = () => recall("sound", true);

/** Plays two soft notes, if the browser allows it: it does once the page has been touched. */
export function chime() {
  if (navigator.userActivation?.hasBeenActive === false) return false;
  const audio = new AudioContext();
  for (const [frequency, start] of NOTES) {
    const [tone, volume] = [new OscillatorNode(audio, { frequency }), new GainNode(audio, { gain: 0 })];
    volume.gain.setValueAtTime(0, start).linearRampToValueAtTime(0.18, start + 0.015)
      .exponentialRampToValueAtTime(0.001, start + NOTE_SECONDS);
    tone.connect(volume).connect(audio.destination);
    tone.start(start);
    tone.stop(start + NOTE_SECONDS);
  }
  setTimeout(() => audio.close(), CHIME_GAP_MS);
  return true;
}

function chimeOnce() {
  if (hasSound() && Math.abs(Date.now() - recall("chimed", 0)) > CHIME_GAP_MS && chime()) {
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
