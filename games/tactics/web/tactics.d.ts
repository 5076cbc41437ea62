// deno-fmt-ignore-file
// Generated from the Rust types by `./dev docs`. Do not edit.

/** An order. `troop` is always one of the sender's own, and `target` one of the enemy's. */
export type Action =
  /** Moves a ready troop, which may still attack or wait. Its own cell is a move of no steps. */
  | { type: "move"; to: Position; troop: TroopId }
  /** Strikes an enemy in range, and spends the troop. */
  | { type: "attack"; target: TroopId; troop: TroopId }
  /** Spends a troop without attacking. */
  | { type: "wait"; troop: TroopId }
  /** Undoes the last move, if nothing else has happened since. */
  | { type: "take-back" }
  /** Ends the turn. */
  | { type: "end" }
  /** Offers a draw, in anyone's turn. It stands until it is answered or the other player ends a turn. */
  | { type: "offer-draw" }
  /** Accepts the other player's offer. */
  | { type: "accept-draw" }
  /** Turns down the other player's offer. */
  | { type: "decline-draw" };

/** The answer to the query of the same type. */
export type Answer =
  | {
    type: "terrain";
    ground: Sheet;
    /** The numbers of all the map's layers, lowest first. */
    layers: number[];
  }
  | {
    type: "visits";
    /** By y, then x. */
    visits: Visit[];
  }
  | {
    type: "troops";
    /** The first seat's tree in pre-order, then the second's. */
    troops: Details[];
  }
  | { type: "troop"; troop: Details }
  | {
    type: "reach";
    /** Nearest first, beginning with its own cell. Only that once it has moved, and none once it is spent. */
    stands: Stand[];
  }
  | {
    type: "threat";
    /** By y, then x. Troops in the way are not counted, since they may yet move or fall. */
    runs: Run[];
  };

/** An army before the match. */
export interface Army {
  /** The name of its file. */
  name: string;
  /** In file order. */
  troops: Recruit[];
}

/** One damage calculation: `attack × life / full_life × (100 + bonus) / 100`, rounded as the readings say. */
export interface Blow {
  /** The striker's attack. */
  attack: number;
  /** In percent. */
  bonus: number;
  /** The result, which may be more than the target has left. */
  damage: Points;
  /** The striker's life at the start. */
  full_life: number;
  /** The striker's life as it strikes. */
  life: Points;
  /** The terrain that gave the bonus; absent for a hole. */
  terrain?: Terrain | null;
}

/** Whose cell gives a strike its bonus. */
export type BonusOf = "striker" | "target";

/** All that a node of an army's tree holds. */
export interface Details {
  /** Damage at full life, before the terrain's bonus. */
  attack: number;
  /** Life at the start. */
  full_life: number;
  id: TroopId;
  kind: Kind;
  life: Points;
  /** The most steps in one move. */
  movement: number;
  /** How far it strikes. */
  range: number;
  seat: Seat;
  x: number;
  y: number;
}

/** Which cells are one step apart, for moving and for range alike. */
export type Directions = "four" | "eight";

/** Something that happened, with its outcome. */
export type Event =
  /** All of this seat's troops are ready. Rounds count from 1. */
  | { type: "turn-started"; round: number; seat: Seat }
  /** A troop moved. */
  | { type: "moved" } & March
  /** This move was undone: the troop is ready again, where it stood. */
  | { type: "taken-back" } & March
  /** A troop was spent without attacking. */
  | { type: "waited"; troop: Piece }
  /** An attack, which spends the striker, or the counter-attack that answers one. */
  | {
    type: "struck";
    blow: Blow;
    /** Whether this is a defender striking back. */
    counter: boolean;
    /** The target's life afterwards. */
    life_left: Points;
    striker: Piece;
    target: Piece;
  }
  /** A troop left the map and its army's tree. */
  | { type: "destroyed"; troop: Piece }
  /** The turn's clock ran out. */
  | { type: "timed-out"; seat: Seat }
  /** This seat offers a draw. */
  | { type: "draw-offered"; seat: Seat }
  /** This seat turned the offer down. */
  | { type: "draw-declined"; seat: Seat }
  /** The match is over. */
  | { type: "ended" } & Outcome;

/** A box of cells. Both corners are inside it. */
export interface Extent {
  /** The bottom right corner. */
  max: Position;
  /** The top left corner. */
  min: Position;
}

/** The game's tables of figures, and its maps. */
export interface Facts {
  kinds: KindFacts[];
  /** In the order in which they are best taken. */
  lessons: ShippedLesson[];
  /** Smallest first. */
  maps: ShippedMap[];
  /** In the order of their levels. */
  terrains: TerrainFacts[];
}

/** What an attack will do. There is no chance in it. */
export interface Forecast {
  /** The bonus in that damage, in percent. */
  bonus: number;
  /** The damage of the counter-attack, or 0 if there is none. */
  counter: Points;
  damage: Points;
  /** The attacker's life afterwards. */
  own_life: Points;
  target: TroopId;
  /** The target's life afterwards. */
  target_life: Points;
}

