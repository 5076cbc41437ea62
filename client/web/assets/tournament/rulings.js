// Deadlines and walkovers: the host's tools for them, and the record of their use.

/** @import { Ruling, Tournament } from "../../types/protocol.d.ts" */
import { list } from "../core/format.js";
import { call } from "../core/session.js";
import { daysOf } from "../parts/pace.js";
import { button, confirm, dialog, h, panel, t } from "../ui/index.js";
import { entrantName, isHosting, isLeague, moment, roundName, span } from "./words.js";

const EVENING_MINUTES = [5, 15, 60];
const LEAGUE_MINUTES = [1, 3, 7].map((days) => days * 24 * 60);

/**
 * A round's deadline, if it has one, and the host's way to extend it.
 * @param {Tournament} tournament
 * @param {number} round
 */
export function deadline(tournament, round) {
  const left = tournament.rounds?.[round]?.left_ms;
  const { terms } = tournament.about;
  if (typeof left !== "number" || !isLeague(terms) && !isHosting(tournament)) return null;
  const time = moment(Date.now() + left);
  return h(
    "div.deadline",
    isLeague(terms) &&
      h("span.hint", daysOf(terms.pace) ? t("tournament.next-by", { time }) : t("tournament.deadline", { time })),
    isHosting(tournament) && button(t("tournament.extend"), () => askExtension(tournament, round), {
      kind: "quiet",
      icon: "calendar",
      small: true,
      props: { "data-key": `extend-${round}` },
    }),
  );
}

/**
 * @param {Tournament} tournament
 * @param {number} round
 */
function askExtension(tournament, round) {
  const { tournament: id, terms } = tournament.about;
  const offers = (isLeague(terms) ? LEAGUE_MINUTES : EVENING_MINUTES).map((minutes) =>
    button(span(minutes), async () => {
      await call("tournament.extend", { tournament: id, round, minutes });
      box.close();
    }, { icon: "plus", small: true })
  );
  const box = dialog(
    roundName(tournament, round),
    h("div.stack", h("p", t("tournament.extend-hint")), h("div.row", offers)),
  );
}

/**
 * The host's button on a fixture that was decided by a walkover.
 * @param {Tournament} tournament
 * @param {number} index
 */
export function undoButton(tournament, index) {
  const { state, slots } = tournament.fixtures[index];
  const isWalkover = state.type === "decided" && state.by === "walkover";
  if (!isHosting(tournament) || !isWalkover || slots.every(({ entrant }) => typeof entrant !== "number")) return null;
  const undo = async () => {
    if (await confirm(t("tournament.undo"), t("tournament.undo-sure"), t("tournament.undo"))) {
      await call("tournament.reopen", { tournament: tournament.about.tournament, fixture: index });
    }
  };
  return button(t("tournament.undo"), undo, {
    kind: "quiet",
    icon: "undo",
    small: true,
    props: { "data-key": `undo-${index}` },
  });
}

/** @param {Tournament} tournament */
export function rulings(tournament) {
  /** @param {Ruling} ruling */
  function words(ruling) {
    if (ruling.type === "extended") {
      return t("tournament.extended", { round: roundName(tournament, ruling.round), time: span(ruling.minutes) });
    }
    const { round, slots } = tournament.fixtures[ruling.fixture];
    const names = slots.flatMap(({ entrant }) => typeof entrant === "number" ? [entrantName(tournament, entrant)] : []);
    return t("tournament.reopened", { round: roundName(tournament, round), names: list(names) });
  }
  const lines = (tournament.rulings ?? []).map((it) => h("li", words(it), h("span.hint", moment(it.at))));
  return lines.length > 0 && panel(t("tournament.rulings"), h("ul.rulings", lines));
}
