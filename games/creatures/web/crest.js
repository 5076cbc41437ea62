// A creature's picture. A species with no figure of its own gets a heraldic mask, put together from its types and its
// name. Each part is the right half of a shape, on a grid from −50 to 50, and is mirrored.

/** @import { TypeTag } from "./creatures.d.ts" */
import { s } from "warren/kit.js";
import { mix } from "./common.js";
import { figure } from "./figures.js";

/** @type {(x: number, y: number, r: number) => string} */
const disc = (x, y, r) => `M${x - r} ${y}a${r} ${r} 0 1 0 ${2 * r} 0a${r} ${r} 0 1 0 ${-2 * r} 0z`;

/** What a type wears on top, and at the sides. A type that is not here borrows by its name. */
const ORNAMENTS = new Map([
  ["Normal", [disc(19, -19, 11), "M22 4l16 4-9 5 9 8-16 1z"]],
  ["Fire", [
    "M0-12V-47C5-40 8-36 8-29C12-32 15-36 15-41C24-31 27-20 20-8z",
    "M20 22C34 24 46 12 43-6C39 0 36 1 34 0C35-6 33-10 29-13L20 0z",
  ]],
  ["Water", ["M0-46C8-36 15-28 14-14H0z", "M20-4C30-14 40-14 46-12C42-8 42-4 45 0C40 2 39 7 41 12C34 12 28 16 22 18z"]],
  ["Electric", ["M8-14L12-31L20-27L32-45L30-17L23-21L20-8z", "M22 0L37-5L34 4L48 7L32 14L34 22L20 18z"]],
  ["Grass", ["M1-14C-1-32 10-43 28-42C28-26 18-15 1-14z", "M20 10C26-4 38-6 48-2C45 12 34 20 20 17z"]],
  ["Ice", [
    "M0-47L7-34L5-14H0zM9-14L13-33L24-39L25-26L18-10z",
    "M22-2L36-9L47-2L37 5L22 8zM22 10L35 11L42 21L30 22L20 17z",
  ]],
  ["Fighting", ["M0-39h5v25H0zM9-35l9 3-1 20H8z", "M20 10h9a10 10 0 1 1 0 11h-9z"]],
  ["Poison", [disc(13, -24, 9) + disc(23, -38, 5) + disc(6, -41, 3.5), "M22-6L42-14L31 2L47 8L30 13L38 28L18 20z"]],
  ["Ground", ["M7-16L16-35H28L24-8z", "M20 12C32 16 38 8 40-6C50 14 38 32 18 26z"]],
  ["Flying", [
    "M0-14V-36C4-42 10-45 17-44C12-40 11-37 11-33C15-35 19-35 22-33C15-29 13-22 12-14z",
    "M20 2C26-14 38-22 49-22C49-14 47-10 43-7L47-5C46 1 42 5 38 6L41 9C36 16 28 18 20 18z",
  ]],
  ["Psychic", ["M0-47L7-36L0-25zM12-18C20-24 22-33 21-40C31-32 30-18 20-10z", disc(39, 0, 7) + disc(35, 18, 4)]],
  ["Bug", [
    "M5-16C6-30 12-38 21-41a5 5 0 1 1 2 5C15-34 11-27 10-15z",
    "M20 4C26-14 44-18 46-8C47 0 38 5 30 7C38 9 42 16 38 22C33 27 24 22 20 14z",
  ]],
  ["Rock", ["M0-33L7-41L13-28L22-35L28-14L18-6H0z", "M22-6L36-8L43 4L38 18L22 22z"]],
  ["Ghost", [
    "M6-16C4-28 16-30 14-45C27-36 28-22 21-8z",
    "M20 2C30 0 34-8 45-6C38-2 43 6 35 9C41 12 36 22 43 29C32 29 26 24 18 20z",
  ]],
  ["Dragon", [
    "M7-16C12-30 22-42 38-44C29-36 25-24 22-8z",
    "M20 0L40-18L49 9C43 5 39 7 38 14C34 10 29 12 28 20L20 16z",
  ]],
  ["Dark", ["M5-18L29-43L27-4z", "M22 2L47-2L35 8L45 14L32 16L37 27L18 20z"]],
  ["Steel", ["M0-38H6L9-27H18L23-12H0z", "M22-6H37L44 6L37 18H22z"]],
  ["Fairy", [
    "M0-24C8-44 28-44 28-31C28-18 10-15 0-20z",
    "M22 4C32-6 38 6 47-4C49 12 37 8 33 14C37 20 41 20 41 29C30 29 26 18 20 16z",
  ]],
]);

