import { call, session, setLogin } from "../core/session.js";
import { button, dialog, fill, h, t, toast } from "../ui/index.js";
import { form, input, password } from "./form.js";
import { acceptLogin } from "./recovery-code.js";

/** @param {"login" | "register"} mode */
export async function openLogin(mode) {
  const policy = await call("account.policy", {});
  const registering = mode === "register" && policy.registration;
  const title = registering ? t("register.title") : t("login.title");
  const fields = [
    session.user?.guest && h("p.muted", registering ? t("register.keeps") : t("login.drops-guest")),
    input(
      t("login.name"),
      { name: "name", required: true, autofocus: true, autocomplete: "username", autocapitalize: "none" },
      registering ? t("register.name-hint") : undefined,
    ),
    registering
      ? password(t("login.password"), "password", "new", t("register.password-hint"))
      : password(t("login.password"), "password", "current"),
  ];
  const entry = form(fields, title, async ({ name, password }) => {
    const login = await call(registering ? "account.register" : "account.login", { name, password });
    box.close();
    acceptLogin(login);
    toast(t("login.welcome", { name: login.user.name }));
  });
  const other = h("div.row.other-way");
  const forgot = h("a", { href: "#/recover", onclick: () => box.close() }, t("recovery.forgot"));
  const box = dialog(title, h("div.stack", entry, !registering && h("div.row.other-way", forgot), other));
  const swap = () => {
    box.close();
    return openLogin(registering ? "login" : "register");
  };
  if (registering) fill(other, t("register.have-one"), button(t("login.title"), swap, { small: true }));
  else if (policy.registration) fill(other, t("login.have-none"), button(t("register.title"), swap, { small: true }));
  else fill(other, t("refusal.registration-closed"));
}

/**
 * What a visitor who is not logged in sees in place of something that is only for users.
 * @param {string} text
 */
export async function membersOnly(text) {
  const { guests } = await call("account.policy", {});
  const enter = async () => setLogin(await call("account.guest", {}));
  const ways = [
    button(t("login.title"), () => openLogin("login"), { small: true }),
    guests && button(t("login.as-guest"), enter, { small: true, kind: "quiet" }),
  ];
  return h("div.stack", h("p.muted", text), h("div.row", ways));
}

/** Whether there is a user, or a guest can be made. If neither, it offers to log in. */
export async function mayEnter() {
  if (session.user || (await call("account.policy", {})).guests) return true;
  await openLogin("login");
  return false;
}
