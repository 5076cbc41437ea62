// The form for a new table. What it holds is kept for the tab, so a reload or a detour loses nothing.

/** @import { Draft, Form, Types } from "../../contract.d.ts" */
/** @import { Visibility } from "../../types/protocol.d.ts" */
/** @import { Loaded } from "../core/games.js" */
/** @import { Seating } from "./seating.js" */
import { replaceQuery } from "../core/router.js";
import { call, session } from "../core/session.js";
import { onAbort } from "../core/topic.js";
import { button, choice, fill, h, hasText, panel, problem, recall, remember, t, toggle } from "../ui/index.js";
import { goToTable } from "./go-to-table.js";
import { mayEnter } from "./login.js";
import { paceField } from "./pace.js";
import { seatingLabel, seatMark, seatSelect } from "./seating.js";

/**
 * @typedef {object} Plan
 * @property {Seating[]} seats
 * @property {Visibility | null} visibility Until one is chosen, it goes by the seats.
 * @property {boolean} rated
 * @property {boolean} standIns
 * @property {Draft<Types>} draft
 */

/** @type {Visibility[]} */
const VISIBILITIES = ["public", "unlisted", "private"];

/**
 * @param {Loaded} loaded
 * @returns {Plan}
 */
const freshPlan = ({ info, game, defaults }) => ({
  seats: Array.from({ length: game.seats ?? info.min_seats }, (_, seat) => ({
    plan: seat ? { type: "bot", level: "casual" } : { type: "me" },
  })),
  visibility: null,
  rated: false,
  standIns: true,
  draft: { options: structuredClone(defaults), content: {} },
});

/**
 * @param {unknown} options
 * @param {unknown} defaults For those that are left out, or null.
 */
function withDefaults(options, defaults) {
  const chosen = Object.entries(options ?? {}).filter(([, value]) => value !== null);
  return options === null ? defaults : { ...Object(defaults), ...Object.fromEntries(chosen) };
}

/**
 * @param {HTMLElement} root
 * @param {Loaded} loaded
 * @param {URLSearchParams} query With `invite` and `name`, the second seat is for that user. With `entry`, that
 *   entry of the gallery is chosen.
 * @param {AbortSignal} signal
 */
