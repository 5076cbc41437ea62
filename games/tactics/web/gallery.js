// Battlefields in the gallery.

/** @import { Gallery } from "warren/contract.d.ts" */
/** @import { Piece, Sheet } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */
import { t } from "warren/kit.js";
import { picture } from "./art/picture.js";

/** The kind of upload that holds a map with both its armies. Its slot has the same name. */
export const BATTLEFIELD = "battlefield";

/**
 * What `files/preview.rs` makes. The sheet and the armies of a large battlefield are samples, and a map has no armies.
 * @typedef {{ width: number, height: number, troops: number[], sheet: Sheet,
 *   armies: Pick<Piece, "kind" | "at">[][] }} Preview
 */

/** @param {unknown} data */
export function preview(data) {
  const { width, height, troops: [first, second], sheet, armies } = /** @type {Preview} */ (data);
  const caption = !first
    ? `${width}×${height}`
    : first === second
    ? t("tactics.form.size", { width, height, troops: first })
    : t("tactics.gallery.size", { width, height, first, second });
  const pieces = armies.flatMap((army, seat) => army.map((troop, id) => ({ ...troop, seat, id })));
  return { picture: picture(sheet, pieces), caption };
}

/** @type {Gallery<Types>} */
export const gallery = {
  kind: BATTLEFIELD,
  page: "editor",
  preview,
  choose(draft, id) {
    draft.options.map = null;
    draft.content = { [BATTLEFIELD]: id };
  },
};
