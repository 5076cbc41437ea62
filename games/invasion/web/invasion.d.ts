// deno-fmt-ignore-file
// Generated from the Rust types by `./dev docs`. Do not edit.

/** What a player asks for. */
export type Action =
  /** Takes a free colour. */
  | { type: "choose-colour"; colour: Colour }
  /** Puts armies from the reserve on an own territory, at the start or as reinforcements. */
  | { type: "place"; armies: number; territory: TerritoryId }
  /** Spreads the rest of the reserve over the own territories that face an enemy, weakest first. */
  | { type: "spread" }
  /** Trades three cards for armies, while reinforcing. */
  | { type: "trade"; cards: Card[] }
  /** Rolls once across a border, with 1 to 3 armies. */
  | { type: "attack"; armies: number; from: TerritoryId; to: TerritoryId }
  /** Rolls with the most dice until `to` falls or `from` is down to `keep` armies. */
  | { type: "assault"; from: TerritoryId; keep: number; to: TerritoryId }
  /** Answers an attack with 1 or 2 dice. */
  | { type: "defend"; dice: number }
  /** Sends so many more armies, or 0, into the territory that has just been conquered. */
  | { type: "move-in"; armies: number }
  /** Moves armies through own territories, and ends the turn. */
  | { type: "fortify"; armies: number; from: TerritoryId; to: TerritoryId }
  /** Ends the turn without moving. */
  | { type: "end-turn" }
  /** Changes the standing order. Allowed at any time. */
  | { type: "set-defence"; defence: Defence };

/** The answer to the [`Query`] of the same name. */
export type Answer =
  /** Up to `spare` armies can fortify along `routes`, or attack `targets`. */
  | { type: "moves"; routes: Route[]; spare: number; targets: Target[] }
  /** The defender's standing order gives `blue` dice; one who will be asked is taken to choose the most. */
  | { type: "odds"; assault: Chance; blue: number; rolls: RollOdds[] };

/** An attack or an assault that has been ordered. */
export interface Battle {
  /** Whether it goes on after the first roll. */
  assault: boolean;
  /** Whose turn it is. */
  attacker: Seat;
  /** Who holds `to`. */
  defender: Seat;
  /** Where the attack comes from. */
  from: TerritoryId;
  /** The armies in `from` that take no part. */
  keep: number;
  /** What is attacked. */
  to: TerritoryId;
}

/** A board on which some territory can reach every other. */
export interface Board {
  /** The territories' shapes, if the board has any. */
  chart?: Chart | null;
  /** Its title. */
  name: string;
  /** Its regions, none of them empty. */
  regions: Region[];
  /** Its territories, at most 1,000. */
  territories: Territory[];
}

/** What a card shows. */
export type Card =
  | "infantry" | "cavalry" | "artillery"
  /** Stands for any other. */
  | "wild";

/** How likely an assault is to take its target. */
export interface Chance {
  /** False if the armies are so large that `win` is a close estimate. */
  exact: boolean;
  /** From 0 to 1. */
  win: number;
}

/** The shapes of a board's territories. Shapes that touch have a border; any other border is a sea lane. */
export interface Chart {
  /** Where each region's name is written. */
  captions: Point[];
  /** The width of a hexagon, in the units of the territories' positions. */
  cell: number;
  /** One character for each territory, in order. */
  marks: string;
  /**
   * Rows of hexagons with a point at the top, each a territory's mark or `.` for sea. Odd rows are shifted right
   * by half a cell.
   */
  rows: string[];
}

/** The colour of an army. */
export type Colour = "red" | "blue" | "green" | "yellow" | "purple" | "orange";

/** A player's standing order: how their territories defend. */
export type Defence =
  /** With as many dice as they can. */
  | "most"
  /** With one die. */
  | "one"
  /** The player is asked, once for each attack or assault. Not by the day. */
  | "ask";

/** How a player came to be out. */
export type Departure = "eliminated" | "resigned";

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