/** Open along the middle, so that the two halves join without a seam. */
const HEADS = [
  "M0-21C17-21 28-10 28 6S16 32 0 32",
  "M0-21C14-21 26-18 27-4C28 14 14 28 0 37",
  "M0-20H16Q26-20 26-10V16Q26 31 10 31H0",
  "M0-22L22-15L29 6L15 31H0",
  "M0-21C13-21 21-15 23-3C33 10 28 31 0 31",
];
const EYES = [
  [disc(11, 3, 6.5), disc(10, 3.5, 3.2)],
  ["M4 6L19-3C21 6 16 11 4 6z", disc(12, 4, 2.4)],
  ["M4 2H19C19 11 4 11 4 2z", disc(11, 4.6, 2.6)],
  ["M5 8C5-6 18-6 18 8z", disc(11, 4, 3)],
  ["M4 4L12-3L20 1L13 9z", "M10.6-.5h2.8v8h-2.8z"],
];
const MOUTHS = ["M0 22Q6 22 9 18", "M0 18Q4 24 9 19", "M0 20H8L10 24", "M0 23L4 19L8 23L11 19", "M0 15L5 18L0 25"];
const MARKS = [
  "M0-17L5-11L0-4z",
  "M0-9L13-17L15-13L0-4z",
  disc(15, 14, 3.2),
  "M0-20h3v14H0zM7-19h4l-1 9H7z",
  `M0-15a4 4 0 0 1 0 8z${disc(10, -12, 2.2)}`,
  "M11 12l9-1-1 3-8 1zM0-16h2v9H0z",
];

/**
 * The same text always picks the same thing.
 * @template T
 * @param {readonly T[]} things
 * @param {string} text
 */
function pick(things, text) {
  let hash = 2166136261;
  for (const letter of text) hash = Math.imul(hash ^ (letter.codePointAt(0) ?? 0), 16777619);
  return things[(hash >>> 9) % things.length];
}

/** @param {TypeTag} type */
const ornaments = (type) => ORNAMENTS.get(type.name) ?? pick([...ORNAMENTS.values()], type.name);

/** @param {{ name: string, types: TypeTag[] }} creature */
export const crest = (creature) => figure(creature.name) ?? mask(creature);

/** @param {{ name: string, types: TypeTag[] }} creature */
function mask({ name, types }) {
  const [first, second = first] = types;
  const [white, pupil] = pick(EYES, `eyes ${name}`);
  const head = pick(HEADS, `head ${name}`);
  const shade = pick([first.colour, second.colour, "#1c1511", "#fffbf2"], `shade ${name}`);
  const parts = [
    ["side", ornaments(second)[1]],
    ["top", ornaments(first)[0]],
    ["head", head],
    ["mark", pick(MARKS, `mark ${name}`)],
    ["eye", white],
    ["pupil", pupil],
    ["mouth", pick(MOUTHS, `mouth ${name}`)],
  ];
  return s(
    "svg.cr-crest",
    {
      viewBox: "-52 -52 104 94",
      "aria-hidden": true,
      style: {
        "--outline": mix(first.colour, 0.25, "#1c1511"),
        "--side": mix(second.colour, 0.85, "#ffffff"),
        "--top": mix(first.colour, 0.62, "#fff3d6"),
        "--head": mix(first.colour, 0.8, shade),
        "--mark": mix(second.colour, 0.35, "#fffbf2"),
      },
    },
    parts.map(([part, d]) => s("g", { class: part }, s("path", { d }), s("path", { d, transform: "scale(-1 1)" }))),
  );
}
