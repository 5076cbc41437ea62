// The costliest choices of a match, each with the better one.

/** @import { Choice, Types } from "../../contract.d.ts" */
/** @import { Mistake } from "../../types/protocol.d.ts" */
/** @import { Player } from "./graph.js" */
import { percent } from "../core/format.js";
import { emblem, fill, h, icon, select, set, showError, t } from "../ui/index.js";

const SHOWN = 3;

/**
 * @param {Mistake[]} mistakes The costliest first.
 * @param {Player[]} players
 * @param {object} page
 * @param {(listed: Mistake[]) => void} page.onList
 * @param {(choice: Choice<Types>) => void} page.onChoice Draws a choice on the board.
 * @param {(mistake: Mistake) => Promise<((choice: Choice<Types>) => string[]) | undefined>} page.open Shows the moment
 *   of a mistake, and gives what words its choices, unless the reader has gone on to another.
 */
export function turningPoints(mistakes, players, { onList, onChoice, open }) {
  const [list, detail] = [h("ol.turning-points"), h("div.review-detail", { "aria-live": "polite" })];
  /** @type {Map<Mistake, HTMLElement>} */
  let buttons = new Map();

  /** @param {number} only A seat, or -1 for all. */
  function fillList(only) {
    const listed = mistakes.filter(({ seat }) => only < 0 || seat === only).slice(0, SHOWN);
    buttons = new Map(listed.map((mistake, index) => {
      const { name, colour } = players[mistake.seat];
      const label = [h("b.point-number", index + 1), emblem(colour), h("bdi", name), h("b", percent(-mistake.loss))];
      return [mistake, h("button", { type: "button", onclick: () => choose(mistake) }, label)];
    }));
    fill(list, [...buttons.values()].map((button) => h("li", button)));
    if (!listed.length) fill(detail, h("p", t(only < 0 ? "review.flawless" : "review.flawless.one", players[only])));
    onList(listed);
    return listed.at(0);
  }

  /** @param {Mistake | null} mistake */
  async function choose(mistake) {
    buttons.forEach((button, its) => set(button, { "aria-pressed": its === mistake }));
    if (!mistake) return void (buttons.size && fill(detail, h("p.hint", t("review.hindsight"))));
    const describe = await open(mistake).catch(showError);
    if (!describe) return;
    const { seat, loss, played, better } = mistake;
    const choices = [{ seat, actions: played, other: better, better: false }, {
      seat,
      actions: better,
      other: played,
      better: true,
    }];
    const cards = choices.map((choice) =>
      h(
        "button.review-choice",
        { type: "button", "data-better": `${choice.better}`, onclick: () => draw(choice) },
        h("b", icon(choice.better ? "check" : "close"), t(choice.better ? "review.better" : "review.played")),
        describe(choice).map((sentence) => h("span", sentence)),
      )
    );
    /** @param {Choice<Types>} choice */
    function draw(choice) {
      cards.forEach((card, index) => set(card, { "aria-pressed": choices[index] === choice }));
      onChoice(choice);
    }
    fill(detail, cards, h("p.hint", t("review.loss", { name: players[seat].name, points: Math.round(100 * loss) })));
    draw(choices[1]);
  }

  const whose = select({
    label: t("review.turning-points"),
    options: [
      [-1, t("review.everyone")],
      ...players.map(({ name }, seat) => /** @type {[number, string]} */ ([seat, name])),
    ],
    value: -1,
    onChange: (seat) => choose(fillList(seat) ?? null),
  });
  fillList(-1);
  return { element: h("div.review-points", whose, list, detail), choose };
}