/** What happened. Everyone is told of everything but `card-drawn`. */
export type Event =
  /** The order of play was drawn. */
  | { type: "order-drawn"; order: Seat[] }
  /** A player took a colour, or was given one. */
  | { type: "colour-chosen"; colour: Colour; seat: Seat }
  /** Each territory, in order, got an owner and one of that player's `armies`. */
  | { type: "dealt"; armies: number; owners: Seat[] }
  /** A player put armies on a territory. */
  | { type: "placed"; armies: number; seat: Seat; territory: TerritoryId }
  /** The rest of a player's reserve was placed for them. */
  | { type: "spread"; placements: Placement[]; seat: Seat }
  /** A turn began, with `armies` for territories and `bonus` more for regions. */
  | { type: "turn-began"; armies: number; bonus: number; round: number; seat: Seat }
  /** A player showed a set, and got `armies` to place. */
  | { type: "traded"; armies: number; cards: Card[]; seat: Seat }
  /** Reinforcing is over; `lost` armies were not placed in time. */
  | { type: "reinforced"; lost: number; seat: Seat }
  /** The defender is asked for a number of dice. */
  | { type: "challenged"; battle: Battle }
  /** Both sides rolled. The dice are given highest first. */
  | {
    type: "rolled";
    attacker_lost: number;
    battle: Battle;
    blue: number[];
    defender_lost: number;
    red: number[];
  }
  /** The last defender fell, and `armies` moved in. */
  | { type: "conquered"; armies: number; battle: Battle }
  /** A player lost their last territory. */
  | { type: "eliminated"; by: Seat; seat: Seat }
  /** A player took another's last territory, and with it their cards. */
  | { type: "cards-taken"; count: number; from: Seat; seat: Seat }
  /** The conqueror is asked how many more armies move in. */
  | { type: "move-in-offered"; battle: Battle }
  /** So many more armies moved in; it may be 0. */
  | { type: "moved-in"; armies: number; battle: Battle }
  /** The cards taken have filled a player's hand, so they trade and reinforce before they go on. */
  | { type: "trade-demanded"; seat: Seat }
  /** Armies moved from the first territory of `path` to its last. */
  | { type: "fortified"; armies: number; path: TerritoryId[]; seat: Seat }
  /** A turn ended with no move. */
  | { type: "turn-passed"; seat: Seat; timed_out: boolean }
  /** A turn with a conquest has ended, and earned a card. */
  | { type: "card-earned"; seat: Seat }
  /** Which card it is. Only its owner is told. */
  | { type: "card-drawn"; card: Card; seat: Seat }
  /** A player changed their standing order. */
  | { type: "defence-set"; defence: Defence; seat: Seat }
  /** A player left. Their armies stay and defend. */
  | { type: "resigned"; seat: Seat }
  /** The match is over. */
  | { type: "ended"; ending: Ending };

/** What clients can show before there is a match. */
export interface Facts {
  /** The board of a table that chooses no other. */
  board: Board;
  /** The other boards that the option `board` can name. */
  other_boards: { [key: string]: Board };
}

/** A player's cards, as far as the viewer may know them. */
export interface Hand {
  /** Whether they have conquered in this turn, which will therefore end with a card. */
  card_due: boolean;
  /** Oldest first. Empty for any other viewer. */
  cards: Card[];
  /** How many they hold. */
  count: number;
  /** Whether they have so many that they must trade before they place any army. */
  full: boolean;
  /** The sets that they could trade, with the fewest wild cards first. Empty for any other viewer. */
  sets: Card[][];
}

/** What stands on one territory. */
export interface Holding {
  /** At least 1. */
  armies: number;
  /** Whose armies they are. */
  owner: Seat;
}

/** The holding of each territory, by its id. Empty until the territories are dealt. */
export interface Holdings { [key: string]: Holding }

/** What a host may choose. An uploaded board goes in the content slot `board`. */
export interface Options {
  /** The board, unless one is uploaded. It is Halcyra by default, and always in a rated match. */
  board?: ShippedBoard | null;
  /** Whether conquests earn secret cards, which are traded in sets for armies. Not in a rated match. */
  cards?: boolean;
  /**
   * Whether each step of a turn has its clock, as it does unless this is false. A rated match always has them, and
   * one by the day never does.
   */
  clocks?: boolean | null;
  /** The match ends after this many minutes, at most 1,440; 0 is no limit. By the day it is not used. */
  minute_limit?: number;
  /** Whether a conqueror chooses how many more armies move in. Not in a rated match. */
  move_in?: boolean;
  /** The match ends after this many rounds, at most 1,000; 0 is no limit. A rated match always has 150. */
  round_limit?: number;
}

