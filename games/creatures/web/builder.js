// The team builder: the line-up, every creature of the generation, and the one being edited.

/** @import { Call } from "warren/contract.d.ts" */
/** @import { ContentItem } from "warren/protocol.d.ts" */
/** @import { Dex, Member, SpeciesCard, Team } from "./creatures.d.ts" */
import { button, field, fill, h, select, showError, t, toast } from "warren/kit.js";
import { MAX_NAME, typeChip } from "./common.js";
import { crest } from "./crest.js";
import { itemName } from "./items.js";
import { memberEditor } from "./member.js";
import { search } from "./search.js";
import { exportDialog, importDialog } from "./showdown.js";
import { adapt, completeMember, loadTeam, named, randomMembers, savedTeams, saveTeam } from "./teams.js";

/** @typedef {{ dex: Dex, upload?: string, size: number, unique: boolean }} Limits `upload` is the id of an uploaded `dex`. */

/** How many of the moves that a creature was found by are named under it. */
const MOVES_SHOWN = 2;

/**
 * A list of the suggested teams and of the player's own. `refresh` fetches the latter again.
 * @param {Call} call
 * @param {Limits} limits
 * @param {(team: Team) => void} onTeam Gets the team as far as it fits the limits.
 */
export function teamList(call, { dex, size }, onTeam) {
  const element = h("div.cr-team-list");
  /** @type {ContentItem[]} */
  let saved = [];
  /** @param {Team | string | null} chosen A suggested team, or the id of a saved one. */
  async function take(chosen) {
    if (!chosen) return;
    const team = typeof chosen === "string" ? await loadTeam(call, chosen) : chosen;
    const members = adapt(dex, team).slice(0, size);
    const missing = (team.members?.length ?? 0) - members.length;
    if (missing && typeof chosen === "string") toast(t("creatures.builder.left-out", { count: missing }));
    const unheld = team.members?.some(({ item }) => item && !named(dex.items ?? [], item));
    if (unheld) toast(t("creatures.builder.items-left-out"));
    onTeam({ ...team, members });
    draw();
  }
  function draw() {
    /** @type {[Team | string | null, string][]} */
    const options = [[null, t("creatures.builder.load-prompt")]];
    for (const { id, name } of saved) options.push([id, t("creatures.builder.saved-team", { name })]);
    for (const team of dex.teams) options.push([team, t("creatures.builder.suggested", { name: team.name ?? "" })]);
    const onChange = (/** @type {Team | string | null} */ it) => take(it).catch(showError);
    fill(element, select({ label: t("creatures.builder.load"), options, value: null, onChange }));
  }
  async function refresh() {
    saved = await savedTeams(call).catch(() => saved);
    draw();
    return saved;
  }
  draw();
  return { element, refresh };
}

/**
 * @param {Call} call
 * @param {Limits} limits
 * @param {Team} start
 * @param {(team: Team) => void} onChange
 */
