// What players have published, at `#/gallery`, and one entry at `#/gallery/ENTRY`.

/** @import { Entries, EntryOrder, ListEntries } from "../../types/protocol.d.ts" */
/** @import { Loaded } from "../core/games.js" */
/** @import { Screen } from "../core/router.js" */
import { hasGallery, loadGame } from "../core/games.js";
import { replaceQuery, setTitle } from "../core/router.js";
import { call, session } from "../core/session.js";
import { entryCard, entryPage } from "../gallery/entry.js";
import { empty } from "../parts/empty.js";
import { onTyped } from "../parts/seating.js";
import { button, field, fill, h, linkButton, panel, problem, select, t, toggle } from "../ui/index.js";

const MAX_SEARCH = 60;
/** @type {EntryOrder[]} */
const ORDERS = ["most-played", "newest"];

/** @type {Screen} */
export default async function gallery(root, { args: [id], query, signal }) {
  if (id) return entryPage(root, id);
  const games = await Promise.all(session.games.map(({ name }) => name).filter(hasGallery).map(loadGame));
  if (signal.aborted) return;
  const chosen = {
    game: games.find(({ info }) => info.name === query.get("game"))?.info.name ?? "",
    order: ORDERS.find((it) => it === query.get("order")) ?? ORDERS[0],
    mine: query.has("mine") && session.user?.guest === false,
  };
  const search = h("input", { type: "search", name: "search", maxlength: MAX_SEARCH, value: query.get("q") });
  const found = h("div.stack.gallery-found");
  let asked = 0;

  /** @param {Partial<typeof chosen>} [change] */
  async function find(change) {
    const { game, order, mine } = Object.assign(chosen, change);
    const [words, number] = [search.value.trim(), ++asked];
    const filter = { search: words, order, author: mine ? session.user?.id : null };
    const shown = games.filter(({ info }) => !game || info.name === game);
    const sections = (await Promise.all(shown.map((loaded) => section(loaded, filter)))).filter(Boolean);
    if (number !== asked || signal.aborted) return;
    const ways = h("div.row.gallery-ways", shown.map(makeLink));
    const nothing = words ? empty(t("gallery.no-match")) : empty(t(mine ? "gallery.none-mine" : "gallery.none"), ways);
    fill(found, sections.length ? [sections, panel(t("gallery.add"), ways)] : panel(null, nothing));
    const kept = Object.entries({ q: words, game, order: order === ORDERS[0] ? "" : order, mine: mine ? "1" : "" });
    replaceQuery(Object.fromEntries(kept.filter(([, value]) => value)));
  }

  const filters = h(
    "div.gallery-filters",
    field(t("gallery.search"), search),
    select({
      label: t("gallery.kind"),
      options: [["", t("gallery.all")], ...games.map(({ info }) => kindOption(info.name))],
      value: chosen.game,
      onChange: (game) => find({ game }),
    }),
    select({
      label: t("gallery.order"),
      options: ORDERS.map((it) => [it, t(`gallery.order.${it}`)]),
      value: chosen.order,
      onChange: (order) => find({ order }),
    }),
    session.user?.guest === false &&
      toggle({ label: t("gallery.mine"), value: chosen.mine, onChange: (mine) => find({ mine }) }),
  );
  setTitle(t("gallery.title"));
  root.append(
    h("div.page", h("header", h("h1", t("gallery.title")), h("p.muted", t("gallery.pitch"))), filters, found),
  );
  onTyped(search, find);
  await find();
}

/** @type {(game: string) => [string, string]} */
const kindOption = (game) => [game, t(`${game}.gallery`)];

/** @param {Loaded} loaded */
const makeLink = ({ info: { name }, game }) =>
  linkButton(t(`${name}.gallery.make`), ["#/game", name, game.gallery?.page].filter(Boolean).join("/"), {
    icon: "brush",
  });

/**
 * One game's entries, or null if it has none. Each game's are kept by one service, which may fail alone.
 * @param {Loaded} loaded
 * @param {Omit<ListEntries, "kind">} filter
 */
async function section(loaded, filter) {
  const { info, game } = loaded;
  const cards = h("div.entries");
  const more = button(t("list.more"), load);
  /** @type {Entries["next"]} */
  let after;
  async function load() {
    const page = await call("gallery.list", { ...filter, kind: game.gallery?.kind ?? "", after });
    cards.append(...page.entries.map((entry) => entryCard(loaded, entry)));
    after = page.next;
    more.hidden = !after;
  }
  const failure = await load().catch(problem);
  if (!failure && !after && !cards.hasChildNodes()) return null;
  const heading = h("h2", t(`${info.name}.gallery`), " ", h("span.muted", `· ${info.title}`));
  return h("section.stack", heading, failure || [cards, more]);
}
