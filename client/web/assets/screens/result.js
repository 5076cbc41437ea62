// The statistics of one finished match.

/** @import { MatchResult } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { date, duration, number } from "../core/format.js";
import { cover, hasView, loadGame, statName, titleOf } from "../core/games.js";
import { ignoreRefusal } from "../core/live.js";
import { go, setTitle } from "../core/router.js";
import { call } from "../core/session.js";
import { fetchMatch } from "../match/feed.js";
import { exportButton, headline, rematchButton, reviewButton, standingsTable } from "../match/outcome.js";
import { causeOf, reductionNotes, whenScored } from "../match/scored.js";
import { figures } from "../parts/figures.js";
import { fill, h, linkButton, panel, t } from "../ui/index.js";

/** @type {Screen} */
export default async function result(root, { args: [match = ""], signal }) {
  const { about, seats, progress: { result, void: isVoid } } = await fetchMatch(match);
  const { game } = about;
  // Scoring hears of the end a moment after the players do, and the page can do without it.
  const [scored, loaded] = await Promise.all([
    call("score.match", { match }).catch(ignoreRefusal),
    hasView(game) ? loadGame(game) : null,
  ]);
  if (signal.aborted) return;
  if (!result) return go(`#/match/${match}`, { replace: true });

  const pages = Object.entries(loaded?.game.pages ?? {}).filter(([, page]) => page.from === "match");
  const kind = about.imported ? t("import.badge") : about.rated ? t("table.rated") : t("table.unrated");
  const facts = [titleOf(game), kind, date(about.started_at)];
  const standings = h("div.stack");
  /** @param {MatchResult | void} scored */
  const draw = (scored) =>
    fill(standings, standingsTable(about, result, { stats: true, scored }), reductionNotes(scored));
  draw(scored);
  if (!scored) whenScored(about, draw);
  setTitle(t("result.title"));
  root.append(h(
    "div.page",
    h(
      "header.heading",
      cover(game),
      h(
        "div.stack.tight",
        h("p.muted", facts.join(" · ")),
        h("h1", headline(about, result, [], isVoid)),
        h("p", causeOf(about, result, isVoid)),
      ),
    ),
    h(
      "div.row.result-actions",
      reviewButton(about, { icon: "chart" }),
      seats.length > 0 && rematchButton(about),
      linkButton(t("replay.title"), `#/replay/${match}`, { icon: "play" }),
      linkButton(t("result.board"), `#/match/${match}`, { icon: "last" }),
      pages.map(([page]) => linkButton(t(`${game}.page.${page}`), `#/game/${game}/${page}/${match}`)),
      exportButton(match),
    ),
    panel(t("result.standings"), standings),
    figures([
      ...scored ? [[t("stats.length"), duration(scored.ended.ended_at - about.started_at)]] : [],
      ...Object.entries(result.stats).map(([stat, value]) => [statName(game, stat), number(value)]),
    ]),
  ));
}
