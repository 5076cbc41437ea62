// Uploads in small, as their games draw them.

/** @import { Table } from "../../types/protocol.d.ts" */
/** @import { Loaded } from "../core/games.js" */
import { call } from "../core/session.js";
import { fill, h, t } from "../ui/index.js";

/**
 * @param {Loaded} loaded
 * @param {unknown} preview As the server gives it.
 */
export function framed({ info, game, context }, preview) {
  const { picture, caption } = game.gallery?.preview(preview, context) ?? {};
  return { picture: h("div.entry-picture", { class: `game-${info.name}`, "aria-hidden": true }, picture), caption };
}

/**
 * The upload that a table plays on, for all who look at it. The table does not wait for it.
 * @param {Loaded} loaded
 * @param {Table} table
 */
export function tableContent(loaded, { content }) {
  const ids = Object.values(content);
  if (!ids.length || !loaded.game.gallery) return null;
  const root = h("section.panel.table-content-place");
  Promise.allSettled(ids.map((id) => call("content.preview", { content: id }))).then((outcomes) => {
    const found = outcomes.flatMap((it) => it.status === "fulfilled" ? it.value : []);
    const shown = found.find(({ preview }) => preview);
    if (!shown) {
      return fill(root, h("p.muted", found.map(({ item }) => item.name).join(", ") || t("gallery.no-preview")));
    }
    const { picture, caption } = framed(loaded, shown.preview);
    const words = h("div.stack.tight", h("h2", h("bdi", shown.item.name)), h("p.muted", caption));
    fill(root, h("div.table-content", picture, words));
  });
  return root;
}
