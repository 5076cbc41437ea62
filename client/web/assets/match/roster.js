// The players of a match, with whose turn it is and their clocks.

/** @import { Game, MatchDetails, Types } from "../../contract.d.ts" */
/** @import { Step } from "./updates.js" */
import { faceOf } from "../parts/avatar.js";
import { botTitle, ownWinsOf } from "../parts/names.js";
import { rating } from "../parts/rating.js";
import { clock, emblem, fill, h, icon, seatClass, set, t } from "../ui/index.js";

/**
 * @param {Game<Types>} game
 * @param {MatchDetails<Types>} context
 */
export function roster(game, context) {
  const rows = context.about.players.map((player, seat) => {
    const [mark, caption, state, timer] = [h("span"), h("span.hint"), h("span.state"), clock()];
    const you = context.seats.length === 1 && context.seats[0] === seat && h("span.muted", ` ${t("match.you")}`);
    const name = h("b.rated-name", h("bdi", context.name(seat)), rating(player.user, context.about.game), you);
    const element = h(
      "li",
      h("span.face", faceOf(player), mark),
      h("span.lines", h("span.who", name, state), h("span.now", caption, timer.element)),
    );
    return { player, element, mark, caption, state, timer, colour: -1 };
  });

  /** @param {Step} step */
  function update({ view, progress, receivedAt }) {
    const winners = progress.result && !progress.void ? ownWinsOf(progress.result) : [];
    rows.forEach((row, seat) => {
      const prompt = progress.prompts.find((it) => it.seat === seat && it.awaited && !progress.paused);
      const colour = game.colour?.(view, seat) ?? seat;
      if (colour !== row.colour) fill(row.mark, emblem(row.colour = colour));
      set(row.element, { class: [seatClass(colour), prompt && "awaited", winners.includes(seat) && "winner"] });
      const stoodIn = progress.stand_ins.includes(seat) || progress.result?.seats[seat].stand_in;
      const role = stoodIn ? t("match.stand-in") : row.player.bot && botTitle(row.player.bot);
      row.caption.textContent = [game.caption?.(view, seat, context), role].filter(Boolean).join(" · ");
      const turn = context.seats.includes(seat) ? t("match.your-turn") : t("match.to-play");
      fill(row.state, winners.includes(seat) ? [icon("trophy"), t("match.winner")] : prompt && turn);
      row.timer.set(prompt, receivedAt);
    });
    const awaited = progress.prompts.filter((it) => it.awaited).map((it) => it.seat);
    reveal(awaited.find((seat) => context.seats.includes(seat)) ?? awaited.at(0));
  }

  /** @type {number | undefined} */
  let revealed;

  /**
   * On a phone the players are in a row, which scrolls to the mover when the turn passes.
   * @param {number | undefined} seat
   */
  function reveal(seat) {
    if (seat === undefined || seat === revealed) return;
    revealed = seat;
    const { offsetLeft, offsetWidth } = rows[seat].element;
    element.scrollLeft = offsetLeft - (element.clientWidth - offsetWidth) / 2;
  }

  const element = h(
    "ol.roster",
    { class: [rows.length > 4 && "crowded"], "aria-label": t("new.players") },
    rows.map((row) => row.element),
  );
  return { element, update };
}
