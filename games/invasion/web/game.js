/** @import { Game } from "warren/contract.d.ts" */
/** @import { Board } from "./invasion.d.ts" */
/** @import { Types } from "./common.js" */
import { clocksOption, clocksSummary, contentSlot, fill, h, numberField, prose, publishButton, t } from "warren/kit.js";
import { boardChoice, shippedBoard } from "./boards.js";
import { describeChoice } from "./choice.js";
import { colourOf } from "./common.js";
import { describe } from "./describe.js";
import { gallery } from "./gallery.js";
import { drawMap } from "./map.js";
import { mount } from "./match.js";
import { ruleOptions, rulesSummary } from "./rule-options.js";

/** @param {Board} board */
const preview = (board) =>
  h(
    "figure.preview",
    h("div", { inert: true }, drawMap(board).svg),
    h(
      "figcaption.hint",
      t("invasion.board.size", {
        name: board.name,
        territories: board.territories.length,
        count: board.regions.length,
      }),
    ),
  );

/** @type {Game<Types>} */
export default {
  mount,
  describe,
  describeChoice,
  colour: colourOf,
  gallery,
  rules: ({ facts }) =>
    prose(
      t("invasion.rules.goal"),
      preview(facts.board),
      t("invasion.rules"),
      t("invasion.rules.classic"),
      t("invasion.rules.daily"),
    ),

  caption(view, seat) {
    const { out, territories } = view.play.players[seat];
    return out ? t(`invasion.out.${out}`) : t("invasion.caption", { count: territories });
  },

  options(root, { call, facts, draft }) {
    /** @type {Board | null} */
    let uploaded = null;
    const board = () => uploaded ?? shippedBoard(facts, draft.options.board);
    let table = { seats: 0, rated: false };
    const picture = h("div");
    const boards = boardChoice(facts, draft, draw);
    function draw() {
      boards.hidden = table.rated || !!uploaded;
      fill(picture, preview(table.rated ? facts.board : board()));
    }
    /** @type {(option: "round_limit" | "minute_limit", label: string, max: number) => HTMLElement} */
    const limit = (option, label, max) =>
      numberField({
        label,
        hint: t("invasion.option.none"),
        min: 0,
        max,
        value: draft.options[option] ?? 0,
        onChange: (it) => draft.options[option] = it,
      });
    const rounds = limit("round_limit", t("invasion.option.rounds"), 1000);
    const minutes = limit("minute_limit", t("invasion.option.minutes"), 1440);
    const clocks = clocksOption(draft, t("invasion.option.clocks"));
    const rules = ruleOptions(draft.options);
    const slot = contentSlot({
      call,
      label: t("invasion.board.own"),
      shipped: t("invasion.board.no-upload"),
      kind: "board",
      name: "board",
      value: draft.content.board,
      actions: publishButton,
      onChange(content) {
        if (content) draft.content.board = content.item.id;
        else delete draft.content.board;
        uploaded = content && /** @type {{ board: Board }} */ (content.summary).board;
        draw();
      },
    });
    slot.append(h("p.hint", t("invasion.board.hint")));
    root.append(
      h("div.stack", rules, boards, picture, slot, h("div.limits", rounds, minutes), clocks.element),
    );
    return {
      update(shape) {
        table = shape;
        slot.hidden = rules.hidden = rounds.hidden = table.rated;
        minutes.hidden = draft.pace?.type === "daily";
        clocks.update(table);
        draw();
      },
      check: () => !table.rated && board().territories.length < table.seats ? t("invasion.board.small") : undefined,
    };
  },

  summary: ({ options, content, pace }, { facts }) => [
    content.board ? t("invasion.board.own") : shippedBoard(facts, options.board).name,
    ...rulesSummary(options),
    ...options.round_limit ? [t("invasion.limit.rounds", { count: options.round_limit })] : [],
    ...options.minute_limit && pace?.type !== "daily"
      ? [t("invasion.limit.minutes", { count: options.minute_limit })]
      : [],
    ...clocksSummary({ options, pace }),
  ],
};
