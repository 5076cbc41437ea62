// The battlefields that a table can choose besides the shipped ones: the player's own, and one from the gallery.

/** @import { Call } from "warren/contract.d.ts" */
/** @import { ContentItem } from "warren/protocol.d.ts" */
import { fill, h } from "warren/kit.js";
import { BATTLEFIELD, preview } from "./gallery.js";

/** @typedef {ContentItem & { own: boolean }} Battlefield */

/**
 * Those that the player has saved, newest first, after the chosen one if that is another's.
 * @param {Call} call
 * @param {string | undefined} chosen
 * @returns {Promise<Battlefield[]>}
 */
export async function listBattlefields(call, chosen) {
  const own = (await call("content.list", { kind: BATTLEFIELD })).items.map((item) => ({ ...item, own: true }));
  if (!chosen || own.some(({ id }) => id === chosen)) return own;
  const other = await call("content.preview", { content: chosen }).catch((error) => {
    if (!["no-such-upload", "no-such-entry"].includes(error.code)) throw error;
  });
  return other ? [{ ...other.item, own: false }, ...own] : own;
}

/**
 * Makes each battlefield's card once. The pictures are asked for one at a time, as the server reads a whole map for each.
 * @param {Call} call
 */
export function battlefieldCards(call) {
  /** @type {Map<string, Node>} */
  const cards = new Map();
  let asking = Promise.resolve();

  /** @param {ContentItem} item */
  function make({ id, name }) {
    const [thumb, about] = [h("span.tx-thumb"), h("span.hint")];
    asking = asking.then(async () => {
      const { picture, caption } = preview((await call("content.preview", { content: id })).preview);
      fill(thumb, picture);
      fill(about, caption);
    }).catch(() => {/* Its name is enough to choose it by. */});
    const card = h("span.tx-map", { "data-saved": id }, thumb, h("bdi.wrap", name), about);
    cards.set(id, card);
    return card;
  }
  return (/** @type {ContentItem} */ item) => cards.get(item.id) ?? make(item);
}
