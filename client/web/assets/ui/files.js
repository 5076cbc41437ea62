// Files on their way in and out, and what is wrong with them.

/** @import { Call, Child } from "../../contract.d.ts" */
/** @import { Content, ContentItem, Fault } from "../../types/protocol.d.ts" */
import { explain, Refused, t } from "../core/text.js";
import { button, select, toggle } from "./controls.js";
import { fill, h } from "./dom.js";
import { icon } from "./icons.js";
import { showError, toast } from "./toasts.js";

/** @typedef {{ name: string, data: string }} UploadFile As `content.upload` takes it, with its bytes in base64. */

const MAX_MEBIBYTES = 8;

/**
 * @param {string} name
 * @param {Blob | string} content
 * @returns {Promise<UploadFile>}
 */
export async function textFile(name, content) {
  const bytes = new Uint8Array(await new Blob([content]).arrayBuffer());
  let binary = "";
  for (let at = 0; at < bytes.length; at += 8192) binary += String.fromCharCode(...bytes.subarray(at, at + 8192));
  return { name, data: btoa(binary) };
}

/**
 * A place to drop files, which is also a button that asks for them.
 * @param {{ label: string, accept?: string, multiple?: boolean, name?: string, onFiles: (files: UploadFile[]) => unknown }} _
 *   `name` is the input's, for tests.
 */
export function filePicker({ label, accept, multiple, name, onFiles }) {
  /** @param {FileList | null | undefined} list */
  async function take(list) {
    const files = [...list ?? []].slice(0, multiple ? undefined : 1);
    input.value = "";
    if (files.reduce((sum, file) => sum + file.size, 0) > MAX_MEBIBYTES << 20) {
      return toast(t("ui.files.too-large", { limit: MAX_MEBIBYTES }), { bad: true });
    }
    const picked = await Promise.all(files.map((file) => textFile(file.name, file))).catch(() => null);
    if (!picked) toast(t("ui.files.unreadable"), { bad: true });
    else if (picked.length) await onFiles(picked);
  }
  const input = h("input.sr-only", { type: "file", accept, multiple, name });
  input.addEventListener("change", () => take(input.files).catch(showError));
  const zone = h(
    "label.drop-zone",
    input,
    icon("upload"),
    h("span", h("b", label), h("span.hint", t("ui.files.drop"))),
  );
  for (const type of /** @type {const} */ (["dragover", "dragleave", "drop"])) {
    zone.addEventListener(type, (event) => {
      event.preventDefault();
      zone.classList.toggle("over", type === "dragover");
      if (type === "drop") take(event.dataTransfer?.files).catch(showError);
    });
  }
  return zone;
}

/**
 * Faults, each with its line and the part at fault marked.
 * @param {Fault[]} faults
 * @param {{ more?: number, warning?: boolean }} [how]
 */
export function faultList(faults, { more = 0, warning } = {}) {
  const items = faults.map(({ file, line, text, span, message, suggestion }) => {
    const [letters, start, end] = [[...text], span?.start ?? 0, span?.end ?? 0];
    const part = (/** @type {number[]} */ ...range) => letters.slice(...range).join("");
    return h(
      "li",
      h("b", line ? t("ui.files.at-line", { file, line: `${line}` }) : file),
      h("span", suggestion ? t("ui.files.suggestion", { message, suggestion }) : message),
      text && h("code", part(0, start), span && h("mark", part(start, end) || " "), part(end)),
    );
  });
  const rest = more > 0 && h("li", t("ui.files.more", { count: more }));
  return h("ul", { class: ["faults", warning && "warning"], hidden: !faults.length }, items, rest);
}

/**
 * Why something failed, to be shown in place: a sentence, and the faults if files were refused.
 * @param {unknown} error
 */
export function problem(error) {
  const faults = error instanceof Refused && error.faults;
  return h(
    "div.problem",
    { role: "alert" },
    h("p", icon("warning"), typeof error === "string" ? error : explain(error)),
    faults && faultList(faults.faults, { more: faults.more }),
  );
}

/**
 * All that one content slot needs: the shipped default, the user's saved uploads, or a new file, with its faults.
 * @param {object} slot
 * @param {Call} slot.call
 * @param {string} slot.label
 * @param {string} slot.shipped What to call the choice of no upload.
 * @param {string} slot.kind
 * @param {string} [slot.accept]
 * @param {boolean} [slot.multiple]
 * @param {string} [slot.name] The file input's name.
 * @param {string} [slot.value] The id of the upload to start with.
 * @param {(item: ContentItem) => Child} [slot.actions] What else can be done with a saved upload, such as `publishButton`.
 * @param {(content: Content | null) => unknown} slot.onChange Also called once `value` has been looked up.
 */
export function contentSlot({ call, label, shipped, kind, accept, multiple, name, value, actions, onChange }) {
  const [chooser, notes] = [h("div.row.bottom"), h("div")];
  /** @type {ContentItem[]} */
  let saved = [];
  /** @type {Content | null} */
  let current = null;
  let save = false;
  /** The files of `current`, while it is not saved. @type {UploadFile[] | null} */
  let unsaved = null;

  function draw() {
    const item = current?.item;
    const isSaved = saved.some(({ id }) => id === item?.id);
    const items = item && !isSaved ? [item, ...saved] : saved;
    const options = [["", shipped], ...items.map((it) => [it.id, `${it.name} · ${it.description}`])];
    fill(
      chooser,
      select({ label, options: /** @type {[string, string][]} */ (options), value: item?.id ?? "", onChange: open }),
      item && isSaved && actions?.(item),
      item && isSaved && button(t("ui.files.delete"), () => discard(item.id), { icon: "trash", iconOnly: true }),
    );
  }

  /** @param {Promise<Content> | null} coming */
  async function choose(coming) {
    unsaved = null;
    try {
      current = await coming;
      fill(notes, faultList(current?.warnings ?? [], { warning: true }));
    } catch (error) {
      current = null;
      fill(notes, problem(error));
    }
    draw();
    onChange(current);
  }

  /** @param {string} content */
  const open = (content) => choose(content ? call("content.get", { content }) : null);

  async function list() {
    saved = (await call("content.list", { kind })).items;
    draw();
  }

  /** @param {string} content */
  async function discard(content) {
    await call("content.delete", { content });
    await Promise.all([choose(null), list()]);
  }

  /** @param {UploadFile[]} files */
  async function onFiles(files) {
    await choose(call("content.upload", { kind, files, save }));
    if (save) await list();
    else if (current) unsaved = files;
  }

  /** @param {boolean} on */
  function setSave(on) {
    save = on;
    if (on && unsaved) saveLoaded(unsaved).catch(showError);
  }

  /** What is loaded stays chosen if it cannot be saved. @param {UploadFile[]} files */
  async function saveLoaded(files) {
    const content = await call("content.upload", { kind, files, save: true });
    await Promise.all([choose(Promise.resolve(content)), list()]);
  }

  draw();
  list().catch(() => {/* Whoever cannot log in has nothing saved. */});
  if (value) open(value);
  return h(
    "div.stack.tight.content-slot",
    chooser,
    filePicker({ label: t("ui.files.load"), accept, multiple, name, onFiles }),
    toggle({ label: t("ui.files.save"), value: save, onChange: setSave }),
    notes,
  );
}

/**
 * Hands the user a file.
 * @param {string} name
 * @param {Blob | string} content
 */
export function download(name, content) {
  const href = URL.createObjectURL(new Blob([content], { type: "application/octet-stream" }));
  h("a", { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
