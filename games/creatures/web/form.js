// The game's part of a table: its options, and the team that a seat brings.

/** @import { Call, Context, Draft, Form, PickContext } from "warren/contract.d.ts" */
/** @import { Dex, Facts, Team } from "./creatures.d.ts" */
/** @import { Limits } from "./builder.js" */
/** @import { Types } from "./common.js" */
import {
  button,
  choice,
  contentSlot,
  dialog,
  fill,
  h,
  publishButton,
  select,
  showError,
  t,
  toggle,
} from "warren/kit.js";
import { builder, teamList } from "./builder.js";
import { MAX_MEMBERS, VARIANTS } from "./common.js";
import { crest } from "./crest.js";
import { adapt, named } from "./teams.js";

const USUAL_SECONDS = 90;
const CLOCKS = [0, 30, USUAL_SECONDS, 300];

/** Tells the teams on the same page that the options which they must fit have changed. */
const changes = new EventTarget();

/** @param {{ summary: unknown }} content */
export const dexOf = (content) => /** @type {{ dex: Dex }} */ (content.summary).dex;

/** @param {Dex} dex */
export const titleOf = ({ number, title }) => t("creatures.generation.title", { number, title });

/** @param {number} seconds */
export const clockText = (seconds) =>
  seconds ? t("creatures.option.seconds", { seconds }) : t("creatures.option.no-clock");

/**
 * @param {{ call: Call, facts: Facts } & Draft<Types>} table
 * @param {boolean} rated
 * @returns {Promise<Limits>}
 */
async function limitsOf({ call, facts, options, content }, rated) {
  const upload = rated ? undefined : content.generation;
  const dex = upload
    ? dexOf(await call("content.get", { content: upload }))
    : facts.generations[(options.generation ?? 1) - 1];
  return { dex, upload, size: options.team_size ?? MAX_MEMBERS, unique: rated || (options.unique_species ?? true) };
}

/**
 * @param {HTMLElement} root
 * @param {Context<Types> & { draft: Draft<Types> }} context
 * @returns {Form}
 */
export function options(root, { call, facts, draft }) {
  let rated = false;
  /** @param {Types["Options"]} [change] */
  function choose(change) {
    Object.assign(draft.options, change);
    shipped.hidden = !rated && !!draft.content.generation;
    changes.dispatchEvent(new Event("change"));
  }
  const shipped = choice({
    label: t("creatures.option.generation"),
    options: facts.generations.map((dex) => [dex.number, titleOf(dex)]),
    value: draft.options.generation,
    onChange: (generation) => choose({ generation }),
  });
  const own = h(
    "details",
    { open: !!draft.content.generation },
    h("summary.label", t("creatures.option.own")),
    contentSlot({
      call,
      label: t("creatures.option.uploaded"),
      shipped: t("creatures.option.no-upload"),
      kind: "generation",
      name: "generation",
      multiple: true,
      value: draft.content.generation,
      actions: publishButton,
      onChange(content) {
        if (content) draft.content.generation = content.item.id;
        else delete draft.content.generation;
        choose();
      },
    }),
  );
  const size = choice({
    label: t("creatures.option.size"),
    options: Array.from({ length: MAX_MEMBERS }, (_, index) => [index + 1, index + 1]),
    value: draft.options.team_size,
    onChange: (team_size) => choose({ team_size }),
  });
  const clock = h("div");
  // Until it is chosen the clock is left to the server, which gives none to someone alone against bots.
  if (draft.options.turn_seconds === USUAL_SECONDS) delete draft.options.turn_seconds;
  const clockField = (/** @type {boolean | undefined} */ alone) =>
    select({
      label: t("creatures.option.clock"),
      options: CLOCKS.map((seconds) => [seconds, clockText(seconds)]),
      value: draft.options.turn_seconds ?? (alone ? 0 : USUAL_SECONDS),
      onChange: (turn_seconds) => choose({ turn_seconds }),
    });
  const unique = toggle({
    label: t("creatures.option.unique"),
    value: draft.options.unique_species ?? true,
    onChange: (unique_species) => choose({ unique_species }),
  });
  const variants = VARIANTS.map((name) =>
    toggle({
      label: t(`creatures.variant.${name}`),
      hint: t(`creatures.variant-hint.${name}`),
      value: draft.options[name] ?? false,
      onChange: (on) => draft.options[name] = on,
    })
  );
  root.append(h("div.stack", shipped, own, size, clock, unique, variants));
  return {
    update(table) {
      own.hidden = unique.hidden = rated = table.rated;
      fill(clock, clockField(table.alone)).hidden = draft.pace?.type === "daily";
      choose();
    },
  };
}

/**
 * @param {HTMLElement} root
 * @param {PickContext<Types>} context
 * @returns {Form}
 */
export function pick(root, context) {
  /** The team as the player made it. What is sent is as much of it as the table's options allow. */
  let wanted = /** @type {Team} */ (context.value ?? {});
  let [latest, rated] = [0, false];

  async function refresh() {
    const asked = ++latest;
    const limits = await limitsOf(context, rated);
    if (asked !== latest) return;
    const [strip, actions] = [h("div.cr-strip"), h("div.row")];
    /** @param {Team} team */
    function adopt(team) {
      wanted = team;
      const members = adapt(limits.dex, team).slice(0, limits.size);
      context.set({ ...team, members });
      const faces = members.flatMap((member) => named(limits.dex.species, member.species) ?? []);
      fill(
        strip,
        faces.map((species) => h("figure", crest(species), h("figcaption", species.name))),
        !faces.length && h("p.hint", t("creatures.pick.random", { count: limits.size })),
      );
      fill(
        actions,
        button(t(faces.length ? "creatures.pick.edit" : "creatures.pick.build"), build, { icon: "sliders" }),
        faces.length > 0 &&
          button(t("creatures.pick.clear"), () => adopt({ trainer: team.trainer }), { kind: "quiet" }),
      );
    }
    function build() {
      const done = button(t("creatures.builder.done"), () => box.close(), { kind: "primary", icon: "check" });
      const content = h(
        "div.game-creatures.stack",
        builder(context.call, limits, wanted, adopt),
        h("div.cr-done", done),
      );
      const box = dialog(t("creatures.page.teams"), content, { wide: true, onClose: list.refresh });
      box.classList.add("cr-dialog");
    }
    const list = teamList(context.call, limits, (team) => adopt({ trainer: wanted.trainer, ...team }));
    adopt(wanted);
    fill(
      root,
      h(
        "div.stack.tight.cr-seat-team",
        { "data-seat": context.seat, "data-generation": limits.dex.number },
        strip,
        h("div.row.bottom", list.element, actions),
      ),
    );
    await list.refresh();
  }

  const onChange = () => refresh().catch(showError);
  changes.addEventListener("change", onChange);
  onChange();
  return {
    update(table) {
      if (rated === table.rated) return;
      rated = table.rated;
      onChange();
    },
    destroy: () => changes.removeEventListener("change", onChange),
  };
}
