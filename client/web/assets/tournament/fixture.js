// One table of a tournament, as a card.

/** @import { Fixture, FixtureSlot, Tournament } from "../../types/protocol.d.ts" */
import { isMine } from "../core/inbox.js";
import { avatar } from "../parts/avatar.js";
import { rating } from "../parts/rating.js";
import { h, icon, t } from "../ui/index.js";
import { undoButton } from "./rulings.js";
import { entrantName, isLeague, matchRoute } from "./words.js";

/**
 * An entrant's face and name, and if wanted their rating.
 * @param {Tournament} tournament
 * @param {number} seed
 * @param {{ rated?: boolean }} [how]
 */
export function entrant(tournament, seed, { rated } = {}) {
  const { user } = tournament.entrants[seed].player;
  const name = entrantName(tournament, seed);
  return h(
    user ? "a.person" : "span.person",
    { href: user && `#/player/${user}` },
    avatar(user, name),
    h("bdi", name),
    rated && rating(user, tournament.about.terms.game),
  );
}

/**
 * @param {Tournament} tournament
 * @param {Fixture} fixture
 */
export function fixtureCard(tournament, fixture) {
  const { slots, state, matches } = fixture;
  const id = tournament.about.tournament;
  const links = matches.map((match, index) => {
    const live = state.type === "playing" && index === matches.length - 1;
    const past = matches.length > 1 ? t("fixture.match", { number: index + 1 }) : t("fixture.result");
    const href = live ? matchRoute(match, id) : `#/result/${match}`;
    return h("a", { href, "data-key": match }, live ? t("fixture.watch") : past);
  });
  return h(
    "div.fixture",
    { class: state.type },
    h("ul", slots.map((slot) => slotRow(tournament, fixture, slot))),
    h("div.fixture-foot", h("span", stateName(tournament, fixture)), links),
    undoButton(tournament, tournament.fixtures.indexOf(fixture)),
  );
}

/**
 * @param {Tournament} tournament
 * @param {Fixture} fixture
 */
function stateName({ about }, { state, slots, matches }) {
  if (state.type === "called" && matches.length) return t("fixture.again");
  if (state.type === "called" && isLeague(about.terms)) return t("fixture.open");
  if (state.type !== "decided") return t(`fixture.state.${state.type}`);
  if (typeof state.winner === "number") return t(`fixture.by.${state.by}`);
  if (state.by === "play") return t("fixture.tied");
  return slots.some(({ showing }) => showing.type === "placed") ? t("fixture.never-met") : t("fixture.nobody");
}

/**
 * @param {Tournament} tournament
 * @param {Fixture} fixture
 * @param {FixtureSlot} slot
 */
function slotRow(tournament, { state, came }, { entrant: seed, from, showing }) {
  if (typeof seed !== "number") {
    const lapsed = tournament.fixtures[from ?? 0].state.type === "decided";
    return h("li.vacant", lapsed ? t("fixture.no-one") : t("fixture.unknown"));
  }
  const won = state.type === "decided" && state.winner === seed;
  const tied = state.type === "decided" && typeof state.winner !== "number" && showing.type === "placed" &&
    showing.place === 1;
  const out = !won && !tied && (showing.type === "placed" || showing.type === "absent");
  return h(
    "li",
    { class: [won && "won", out && "out", isMine(tournament.entrants[seed].player) && "mine"] },
    h("span.seed", { title: t("tournament.seed", { number: seed + 1 }) }, seed + 1),
    entrant(tournament, seed),
    won && [icon("check"), h("span.sr-only", t("fixture.winner"))],
    showing.type === "absent" && h("span.badge.bad", t("fixture.absent")),
    showing.type === "ready" && state.type === "called" && h("span.badge.good", t("table.ready")),
    showing.type === "expected" && came?.includes(seed) && h("span.badge", t("fixture.came")),
  );
}
