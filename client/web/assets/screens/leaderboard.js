/** @import { Leader, Ranking } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { number, percent } from "../core/format.js";
import { live } from "../core/live.js";
import { go, setTitle } from "../core/router.js";
import { call, session } from "../core/session.js";
import { avatar, person } from "../parts/avatar.js";
import { empty } from "../parts/empty.js";
import { ratingText } from "../parts/rating.js";
import { tabs } from "../parts/tabs.js";
import { choice, dataTable, fill, h, linkButton, panel, t } from "../ui/index.js";

/** @type {Ranking[]} */
const RANKINGS = ["points", "rating"];

/** @type {Screen} */
export default async function leaderboard(root, { args: [game = session.games[0].name, order, league], signal }) {
  const by = RANKINGS.find((it) => it === order) ?? "points";
  const bots = league === "bots";
  const route = (to = {}) => {
    const board = { game, by, bots, ...to };
    return `#/leaderboard/${board.game}/${board.by}${board.bots ? "/bots" : ""}`;
  };
  const board = h("div.stack.leaders");
  const ranking = choice({
    label: t("leaderboard.by"),
    options: RANKINGS.map((it) => [it, t(`stats.${it}`)]),
    value: by,
    onChange: (it) => go(route({ by: it }), { replace: true }),
  });
  const players = choice({
    label: t("leaderboard.of"),
    options: [[false, t("leaderboard.people")], [true, t("leaderboard.bots")]],
    value: bots,
    onChange: (it) => go(route({ bots: it }), { replace: true }),
  });
  setTitle(t("nav.leaderboard"));
  root.append(h(
    "div.page.narrow",
    h("header.spread.wrap.bare-labels", h("h1", t("nav.leaderboard")), h("div.row", players, ranking)),
    tabs(
      session.games.map(({ name, title }) => ({
        label: title,
        href: route({ game: name }),
        current: name === game,
      })),
    ),
    panel(null, board),
    h("p.hint", t("leaderboard.how"), " ", t("leaderboard.apart")),
    h("p.hint", t("rating.fair"), " ", t("rating.question-mark")),
  ));

  /** @param {{ leaders: Leader[] }} _ */
  function draw({ leaders }) {
    const start = bots
      ? linkButton(t("bots.create"), "#/account", { kind: "primary" })
      : linkButton(t("leaderboard.start"), `#/game/${game}`, { kind: "primary" });
    if (!leaders.length) return fill(board, empty(t("leaderboard.empty"), start));
    const placeOf = (/** @type {Leader} */ leader) => 1 + leaders.findIndex((other) => other[by] === leader[by]);
    const place = (/** @type {Leader} */ leader) => h("span.place", { "data-place": placeOf(leader) }, placeOf(leader));
    const podium = leaders.slice(0, 3).map((leader) =>
      h(
        "div",
        avatar(leader.user, leader.name),
        h("b", h("bdi", leader.name)),
        h("div.mound", place(leader), by === "rating" ? ratingText(leader) : number(leader.points)),
      )
    );
    const rows = leaders.map((leader) => [
      h("span.ranked", place(leader), person({ id: leader.user, name: leader.name })),
      number(leader.points),
      ratingText(leader),
      number(leader.matches),
      percent(leader.wins / leader.matches),
    ]);
    const headings = [t("stats.player"), t("stats.points"), t("stats.rating"), t("stats.matches"), t("stats.win-rate")];
    fill(board, h("div.podium", { "aria-hidden": true }, podium), dataTable(headings, rows));
  }

  await live({ signal, channels: ["leaderboard"], ask: () => call("score.leaderboard", { game, by, bots }), draw });
}
