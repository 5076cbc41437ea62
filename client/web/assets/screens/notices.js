// How notices reach the user: pushes, a webhook, which kinds, quiet hours, and the sound.

/** @import { Delivery, Language, Preferences } from "../../types/protocol.d.ts" */
/** @import { Screen } from "../core/router.js" */
import { live } from "../core/live.js";
import { setTitle } from "../core/router.js";
import { call, session } from "../core/session.js";
import { language } from "../core/text.js";
import { kindFields, quietFields } from "../notices/preferences.js";
import { pushOffer, targetRow, webhookForm } from "../notices/targets.js";
import { empty } from "../parts/empty.js";
import { openLogin } from "../parts/login.js";
import { button, fill, h, panel, Refused, showError, t, toast, toggle } from "../ui/index.js";
import { hasSound, switchSound } from "../ui/sound.js";

/** @type {Screen} */
export default async function notices(root, { signal }) {
  setTitle(t("inbox.settings"));
  if (!session.user) {
    const logIn = button(t("login.title"), () => openLogin("login"));
    return void root.append(h("div.page.narrow", empty(t("account.stranger"), logIn)));
  }

  const [devices, hook, kinds, quiet, test] = [h("div.stack"), h("div"), h("div.stack"), h("div.stack"), h("div")];
  /** @type {Preferences} */
  let preferences = {};
  let [saving, hadTargets] = [0, /** @type {boolean | null} */ (null)];

  /** @param {Preferences} next */
  function drawPreferences(next) {
    preferences = next;
    fill(kinds, kindFields(next, change));
    fill(quiet, quietFields(next, change));
  }

  /** @param {Partial<Preferences>} part */
  async function change(part) {
    const before = preferences;
    drawPreferences({ ...before, ...part });
    saving++;
    await call("notice.prefer", { preferences }).catch((error) => {
      drawPreferences(before);
      showError(error);
    });
    saving--;
  }

  /** @param {Delivery} delivery */
  function draw({ targets, push_key: pushKey, preferences: stored }) {
    // Until there is something to deliver to, the language that is offered is the page's.
    const isUnchosen = hadTargets === null && !targets.length && stored.language === "en";
    if (isUnchosen) drawPreferences({ ...stored, language: /** @type {Language} */ (language) });
    else if (hadTargets === null || hadTargets && !saving) drawPreferences(stored);
    hadTargets = targets.length > 0;

    const pushed = targets.filter(({ webhook }) => !webhook);
    const onTried = async () => {
      await change({});
      draw(await call("notice.settings", {}));
    };
    fill(devices, pushed.map(targetRow), pushOffer(pushed, pushKey, onTried));
    fill(hook, targets.filter(({ webhook }) => webhook).map(targetRow));
    fill(test, button(t("inbox.test"), sendTest, { icon: "send", small: true, disabled: !targets.length }));
  }

  try {
    await live({ signal, channels: [`notices.${session.user.id}`], ask: () => call("notice.settings", {}), draw });
  } catch (error) {
    if (!(error instanceof Refused && error.code === "unavailable")) throw error;
    return void root.append(h("div.page.narrow", empty(t("inbox.no-service"))));
  }
  root.append(h(
    "div.page.notice-settings",
    h("header.spread.wrap", h("div", h("h1", t("inbox.settings")), h("p.muted", t("inbox.intro"))), test),
    h(
      "div.tiles",
      h(
        "div.stack",
        panel(t("inbox.push.title"), h("p.muted", t("inbox.push.what")), devices),
        panel(t("inbox.webhook.title"), h("p.muted", t("inbox.webhook.what")), hook, webhookForm(() => change({}))),
      ),
      h("div.stack", panel(t("inbox.kinds"), kinds)),
      h("div.stack", panel(t("inbox.quiet.title"), quiet), panel(t("inbox.sound.title"), soundToggle())),
    ),
  ));
}

async function sendTest() {
  await call("notice.test", {});
  toast(t("inbox.test-sent"));
}

const soundToggle = () =>
  toggle({
    label: t("inbox.sound.on"),
    hint: t("inbox.sound.hint"),
    value: hasSound(),
    onChange: switchSound,
  });
