// Lists of matches: one's own, the public ones, those imported, and for graders all of them.

/** @import { MatchSummary, Scope } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { inboxChanged, refreshInbox } from "../core/inbox.js";
import { setTitle } from "../core/router.js";
import { call, isGrader, session } from "../core/session.js";
import { empty } from "../parts/empty.js";
import { imports } from "../parts/imports.js";
import { matchListing, myListings, paged } from "../parts/listings.js";
import { tabs } from "../parts/tabs.js";
import { fill, h, linkButton, panel, t } from "../ui/index.js";

/** @type {Screen} */
export default async function matches(root, { args: [wanted], signal }) {
  /** @type {Scope[]} */
  const scopes = isGrader() ? ["mine", "public", "all", "imported"] : ["mine", "public", "imported"];
  const scope = scopes.find((it) => it === wanted) ?? "mine";
  const [going, finished] = [h("div"), h("div")];
  setTitle(t("nav.matches"));
  root.append(h(
    "div.page.narrow",
    h("h1", t("nav.matches")),
    tabs(scopes.map((it) => ({ label: t(`matches.${it}`), href: `#/matches/${it}`, current: it === scope }))),
    scope === "imported"
      ? await imports(signal)
      : [panel(t("matches.going"), going), panel(t("matches.finished"), finished)],
  ));
  if (scope === "imported") return;

  const noneGoing = () => empty(t("matches.none-going"), linkButton(t("matches.start"), "#/", { kind: "primary" }));
  const noneFinished = h("p.muted", t("matches.none-finished"));
  /** @type {(over: boolean) => (last?: MatchSummary) => Promise<MatchSummary[]>} */
  const ask = (over) => async (last) =>
    scope === "mine" && !session.user
      ? []
      : (await call("match.list", { scope, over, before: last?.about.started_at })).matches;

  if (scope === "mine") {
    const draw = () => {
      const listings = myListings();
      fill(going, listings.length ? h("div.listings", listings) : noneGoing());
    };
    draw();
    inboxChanged.on(draw, signal);
    refreshInbox();
  } else fill(going, await paged(ask(false), matchListing, noneGoing()));
  fill(finished, await paged(ask(true), matchListing, noneFinished));
}
