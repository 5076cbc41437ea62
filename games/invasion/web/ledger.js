// Beside the map: everyone's holdings, who holds each region, and the player's standing order.

/** @import { MatchContext } from "warren/contract.d.ts" */
/** @import { Defence, View } from "./invasion.d.ts" */
/** @import { Types } from "./common.js" */
import { choice, emblem, fill, h, seatClass, t } from "warren/kit.js";
import { colourOf, hueOf } from "./common.js";

/** @type {Defence[]} */
const DEFENCES = ["most", "one", "ask"];

/**
 * @param {MatchContext<Types>} context
 * @param {(region: number | null) => void} spotlight
 */
export function ledger({ name, send }, spotlight) {
  const [round, players, regions, order] = [
    h("span.muted.small"),
    h("tbody"),
    h("ul.regions"),
    h("div.standing-order"),
  ];
  const headings = ["player", "territories", "armies", "income"].map((column) =>
    h("th", { scope: "col" }, h("abbr", { title: t(`invasion.ledger.${column}.long`) }, t(`invasion.ledger.${column}`)))
  );
  const element = h(
    "section.panel.ledger",
    h("div.spread", h("h3", t("invasion.ledger")), round),
    h("table", h("thead", h("tr", headings)), players),
    regions,
    order,
  );
  regions.addEventListener("pointerleave", () => spotlight(null));
  /** @type {ReturnType<typeof regionRow>[]} */
  let rows = [];
  let shownOrder = "";

  /** @type {(view: View, seat: number) => HTMLElement} */
  function playerRow(view, seat) {
    const { territories, armies, reserve, income, out, defence, hand } = view.play.players[seat];
    const note = [
      out ? t(`invasion.out.${out}`) : defence !== "most" && t(`invasion.defence.${defence}.note`),
      hand?.count && t("invasion.cards", { count: hand.count }),
    ].filter(Boolean).join(" · ");
    return h(
      "tr",
      { class: [seatClass(colourOf(view, seat)), seat === view.play.turn && "on-turn", out && "out"] },
      h(
        "th",
        { scope: "row" },
        h("div", emblem(colourOf(view, seat)), h("span", name(seat), note && h("small", note))),
      ),
      h("td", territories),
      h("td", armies, reserve > 0 && h("small", t("invasion.ledger.reserve", { count: reserve }))),
      h("td", out ? "–" : `+${income}`),
    );
  }

  /**
   * @param {View["board"]} board
   * @param {number} region
   */
  function regionRow(board, region) {
    const members = [...board.territories.keys()].filter((id) => board.territories[id].region === region);
    const [shares, ruler] = [h("span.shares", { "aria-hidden": true }), h("span.ruler")];
    const [show, hide] = [() => spotlight(region), () => spotlight(null)];
    const { name: title, bonus } = board.regions[region];
    const props = { tabindex: 0, style: { "--hue": hueOf(region) }, onpointerenter: show, onfocus: show, onblur: hide };
    return {
      element: h("li", props, h("i"), h("span.title", title), ruler, shares, h("b", `+${bonus}`)),
      /** @param {View} view */
      update(view) {
        const held = (/** @type {number} */ seat) => members.filter((id) => view.holdings[id]?.owner === seat).length;
        const holders = view.play.order.filter(held);
        fill(
          shares,
          holders.map((seat) => h("i", { class: seatClass(colourOf(view, seat)), style: { flex: held(seat) } })),
        );
        const seat = view.play.players.findIndex((player) => player.regions.includes(region));
        fill(
          ruler,
          seat >= 0 &&
            [emblem(colourOf(view, seat)), h("span.sr-only", t("invasion.region.held", { name: name(seat) }))],
        );
      },
    };
  }

  /**
   * @param {View} view
   * @param {number | null} seat
   */
  function standingOrder(view, seat) {
    const player = view.play.players[seat ?? -1];
    const shown = player && !player.out && view.play.phase !== "over" ? `${seat} ${player.defence}` : "";
    if (shown === shownOrder) return;
    shownOrder = shown;
    /** @param {Defence} defence */
    async function onChange(defence) {
      if (await send({ type: "set-defence", defence }, { anyTime: true })) return;
      shownOrder = "";
      standingOrder(view, seat);
    }
    const options = DEFENCES.filter((it) => it !== "ask" || !view.by_the_day).map((
      it,
    ) => /** @type {const} */ ([it, t(`invasion.defence.${it}`)]));
    const hint = view.by_the_day ? t("invasion.defence.daily") : undefined;
    fill(order, shown && choice({ label: t("invasion.defence"), options, value: player.defence, hint, onChange }));
  }

  return {
    element,
    /**
     * @param {View} view
     * @param {number | null} seat The held seat that the screen follows.
     */
    update(view, seat) {
      const [now, limit] = [view.play.round, view.options.round_limit ?? 0];
      round.textContent = now ? t(limit ? "invasion.round.of" : "invasion.round", { round: now, limit }) : "";
      fill(players, view.play.order.map((seat) => playerRow(view, seat)));
      if (!rows.length) {
        rows = view.board.regions.map((_, region) => regionRow(view.board, region));
        fill(regions, rows.map((row) => row.element));
      }
      rows.forEach((row) => row.update(view));
      standingOrder(view, seat);
    },
  };
}
