// How a match ended, and what can be done next.

/** @import { MatchInfo, Standings } from "../../types/protocol.d.ts" */
import { number, signed } from "../core/format.js";
import { statName } from "../core/games.js";
import { call } from "../core/session.js";
import { faceOf, person } from "../parts/avatar.js";
import { scene } from "../parts/empty.js";
import { goToTable } from "../parts/go-to-table.js";
import { finishersOf, ownWinsOf, verdict } from "../parts/names.js";
import { tournamentBehind, tournamentRoute } from "../tournament/words.js";
import { button, dataTable, dialog, download, h, linkButton, t } from "../ui/index.js";

/**
 * The players by place, with their points, and with `stats` the game's figures too.
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {{ stats?: boolean, ratingChanges?: number[] }} [how]
 */
export function standingsTable(about, result, { stats, ratingChanges = [] } = {}) {
  const [{ seats }, names] = [result, finishersOf(about, result)];
  const figures = stats ? [...new Set(seats.flatMap((it) => Object.keys(it.stats)))] : [];
  const rows = [...seats.entries()].sort(([, a], [, b]) => a.place - b.place).map(([seat, standing]) => {
    const id = about.players[seat].user;
    const who = id ? person({ id, name: names[seat] }) : h("span.person", faceOf(about.players[seat]), names[seat]);
    return [
      h("span.ranked", h("span.place", { "data-place": standing.place }, standing.place), who),
      ...about.rated ? [signed(standing.points)] : [],
      ...ratingChanges.slice(seat, seat + 1).map(signed),
      ...figures.map((figure) => figure in standing.stats ? number(standing.stats[figure]) : "–"),
    ];
  });
  const headings = [t("stats.player"), about.rated && t("stats.points"), ratingChanges.length > 0 && t("stats.rating")];
  return dataTable([...headings.filter(Boolean), ...figures.map((figure) => statName(about.game, figure))], rows);
}

/** @param {string} match */
export const rematchButton = (match, small = false) =>
  button(t("result.rematch"), async () => {
    const table = await call("table.rematch", { match });
    goToTable(table);
  }, { kind: "primary", small });

/**
 * @param {string} match
 * @param {import("../ui/controls.js").ButtonStyle} [look]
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
 */
const headline = (about, result, seats) =>
  seats.length === 1 && ownWinsOf(result).includes(seats[0]) ? t("result.you-win") : verdict(about, result);

/**
 * @param {string} match
 * @param {number[]} seats
 * @param {boolean} small
 */
function nextSteps(match, seats, small) {
  const tournament = tournamentBehind();
  return h(
    "div.row.next-steps",
    tournament
      ? linkButton(t("tournament.back"), tournamentRoute(tournament), {
        kind: "primary",
        small,
        props: { "data-onward": true },
      })
      : seats.length > 0 && rematchButton(match, small),
    linkButton(t("replay.title"), `#/replay/${match}`, { small }),
    linkButton(t("result.statistics"), `#/result/${match}`, { small }),
  );
}

/**
 * The result, beside the board.
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {number[]} seats
 */
export const outcomeCard = (about, result, seats) =>
  h(
    "section.notice.outcome",
    h("h2", headline(about, result, seats)),
    h("p.hint", t(`ending.${result.ending}`)),
    nextSteps(about.match, seats, true),
  );

/**
 * The result, at the moment that it comes.
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {number[]} seats
 */
export function celebrate(about, result, seats) {
  const winners = ownWinsOf(result);
  const cheer = seats.length ? winners.some((seat) => seats.includes(seat)) : winners.length > 0;
  const body = h(
    "div.stack.finale",
    scene(cheer ? "cup" : "burrow"),
    h("div", h("p.verdict", headline(about, result, seats)), h("p.muted", t(`ending.${result.ending}`))),
    standingsTable(about, result),
    nextSteps(about.match, seats, false),
  );
  dialog(t("result.over"), body);
}
