// Where notices are delivered: the parts of the settings screen for devices and for the webhook.

/** @import { Target, WebhookFormat } from "../../types/protocol.d.ts" */
import { ago } from "../core/format.js";
import { call } from "../core/session.js";
import { form, input } from "../parts/form.js";
import { button, h, icon, Refused, select, t, toast } from "../ui/index.js";
import { disablePush, enablePush, pushObstacle, subscribed } from "./push.js";

/** @type {Record<WebhookFormat, string>} */
const FORMATS = { discord: "Discord", slack: "Slack", ntfy: "ntfy" };

/** @param {Target} target */
const isThisDevice = ({ id }) => id === subscribed()?.target;

/** @param {Target} target */
export function targetRow(target) {
  const { id, label, webhook, last } = target;
  const note = webhook ? FORMATS[webhook] : isThisDevice(target) && t("inbox.this-device");
  const outcome = last && `${ago(last.at)}: ${last.error ? new Refused(last.error).message : t("inbox.delivered")}`;
  const remove = async () => {
    await call("notice.remove", { target: id });
    if (isThisDevice(target)) await disablePush();
  };
  return h(
    "div.inbox-item.inbox-target",
    { class: [last?.error && "pressing"] },
    icon(last?.error ? "warning" : webhook ? "link" : "bell"),
    h(
      "span.inbox-words",
      h("span", h("b", h("bdi", label)), note && ` · ${note}`),
      h("span.small.muted", outcome ?? t("inbox.nothing-sent")),
    ),
    button(t("inbox.remove", { name: label }), remove, { kind: "quiet", icon: "trash", iconOnly: true }),
  );
}

/**
 * The button that turns pushes on here, or why there is none.
 * @param {Target[]} devices
 * @param {string} pushKey
 * @param {() => Promise<unknown>} onTried
 */
export function pushOffer(devices, pushKey, onTried) {
  const obstacle = pushObstacle();
  if (obstacle) return h("p.inbox-obstacle", t(`inbox.push.${obstacle}`));
  const enable = async () => {
    if (!await enablePush(pushKey)) toast(t("inbox.push.failed"), { bad: true });
    await onTried();
  };
  return !devices.some(isThisDevice) &&
    h("div.row", button(t("inbox.push.enable"), enable, { kind: "primary", icon: "bell" }));
}

/** @param {() => Promise<unknown>} onSaved */
export function webhookForm(onSaved) {
  /** @type {WebhookFormat | null} */
  let format = null;
  const named = /** @type {[WebhookFormat, string][]} */ (Object.entries(FORMATS));
  const fields = [
    input(t("inbox.webhook.address"), {
      name: "url",
      type: "url",
      required: true,
      autocomplete: "off",
      placeholder: "https://ntfy.sh/…",
    }),
    select({
      label: t("inbox.webhook.format"),
      options: [[null, t("inbox.webhook.detect")], ...named],
      value: /** @type {WebhookFormat | null} */ (null),
      onChange: (chosen) => format = chosen,
    }),
  ];
  return form(fields, t("inbox.webhook.save"), async ({ url }, element) => {
    await call("notice.webhook", { url, format });
    element.reset();
    format = null;
    await onSaved();
  }, "plain");
}
