// What the player is pointing at and about to do. Whatever is offered here, the server has said is possible.

/** @import { MatchContext, Moment } from "warren/contract.d.ts" */
/** @import { Action, Details, Forecast, Position, Query, Run, Stand, Troop, View } from "./tactics.d.ts" */
/** @import { Types } from "./game.js" */
import { confirm, t } from "warren/kit.js";
import { keyOf, nameOf, same } from "./ground.js";
import { askService } from "./queries.js";

/** @typedef {{ stand: Stand, forecast: Forecast, target: Troop }} Shot */

/** A press that was made before its marks came counts for this long. After a lost connection it would be a surprise. */
const EARLY_PRESS_MS = 1500;

export class Orders {
  /** The cell under the pointer, or the keyboard's cursor. @type {Position | undefined} */
  cursor;
  /** The key of the selected troop. @type {string | undefined} */
  selected;
  /** Where the selected troop can stop, if it is its turn. @type {Stand[]} */
  stands = [];
  /** The selected troop, as the army service has it. @type {Details | undefined} */
  details;
  /** Where the selected enemy could strike, or else the whole enemy side if that is asked for. @type {Run[]} */
  threat = [];
  showsThreat = false;

  /** @type {Map<string, Troop>} */
  #occupants = new Map();
  /** Counts rounds of questions, so that a late answer is dropped. */
  #asked = 0;
  /** @type {Promise<unknown>} */
  #answered = Promise.resolve();
  /** @type {Promise<unknown>} */
  #queue = Promise.resolve();
  #context;
  #onChange;

  /**
   * @param {MatchContext<Types>} context
   * @param {View} view
   * @param {Moment<Types>} moment
   * @param {() => void} onChange
   */
  constructor(context, view, moment, onChange) {
    this.#context = context;
    this.#onChange = onChange;
    this.view = view;
    this.moment = moment;
  }

  /**
   * @param {View} view
   * @param {Moment<Types>} moment
   */
  follow(view, moment) {
    const newTurn = view.turn !== this.view.turn || view.round !== this.view.round;
    [this.view, this.moment] = [view, moment];
    this.#occupants = new Map(Object.values(view.troops).map((troop) => [nameOf(troop.at), troop]));
    this.select(newTurn ? undefined : this.troop);
  }

  get troop() {
    return this.selected ? this.view.troops[this.selected] : undefined;
  }

  /** Whether the rules can be asked about this moment. */
  get live() {
    return !this.#context.replay && !this.moment.progress.result;
  }

  /** The seat whose threats matter: the player's enemy, or for a spectator whoever waits. */
  get enemy() {
    return 1 - (this.moment.seat ?? this.view.turn);
  }

  /** Whether the selected troop takes orders from this device now. */
  get commanding() {
    return this.moment.canAct && this.stands.length > 0;
  }

  /** The troops whose turn it is and that have done nothing yet, in reading order. */
  get ready() {
    const { troops, turn, acted } = this.view;
    const ready = Object.values(troops).filter((troop) => troop.seat === turn && !acted?.[keyOf(troop)]);
    return ready.sort((a, b) => a.at.y - b.at.y || a.at.x - b.at.x);
  }

  /** @param {Position | undefined} at */
  occupant(at) {
    return at && this.#occupants.get(nameOf(at));
  }

  /** @param {Position | undefined} at */
  standAt(at) {
    return this.stands.find((stand) => same(stand.at, at));
  }

  /**
   * The best shot at each enemy from some stands: of equals, the one with the shortest way there.
   * @param {Stand[]} stands
   */
  shots(stands = this.stands) {
    /** @type {Map<string, Shot>} */
    const best = new Map();
    const merit = (/** @type {Forecast} */ it) => it.own_life - it.target_life;
    for (const stand of stands) {
      for (const forecast of stand.targets) {
        const key = keyOf({ seat: 1 - this.view.turn, id: forecast.target });
        const [target, rival] = [this.view.troops[key], best.get(key)];
        if (target && (!rival || merit(forecast) > merit(rival.forecast))) best.set(key, { stand, forecast, target });
      }
    }
    return [...best.values()];
  }

  /** The shot at the enemy under the cursor. */
  get aim() {
    return this.shots().find((shot) => same(shot.target.at, this.cursor));
  }

  /** @param {Position | undefined} at */
  point(at) {
    if (at === this.cursor || same(at, this.cursor)) return;
    this.cursor = at;
    this.#onChange();
  }

