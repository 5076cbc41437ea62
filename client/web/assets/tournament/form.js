// The form for a new tournament.

/** @import { Form } from "../../contract.d.ts" */
/** @import { PairingSystem } from "../../types/protocol.d.ts" */
import { duration } from "../core/format.js";
import { hasView, loadGame } from "../core/games.js";
import { go, setTitle } from "../core/router.js";
import { call, session } from "../core/session.js";
import { onAbort } from "../core/topic.js";
import { mayEnter } from "../parts/login.js";
import { button, choice, field, fill, h, icon, panel, problem, select, t, toggle } from "../ui/index.js";
import { tournamentRoute } from "./words.js";

/** @type {PairingSystem[]} */
const SYSTEMS = ["knockout", "round-robin"];
const WAIT_MINUTES = [1, 2, 5, 15, 60];
const MAX_NAME = 60;

/**
 * @param {HTMLElement} root
 * @param {AbortSignal} signal
 */
export async function newTournament(root, signal) {
  const games = session.games.filter(({ name }) => hasView(name));
  const terms = { system: SYSTEMS[0], seats: 0, wait_minutes: 5, unlisted: false, rated: false };
  const name = h("input", { name: "tournament", maxlength: MAX_NAME, autocomplete: "off" });
  const [settings, how, errorBox] = [h("div.stack"), h("div.stack.how"), h("div")];
  let [loaded, wanted] = [await loadGame(games[0].name), games[0].name];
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
    fill(how, next.game.options && panel(t("new.options"), optionsRoot));
    form = next.game.options?.(optionsRoot, { ...next.context, draft });
    name.placeholder = t("tournament.new.usual-name", { game: next.info.title });
    change({ seats: next.info.min_seats });
  }

  /** @param {Partial<typeof terms>} changes */
  function change(changes) {
    Object.assign(terms, changes);
    const { min_seats: min, max_seats: max } = loaded.info;
    fill(
      settings,
      choice({
        label: t("tournament.new.system"),
        options: SYSTEMS.map((it) => [it, t(`tournament.system.${it}`)]),
        value: terms.system,
        hint: t(`tournament.hint.${terms.system}`),
        onChange: (system) => change({ system }),
      }),
      max > min && select({
        label: t("tournament.new.seats"),
        options: Array.from({ length: max - min + 1 }, (_, more) => [min + more, t("game.seats", { min: min + more })]),
        value: terms.seats,
        onChange: (seats) => change({ seats }),
      }),
      select({
        label: t("tournament.new.wait"),
        options: WAIT_MINUTES.map((it) => [it, duration(it * 60_000)]),
        value: terms.wait_minutes,
        hint: t("tournament.new.wait-hint"),
        onChange: (minutes) => change({ wait_minutes: minutes }),
      }),
      toggle({
        label: t("visibility.unlisted"),
        value: terms.unlisted,
        hint: t("visibility.unlisted.hint"),
        onChange: (unlisted) => change({ unlisted }),
      }),
      toggle({
        label: t("table.rated"),
        value: terms.rated,
        hint: t("tournament.new.rated-hint"),
        onChange: (rated) => change({ rated }),
      }),
    );
    // Every match of a tournament is set up as a rated one is.
    form?.update?.({ seats: terms.seats, rated: true });
  }

  async function create() {
    fill(errorBox);
    if (!await mayEnter()) return;
    try {
      const objection = await form?.check?.();
      if (objection) return fill(errorBox, problem(objection));
      const chosen = { name: name.value.trim() || name.placeholder, game: loaded.info.name, options: draft.options };
      go(tournamentRoute((await call("tournament.create", { ...terms, ...chosen })).about.tournament));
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
      how,
      h("div.launch", errorBox, button(t("tournament.new.open"), create, { kind: "primary", icon: "bracket" })),
    ),
  ));
  onAbort(signal, () => form?.destroy?.());
  await chooseGame(wanted);
}
