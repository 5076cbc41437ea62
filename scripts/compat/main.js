// Holds the style sheets and scripts in the given folders against the oldest browsers that we support.

/// <reference lib="deno.ns" />
import { checkCss } from "./css.js";
import { checkDom, checkSyntax } from "./js.js";

/**
 * @param {string} folder
 * @returns {string[]}
 */
const filesIn = (folder) =>
  [...Deno.readDirSync(folder)].flatMap(({ name, isDirectory }) =>
    isDirectory ? filesIn(`${folder}/${name}`) : `${folder}/${name}`
  );

const files = Deno.args.flatMap(filesIn).filter((it) => /\.(css|js)$/.test(it)).sort();
const faults = files.flatMap((file) => {
  const check = file.endsWith(".css") ? checkCss : checkSyntax;
  return check(Deno.readTextFileSync(file)).map(({ line, fault }) => `${file}:${line}: ${fault}`);
});
const typeErrors = await checkDom(files.filter((it) => it.endsWith(".js")));
if (typeErrors) faults.push(`With only what the oldest browsers have of the DOM:\n${typeErrors}`);
for (const fault of faults) console.error(fault);
Deno.exit(faults.length ? 1 : 0);
