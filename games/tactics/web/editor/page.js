// The battlefield editor, at `#/game/tactics/editor`. With a saved battlefield's id after that, it opens a copy.

/** @import { Context } from "warren/contract.d.ts" */
/** @import { Types } from "../game.js" */
import { button, dialog, h, panel, prose, publish, showError, t } from "warren/kit.js";
import { Canvas } from "./canvas.js";
import { exportFiles, open, openSaved, play, ROUTE, share } from "./dialogs.js";
import { save } from "./files.js";
import { inks, settings, shortcuts, toolbar } from "./palette.js";
import { EditorState } from "./state.js";
import { hasBothArmies, validation } from "./validation.js";

const MAX_NAME = 60;

/**
 * @param {HTMLElement} root
 * @param {Context<Types> & { args: string[] }} context
 */
export async function mount(root, context) {
  const { call, facts, args: [shared] } = context;
  const state = new EditorState();
  if (shared) {
    await openSaved(state, call, shared).then(() => {
      // Otherwise a reload would open it again, over what has been done to it since.
      if (location.hash.startsWith(`${ROUTE}/${shared}`)) history.replaceState(null, "", ROUTE);
    }, showError);
  }

  const leaving = new AbortController();
  const canvas = new Canvas(state);
  const { element: field } = canvas.camera;
  const help = () => dialog(t("tactics.editor.keys"), prose(t("tactics.editor.help")));
  root.append(h(
    "div.tx-editor",
    actions(state, context, leaving.signal),
    h(
      "div.tx-easel",
      h("div.tx-rail", toolbar(state), canvas.readout, field.querySelector(".pan-zoom-tools")),
      h("div.tx-field", field),
    ),
    h("div.tx-inks", panel(null, inks(state, facts))),
    validation(state, canvas, call, leaving.signal),
    h(
      "div.tx-settings",
      panel(null, settings(state), button(t("tactics.editor.keys"), help, { icon: "book", small: true })),
    ),
  ));
  shortcuts(state, facts, leaving.signal);
  return {
    destroy() {
      leaving.abort();
      canvas.camera.destroy();
    },
  };
}

/**
 * The battlefield's name, and what can be done with it as a whole.
 * @param {EditorState} state
 * @param {Context<Types>} context
 * @param {AbortSignal} signal
 */
function actions(state, context, signal) {
  const name = h("input", { name: "battlefield", maxlength: MAX_NAME, "aria-label": t("tactics.editor.name") });
  function rename() {
    name.value = name.value.trim() || state.draft.name;
    state.commit({ ...state.draft, name: name.value });
  }
  name.addEventListener("change", rename);
  addEventListener("pagehide", rename, { signal });
  const withBothArmies = [
    button(t("tactics.editor.share"), () => share(state.draft, context.call), { icon: "link" }),
    button(t("gallery.publish"), () => publish(state.draft.name, () => save(context.call, state.draft)), {
      icon: "gallery",
    }),
    button(t("tactics.editor.play"), () => play(state.draft, context.call), { kind: "primary", icon: "play" }),
  ];
  state.follow(["draft"], () => {
    name.value = state.draft.name;
    for (const element of withBothArmies) element.disabled = !hasBothArmies(state.draft);
  });
  return h(
    "div.tx-actions",
    name,
    button(t("tactics.editor.open"), () => open(state, context), { icon: "upload" }),
    button(t("tactics.editor.export"), () => exportFiles(state.draft), { icon: "download" }),
    withBothArmies,
  );
}
