import { dataTable } from "./controls.js";
import { h } from "./dom.js";

/** @param {string} text */
const inline = (text) =>
  text.split(/(\*\*.+?\*\*|`.+?`)/).map((part, index) => {
    if (index % 2 === 0) return part;
    return part.startsWith("`") ? h("code", part.slice(1, -1)) : h("b", part.slice(2, -2));
  });

/** @param {string} text */
function block(text) {
  if (text.startsWith("#")) return h("h3", text.replace(/^#+\s*/, ""));
  if (text.startsWith("- ")) return h("ul", text.split(/^\s*- /m).slice(1).map((item) => h("li", inline(item))));
  if (!text.startsWith("|")) return h("p", inline(text));
  const lines = text.split("\n").filter((line) => !/^[\s|:-]+$/.test(line));
  const [headings, ...rows] = lines.map((line) => line.split("|").slice(1, -1).map((cell) => inline(cell.trim())));
  return dataTable(headings, rows);
}

/**
 * A heading is a block of its own, even with no blank line after it.
 * @param {string} text
 */
const blocksOf = (text) => text.replace(/^\s*#.*$/gm, "$&\n").trim().split(/\n\s*\n/).map((it) => it.trim());

/**
 * Lays out a long text from the catalogue, or several with elements between them. Blocks are parted by blank lines:
 * `# headings`, `- lists`, `| tables |` and paragraphs, with `**bold**` and backquoted code inside them.
 * @param {(string | Node)[]} parts
 */
export const prose = (...parts) =>
  h(
    "div.prose",
    parts.map((part) => typeof part === "string" ? blocksOf(part).map(block) : part),
  );
