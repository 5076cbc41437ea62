// The choice between the boards that ship with the game.

/** @import { Draft } from "warren/contract.d.ts" */
/** @import { Board, Facts, ShippedBoard } from "./invasion.d.ts" */
/** @import { Types } from "./common.js" */
import { choice, h, t } from "warren/kit.js";

/** @type {ShippedBoard[]} The largest first. */
const SHIPPED = ["halcyra", "ombrava", "kesmere"];

/** @type {(facts: Facts, id: ShippedBoard | null | undefined) => Board} */
export const shippedBoard = (facts, id) => (id && facts.other_boards[id]) || facts.board;

/**
 * @param {Facts} facts
 * @param {Draft<Types>} draft
 * @param {() => unknown} onChange
 */
export const boardChoice = (facts, draft, onChange) =>
  choice({
    label: t("invasion.board"),
    cards: true,
    options: SHIPPED.map((id) => [id, [shippedBoard(facts, id).name, h("span.hint", t(`invasion.board.${id}`))]]),
    value: draft.options.board ?? SHIPPED[0],
    onChange(id) {
      if (id === SHIPPED[0]) delete draft.options.board;
      else draft.options.board = id;
      onChange();
    },
  });
