// How a match ended, and what can be done next.

/** @import { MatchInfo, MatchResult, Standings } from "../../types/protocol.d.ts" */
/** @import { ButtonStyle } from "../ui/controls.js" */
import { number, signed } from "../core/format.js";
import { hasReview, statName } from "../core/games.js";
import { call } from "../core/session.js";
import { faceOf, person } from "../parts/avatar.js";
import { scene } from "../parts/empty.js";
import { goToTable } from "../parts/go-to-table.js";
import { finishersOf, ownWinsOf, verdict } from "../parts/names.js";
import { change } from "../parts/rating.js";
import { tournamentBehind, tournamentRoute } from "../tournament/words.js";
import { button, dataTable, dialog, download, fill, h, linkButton, t } from "../ui/index.js";
import { causeOf, reductionNotes, whenScored } from "./scored.js";

/**
 * The players by place, with what they were paid once that is known, and with `stats` the game's figures too.
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {{ stats?: boolean, scored?: MatchResult | void }} [how]
 */
export function standingsTable(about, result, { stats, scored } = {}) {
  const changes = scored?.rating_changes ?? [];
  const [{ seats }, names] = [result, finishersOf(about, result)];
  const figures = stats ? [...new Set(seats.flatMap((it) => Object.keys(it.stats)))] : [];
  const rows = [...seats.entries()].sort(([, a], [, b]) => a.place - b.place).map(([seat, standing]) => {
    const id = about.players[seat].user;
    const who = id ? person({ id, name: names[seat] }) : h("span.person", faceOf(about.players[seat]), names[seat]);
    return [
      h("span.ranked", h("span.place", { "data-place": standing.place }, standing.place), who),
      ...changes.length ? [signed((scored?.payouts?.[seat] ?? standing).points), change(changes[seat])] : [],
      ...figures.map((figure) => figure in standing.stats ? number(standing.stats[figure]) : "–"),
    ];
  });
  const headings = [t("stats.player"), ...changes.length ? [t("stats.points"), t("stats.rating")] : []];
  return dataTable([...headings, ...figures.map((figure) => statName(about.game, figure))], rows);
}

/**
 * @param {MatchInfo} about
 * @param {ButtonStyle} [look]
 */
export const reviewButton = ({ match, game }, look) =>
  hasReview(game) && linkButton(t("review.title"), `#/review/${match}`, { kind: "primary", ...look });

/** @param {MatchInfo} about */
export const rematchButton = ({ match, game }, small = false) =>
  button(t("result.rematch"), async () => {
    const table = await call("table.rematch", { match });
    goToTable(table);
  }, { kind: hasReview(game) ? "plain" : "primary", small });

/**
 * @param {string} match
 * @param {ButtonStyle} [look]
 */
export function exportButton(match, look) {
  const save = async () => download(`${match}.json`, JSON.stringify(await call("match.export", { match })));
  return button(t("result.export"), save, { icon: "download", ...look });
}

/**
 * The result as its players should hear it.
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {number[]} seats
 * @param {boolean} [isVoid]
 */
export function headline(about, result, seats, isVoid) {
  if (isVoid) return t("void.title");
  return seats.length === 1 && ownWinsOf(result).includes(seats[0]) ? t("result.you-win") : verdict(about, result);
}

/**
 * @param {MatchInfo} about
 * @param {number[]} seats
 * @param {boolean} small
 */
function nextSteps(about, seats, small) {
  const [{ match }, tournament] = [about, tournamentBehind()];
  return h(
    "div.row.next-steps",
    !tournament && reviewButton(about, { small }),
    tournament
      ? linkButton(t("tournament.back"), tournamentRoute(tournament), {
        kind: "primary",
        small,
        props: { "data-onward": true },
      })
      : seats.length > 0 && rematchButton(about, small),
    linkButton(t("replay.title"), `#/replay/${match}`, { small }),
    linkButton(t("result.statistics"), `#/result/${match}`, { small }),
  );
}

/**
 * The result, beside the board.
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {number[]} seats
 * @param {boolean} [knownVoid] Whether the match is void, for saying so before it is counted.
 */
export function outcomeCard(about, result, seats, knownVoid) {
  const summary = h("div.stack.tight");
  /** @param {MatchResult} [scored] */
  function draw(scored) {
    const [isVoid, own] = [scored?.ended.void ?? knownVoid, scored?.rating_changes[seats[0]]];
    fill(
      summary,
      h("h2", headline(about, result, seats, isVoid)),
      h("p.hint", causeOf(about, result, isVoid)),
      own ? h("p", t("rating.yours"), " ", change(own)) : null,
      reductionNotes(scored, seats),
    );
  }
  draw();
  whenScored(about, draw);
  return h("section.notice.outcome", summary, nextSteps(about, seats, true));
}

/**
 * The result, at the moment that it comes.
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {number[]} seats
 * @param {boolean} [knownVoid] As for `outcomeCard`.
 */
export function celebrate(about, result, seats, knownVoid) {
  const winners = ownWinsOf(result);
  const cheer = seats.length ? winners.some((seat) => seats.includes(seat)) : winners.length > 0;
  const [cup, burrow, summary] = [scene("cup"), scene("burrow"), h("div.stack")];
  /** @param {MatchResult} [scored] */
  function draw(scored) {
    const isVoid = scored?.ended.void ?? knownVoid;
    if (isVoid) cup.replaceWith(burrow);
    fill(
      summary,
      h("div", h("p.verdict", headline(about, result, seats, isVoid)), h("p.muted", causeOf(about, result, isVoid))),
      !isVoid && standingsTable(about, result, { scored }),
      reductionNotes(scored, seats),
    );
  }
  const body = h("div.stack.finale", cheer ? cup : burrow, summary, nextSteps(about, seats, false));
  draw();
  whenScored(about, draw);
  dialog(t("result.over"), body);
}
