// A tournament, from its entries to its champion.

/** @import { Tournament } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { duration } from "../core/format.js";
import { cover, loadGame } from "../core/games.js";
import { isMine } from "../core/inbox.js";
import { live } from "../core/live.js";
import { setTitle } from "../core/router.js";
import { call } from "../core/session.js";
import { showDrawings } from "../match/reports.js";
import { dutyBar, isUrgent } from "../parts/calls.js";
import { chat } from "../parts/chat.js";
import { errorPage, scene } from "../parts/empty.js";
import { paceName } from "../parts/pace.js";
import { rulesButton } from "../parts/rules.js";
import { shareLink } from "../parts/share.js";
import { agenda } from "../tournament/agenda.js";
import { bracket, rounds, standings } from "../tournament/boards.js";
import { actions, entrants } from "../tournament/entries.js";
import { rulings } from "../tournament/rulings.js";
import { entrantName, isLeague, span, systemName, tournamentRoute } from "../tournament/words.js";
import { button, fill, h, panel, t } from "../ui/index.js";

/** @type {Screen} */
export default async function tournament(root, { args: [id], signal }) {
  const ask = () => call("tournament.get", { tournament: id });
  const { terms } = (await ask()).about;
  const loaded = await loadGame(terms.game);
  const { info, game, context } = loaded;
  const badges = [
    info.title,
    systemName(terms),
    terms.seats > 2 && t("tournament.tables", { count: terms.seats }),
    terms.rated && t("table.rated"),
    terms.rounds && t("tournament.rounds", { count: terms.rounds }),
    isLeague(terms) ? paceName(terms.pace) : t("tournament.wait", { time: duration(terms.wait_minutes * 60_000) }),
    terms.round_days && t("tournament.round-days", { time: span(terms.round_days * 24 * 60) }),
    ...game.summary?.({ options: terms.options, content: terms.content ?? {}, pace: terms.pace }, context) ?? [],
  ].map((text) => text && h("span.badge", text));
  const drawing = { label: systemName(terms), request: { report: "bracket" } };
  const report = button(
    t("reports.title"),
    () => showDrawings(info.name, [drawing], (_, format) => call("tournament.report", { tournament: id, format })),
    { icon: "graph", small: true },
  );
  // These last from one drawing to the next, and so keep their selection and their scrolling.
  const share = panel(null, shareLink(t("table.link"), tournamentRoute(id)));
  const frame = h("div.bracket-frame", { tabindex: 0, role: "group", "aria-label": t("tournament.bracket") });
  const talk = panel(t("chat.title"), h("div.tournament-chat", chat({ tournament: id }, signal)));
  /** @type {Map<number, boolean>} */
  const unfolded = new Map();
  const [top, board, results, rest] = [h("div.stack"), panel(null, frame), h("div.stack"), h("div.stack")];
  const about = [h("h1", h("bdi", terms.name)), h("div.row", badges), h("div.row", rulesButton(loaded), report)];
  const page = h(
    "div.page",
    h("header.heading", cover(info.name), h("div.stack.tight", about)),
    terms.description && h("p.description", { dir: "auto" }, terms.description),
    top,
    share,
    board,
    results,
    talk,
    rest,
  );

  /** @param {Tournament} tournament */
  function draw(tournament) {
    if (signal.aborted) return;
    const { stage } = tournament.about;
    const [gathering, knockout] = [stage === "gathering", terms.system === "knockout"];
    page.classList.toggle("narrow", gathering || !knockout || tournament.fixtures.every(({ round }) => round < 3));
    share.hidden = !gathering;
    board.hidden = gathering || !knockout;
    const buttons = actions(loaded, tournament, draw);
    const headline = stage === "over" ? champion(tournament) : dutyBar(tournament.about, performance.now());
    fill(top, gathering ? panel(null, buttons) : [headline, isLeague(terms) && agenda(tournament, draw)]);
    top.hidden = !top.hasChildNodes();
    fill(frame, !board.hidden && bracket(tournament));
    const scored = !gathering && !knockout && [standings(tournament), rounds(tournament, unfolded)];
    fill(results, gathering ? entrants(tournament, draw) : scored);
    results.hidden = !results.hasChildNodes();
    fill(
      rest,
      rulings(tournament),
      stage === "playing" && entrants(tournament, draw),
      !gathering && buttons,
    );
    setTitle(terms.name, { yourTurn: isUrgent(tournament.about) });
  }

  await live({
    signal,
    channels: [`tournament.${id}`],
    ask,
    draw,
    onRefused: ({ code, message }) => code === "no-such-tournament" && fill(root, errorPage(message)),
  });
  root.append(page);
  // Where the bracket does not fit, it opens on what is being played, or else on the final.
  const current = frame.querySelector(".fixture:is(.called, .playing)");
  frame.scrollLeft = current ? current.getBoundingClientRect().x - frame.getBoundingClientRect().x : frame.scrollWidth;
}

/** @param {Tournament} tournament */
function champion(tournament) {
  const { about, fixtures, scores, entrants } = tournament;
  const final = fixtures.at(-1)?.state;
  const seed = about.champion && (scores.at(0)?.entrant ?? (final?.type === "decided" ? final.winner : null));
  if (typeof seed !== "number") return h("div.champion", scene("burrow"), h("h2", t("tournament.no-champion")));
  const words = isMine(entrants[seed].player)
    ? t("tournament.you-win")
    : t("tournament.champion", { name: entrantName(tournament, seed) });
  return h("div.champion", { role: "status" }, scene("cup"), h("h2", words));
}
