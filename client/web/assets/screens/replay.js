// A finished match, step by step, through anyone's eyes. The address names the moment on show.

/** @import { Viewer } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
/** @import { IconName } from "../ui/icons.js" */
import { loadGame } from "../core/games.js";
import { go, replaceQuery, setTitle } from "../core/router.js";
import { onAbort } from "../core/topic.js";
import { fetchMatch } from "../match/feed.js";
import { matchFrame } from "../match/frame.js";
import { exportButton } from "../match/outcome.js";
import { playOnButton } from "../match/play-on.js";
import { proofLine } from "../match/proof.js";
import { loadRecording, pastStep } from "../match/recording.js";
import { shareLink } from "../parts/share.js";
import { button, dialog, fill, h, linkButton, onKeys, select, t } from "../ui/index.js";

const SPEEDS = [1, 2, 4, 16];
/** The pause between steps at the usual speed. */
const [PAUSE_MS, REAL_TIME_PAUSE_MS] = [600, 250];
/** Faster than this, there is no time for animations. */
const MAX_ANIMATED_SPEED = 2;
/** How many steps the log looks back after a jump. */
const LOG_STEPS = 150;
/** Browsers limit how often the address may change. */
const ADDRESS_MS = 400;

/** @type {Screen} */
export default async function replay(root, { args: [match = ""], query, signal }) {
  const [{ about, seats, progress }, loaded] = await Promise.all([fetchMatch(match), loadGame(match.split("-")[0])]);
  /** @type {Viewer[]} */
  const viewers = ["hindsight", ...about.players.keys(), "spectator"];
  const wanted = viewers.find((it) => `${it}` === query.get("viewer")) ?? "hindsight";
  const whole = await loadRecording(match, wanted, signal).catch((error) => {
    if (error.code !== "still-secret") throw error;
  });
  const viewer = whole ? wanted : seats.at(0) ?? "spectator";
  const { steps, viewAt } = whole ?? await loadRecording(match, viewer, signal);
  const last = steps.length - 1;
  let index = -1;
  let speed = SPEEDS[0];
  /** Stands for the run that is playing, so that one which has been stopped can tell. @type {symbol | null} */
  let run = null;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let addressTimer;

  const at = () => steps[index].seq;
  const frame = matchFrame(root, { loaded, about, seats: [], signal, at, send: () => Promise.resolve(false) });
  const slider = h("input", { type: "range", min: 0, max: last, "aria-label": t("replay.moment") });
  const [counter, playing] = [h("span.counter"), h("span")];

  /** @param {number} wanted */
  function seek(wanted) {
    const target = Math.max(0, Math.min(last, wanted));
    if (target === index) return;
    const onward = index >= 0 && target === index + 1;
    index = slider.valueAsNumber = target;
    const view = viewAt(index);
    counter.textContent = t("replay.counter", { step: index + 1, steps: steps.length });
    if (!onward) {
      frame.log.clear();
      const events = steps.slice(Math.max(0, index - LOG_STEPS), index + 1).flatMap(({ events }) => events);
      frame.log.add({ events, view }, false);
    }
    clearTimeout(addressTimer);
    addressTimer = setTimeout(() => signal.aborted || replaceQuery({ viewer: `${viewer}`, at: `${at()}` }), ADDRESS_MS);
    const [events, animate] = [onward ? steps[index].events : [], onward && speed <= MAX_ANIMATED_SPEED];
    return frame.show(pastStep({ view, viewer, progress, isLast: index === last, events, animate }));
  }

  /** @param {symbol | null} next */
  function setRun(next) {
    run = next;
    const look = {
      icon: /** @type {IconName} */ (run ? "pause" : "play"),
      iconOnly: true,
      props: { "data-key": "play" },
    };
    fill(playing, button(run ? t("match.pause") : t("replay.play"), () => void toggle(), { kind: "primary", ...look }));
  }

  async function toggle() {
    if (run) return setRun(null);
    const mine = Symbol();
    setRun(mine);
    if (index === last) await seek(0);
    while (run === mine && index < last && !signal.aborted) {
      await seek(index + 1);
      await new Promise((done) => setTimeout(done, (loaded.info.real_time ? REAL_TIME_PAUSE_MS : PAUSE_MS) / speed));
    }
    if (run === mine) setRun(null);
  }

  /** @param {number} target */
  function jump(target) {
    setRun(null);
    seek(target);
    return true;
  }

  /** @type {(label: string, icon: IconName, target: () => number) => Node} */
  const jumper = (label, icon, target) => button(label, () => jump(target()), { icon, iconOnly: true, small: true });
  /**
   * Each viewer numbers events in its own way, so it is the share of the match that carries over.
   * @param {Viewer} other
   */
  const lookAs = (other) => go(`#/replay/${match}?viewer=${other}&share=${index / (last || 1)}`, { replace: true });

  function share() {
    setRun(null);
    dialog(t("replay.link"), [
      shareLink(counter.textContent ?? "", `#/replay/${match}?viewer=${viewer}&at=${at()}`),
      about.visibility === "private" && h("p.hint", t("visibility.private.hint")),
    ]);
  }

  function moment() {
    setRun(null);
    return { viewer, at: at() };
  }

  slider.addEventListener("input", () => jump(slider.valueAsNumber));
  onAbort(signal, onKeys(({ key }) => key === "," ? jump(index - 1) : key === "." && jump(index + 1)));
  frame.element.classList.add("replaying");
  frame.title.append(h("span.badge", t("replay.title")));
  frame.tools.append(
    exportButton(match, { iconOnly: true, small: true }),
    linkButton(t("result.statistics"), `#/result/${match}`, { icon: "chart", iconOnly: true, small: true }),
  );
  frame.talk.append(frame.log.element);
  frame.notices.append(
    whole ? proofLine(frame.context) : h("p.notice", { role: "status" }, t("replay.still-secret")),
    h(
      "div.row.bottom",
      select({
        label: t("replay.viewer"),
        options: viewers.map((it) => [it, typeof it === "number" ? frame.context.name(it) : t(`viewer.${it}`)]),
        value: viewer,
        onChange: lookAs,
      }),
      select({
        label: t("replay.speed"),
        options: SPEEDS.map((times) => [times, t("settings.clocks-times", { times })]),
        value: speed,
        onChange: (times) => speed = times,
      }),
    ),
  );
  if (whole) {
    frame.notices.append(playOnButton({ about, moment, seat: typeof viewer === "number" ? viewer : seats.at(0) }));
  }
  // Above the board, it is in sight and covers nothing, however tall the board is.
  frame.board.before(h(
    "div.transport",
    jumper(t("replay.first"), "first", () => 0),
    jumper(t("replay.back"), "back", () => index - 1),
    playing,
    jumper(t("replay.next"), "next", () => index + 1),
    jumper(t("replay.last"), "last", () => last),
    slider,
    counter,
    button(t("replay.link"), share, { icon: "link", iconOnly: true, small: true }),
  ));
  setTitle(t("replay.of", { game: loaded.info.title }));
  setRun(null);
  const [seq, part] = [Number(query.get("at")), Number(query.get("share"))];
  await seek(part ? Math.round(part * last) : steps.findLastIndex((step) => step.seq <= seq));
}
