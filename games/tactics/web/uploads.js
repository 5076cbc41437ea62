// A player's own battlefield: map files with their layers, an army for each side, and a picture of the whole.

/** @import { Context, Draft } from "warren/contract.d.ts" */
/** @import { Content, ContentItem } from "warren/protocol.d.ts" */
/** @import { UploadFile } from "warren/kit.js" */
/** @import { Recruit, Sheet } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */
import { button, contentSlot, faultList, filePicker, fill, h, problem, select, t } from "warren/kit.js";
import { picture } from "./art/picture.js";

export const LAYERS = 16;
const ARMY_SLOTS = ["army1", "army2"];

/** How the editor ends the name of a file that holds one layer. */
export const LAYER_SUFFIX = /-layer-(\d{1,9})(?=\.map$|$)/;

/**
 * Gives a file the layer that its name tells of, if any.
 * @param {UploadFile} file
 * @returns {UploadFile & { layer?: number }}
 */
export function withLayer(file) {
  const found = LAYER_SUFFIX.exec(file.name);
  return found ? { ...file, layer: Number(found[1]) } : file;
}

/** @param {Recruit[][]} armies In seat order. */
export const piecesOf = (armies) =>
  armies.flatMap((troops, seat) => troops.map(({ id, kind, x, y }) => ({ seat, id, kind, at: { x, y } })));

/**
 * @param {Context<Types>} context
 * @param {Draft<Types>["content"]} content Kept up to date with the ids of what is loaded.
 * @param {() => void} onChange
 */
export function uploads({ call }, content, onChange) {
  /** @type {Record<string, Content | null>} */
  const loaded = {};
  const preview = h("figure.tx-preview");

  function drawPreview() {
    if (!loaded.map) return fill(preview, h("figcaption.muted", t("tactics.form.format")));
    const { sheet } = /** @type {{ sheet: Sheet }} */ (loaded.map.summary);
    const armies = ARMY_SLOTS.map((slot) =>
      /** @type {{ troops?: Recruit[] }} */ (loaded[slot]?.summary ?? {}).troops ?? []
    );
    return fill(preview, picture(sheet, piecesOf(armies)), h("figcaption.muted.small", loaded.map.item.description));
  }

  /** @type {(slot: string) => (upload: Content | null) => void} */
  const into = (slot) => (upload) => {
    loaded[slot] = upload;
    if (upload) content[slot] = upload.item.id;
    else delete content[slot];
    drawPreview();
    onChange();
  };
  const armies = ARMY_SLOTS.map((slot, seat) =>
    contentSlot({
      call,
      label: t("tactics.form.army", { player: seat + 1 }),
      shipped: t("tactics.form.nothing"),
      kind: "army",
      name: slot,
      value: content[slot],
      onChange: into(slot),
    })
  );
  drawPreview();
  return h("div.stack", mapSlot(call, content.map, into("map")), preview, h("div.tx-pair", armies));
}

/**
 * A saved map, or files that add up to one. They are read again whenever one is added, removed or given a layer.
 * @param {Context<Types>["call"]} call
 * @param {string | undefined} first The id of the upload to start with.
 * @param {(map: Content | null) => void} onChange
 */
function mapSlot(call, first, onChange) {
  const [chooser, list, notes] = [h("div.row.bottom"), h("ul.tx-files"), h("div")];
  /** @type {(UploadFile & { layer?: number })[]} */
  let files = [];
  /** @type {ContentItem[]} */
  let saved = [];
  /** @type {ContentItem | undefined} */
  let item;
  /** @type {Promise<Content> | null} */
  let latest = null;

  /** @param {Promise<Content> | null} coming */
  async function adopt(coming) {
    latest = coming;
    const [outcome] = await Promise.allSettled([coming]);
    if (latest !== coming) return;
    const map = outcome.status === "fulfilled" ? outcome.value : null;
    fill(
      notes,
      outcome.status === "rejected" ? problem(outcome.reason) : faultList(map?.warnings ?? [], { warning: true }),
    );
    item = map?.item;
    draw();
    onChange(map);
  }

  const read = (save = false) => adopt(files.length ? call("content.upload", { kind: "map", files, save }) : null);

  /** @param {string} content */
  function open(content) {
    files = [];
    return adopt(content ? call("content.get", { content }) : null);
  }

  async function listSaved() {
    saved = (await call("content.list", { kind: "map" })).items;
    draw();
  }

  /** @param {typeof files[number]} file */
  function row(file) {
    /** @type {[number | undefined, string][]} */
    const layers = Array.from({ length: LAYERS }, (_, layer) => [layer, t("tactics.form.layer", { layer })]);
    const remove = () => {
      files = files.filter((other) => other !== file);
      return read();
    };
    return h(
      "li.row.bottom",
      select({
        label: file.name,
        options: [[undefined, t("tactics.form.by-terrain")], ...layers],
        value: file.layer,
        onChange(layer) {
          file.layer = layer;
          read();
        },
      }),
      button(t("tactics.form.remove", { file: file.name }), remove, { icon: "close", iconOnly: true }),
    );
  }

  function draw() {
    const id = item?.id ?? "";
    const kept = saved.some((it) => it.id === id);
    const shown = item && !kept ? [item, ...saved] : saved;
    /** @type {[string, string][]} */
    const options = shown.map((it) => [it.id, `${it.name} · ${it.description}`]);
    const discard = () => call("content.delete", { content: id }).then(() => open("")).then(listSaved);
    fill(
      chooser,
      select({
        label: t("tactics.form.saved"),
        options: [["", t("tactics.form.nothing")], ...options],
        value: id,
        onChange: open,
      }),
      kept && button(t("ui.files.delete"), discard, { icon: "trash", iconOnly: true }),
      item && !kept && files.length > 0 && button(t("tactics.form.save"), () => read(true).then(listSaved)),
    );
    fill(list, files.map(row));
  }

  /** A file of the same name replaces the old one and keeps its layer: it has probably been mended. @param {UploadFile[]} picked */
  function add(picked) {
    const byName = new Map(files.map((file) => [file.name, file]));
    for (const file of picked) byName.set(file.name, { ...withLayer(file), ...byName.get(file.name), ...file });
    files = [...byName.values()];
    return read();
  }

  draw();
  listSaved().catch(() => {/* Whoever cannot log in has nothing saved. */});
  if (first) open(first);
  const picker = filePicker({ label: t("tactics.form.load-map"), multiple: true, name: "map", onFiles: add });
  return h("div.stack.tight", chooser, picker, list, notes);
}
