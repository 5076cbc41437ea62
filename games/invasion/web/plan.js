// What the player is about to do: the territories picked so far, and what the server says of them.

/** @import { MatchContext } from "warren/contract.d.ts" */
/** @import { Answer, Event, View } from "./invasion.d.ts" */
/** @import { Mark } from "./map.js" */
/** @import { Types } from "./common.js" */
import { percent } from "./common.js";

export class Plan {
  /** @type {"attack" | "fortify"} */
  mode = "attack";
  /** @type {number | null} */
  from = null;
  /** @type {number | null} */
  to = null;
  /** @type {Extract<Answer, { type: "moves" }> | null} What the armies in `from` can do. */
  moves = null;
  /** @type {Extract<Answer, { type: "odds" }> | null} The odds against `to`. */
  odds = null;
  /** The armies that an assault keeps back. */
  keep = 1;
  /** The armies that would fortify. */
  armies = 1;
  /** Which of the sets in hand would be traded. */
  set = 0;
  /** The armies that each pick places. */
  handful = 1;
  /** The reserve, less what has been sent and is not in the view yet. */
  #unsent = Infinity;
  /** Counts questions, so that a late answer is dropped. */
  #asked = 0;
  /** @type {{ view: View, seat: number } | null} Null while the player cannot act. */
  #turn = null;
  #context;
  #changed;

  /**
   * @param {MatchContext<Types>} context
   * @param {() => void} changed
   */
  constructor(context, changed) {
    this.#context = context;
    this.#changed = changed;
  }

