// What the tests ask of a page. It is put there before the page's own scripts run.
globalThis.probe = {
  /** The route of the last `hashchange`, which comes a little after the address has changed. */
  route: location.hash.split("?")[0],

  /** Whether the screen is about to be replaced, or is still being drawn. */
  unsettled() {
    return this.route !== location.hash.split("?")[0] || document.querySelector("main[aria-busy]");
  },

  /** One of the page's own modules, such as `core/session.js`. Imported by its plain path, it would be a second copy. */
  import(path) {
    return import(new URL(path, document.querySelector("script[type=module]").src).href);
  },

  /** What can be seen and matches a selector. Under a dialog, only what is in it. */
  all(selector) {
    const dialog = [...document.querySelectorAll("dialog[open]")].at(-1);
    return [...document.querySelectorAll(selector)].filter((it) =>
      it.checkVisibility() && (dialog?.contains(it) ?? true)
    );
  },

  /** Controls by what they say, or are called for screen readers: exact matches, or else those that start so. */
  named(name) {
    const controls = this.all("button, a[href], label, summary, [role=button]");
    const names = (
      it,
    ) => [it.getAttribute("aria-label") ?? "", it.innerText?.trim() ?? "", it.querySelector("span")?.innerText ?? ""];
    const exact = controls.filter((it) => names(it).includes(name));
    return exact.length ? exact : controls.filter((it) => names(it).some((text) => text.startsWith(name)));
  },

  /** The button or link that the next click is meant for. Until that lands, nothing else hears the mouse. */
  intended: null,

  /** Whether the last guarded click went astray. */
  missed() {
    const missed = Boolean(this.intended);
    this.intended = null;
    return missed;
  },

  /** Where to click the first usable one of some elements, once it is in sight, at rest and not covered. */
  async aim(elements, { guarded } = {}) {
    const element = elements.find((it) => !it.matches(":disabled, [aria-busy], [aria-disabled=true]"));
    if (!element || this.unsettled()) return null;
    const centre = () => {
      const box = element.getBoundingClientRect();
      return [box.x + box.width / 2, box.y + box.height / 2];
    };
    // Within a drawing, the shape that takes the click is often one laid over the shape that is meant.
    const reachable = () => (element.ownerSVGElement ?? element).contains(document.elementFromPoint(...centre()));
    if (!reachable()) element.scrollIntoView({ block: "center", inline: "nearest", behavior: "instant" });
    const [x, y] = centre();
    await new Promise(requestAnimationFrame);
    const [nowX, nowY] = centre();
    if (!element.isConnected || Math.hypot(nowX - x, nowY - y) >= 2 || !reachable()) return null;
    if (guarded && element.matches("button, a[href]")) this.intended = element;
    return { x: nowX, y: nowY };
  },

  select(selector) {
    const [field] = this.all(selector);
    field?.focus();
    field?.select();
    return field === document.activeElement;
  },

  choose(selector, text) {
    const [list] = this.all(selector);
    const index = [...list?.options ?? []].findIndex((option) => option.text.startsWith(text));
    if (index < 0) return false;
    list.selectedIndex = index;
    return ["input", "change"].every((type) => list.dispatchEvent(new Event(type, { bubbles: true })));
  },

  /** Hands files to an input, or drops them on the zone around it. */
  give(selector, files, dropped) {
    const input = document.querySelector(selector);
    if (!input) return false;
    const dataTransfer = new DataTransfer();
    for (const [name, text] of files) dataTransfer.items.add(new File([text], name));
    if (!dropped) input.files = dataTransfer.files;
    input.dispatchEvent(
      new (dropped ? DragEvent : Event)(dropped ? "drop" : "change", { bubbles: true, dataTransfer }),
    );
    return true;
  },
};

for (const type of ["pointerdown", "mousedown", "click"]) {
  addEventListener(type, (event) => {
    const { intended } = globalThis.probe;
    if (intended && !intended.contains(event.target)) {
      event.preventDefault();
      event.stopImmediatePropagation();
    } else if (type === "click") globalThis.probe.intended = null;
  }, { capture: true });
}

const settle = () => globalThis.probe.route = location.hash.split("?")[0];
addEventListener("hashchange", settle);

// A screen that corrects its own address stays where it is, and no event follows.
const replaceState = history.replaceState.bind(history);
history.replaceState = (...parts) => {
  replaceState(...parts);
  settle();
};