/** What the match is waiting for. */
export type Phase =
  /** Players choose colours, one after another. */
  | "colours"
  /** Everyone places their first armies at once. */
  | "placement"
  /** The player on turn places reinforcements, and may trade cards. */
  | "reinforce"
  /** The player on turn attacks, fortifies or passes. */
  | "attack"
  /** A defender chooses a number of dice. */
  | "defend"
  /** The player on turn chooses how many more armies move into a conquest. */
  | "move-in"
  /** Nothing: it is over. */
  | "over";

/** Armies put on one territory. */
export interface Placement {
  /** How many. */
  armies: number;
  /** Where. */
  territory: TerritoryId;
}

/** Everything that changes, apart from the holdings. */
export interface Play {
  /** The attack that waits for its defender, or the conquest that waits for armies to move in. */
  battle?: Battle | null;
  /** The colours that nobody has. */
  free_colours: Colour[];
  /** The armies that the next set of cards pays. Absent in a match without cards. */
  next_set?: number | null;
  /** The order of play. */
  order: Seat[];
  /** What the match is waiting for. */
  phase: Phase;
  /** In seat order. */
  players: PlayerView[];
  /** From 1; 0 before the first turn. */
  round: number;
  /** Whose turn it is, or whose choice of colour. Absent while all place at once, and at the end. */
  turn?: Seat | null;
}

/** One player's situation. */
export interface PlayerView {
  /** Their armies on the board. */
  armies: number;
  /** Absent until it is chosen. */
  colour?: Colour | null;
  /** The standing order. */
  defence: Defence;
  /** Absent in a match without cards. */
  hand?: Hand | null;
  /** The reinforcements of their next turn, if nothing changes before it. */
  income: number;
  /** Absent while they are in the match. */
  out?: Departure | null;
  /** The indexes of the regions that they hold whole. */
  regions: number[];
  /** Armies still to be placed. */
  reserve: number;
  /** How many territories they hold. */
  territories: number;
}

/** A place in a drawing; y grows downwards. */
export interface Point {
  /** From the left. */
  x: number;
  /** From the top. */
  y: number;
}

/** A question about the position. */
export type Query =
  /** What the armies in a territory could do on their owner's turn. */
  | { type: "moves"; from: TerritoryId }
  /** The odds of an attack, and of an assault that keeps `keep` armies back. */
  | { type: "odds"; from: TerritoryId; keep: number; to: TerritoryId };

/** A group of territories that pays a bonus to a player who holds it whole. */
export interface Region {
  /** The armies that it adds to each turn's reinforcements. */
  bonus: number;
  /** What it is called. */
  name: string;
}

/** One way that a single roll can end. */
export interface RollOdds {
  /** The attacking armies; every legal number is listed. */
  armies: number;
  /** What the attacker would lose. */
  attacker_lost: number;
  /** From 0 to 1. */
  chance: number;
  /** What the defender would lose. */
  defender_lost: number;
}

/** A territory that can be fortified. */
export interface Route {
  /** Which one. */
  to: TerritoryId;
  /** The one before it on the shortest path. */
  via: TerritoryId;
}

/** A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1". */
export type Seat = number;

/** One of the boards that ship with the game. */
export type ShippedBoard =
  /** 42 territories on six lands across a sea. */
  | "halcyra"
  /** 30 territories on the banks of a river. */
  | "ombrava"
  /** 18 territories round a lake, for a short match. */
  | "kesmere";

/** A territory that can be attacked. */
export interface Target {
  /** For an assault with every spare army. Estimated above 100 armies a side, where `odds` is still exact. */
  chance: Chance;
  /** Which one. */
  to: TerritoryId;
}

/** One place that armies stand on. */
export interface Territory {
  /** Where its armies are drawn. A box of 92 by 58 around it is clear of the others' boxes. */
  at: Point;
  /** What it is called. */
  name: string;
  /** Where armies can go from here. A border may be one-way. */
  neighbours: TerritoryId[];
  /** The index of its region. */
  region: number;
}

/** A territory's index in its board's list, from 0. */
export type TerritoryId = number;

/** A match as one viewer sees it. */
export interface View {
  /** Never changes. */
  board: Board;
  /** Whether the match is played by the day, when no defender can be asked. Never changes. */
  by_the_day?: boolean;
  /** Who holds what. */
  holdings: Holdings;
  /** Never change. */
  options: Options;
  /** Where play stands. */
  play: Play;
}
