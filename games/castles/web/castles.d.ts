// deno-fmt-ignore-file
// Generated from the Rust types by `./dev docs`. Do not edit.

/** An order. It is confirmed or refused at once; looking and pinging change nothing, and are queries. */
export type Action =
  /** Sends people to a neighbouring zone at the end of this tick. The last to leave take all that is left. */
  | {
    type: "move";
    /** The resources that go with them. */
    carry?: Goods;
    from: ZoneId;
    people: People;
    to: ZoneId;
  }
  /** Turns commoners into another kind, in a zone with a castle, paying from the stores there. */
  | { type: "train"; count: number; kind: Kind; zone: ZoneId };

/** The answer to the query of the same type. */
export type Answer =
  /** The zone as it is now. */
  | { type: "look"; sight: Sight }
  /** The news. */
  | {
    type: "ping";
    /** What to send as `since` next time. */
    cursor: number;
    /** How many earlier ones are no longer kept, being more than 20 ticks old. The view makes up for them. */
    missed: number;
    /** The asker's events since, oldest first, without the ticks themselves. */
    news: Dispatch[];
    /** The ticks played so far. */
    tick: number;
  }
  /** `outcome` is absent if the asker knows of no other player there. */
  | { type: "forecast"; outcome?: Outcome | null };

/** What one side suffered in a tick of battle. */
export interface Blow {
  /** Who died. */
  dead: People;
  /** Who suffered it. */
  seat: Seat;
  /** The wounds left over, which count towards the next death. */
  wounds: number;
}

/** One player's people in a zone. */
export interface CampView {
  /** What they can be told to do, which only their owner sees. */
  command?: Command | null;
  /** All of them. */
  people: People;
  /** Whose they are. */
  seat: Seat;
  /** Their resources. */
  stores: Goods;
  /** In a battle, wounds towards the next death. */
  wounds?: Meter | null;
}

/** The orders that a player can give in a zone, and those given. */
export interface Command {
  /** The moves that will be made at the end of this tick. */
  marches?: March[];
  /** The most who can move: they have no orders, and are not resting. */
  ready: People;
  /** The most that they can carry. */
  spare: Goods;
  /** The most that can be trained of each kind, taken alone. */
  trainable: People;
}