export function newTable(root, loaded, query, signal) {
  const { info, game, context } = loaded;
  const key = `table.${info.name}`;
  const state = recall(key, freshPlan(loaded), "tab");
  const { seats, draft } = state;
  const guest = query.get("invite");
  if (guest && !seats.some(({ plan }) => plan.type === "invite" && plan.user === guest)) {
    seats[1] = { plan: { type: "invite", user: guest }, name: query.get("name") ?? "" };
  }
  const entry = query.get("entry");
  if (entry) {
    game.gallery?.choose(draft, entry);
    state.rated = false;
    // Otherwise a reload would choose it again, over what has been chosen since.
    replaceQuery({});
  }

  const gameRoot = () => h("div.game-root.stack", { class: `game-${info.name}` });
  const [seatList, settings, launch, errorBox] = [h("div.stack.tight"), h("div.stack"), h("div.stack"), h("div")];
  const [optionsRoot, picksRoot] = [gameRoot(), h("div.stack")];
  root.append(h(
    "div.new-table",
    h("div.stack.who", panel(t("new.players"), seatList), panel(t("new.table"), settings)),
    h("div.stack.how", game.options && panel(t("new.options"), optionsRoot), picksRoot),
    h("div.launch", errorBox, launch),
  ));
  const options = game.options?.(optionsRoot, { ...context, draft });
  /** The pick forms, and the seats that they were made for. @type {{ seats: (Seating | false)[], forms: (Form | void)[] }} */
  let picks = { seats: [], forms: [] };

  const order = hasText(`${info.name}.seats-hint`) ? t(`${info.name}.seats-hint`) : t("new.order");
  const mine = () => seats.filter(({ plan }) => plan.type === "me").length;
  const isAlone = () => {
    const kinds = new Set(seats.map(({ plan }) => plan.type));
    return kinds.size === 2 && kinds.has("me") && kinds.has("bot");
  };
  const visibility = () => state.visibility ?? (isAlone() ? "unlisted" : "public");
  const rateable = () => session.user?.guest === false && mine() <= 1 && seats.every(({ plan }) => plan.type !== "bot");
  const rated = () => state.rated && rateable();

  /** @param {() => unknown} edit */
  function change(edit) {
    edit();
    draw();
  }

  /**
   * @param {Seating} seating
   * @param {number} seat
   */
  function seatRow(seating, seat) {
    const mayBeMe = game.sharedDevice !== false || !mine();
    /** @type {(label: string, icon: "up" | "close", disabled: boolean, edit: () => unknown) => Node} */
    const tool = (label, icon, disabled, edit) =>
      button(label, () => change(edit), { kind: "quiet", small: true, icon, iconOnly: true, disabled });
    const number = seat + 1;
    return h(
      "div.seat-row",
      seatMark(game, seat),
      seatSelect(seat, seatingLabel(seating), { mayBeMe, onChange: (next) => change(() => seats[seat] = next) }),
      tool(t("seat.earlier", { number }), "up", !seat, () => seats.splice(seat - 1, 2, seating, seats[seat - 1])),
      info.max_seats > info.min_seats &&
        tool(t("seat.remove", { number }), "close", seats.length <= info.min_seats, () => seats.splice(seat, 1)),
    );
  }

  function drawPicks() {
    const held = seats.map((seating) => seating.plan.type === "me" && seating);
    if (!game.pick || held.length === picks.seats.length && held.every((it, seat) => it === picks.seats[seat])) return;
    for (const form of picks.forms) form?.destroy?.();
    fill(picksRoot);
    const forms = seats.map(({ plan }, seat) => {
      if (plan.type !== "me") return;
      const pickRoot = gameRoot();
      picksRoot.append(panel(mine() > 1 ? t("new.pick-for", { number: seat + 1 }) : t("new.pick"), pickRoot));
      return game.pick?.(pickRoot, { ...context, ...draft, seat, value: plan.pick, set: (pick) => plan.pick = pick });
    });
    picks = { seats: held, forms };
  }

  function draw() {
    const add = () =>
      change(() =>
        seats.push({ plan: { ...seats.findLast((it) => it.plan.type === "bot")?.plan ?? { type: "open" } } })
      );
    fill(
      seatList,
      seats.map(seatRow),
      seats.length < info.max_seats && button(t("seat.add"), add, { icon: "plus", small: true }),
      h("p.hint", !info.real_time && order, game.sharedDevice !== false && [" ", t("new.shared")]),
    );
    fill(
      settings,
      paceField(info, draft.pace, (pace) => change(() => draft.pace = pace)),
      choice({
        label: t("new.visibility"),
        options: VISIBILITIES.map((it) => [it, t(`visibility.${it}`)]),
        value: visibility(),
        hint: t(`visibility.${visibility()}.hint`),
        onChange: (chosen) => change(() => state.visibility = chosen),
      }),
      toggle({
        label: t("table.rated"),
        value: rated(),
        disabled: !rateable(),
        hint: rateable() ? t("new.rated-hint") : t("new.rated-needs"),
        onChange: (on) => change(() => state.rated = on),
      }),
      info.real_time &&
        toggle({ label: t("new.stand-ins"), value: state.standIns, onChange: (on) => state.standIns = on }),
    );
    const waits = seats.some(({ plan }) => plan.type === "open" || plan.type === "invite");
    fill(launch, button(waits ? t("new.open") : t("new.start"), create, { kind: "primary", icon: "play" }));
    drawPicks();
    const shape = { seats: seats.length, rated: rated(), alone: isAlone() };
    for (const form of [options, ...picks.forms]) form?.update?.(shape);
  }

  async function create() {
    fill(errorBox);
    if (!await mayEnter()) return;
    try {
      for (const form of [options, ...picks.forms]) {
        const objection = await form?.check?.();
        if (objection) return fill(errorBox, problem(objection));
      }
      const table = await call("table.create", {
        game: info.name,
        seats: seats.map(({ plan }) => plan),
        options: isAlone() ? withDefaults(draft.options, loaded.untimed) : draft.options,
        content: rated() ? {} : draft.content,
        visibility: visibility(),
        pace: draft.pace,
        rated: rated(),
        stand_ins: info.real_time && state.standIns,
      });
      goToTable(table);
    } catch (error) {
      fill(errorBox, problem(error));
    }
  }

  const keep = () => remember(key, state, "tab");
  addEventListener("pagehide", keep, { signal });
  onAbort(signal, () => {
    keep();
    for (const form of [options, ...picks.forms]) form?.destroy?.();
  });
  draw();
}