  /**
   * Carries the plan over to a new view, as far as it still makes sense.
   * @param {View} view
   * @param {Event[]} events
   * @param {number | null} seat Who can act now.
   */
  follow(view, events, seat) {
    const [before, { phase, round, turn }] = [this.#turn, view.play];
    this.#turn = seat === null ? null : { view, seat };
    const sameStep = before?.seat === seat && before.view.play.phase === phase && before.view.play.round === round;
    if (!sameStep || events.some(({ type }) => type === "traded")) [this.#unsent, this.set] = [Infinity, 0];
    const fighting = phase === "attack" || phase === "defend" || phase === "move-in";
    if (!fighting || events.some(({ type }) => type === "turn-began") || !this.#context.seats.includes(turn ?? -1)) {
      Object.assign(this, { mode: "attack", from: null, to: null });
    }
    const conquered = this.mode === "attack" && this.to !== null && view.holdings[this.to]?.owner === turn
      ? this.to
      : null;
    const followed = events.some((event) => event.type === "moved-in" && event.armies > 0);
    return followed && conquered !== null ? this.#choose(conquered, null) : this.#consult(conquered);
  }

  /** @param {number} id */
  pick(id) {
    if (!this.#turn) return;
    const { view, seat } = this.#turn;
    const own = view.holdings[id]?.owner === seat;
    if (view.play.phase === "placement" || view.play.phase === "reinforce") return own && this.#place(id, view, seat);
    if (view.play.phase !== "attack") return;
    if (id === this.from) return this.#choose(null, null);
    if (this.#ends().includes(id)) return this.#choose(this.from, id);
    if (own) return this.#choose(id, null);
    if (this.mode === "attack") return this.#choose(strongestBeside(view, seat, id), id);
  }

  /** Takes back the last pick. */
  back() {
    if (!this.#turn) return;
    if (this.from === null) return this.switchTo("attack");
    return this.#choose(this.to === null ? null : this.from, null);
  }

  /** @param {Plan["mode"]} mode */
  switchTo(mode) {
    this.mode = mode;
    return this.#choose(null, null);
  }

  offerNextSet() {
    this.set++;
    this.#changed();
  }

  /** @param {number} keep */
  keepBack(keep) {
    this.keep = keep;
    return this.#consult(null);
  }

  /**
   * The path that fortifying would take, or nothing.
   * @param {number | null} to
   */
  pathTo(to) {
    const before = new Map(this.mode === "fortify" ? this.moves?.routes.map(({ to, via }) => [to, via]) : []);
    const path = to === null ? [] : [to];
    for (let via = before.get(path[0]); via !== undefined; via = before.get(via)) path.unshift(via);
    return path;
  }

  marks() {
    /** @type {Map<number, Mark>} */
    const marks = new Map();
    if (!this.#turn) return marks;
    const { view: { holdings, play: { phase, battle, players } }, seat } = this.#turn;
    if (battle) return marks.set(battle.from, { role: "source" }).set(battle.to, { role: "aim" });
    if (phase === "reinforce" && players[seat].hand?.full) return marks;
    if (this.from === null) {
      const open = Object.entries(holdings).filter(([, it]) =>
        it.owner === seat && (phase !== "attack" || it.armies > 1)
      );
      for (const [id] of open) marks.set(Number(id), { role: "open" });
      return marks;
    }
    if (this.mode === "fortify") this.#ends().forEach((to) => marks.set(to, { role: to === this.to ? "aim" : "open" }));
    for (const { to, chance } of this.mode === "attack" && this.moves ? this.moves.targets : []) {
      marks.set(to, { role: to === this.to ? "aim" : "target", note: percent(chance.win) });
    }
    return marks.set(this.from, { role: "source" });
  }

  /** Where the picked armies can go. */
  #ends() {
    return (this.mode === "attack" ? this.moves?.targets : this.moves?.routes)?.map(({ to }) => to) ?? [];
  }

  /** @type {(territory: number, view: View, seat: number) => Promise<void>} */
  #place = async (territory, view, seat) => {
    const left = Math.min(this.#unsent, view.play.players[seat].reserve);
    const armies = Math.min(left, this.handful);
    if (!armies) return;
    this.#unsent = left - armies;
    if (!await this.#context.send({ type: "place", territory, armies })) this.#unsent = Infinity;
  };

  /**
   * @param {number | null} from
   * @param {number | null} to
   */
  #choose(from, to) {
    if (from !== this.from) this.moves = null;
    Object.assign(this, { from, to: from === null ? null : to, odds: null, keep: 1, armies: Infinity });
    return this.#consult(null);
  }

  /**
   * Asks what the picked armies can do, and drops any pick that has become impossible.
   * @param {number | null} fallback Picked instead if `from` has nothing left to attack.
   * @returns {Promise<void>}
   */
  async #consult(fallback) {
    const [asked, from] = [++this.#asked, this.from];
    if (from === null || this.#turn?.view.play.phase !== "attack") {
      this.moves = this.odds = null;
      return this.#changed();
    }
    // A refusal means that the match has moved on, and the update that says so is on its way.
    const ask = (/** @type {Types["Query"]} */ query) => this.#context.ask(query).catch(() => null);
    const moves = await ask({ type: "moves", from });
    if (asked !== this.#asked) return;
    this.moves = moves?.type === "moves" ? moves : null;
    const spare = this.moves?.spare ?? 0;
    if (!spare || (fallback !== null && !this.#ends().length)) return this.#choose(fallback, null);
    if (this.to !== null && !this.#ends().includes(this.to)) this.to = null;
    [this.keep, this.armies] = [Math.min(this.keep, spare), Math.min(this.armies, spare)];
    const to = this.mode === "attack" ? this.to : null;
    const odds = to === null ? null : await ask({ type: "odds", from, to, keep: this.keep });
    if (asked !== this.#asked) return;
    this.odds = odds?.type === "odds" ? odds : null;
    this.#changed();
  }
}

/**
 * The likeliest place to attack from, for a player who picks the enemy first.
 * @param {View} view
 * @param {number} seat
 * @param {number} target
 */
function strongestBeside({ board, holdings }, seat, target) {
  const beside = [...board.territories.keys()].filter((id) =>
    holdings[id].owner === seat && board.territories[id].neighbours.includes(target)
  );
  return beside.sort((a, b) => holdings[b].armies - holdings[a].armies).at(0) ?? null;
}
