// One's bot accounts, and their tokens.

/** @import { Bot, Bots, BotToken } from "../../types/protocol.d.ts" */
import { live } from "../core/live.js";
import { call } from "../core/session.js";
import { button, confirm, dialog, fill, h, panel, t } from "../ui/index.js";
import { person } from "./avatar.js";
import { form, input } from "./form.js";
import { copyField } from "./share.js";

/**
 * @param {string} owner
 * @param {AbortSignal} signal
 */
export async function ownBots(owner, signal) {
  const rows = h("div.stack.own-bots");
  const creation = form(input(t("bots.name"), { name: "bot", required: true }), t("bots.create"), create, "plain");
  const full = h("p.hint");
  const refresh = await live({ signal, channels: [`user.${owner}`], ask: () => call("bot.list", {}), draw });

  /** @param {Bots} _ */
  function draw({ bots, limit }) {
    fill(rows, bots.map(row));
    fill(full, t("refusal.too-many-bots", { limit }));
    creation.hidden = bots.length >= limit;
    full.hidden = !creation.hidden;
  }

  /**
   * @param {Record<string, string>} values
   * @param {HTMLFormElement} element
   */
  async function create({ bot }, element) {
    showToken(await call("bot.create", { name: bot }));
    element.reset();
    refresh();
  }

  /** @param {Bot} _ */
  function row({ user, has_token }) {
    const { id: bot, name } = user;
    /** @type {(verb: "renew" | "revoke" | "delete", act: () => Promise<unknown>) => Node} */
    const tool = (verb, act) => {
      const label = t(`bots.${verb}`);
      const press = async () => {
        const losesNothing = verb === "renew" && !has_token;
        if (losesNothing || await confirm(name, t(`bots.${verb}.effect`), label)) await act().finally(refresh);
      };
      const props = { "aria-label": `${label}: ${name}`, "data-key": `${verb}-${bot}` };
      return button(label, press, { small: true, kind: verb === "delete" ? "danger" : "plain", props });
    };
    return h(
      "div.spread.wrap",
      h("span.row", person(user), !has_token && h("span.badge", t("bots.no-token"))),
      h(
        "span.row",
        tool("renew", () => call("bot.renew", { bot }).then(showToken)),
        has_token && tool("revoke", () => call("bot.revoke", { bot })),
        tool("delete", () => call("bot.delete", { bot })),
      ),
    );
  }

  return panel(t("bots.title"), h("p.muted", t("bots.about")), rows, creation, full);
}

/** @param {BotToken} _ */
function showToken({ bot, token }) {
  const box = copyField(t("bots.token"), "token", token, { copied: t("bots.copied"), selected: t("bots.selected") });
  dialog(bot.name, h("div.stack", h("p", t("bots.token-once")), box, h("p.hint", t("bots.guide"))));
}
