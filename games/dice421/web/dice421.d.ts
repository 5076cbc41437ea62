// deno-fmt-ignore-file
// Generated from the Rust types by `./dev docs`. Do not edit.

/** What the active player may do. */
export type Action =
  /** The first throw of a turn, with all three dice. */
  | { type: "roll" }
  /** Throws again the dice that are not kept; at least one. */
  | {
    type: "reroll";
    /** For each die, in the order in which they lie, whether it stays. */
    keep: boolean[];
  }
  /** Ends the turn with the dice as they lie. */
  | { type: "stand" };

/** The answer to the query of the same type. */
export type Answer =
  /** Every round so far, in order. */
  | { type: "history"; rounds: Round[] }
  /** Counts among the equally likely ways in which the throw can fall. */
  | {
    type: "odds";
    /** Those that beat the dice as they lie. */
    better: number;
    /** Those that make 421. */
    four_two_one: number;
    /** Those that beat everyone who has played this round; absent for the starter. */
    lead?: number | null;
    /** How many ways there are: 6, 36 or 216, or 1 if all three dice are kept. */
    ways: number;
  };

/** Why a player gets tokens. */
export type Cause =
  /** They rolled 221 in the charge. */
  | "nenette"
  /** They were the worst of the round. */
  | "lost";

/** Three dice, whatever their order, and their worth. */
export interface Combination {
  /** The faces, highest first. */
  faces: number[];
  /** Its family. */
  kind: Kind;
  /** From 1, the best, to 56. */
  rank: number;
  /** How many tokens move when it is the best of a round. */
  tokens: number;
}

/** Why a match ended. */
export type Ending =
  /** The game's own goal was reached. */
  | "goal"
  /** A limit of turns or time ran out. */
  | "limit"
  /** Too many players left. */
  | "resignation"
  /** The players agreed a draw. */
  | "agreement"
  /** The server closed it. Nobody won. */
  | "closed";

/** Something that happened. Everyone is told of everything. */
export type Event =
  /** Every token is back in the pot. Games are numbered from 1. */
  | { type: "game-began"; game: number; pot: number }
  /** Rounds are numbered from 1 in each phase. */
  | { type: "round-began"; phase: Phase; round: number }
  /** `throws` is how often the seat must roll; the starter of a discharge round chooses, and has none. */
  | { type: "turn-began"; seat: Seat; throws?: number | null }
  /** The seat's time is up, and the rest of its turn is played for it. */
  | { type: "timed-out"; seat: Seat }
  /** Dice were thrown. */
  | { type: "rolled" } & Throw
  /** The seat keeps its dice, with throws to spare. */
  | { type: "stood"; seat: Seat }
  /** Some players rolled one die each. */
  | { type: "tie-broken" } & TieBreak
  /** The round has its best and its worst. */
  | { type: "judged" } & Verdict
  /** Tokens changed hands. */
  | { type: "paid" } & Payment
  /** These seats have no tokens at the end of a discharge round. */
  | { type: "game-won"; seats: Seat[] }
  /** The seat resigned. Its tokens are out of play, and its dice no longer count. */
  | { type: "left"; seat: Seat }
  /** The match is over. */
  | { type: "ended"; ending: Ending };

/** What is the same in every match. */
export interface Facts {
  /** All 56 combinations, best first. */
  combinations: Combination[];
  /** The most wins that a match may be played to. */
  max_wins: number;
  /** The tokens in the pot at the start. */
  pot: number;
}

/** The family that a combination belongs to. */
export type Kind =
  /** 421, the best of all. */
  | "four-two-one"
  /** 111. */
  | "three-aces"
  /** Two aces and another die. */
  | "two-aces"
  /** Three of a kind, other than aces. */
  | "triple"
  /** Three faces in a row. */
  | "run"
  /** Anything else. */
  | "plain"
  /** 221, the worst of all. */
  | "nenette";

