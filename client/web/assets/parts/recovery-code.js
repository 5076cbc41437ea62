/** @import { Login } from "../../types/protocol.d.ts" */
import { session, setLogin, userChanged } from "../core/session.js";
import { button, h, icon, t } from "../ui/index.js";
import { copyField } from "./share.js";

let showing = new AbortController();

/**
 * Shows a recovery code above the page until it is put away. A dialog would hold up a match, and be closed unread.
 * @param {string} code
 */
export function showRecoveryCode(code) {
  showing.abort();
  const { signal } = showing = new AbortController();
  const outcomes = { copied: t("recovery.copied"), selected: t("recovery.selected") };
  const element = h(
    "aside.recovery-code",
    { "aria-label": t("recovery.code") },
    h("p.row", icon("key"), h("span", t("recovery.keep"))),
    h(
      "div.row.bottom.wrap",
      copyField(t("recovery.code"), "recovery-code", code, outcomes),
      button(t("recovery.kept"), () => showing.abort()),
    ),
  );
  signal.addEventListener("abort", () => element.remove());
  // The next person at this browser must not find it.
  const owner = session.user?.id;
  userChanged.on(() => session.user?.id === owner || showing.abort(), signal);
  document.querySelector("main")?.before(element);
  scrollTo(0, 0);
}

/**
 * Takes on a login, and shows the recovery code that comes with a new password.
 * @param {Login} login
 */
export function acceptLogin(login) {
  setLogin(login);
  if (login.recovery_code) showRecoveryCode(login.recovery_code);
}
