// Castles' part of the new-table form.

/** @import { Context, Draft, Form } from "warren/contract.d.ts" */
/** @import { Types } from "./types.js" */
import { choice, fill, h, numberField, select, t } from "warren/kit.js";
import { numbersOf } from "./model.js";

const SPEEDS = new Map([[1000, "slow"], [500, "normal"], [250, "fast"], [100, "frantic"]]);

/** The numbers that the form offers, each with its range. */
const NUMBERS = /** @type {const} */ ([
  ["truce_ticks", 0, 10_000],
  ["tick_limit", 1, 10_000],
  ["castle_work", 1, 10_000],
  ["mining_work", 1, 10_000],
  ["birth_work", 1, 10_000],
  ["crowd", 1, 500],
  ["start_deposit", 0, 100_000],
  ["rest_ticks", 0, 100],
]);

/**
 * @param {HTMLElement} root
 * @param {Context<Types> & { draft: Draft<Types> }} context
 * @returns {Form}
 */
export function options(root, { draft: { options }, facts }) {
  const form = root.appendChild(h("div.stack"));
  const numbers = NUMBERS.map(([key, min, max]) =>
    numberField({
      label: t(`castles.number.${key}`),
      value: options.numbers?.[key] ?? numbersOf(facts)[key],
      min,
      max,
      onChange: (value) => options.numbers = { ...options.numbers, [key]: value },
    })
  );
  const house = h("details", h("summary.label", t("castles.option.numbers")), h("div.numbers", numbers));
  return {
    update({ seats, rated }) {
      const sides = Array.from({ length: facts.max_side }, (_, index) => index + 1).filter((side) =>
        side ** 2 >= seats
      );
      const speeds = [...SPEEDS].filter(([ms]) => !rated || ms >= 250);
      if (!sides.includes(options.columns ?? 0)) options.columns = null;
      if (!speeds.some(([ms]) => ms === options.tick_ms)) options.tick_ms = 500;
      fill(
        form,
        choice({
          label: t("castles.option.speed"),
          options: speeds.map(([ms, speed]) => [ms, t(`castles.speed.${speed}`)]),
          value: options.tick_ms,
          onChange: (ms) => options.tick_ms = ms,
          hint: t("castles.option.speed.hint"),
        }),
        select({
          label: t("castles.option.board"),
          options: [null, ...sides].map((
            side,
          ) => [side, side ? t("castles.size", { columns: side, rows: side }) : t("castles.size.auto")]),
          value: options.columns ?? null,
          onChange: (side) => options.columns = side,
        }),
        !rated && house,
      );
    },
  };
}

/**
 * @param {Draft<Types>} draft
 * @param {Context<Types>} context
 */
export function summary({ options: { tick_ms: ms = 500, columns, rows, numbers = {} } }, { facts }) {
  const side = columns ?? rows;
  const standard = JSON.stringify({ ...facts.numbers, ...numbers }) === JSON.stringify(facts.numbers);
  return [
    SPEEDS.has(ms) ? t(`castles.speed.${SPEEDS.get(ms)}`) : t("castles.speed.other", { ms }),
    ...side ? [t("castles.size", { columns: side, rows: rows ?? side })] : [],
    ...standard ? [] : [t("castles.option.numbers")],
  ];
}
