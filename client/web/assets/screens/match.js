// A match as it is played, or watched.

/** @import { FeedUpdate } from "../match/feed.js" */
/** @import { Step } from "../match/updates.js" */
/** @import { Screen } from "../core/router.js" */
import { loadGame } from "../core/games.js";
import { refreshInbox } from "../core/inbox.js";
import { reopen, setTitle } from "../core/router.js";
import { call } from "../core/session.js";
import { onAbort } from "../core/topic.js";
import { absences } from "../match/absences.js";
import { autoPause } from "../match/auto-pause.js";
import { sendEntropy } from "../match/entropy.js";
import { follow } from "../match/feed.js";
import { matchFrame } from "../match/frame.js";
import { nextMatch } from "../match/next-match.js";
import { celebrate, outcomeCard } from "../match/outcome.js";
import { announceOwnOutcome, ownOutcomeCard } from "../match/own-outcome.js";
import { recap } from "../match/recap.js";
import { openSettings, resign } from "../match/settings.js";
import { lowTimeWarning } from "../match/sound.js";
import { logAndChat } from "../match/talk.js";
import { untilPresent, waitingCard } from "../match/waiting.js";
import { setupWarnings } from "../parts/go-to-table.js";
import { announce, button, clock, dialog, fill, h, icon, showError, t } from "../ui/index.js";
import { playAlert } from "../ui/sound.js";

