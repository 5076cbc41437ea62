// The battlefield editor, at `#/game/tactics/editor`. With a saved battlefield's id after that, it opens a copy.

/** @import { Context } from "warren/contract.d.ts" */
/** @import { Types } from "../game.js" */
import { button, complain, dialog, h, panel, prose, t } from "warren/kit.js";
import { Bench } from "./bench.js";
import { Canvas } from "./canvas.js";
import { exportFiles, open, openSaved, play, ROUTE, share } from "./dialogs.js";
import { inks, settings, shortcuts, toolbar } from "./palette.js";
import { isManned, verdict } from "./verdict.js";

const MAX_NAME = 60;

/**
 * @param {HTMLElement} root
 * @param {Context<Types> & { args: string[] }} context
 */
export async function mount(root, context) {
  const { call, facts, args: [shared] } = context;
  const bench = new Bench();
  if (shared) {
    await openSaved(bench, call, shared).then(() => {
      // Otherwise a reload would open it again, over what has been done to it since.
      if (location.hash.startsWith(`${ROUTE}/${shared}`)) history.replaceState(null, "", ROUTE);
    }, complain);
  }

  const leaving = new AbortController();
  const canvas = new Canvas(bench);
  const { element: field } = canvas.camera;
  const help = () => dialog(t("tactics.editor.keys"), prose(t("tactics.editor.help")));
  root.append(h(
    "div.tx-editor",
    actions(bench, context, leaving.signal),
    h(
      "div.tx-easel",
      h("div.tx-rail", toolbar(bench), canvas.readout, field.querySelector(".pan-zoom-tools")),
      h("div.tx-field", field),
    ),
    h("div.tx-inks", panel(null, inks(bench, facts))),
    verdict(bench, canvas, call, leaving.signal),
    h(
      "div.tx-settings",
      panel(null, settings(bench), button(t("tactics.editor.keys"), help, { icon: "book", small: true })),
    ),
  ));
  shortcuts(bench, facts, leaving.signal);
  return {
    destroy() {
      leaving.abort();
      canvas.camera.destroy();
    },
  };
}

/**
 * The battlefield's name, and what can be done with it as a whole.
 * @param {Bench} bench
 * @param {Context<Types>} context
 * @param {AbortSignal} signal
 */
function actions(bench, context, signal) {
  const name = h("input", { name: "battlefield", maxlength: MAX_NAME, "aria-label": t("tactics.editor.name") });
  function rename() {
    name.value = name.value.trim() || bench.draft.name;
    bench.commit({ ...bench.draft, name: name.value });
  }
  name.addEventListener("change", rename);
  addEventListener("pagehide", rename, { signal });
  const whenManned = [
    button(t("tactics.editor.share"), () => share(bench.draft, context.call), { icon: "link" }),
    button(t("tactics.editor.play"), () => play(bench.draft, context.call), { kind: "primary", icon: "play" }),
  ];
  bench.follow(["draft"], () => {
    name.value = bench.draft.name;
    for (const element of whenManned) element.disabled = !isManned(bench.draft);
  });
  return h(
    "div.tx-actions",
    name,
    button(t("tactics.editor.open"), () => open(bench, context), { icon: "upload" }),
    button(t("tactics.editor.export"), () => exportFiles(bench.draft), { icon: "download" }),
    whenManned,
  );
}
