// The ways into and out of the editor: opening, exporting, sharing and playing.

/** @import { Call, Context } from "warren/contract.d.ts" */
/** @import { ContentItem, SeatPlan } from "warren/protocol.d.ts" */
/** @import { UploadFile } from "warren/kit.js" */
/** @import { Types } from "../game.js" */
/** @import { EditorState } from "./state.js" */
/** @import { Draft } from "./draft.js" */
/** @import { Loaded, Written } from "./files.js" */
import {
  button,
  confirm,
  dialog,
  download,
  faultList,
  filePicker,
  fill,
  goToTable,
  h,
  mayEnter,
  problem,
  publishButton,
  shareLink,
  showError,
  t,
  toast,
} from "warren/kit.js";
import { picture } from "../art/picture.js";
import { BATTLEFIELD } from "../gallery.js";
import { piecesOf } from "../uploads.js";
import { mapName } from "../words.js";
import { blank, fromSheet, sheetOf } from "./draft.js";
import { armyFiles, draftOf, loadArmy, loadMap, mapFiles, noteSaved, save, submit } from "./files.js";

export const ROUTE = "#/game/tactics/editor";

/**
 * @param {EditorState} state
 * @param {Draft} draft
 */
function adopt(state, draft) {
  state.commit(draft);
  toast(t("tactics.editor.opened", { name: draft.name }));
}

/**
 * Opens a saved battlefield, whoever's it is.
 * @param {EditorState} state
 * @param {Call} call
 * @param {string} id
 */
export async function openSaved(state, call, id) {
  const content = await call("content.get", { content: id }).catch((error) => {
    // A link that was cut short holds no id at all.
    if (error.code !== "malformed") throw error;
  });
  if (content?.item.kind !== BATTLEFIELD) return void toast(t("tactics.editor.not-one"), { bad: true });
  adopt(state, draftOf(content));
  noteSaved(state.draft, id);
}

/**
 * @param {EditorState} state
 * @param {Context<Types>} context
 */
export function open(state, { call, facts }) {
  const [saved, notes] = [h("div.stack.tight"), h("div.stack.tight", { role: "status" })];

  /** @type {(label: string, draft: Draft) => Node} */
  const card = (label, draft) =>
    h("button.tx-pot", {
      type: "button",
      onclick() {
        box.close();
        adopt(state, draft);
      },
    }, [h("div.tx-thumb", picture(sheetOf(draft), piecesOf(draft.armies))), h("span", label)]);
  const shipped = facts.maps.map(({ name, ground, armies }) =>
    card(mapName(name), fromSheet(mapName(name), ground, armies.map((army) => army.troops)))
  );

  /** @param {ContentItem} item */
  function row({ id, name, description }) {
    const label = t("tactics.editor.delete", { name });
    async function discard() {
      if (!await confirm(label, t("tactics.editor.delete-sure"), t("ui.files.delete"))) return;
      await call("content.delete", { content: id });
      await listSaved();
    }
    return h(
      "div.tx-saved",
      button(`${name} · ${description}`, () => openSaved(state, call, id).then(() => box.close())),
      publishButton({ id, name }),
      button(t("tactics.editor.link"), () => showLink(id), { icon: "link", iconOnly: true }),
      button(label, discard, { icon: "trash", iconOnly: true }),
    );
  }

  async function listSaved() {
    const { items } = await call("content.list", { kind: BATTLEFIELD });
    fill(saved, items.length > 0 && h("h3", t("tactics.editor.saved")), items.map(row));
  }

  /** @type {(label: string, name: string, load: (files: UploadFile[]) => Promise<Loaded>) => Node} */
  const picker = (label, name, load) =>
    filePicker({
      label,
      name,
      multiple: name === "map",
      async onFiles(files) {
        try {
          const { into, warnings } = await load(files);
          state.commit(into(state.draft));
          const loaded = t("tactics.editor.loaded", { name: files.map((file) => file.name).join(", ") });
          fill(notes, h("p", loaded), faultList(warnings, { warning: true }));
        } catch (error) {
          fill(notes, problem(error));
        }
        notes.scrollIntoView({ block: "nearest" });
      },
    });
  const armies = [0, 1].map((seat) =>
    picker(t("tactics.form.army", { player: seat + 1 }), `army${seat + 1}`, (files) => loadArmy(call, files, seat))
  );

  const box = dialog(
    t("tactics.editor.open"),
    h(
      "div.stack",
      h("h3", t("tactics.editor.start-from")),
      h("div.tx-starts", card(t("tactics.editor.blank"), blank(t("tactics.editor.untitled"))), shipped),
      saved,
      h("h3", t("tactics.editor.files")),
      picker(t("tactics.form.load-map"), "map", (files) => loadMap(call, files)),
      armies,
      notes,
    ),
  );
  listSaved().catch(showError);
}

/** @param {Draft} draft */
export function exportFiles(draft) {
  const maps = mapFiles(draft);
  const files = [...maps, ...armyFiles(draft)].filter((file) => file.text);
  const give = (/** @type {Written} */ { name, text }) => download(name, text);
  dialog(
    t("tactics.editor.export"),
    h(
      "div.stack",
      h("div.stack.tight.tx-ways", files.map((file) => button(file.name, () => give(file), { icon: "download" }))),
      maps.length > 1 && h("p.hint", t("tactics.editor.export-layers")),
      button(t("tactics.editor.export-all"), () => files.forEach(give), { kind: "primary", disabled: !files.length }),
    ),
  );
}

/** @param {string} id */
function showLink(id) {
  const link = shareLink(t("tactics.editor.link"), `${ROUTE}/${id}`);
  dialog(t("tactics.editor.share"), h("div.stack", h("p", t("tactics.editor.share-hint")), link));
}

/**
 * @param {Draft} draft
 * @param {Call} call
 */
export async function share(draft, call) {
  if (!await mayEnter()) return;
  try {
    showLink(await save(call, draft));
  } catch (error) {
    dialog(t("tactics.editor.share"), problem(error));
  }
}

/**
 * @param {Draft} draft
 * @param {Call} call
 */
export function play(draft, call) {
  const errorBox = h("div");
  /** @param {SeatPlan} rival */
  async function start(rival) {
    if (!await mayEnter()) return;
    try {
      const content = { [BATTLEFIELD]: (await submit(call, draft, { save: false })).item.id };
      const seats = [/** @type {const} */ ({ type: "me" }), rival];
      goToTable(await call("table.create", { game: "tactics", seats, options: {}, content, visibility: "unlisted" }));
    } catch (error) {
      fill(errorBox, problem(error));
    }
  }
  const ways = [
    button(t("tactics.editor.play.bot"), () => start({ type: "bot", level: "casual" }), {
      kind: "primary",
      icon: "bot",
      props: { autofocus: true },
    }),
    button(t("tactics.editor.play.me"), () => start({ type: "me" }), { icon: "people" }),
    button(t("tactics.editor.play.open"), () => start({ type: "open" }), { icon: "link" }),
  ];
  dialog(t("tactics.editor.play"), h("div.stack.tight.tx-ways", ways, errorBox));
}
