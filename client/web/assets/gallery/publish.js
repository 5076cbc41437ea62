// Putting a saved upload in the gallery.

/** @import { ContentItem } from "../../types/protocol.d.ts" */
import { call, session } from "../core/session.js";
import { form, input } from "../parts/form.js";
import { openLogin } from "../parts/login.js";
import { shareLink } from "../parts/share.js";
import { button, dialog, fill, h, linkButton, t } from "../ui/index.js";

const MAX_NAME = 60;

/**
 * Asks for a name, publishes, and gives the entry's address. A guest is offered to register.
 * @param {string} name The one to suggest.
 * @param {() => string | Promise<string>} saved Gives the id of the saved upload, once the player has agreed.
 */
export function publish(name, saved) {
  const body = h("div.stack");
  const box = dialog(t("gallery.publish.title"), body);
  if (session.user?.guest !== false) {
    const register = () => {
      box.close();
      return openLogin("register");
    };
    fill(body, h("p", t("gallery.publish.register")), button(t("register.title"), register, { kind: "primary" }));
    return;
  }
  const value = [...name].slice(0, MAX_NAME).join("");
  const fields = [
    h("p", t("gallery.publish.about")),
    input(t("gallery.publish.name"), { name: "entry-name", value, maxlength: MAX_NAME, required: true }),
  ];
  body.append(form(fields, t("gallery.publish"), async (values) => {
    const entry = await call("gallery.publish", { content: await saved(), name: values["entry-name"] });
    const route = `#/gallery/${entry.id}`;
    fill(
      body,
      h("p", { role: "status" }, t("gallery.published", { name: entry.name })),
      shareLink(t("gallery.link"), route),
      linkButton(t("gallery.see"), route, { icon: "eye" }),
    );
    body.querySelector("a")?.focus();
  }));
  body.querySelector("input")?.select();
}

/**
 * For a list of saved uploads.
 * @param {Pick<ContentItem, "id" | "name">} item
 */
export const publishButton = ({ id, name }) =>
  button(t("gallery.publish"), () => publish(name.replace(/\.[a-z]{2,4}$/, ""), () => id), {
    icon: "gallery",
    props: { "aria-label": t("gallery.publish.named", { name }) },
  });