/** What player 1 has to do. */
export type Goal =
  /** End any troop's move on the flag. */
  | { type: "reach"; at: Position }
  /** Destroy every enemy troop. */
  | { type: "rout" }
  /** Destroy every enemy troop, and lose none. */
  | { type: "rout-without-loss" };

/** Which node takes the place of a deleted one that has two children. */
export type Heir = "successor" | "predecessor";

/** A piece of advice, and when to give it. */
export interface Hint {
  /** Its words are the web view's text `tactics.lesson.LESSON.SAY`. */
  say: string;
  when?: Situation;
}

/** What a troop is. */
export type Kind = "infantry" | "mech" | "recon" | "tank" | "megatank" | "artillery";

/** One kind of troop. */
export interface KindFacts {
  /** Damage at full life, before the terrain's bonus. */
  attack: number;
  /** The terrain that it may step on. */
  enters: Terrain[];
  /** Life at the start. */
  full_life: number;
  kind: Kind;
  /** The most steps in one move. */
  movement: number;
  /** How far it strikes. */
  range: number;
}

/** What makes a match a lesson. */
export interface Lesson {
  goal: Goal;
  /** What the option `lesson` calls it. */
  name: string;
  opponent: Opponent;
  /** In how many turns a player who has understood it meets the goal. */
  par: number;
}

/** What keeps a match moving. The default is a script's: no limit at all. */
export interface Limits {
  /** The match ends after this many rounds. A round is a turn of each player. */
  max_rounds?: number | null;
  /** Whether a move stands once it is made, with no taking back. */
  moves_stand: boolean;
  /** The match ends after this many rounds in a row without damage. */
  quiet_rounds?: number | null;
  /** How long a player has for a whole turn. */
  turn_seconds?: number | null;
}

/** One move. */
export interface March {
  /** Each cell stepped on, ending where it stops. Empty for a move of no steps. */
  path: Position[];
  /** The troop, at the cell that it moves from. */
  troop: Piece;
}

/** How a bot of any level plays player 2. It leaves nothing to chance, so the same orders always get the same reply. */
export type Opponent =
  /** Its troops never move, and attack what is in range. */
  | "hold"
  /** They move only to attack. */
  | "guard"
  /** They attack if they can, and otherwise head for the player's. */
  | "advance";

/** What the host of a table may choose. Files go in the content slots `battlefield`, `map`, `army1` and `army2`. */
export interface Options {
  /** The name of a lesson, which the first seat takes. It goes with no other option, and with no files. */
  lesson?: string | null;
  /** The name of a shipped map, which brings its armies. Without one, or a map file, it is drawn by lot. */
  map?: string | null;
  /** After how many rounds total life decides, up to 10,000. A rated match has 60 unless this is set. */
  max_rounds?: number | null;
  /** Whether total life decides after 30 rounds without damage. Always in a rated match. */
  quiet_limit?: boolean;
  /** A rated match always has the usual readings. */
  readings?: Readings;
  /** Whether a move may be taken back. Never in a rated match. */
  take_back?: boolean;
  /**
   * How long a player has for a turn, from 10 seconds to a week. A rated match has 180 unless this is set. By the
   * day it is not used.
   */
  turn_seconds?: number | null;
}

/** How a match ended. */
export interface Outcome {
  verdict: Verdict;
  /** Absent in a draw. */
  winner?: Seat | null;
}

/** A troop, and where it stood when something began to happen. */
export interface Piece { at: Position; id: TroopId; kind: Kind; seat: Seat }

/** Life or damage: a whole number, or with the rounding `exact`, one of up to six decimals. */
export type Points = number;

/** A cell, as its file numbers it. Positions are ordered by y, then x. */
export interface Position {
  /** Grows rightwards. */
  x: number;
  /** Grows downwards. */
  y: number;
}

/**
 * A question about a match. The match answers all of them; map-store also answers `terrain` and `visits`, and army
 * `troops` and `troop`.
 */
export type Query =
  /** The terrain of one layer, or without one, of all layers merged. */
  | { type: "terrain"; layer?: number | null }
  /** The visit counters above 0. */
  | { type: "visits" }
  /** A seat's troops, or without one, those of both. */
  | { type: "troops"; seat?: Seat | null }
  /** One troop. */
  | { type: "troop"; id: TroopId; seat: Seat }
  /** What a troop can still do in this turn, or if it is not its turn, what it could do were it ready. */
  | { type: "reach"; id: TroopId; seat: Seat }
  /** Where a troop could strike in its next turn, or without an id, where any troop of the seat could. */
  | { type: "threat"; id?: TroopId | null; seat: Seat };

/** Which cells within its range a troop can strike: all around it, or only those in its own row or column. */
export type Reach = "around" | "straight";

