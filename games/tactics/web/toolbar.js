// The bar over the map: whose turn it is, and the orders that concern no single troop.

/** @import { MatchContext } from "warren/contract.d.ts" */
/** @import { Types } from "./game.js" */
/** @import { Orders } from "./orders.js" */
import { button, confirm, emblem, fill, h, set, t } from "warren/kit.js";
import { titleOf } from "./lessons/words.js";
import { mapName } from "./words.js";

/** The count of quiet rounds is shown once this few are left. */
const QUIET_WARNING = 10;

/**
 * @param {MatchContext<Types>} context
 * @param {Orders} orders
 */
export function toolbar({ name, seats, send }, orders) {
  /** @type {(act: string, press: () => unknown, look?: Parameters<typeof button>[2]) => HTMLButtonElement} */
  const tool = (act, press, look) => {
    const label = t(`tactics.act.${act}`);
    return button(label, press, { ...look, props: { "data-act": act, title: label, "aria-label": label } });
  };
  /** @param {"accept-draw" | "decline-draw"} type */
  const answer = (type) => () => send({ type }, { seat: 1 - (orders.view.draw_offer ?? 0), anyTime: true });

  async function offerDraw() {
    if (await confirm(t("tactics.act.offer-draw"), t("tactics.draw.sure"), t("tactics.act.offer-draw"))) {
      await send({ type: "offer-draw" }, { anyTime: true });
    }
  }

  const threat = tool("threat", () => orders.toggleThreat(), { icon: "eye", key: "T" });
  const takeBack = tool("take-back", () => orders.give({ type: "take-back" }), { icon: "undo", key: "U" });
  const offer = tool("offer-draw", offerDraw, { iconOnly: true });
  offer.append("½");
  const end = tool("end", () => orders.endTurn(), { kind: "primary", key: "E" });
  const answers = h(
    "span.row",
    tool("accept-draw", answer("accept-draw"), { small: true }),
    tool("decline-draw", answer("decline-draw"), { small: true }),
  );
  const [status, offered] = [h("div.tx-status"), h("b")];
  const notice = h("div.tx-notice", offered, answers);

  function headline() {
    const { view, moment } = orders;
    if (view.outcome || moment.progress.result) return t("tactics.over");
    return seats.length === 1 && seats[0] === view.turn
      ? t("tactics.your-turn")
      : t("tactics.turn-of", { name: name(view.turn) });
  }

  function draw() {
    const { view, moment: { canAct, seat }, live } = orders;
    const { max_rounds, quiet_rounds, moves_stand } = view.limits;
    const quietLeft = (quiet_rounds ?? Infinity) - view.quiet_rounds;
    const { lesson } = view;
    const details = [
      lesson
        ? t("tactics.lessons.turn", { turn: view.round, par: lesson.par })
        : max_rounds
        ? t("tactics.round-of", { round: view.round, last: max_rounds })
        : t("tactics.round", { round: view.round }),
      live && quietLeft <= QUIET_WARNING
        ? ` · ${t("tactics.quiet", { count: quietLeft })}`
        : h("span.tx-place", ` · ${lesson ? titleOf(lesson) : mapName(view.map)}`),
    ];
    fill(
      status,
      emblem(view.outcome?.winner ?? view.turn),
      h("div", h("h2", headline()), h("p.muted.small", details)),
    );

    const playing = live && seat !== null;
    set(threat, { hidden: !live, "aria-pressed": orders.showsThreat });
    set(takeBack, { hidden: !playing || moves_stand, disabled: !canAct || view.take_back === undefined });
    set(offer, { hidden: !playing || Boolean(lesson), disabled: !view.may_offer_draw[seat ?? 0] });
    set(end, { hidden: !playing, disabled: !canAct });

    const offerer = live ? view.draw_offer ?? undefined : undefined;
    notice.hidden = offerer === undefined;
    answers.hidden = !seats.includes(1 - (offerer ?? 0));
    offered.textContent = t("tactics.log.draw-offered", { name: name(offerer ?? 0) });
  }

  return {
    element: h("div.tx-toolbar", status, h("div.tx-tools", offer, threat, takeBack, end)),
    notice,
    draw,
    headline,
  };
}
