// Generations in the gallery.

/** @import { Gallery } from "warren/contract.d.ts" */
/** @import { TypeTag } from "./creatures.d.ts" */
/** @import { Types } from "./common.js" */
import { h, t } from "warren/kit.js";
import { crest } from "./crest.js";

/**
 * What `preview.rs` makes.
 * @typedef {{ creatures: number, moves: number, items?: number, shown: { name: string, types: TypeTag[] }[] }} Preview
 */

/** @type {Gallery<Types>} */
export const gallery = {
  kind: "generation",
  page: "generations",
  preview(data) {
    const { creatures, moves, items, shown } = /** @type {Preview} */ (data);
    return {
      picture: h("div.cr-sample", shown.map((it) => h("figure", crest(it), h("figcaption", it.name)))),
      caption: t(items ? "creatures.gallery.size-with-items" : "creatures.gallery.size", {
        creatures,
        moves,
        items: items ?? 0,
      }),
    };
  },
  choose(draft, id) {
    draft.content.generation = id;
  },
};
