// A match on screen: the toolbar, the map and the dock, kept in step with the server.

/** @import { Board, Choice, MatchContext, Missed, Moment } from "warren/contract.d.ts" */
/** @import { Event, Sheet, View } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */
import { animate, h, seatClass, set } from "warren/kit.js";
import { withAxes } from "./axes.js";
import { choiceMarks } from "./choice.js";
import { dock } from "./dock.js";
import { playEvents, soundOf } from "./effects.js";
import { Ground } from "./ground.js";
import { listen } from "./input.js";
import { guide } from "./lessons/guide.js";
import { marks } from "./marks.js";
import { missedMarks } from "./missed.js";
import { Orders } from "./orders.js";
import { askService } from "./queries.js";
import { scenes } from "./reports.js";
import { Scene } from "./scene.js";
import { toolbar } from "./toolbar.js";
import { statsOf } from "./words.js";

/** How long the map store is waited for. */
const TIMEOUT_MS = 1500;

/**
 * @param {HTMLElement} root
 * @param {MatchContext<Types>} context
 * @returns {Board<Types>}
 */
export function mount(root, context) {
  /** @type {ReturnType<typeof build> | undefined} */
  let board;
  let destroyed = false;
  return {
    async update(view, events, moment) {
      if (!board) {
        const ground = new Ground(await fetchTerrain(context, view));
        if (destroyed) return;
        board = build(root, context, ground, view, moment);
      }
      await board.update(view, events, moment);
    },
    soundOf,
    mark: (missed) => board?.mark(missed),
    showChoice: (choice) => board?.showChoice(choice),
    destroy() {
      destroyed = true;
      board?.destroy();
    },
  };
}

/**
 * The terrain is the map store's. While that is down, the match goes on with the copy in the view.
 * @param {MatchContext<Types>} context
 * @param {View} view
 * @returns {Promise<Sheet>}
 */
async function fetchTerrain(context, view) {
  const late = new Promise((done) => setTimeout(done, TIMEOUT_MS));
  const answer = await Promise.race([
    askService(context, "board.query", { type: "terrain" }).catch(() => {}),
    late.then(() => {}),
  ]);
  return answer?.type === "terrain" ? answer.ground : view.ground;
}

/**
 * @param {HTMLElement} root
 * @param {MatchContext<Types>} context
 * @param {Ground} ground
 * @param {View} first
 * @param {Moment<Types>} opening
 */
function build(root, context, ground, first, opening) {
  const orders = new Orders(context, first, opening, draw);
  const scene = new Scene(ground, first, (troop) => statsOf(context.facts, troop.kind).full_life);
  const [bar, cards, drawMarks] = [toolbar(context, orders), dock(context, ground, orders), marks(scene, orders)];
  const lesson = first.lesson && guide(context, first.lesson, scene, orders);
  const field = h("div.tx-field", withAxes(scene));
  const element = h("div.tx-match", bar.element, bar.notice, lesson?.element, field, cards.element);
  // Over the map, the zoom buttons would hide the cells of one corner.
  cards.element.append(...field.querySelectorAll(".pan-zoom-tools"));
  root.append(element);
  scenes.set(context.about, scene);
  const own = Object.values(first.troops).filter((troop) => troop.seat === (opening.seat ?? first.turn));
  scene.frame(own[own.length >> 1]?.at ?? ground.min);
  const [markMissed, markChoice] = [missedMarks(scene), choiceMarks(scene)];
  const stopListening = listen(scene, orders, cards.spoken);

  function draw() {
    bar.draw();
    lesson?.draw();
    cards.draw();
    drawMarks();
  }

  /** @param {number} seat */
  async function announceTurn(seat) {
    const banner = field.appendChild(
      h("div.tx-banner", { class: seatClass(seat), "aria-hidden": true }, bar.headline()),
    );
    const sweep = { opacity: [0, 1, 1, 0], translate: ["-70%", "-50%", "-50%", "-30%"], offset: [0, 0.2, 0.8, 1] };
    await animate(banner, sweep, 1100);
    banner.remove();
  }

  return {
    /**
     * @param {View} view
     * @param {Event[]} events
     * @param {Moment<Types>} moment
     */
    async update(view, events, moment) {
      const turned = view.turn !== orders.view.turn || view.round !== orders.view.round;
      orders.follow(view, moment);
      if (moment.animate) { for (const event of events) await playEvents(scene, event); }
      scene.show(view, moment.canAct);
      set(element, { "data-can-act": moment.canAct, "data-round": view.round });
      if (turned && moment.canAct) {
        scene.reveal(...orders.ready.slice(0, 1).map((troop) => troop.at));
        if (moment.animate) announceTurn(view.turn);
      }
    },
    mark: (/** @type {Missed<Types> | null} */ missed) => markMissed(missed?.events ?? [], orders.view),
    showChoice: (/** @type {Choice<Types> | null} */ choice) => markChoice(choice, orders.view),
    destroy() {
      stopListening();
      scene.camera.destroy();
    },
  };
}
