// Everyone who has registered.

/** @import { Profile } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { date } from "../core/format.js";
import { replaceQuery, setTitle } from "../core/router.js";
import { call, session } from "../core/session.js";
import { avatar } from "../parts/avatar.js";
import { empty } from "../parts/empty.js";
import { paged } from "../parts/listings.js";
import { membersOnly } from "../parts/login.js";
import { onTyped } from "../parts/seating.js";
import { field, fill, h, icon, panel, t } from "../ui/index.js";

/** @type {Screen} */
export default async function players(root, { query, signal }) {
  const search = h("input", { type: "search", name: "search", autocomplete: "off", value: query.get("q") });
  const found = h("div");
  setTitle(t("nav.players"));
  const body = session.user
    ? [field(t("players.search"), search), found]
    : [await membersOnly(t("players.members-only"))];
  root.append(h("div.page.narrow", h("h1", t("nav.players")), panel(null, ...body)));
  if (!session.user) return;
  const online = new Set((await call("online.list", {})).users.map(({ id }) => id));

  /** @param {Profile} profile */
  const listing = ({ user, joined_at, details }) =>
    h(
      "a.listing",
      { href: `#/player/${user.id}` },
      avatar(user.id, user.name),
      h(
        "span.what",
        h("b", h("bdi", user.name)),
        h(
          "span.hint",
          [details?.shown && details.city, t("player.joined", { date: date(joined_at) })].filter(Boolean).join(" · "),
        ),
      ),
      online.has(user.id) && h("span.badge.good", t("player.online")),
      icon("next"),
    );

  async function find() {
    const prefix = search.value.trim();
    const ask = async (/** @type {Profile=} */ last) =>
      (await call("profile.list", { prefix, after: last?.user.name })).profiles;
    const list = await paged(ask, listing, empty(t("players.none")));
    if (prefix !== search.value.trim() || signal.aborted) return;
    fill(found, list);
    if (prefix || query.has("q")) replaceQuery({ q: prefix });
  }

  onTyped(search, find);
  await find();
}