export function builder(call, limits, start, onChange) {
  const { dex, size, unique } = limits;
  let team = { ...start, members: adapt(dex, start).slice(0, size) };
  let editing = 0;
  /** @type {ContentItem[]} */
  let saved = [];
  const [lineUp, roster, editor, keeping] = [h("ol.cr-line-up"), h("div.cr-roster"), h("div"), h("div.row")];

  /** @type {(change: Partial<typeof team>, selected?: number) => void} */
  function update(change, selected = editing) {
    team = { ...team, ...change };
    editing = Math.max(0, Math.min(selected, team.members.length - 1));
    onChange(team);
    draw();
  }

  /** @param {"name" | "trainer"} key */
  function nameInput(key) {
    const input = h("input", { type: "text", name: key, maxlength: MAX_NAME, value: team[key], autocomplete: "off" });
    input.addEventListener("input", () => update({ [key]: input.value.trim() || undefined }));
    return input;
  }
  const [teamName, trainerName] = [nameInput("name"), nameInput("trainer")];
  const sought = h("input", {
    type: "search",
    name: "search",
    oninput: draw,
    placeholder: t("creatures.builder.search-hint"),
  });
  /** What the last import left out. */
  const notes = h("div.cr-notes");

  /** @type {(taken: Team, report?: Node | null) => void} */
  function take({ name, trainer = team.trainer, members = [] }, report) {
    [teamName.value, trainerName.value] = [name ?? "", trainer ?? ""];
    const dismiss = button(t("ui.close"), () => fill(notes), { kind: "quiet", icon: "close", iconOnly: true });
    fill(notes, report && [report, dismiss]);
    update({ name, trainer, members }, 0);
    if (report) notes.scrollIntoView({ block: "center" });
  }
  const list = teamList(call, limits, take);
  const refresh = async () => {
    saved = await list.refresh();
    draw();
  };

  async function save() {
    const name = team.name ?? t("creatures.builder.unnamed", { name: team.members[0].species }).slice(0, MAX_NAME);
    await saveTeam(call, { ...team, name }, limits.upload);
    teamName.value = name;
    update({ name });
    await refresh();
    toast(t("creatures.builder.saved", { name }));
  }

  /** @param {SpeciesCard} species */
  function addMember(species) {
    const { members } = team;
    const place = members.findIndex((member) => member.species === species.name);
    if (unique && place >= 0) update({ members: members.toSpliced(place, 1) });
    else if (members.length < size) update({ members: [...members, completeMember(dex, species)] }, members.length);
    else toast(t("creatures.builder.full", { count: size }));
  }

  /** @param {number} step */
  function shift(step) {
    const members = team.members.toSpliced(editing, 1).toSpliced(editing + step, 0, team.members[editing]);
    update({ members }, editing + step);
  }

  /** @param {number} place */
  function slot(place) {
    const species = named(dex.species, team.members[place]?.species);
    if (!species) return h("li", h("div.cr-pick.vacant", place + 1));
    const props = { type: "button", "aria-pressed": place === editing, "data-key": `slot-${place}` };
    const { item } = team.members[place];
    const content = [crest(species), h("b", species.name), item && h("small.cr-held", itemName(item))];
    return h("li", h("button.cr-pick", { ...props, onclick: () => update({}, place) }, content));
  }

  /** @param {{ species: SpeciesCard, moves: string[] }} found */
  function offer({ species, moves }) {
    const taken = team.members.some((member) => member.species === species.name);
    const props = {
      type: "button",
      "aria-pressed": taken,
      "data-key": species.name,
      onclick: () => addMember(species),
    };
    return h(
      "button.cr-pick",
      props,
      crest(species),
      h("b", species.name),
      h("span.cr-types", species.types.map(typeChip)),
      moves.length > 0 && h("small", moves.slice(0, MOVES_SHOWN).join(", "), moves.length > MOVES_SHOWN && "…"),
    );
  }

  function drawEditor() {
    const { members } = team;
    const species = named(dex.species, members[editing]?.species);
    if (!species) return fill(editor, h("p.cr-editor.muted", t("creatures.builder.empty", { count: size })));
    const look = { iconOnly: true, small: true };
    const tools = h(
      "div.row",
      button(t("creatures.builder.earlier"), () => shift(-1), { ...look, icon: "back", disabled: editing === 0 }),
      button(t("creatures.builder.later"), () => shift(1), {
        ...look,
        icon: "next",
        disabled: editing === members.length - 1,
      }),
      button(t("creatures.builder.remove"), () => update({ members: members.toSpliced(editing, 1) }), {
        ...look,
        icon: "trash",
      }),
    );
    /** @param {Partial<Member>} change */
    const edit = (change) => update({ members: members.with(editing, { ...members[editing], ...change }) });
    fill(editor, memberEditor(dex, species, members[editing], edit, tools));
  }

  function draw() {
    const found = search(dex, sought.value);
    const kept = saved.find(({ name }) => name === team.name);
    fill(lineUp, Array.from({ length: size }, (_, place) => slot(place)));
    fill(roster, found.length ? found.map(offer) : h("p.muted", t("creatures.builder.nothing-found")));
    fill(
      keeping,
      button(t("creatures.builder.random"), () => update({ members: randomMembers(dex, size) }, 0), { icon: "redo" }),
      button(t("creatures.import"), () => importDialog(call, limits, take), { icon: "upload" }),
      button(t("creatures.export"), () => exportDialog(team), { icon: "download", disabled: !team.members.length }),
      button(t("creatures.builder.save"), save, { icon: "star", disabled: !team.members.length }),
      kept && button(t("creatures.builder.delete", { name: kept.name }), async () => {
        await call("content.delete", { content: kept.id });
        await refresh();
      }, { icon: "trash", iconOnly: true }),
    );
    drawEditor();
  }

  draw();
  refresh();
  return h(
    "div.cr-builder",
    { "data-items": !!dex.items },
    h(
      "div.cr-toolbar",
      field(t("creatures.builder.trainer"), trainerName),
      field(t("creatures.builder.name"), teamName),
      list.element,
      keeping,
    ),
    lineUp,
    notes,
    h("div.cr-columns", h("div.stack.tight", field(t("creatures.builder.search"), sought), roster), editor),
  );
}
