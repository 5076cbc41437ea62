// Makes elements. A string only ever becomes text or an attribute's value, never markup.

/** @typedef {import("../../contract.d.ts").Child} Child */

/**
 * Attributes by their own names, where false and null mean absent (but `aria-*` spell booleans out), and:
 * `class`, a string or a list with gaps; `style`, CSS properties by their CSS names; `on…`, listeners.
 * @typedef {{ class?: string | readonly (string | false | null | undefined)[],
 *   style?: Record<string, string | number | null> }
 *   & { [Type in keyof HTMLElementEventMap as `on${Type}`]?: (event: HTMLElementEventMap[Type]) => unknown }
 *   & Record<string, unknown>} Props
 */

/**
 * @template {string} Tag
 * @typedef {Tag extends `${infer Name}.${string}` ? Name : Tag} NameOf
 */

/** These are live state, which their attributes do not follow. */
const PROPERTIES = ["value", "checked", "selected"];

/**
 * An HTML element: `h("a.button", { href }, "Play")`. The props may be left out.
 * @template {string} Tag
 * @param {Tag} tag A name, then any classes, each after a dot.
 * @param {Props | Child} [props]
 * @param {Child[]} children
 * @returns {NameOf<Tag> extends keyof HTMLElementTagNameMap ? HTMLElementTagNameMap[NameOf<Tag>] : HTMLElement}
 */
export function h(tag, props, ...children) {
  return /** @type {never} */ (build("http://www.w3.org/1999/xhtml", tag, props, children));
}

/**
 * An SVG element, made as by `h`.
 * @template {string} Tag
 * @param {Tag} tag
 * @param {Props | Child} [props]
 * @param {Child[]} children
 * @returns {NameOf<Tag> extends keyof SVGElementTagNameMap ? SVGElementTagNameMap[NameOf<Tag>] : SVGElement}
 */
export function s(tag, props, ...children) {
  return /** @type {never} */ (build("http://www.w3.org/2000/svg", tag, props, children));
}

/**
 * @param {string} namespace
 * @param {string} tag
 * @param {Props | Child} props
 * @param {Child[]} children
 */
function build(namespace, tag, props, children) {
  const [name, ...classes] = tag.split(".");
  const element = /** @type {HTMLElement} */ (document.createElementNS(namespace, name));
  const hasProps = props?.constructor === Object;
  element.append(...nodes(hasProps ? children : [props, children]));
  if (hasProps) set(element, /** @type {Props} */ (props));
  if (classes.length) element.classList.add(...classes);
  return element;
}

/**
 * @param {unknown[]} children
 * @returns {(Node | string)[]}
 */
function nodes(children) {
  const present = children.flat(Infinity).filter((child) => child !== null && child !== undefined && child !== false);
  return present.map((child) => child instanceof Node ? child : String(child));
}

/**
 * Changes an element's props. `class` replaces all its classes, and a listener is added to any that it has.
 * @template {HTMLElement | SVGElement} E
 * @param {E} element
 * @param {Props} props
 */
export function set(element, props) {
  for (const [name, value] of Object.entries(props)) {
    if (name === "style") {
      for (const [key, it] of Object.entries(value ?? {})) element.style.setProperty(key, it === null ? "" : `${it}`);
    } else if (name.startsWith("on")) {
      if (typeof value === "function") element.addEventListener(name.slice(2), /** @type {EventListener} */ (value));
    } else if (PROPERTIES.includes(name)) Reflect.set(element, name, value ?? "");
    else if (typeof value === "boolean" && name.startsWith("aria-")) element.setAttribute(name, `${value}`);
    else if (value === null || value === undefined || value === false) element.removeAttribute(name);
    else if (Array.isArray(value)) element.setAttribute(name, value.filter((it) => it || it === 0).join(" "));
    else element.setAttribute(name, value === true ? "" : `${value}`);
  }
  return element;
}

/**
 * Replaces an element's children. If the focus was on one with a `data-key`, it goes to the new one with that key.
 * @template {Element} E
 * @param {E} element
 * @param {Child[]} children
 */
export function fill(element, ...children) {
  const focused = document.activeElement;
  const key = element.contains(focused) && focused?.getAttribute("data-key");
  element.replaceChildren(...nodes(children));
  const successor = key && element.querySelector(`[data-key="${CSS.escape(key)}"]`);
  if (successor instanceof HTMLElement || successor instanceof SVGElement) successor.focus({ preventScroll: true });
  return element;
}

/**
 * Hears keys anywhere on the page, except shortcuts, typing, keys that press a focused button, and under a dialog.
 * @param {(event: KeyboardEvent) => unknown} handler Returns true if it used the key.
 * @returns {() => void} Stops listening.
 */
export function onKeys(handler) {
  /** @param {KeyboardEvent} event */
  const listener = (event) => {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    const presses = event.key === "Enter" || event.key === " ";
    const owners = `input, textarea, select${presses ? ", button, a, summary" : ""}`;
    if (event.target instanceof Element && event.target.closest(owners)) return;
    if (!document.querySelector("dialog[open]") && handler(event) === true) event.preventDefault();
  };
  document.addEventListener("keydown", listener);
  return () => document.removeEventListener("keydown", listener);
}

let lastId = 0;

/** An id that no other element has. */
export const uniqueId = () => `id-${++lastId}`;
