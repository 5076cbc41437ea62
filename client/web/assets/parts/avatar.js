// Everyone is a rabbit, whose coat and ears follow from their id.

import { h, s } from "../ui/dom.js";

const COATS = ["#fff4e0", "#e9c9a0", "#c9976b", "#b9b0a8", "#f3dcc8", "#a9795a"];
const GROUNDS = ["#d9702e", "#5f9147", "#4a83b8", "#9a62ad", "#c9524a", "#3c9490", "#c79520", "#7d6cc4"];
const EAR_TILTS = [[-8, 8], [-22, 22], [-6, 58], [-58, 6], [-14, 30]];
const DARK = "#33200f";
/** The ground of every guest with a display name. */
const GUEST_GROUND = "#8d8478";

/**
 * Bots are tin rabbits, and named guests have a dashed frame, which marks them even where a name is cut short.
 * @param {string | null | undefined} id A user's; without one, it is a bot of the server's.
 * @param {string | null} [name]
 */
export function avatar(id, name) {
  const furry = id && !name?.endsWith(" [bot]");
  const isNamedGuest = / \(guest( \d+)?\)$/.test(name ?? "");
  /** @type {<T>(options: T[], at: number) => T} */
  const gene = (options, at) => options[parseInt(id?.slice(at, at + 2) ?? "0", 16) % options.length];
  const coat = furry ? gene(COATS, 0) : "#d5dde3";
  const ears = gene(EAR_TILTS, 2).map((tilt, side) =>
    s(
      "g",
      { transform: `translate(${16 + 8 * side} 22) rotate(${tilt})` },
      s("rect", { x: -3.2, y: -17, width: 6.4, height: 19, rx: furry ? 3.2 : 1, fill: coat }),
      s("rect", { x: -1.2, y: -14, width: 2.4, height: 11, rx: 1.2, fill: furry ? "#f0a088" : "#8797a5" }),
    )
  );
  return s(
    "svg.avatar",
    { viewBox: "0 0 40 40", "aria-hidden": true },
    s("rect", { width: 40, height: 40, fill: isNamedGuest ? GUEST_GROUND : id ? gene(GROUNDS, 4) : "#566573" }),
    isNamedGuest &&
      s("path", {
        d: "M3.5 40V20a16.5 16.5 0 0 1 33 0v20",
        fill: "none",
        stroke: "#fff",
        "stroke-width": 2,
        "stroke-dasharray": 3,
      }),
    ears,
    s("rect", { x: 8.5, y: 18, width: 23, height: 24, rx: furry ? 11.5 : 5, fill: coat }),
    !furry && s("rect", { x: 11.5, y: 24, width: 17, height: 7, rx: 3.5, fill: DARK }),
    [15.5, 24.5].map((cx) => s("circle", { cx, cy: 27.5, r: 1.7, fill: furry ? DARK : "#7fe3d6" })),
    furry && s("path", { d: "M18 31h4l-2 2.4z", fill: "#c9523b" }),
  );
}

/**
 * The face for a seat. A person in an imported match has no account, so theirs follows from their name.
 * @param {{ user?: string | null, name?: string | null }} player
 */
export const faceOf = ({ user, name }) =>
  avatar(
    user ?? (name && [...name.padEnd(3)].map((it) => it.charCodeAt(0).toString(16).padStart(2, "0")).join("")),
    name,
  );

/**
 * A user's face and name, leading to their page.
 * @param {{ id: string, name: string }} user
 */
export const person = ({ id, name }) =>
  h("a.person", { href: `#/player/${id}`, "data-key": id }, avatar(id, name), h("bdi", name));
