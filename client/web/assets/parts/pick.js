/** @import { Draft, TableShape, Types } from "../../contract.d.ts" */
/** @import { Loaded } from "../core/games.js" */
import { button, dialog, fill, h, problem, t } from "../ui/index.js";

/**
 * Asks what a seat brings, in a game where seats bring something.
 * @param {Loaded} loaded
 * @param {Draft<Types> & TableShape} table
 * @param {number} seat
 * @returns {Promise<{ pick?: unknown } | null>} Null if the player backs out.
 */
export function choosePick({ info, game, context }, { options, content, seats, rated }, seat) {
  return new Promise((resolve) => {
    if (!game.pick) return resolve({});
    const [root, errorBox] = [h("div.game-root.stack", { class: `game-${info.name}` }), h("div")];
    /** @type {unknown} */
    let pick;
    const sit = async () => {
      const objection = await form?.check?.();
      if (objection) return fill(errorBox, problem(objection));
      resolve({ pick });
      box.close();
    };
    const onClose = () => {
      form?.destroy?.();
      resolve(null);
    };
    const body = h("div.stack", root, errorBox, button(t("table.ready"), sit, { kind: "primary" }));
    const box = dialog(t("new.pick"), body, { wide: true, onClose });
    const form = game.pick(root, { ...context, options, content, seat, value: undefined, set: (it) => pick = it });
    form?.update?.({ seats, rated });
  });
}
