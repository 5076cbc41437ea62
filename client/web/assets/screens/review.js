// A finished match looked back on: who was ahead, and the choices that cost most.

/** @import { Mistake, Viewer } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { loadGame } from "../core/games.js";
import { setTitle } from "../core/router.js";
import { call } from "../core/session.js";
import { fetchMatch } from "../match/feed.js";
import { matchFrame } from "../match/frame.js";
import { playOnButton } from "../match/play-on.js";
import { loadRecording, pastStep } from "../match/recording.js";
import { chancesGraph } from "../review/graph.js";
import { turningPoints } from "../review/turning-points.js";
import { fill, h, linkButton, t } from "../ui/index.js";

/** @type {Screen} */
export default async function review(root, { args: [match = ""], signal }) {
  const [{ about, seats, progress }, loaded] = await Promise.all([fetchMatch(match), loadGame(match.split("-")[0])]);
  setTitle(t("review.of", { game: loaded.info.title }));
  const asked = call("match.review", { match });
  // It is waited for below, once the board is up.
  asked.catch(() => {});
  const whole = await loadRecording(match, "hindsight", signal);
  /** @type {Map<Viewer, ReturnType<typeof loadRecording>>} */
  const recordings = new Map([["hindsight", Promise.resolve(whole)]]);
  /** What is on show, or about to be. @type {{ viewer: Viewer, at: number }} */
  let moment = { viewer: "hindsight", at: 0 };

  const at = () => moment.at;
  const frame = matchFrame(root, { loaded, about, seats: [], signal, at, send: () => Promise.resolve(false) });
  const onward = h("div.row.next-steps");
  frame.element.classList.add("reviewing");
  frame.title.append(h("span.badge", t("review.title")));
  frame.talk.append(h("p.review-wait", { role: "status" }, t("review.working")));

  /**
   * Gives the view, unless another moment has been asked for meanwhile.
   * @param {Viewer} viewer
   * @param {number} at
   */
  async function show(viewer, at) {
    const wanted = moment = { viewer, at };
    const recording = recordings.get(viewer) ?? loadRecording(match, viewer, signal);
    recordings.set(viewer, recording);
    const { steps, viewAt } = await recording.finally(() => recordings.delete(viewer));
    recordings.set(viewer, recording);
    if (moment !== wanted) return;
    const index = Math.max(0, steps.findLastIndex((step) => step.seq <= at));
    const view = viewAt(index);
    frame.showChoice(null);
    await frame.show(pastStep({ view, viewer, progress, isLast: index === steps.length - 1 }));
    return moment === wanted ? view : undefined;
  }

  /** Nothing can be played from the very end, so that offers the last move again. */
  const playable = () =>
    moment.viewer === "hindsight" ? { ...moment, at: Math.min(moment.at, whole.steps.at(-2)?.seq ?? 0) } : moment;

  /** @param {number} [seat] The one to play on from; by default the reader's own. */
  const offer = (seat = seats.at(0)) =>
    fill(
      onward,
      playOnButton({ about, moment: playable, seat }, { kind: "primary", small: true }),
      linkButton(t("replay.title"), `#/replay/${match}?viewer=${moment.viewer}&at=${at()}`, { small: true }),
    );

  const view = await show("hindsight", Infinity);
  const { graph: chances, mistakes, choices, judged } = await asked;
  if (signal.aborted) return;
  const player = (/** @type {number} */ seat) => ({
    name: frame.context.name(seat),
    colour: loaded.game.colour?.(view, seat) ?? seat,
  });
  const players = [...about.players.keys()].map(player);

  const end = chances.at(-1)?.at ?? 0;
  /** @param {number} at */
  function lookAt(at) {
    graph.moveTo(at);
    show("hindsight", at);
    offer();
  }
  const graph = chancesGraph(chances, players, (at) => {
    points.choose(null);
    lookAt(at);
  });
  const points = turningPoints(mistakes, players, {
    onList(listed) {
      graph.mark(listed);
      if (!listed.length) lookAt(end);
    },
    onChoice: frame.showChoice,
    async open(/** @type {Mistake} */ { seat, at, seat_at }) {
      graph.moveTo(at);
      const shown = show(seat, seat_at);
      offer(seat);
      const view = await shown;
      if (view === undefined) return;
      return (choice) => loaded.game.describeChoice?.(choice, { ...frame.context, view }) ?? [];
    },
  });
  const hurried = judged < choices && h("p.hint", t("review.hurried", { judged, choices }));
  fill(frame.talk, graph.element, points.element, hurried);
  frame.side.append(onward);
  if (mistakes.length) await points.choose(mistakes[0]);
}
