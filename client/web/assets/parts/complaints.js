// What players have reported, for an admin to act on.

/** @import { Complaint } from "../../types/protocol.d.ts" */
/** @import { ButtonStyle } from "../ui/controls.js" */
import { ago } from "../core/format.js";
import { call } from "../core/session.js";
import { button, fill, h, panel, t } from "../ui/index.js";
import { person } from "./avatar.js";

/**
 * @param {object} how
 * @param {(user: string) => Promise<unknown>} how.mute
 * @param {(user: { id: string, name: string }) => Promise<boolean>} how.ban Says false if the admin thinks better of it.
 */
export async function complaints({ mute, ban }) {
  const rows = h("div.stack", { "data-list": "complaints", "aria-live": "polite" });
  const again = button(t("complaint.refresh"), draw, { small: true, kind: "quiet", icon: "redo" });

  async function draw() {
    const { complaints } = await call("complaint.list", {});
    fill(rows, complaints.length ? complaints.map(row) : h("p.muted", t("complaint.none")));
  }

  /** @param {Complaint} _ */
  function row({ id, at, user, name, owner, line, count, by }) {
    /** @type {(label: string, act: () => unknown, kind?: ButtonStyle["kind"]) => Node} */
    const closing = (label, act, kind) => {
      const press = async () => {
        if (await act() === false) return;
        await call("complaint.dismiss", { complaint: id });
        await draw();
        again.focus({ preventScroll: true });
      };
      return button(label, press, {
        small: true,
        kind,
        props: { "aria-label": `${label}: ${name}`, "data-key": null },
      });
    };
    const first = by ?? t("player.deleted");
    const reporters = count > 1
      ? t("complaint.by-several", { name: first, others: count - 1 })
      : t("complaint.by", { name: first });
    return h(
      "div.stack.tight.complaint",
      h(
        "div.spread.wrap",
        h("span.row", person({ id: user, name }), !line && h("span.badge", t("complaint.of-name"))),
        h("span.hint", `${reporters} · ${ago(at)}`),
      ),
      line && h("blockquote.quoted", h("bdi", line.text)),
      owner && h("p.hint", t("complaint.of-bot")),
      h(
        "div.row.wrap",
        line
          ? closing(t("complaint.remove"), () => call("chat.remove", { line: line.id }))
          : closing(t("complaint.rename"), () => call("account.rename", { user })),
        closing(t("admin.mute.confirm"), () => mute(owner ?? user)),
        closing(t("admin.ban.confirm"), () => ban({ id: owner ?? user, name }), "danger"),
        closing(t("complaint.dismiss"), () => {}, "quiet"),
      ),
    );
  }

  await draw();
  return panel(null, h("div.spread", h("h2", t("complaint.title")), again), rows);
}
