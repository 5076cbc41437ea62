/** @import { Child, Props } from "../ui/dom.js" */
import { field, fill, h, problem } from "../ui/index.js";

/**
 * A form that is sent once at a time, and shows in place why it failed.
 * @param {Child} fields
 * @param {string} verb The label of its button.
 * @param {(values: Record<string, string>, form: HTMLFormElement) => Promise<unknown>} submit
 * @param {"primary" | "plain" | "danger"} [kind]
 */
export function form(fields, verb, submit, kind = "primary") {
  const errorBox = h("div");
  const send = h("button.button", { type: "submit", class: kind }, verb);
  const element = h("form.stack", {}, fields, errorBox, send);
  element.addEventListener("submit", async (event) => {
    event.preventDefault();
    if (send.hasAttribute("aria-busy")) return;
    send.setAttribute("aria-busy", "true");
    fill(errorBox);
    const values = Object.fromEntries([...new FormData(element)].map(([name, value]) => [name, `${value}`]));
    await submit(values, element).catch((error) => fill(errorBox, problem(error)));
    send.removeAttribute("aria-busy");
  });
  return element;
}

/**
 * @param {string} label
 * @param {Props} props
 * @param {string} [hint]
 */
export const input = (label, props, hint) => field(label, h("input", props), hint);

/**
 * @param {string} label
 * @param {string} name
 * @param {"current" | "new"} age
 * @param {string} [hint]
 */
export const password = (label, name, age, hint) =>
  input(label, { name, type: "password", required: true, autocomplete: `${age}-password` }, hint);
