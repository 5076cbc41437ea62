/// <reference lib="deno.ns" />
import assert from "node:assert/strict";
import { checkCss } from "./css.js";
import { checkDom, checkSyntax } from "./js.js";

Deno.test("newer CSS is found", () => {
  for (
    const [sheet, fault] of [
      ["a { b { top: 0 } }", "nesting"],
      ["a:has(b) { top: 0 }", ":has: not in firefox 115"],
      ["a { color: light-dark(red, blue) }", "light-dark()"],
      ["a { --tone: color-mix(in srgb, red, blue) }", "color-mix()"],
      ["a { color: oklch(0.5 0.1 20) }", "lightness"],
      ["a { height: 1lh }", "the unit lh"],
      ["a { text-wrap: balance }", "text-wrap"],
      ["a { user-select: none }", "user-select: not in safari 16"],
      ["a { grid-template-rows: subgrid }", "subgrid"],
      ['a::before { content: "▸" / "" }', "alternative text"],
      ["@media (width < 600px) { a { top: 0 } }", "a range"],
      ["@starting-style { a { top: 0 } }", "@starting-style"],
    ]
  ) assert.ok(checkCss(sheet).some((it) => it.fault.includes(fault)), sheet);
});

Deno.test("older CSS passes, and a fault is given its line", () => {
  const sheet = `/* a:has(b) */
    @container (width < 9rem) { a:is(:hover) { -webkit-user-select: none; user-select: none; height: 5dvh } }
    a { color: oklch(50% 0.1 20);
      top: 1lh }`;
  assert.deepEqual(checkCss(sheet).map((it) => it.line), [4]);
});

Deno.test("newer syntax is found", () => {
  assert.deepEqual(checkSyntax("/(?<name>a)/;\n/(?<=a)b/;").map((it) => it.line), [2]);
});

Deno.test("newer parts of the DOM and of the language are found, and no others", async () => {
  const newer = ["ariaBusy", "showPopover", "canParse", "requestIdleCallback", "Highlight", "groupBy", "union"];
  const file = await Deno.makeTempFile({ suffix: ".js" });
  const script = `document.body.ariaBusy; document.body.showPopover(); URL.canParse(""); requestIdleCallback(() => {});
    new Highlight(); Map.groupBy([], String); new Set().union(new Set());
    document.body.inert; structuredClone([1].toSorted()); new ResizeObserver(() => {});`;
  await Deno.writeTextFile(file, script);
  const errors = await checkDom([file]).finally(() => Deno.remove(file)) ?? "";
  for (const name of newer) assert.ok(errors.includes(`'${name}'`), `${name} in ${errors}`);
  assert.ok(errors.includes(`Found ${newer.length} errors`), errors);
});
