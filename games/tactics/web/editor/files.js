// A draft as `.map` and `.army` files. The editor only writes them: reading and judging them is for the server.

/** @import { Call } from "warren/contract.d.ts" */
/** @import { Content } from "warren/protocol.d.ts" */
/** @import { UploadFile } from "warren/kit.js" */
/** @import { Army, Extent, Kind, Recruit, Sheet } from "../tactics.d.ts" */
/** @import { Cell, Draft } from "./draft.js" */
import { recall, remember, textFile } from "warren/kit.js";
import { BATTLEFIELD } from "../gallery.js";
import { nameOf } from "../ground.js";
import { LAYER_SUFFIX, withLayer } from "../uploads.js";
import { assemble, cellsOf, layersOf, withArmies } from "./draft.js";

/** @typedef {{ name: string, text: string }} Written */

const SAVED_KEY = "tactics.editor.saved";

/** The spellings that other programs for these files know. Terrains are by level. */
const TERRAINS = ["agua", "grama", "arbol", "carretera", "montania"];
/** @type {Record<Kind, string>} */
const KINDS = {
  infantry: "infanteria",
  mech: "infanteriam",
  recon: "reconocimiento",
  tank: "tanque",
  megatank: "mtanque",
  artillery: "artilleria",
};

/** @param {Draft} draft */
function stemOf({ name }) {
  const words = name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [BATTLEFIELD];
  // A name must not pass for a layer's.
  return words.join("-").replace(LAYER_SUFFIX, "-layer$1");
}

/**
 * @param {Draft} draft
 * @param {number} seat
 */
export const armyFileName = (draft, seat) => `${stemOf(draft)}-${seat + 1}.army`;

/**
 * One file if every terrain is on its own layer, and otherwise a file for each layer.
 * @param {Draft} draft
 * @returns {Written[]}
 */
export function mapFiles(draft) {
  const cells = cellsOf(draft);
  /** @type {(suffix: string, part: Cell[]) => Written} */
  const file = (suffix, part) => ({
    name: `${stemOf(draft)}${suffix}.map`,
    text: part.map(({ at, mark }) => `${nameOf(at)};${TERRAINS[Number(mark)]}\n`).join(""),
  });
  if (cells.every(({ layer, mark }) => layer === Number(mark))) return [file("", cells)];
  return layersOf(draft).map((layer) => file(`-layer-${layer}`, cells.filter((cell) => cell.layer === layer)));
}

/**
 * A troop's line is its place in its army, counted from 1.
 * @param {Draft} draft
 * @returns {Written[]}
 */
export const armyFiles = (draft) =>
  draft.armies.map((army, seat) => ({
    name: armyFileName(draft, seat),
    text: army.map((troop) => `${nameOf(troop)},${troop.id};${KINDS[troop.kind]}\n`).join(""),
  }));

/** @param {Written[]} files */
const packed = (files) => Promise.all(files.map(({ name, text }) => textFile(name, text).then(withLayer)));

/**
 * Has the server read the draft as a whole. Rejects with its faults.
 * @param {Call} call
 * @param {Draft} draft
 * @param {{ save: boolean }} how
 */
export async function submit(call, draft, { save }) {
  const files = await packed([...mapFiles(draft), ...armyFiles(draft)]);
  return call("content.upload", { kind: BATTLEFIELD, name: draft.name, files, save });
}

/**
 * Tells one draft from another, in a few bytes.
 * @param {Draft} draft
 */
function checksum(draft) {
  const text = JSON.stringify(draft);
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return `${text.length}.${hash}`;
}

/**
 * Notes that a draft is on the server, so that it is not saved twice.
 * @param {Draft} draft
 * @param {string} id
 */
export const noteSaved = (draft, id) => remember(SAVED_KEY, { id, checksum: checksum(draft) });

/**
 * Gives the id of the draft among the player's saved battlefields, saving it if it is not there.
 * @param {Call} call
 * @param {Draft} draft
 */
export async function save(call, draft) {
  const last = recall(SAVED_KEY, { id: "", checksum: "" });
  if (last.checksum === checksum(draft)) {
    const { items } = await call("content.list", { kind: BATTLEFIELD });
    if (items.some(({ id }) => id === last.id)) return last.id;
  }
  const { id } = (await submit(call, draft, { save: true })).item;
  noteSaved(draft, id);
  return id;
}

/** @param {Content} battlefield */
export function draftOf({ item, summary }) {
  const { extent, sheets, armies } =
    /** @type {{ extent: Extent, sheets: [number, Sheet][], armies: Army[] }} */ (summary);
  return assemble(item.name, extent, sheets, armies.map((army) => army.troops));
}

/** @typedef {{ warnings: Content["warnings"], into: (draft: Draft) => Draft }} Loaded What files hold, as an edit. */

/**
 * @param {Call} call
 * @param {UploadFile[]} files
 * @returns {Promise<Loaded>}
 */
export async function loadMap(call, files) {
  const { item, summary, warnings } = await call("content.upload", { kind: "map", files: files.map(withLayer) });
  const { sheet, sheets } = /** @type {{ sheet: Sheet, sheets: [number, Sheet][] }} */ (summary);
  const name = item.name.replace(/\.\w+$/, "").replace(LAYER_SUFFIX, "");
  return { warnings, into: (draft) => assemble(name, sheet.extent, sheets, draft.armies) };
}

/**
 * @param {Call} call
 * @param {UploadFile[]} files
 * @param {number} seat
 * @returns {Promise<Loaded>}
 */
export async function loadArmy(call, files, seat) {
  const { summary, warnings } = await call("content.upload", { kind: "army", files });
  const { troops } = /** @type {{ troops: Recruit[] }} */ (summary);
  return { warnings, into: (draft) => withArmies(draft, (army, owner) => owner === seat ? troops : army) };
}