/** An event, and the tick that it happened in or after. */
export interface Dispatch {
  /** What. */
  event: Event;
  /** When. */
  tick: number;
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

/** Something that happened. Unless it says otherwise, one with a `zone` is told to those who have people there. */
export type Event =
  /** The match is on. Told to everyone. */
  | { type: "began" }
  /** A tick begins, and every castle's miners and families put in their work. Told to everyone. */
  | { type: "tick"; tick: number }
  /** A move is confirmed. Told only to the seat. */
  | { type: "ordered"; march: March; seat: Seat; zone: ZoneId }
  /** Commoners were trained. */
  | {
    type: "trained";
    cost: Goods;
    count: number;
    kind: Kind;
    seat: Seat;
    zone: ZoneId;
  }
  /** The truce kept a march out of the zone `to`; its people stay, and rest until that tick. Told only to the seat. */
  | { type: "turned-back"; rest_until: number; seat: Seat; to: ZoneId; zone: ZoneId }
  /** People left, with these resources. */
  | { type: "departed"; goods: Goods; people: People; seat: Seat; zone: ZoneId }
  /** People came, with these resources, and rest until that tick. Told to the seat as well. */
  | {
    type: "arrived";
    goods: Goods;
    people: People;
    rest_until: number;
    seat: Seat;
    zone: ZoneId;
  }
  /** The seat picked up resources that lay there with no owner. */
  | { type: "found"; goods: Goods; seat: Seat; zone: ZoneId }
  /** Work on a castle began, or was taken up again. */
  | { type: "building-started"; zone: ZoneId }
  /** The castle now has `work` worker-ticks in it, and `used` more of each resource. */
  | { type: "building-progressed"; used?: number; work: number; zone: ZoneId }
  /** Work stopped, for a battle or for want of workers or materials. */
  | { type: "building-halted"; zone: ZoneId }
  /** The castle stands. */
  | { type: "castle-built"; zone: ZoneId }
  /** Resources went from the deposits to the holder's stores; `work` worker-ticks are left over. */
  | { type: "mined"; goods: Goods; work: number; zone: ZoneId }
  /** A deposit is empty. */
  | { type: "exhausted"; resource: Resource; zone: ZoneId }
  /** Commoners were born to the holder; `work` person-ticks are left over. */
  | { type: "born"; count: number; work: number; zone: ZoneId }
  /** These seats have met, or one more has joined their battle. */
  | { type: "battle-started"; seats: Seat[]; zone: ZoneId }
  /** One tick of a battle. */
  | { type: "fought"; blows: Blow[]; zone: ZoneId }
  /** The seat lost everyone there, and with them these resources. */
  | { type: "battle-lost"; goods: Goods; seat: Seat; zone: ZoneId }
  /** The seat took its share of a loser's resources, and the battle goes on. */
  | { type: "looted"; goods: Goods; seat: Seat; zone: ZoneId }
  /** The seat is alone on the field, and gains these resources. */
  | { type: "battle-won"; goods: Goods; seat: Seat; zone: ZoneId }
  /** The people and resources there of a seat that dropped out are gone. */
  | { type: "vanished"; seat: Seat; zone: ZoneId }
  /** These seats are out, and share a place. Told to everyone. */
  | { type: "out"; fate: Fate; seats: Seat[] }
  /** The match is over. Told to everyone. */
  | { type: "ended"; ending: Ending };

/** What is the same in every match. */
export interface Facts {
  /** The most zones along a side of the board. */
  max_side: number;
  /** The standard numbers. */
  numbers: Numbers;
}

/** How a player came to be out. */
export type Fate =
  /** Their last people died. */
  | "fell"
  /** They resigned or dropped out. */
  | "left";

/** How much there is of each resource; absent means none. */
export interface Goods { gold?: number; iron?: number; wood?: number }

/** The size of a board. */
export interface Grid {
  /** Zones from west to east. */
  columns: number;
  /** Zones from north to south. */
  rows: number;
}

/** What a person is. */
export type Kind = "commoner" | "worker" | "attacker" | "defender";

/** People under orders to leave at the end of the tick. */
export interface March {
  /** What they carry. */
  carry: Goods;
  /** Who goes. */
  people: People;
  /** Where to. */
  to: ZoneId;
}

/** Progress towards something. */
export interface Meter {
  /** The work done. */
  done: number;
  /** The work needed. */
  of: number;
  /** The work done in a tick; 0 while it stands still. */
  rate: number;
}

/** The rates, costs and limits of a match. Any that are left out keep their standard value. */
export interface Numbers {
  /** An attacker's figures. */
  attacker?: Person;
  /** The person-ticks that give a birth. */
  birth_work?: number;
  /** How much of each resource goes into a castle. */
  castle_cost?: number;
  /** The worker-ticks that a castle takes. */
  castle_work?: number;
  /** A commoner's figures. Commoners are born, so their cost is never paid. */
  commoner?: Person;
  /** Nobody is born in a zone that holds this many. */
  crowd?: number;
  /** A defender's figures. */
  defender?: Person;
  /** The greatest. */
  max_deposit?: number;
  /** The least deposit of each resource in any other zone. */
  min_deposit?: number;
  /** The worker-ticks that mine one of each resource. */
  mining_work?: number;
  /** How long those who arrive must stay. */
  rest_ticks?: number;
  /** The deposit of each resource in a starting zone. */
  start_deposit?: number;
  /** What each player starts with. */
  start_goods?: Goods;
  /** Whom each player starts with. */
  start_people?: People;
  /** The tick after which castles and people rank those left. */
  tick_limit?: number;
  /** A person dies for this many wounds for each point of defence. */
  toughness?: number;
  /** For how many ticks nobody may enter a zone that another player holds. */
  truce_ticks?: number;
  /** A worker's figures. */
  worker?: Person;
}

/** What a host may choose. */
export interface Options {
  /** The width of the board. By default 3 for up to four players, 4 for up to six and 5 above, or else as `rows`. */
  columns?: number | null;
  /** Rates, costs and limits. */
  numbers?: Numbers;
  /** The height of the board. By default its width. */
  rows?: number | null;
  /** The length of a tick, in milliseconds. */
  tick_ms?: number;
}

/** How a battle ends if nobody else comes or goes. */
export interface Outcome {
  /** How many of the others are left. */
  enemies: number;
  /** How many of the asker's people are left; 0 if they lose. */
  survivors: number;
}

/** How many people there are of each kind; absent means none. */
export interface People { attacker?: number; commoner?: number; defender?: number; worker?: number }

/** The figures of one kind of person. */
export interface Person {
  /** The wounds dealt in each tick of a battle. */
  attack: number;
  /** What it costs to train a commoner as one. */
  cost: Goods;
  /** With `toughness`, the wounds that kill one. */
  defence: number;
}

/** What a viewer may ask. */
export type Query =
  /** A zone where the asker has people. */
  | { type: "look"; zone: ZoneId }
  /** What has happened since an earlier ping. */
  | {
    type: "ping";
    /** The `cursor` of that ping's answer; 0 for the first. */
    since?: number;
  }
  /** How some of the asker's people would fare in a zone, going by what the asker last saw of it. */
  | { type: "forecast"; from: ZoneId; people: People; to: ZoneId };

/** What is mined. */
export type Resource = "wood" | "gold" | "iron";

/** A place at the table, counted from 0. People are shown the number after it: seat 0 is "player 1". */
export type Seat = number;

/** A zone as it is, or as it was last seen. */
export interface Sight {
  /** Person-ticks towards the next birth, while births go on. */
  births?: Meter | null;
  /** An unfinished castle, in worker-ticks. */
  building?: Meter | null;
  /** Whether a castle stands. */
  castle: boolean;
  /** What is still in the ground. */
  deposits: Goods;
  /** The player who has been there longest. */
  holder?: CampView | null;
  /** Resources with no owner, for the next to be alone there. */
  loose?: Goods;
  /** Worker-ticks towards the next resources, while mining goes on. */
  mining?: Meter | null;
  /** Everyone else; there is a battle if there are any. */
  rivals?: CampView[];
  /** The tick in which it was last seen; absent while it is in sight. */
  seen?: number | null;
}

/** The board under one viewer's fog. */
export interface View {
  /** The size of the board. */
  grid: Grid;
  /** This match's rates, costs and limits. */
  numbers: Numbers;
  /** Those who are out, and why. */
  out: { [key: string]: Fate };
  /** How many players there are. */
  seats: number;
  /** The ticks played so far. */
  tick: number;
  /** The length of a tick, in milliseconds. */
  tick_ms: number;
  /** The zones that the viewer sees or has seen. A spectator has none, and a replay all. */
  zones: { [key: string]: Sight };
}

/** A zone, numbered from 0 along each row in turn. */
export type ZoneId = number;
