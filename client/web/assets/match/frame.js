// What surrounds a game's board, alike in a live match and in a replay.

/** @import { Choice, MatchContext, Missed, Types } from "../../contract.d.ts" */
/** @import { MatchInfo } from "../../types/protocol.d.ts" */
/** @import { Loaded } from "../core/games.js" */
/** @import { Step } from "./updates.js" */
import { call } from "../core/session.js";
import { onAbort } from "../core/topic.js";
import { namesOf } from "../parts/names.js";
import { paceName } from "../parts/pace.js";
import { rulesButton } from "../parts/rules.js";
import { button, h, t } from "../ui/index.js";
import { matchLog } from "./log.js";
import { sourceLink } from "./play-on.js";
import { openReports } from "./reports.js";
import { measureRoom } from "./room.js";
import { roster } from "./roster.js";
import { muteButton } from "./sound.js";
import { updateQueue } from "./updates.js";

/**
 * Lays the frame out in `root`, and mounts the game in it.
 * @param {HTMLElement} root
 * @param {object} match
 * @param {Loaded} match.loaded
 * @param {MatchInfo} match.about
 * @param {number[]} match.seats
 * @param {AbortSignal} match.signal
 * @param {MatchContext<Types>["send"]} match.send
 * @param {() => number} [match.at] In a replay, the number of the event on show.
 * @param {(step: Step) => void} [match.onShown]
 * @param {(open: boolean) => void} [match.onRules] Hears the Rules dialog open and close.
 */
export function matchFrame(root, { loaded, about, seats, signal, send, at, onShown, onRules }) {
  const { info, game } = loaded;
  const names = namesOf(about);
  /** @type {Step | undefined} */
  let current;
  let arrived = false;

  /** @type {MatchContext<Types>} */
  const context = {
    ...loaded.context,
    about,
    seats,
    name: (seat) => names[seat],
    replay: Boolean(at),
    send,
    at: () => at?.(),
    ask: (query, { seat } = {}) => call("match.query", { match: about.match, viewer: seat ?? current?.viewer, query }),
  };

  const [players, log] = [roster(game, context), matchLog(game, context, signal)];
  const reports = () => current && openReports(loaded, context, { ...current, at: at?.() });
  const parts = {
    title: h(
      "div.row.match-title",
      h("h1", info.title),
      about.rated && h("span.badge.warn", t("table.rated")),
      about.pace?.type === "daily" && h("span.badge.match-pace", paceName(about.pace)),
      about.imported && h("span.badge.warn", t("import.badge")),
      sourceLink(about),
    ),
    tools: h(
      "div.match-tools",
      rulesButton(loaded, onRules),
      info.reports.length > 0 &&
        button(t("reports.title"), reports, { icon: "graph", small: true, props: { "data-key": "reports" } }),
      muteButton(signal),
    ),
    notices: h("div.match-notices"),
    board: h("div.stage", { class: `game-${info.name}` }),
    overlay: h("div.match-overlay"),
    talk: h("section.panel.match-talk"),
  };
  const side = h(
    "div.match-side",
    h("header.match-head", parts.title, parts.tools),
    players.element,
    parts.notices,
    parts.talk,
  );
  const element = h("div.match", h("div.match-board", parts.board, parts.overlay), side);
  root.append(element);
  measureRoom(element, parts.board, signal);

  const board = game.mount(parts.board, context);
  onAbort(signal, () => board.destroy?.());
  const show = updateQueue(board, {
    realTime: info.real_time,
    signal,
    onStart: (step) => current = step,
    onShown(step) {
      if (step.past) return;
      players.update(step);
      // What happened before we came is there to be read, but is not announced.
      log.add(step, arrived);
      arrived = true;
      onShown?.(step);
    },
  });
  const mark = (/** @type {Missed<Types> | null} */ missed) => board.mark?.(missed);
  const showChoice = (/** @type {Choice<Types> | null} */ choice) => board.showChoice?.(choice);
  return { ...parts, element, side, context, log, show, mark, showChoice, current: () => current };
}
