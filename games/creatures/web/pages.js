// The game's own pages: the team builder, and the workshop where generations are checked and kept.

/** @import { Page } from "warren/contract.d.ts" */
/** @import { Content } from "warren/protocol.d.ts" */
/** @import { UploadFile } from "warren/kit.js" */
/** @import { Dex, Team } from "./creatures.d.ts" */
/** @import { Types } from "./common.js" */
import * as kit from "warren/kit.js";
import { builder } from "./builder.js";
import { MAX_MEMBERS, typeChip } from "./common.js";
import { crest } from "./crest.js";
import { dexOf, titleOf } from "./form.js";
import { itemLine } from "./items.js";

const { button, fill, h, panel, t } = kit;
const TEAM_DRAFT = "creatures.team";
const TEAM_GENERATION = "creatures.team-generation";
const SOURCE_DRAFT = "creatures.source";

/** @type {Page<Types>} */
export const teams = {
  from: "game",
  async mount(root, { call, facts }) {
    const place = h("div");
    /** @param {number | string} chosen The number of a shipped generation, or the id of an upload, which may have any. */
    async function open(chosen) {
      const upload = typeof chosen === "string" ? chosen : undefined;
      const dex = upload
        ? dexOf(await call("content.get", { content: upload }))
        : facts.generations[Number(chosen) - 1];
      const start = kit.recall(TEAM_DRAFT, /** @type {Team} */ ({}));
      const limits = { dex, upload, size: MAX_MEMBERS, unique: true };
      fill(place, builder(call, limits, start, (team) => kit.remember(TEAM_DRAFT, team)));
      kit.remember(TEAM_GENERATION, chosen);
    }
    const uploaded = await call("content.list", { kind: "generation" }).then(({ items }) => items, () => []);
    /** @type {[number | string, string][]} */
    const options = facts.generations.map((dex) => [dex.number, titleOf(dex)]);
    for (const { id, name } of uploaded) options.push([id, t("creatures.generation.yours", { name })]);
    const last = kit.recall(TEAM_GENERATION, options[0][0]);
    const [value] = options.find(([it]) => it === last) ?? options[0];
    const onChange = (/** @type {number | string} */ chosen) => open(chosen).catch(kit.showError);
    const chooser = kit.select({ label: t("creatures.option.generation"), options, value, onChange });
    root.append(
      h("div.stack", h("div.cr-intro", h("p.muted", t("creatures.builder.intro")), chooser), panel(null, place)),
    );
    await open(value);
  },
};

/**
 * What a generation holds, with its items and the creatures that no shipped first generation has.
 * @param {Content} content
 * @param {Dex} first
 */
function preview(content, first) {
  const dex = dexOf(content);
  const added = dex.species.filter(({ name }) => !first.species.some((old) => old.name === name));
  return h(
    "div.panel.cr-checked",
    { role: "status" },
    h("p", h("span.badge.good", kit.icon("check"), t("creatures.workshop.sound")), " ", h("b", titleOf(dex))),
    h(
      "p.muted",
      t("creatures.workshop.counts", {
        creatures: dex.species.length,
        moves: dex.moves.length,
        types: dex.types.length,
      }),
    ),
    h(
      "div.cr-roster",
      added.map((it) => h("div.cr-pick", crest(it), h("b", it.name), h("span.cr-types", it.types.map(typeChip)))),
    ),
    dex.items && [h("h3", t("creatures.items")), h("div.cr-item-list", dex.items.map((item) => itemLine({ item })))],
  );
}

/** @type {Page<Types>} */
export const generations = {
  from: "game",
  mount(root, { call, facts }) {
    const [outcome, savedList] = [h("div"), h("div")];
    const source = h("textarea.cr-source", { name: "source", rows: 22, wrap: "off", spellcheck: "false" });
    source.value = kit.recall(SOURCE_DRAFT, facts.example);
    const gutter = h("pre.cr-gutter", { "aria-hidden": true });
    const number = () => gutter.textContent = source.value.split("\n").map((_, index) => index + 1).join("\n");
    number();
    source.addEventListener("scroll", () => gutter.style.translate = `0 ${-source.scrollTop}px`);
    source.addEventListener("input", () => {
      kit.remember(SOURCE_DRAFT, source.value);
      number();
    });

    async function list() {
      const { items } = await call("content.list", { kind: "generation" });
      const rows = items.map(({ id, name, description }) =>
        h(
          "li.spread",
          h("span", h("b", name), h("span.hint", description)),
          kit.publishButton({ id, name }),
          button(t("creatures.workshop.delete", { name }), async () => {
            if (!await kit.confirm(name, t("creatures.workshop.delete-text"), t("ui.files.delete"))) return;
            await call("content.delete", { content: id });
            await list();
          }, { icon: "trash", iconOnly: true, small: true }),
        )
      );
      fill(savedList, rows.length ? h("ul.cr-saved", rows) : h("p.muted", t("creatures.workshop.none")));
    }

    /** @type {(files: UploadFile[], save: boolean) => Promise<void>} */
    async function submit(files, save) {
      try {
        fill(outcome, preview(await call("content.upload", { kind: "generation", files, save }), facts.generations[0]));
      } catch (error) {
        return void fill(outcome, panel(null, kit.problem(error)));
      } finally {
        outcome.scrollIntoView({ block: "nearest" });
      }
      if (save) await list();
    }

    const fileName = () => `${source.value.match(/^generation\s+\d+\s+"([^"]+)"/m)?.[1] ?? "generation"}.gen`;
    /** @param {boolean} save */
    const submitText = async (save) => submit([await kit.textFile(fileName(), source.value)], save);

    const writing = panel(
      t("creatures.workshop.write"),
      kit.field(
        t("creatures.workshop.source"),
        h("div.cr-listing", source, gutter),
        t("creatures.workshop.source-hint"),
      ),
      h(
        "div.row",
        button(t("creatures.workshop.check"), () => submitText(false), { kind: "primary", icon: "check" }),
        button(t("creatures.workshop.save"), () => submitText(true), { icon: "star" }),
        button(t("creatures.workshop.download"), () => kit.download(fileName(), source.value), { icon: "download" }),
      ),
    );
    const picker = kit.filePicker({
      label: t("creatures.workshop.upload"),
      name: "generation",
      multiple: true,
      onFiles: (files) => submit(files, true),
    });
    const keeping = panel(t("creatures.workshop.yours"), picker, savedList);
    const guide = panel(t("creatures.workshop.guide"), kit.prose(t("creatures.workshop.guide-text")));
    root.append(h("div.cr-workshop", writing, h("div.stack", outcome, keeping, guide)));
    list().catch((error) => fill(savedList, kit.problem(error)));
  },
};
