// A notice in words, and as a row that leads to what it is about.

/** @import { News, Notice, Player } from "../../types/protocol.d.ts" */
/** @import { IconName } from "../ui/icons.js" */
import { ago, list } from "../core/format.js";
import { titleOf } from "../core/games.js";
import { language } from "../core/text.js";
import { h, icon, t } from "../ui/index.js";
import { mark, routeOf } from "./inbox.js";

/** @type {Record<News["type"], IconName>} */
const ICONS = { "your-turn": "play", "time-low": "clock", invitation: "people", result: "flag", round: "bracket" };

/** @param {Player} player */
const nameOf = ({ name, bot }) => name ?? (bot ? t("inbox.computer") : t("player.deleted"));

/** @param {News} news */
export function sentence(news) {
  if (news.type === "round") return t("inbox.news.round", { round: news.round, name: news.name });
  if (news.type === "invitation") {
    const params = { name: nameOf(news.host), game: titleOf(news.game) };
    return t(news.rematch ? "inbox.news.rematch" : "inbox.news.invitation", params);
  }
  const [game, names] = [titleOf(news.match.split("-")[0]), list([...new Set(news.opponents.map(nameOf))])];
  const match = names ? t("inbox.versus", { game, names }) : game;
  return t(`inbox.news.${news.type === "result" ? news.verdict : news.type}`, { match });
}

/** @param {Notice} notice */
function when({ at, news }) {
  if (!("deadline" in news) || !news.deadline || news.deadline < Date.now()) return ago(at);
  const style = /** @type {const} */ ({ month: "short", day: "numeric", hour: "numeric", minute: "2-digit" });
  return `${ago(at)} · ${t("inbox.until", { time: new Date(news.deadline).toLocaleString(language, style) })}`;
}

/**
 * @param {Notice} notice
 * @param {boolean} [isNew] Sets it apart from those that were read before.
 */
export const noticeItem = (notice, isNew) =>
  h(
    "a.inbox-item",
    {
      href: routeOf(notice.news),
      class: [isNew && "unread", notice.news.type === "time-low" && "pressing"],
      "data-key": `notice-${notice.number}`,
      onclick: () => mark([notice], "read"),
    },
    icon(ICONS[notice.news.type]),
    h("span.inbox-words", h("b", sentence(notice.news)), h("span.small.muted", when(notice))),
    isNew && h("span.badge.accent", t("inbox.new")),
  );
