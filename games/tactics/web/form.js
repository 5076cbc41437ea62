// The game's part of the form for a new table.

/** @import { Context, Draft, Form } from "warren/contract.d.ts" */
/** @import { Readings } from "./tactics.d.ts" */
/** @import { Battlefield } from "./saved.js" */
/** @import { Types } from "./game.js" */
import { button, choice, fill, h, icon, problem, publishButton, select, t, toggle } from "warren/kit.js";
import { picture } from "./art/picture.js";
import { BATTLEFIELD } from "./gallery.js";
import { battlefieldCards, listBattlefields } from "./saved.js";
import { piecesOf, uploads } from "./uploads.js";
import { mapName } from "./words.js";

const ANY = "any";
const OWN = "own";
/** How many saved battlefields are shown at first, and added by "Show more". */
const SAVED_AT_ONCE = 6;
const SECONDS = [30, 60, 180, 600, 3600, 86400];
const ROUNDS = [10, 20, 40, 60, 100];
/** The values of each reading. The first is the usual one. */
export const READINGS = {
  bonus: ["striker", "target"],
  rounding: ["down", "nearest", "up", "exact"],
  directions: ["four", "eight"],
  visits: ["stopping", "passing"],
  deletion: ["successor", "predecessor"],
  range: ["around", "straight"],
};

/** @param {number} seconds */
function duration(seconds) {
  if (seconds % 3600 === 0) return t("tactics.hours", { count: seconds / 3600 });
  return seconds % 60 === 0 ? t("tactics.minutes", { count: seconds / 60 }) : t("tactics.seconds", { count: seconds });
}

/**
 * @param {HTMLElement} root
 * @param {Context<Types> & { draft: Draft<Types> }} context
 * @returns {Form}
 */
