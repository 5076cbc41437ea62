import { s } from "./dom.js";

const RING = "M3 12a9 9 0 1 0 18 0a9 9 0 1 0-18 0";

/** Strokes on a 24×24 grid. */
const ICONS = {
  back: "M15 5l-7 7 7 7",
  bell: "M4 17c2-2 2-4 2-7a6 6 0 0 1 12 0c0 3 0 5 2 7zM10 20.5c1 1 3 1 4 0",
  block: `${RING}M5.6 5.6l12.8 12.8`,
  bolt: "M13 3L5 14h6l-1 7 9-11h-6z",
  book: "M12 6c-2-2-6-2-9-1v14c3-1 7-1 9 1c2-2 6-2 9-1V5c-3-1-7-1-9 1v14",
  bot: "M7 8h10a3 3 0 0 1 3 3v6a3 3 0 0 1-3 3H7a3 3 0 0 1-3-3v-6a3 3 0 0 1 3-3M9 8L8 3M15 8l1-5M9 13v2M15 13v2",
  box: "M4 6h16v12H4z",
  bracket: "M3 4h6v6H3M3 14h6v6H3M9 7h6v10H9M15 12h6",
  branch: "M6 3v18M6 16c0-7 6-8 13-8M15 4l4 4-4 4",
  brush: "M20 4c-4 1-8 5-10 8l2 2c3-2 7-6 8-10M9 14c-4 0-2 5-6 6c5 1 8-1 8-4",
  bucket: "M8 3l9 9-7 7-7-7 7-7M3 12h14M20 15c-3 4-1 5 0 5s3-1 0-5",
  calendar: "M4 6h16v15H4zM4 11h16M8 3v5M16 3v5",
  chart: "M5 20v-7M12 20V4M19 20V9",
  chat: "M6 4h12a3 3 0 0 1 3 3v7a3 3 0 0 1-3 3h-6l-5 4v-4H6a3 3 0 0 1-3-3V7a3 3 0 0 1 3-3",
  check: "M5 13l4.5 4.5L19 7",
  clock: `${RING}M12 7v5l3 2`,
  close: "M6 6l12 12M18 6L6 18",
  down: "M5 9l7 7 7-7",
  download: "M12 4v11M7 11l5 5 5-5M4 20h16",
  eraser: "M14 4l7 7-9 9H7l-4-4zM8 11l7 7M12 20h9",
  eye: "M2 12c5-9 15-9 20 0c-5 9-15 9-20 0M9.5 12a2.5 2.5 0 1 0 5 0a2.5 2.5 0 1 0-5 0",
  first: "M6 5v14M18 5l-7 7 7 7",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  flag: "M5 21V4c5-3 9 3 14 0v10c-5 3-9-3-14 0",
  gallery: "M3 5h18v14H3zM3 16l5-5 5 5 3-3 5 5M16 9v.1",
  globe: `${RING}M3 12h18M12 3c-5 5-5 13 0 18c5-5 5-13 0-18`,
  graph: "M9 3h6v5H9zM3 16h6v5H3zM15 16h6v5h-6zM11 8l-5 8M13 8l5 8",
  heart: "M12 20C-3 10 7 0 12 8c5-8 15 2 0 12",
  history: "M4 16a9 9 0 1 0-.4-7M3 4v5h5M12 8v4l3 2",
  home: "M3 20v-7a9 9 0 0 1 18 0v7zM9 20v-5a3 3 0 0 1 6 0v5",
  key: "M3 16a4.5 4.5 0 1 0 9 0a4.5 4.5 0 1 0-9 0M11 12.5L20 3.5M17 6.5l3 3M14 9.5l2 2",
  last: "M18 5v14M6 5l7 7-7 7",
  link: "M9 15l6-6M11 6l1-1a5 5 0 0 1 7 7l-1 1M13 18l-1 1a5 5 0 0 1-7-7l1-1",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  minus: "M5 12h14",
  moon: "M20 14A8.5 8.5 0 1 1 10 4a7 7 0 0 0 10 10",
  more: "M4 7h16M4 12h16M4 17h16",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  muted: "M3 9h4l5-4v14l-5-4H3zM16 9.5l5 5M21 9.5l-5 5",
  next: "M9 5l7 7-7 7",
  pause: "M8 5v14M16 5v14",
  people: "M5 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M2 21c0-8 14-8 14 0M16 4.5c4 1 4 6 0 7M19 15.5c2 1 3 3 3 5.5",
  person: "M8 8a4 4 0 1 0 8 0a4 4 0 1 0-8 0M4 21c0-8 16-8 16 0",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  redo: "M15 4l5 5-5 5M20 9H10a5.5 5.5 0 0 0 0 11h4",
  send: "M21 3L3 10l7 4 4 7zM21 3L10 14",
  shield: "M12 3l8 3c0 8-2 12-8 15c-6-3-8-7-8-15z",
  sliders: "M4 7h16M4 17h16M9 4v6M15 14v6",
  sound: "M3 9h4l5-4v14l-5-4H3zM15.5 9c1.5 2 1.5 4 0 6M18.5 6c3.5 4 3.5 8 0 12",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.5 6.4-5.7-3.4-5.7 3.4 1.5-6.4L3 9.6 9.3 9z",
  sun:
    "M8 12a4 4 0 1 0 8 0a4 4 0 1 0-8 0M12 2v2M12 20v2M2 12h2M20 12h2M5 5l1.4 1.4M19 19l-1.4-1.4M5 19l1.4-1.4M19 5l-1.4 1.4",
  sword: "M20 4h-5l-7 9 3 3 9-7zM5 12l7 7M8 16l-4 4",
  trash: "M4 7h16M9 7V4h6v3M6 7l1 14h10l1-14",
  trophy: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 6 4 6M17 6h4c0 4-2 6-4 6M12 15v5M8 20h8",
  undo: "M9 4L4 9l5 5M4 9h10a5.5 5.5 0 0 1 0 11h-4",
  up: "M5 15l7-7 7 7",
  upload: "M12 16V5M7 9l5-5 5 5M4 20h16",
  warning: "M12 3l10 18H2zM12 10v4M12 17.5v.1",
};

/** @typedef {keyof typeof ICONS} IconName */

/**
 * A small picture in the colour and size of the text around it, hidden from screen readers.
 * @param {IconName} name
 */
export const icon = (name) =>
  s("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, s("path", { d: ICONS[name] }));
