// Teams outside a battle: drawing one, matching one to a generation, and those that the player has saved.

/** @import { Call } from "warren/contract.d.ts" */
/** @import { Dex, Member, SpeciesCard, Team } from "./creatures.d.ts" */
import { textFile } from "warren/kit.js";

/**
 * A name without its case, accents, spaces and hyphens, as the server compares it.
 * @param {string} name
 */
export const fold = (name) => name.normalize("NFKD").replace(/[\p{M}\s_-]/gu, "").toLowerCase();

/**
 * @template {{ name: string }} T
 * @param {T[]} things
 * @param {string | null | undefined} name As a person may have typed it in a file.
 */
export const named = (things, name) => things.find((it) => fold(it.name) === fold(name ?? ""));

/**
 * A member with everything spelled out. What the generation does not offer gives way to what it suggests.
 * @param {Dex} dex
 * @param {SpeciesCard} species
 * @param {Partial<Member>} [wanted]
 * @returns {Member}
 */
export function completeMember(dex, species, wanted = {}) {
  const offered = species.learns.map((id) => dex.moves[id]);
  const moves = (wanted.moves ?? []).flatMap((name) => named(offered, name)?.name ?? []);
  return {
    species: species.name,
    ability: (named(species.abilities, wanted.ability) ?? species.abilities[0]).name,
    item: named(dex.items ?? [], wanted.item)?.name,
    gender: species.genders.find((gender) => gender === wanted.gender) ?? species.genders[0],
    moves: moves.length ? moves : species.moves.map((id) => dex.moves[id].name),
  };
}

/**
 * The members of a team that this generation has.
 * @param {Dex} dex
 * @param {Team} team
 */
export const adapt = (dex, team) =>
  (team.members ?? []).flatMap((member) => {
    const species = named(dex.species, member.species);
    return species ? [completeMember(dex, species, member)] : [];
  });

/** @type {<T>(things: T[]) => T} */
const anyOf = (things) => things[Math.floor(Math.random() * things.length)];

/**
 * @param {Dex} dex
 * @param {number} size
 */
export function randomMembers(dex, size) {
  const pool = [...dex.species];
  return Array.from({ length: Math.min(size, pool.length) }, () => {
    const [species] = pool.splice(Math.floor(Math.random() * pool.length), 1);
    return completeMember(dex, species, {
      ability: anyOf(species.abilities).name,
      item: dex.items && anyOf(dex.items).name,
    });
  });
}

/** @param {Call} call */
export const savedTeams = async (call) => (await call("content.list", { kind: "team" })).items;

/**
 * @param {Call} call
 * @param {string} content
 */
export const loadTeam = async (call, content) =>
  /** @type {{ team: Team }} */ ((await call("content.get", { content })).summary).team;

/**
 * Saves a team in place of any of the same name, which goes only once the new one is safe.
 * @param {Call} call
 * @param {Team & { name: string }} team
 * @param {string} [basis] The id of the uploaded generation that it is for.
 */
export async function saveTeam(call, team, basis) {
  const files = [await textFile("team.json", JSON.stringify(team))];
  const { item } = await call("content.upload", { kind: "team", name: team.name, files, basis, save: true });
  const older = (await savedTeams(call)).filter(({ id, name }) => name === item.name && id !== item.id);
  await Promise.all(older.map(({ id }) => call("content.delete", { content: id })));
}
