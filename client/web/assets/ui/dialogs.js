/** @import { Child } from "./dom.js" */
import { t } from "../core/text.js";
import { button } from "./controls.js";
import { h, uniqueId } from "./dom.js";

/**
 * Opens a modal dialog, which is gone once it is closed: by `close()`, Escape, a click outside, or leaving the page.
 * @param {string} title
 * @param {Child} content
 * @param {{ wide?: boolean, onClose?: () => unknown }} [how]
 */
export function dialog(title, content, { wide, onClose } = {}) {
  const id = uniqueId();
  /** @type {() => void} */
  const close = () => element.close();
  const element = h(
    "dialog",
    { class: [wide && "wide"], "aria-labelledby": id },
    h(
      "header.spread",
      h("h2", { id }, title),
      button(t("ui.close"), close, { kind: "quiet", icon: "close", iconOnly: true }),
    ),
    h("div.dialog-body", {}, content),
  );
  element.addEventListener("mousedown", (event) => event.target === element && close());
  element.addEventListener("close", () => {
    removeEventListener("hashchange", close);
    element.remove();
    onClose?.();
  });
  addEventListener("hashchange", close);
  document.body.append(element);
  element.showModal();
  return element;
}

/**
 * Asks before something that cannot be undone.
 * @param {string} title
 * @param {string} text
 * @param {string} verb The label of the button that goes ahead.
 * @returns {Promise<boolean>}
 */
export function confirm(title, text, verb) {
  return new Promise((resolve) => {
    const buttons = h(
      "div.row.end",
      button(t("ui.cancel"), () => element.close()),
      button(verb, () => element.close("yes"), { kind: "danger" }),
    );
    const onClose = () => resolve(element.returnValue === "yes");
    const element = dialog(title, h("div.stack", h("p", text), buttons), { onClose });
  });
}
