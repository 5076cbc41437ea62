// A match on screen: the map, the ledger, the dice and the player's orders, kept in step with the view.

/** @import { Board, MatchContext, Moment } from "warren/contract.d.ts" */
/** @import { Event, View } from "./invasion.d.ts" */
/** @import { Types } from "./common.js" */
import { clock, emblem, fill, h, hintLine, onKeys, set, t } from "warren/kit.js";
import { playEvents, soundOf } from "./animation.js";
import { handPanel } from "./cards.js";
import { markChoice } from "./choice.js";
import { colourOf } from "./common.js";
import { firstHint } from "./hints.js";
import { ledger } from "./ledger.js";
import { drawMap } from "./map.js";
import { markChanges } from "./missed.js";
import { orders } from "./orders.js";
import { Plan } from "./plan.js";
import { tray } from "./tray.js";
import { viewport } from "./viewport.js";

/**
 * Nothing can be drawn until the first view brings the board.
 * @param {HTMLElement} root
 * @param {MatchContext<Types>} context
 * @returns {Board<Types>}
 */
export function mount(root, context) {
  /** @type {Board<Types> | undefined} */
  let table;
  return {
    update: (view, events, moment) => (table ??= lay(root, context, view, moment)).update(view, events, moment),
    mark: (missed) => table?.mark?.(missed),
    soundOf,
    showChoice: (choice) => table?.showChoice?.(choice),
    destroy: () => table?.destroy?.(),
  };
}

/**
 * @param {HTMLElement} root
 * @param {MatchContext<Types>} context
 * @param {View} view
 * @param {Moment<Types>} moment
 * @returns {Board<Types>}
 */
function lay(root, context, view, moment) {
  const plan = new Plan(context, drawOrders);
  const map = drawMap(view.board);
  const frame = viewport(map, { onPick: (id) => plan.pick(id), onPoint: tracePlan });
  const [book, hand, dice, timer] = [
    ledger(context, map.spotlight),
    handPanel(root, context.seats.length > 1),
    tray(),
    clock(),
  ];
  const [title, hint, controls] = [h("h3"), hintLine("invasion"), h("div.controls")];
  const bar = h("section.panel.orders", h("div", h("div.spread", title, timer.element), hint.element), controls);
  const element = root.appendChild(h("div.invasion", dice.element, frame.element, bar, hand.element, book.element));
  /** While events play out, the plan is of a position that has gone. */
  let animating = false;
  /** @type {number | null} The picked territory whose targets have been brought into sight. */
  let revealed = null;

  const actor = () => moment.canAct ? moment.seat : null;

  /** @param {number | null} pointed */
  function tracePlan(pointed) {
    if (animating) return;
    const { battle, phase } = view.play;
    if (battle) map.trace([battle.from, battle.to], phase === "defend" ? "attack" : "march");
    else if (plan.mode === "fortify") map.trace(plan.pathTo(plan.to ?? pointed), "march");
    else map.trace(plan.from === null || plan.to === null ? [] : [plan.from, plan.to], "attack");
  }

  function drawOrders() {
    if (animating) return;
    const [seat, { phase, turn }] = [actor(), view.play];
    const shown = orders({ view, plan, context }, seat);
    const speaker = seat ?? turn ?? null;
    const hadFocus = controls.contains(document.activeElement);
    fill(title, speaker !== null && emblem(colourOf(view, speaker)), shown.title);
    const waiting = phase !== "over" && context.seats.length > 0 ? t("invasion.waiting.hint") : null;
    hint.show(seat === null ? null : firstHint(view, plan, seat), shown.hint ?? waiting);
    if (phase === "over" && context.seats.length > 0) hint.finish();
    fill(controls, shown.controls);
    if (hadFocus && !controls.contains(document.activeElement)) frame.refocus();
    set(element, { "data-phase": phase, "data-acting": seat !== null, "aria-busy": false });
    const marks = plan.marks();
    map.mark(marks, marks.size > 0 && (phase !== "attack" || plan.from !== null));
    tracePlan(null);
    if (plan.from !== revealed && plan.from !== null && plan.mode === "attack") frame.reveal([...marks.keys()]);
    revealed = plan.from;
  }

  /** @param {KeyboardEvent} event */
  function pressByKey({ key, repeat, ctrlKey, metaKey, altKey }) {
    if (key === "Escape") return void plan.back();
    const name = key.toUpperCase();
    const target = [...controls.querySelectorAll("button")].find((it) => it.getAttribute("aria-keyshortcuts") === name);
    if (!repeat && !ctrlKey && !metaKey && !altKey) target?.click();
    return Boolean(target);
  }

  const stopKeys = onKeys(pressByKey);
  // The shell leaves keys to any input, but ours are sliders and radio buttons, which nobody types in.
  element.addEventListener("keydown", (event) => event.target instanceof HTMLInputElement && pressByKey(event));
  // Orders given while the dice still fall would be for armies that may be gone.
  controls.addEventListener("click", (event) => animating && event.stopPropagation(), true);

  /** @type {(next: View, events: Event[], now: Moment<Types>) => Promise<void>} */
  async function update(next, events, now) {
    const lastRoll = events.findLast((event) => event.type === "rolled");
    const { prompts } = now.progress;
    timer.set(prompts.find(({ seat }) => seat === now.seat) ?? prompts[0], now.receivedAt);
    if (now.animate && now.before) {
      animating = Boolean(lastRoll);
      set(element, { "aria-busy": animating });
      const parts = {
        map,
        dice,
        reveal: frame.reveal,
        isOwn: (/** @type {number} */ seat) => context.seats.includes(seat),
      };
      await playEvents(parts, now.before, next, events).finally(() => animating = false);
    } else if (lastRoll) dice.show(next.board, lastRoll, 0);
    else if ((context.replay || now.past) && !events.length) dice.clear();

    [view, moment] = [next, now];
    map.territories.forEach(({ draw }, id) => {
      const holding = view.holdings[id];
      draw({
        holding,
        colour: holding && colourOf(view, holding.owner),
        owner: holding && context.name(holding.owner),
      });
    });
    book.update(view, moment.seat);
    hand.update(view, moment.seat);
    set(element, { "data-cards": Boolean(view.options.cards) });
    if (view.play.battle) frame.reveal([view.play.battle.from, view.play.battle.to]);
    await plan.follow(view, events, actor());
  }

  return {
    update,
    mark: (missed) => markChanges(map, missed?.before, view),
    showChoice: (choice) => frame.reveal(markChoice(map, choice, view)),
    destroy() {
      stopKeys();
      frame.destroy();
    },
  };
}
