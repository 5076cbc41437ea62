import { h } from "../ui/dom.js";

/**
 * Links to the tabs of one page.
 * @param {{ label: string, href: string, current: boolean }[]} links
 */
export const tabs = (links) =>
  h(
    "nav.tabs",
    links.map(({ label, href, current }) => h("a", { href, "aria-current": current ? "page" : null }, label)),
  );
