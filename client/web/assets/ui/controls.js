// Buttons, fields and the boxes that they sit in.

/** @import { Child, Props } from "./dom.js" */
/** @import { IconName } from "./icons.js" */
import { h, uniqueId } from "./dom.js";
import { icon } from "./icons.js";
import { showError } from "./toasts.js";

/**
 * @typedef {object} ButtonStyle
 * @property {"primary" | "plain" | "quiet" | "danger"} [kind]
 * @property {IconName} [icon]
 * @property {boolean} [iconOnly] The label is then for screen readers and the tooltip.
 * @property {boolean} [small]
 * @property {boolean} [disabled]
 * @property {string} [key] A keyboard shortcut to show. Listening for it is up to the caller.
 * @property {Props} [props]
 */

/**
 * @param {string} label
 * @param {ButtonStyle} look
 * @returns {[Props, Child]}
 */
const buttonParts = (label, { kind = "plain", icon: name, iconOnly, small, key, props }) => [
  {
    class: ["button", kind, small && "small", iconOnly && "icon-only"],
    "aria-label": iconOnly ? label : null,
    title: iconOnly && label,
    "data-key": label,
    ...props,
  },
  [name && icon(name), !iconOnly && h("span", label), key && h("kbd", { "aria-hidden": true }, key)],
];

/**
 * While a promise from `onPress` is pending the button ignores presses, and if it rejects, the reason is shown.
 * @param {string} label
 * @param {(event: MouseEvent) => unknown} onPress
 * @param {ButtonStyle} [look]
 */
export function button(label, onPress, look = {}) {
  const [props, content] = buttonParts(label, look);
  const element = h("button", { type: "button", disabled: look.disabled, ...props }, content);
  element.addEventListener("click", (event) => {
    if (element.hasAttribute("aria-busy")) return;
    const outcome = onPress(event);
    if (!(outcome instanceof Promise)) return;
    element.setAttribute("aria-busy", "true");
    outcome.catch(showError).finally(() => element.removeAttribute("aria-busy"));
  });
  return element;
}

/**
 * A link that looks like a button.
 * @param {string} label
 * @param {string} href
 * @param {ButtonStyle} [look]
 */
export function linkButton(label, href, look = {}) {
  const [props, content] = buttonParts(label, look);
  return h("a", { href, ...props }, content);
}

/**
 * A control under its label.
 * @param {string} label
 * @param {HTMLElement} control
 * @param {string} [hint]
 */
export const field = (label, control, hint) =>
  h("label.field", h("span.label", label), control, hint && h("span.hint", hint));

/**
 * @template T
 * @typedef {object} ChoiceProps
 * @property {string} label
 * @property {readonly (readonly [T, Child])[]} options Each value, and how it is shown.
 * @property {T} value
 * @property {(value: T) => unknown} onChange
 * @property {string} [hint]
 */

/**
 * One of a few, all in sight. With `cards`, each option is a tile with room for a picture.
 * @template T
 * @param {ChoiceProps<T> & { cards?: boolean }} choosing
 */
export function choice({ label, options, value, onChange, hint, cards }) {
  const name = uniqueId();
  const radios = options.map(([it, shown], index) =>
    h(
      "label",
      h("input", {
        type: "radio",
        name,
        checked: it === value,
        "data-key": `${label}-${index}`,
        onchange: () => onChange(it),
      }),
      h("span", {}, shown),
    )
  );
  const group = h("div", { class: cards ? "cards" : "segments" }, radios);
  return h("fieldset.field", h("legend.label", label), group, hint && h("span.hint", hint));
}

/**
 * One of many, in a drop-down list.
 * @template T
 * @param {ChoiceProps<T>} choosing
 */
export function select({ label, options, value, onChange, hint }) {
  const list = h("select", { "data-key": label }, options.map(([, shown]) => h("option", shown)));
  list.selectedIndex = Math.max(0, options.findIndex(([it]) => it === value));
  list.addEventListener("change", () => onChange(options[list.selectedIndex][0]));
  return field(label, list, hint);
}

/** @param {{ label: string, value: boolean, onChange: (on: boolean) => unknown, hint?: string, disabled?: boolean }} _ */
export function toggle({ label, value, onChange, hint, disabled }) {
  const box = h("input", { type: "checkbox", role: "switch", checked: value, disabled, "data-key": label });
  box.addEventListener("change", () => onChange(box.checked));
  return h("label.toggle", box, h("span", h("span.label", label), hint && h("span.hint", hint)));
}

/**
 * A whole number. Whatever is typed is brought into range.
 * @param {{ label: string, value: number, min: number, max: number, onChange: (value: number) => unknown,
 *   hint?: string }} _
 */
export function numberField({ label, value, min, max, onChange, hint }) {
  const input = h("input", { type: "number", inputmode: "numeric", min, max, value, "data-key": label });
  input.addEventListener("change", () => {
    input.valueAsNumber = Math.min(max, Math.max(min, Math.round(input.valueAsNumber) || 0));
    onChange(input.valueAsNumber);
  });
  return field(label, input, hint);
}

/**
 * @param {string | null} title
 * @param {Child[]} children
 */
export const panel = (title, ...children) => h("section.panel", title && h("h2", title), children);

/**
 * A table whose first column names its rows. It scrolls sideways where it does not fit.
 * @param {Child[]} headings
 * @param {Child[][]} rows
 */
export const dataTable = (headings, rows) =>
  h(
    "div.data-table",
    { tabindex: 0 },
    h(
      "table",
      h("thead", h("tr", headings.map((heading) => h("th", { scope: "col" }, heading)))),
      h(
        "tbody",
        rows.map(([name, ...cells]) => h("tr", h("th", { scope: "row" }, name), cells.map((it) => h("td", {}, it)))),
      ),
    ),
  );
