import { h } from "../ui/dom.js";

/**
 * A few numbers, large, each over its name.
 * @param {string[][]} pairs Names and values.
 */
export const figures = (pairs) =>
  h("dl.figures", pairs.map(([name, value]) => h("div", h("dt", name), h("dd", value))));