  /** @param {Troop | undefined} troop */
  select(troop) {
    const wasWhole = this.showsThreat && this.troop?.seat !== 1 - this.view.turn;
    this.selected = troop && keyOf(troop);
    [this.stands, this.details] = [[], undefined];
    // The whole side's threat stays until its next answer, or it would blink at every move.
    if (!wasWhole || !this.live) this.threat = [];
    this.#answered = this.#ask(troop);
    this.#onChange();
  }

  toggleThreat() {
    this.showsThreat = !this.showsThreat;
    this.select(this.troop);
  }

  /**
   * Does what pressing a cell means: attack, move, select or let go.
   * @param {Position} at
   * @param {boolean} pointedFirst Whether the player has seen the forecast. A finger has not, at its first tap.
   */
  press(at, pointedFirst) {
    const [seen, pressedAt] = [this.stands, performance.now()];
    this.#inOrder(async () => {
      this.point(at);
      const meant = seen === this.stands || performance.now() - pressedAt < EARLY_PRESS_MS;
      const [troop, aim, stand, other] = [this.troop, this.aim, this.standAt(at), this.occupant(at)];
      if (troop && this.commanding && aim) {
        if (meant && pointedFirst) await this.#attack(troop, aim);
      } else if (troop && this.commanding && stand?.path.length) {
        if (meant && (pointedFirst || !this.view.limits.moves_stand)) await this.#move(troop, stand);
      } else {
        this.select(other === troop ? undefined : other);
      }
    });
  }

  /** @param {Action} action */
  give(action) {
    this.#inOrder(async () => {
      if (!this.moment.canAct) return;
      const undone = this.view.take_back;
      const again = action.type === "take-back" && undone !== undefined && undone !== null;
      this.select(undefined);
      if (await this.#context.send(action) && again) {
        this.select(this.view.troops[keyOf({ seat: this.view.turn, id: undone })]);
      }
    });
  }

  /** Asks first if no troop has done anything, which is more often a slip than a plan. */
  endTurn() {
    this.#inOrder(async () => {
      if (!this.moment.canAct) return;
      const { acted = {}, round, turn } = this.view;
      const sure = Object.keys(acted).length > 0 ||
        await confirm(t("tactics.untouched.title"), t("tactics.untouched.text"), t("tactics.act.end"));
      // The clock may have ended that turn meanwhile.
      if (sure && this.view.round === round && this.view.turn === turn) this.give({ type: "end" });
    });
  }

  /** Quick presses are taken in order, each once the answers to the last have come. @param {() => Promise<void>} deed */
  #inOrder(deed) {
    this.#queue = this.#queue.then(async () => {
      for (let answered; answered !== this.#answered;) await (answered = this.#answered);
      await deed();
    }).catch(reportError);
  }

  /**
   * @param {Troop} troop
   * @param {Stand} stand
   */
  async #move(troop, stand) {
    this.select(undefined);
    const moved = await this.#context.send({ type: "move", troop: troop.id, to: stand.at });
    if (moved && stand.targets.length) this.select(this.view.troops[keyOf(troop)]);
  }

  /**
   * @param {Troop} troop
   * @param {Shot} shot
   */
  async #attack(troop, { stand, target }) {
    const { send } = this.#context;
    this.select(undefined);
    if (stand.path.length && !await send({ type: "move", troop: troop.id, to: stand.at })) return;
    await send({ type: "attack", troop: troop.id, target: target.id });
  }

  /**
   * Resolves once it is known where the troop can go.
   * @param {Troop | undefined} troop
   */
  #ask(troop) {
    const round = ++this.#asked;
    /** @param {Query} query */
    const ask = async (query) => {
      // A troop may fall while a question about it is on its way. The update that tells of it asks afresh.
      const asking = query.type === "troop" ? askService(this.#context, "army.query", query) : this.#context.ask(query);
      const answer = await asking.catch(() => undefined);
      if (round !== this.#asked) return;
      if (answer?.type === "troop") this.details = answer.troop;
      if (answer?.type === "reach") this.stands = answer.stands;
      if (answer?.type === "threat") this.threat = answer.runs;
      this.#onChange();
    };
    const waits = troop && troop.seat !== this.view.turn;
    if (troop) ask({ type: "troop", seat: troop.seat, id: troop.id });
    if (this.live && waits) ask({ type: "threat", seat: troop.seat, id: troop.id });
    else if (this.live && this.showsThreat) ask({ type: "threat", seat: this.enemy });
    return this.live && troop && !waits ? ask({ type: "reach", seat: troop.seat, id: troop.id }) : Promise.resolve();
  }
}
