// An admin's controls: who is muted, who is banned, and whether accounts can be made.

/** @import { Restricted } from "../../types/protocol.d.ts" */
import { call } from "../core/session.js";
import { button, confirm, fill, h, panel, t } from "../ui/index.js";
import { avatar } from "./avatar.js";
import { chooseUser } from "./seating.js";

/** @returns {Promise<HTMLElement>} */
export async function moderation() {
  const panels = await Promise.all([
    restriction("mute", () => call("chat.muted", {}), (user, muted) => call("chat.mute", { user, muted })),
    restriction("ban", () => call("account.banned", {}), (user, banned) => call("account.ban", { user, banned })),
    registration(),
  ]);
  return h("div.tiles", panels);
}

/**
 * @param {"mute" | "ban"} kind
 * @param {() => Promise<{ users: Restricted[] }>} list
 * @param {(user: string, imposed: boolean) => Promise<unknown>} set
 */
async function restriction(kind, list, set) {
  const rows = h("div.stack", { "data-list": kind, "aria-live": "polite" });
  const add = button(t(`admin.${kind}.add`), impose, { small: true });

  async function draw() {
    const { users } = await list();
    fill(rows, users.length ? users.map(row) : h("p.muted", t("admin.nobody")));
  }

  /** @param {Restricted} user */
  function row({ id, name }) {
    const lift = () => set(id, false).then(draw).then(() => add.focus());
    const props = { "aria-label": `${t(`admin.${kind}.lift`)}: ${name}` };
    return h(
      "div.spread",
      h("span.row", avatar(id, name), h("b", h("bdi", name))),
      button(t(`admin.${kind}.lift`), lift, { small: true, kind: "quiet", props }),
    );
  }

  async function impose() {
    const user = await chooseUser(t(`admin.${kind}.add`));
    if (!user) return;
    const question = t(`admin.${kind}.question`, { name: user.name });
    if (!await confirm(question, t(`admin.${kind}.effect`), t(`admin.${kind}.confirm`))) return;
    await set(user.id, true);
    await draw();
  }

  await draw();
  return panel(null, h("div.spread", h("h2", t(`admin.${kind}.title`)), add), rows);
}

async function registration() {
  const body = h("div.stack", { "aria-live": "polite" });

  /**
   * @param {boolean} open
   * @param {boolean} [fixed] Whether the server's settings keep it closed.
   */
  function draw(open, fixed = false) {
    const change = async () => {
      const { registration } = await call("account.registration", { open: !open });
      draw(registration, !open && !registration);
      body.querySelector("button")?.focus();
    };
    const state = fixed ? "fixed" : open ? "open" : "closed";
    fill(
      body,
      h("p", t(`admin.registration.${state}`)),
      !fixed && h("div.row", button(t(open ? "admin.registration.close" : "admin.registration.reopen"), change)),
    );
  }

  draw((await call("account.policy", {})).registration);
  return panel(t("admin.registration.title"), body);
}
