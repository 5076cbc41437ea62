// The dialogs that take a team from Showdown's text, and give one as such. The server does the reading.

/** @import { Call } from "warren/contract.d.ts" */
/** @import { UploadFile } from "warren/kit.js" */
/** @import { Dex, Member, Team } from "./creatures.d.ts" */
/** @import { Limits } from "./builder.js" */
import {
  button,
  dialog,
  download,
  field,
  filePicker,
  fill,
  h,
  language,
  problem,
  t,
  textFile,
  toast,
} from "warren/kit.js";
import { adapt, named } from "./teams.js";

/** @typedef {{ part: string, species: string, text: string, suggestion?: string }} LeftOut As in an upload's summary. */

/** What a generation may do without altogether, which is then told of once. */
const LACKING = ["nickname", "item", "level", "evs", "ivs", "nature", "tera-type"];
const MARKS = { male: " (M)", female: " (F)", genderless: "" };
const EXAMPLE = "Gyarados @ Leftovers\nAbility: Moxie\n- Waterfall\n- Crunch";

/** @param {Team} team */
function showdownText({ name, members = [] }) {
  const sets = members.map(({ species, gender, ability, item, moves = [] }) => [
    species + MARKS[gender ?? "genderless"] + (item ? ` @ ${item}` : ""),
    ...ability ? [`Ability: ${ability}`] : [],
    ...moves.map((move) => `- ${move}`),
  ]);
  return [...name ? [[`=== [gen9] ${name} ===`]] : [], ...sets].map((lines) => `${lines.join("\n")}\n`).join("\n");
}

/**
 * The server reads a team in whichever generation suits it best. This is as much of it as the builder's limits allow.
 * @param {Team} team
 * @param {Limits} limits
 */
function withinLimits(team, { dex, size, unique }) {
  /** @type {{ members: Member[], leftOut: LeftOut[] }} */
  const { members, leftOut } = { members: [], leftOut: [] };
  for (const wanted of team.members ?? []) {
    const [member] = adapt(dex, { members: [wanted] });
    /** @type {(part: string, text: string) => unknown} */
    const leave = (part, text) => leftOut.push({ part, species: wanted.species, text });
    if (!member) leave("species", wanted.species);
    else if (unique && members.some(({ species }) => species === member.species)) leave("twice", wanted.species);
    else if (members.length === size) leave("extra-member", wanted.species);
    else {
      members.push(member);
      if (wanted.ability && !named([{ name: member.ability ?? "" }], wanted.ability)) leave("ability", wanted.ability);
      if (wanted.item && !member.item) leave("item", wanted.item);
      const known = (member.moves ?? []).map((name) => ({ name }));
      for (const move of wanted.moves ?? []) if (!named(known, move)) leave("move", move);
    }
  }
  return { members, leftOut };
}

/** @type {(leftOut: LeftOut[], dex: Dex) => HTMLElement} */
function report(leftOut, dex) {
  const lacking = LACKING.filter((part) => leftOut.some((it) => it.part === part) && !(part === "item" && dex.items));
  const parts = new Intl.ListFormat(language).format(lacking.map((part) => t(`creatures.lacking.${part}`)));
  const lines = leftOut.filter(({ part }) => !lacking.includes(part)).map(({ part, species, text, suggestion }) => {
    const line = t(`creatures.left-out.${part}`, { species, text });
    return suggestion ? `${line} ${t("creatures.left-out.suggestion", { suggestion })}` : line;
  });
  if (lacking.length) lines.unshift(t("creatures.left-out.lacking", { parts }));
  return h(
    "div.stack.tight.cr-left-out",
    { role: "status" },
    h("b", t("creatures.left-out")),
    h("ul", lines.map((line) => h("li", line))),
    leftOut.some(({ part }) => part === "ability" || part === "move") && h("p.hint", t("creatures.left-out.hint")),
  );
}

/**
 * @param {Call} call
 * @param {Limits} limits
 * @param {(team: Team, report: Node | null) => void} onTeam Gets the team as far as it fits the limits, and what was
 *   left out of it.
 */
export function importDialog(call, limits, onTeam) {
  const text = h("textarea.cr-team-text", { name: "paste", rows: 10, spellcheck: "false", placeholder: EXAMPLE });
  const outcome = h("div");

  /** @param {UploadFile[]} files */
  async function read(files) {
    try {
      const { summary } = await call("content.upload", { kind: "team", files, basis: limits.upload, save: false });
      const { team, left_out = [] } = /** @type {{ team: Team, left_out?: LeftOut[] }} */ (summary);
      const { members, leftOut } = withinLimits(team, limits);
      const all = [...left_out, ...leftOut];
      if (members.length) {
        onTeam({ ...team, members }, all.length ? report(all, limits.dex) : null);
        return box.close();
      }
      fill(outcome, report(all, limits.dex));
    } catch (error) {
      fill(outcome, problem(error));
    }
    outcome.scrollIntoView({ block: "nearest" });
  }

  const readText = async () => read([await textFile("team.txt", text.value)]);
  const box = dialog(
    t("creatures.import.title"),
    h(
      "div.game-creatures.stack",
      field(t("creatures.import.label"), text),
      h("div.row.end", button(t("creatures.import.read"), readText, { kind: "primary", icon: "check" })),
      outcome,
      filePicker({ label: t("creatures.import.file"), name: "team-file", onFiles: read }),
    ),
  );
  text.focus();
}

/** @param {Team} team */
export function exportDialog(team) {
  const text = h("textarea.cr-team-text", { name: "export", rows: 14, readonly: true });
  text.value = showdownText(team);
  function copy() {
    text.focus();
    text.select();
    // Unlike the clipboard API, this also works over plain HTTP.
    toast(t(document.execCommand("copy") ? "creatures.export.copied" : "creatures.export.selected"));
  }
  const save = () => download(`${team.name ?? "team"}.txt`, text.value);
  dialog(
    t("creatures.export.title"),
    h(
      "div.game-creatures.stack",
      field(t("creatures.export.label"), text, team.trainer ? t("creatures.export.no-trainer") : undefined),
      h(
        "div.row.end",
        button(t("creatures.workshop.download"), save, { icon: "download" }),
        button(t("creatures.export.copy"), copy, { kind: "primary" }),
      ),
    ),
  );
}