/** How a match reads what the specification leaves open. */
export interface Readings {
  bonus?: BonusOf;
  deletion?: Heir;
  directions?: Directions;
  /** Left out when it is `around`. */
  range?: Reach;
  rounding?: Rounding;
  visits?: Visits;
}

/** One line of an army file. */
export interface Recruit {
  id: TroopId;
  kind: Kind;
  /** Where its file gives it, counted from 1. */
  line?: number | null;
  x: number;
  y: number;
}

/**
 * How damage becomes a whole number, which is at least 1. To the nearest, a half goes up. `exact` keeps six decimals
 * instead, so that life has fractions.
 */
export type Rounding = "down" | "nearest" | "up" | "exact";

/** Cells side by side in one row. */
export interface Run {
  /** The leftmost cell. */
  from: Position;
  length: number;
}

/** A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1". */
export type Seat = number;

/** The terrain of a box of cells, written compactly. */
export interface Sheet {
  /** The box that the rows cover. */
  extent: Extent;
  /** From the top, a character for each cell: `0` water, `1` grass, `2` forest, `3` road, `4` mountain, `.` a hole. */
  rows: string[];
}

/** A lesson that comes with the game, with enough to draw it and to guide its player. */
export interface ShippedLesson {
  /** In seat order. */
  armies: Army[];
  goal: Goal;
  ground: Sheet;
  /** The first that fits is shown. */
  hints: Hint[];
  /** What the option `lesson` calls it. */
  name: string;
  opponent: Opponent;
  /** In how many turns a player who has understood it meets the goal. */
  par: number;
}

/** A map that comes with the game, with enough to draw it. */
export interface ShippedMap {
  /** In seat order. */
  armies: Army[];
  ground: Sheet;
  /** What the option `map` calls it. */
  name: string;
}

/** A moment of the player's turn. What is left out may be anything. */
export interface Situation {
  /** How many of the player's troops have done something in this turn. */
  acted?: number | null;
  /** How many enemy troops are left. */
  enemies?: number | null;
  /** The selected troop, as `seat:id`. */
  selected?: string | null;
  /** Counted from 1. */
  turn?: number | null;
}

/** How far a troop has got in its turn, once it is no longer ready. */
export type Stage =
  /** It may still attack or wait. */
  | "moved"
  /** It can do no more. */
  | "spent";

/** A cell where a troop may stop. */
export interface Stand {
  at: Position;
  /** Each cell stepped on, ending with this one. Empty for the troop's own cell. */
  path: Position[];
  /** Whom it can attack from here. */
  targets: Forecast[];
}

/** The ground of one cell. */
export type Terrain = "water" | "grass" | "forest" | "road" | "mountain";

/** One terrain. */
export interface TerrainFacts {
  /** What it adds to an attack, in percent. */
  bonus: number;
  terrain: Terrain;
}

/** A living troop. */
export interface Troop { at: Position; id: TroopId; kind: Kind; life: Points; seat: Seat }

/** A troop's id within its army: a whole number, or a short word. */
export type TroopId = number | string;

/** What decided a match. */
export type Verdict =
  /** The loser has no troops. */
  | "rout"
  /** The last round was played, and total life decided. */
  | "round-limit"
  /** Too many rounds passed without damage, and total life decided. */
  | "quiet"
  /** The loser left. */
  | "resignation"
  /** The players agreed a draw. */
  | "agreement"
  /** In a lesson, player 1 reached the flag. */
  | "goal-met"
  /** In a lesson, player 1 ran out of rounds, or lost a troop that had to be kept. */
  | "goal-missed";

/** The whole match. It is the same for every viewer. */
export interface View {
  /** The troops of this turn that are no longer ready, under the same keys. */
  acted?: { [key: string]: Stage };
  /** Who has offered a draw that still stands. */
  draw_offer?: Seat | null;
  /** The terrain that shows. */
  ground: Sheet;
  /** The numbers of the map's layers, lowest first. */
  layers: number[];
  /** Present if the match is a lesson. Its player's turns are the rounds. */
  lesson?: Lesson | null;
  limits: Limits;
  /** The map's name. */
  map: string;
  /** For each seat, whether it may offer a draw now. */
  may_offer_draw: boolean[];
  /** Present once the rules have ended the match. */
  outcome?: Outcome | null;
  /** Whole rounds since the last damage. */
  quiet_rounds: number;
  readings: Readings;
  /** Counted from 1. */
  round: number;
  /** The troop whose move can still be taken back. */
  take_back?: TroopId | null;
  /** The living troops, each under `seat:id`, such as `0:5`. */
  troops: { [key: string]: Troop };
  /** Whose turn it is. */
  turn: Seat;
}

/** How often troops have been at a position. */
export interface Visit { count: number; x: number; y: number }

/** Which cells a move counts a visit to: the one where it stops, or also those that it passes through. */
export type Visits = "stopping" | "passing";
