// Why a match ended, and what it counted for.

/** @import { MatchInfo, MatchResult, Standings } from "../../types/protocol.d.ts" */
import { ignoreRefusal, live } from "../core/live.js";
import { call, session } from "../core/session.js";
import { namesOf } from "../parts/names.js";
import { refreshRatings } from "../parts/rating.js";
import { h, t } from "../ui/index.js";

/**
 * A sentence for each player who was made to leave.
 * @param {MatchInfo} about
 * @param {Standings} result
 */
export const forfeitsOf = (about, { seats }) =>
  seats.flatMap(({ forfeit }, seat) => forfeit ? [t(`forfeit.${forfeit}`, { name: namesOf(about)[seat] })] : []);

/**
 * How a match ended. The rules take a forfeit for a resignation, so its true cause stands in for that.
 * @param {MatchInfo} about
 * @param {Standings} result
 * @param {boolean} [isVoid]
 */
export function causeOf(about, result, isVoid) {
  const forfeits = forfeitsOf(about, result);
  const isExplained = result.ending === "resignation" && (isVoid || forfeits.length > 0);
  const ending = isExplained ? [] : [t(`ending.${result.ending}`)];
  return [...ending, ...forfeits, ...isVoid ? [t("void.why")] : []].join(" ");
}

/**
 * Says why a match paid less than in full, if it did.
 * @param {MatchResult | void} scored
 * @param {number[]} [seats] Those whose reasons are wanted; with none, everyone's.
 */
export function reductionNotes(scored, seats = []) {
  const payouts = (scored?.payouts ?? []).filter((_, seat) => !seats.length || seats.includes(seat));
  const reasons = new Set(payouts.flatMap(({ reduced }) => reduced ?? []));
  return [...reasons].map((reason) => h("p.hint.reduced", t(`reduced.${reason}`)));
}

/**
 * Draws a rated match's result once it is counted, which is a moment after the players hear of its end.
 * @param {MatchInfo} about
 * @param {(scored: MatchResult) => void} draw
 */
export function whenScored({ match, game, rated, players }, draw) {
  if (!rated) return;
  const waiting = new AbortController();
  const { signal } = waiting;
  const users = players.flatMap(({ user }) => user ?? []);
  addEventListener("hashchange", () => waiting.abort(), { signal });
  live({
    signal,
    channels: [session.user && users.includes(session.user.id) ? `user.${session.user.id}` : "leaderboard"],
    ask: () => call("score.match", { match }).catch(ignoreRefusal),
    draw(scored) {
      if (!scored) return;
      waiting.abort();
      refreshRatings(users, game);
      draw(scored);
    },
  });
}