export function options(root, context) {
  const { call, draft, facts } = context;
  const chosen = draft.options;
  /** Kept while a shipped map is looked at, so that nothing has to be loaded twice. */
  const { [BATTLEFIELD]: first, ...own } = draft.content;
  /** A shipped map's name, a battlefield's id, `ANY` or `OWN`. */
  let map = first ?? (Object.keys(own).length ? OWN : chosen.map ?? ANY);
  /** @type {Battlefield[]} */
  let battlefields = [];
  let shownSaved = SAVED_AT_ONCE;
  const battlefieldCard = battlefieldCards(call);
  const isShipped = () => facts.maps.some(({ name }) => name === map);
  let [rated, pace] = [false, draft.pace?.type];
  /** @type {HTMLElement | undefined} */
  let ownPart;
  const [maps, files, limits] = [h("div.tx-maps.stack.tight"), h("div"), h("div.stack")];
  root.append(h("div.stack", maps, files, limits));

  function store() {
    chosen.map = isShipped() ? map : null;
    for (const slot of Object.keys(draft.content)) delete draft.content[slot];
    if (map === OWN) Object.assign(draft.content, own);
    else if (map !== ANY && !isShipped()) draft.content[BATTLEFIELD] = map;
  }

  /** @param {string} name */
  function choose(name) {
    map = name;
    store();
    const saved = battlefields.find(({ id, own }) => own && id === map);
    fill(files, map === OWN && (ownPart ??= uploads(context, own, store)), saved && h("div.row", publishButton(saved)));
  }

  /** @type {(name: string, image: Node, about: string) => [string, Node]} */
  const card = (name, image, about) => [
    name,
    h("span.tx-map", { "data-map": name }, h("span.tx-thumb", image), mapName(name), h("span.hint", about)),
  ];
  const shipped = facts.maps.map(({ name, ground, armies }) => {
    const size = { width: ground.rows[0].length, height: ground.rows.length, troops: armies[0].troops.length };
    return card(name, picture(ground, piecesOf(armies.map((army) => army.troops))), t("tactics.form.size", size));
  });
  const [any, custom] = [
    card(ANY, icon("star"), t("tactics.form.any")),
    card(OWN, icon("upload"), t("tactics.form.own")),
  ];

  function drawMaps() {
    choose(rated && !isShipped() ? ANY : map);
    /** @type {[string, Node][]} */
    const saved = battlefields.filter(({ id }, at) => at < shownSaved || id === map)
      .map((item) => [item.id, battlefieldCard(item)]);
    const cards = rated ? [any, ...shipped] : [any, ...saved, ...shipped, custom];
    const showMore = () => {
      shownSaved += SAVED_AT_ONCE;
      drawMaps();
    };
    fill(
      maps,
      choice({ label: t("tactics.form.map"), cards: true, options: cards, value: map, onChange: choose }),
      !rated && saved.length < battlefields.length && button(t("tactics.form.more-saved"), showMore, { small: true }),
    );
  }

  listBattlefields(call, first).then((found) => {
    battlefields = found;
    const isGone = map === first && !found.some(({ id }) => id === first);
    if (isGone) map = ANY;
    if (found.length || isGone) drawMaps();
    if (isGone) fill(files, problem(t("tactics.form.gone")));
  }, (error) => files.append(problem(error)));

  function drawLimits() {
    /** @type {(option: "turn_seconds" | "max_rounds", values: number[], word: (value: number) => string) => Node} */
    const limit = (option, values, word) =>
      select({
        label: t(`tactics.form.${option}`),
        options: [null, ...values].map((
          value,
        ) => [value, value ? word(value) : t(rated ? "tactics.form.usual" : "tactics.form.none")]),
        value: chosen[option] ?? null,
        onChange: (value) => chosen[option] = value,
      });
    /** @param {"take_back" | "quiet_limit"} option */
    const rule = (option) =>
      toggle({
        label: t(`tactics.form.${option}`),
        value: chosen[option] ?? true,
        onChange: (on) => chosen[option] = on,
      });
    const readings = Object.entries(READINGS).map(([reading, ways]) =>
      choice({
        label: t(`tactics.reading.${reading}`),
        options: ways.map((way) => [way, t(`tactics.reading.${reading}.${way}`)]),
        value: chosen.readings?.[/** @type {keyof Readings} */ (reading)] ?? ways[0],
        onChange: (way) => chosen.readings = { ...chosen.readings, [reading]: way },
      })
    );
    fill(
      limits,
      h(
        "div.tx-pair",
        draft.pace?.type !== "daily" && limit("turn_seconds", SECONDS, duration),
        limit("max_rounds", ROUNDS, (count) => t("tactics.rounds", { count })),
      ),
      rated ? h("p.hint", t(pace === "daily" ? "tactics.form.rated-daily" : "tactics.form.rated")) : [
        h("div.tx-pair", rule("take_back"), rule("quiet_limit")),
        h("details.tx-readings", h("summary", t("tactics.form.readings")), h("div.tx-pair", readings)),
      ],
    );
  }

  return {
    update(table) {
      if (table.rated === rated && draft.pace?.type === pace && maps.hasChildNodes()) return;
      [rated, pace] = [table.rated, draft.pace?.type];
      drawMaps();
      drawLimits();
    },
    check: () => map === OWN && !(own.map && own.army1 && own.army2) ? t("tactics.form.incomplete") : undefined,
  };
}

/** @param {Draft<Types>} draft */
export function summary({ options, content, pace }) {
  const unusual = Object.entries(options.readings ?? {}).filter(([reading, way]) =>
    way !== READINGS[/** @type {keyof Readings} */ (reading)]?.[0]
  );
  return [
    content[BATTLEFIELD] ? t("tactics.summary.battlefield") : mapName(content.map ? OWN : options.map ?? ANY),
    options.turn_seconds && pace?.type !== "daily"
      ? t("tactics.summary.clock", { time: duration(options.turn_seconds) })
      : "",
    options.max_rounds ? t("tactics.rounds", { count: options.max_rounds }) : "",
    options.take_back === false ? t("tactics.summary.moves-stand") : "",
    unusual.length ? t("tactics.summary.readings") : "",
  ].filter(Boolean);
}
