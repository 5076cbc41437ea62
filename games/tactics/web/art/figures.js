// The six troops, side on and facing right, in a cell whose middle is 0,0. Each has an outline of its own.

import { s } from "warren/kit.js";
import { shape } from "./terrain.js";

/** @import { Kind } from "../tactics.d.ts" */

/** @type {(x: number, y: number, radius: number) => string} */
const disc = (x, y, radius) =>
  `M${x - radius} ${y}a${radius} ${radius} 0 1 1 ${2 * radius} 0a${radius} ${radius} 0 1 1 ${-2 * radius} 0z`;

/** @type {(xs: number[], y: number, radius: number) => string} */
const discs = (xs, y, radius) => xs.map((x) => disc(x, y, radius)).join("");

/** Paints and paths, from back to front. @type {Record<Kind, [string, string][]>} */
const FIGURES = {
  infantry: [
    ["dark", "M-9 8h17l7 14h5v7H7L-1 17l-5 12h-14v-6h4z"],
    ["body", "M-13-8q0-6 6-6H6q6 0 6 6v19h-25z"],
    ["skin", disc(2, -21, 11)],
    ["body", "M-13-21q-1-20 15-20q13 0 15 15l4 3q-16-1-34 5z"],
    ["gleam", "M-7-29q2-7 9-7"],
    ["ink", disc(7, -19, 1.8)],
    ["steel", "M-12 4l8-6 22-8 16-7 2 5-15 8-19 11-11 5z"],
    ["skin", disc(14, -2, 4.5) + disc(-1, 4, 4.5)],
  ],
  mech: [
    ["dark", "M-27-10h14v22h-10q-4 0-4-4z"],
    ["dark", "M-14 8h26l7 13h6v8H8L-1 18l-6 11h-19v-8h5z"],
    ["body", "M-17-8q0-7 7-7H9q7 0 7 7l-2 20h-29z"],
    ["body", "M-14-20q-1-21 14-21q14 0 14 15v10h-28z"],
    ["glass", "M0-31h14v8H0q-4-4 0-8z"],
    ["gleam", "M-9-30q1-6 7-7"],
    ["steel", "M-40-22l9 4h54v12h-54l-9 4z"],
    ["light", "M21-21h12l12 9-12 9H21z"],
    ["dark", disc(9, -2, 6)],
  ],
  recon: [
    ["wire", "M-30-6l-6-32"],
    ["light", "M-36-38l15 4-13 7z"],
    ["steel", "M-12-27h27v5H-3v8h-9z"],
    ["body", "M-36-4l8-12H8L19-3l17 3q4 1 4 5v10h-76z"],
    ["glass", "M-6-11H5l7 9H-6z"],
    ["gleam", "M-29 1l4-10h12"],
    ["lamp", "M34 3h6v6h-6z"],
    ["tyre", discs([-20, 22], 17, 12)],
    ["hub", discs([-20, 22], 17, 4.5)],
  ],
  tank: [
    ["steel", "M10-19h26v8H10z"],
    ["steel", "M35-21h9v12h-9z"],
    ["dark", "M-14-32h14v7h-14z"],
    ["body", "M-24-5l3-15q1-6 8-6H5q7 0 10 8l3 13z"],
    ["gleam", "M-15-13l1-6H2"],
    ["tyre", "M-27 7h52a11 11 0 0 1 0 22h-52a11 11 0 0 1 0-22z"],
    ["hub", discs([-26, -9, 7, 24], 20, 4.5)],
    ["body", "M-39 11l3-13q1-4 6-4h52l16 11v6z"],
    ["gleam", "M-30 0h48"],
  ],
  megatank: [
    ["dark", "M-41-24h8v22h-8z"],
    ["steel", "M2-40h24v6H2z"],
    ["dark", "M-20-30l2-13H3l5 13z"],
    ["steel", "M12-28h27v7H12zM14-17h27v7H14z"],
    ["steel", "M37-30h8v10h-8zM39-19h8v10h-8z"],
    ["body", "M-31-6v-18l7-8h35l9 9v17z"],
    ["gleam", "M-24-14v-8l3-3H6"],
    ["tyre", "M-45 8h89v9l-11 13h-67l-11-13z"],
    ["hub", discs([-30, -15, 0, 15, 29], 22, 4)],
    ["body", "M-46 15V-1l6-6h74l11 10v12z"],
    ["light", "M-34 1h16v8h-16zM-9 1H7v8H-9zM16 1h16v8H16z"],
  ],
  artillery: [
    ["dark", "M-8 4l4 11-31 13h-10v-8h7z"],
    ["steel", "M-4-15l33-25 6 8L2-6z"],
    ["steel", "M25-41l9-7 10 13-9 7z"],
    ["body", "M-25-3l30-23 11 14-30 23z"],
    ["gleam", "M-17-2L2-17"],
    ["light", "M6-24q15 10 17 38h-9Q12-7 1-18z"],
    ["tyre", disc(0, 14, 16)],
    ["body", disc(0, 14, 9)],
    ["ink", disc(0, 14, 3)],
  ],
};

/**
 * It wears the colours of the seat around it.
 * @param {Kind} kind
 */
export function drawFigure(kind) {
  return s("g", { class: "tx-figure" }, ...FIGURES[kind].map(([paint, d]) => shape(paint, d)));
}