/** What a host may choose. */
export interface Options {
  /**
   * Whether a turn has 30 seconds, as it does unless this is false. A rated match always has that clock, and one by
   * the day never does.
   */
  clocks?: boolean | null;
  /** Whether those who follow the starter may keep all three dice, instead of rolling exactly as often. */
  followers_may_stand?: boolean;
  /** The match goes to the first to win this many games. Two players always play a single game. */
  wins?: number;
}

/** Tokens on the move. */
export interface Payment {
  /** Why. */
  cause: Cause;
  /** Who gives them; absent for the pot. */
  from?: Seat | null;
  /** Who gets them. */
  to: Seat;
  /** How many; never 0. */
  tokens: number;
}

/** The two halves of a game. */
export type Phase =
  /** The pot is shared out. */
  | "charge"
  /** Players pass their tokens on. */
  | "discharge";

/** One player. */
export interface PlayerView {
  /** Their latest throw in this round. */
  hand?: Throw | null;
  /** Whether they have resigned. */
  left: boolean;
  /** The tokens that they hold. */
  tokens: number;
  /** The games that they have won. */
  wins: number;
}

/** What single dice are rolled for. */
export type Purpose =
  /** The highest starts the discharge. */
  | "start"
  /** The highest is the round's best. */
  | "best"
  /** The lowest is the round's worst. */
  | "worst";

/** What anyone may ask. */
export type Query =
  /** Every roll of the match. */
  | { type: "history" }
  /** How the active player's next throw may fall if these dice are kept. */
  | { type: "odds"; keep: boolean[] };

/** All that happened in one round. */
export interface Round {
  /** The game of the match that it belongs to, from 1. */
  game: number;
  /** Its number in that phase, from 1. */
  number: number;
  /** The tokens that moved. */
  payments: Payment[];
  /** Its phase. */
  phase: Phase;
  /** Every throw, in order. */
  throws: Throw[];
  /** Every roll of single dice, in order. */
  tie_breaks: TieBreak[];
  /** What each seat held afterwards. */
  tokens: number[];
  /** Its result, once it has one. */
  verdict?: Verdict | null;
}

/** A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1". */
export type Seat = number;

/** One throw of up to three dice. */
export interface Throw {
  /** What the dice make. */
  combination: Combination;
  /** All three dice afterwards. */
  dice: number[];
  /** Those that were not thrown. */
  kept: boolean[];
  /** Which throw of the turn this is, from 1. */
  number: number;
  /** Who threw. */
  seat: Seat;
}

/** One die each for some players. Those still level roll again, in another tie-break. */
export interface TieBreak {
  /** What it settles. */
  purpose: Purpose;
  /** The dice, in seat order. */
  tosses: Toss[];
}

/** One player's die in a tie-break. */
export interface Toss {
  /** The face. */
  die: number;
  /** Who rolled. */
  seat: Seat;
}

/** The turn being played. With no `hand` the only action is `roll`; with one, `reroll`, and perhaps `stand`. */
export interface TurnView {
  /** Their latest throw. */
  hand?: Throw | null;
  /** Whether `stand` is allowed now. */
  may_stand: boolean;
  /** Who is playing. */
  seat: Seat;
  /** How many throws the round asks for; absent for its starter, who sets that number. */
  throws?: number | null;
  /** How many more throws the turn can have; at least 1. */
  throws_left: number;
}

/** The result of a round. */
export interface Verdict {
  /** Who has the best combination. In the charge a tie for best changes nothing, and this is the first of them. */
  best: Seat;
  /** The best combination. */
  combination: Combination;
  /** Who lost. */
  worst: Seat;
}

/** The table as it stands. It does not grow with the match; the `history` query has the earlier rounds. */
export interface View {
  /** Whether the match is played by the day, when the first throw of each turn is made for its player. */
  by_the_day?: boolean;
  /** The game of the match being played, from 1. */
  game: number;
  /** The latest round to have been settled. */
  last?: Round | null;
  /** What the host chose. */
  options: Options;
  /** Its phase. */
  phase: Phase;
  /** One for each seat. */
  players: PlayerView[];
  /** The tokens in the pot. */
  pot: number;
  /** The round of that phase, from 1. */
  round: number;
  /** Who has the dice; absent once the match is over. */
  turn?: TurnView | null;
}
