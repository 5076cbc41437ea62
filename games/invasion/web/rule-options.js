// The form's choice between the standard rules and the classic ones.

/** @import { Options } from "./invasion.d.ts" */
import { choice, fill, h, t, toggle } from "warren/kit.js";

/** @type {("move_in" | "cards")[]} */
const CLASSIC = ["move_in", "cards"];

/**
 * A preset that sets both options, over a switch for each.
 * @param {Options} options
 */
export function ruleOptions(options) {
  const element = h("div.stack");

  /** @type {(names: typeof CLASSIC, on: boolean) => void} */
  function turn(names, on) {
    for (const name of names) {
      if (on) options[name] = true;
      else delete options[name];
    }
    draw();
  }

  function draw() {
    const chosen = CLASSIC.filter((name) => options[name]).length;
    fill(
      element,
      choice({
        label: t("invasion.preset"),
        options: [[0, t("invasion.preset.standard")], [CLASSIC.length, t("invasion.preset.classic")]],
        value: chosen,
        onChange: (count) => turn(CLASSIC, count > 0),
      }),
      CLASSIC.map((name) =>
        toggle({
          label: t(`invasion.option.${name}`),
          hint: t(`invasion.option.${name}.hint`),
          value: Boolean(options[name]),
          onChange: (on) => turn([name], on),
        })
      ),
    );
  }

  draw();
  return element;
}

/** @param {Options} options */
export const rulesSummary = (options) =>
  CLASSIC.filter((name) => options[name]).map((name) => t(`invasion.option.${name}`));
