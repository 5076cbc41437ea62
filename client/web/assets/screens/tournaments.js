// The list of tournaments, and the form for a new one.

/** @import { TournamentSummary } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { calls, callsChanged } from "../core/calls.js";
import { ago } from "../core/format.js";
import { cover, titleOf } from "../core/games.js";
import { live } from "../core/live.js";
import { setTitle } from "../core/router.js";
import { call } from "../core/session.js";
import { isUrgent } from "../parts/calls.js";
import { empty } from "../parts/empty.js";
import { paceName } from "../parts/pace.js";
import { newTournament } from "../tournament/form.js";
import { isLeague, moment, playerName, systemName, tournamentRoute } from "../tournament/words.js";
import { fill, h, icon, linkButton, panel, t } from "../ui/index.js";

/** @type {Screen} */
export default async function tournaments(root, { args: [page], signal }) {
  if (page === "new") return newTournament(root, signal);
  const lists = h("div.stack");
  const create = linkButton(t("tournament.new.title"), "#/tournaments/new", { kind: "primary", icon: "plus" });
  setTitle(t("tournament.all"));
  root.append(h("div.page.narrow", h("header.spread.wrap", h("h1", t("tournament.all")), create), lists));

  /** @type {TournamentSummary[] | undefined} */
  let listed;
  function draw() {
    if (!listed) return;
    const others = listed.filter(({ tournament }) => !calls.tournaments.some((it) => it.tournament === tournament));
    const at = (/** @type {string} */ wanted) => others.filter(({ stage }) => stage === wanted);
    const sections = [
      section(t("tournament.list.mine"), calls.tournaments),
      section(t("tournament.list.gathering"), at("gathering")),
      section(t("matches.going"), at("playing")),
      section(t("matches.finished"), at("over")),
    ];
    fill(lists, sections.some(Boolean) ? sections : panel(null, empty(t("tournament.list.none"))));
  }
  callsChanged.on(draw, signal);
  await live({
    signal,
    channels: ["tournaments"],
    ask: () => call("tournament.list", {}),
    draw({ tournaments }) {
      listed = tournaments;
      draw();
    },
  });
}

/**
 * @param {string} title
 * @param {TournamentSummary[]} tournaments
 */
const section = (title, tournaments) =>
  tournaments.length > 0 && panel(title, h("div.listings", tournaments.map(listing)));

/** @param {TournamentSummary} about */
function listing(about) {
  const { terms } = about;
  const href = tournamentRoute(about.tournament);
  const start = about.stage === "gathering" && !about.start_missed && terms.starts_at;
  const when = start ? t("tournament.from", { time: moment(start) }) : ago(about.created_at);
  const facts = [
    titleOf(terms.game),
    systemName(terms),
    isLeague(terms) && paceName(terms.pace),
    terms.rated && t("table.rated"),
    when,
  ];
  return h(
    "a.listing.with-state",
    { href, "data-key": href },
    cover(terms.game),
    h("span.what", h("b", h("bdi", terms.name)), h("span.hint", facts.filter(Boolean).join(" · "))),
    state(about),
    icon("next"),
  );
}

/** @param {TournamentSummary} about */
function state(about) {
  const { stage, duty, champion, entrants: count } = about;
  if (isUrgent(about)) return h("span.badge.accent", h("span", t("call.answer")));
  if (duty?.type === "called") return h("span.badge.good", h("span", t("fixture.open")));
  if (champion) return h("span.badge", icon("trophy"), h("span", h("bdi", playerName(champion))));
  if (stage === "over") return h("span.badge", h("span", t("tournament.no-champion")));
  return h("span.badge", { class: [stage === "gathering" && "good"] }, t("tournament.entered", { count }));
}
