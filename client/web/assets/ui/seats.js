// Ten seats, each with a colour, an emblem and a pattern, so that nothing depends on telling colours apart.
// The colours are red, blue, green, yellow, purple, orange, cyan, pink, brown and slate, as in the reports.

import { s } from "./dom.js";

/** Filled shapes on a 24×24 grid: diamond, disc, triangle, star, moon, square, drop, heart, cross and bolt. */
const EMBLEMS = [
  "M12 2l9 10-9 10-9-10z",
  "M4 12a8 8 0 1 0 16 0a8 8 0 1 0-16 0",
  "M12 2.5l9.5 16.5h-19z",
  "M12 1.5l3 6.8 7.3.7-5.5 4.9 1.7 7.2-6.5-3.8-6.5 3.8 1.7-7.2L1.7 9 9 8.3z",
  "M21 14.5A9.3 9.3 0 1 1 9.5 3A8.5 8.5 0 0 0 21 14.5",
  "M5 5h14v14H5z",
  "M12 2c4 5 7 8.5 7 12.5a7 7 0 0 1-14 0C5 10.5 8 7 12 2",
  "M12 21C-5 10 6-1 12 7c6-8 17 3 0 14",
  "M9 3h6v6h6v6h-6v6H9v-6H3V9h6z",
  "M14 1L4 14h6l-1 9 11-13h-7z",
];

/** Strokes that tile on a 12×12 grid. */
const PATTERNS = [
  "M-3 3l6-6M0 12L12 0M9 15l6-6",
  "M3 3h.1M9 9h.1",
  "M0 6h12",
  "M6 0v12",
  "M-3 9l6 6M0 0l12 12M9-3l6 6",
  "M0 6h12M6 0v12",
  "M0 6q3-5 6 0t6 0",
  "M3 6a3 3 0 1 0 6 0a3 3 0 1 0-6 0",
  "M0 0l12 12M12 0L0 12",
  "M0 9l6-6 6 6",
];

/**
 * The class that sets `--seat`, `--seat-ink`, `--seat-soft` and `--seat-text`.
 * @param {number} seat
 */
export const seatClass = (seat) => `seat-${seat % EMBLEMS.length}`;

/**
 * A seat's shape as path data on a 24×24 grid, to be filled.
 * @param {number} seat
 */
export const emblemPath = (seat) => EMBLEMS[seat % EMBLEMS.length];

/**
 * A seat's shape on its colour, sized like the text around it.
 * @param {number} seat
 */
export const emblem = (seat) =>
  s(
    "svg.emblem",
    { class: seatClass(seat), viewBox: "-6 -6 36 36", "aria-hidden": true },
    s("rect", { x: -6, y: -6, width: 36, height: 36, rx: 12 }),
    s("path", { d: emblemPath(seat) }),
  );

/**
 * A `fill` for any SVG shape on the page: faint strokes, 12 units apart, to lay over the seat's colour.
 * @param {number} seat
 */
export const seatPattern = (seat) => `url(#pattern-${seatClass(seat)})`;

document.body.append(s(
  "svg.sr-only.seat-patterns",
  { "aria-hidden": true },
  PATTERNS.map((d, seat) =>
    s(
      "pattern",
      {
        id: `pattern-${seatClass(seat)}`,
        class: seatClass(seat),
        width: 12,
        height: 12,
        patternUnits: "userSpaceOnUse",
      },
      s("path", { d, "stroke-width": seat === 1 ? 3.5 : 1.5 }),
    )
  ),
));
