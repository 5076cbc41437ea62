// A battle: the field above, and each trainer's controls below.

/** @import { Board, MatchContext, Moment } from "warren/contract.d.ts" */
/** @import { Event, View } from "./creatures.d.ts" */
/** @import { Types } from "./common.js" */
import { fill, h, hintLine, onKeys, set, t } from "warren/kit.js";
import { playEvents, soundOf } from "./animation.js";
import { arena } from "./arena.js";
import { choiceLabel } from "./choice.js";
import { SEATS } from "./common.js";
import { KEYS, trainerControls } from "./controls.js";
import { describe, trainer } from "./describe.js";
import { showDetails } from "./details.js";

/** The first match has a hint for each of this many turns. */
const HINTED_TURNS = 4;

/**
 * What is asked when it is not a turn's usual choice.
 * @param {View} view
 */
function questionOf({ phase, sides }) {
  const leaving = Object.values(sides).find((side) => side.leaving);
  if (!leaving) return t(`creatures.help.${phase}`);
  const key = SEATS.some((seat) => sides[seat].to_act) ? "creatures.help.leaving-first" : "creatures.help.leaving";
  return t(key, { creature: leaving.team[leaving.active].name });
}

/**
 * @param {HTMLElement} root
 * @param {MatchContext<Types>} context
 * @returns {Board<Types>}
 */
export function mount(root, context) {
  const shared = context.seats.length > 1;
  const near = shared ? 0 : context.seats[0] ?? 0;
  /** @type {{ view: View, moment: Moment<Types> } | undefined} */
  let shown;
  const hints = hintLine("creatures");
  const field = arena(hints.element);
  const controls = SEATS.map((seat) =>
    trainerControls(seat, (choice) => context.send(choice, { seat }), () => openDetails(seat))
  );
  field.corners.forEach(({ card }, seat) => card.addEventListener("click", () => openDetails(seat)));
  field.corners[1 - near].element.classList.add("far");
  const element = h(
    "div.cr-battle",
    field.element,
    h("div.cr-control-pair", controls[near].element, controls[1 - near].element),
  );
  root.append(element);

  /** Cuts the turn that is being animated short. */
  let skip = () => {};
  element.addEventListener("pointerdown", () => skip());
  const stopListening = onKeys((event) => {
    // On some layouts the digits need Shift, so they go by their place.
    const key = event.code.match(/^(?:Digit|Numpad)(\d)$/)?.[1] ?? event.key.toUpperCase();
    if (event.repeat) return false;
    skip();
    return controls.some(({ press }) => press(key));
  });

  /** @type {(seat: number, moment: Moment<Types>) => View | undefined} */
  const ownView = (seat, { views }) => context.seats.includes(seat) ? views.get(seat) : undefined;

  /** @param {number} seat */
  function openDetails(seat) {
    if (!shown) return;
    const { view, moment } = shown;
    const own = ownView(seat, moment);
    const allKnown = !!own || moment.viewer === seat || moment.viewer === "hindsight";
    showDetails(trainer(view, seat, context), (own ?? view).sides[seat], view.field, allKnown);
  }

  /** @type {(events: Event[], view: View, before: View) => Promise<void>} */
  async function act(events, view, before) {
    controls.forEach(({ close }) => close());
    hints.show(null);
    /** @type {Promise<boolean>} */
    const skipped = new Promise((resolve) => skip = () => resolve(true));
    for (const [index, event] of events.entries()) {
      const line = describe(event, { ...context, view });
      if (line && !line.heading) field.caption.textContent = line.text;
      if (await Promise.race([skipped, playEvents(field, event, view, before, events[index + 1])])) break;
    }
  }

  /** @type {(view: View, moment: Moment<Types>) => void} */
  function draw(view, moment) {
    const { progress, canAct } = moment;
    shown = { view, moment };
    // Of two players at one screen, each one's item stays in sight whoever is followed.
    const sides = Object.fromEntries(SEATS.map((seat) => [seat, (ownView(seat, moment) ?? view).sides[seat]]));
    field.draw({ ...view, sides });
    set(element, { "data-turn": view.turn, "data-phase": view.phase, "data-over": !!view.outcome });
    controls.forEach(({ element }, seat) => element.classList.toggle("followed", seat === moment.seat));
    controls.forEach(({ draw }, seat) => {
      const own = ownView(seat, moment);
      draw({
        side: sides[seat],
        phase: view.phase,
        trainer: trainer(view, seat, context),
        keys: own ? KEYS[shared ? seat : 0] : undefined,
        open: !!own && canAct && progress.prompts.some((prompt) => prompt.seat === seat),
        discreet: shared,
        over: !!view.outcome,
      });
    });
  }

  /** @type {(view: View, moment: Moment<Types>) => void} */
  function advise(view, { canAct, past }) {
    const { phase, turn, outcome } = view;
    if (outcome && context.seats.length && !past) hints.finish();
    const hinted = canAct && phase === "turn" && turn <= HINTED_TURNS;
    const question = canAct && phase !== "turn" ? questionOf(view) : null;
    hints.show(hinted ? t(`creatures.first-match.${turn}`) : null, question);
  }

  return {
    async update(view, events, moment) {
      const lines = events.map((event) => describe(event, { ...context, view })).filter((line) => line !== null);
      if (moment.animate && moment.before && lines.length) await act(events, view, moment.before);
      draw(view, moment);
      advise(view, moment);
      const last = (view.turn > 1 || view.outcome) && lines.findLast((line) => !line.heading || view.outcome);
      if (last) field.caption.textContent = last.text;
      else if (view.turn !== moment.before?.turn) {
        field.caption.textContent = context.seats.length && !view.outcome && view.phase === "turn"
          ? t(shared ? "creatures.help.shared" : "creatures.help")
          : "";
      }
    },
    soundOf,
    showChoice(choice) {
      field.corners.forEach(({ note }, seat) =>
        fill(note, shown && choice?.seat === seat && choiceLabel(choice, shown.view))
      );
    },
    destroy() {
      skip();
      stopListening();
    },
  };
}
