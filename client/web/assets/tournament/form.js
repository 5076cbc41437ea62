// The form for a new tournament.

/** @import { Draft, Form, Types } from "../../contract.d.ts" */
/** @import { Settings } from "./settings.js" */
import { hasView, loadGame } from "../core/games.js";
import { go, setTitle } from "../core/router.js";
import { call, session } from "../core/session.js";
import { onAbort } from "../core/topic.js";
import { mayEnter } from "../parts/login.js";
import { button, field, fill, h, icon, panel, problem, select, t } from "../ui/index.js";
import { settingFields, termsOf, timeFields, usualSettings } from "./settings.js";
import { tournamentRoute } from "./words.js";

const MAX_NAME = 60;
const MAX_DESCRIPTION = 1000;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function newTournament(root, signal) {
  const games = session.games.filter(({ name }) => hasView(name));
  const chosen = usualSettings();
  const name = h("input", { name: "tournament", maxlength: MAX_NAME, autocomplete: "off" });
  const description = h("textarea", { name: "description", maxlength: MAX_DESCRIPTION, rows: 3 });
  const start = h("input", { name: "start", type: "datetime-local" });
  const [settings, times, options, errorBox] = [h("div.stack"), h("div.stack"), h("div"), h("div")];
  let [loaded, wanted] = [await loadGame(games[0].name), games[0].name];
  /** @type {Draft<Types>} */
  let draft = { options: loaded.defaults, content: {} };
  /** @type {Form | void} */
  let form;

  /** @param {string} game */
  async function chooseGame(game) {
    wanted = game;
    const next = await loadGame(game);
    if (wanted !== game || signal.aborted) return;
    form?.destroy?.();
    loaded = next;
    draft = { options: structuredClone(next.defaults), content: {} };
    const optionsRoot = h("div.game-root.stack", { class: `game-${game}` });
    fill(options, panel(t("new.options"), h("div.stack", h("p.hint", t("tournament.new.strict-hint")), optionsRoot)));
    options.hidden = !next.game.options;
    form = next.game.options?.(optionsRoot, { ...next.context, draft });
    name.placeholder = t("tournament.new.usual-name", { game: next.info.title });
    change({ seats: next.info.min_seats });
  }

  /** @param {Partial<Settings>} changes */
  function change(changes) {
    Object.assign(chosen, changes);
    const { seats, pace, rated } = termsOf(chosen, loaded.info);
    fill(settings, settingFields(chosen, loaded.info, change));
    fill(times, timeFields(chosen, loaded.info, change));
    draft.pace = pace;
    form?.update?.({ seats, rated });
  }

  async function create() {
    fill(errorBox);
    // A date that is half filled in has no value, and would pass for none.
    if (!start.reportValidity() || !await mayEnter()) return;
    try {
      const objection = await form?.check?.();
      if (objection) return fill(errorBox, problem(objection));
      const { about } = await call("tournament.create", {
        ...termsOf(chosen, loaded.info),
        name: name.value.trim() || name.placeholder,
        description: description.value,
        starts_at: start.value ? new Date(start.value).getTime() : null,
        game: loaded.info.name,
        options: draft.options,
        content: chosen.rated ? {} : draft.content,
      });
      go(tournamentRoute(about.tournament));
    } catch (error) {
      fill(errorBox, problem(error));
    }
  }

  const game = select({
    label: t("tournament.new.game"),
    options: games.map((it) => [it.name, it.title]),
    value: wanted,
    onChange: (it) => chooseGame(it).catch((error) => fill(errorBox, problem(error))),
  });
  const invitation = h(
    "div.stack",
    times,
    field(t("tournament.new.start"), start, t("tournament.new.start-hint")),
    field(t("tournament.new.description"), description),
  );
  setTitle(t("tournament.new.title"));
  root.append(h(
    "div.page",
    h(
      "header",
      h("a.back", { href: "#/tournaments" }, icon("back"), t("tournament.all")),
      h("h1", t("tournament.new.title")),
    ),
    h(
      "div.new-table",
      h("div.stack.who", panel(null, h("div.stack", field(t("tournament.new.name"), name), game, settings))),
      h("div.stack.how", panel(null, invitation), options),
      h("div.launch", errorBox, button(t("tournament.new.open"), create, { kind: "primary", icon: "bracket" })),
    ),
  ));
  onAbort(signal, () => form?.destroy?.());
  await chooseGame(wanted);
}