/** @type {Screen} */
export default async function match(root, { args: [match = ""], signal }) {
  const [game] = match.split("-");
  await untilPresent(game, signal);
  if (signal.aborted) return;
  sendEntropy(match, signal);
  const following = follow(match, signal, startOver);
  const [{ about, seats, damaged, listen }, loaded] = await Promise.all([following, loadGame(game)]);
  if (signal.aborted) return;
  const pausing = autoPause({ about, seats }, signal);
  const frame = matchFrame(root, { loaded, about, seats, signal, send, onShown, onRules: pausing.onRules });
  const context = frame.context;
  const missed = recap(frame, { realTime: loaded.info.real_time, signal });
  const [onward, waiting] = [nextMatch(match, signal), waitingCard(context, signal)];
  const warnOfLowTime = lowTimeWarning(seats, signal);
  /** The held seat that the screen follows. */
  let seat = seats.at(0) ?? null;
  /** The step that the board has finished drawing. @type {Step | undefined} */
  let shown;
  /** The step that came last, which the board may not have reached. @type {Step | undefined} */
  let latest;

  /** @type {typeof context.send} */
  async function send(action, how = {}) {
    const step = frame.current();
    const actor = how.seat ?? step?.seat;
    const prompt = how.anyTime ? null : step?.progress.prompts.find((it) => it.seat === actor)?.id;
    try {
      await call("match.act", { match, seat: actor, prompt, action });
      missed.clear();
      return true;
    } catch (error) {
      showError(error);
      return false;
    }
  }

  const [status, limit, playing] = [h("div"), clock(), new AbortController()];
  const giveUp = button(t("resign.title"), () => resign(context, frame.current()?.seat ?? seats[0], damaged), {
    icon: "flag",
    iconOnly: true,
    small: true,
    props: { "data-key": "resign" },
  });
  const settings = button(t("settings.title"), () => latest && openSettings(context, latest), {
    icon: "sliders",
    iconOnly: true,
    small: true,
    props: { "data-key": "settings" },
  });
  limit.element.prepend(h("span.hint", t("match.time-limit")));
  frame.title.append(...seats.length ? [] : [h("span.badge", icon("eye"), t("match.watching"))], limit.element);
  frame.tools.append(giveUp, settings);
  const damage = damaged && h("p.notice", { role: "alert" }, t("refusal.damaged-match"));
  fill(
    frame.notices,
    setupWarnings(match),
    damage,
    status,
    onwardRow([...missed.buttons, onward.element]),
  );
  frame.overlay.append(waiting.element);
  frame.talk.append(...logAndChat(frame.log.element, match, signal));
  const othersPlay = seats.length > 0 && about.players.some(({ user }, seat) => user && !seats.includes(seat));
  // By the day, being offline means nothing.
  const minded = othersPlay && about.pace?.type !== "daily";
  const away = minded ? frame.notices.appendChild(absences(context, playing.signal)) : null;
  onAbort(signal, () => playing.abort());

  /** @param {Step} step */
  function onShown(step) {
    const { paused, result, alarm_left_ms: alarm } = step.progress;
    const before = shown?.progress;
    const hadTurn = shown && isAwaited(shown) && shown.seat === step.seat;
    shown = step;
    waiting.update(step);
    onward.update(!isAwaited(step) && (!loaded.info.real_time || Boolean(result)));
    frame.board.classList.toggle("paused", paused && !result);
    // In real time the alarm is the next tick, and otherwise a time limit.
    limit.set(loaded.info.real_time || paused ? null : { left_ms: alarm }, step.receivedAt);
    if (isAwaited(step) && !hadTurn) {
      announce(t("match.your-turn"));
      // A hidden tab has chimed already, with the notices. The delay lets the last move's sound end.
      if (before && !document.hidden) playAlert("turn", 0.25);
    }
    if (result && !before?.result) {
      playing.abort();
      away?.remove();
      if (damage) damage.remove();
      const own = loaded.game.outcome?.(step.view, context);
      fill(status, own ? ownOutcomeCard(own) : outcomeCard(about, result, seats, step.progress.void));
      if (before && own) announceOwnOutcome(own);
      else if (before) celebrate(about, result, seats, step.progress.void);
    } else if (!result && paused !== before?.paused) {
      const resume = button(t("match.resume"), () => call("match.pause", { match, paused: false }), {
        kind: "primary",
        small: true,
      });
      fill(status, paused && h("div.notice", h("div.spread", h("b", t("match.paused")), seats.length > 0 && resume)));
    }
  }

  /** @param {FeedUpdate} update */
  function onUpdate({ views, events, seq, progress, receivedAt, live }) {
    const prompts = progress.prompts.filter((it) => seats.includes(it.seat));
    const awaited = prompts.filter((it) => it.awaited).map((it) => it.seat);
    if (seat !== null && awaited.length && !awaited.includes(seat)) seat = awaited[0];
    const viewer = seat ?? "spectator";
    const step = {
      view: views.get(viewer),
      views: new Map(seats.map((held) => [held, views.get(held)])),
      canAct: !progress.paused && prompts.some((it) => it.seat === seat),
      animate: live,
      viewer: /** @type {number | "spectator"} */ (viewer),
      seat,
      events,
      seq,
      progress,
      receivedAt,
    };
    setTitle(loaded.info.title, { yourTurn: isAwaited(step) });
    if (!latest || isAwaited(latest) !== isAwaited(step) || progress.result) refreshInbox();
    // Not in `onShown`, or it would be offered to everyone until the board is drawn.
    giveUp.hidden = !seats.length || Boolean(progress.result);
    latest = step;
    pausing.update(progress);
    warnOfLowTime(step);
    missed.show(step);
  }
  listen(onUpdate);
}

/**
 * The board, the log and the result may all be of moves that the server no longer has.
 * @param {"rewound" | "gone"} why
 */
function startOver(why) {
  reopen();
  if (why === "rewound") dialog(t("rewound.title"), h("p", t("rewound.text")));
}

/** @param {Step} step */
const isAwaited = ({ progress, seat }) =>
  !progress.paused && progress.prompts.some((it) => it.awaited && it.seat === seat);

/**
 * A row that takes room from the board only while one of its buttons shows.
 * @param {HTMLElement[]} buttons
 */
function onwardRow(buttons) {
  const row = h("div.match-onward", buttons);
  const fit = () => row.hidden = buttons.every((it) => it.hidden);
  const observer = new MutationObserver(fit);
  for (const it of buttons) observer.observe(it, { attributeFilter: ["hidden"] });
  fit();
  return row;
}
