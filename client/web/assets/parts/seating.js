// Choosing who sits where, both before a table is opened and at it.

/** @import { Game, Types } from "../../contract.d.ts" */
/** @import { SeatPlan, User } from "../../types/protocol.d.ts" */
import { call, session } from "../core/session.js";
import { button, dialog, emblem, field, fill, h, showError, t } from "../ui/index.js";
import { avatar } from "./avatar.js";
import { mayEnter } from "./login.js";
import { botTitle, LEVELS } from "./names.js";

/** @typedef {{ plan: SeatPlan, name?: string }} Seating A plan, with the name of whoever it invites. */

const TYPING_MS = 200;

/**
 * Asks for a user: someone online, or anyone registered.
 * @param {string} title
 * @returns {Promise<User | null>}
 */
export function chooseUser(title) {
  return new Promise((resolve) => {
    const search = h("input", { type: "search", name: "search", autofocus: true, autocomplete: "off" });
    const found = h("div.people");
    const box = dialog(title, h("div.stack", field(t("players.search"), search), found), {
      onClose: () => resolve(null),
    });

    async function find() {
      const prefix = search.value.trim();
      const [online, { profiles }] = await Promise.all([call("online.list", {}), call("profile.list", { prefix })]);
      if (prefix !== search.value.trim()) return;
      const here = online.users.filter(({ name }) => name.toLowerCase().startsWith(prefix.toLowerCase()));
      const users = new Map([...here, ...profiles.map(({ user }) => user)].map((user) => [user.id, user]));
      users.delete(session.user?.id ?? "");
      const buttons = [...users.values()].map((user) => {
        const element = button(user.name, () => {
          resolve(user);
          box.close();
        });
        element.prepend(avatar(user.id, user.name));
        if (here.some(({ id }) => id === user.id)) element.append(h("span.badge.good", t("player.online")));
        return element;
      });
      fill(found, buttons.length ? buttons : h("p.muted", t("players.none")));
    }

    onTyped(search, find);
    find().catch(showError);
  });
}

/**
 * Calls `find` whenever typing pauses.
 * @param {HTMLInputElement} input
 * @param {() => Promise<unknown>} find
 */
export function onTyped(input, find) {
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  let timer;
  input.addEventListener("input", () => {
    clearTimeout(timer);
    timer = setTimeout(() => find().catch(showError), TYPING_MS);
  });
}

/**
 * A seat's emblem, or just its number in a game where players choose their colours.
 * @param {Game<Types>} game
 * @param {number} seat
 */
export const seatMark = (game, seat) => game.colour ? h("span.emblem.numbered", seat + 1) : emblem(seat);

/** @param {Seating} seating */
export function seatingLabel({ plan, name = "" }) {
  if (plan.type === "bot") return botTitle(plan.level);
  return plan.type === "invite" ? t("seat.invited", { name }) : plan.type === "me" ? t("seat.me") : t("seat.open");
}

/**
 * A drop-down list of all that a seat can be.
 * @param {number} seat
 * @param {string} current How to show what it is now.
 * @param {{ mayBeMe: boolean, onChange: (seating: Seating) => unknown }} how
 */
export function seatSelect(seat, current, { mayBeMe, onChange }) {
  /** @type {SeatPlan[]} */
  const plans = [{ type: "open" }, ...LEVELS.map((level) => ({ type: /** @type {const} */ ("bot"), level }))];
  if (mayBeMe) plans.unshift({ type: "me" });
  const labels = [...plans.map((plan) => seatingLabel({ plan })), t("seat.invite")];
  if (!labels.includes(current)) labels.push(current);
  const props = {
    name: `seat-${seat}`,
    "aria-label": t("seat.number", { number: seat + 1 }),
    "data-key": `seat-${seat}`,
  };
  const list = h("select", props, labels.map((label) => h("option", { selected: label === current }, label)));

  async function change() {
    const plan = plans.at(list.selectedIndex);
    // It shows the new plan only once that has been taken up, and the list is drawn again.
    list.selectedIndex = labels.indexOf(current);
    if (plan) return onChange({ plan });
    const user = await mayEnter() && await chooseUser(t("invite.title"));
    if (user) return onChange({ plan: { type: "invite", user: user.id }, name: user.name });
  }

  list.addEventListener("change", () => change().catch(showError));
  return list;
}
