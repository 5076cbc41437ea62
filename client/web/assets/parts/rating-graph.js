// A rating's course, match by match.

/** @import { RatingStep } from "../../types/protocol.d.ts" */
import { date, signed } from "../core/format.js";
import { h, s, t } from "../ui/index.js";

const [WIDTH, HEIGHT] = [340, 130];
/** The part that the line is drawn in. To its left are the ratings. */
const PLOT = { left: 40, right: WIDTH - 6, top: 8, bottom: HEIGHT - 8 };
/** The scale starts and ends on a multiple of this. */
const ROUND = 50;

/**
 * Matches are evenly spaced, so that an evening's play is as clear as a month's.
 * @param {RatingStep[]} steps Oldest first, and at least one.
 */
export function ratingGraph(steps) {
  const [first, last] = [steps[0], steps[steps.length - 1]];
  const ratings = [first.rating - first.change, ...steps.map((step) => step.rating)];
  const low = Math.floor(Math.min(...ratings) / ROUND) * ROUND;
  const high = Math.max(low + ROUND, Math.ceil(Math.max(...ratings) / ROUND) * ROUND);
  const x = (/** @type {number} */ index) => PLOT.left + (PLOT.right - PLOT.left) * index / steps.length;
  const y = (/** @type {number} */ rating) => PLOT.bottom - (PLOT.bottom - PLOT.top) * (rating - low) / (high - low);

  const scale = [low, (low + high) / 2, high].map((rating) => [
    s("line", { x1: PLOT.left, x2: PLOT.right, y1: y(rating), y2: y(rating) }),
    s("text", { x: PLOT.left - 6, y: y(rating) }, rating),
  ]);
  const dots = steps.map(({ at, rating, change }, index) =>
    s(
      "circle",
      { cx: x(index + 1), cy: y(rating), r: steps.length > 30 ? 1.8 : 3.2 },
      s("title", `${date(at)}: ${rating} (${signed(change)})`),
    )
  );
  const label = t("rating.graph", { from: `${ratings[0]}`, to: `${last.rating}` });
  return h(
    "figure.rating-graph",
    s(
      "svg",
      { viewBox: `0 0 ${WIDTH} ${HEIGHT}`, role: "img", "aria-label": label },
      scale,
      s("polyline", { points: ratings.map((rating, index) => `${x(index)},${y(rating)}`) }),
      dots,
    ),
    h("figcaption.spread", [...new Set([date(first.at), date(last.at)])].map((day) => h("span.hint", day))),
  );
}
