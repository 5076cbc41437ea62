// What to show where there is nothing.

/** @import { Child } from "../ui/dom.js" */
import { assetUrl } from "../core/assets.js";
import { h, linkButton, s, t } from "../ui/index.js";

/** The box of each drawing. Landscapes fill their frame, and are cut off at the sides. */
const SCENES = {
  hills: { viewBox: "0 0 2400 260", preserveAspectRatio: "xMidYMax slice" },
  meadow: { viewBox: "0 0 2400 120", preserveAspectRatio: "xMidYMax slice", class: "meadow" },
  burrow: { viewBox: "0 0 200 120" },
  cup: { viewBox: "0 0 200 120" },
};

/**
 * A drawing from `art/scenes.svg`, which takes its colours from the page.
 * @param {keyof typeof SCENES} name
 */
export const scene = (name) =>
  s("svg.scene", { ...SCENES[name], "aria-hidden": true }, s("use", { href: assetUrl(`art/scenes.svg#${name}`) }));

/**
 * @param {string} text
 * @param {Child} [action]
 */
export const empty = (text, action) => h("div.empty", scene("burrow"), h("p", text), action);

/**
 * A whole page for an error, with a link to the home page.
 * @param {string} text
 */
export const errorPage = (text) =>
  h(
    "div.page.error-page",
    h("h1", t("page.dead-end")),
    empty(text, linkButton(t("page.home"), "#/", { kind: "primary" })),
  );
