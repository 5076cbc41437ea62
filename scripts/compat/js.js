// Finds what the oldest browsers lack in scripts. The language's newer built-ins are left out by `lib` in deno.json.

import { isKnown, lacking } from "./data.js";

/** What no type tells apart. @type {[RegExp, string][]} */
const NEWER_SYNTAX = [
  [/\(\?<[=!]/, "lookbehind needs Safari 16.4"],
  [/\/[dgimsy]*v[dgimsy]*[.,;)]/, "the flag v needs Safari 17"],
  [/\bstatic \{/, "a static block needs Safari 16.4"],
  [/\bwith:? \{ type:/, "an import attribute needs Safari 17.2"],
  [/\busing \w+ =/, "`using` is in none of them"],
  [/import\.meta\.resolve/, "import.meta.resolve needs Safari 16.4"],
  [/Intl\.Segmenter/, "Intl.Segmenter needs Firefox 125"],
];

/** @param {string} script */
export const checkSyntax = (script) =>
  script.split("\n").flatMap((text, index) =>
    NEWER_SYNTAX.filter(([pattern]) => pattern.test(text)).map(([, fault]) => ({ line: index + 1, fault }))
  );

/** TypeScript's declarations of the DOM. Deno gives them out only through its language server. */
async function domDeclarations() {
  const server = new Deno.Command(Deno.execPath(), { args: ["lsp", "-q"], stdin: "piped", stdout: "piped" }).spawn();
  const writer = server.stdin.getWriter();
  /** @param {object} message */
  const send = (message) => {
    const json = JSON.stringify({ jsonrpc: "2.0", ...message });
    return writer.write(new TextEncoder().encode(`Content-Length: ${json.length}\r\n\r\n${json}`));
  };
  const textDocument = { uri: "deno:/asset/lib.dom.d.ts" };
  await send({ id: "ready", method: "initialize", params: { capabilities: {} } });
  let [received, asked] = ["", false];
  for await (const chunk of server.stdout.pipeThrough(new TextDecoderStream())) {
    received += chunk;
    if (!asked && received.includes('"id":"ready"')) {
      asked = true;
      await send({ method: "initialized", params: {} });
      await send({ id: "dom", method: "deno/virtualTextDocument", params: { textDocument } });
    }
    const reply = received.split(/Content-Length: \d+\r\n\r\n/).find((it) => it.endsWith('"id":"dom"}'));
    if (!reply) continue;
    server.kill();
    return /** @type {string} */ (JSON.parse(reply).result);
  }
  throw new Error("deno lsp ended without giving the DOM's declarations");
}

/** @type {(owner: string, member: string) => string} */
function pathOf(owner, member) {
  const name = member.replace(/_static$/, "");
  // The data has what windows share with workers, such as `fetch`, at the top, and some events on `HTMLElement`.
  const isGlobal = owner === "Window" || owner.endsWith("GlobalScope");
  const owners = isGlobal ? ["Window.", ""] : owner === "Element" ? ["Element.", "HTMLElement."] : [`${owner}.`];
  const paths = owners.map((it) => `api.${it}${name}`);
  return paths.find(isKnown) ?? paths[0];
}

/** The DOM's declarations, less each member and constructor that an oldest browser lacks. Members link to MDN. */
async function oldestDom() {
  const member = /(\/docs\/Web\/API\/(\w+)\/(\w+)\) *\n? *\*\/\n).*;\n/g;
  return (await domDeclarations())
    .replace(member, (whole, link, owner, name) => lacking(pathOf(owner, name)) ? link : whole)
    .replace(/^declare var ([A-Z]\w+): \{\n[^]*?^\};\n/gm, (whole, name) => lacking(`api.${name}`) ? "" : whole);
}

/**
 * Checks the types of scripts against the oldest browsers' DOM, and gives the errors.
 * @param {string[]} files
 */
export async function checkDom(files) {
  const folder = await Deno.makeTempDir();
  const root = new URL("../../", import.meta.url);
  const { imports, compilerOptions } = JSON.parse(await Deno.readTextFile(new URL("deno.json", root)));
  for (const name in imports) imports[name] = new URL(imports[name], root).href;
  compilerOptions.lib = compilerOptions.lib.filter((/** @type {string} */ it) => !it.startsWith("dom"));
  compilerOptions.types = ["./dom.d.ts"];
  await Deno.writeTextFile(`${folder}/dom.d.ts`, await oldestDom());
  await Deno.writeTextFile(`${folder}/deno.json`, JSON.stringify({ imports, compilerOptions, lock: false }));
  const args = ["check", "--quiet", "--config", `${folder}/deno.json`, ...files];
  const { success, stderr } = await new Deno.Command(Deno.execPath(), { args }).output();
  await Deno.remove(folder, { recursive: true });
  return success ? null : new TextDecoder().decode(stderr);
}
