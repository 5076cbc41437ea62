// The language menu.

import { language, LANGUAGES, switchLanguage } from "../core/text.js";
import { button, dialog, h, t } from "../ui/index.js";

export const languageButton = () =>
  button(t("language.title"), openMenu, {
    kind: "quiet",
    icon: "globe",
    iconOnly: true,
    props: { "data-key": "language" },
  });

function openMenu() {
  const choices = [...LANGUAGES].map(([lang, name]) => {
    const current = lang === language;
    const props = { lang, "aria-current": current ? "true" : null, autofocus: current };
    return button(name, () => switchLanguage(lang), { kind: current ? "primary" : "plain", props });
  });
  dialog(t("language.title"), h("div.stack", h("div.stack.tight", choices), h("p.hint", t("language.model-made"))));
}
