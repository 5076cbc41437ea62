// Starting a match from a moment of a finished one, and saying where such a match came from.

/** @import { Level, MatchInfo, Viewer } from "../../types/protocol.d.ts" */
/** @import { ButtonStyle } from "../ui/controls.js" */
import { call } from "../core/session.js";
import { goToTable } from "../parts/go-to-table.js";
import { mayEnter } from "../parts/login.js";
import { LEVELS, namesOf } from "../parts/names.js";
import { button, choice, dialog, fill, h, problem, t, toggle } from "../ui/index.js";

/**
 * @typedef {object} Offer
 * @property {MatchInfo} about The finished match.
 * @property {() => { viewer: Viewer, at: number }} moment Asked when the button is pressed.
 * @property {number | null} [seat] The seat to offer; by default the first.
 */

/**
 * @param {Offer} offer
 * @param {ButtonStyle} [look]
 */
export const playOnButton = (offer, look) =>
  button(t("play-on.title"), () => askHow(offer), { icon: "branch", ...look });

/** @param {Offer} offer */
function askHow({ about, moment, seat }) {
  const { viewer, at } = moment();
  const seats = new Set([seat ?? 0]);
  /** @type {Level} */
  let level = about.players.find(({ bot }) => bot)?.bot ?? "casual";
  const trouble = h("div");

  async function play() {
    if (!await mayEnter()) return;
    try {
      goToTable(await call("table.play-on", { match: about.match, viewer, at, seats: [...seats], level }));
    } catch (error) {
      fill(trouble, problem(error));
    }
  }

  const levels = h(
    "div",
    choice({
      label: t("play-on.level"),
      options: LEVELS.map((it) => [it, t(`level.${it}`)]),
      value: level,
      onChange: (chosen) => level = chosen,
    }),
  );
  const switches = namesOf(about).map((name, seat) =>
    toggle({
      label: name,
      value: seats.has(seat),
      onChange(on) {
        if (on) seats.add(seat);
        else seats.delete(seat);
        levels.hidden = seats.size === about.players.length;
        fill(trouble);
      },
    })
  );
  const box = dialog(
    t("play-on.title"),
    h(
      "div.stack",
      h("p", t("play-on.hint")),
      h("fieldset.field", h("legend.label", t("play-on.seats")), h("div.stack.tight", switches)),
      levels,
      trouble,
      h("div.row.end", button(t("ui.cancel"), () => box.close()), button(t("play-on.play"), play, { kind: "primary" })),
    ),
  );
}

/**
 * A link to the moment that a match was played on from, if it was.
 * @param {MatchInfo} about
 */
export const sourceLink = ({ source }) =>
  source &&
  h("a.badge", { href: `#/replay/${source.match}?viewer=hindsight&at=${source.at}` }, t("play-on.source"));
