// One player: who they are, their figures in each game, and their finished matches.

/** @import { GameStats, MatchResult, User } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { date, number, percent } from "../core/format.js";
import { cover, hasView, statName, titleOf } from "../core/games.js";
import { setTitle } from "../core/router.js";
import { call, session } from "../core/session.js";
import { avatar, person } from "../parts/avatar.js";
import { empty } from "../parts/empty.js";
import { figures } from "../parts/figures.js";
import { paged, resultListing } from "../parts/listings.js";
import { button, dataTable, dialog, h, icon, linkButton, panel, t } from "../ui/index.js";

/** @type {Screen} */
export default async function player(root, { args: [id] }) {
  const ask = async (/** @type {MatchResult=} */ last) =>
    (await call("score.history", { user: id, before: last?.ended.ended_at })).results;
  const [{ user, joined_at, details }, { games }, history] = await Promise.all([
    call("profile.get", { user: id }),
    call("score.player", { user: id }),
    paged(
      ask,
      ({ ended }) => resultListing(ended.about, ended.result, ended.ended_at),
      empty(t("matches.none-finished")),
    ),
  ]);
  const owner = user.owner && (await call("profile.get", { user: user.owner })).user;
  const facts = [
    user.guest && t("player.guest"),
    details?.age && t("player.age", { age: details.age }),
    details?.sex,
    details?.city,
    t("player.joined", { date: date(joined_at) }),
  ];
  const action = user.id === session.user?.id
    ? linkButton(t("account.title"), "#/account", { icon: "sliders", small: true })
    : button(t("player.invite"), () => invite(user), { kind: "primary", icon: "sword", small: true });
  setTitle(user.name);
  root.append(h(
    "div.page",
    h(
      "header.heading",
      avatar(user.id, user.name),
      h(
        "div.stack.tight",
        h("h1", h("bdi", user.name)),
        h("p.muted", facts.filter(Boolean).join(" · ")),
        owner && h("p.row", t("player.bot-of"), person(owner)),
        h("div.row", action),
      ),
    ),
    h(
      "div.player-page",
      games.length > 0 && h("div.stack", games.map(gameCard)),
      panel(t("matches.finished"), history),
    ),
  ));
}

/** @param {GameStats} stats */
function gameCard({ game, matches, wins, points, rating, averages }) {
  const means = Object.entries(averages).map(([stat, mean]) => [statName(game, stat), number(mean)]);
  return panel(
    null,
    h("div.row.titled", cover(game), h("h2", titleOf(game))),
    figures([
      [t("stats.matches"), number(matches)],
      [t("stats.wins"), number(wins)],
      [t("stats.win-rate"), percent(wins / (matches || 1))],
      [t("stats.points"), number(points)],
      [t("stats.rating"), typeof rating === "number" ? number(rating) : "–"],
    ]),
    means.length > 0 && dataTable([t("stats.per-match"), t("stats.average")], means),
  );
}

/** @param {User} user */
function invite({ id, name }) {
  const query = new URLSearchParams({ invite: id, name });
  const games = session.games.filter((game) => hasView(game.name))
    .map((game) =>
      h("a.listing", { href: `#/game/${game.name}?${query}` }, cover(game.name), h("b.what", game.title), icon("next"))
    );
  dialog(t("player.invite-to", { name }), h("div.listings", games));
}
