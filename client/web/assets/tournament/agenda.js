// The matches of a league that the user has to play now.

/** @import { Fixture, Tournament } from "../../types/protocol.d.ts" */
/** @import { Draw } from "./entries.js" */
import { duration, list } from "../core/format.js";
import { isMine } from "../core/inbox.js";
import { go } from "../core/router.js";
import { call } from "../core/session.js";
import { daysOf } from "../parts/pace.js";
import { button, h, linkButton, panel, t } from "../ui/index.js";
import { entrantName, matchRoute, moment, roundName } from "./words.js";

/**
 * @param {Tournament} tournament
 * @param {Draw} draw
 */
export function agenda(tournament, draw) {
  const { tournament: id, terms, duty } = tournament.about;
  const me = tournament.entrants.findIndex(({ player }) => isMine(player));

  /** @type {(fixture: Fixture, index: number) => HTMLElement[]} */
  function row({ round, slots, state, matches, left_ms: left }, index) {
    const mine = slots.find(({ entrant }) => entrant === me)?.showing.type;
    if (state.type !== "called" && state.type !== "playing" || mine !== "expected" && mine !== "ready") return [];
    const others = slots.flatMap(({ entrant }) => typeof entrant === "number" && entrant !== me ? [entrant] : []);
    const ready = async () => {
      const answer = await call("tournament.ready", { tournament: id, fixture: index });
      const { state, matches } = answer.fixtures[index];
      if (state.type === "playing") go(matchRoute(matches[matches.length - 1], id));
      else draw(answer);
    };
    const facts = [roundName(tournament, round), left && t("tournament.until", { time: moment(Date.now() + left) })];
    return [h(
      "li",
      h(
        "div.call-words",
        h("b", h("bdi", list(others.map((seed) => entrantName(tournament, seed))))),
        h("span.hint", facts.filter(Boolean).join(" · ")),
      ),
      state.type === "playing"
        ? linkButton(t("call.open"), matchRoute(matches[matches.length - 1], id), { small: true })
        : mine === "ready"
        ? h("span.badge.good", t("tournament.you-are-ready"))
        : button(t("tournament.ready"), ready, { small: true, props: { "data-key": `ready-${index}` } }),
    )];
  }

  const rows = tournament.fixtures.flatMap(row);
  if (!duty && !rows.length) return null;
  const time = duration(terms.wait_minutes * 60_000);
  return panel(
    t("tournament.yours"),
    rows.length ? h("ul.agenda", rows) : h("p.muted", t("tournament.nothing-to-play")),
    rows.length > 0 && !daysOf(terms.pace) && h("p.hint", t("tournament.ready-hint", { time })),
  );
}
